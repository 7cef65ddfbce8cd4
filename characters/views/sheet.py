"""The page to play from."""

from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse

from characters.actions import building, playing, sharing
from characters.forms import intents
from characters.forms import texts as forms
from characters.pages.sheet import sheet_context
from characters.viewer import AgentViewer
from characters.views.framing import autosave, change
from swing.web.fields import Nothing


def sheet(request: HttpRequest, viewer: AgentViewer) -> HttpResponse:
    return TemplateResponse(request, "characters/sheet.html", sheet_context(request, viewer))


write_consequences = autosave(forms.consequences_form, playing.write_consequence)
write_notes = autosave(forms.notes_form, building.describe)
add_temporary_aspect = change(intents.AddTemporaryAspect, playing.add_temporary_aspect)
remove_temporary_aspect = change(intents.RemoveTemporaryAspect, playing.remove_temporary_aspect)
mark_stress = change(intents.MarkStress, playing.mark_stress)
clear_stress = change(Nothing, playing.clear_stress)
set_fate = change(intents.SetFate, playing.set_fate)
refresh_fate = change(Nothing, playing.refresh_fate)
set_swing_dice = change(intents.SetSwingDice, playing.set_swing_dice)
mark_stunt_used = change(intents.MarkStuntUsed, playing.mark_stunt_used)
share = change(Nothing, sharing.share, villains_too=False)
revoke = change(Nothing, sharing.revoke, villains_too=False)
