from django.urls import URLPattern, URLResolver, include, path
from django.views.decorators.http import require_safe

from characters.views import (
    advancement,
    any_page,
    aspects,
    dice,
    downloads,
    identity,
    kit,
    portraits,
    roster,
    sheet,
    skills,
    stunts,
    workshop,
)
from characters.views.framing import by_id, by_link, frame
from swing.web.pages import in_frame

_sheet = in_frame(sheet.sheet, frame)

_advancement = [
    path("", advancement.advancement_page, name="advancement"),
    path("skill/", advancement.raise_skill, name="buy_skill"),
    path("aspect/", advancement.add_aspect, name="buy_aspect"),
    path("aspect-change/", advancement.change_aspect, name="buy_aspect_change"),
    path("stunt/", advancement.buy_stunt, name="buy_stunt"),
    path("own-stunt/", advancement.buy_own_stunt, name="buy_own_stunt"),
    path("refresh/", advancement.buy_refresh, name="buy_refresh"),
    path("transfer/", advancement.transfer_levels, name="transfer_levels"),
    path("session/", advancement.record_session, name="record_session"),
    path("award/", advancement.award, name="award"),
    path("amend/", advancement.amend, name="amend"),
]

_PORTRAIT, _PHOTO = "portrait/<slug:digest>.jpg", "portrait/<slug:digest>/photo.jpg"

_one_item = [
    path("", workshop.workshop, name="workshop"),
    path("advances/", workshop.fit, name="fit_advance"),
    path("advances/remove/", workshop.unfit, name="remove_advance"),
    path("origin/", workshop.set_origin, name="item_origin"),
    path("stunt/", workshop.set_takes, name="item_stunt"),
    path("design/", workshop.redesign, name="redesign_item"),
    path("stress/", workshop.mark_stress, name="item_stress"),
    path("consequences/", workshop.write_consequences, name="item_consequences"),
    path("repair/", workshop.repair, name="repair_item"),
]

_kit: list[URLPattern | URLResolver] = [
    path("", kit.kit, name="kit"),
    path("standard-issue/", kit.claim_standard_issue, name="standard_issue"),
    path("design/", kit.design_item, name="design_item"),
    path("remove/", kit.remove_item, name="remove_item"),
    path("items/<slug:item_id>/", include(_one_item)),
]

_one_agent: list[URLPattern | URLResolver] = [
    path("", by_id(_sheet, teammates_too=True), name="sheet"),
    path("sheet.pdf", require_safe(by_id(downloads.agent_pdf, teammates_too=True)), name="pdf"),
    path("agent.json", require_safe(by_id(downloads.agent_json)), name="json"),
    path("agent.fari.json", require_safe(by_id(downloads.agent_fari)), name="fari"),
    path("agent.txt", require_safe(by_id(downloads.agent_text)), name="text"),
    path("stat-block/", downloads.stat_block, name="stat_block"),
    path("identity/", identity.identity, name="identity"),
    path("aspects/", aspects.aspects, name="aspects"),
    path("aspects/secret/", aspects.keep_secret, name="keep_secret"),
    path("skills/", skills.skills, name="skills"),
    path("stunts/", stunts.stunts, name="stunts"),
    path("stunts/drop/", stunts.drop_stunt, name="drop_stunt"),
    path("stunts/invent/", stunts.invent_stunt, name="invent_stunt"),
    path("stunts/details/", stunts.stunt_details, name="stunt_details"),
    path("stunts/used/", sheet.mark_stunt_used, name="stunt_used"),
    path("kit/", include(_kit)),
    path("advancement/", include(_advancement)),
    path("eric/", any_page.let_eric_choose, name="eric"),
    path("commission/", any_page.commission, name="commission"),
    path("return-to-draft/", any_page.return_to_draft, name="return_to_draft"),
    path("rings/", any_page.rings, name="rings"),
    path("history/", any_page.history, name="history"),
    path("undo/", any_page.undo, name="undo"),
    path("redo/", any_page.redo, name="redo"),
    path("dice/", dice.dice, name="dice"),
    path("stress/", sheet.mark_stress, name="stress"),
    path("stress/clear/", sheet.clear_stress, name="clear_stress"),
    path("fate/", sheet.set_fate, name="fate"),
    path("fate/refresh/", sheet.refresh_fate, name="refresh_fate"),
    path("swing-dice/", sheet.set_swing_dice, name="swing_dice"),
    path("consequences/", sheet.write_consequences, name="consequences"),
    path("temporary-aspects/", sheet.add_temporary_aspect, name="add_temporary_aspect"),
    path(
        "temporary-aspects/remove/", sheet.remove_temporary_aspect, name="remove_temporary_aspect"
    ),
    path("notes/", sheet.write_notes, name="notes"),
    path("share/", sheet.share, name="share"),
    path("share/revoke/", sheet.revoke, name="revoke"),
    path("portrait/", portraits.set_portrait, name="set_portrait"),
    path("portrait/remove/", portraits.remove_portrait, name="remove_portrait"),
    path(_PORTRAIT, portraits.picture, {"column": "jpeg"}, name="portrait"),
    path(_PHOTO, portraits.picture, {"column": "photo"}, name="photo"),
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
    path("", by_link(_sheet), name="sheet"),
    path("sheet.pdf", require_safe(by_link(downloads.agent_pdf)), name="pdf"),
    path(_PORTRAIT, portraits.shared_picture, {"column": "jpeg"}, name="portrait"),
    path(_PHOTO, portraits.shared_picture, {"column": "photo"}, name="photo"),
]

urlpatterns = [
    path("agents/", include((_agents, "agents"))),
    path("shared/<slug:token>/", include((_shared, "shared"))),
]
