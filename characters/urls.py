from django.urls import URLPattern, URLResolver, include, path
from django.views.decorators.http import require_safe

from characters.views import anywhere, builder, downloads, roster, sheet
from characters.visit import by_id, by_link

_one_agent = [
    path("", require_safe(by_id(sheet.sheet)), name="sheet"),
    path("sheet.pdf", require_safe(by_id(downloads.agent_pdf)), name="pdf"),
    path("agent.json", require_safe(by_id(downloads.agent_json)), name="json"),
    path("identity/", builder.identity, name="identity"),
    path("aspects/", builder.aspects, name="aspects"),
    path("skills/", builder.skills, name="skills"),
    path("stunts/", builder.stunts, name="stunts"),
    path("stunts/drop/", builder.drop_stunt, name="drop_stunt"),
    path("stunts/invent/", builder.invent_stunt, name="invent_stunt"),
    path("stunts/details/", builder.stunt_details, name="stunt_details"),
    path("eric/", anywhere.let_eric_choose, name="eric"),
    path("commission/", anywhere.commission, name="commission"),
    path("return-to-draft/", anywhere.return_to_draft, name="return_to_draft"),
    path("history/", anywhere.history, name="history"),
    path("undo/", anywhere.undo, name="undo"),
    path("redo/", anywhere.redo, name="redo"),
    path("stress/", sheet.mark_stress, name="stress"),
    path("stress/clear/", sheet.clear_stress, name="clear_stress"),
    path("fate/", sheet.set_fate, name="fate"),
    path("fate/refresh/", sheet.refresh_fate, name="refresh_fate"),
    path("swing-dice/", sheet.set_swing_dice, name="swing_dice"),
    path("consequences/", sheet.write_consequences, name="consequences"),
    path("temporary-aspects/", sheet.add_temporary_aspect, name="add_aspect"),
    path("temporary-aspects/remove/", sheet.remove_temporary_aspect, name="remove_aspect"),
    path("notes/", sheet.write_notes, name="notes"),
    path("share/", sheet.share, name="share"),
    path("share/revoke/", sheet.revoke, name="revoke"),
    path("duplicate/", roster.duplicate, name="duplicate"),
    path("delete/", roster.delete, name="delete"),
    path("restore/", roster.restore, name="restore"),
]

_agents: list[URLPattern | URLResolver] = [
    path("", roster.agents, name="list"),
    path("new/", roster.start, name="start"),
    path("new/by-eric/", roster.recruit_by_eric, name="start_by_eric"),
    path("blank-sheet.pdf", downloads.blank_sheet, name="blank_sheet"),
    path("<uuid:agent_id>/", include(_one_agent)),
]

_shared = [
    path("", require_safe(by_link(sheet.sheet)), name="sheet"),
    path("sheet.pdf", require_safe(by_link(downloads.agent_pdf)), name="pdf"),
]

urlpatterns = [
    path("agents/", include((_agents, "agents"))),
    path("shared/<slug:token>/", include((_shared, "shared"))),
]
