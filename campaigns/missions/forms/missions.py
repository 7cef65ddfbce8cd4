from collections.abc import Mapping
from uuid import UUID

from django import forms
from django.db.models import Model
from django.http import QueryDict

from campaigns.missions.models import Act, Clue, Handout, Mission, PreparedScene
from swing.pictures import uploads
from swing.rules.mechanics import ladder
from swing.rules.mechanics.harm import LONGEST_TRACK
from swing.rules.plots import plot
from swing.web.autosave import AutosaveForm
from swing.web.fields import (
    IdField,
    LineField,
    MarkdownField,
    MarkdownLineField,
    NumberField,
    OneOfField,
    PageForm,
    ProseField,
    TargetedNumberField,
    TickField,
)

_TRACK_HELP = "Circles to fill. With 0, you move the act on yourself."


class CreateMission(PageForm):
    name = LineField("Mission’s name", required=True)
    source = LineField("Start from")

    def clean_source(self) -> str | UUID:
        source: str = self.cleaned_data["source"] or "beats"
        return source if source in ("beats", "blank") else IdField("Start from").clean(source)


class KeepDraft(PageForm):
    deal = ProseField("The draft", required=True)
    against = IdField("The enemy", required=False)
    shown = LineField("The draft’s mark", required=True)


class AddAct(PageForm):
    name = LineField("Act’s name", required=True)
    stress = NumberField(
        "Track", min_value=0, max_value=LONGEST_TRACK, required=False, help_text=_TRACK_HELP
    )


class AddScene(PageForm):
    name = LineField("Scene’s name", required=True)


class SetHandout(PageForm):
    toggle = TargetedNumberField("Handout", gives=("handout", "on"))


class AddClues(PageForm):
    lines = ProseField("Clues", required=True)
    scene = IdField("Scene", required=False)


class Move(PageForm):
    move = TargetedNumberField("Move", gives=("moved", "place"))


class FindClue(PageForm):
    finder = IdField("Finder", required=False)
    nth = NumberField("Nth", min_value=1)


class PayFate(PageForm):
    payer = IdField("Payer")


class TakeBack(PageForm):
    mark = LineField("Mark", required=True)


class EndMission(PageForm):
    outcome = OneOfField(
        "Outcome", [(each.value, each.value) for each in plot.Status if each.is_over]
    )
    refresh = TickField("Refresh the team’s FATE, although another mission is still running")


class AddHandout(PageForm):
    name = LineField("Title", required=True)
    text = MarkdownField("Text")
    picture = forms.FileField(
        label="Picture",
        required=False,
        help_text=f"Optional. {uploads.HINT}",
        widget=forms.FileInput({"accept": uploads.ACCEPT}),
        error_messages={"empty": "Picture is an empty file."},
    )
    is_map = TickField("The picture is a map: keep it sharp, and let me pin files on it")


class SceneListField(ProseField):
    takes_links = True


def _editing(
    row: Model, fields: Mapping[str, forms.Field], posted: QueryDict | None, stem: str
) -> AutosaveForm:
    stored = {name: row.serializable_value(name) for name in fields}
    return AutosaveForm(fields, stored, posted, id_stem=stem)


def mission_form(mission: Mission, posted: QueryDict | None = None) -> AutosaveForm:
    fields = {
        "name": LineField("Name", required=True),
        "briefing": MarkdownField(
            "Briefing", help_text="The players read this once the mission starts."
        ),
        "notes": MarkdownField("Control’s notes"),
    }
    return _editing(mission, fields, posted, "mission")


def act_form(act: Act, posted: QueryDict | None = None) -> AutosaveForm:
    fields = {
        "name": LineField(
            "Act’s name", required=True, help_text="Players see it once they get here."
        ),
        "stress": NumberField("Track", min_value=0, max_value=LONGEST_TRACK, help_text=_TRACK_HELP),
        "notes": MarkdownField("Control’s notes"),
    }
    return _editing(act, fields, posted, f"act-{act.id.hex[:8]}")


def scene_form(scene: PreparedScene, posted: QueryDict | None = None) -> AutosaveForm:
    fields = {
        "name": LineField("Scene’s name", required=True),
        "text": MarkdownField("What happens"),
        "place": MarkdownLineField("Place"),
        "aspects": ProseField("Aspects"),
        "zones": ProseField("Zones"),
        "cast": SceneListField("Cast"),
    }
    return _editing(scene, fields, posted, f"scene-{scene.id.hex[:8]}")


def clue_form(clue: Clue, posted: QueryDict | None = None) -> AutosaveForm:
    fields = {
        "name": LineField("Clue", required=True, help_text="Players see this once it is found."),
        "stress": NumberField("Worth", min_value=1, max_value=plot.MOST_CLUE_STRESS),
        "times": NumberField("Times it can be earned", min_value=1, max_value=plot.MOST_CLUE_TIMES),
        "skill": LineField("Skill"),
        "difficulty": NumberField("Difficulty", min_value=ladder.BOTTOM, max_value=2 * ladder.TOP),
        "learned": MarkdownField("They learn"),
        "notes": MarkdownField("Notes"),
        "scene": IdField("In the scene", required=False),
        "handout": IdField("When found, show", required=False),
    }
    return _editing(clue, fields, posted, f"clue-{clue.id.hex[:8]}")


def handout_form(handout: Handout, posted: QueryDict | None = None) -> AutosaveForm:
    fields = {
        "name": LineField("Title", required=True),
        "text": MarkdownField("Text"),
    }
    return _editing(handout, fields, posted, f"handout-{handout.id.hex[:8]}")


class IssueGadget(PageForm):
    agent = IdField("Issue to")
    name = LineField("Gadget’s name")
    article = LineField("Based on")
    description = ProseField("What it does")


class RecallGadget(PageForm):
    item = LineField("Gadget", required=True)


class Show(PageForm):
    what = LineField("What to show")
    name = MarkdownLineField("Or any file or handout, by name")
    agent = IdField("To", required=False)

    def clean_what(self) -> tuple[str, str] | None:
        """A button sends such as `handout:<id>`."""
        kind, _, subject = self.cleaned_data["what"].partition(":")
        if not kind and self.data.get("name"):
            return None
        if kind == "picture":
            return kind, subject
        if kind not in ("briefing", "handout", "face", "map"):
            raise forms.ValidationError("Choose what to show, or type its name.")
        return kind, str(IdField("What to show").clean(subject))


class PutAway(PageForm):
    shown = LineField("What to put away", required=True)
