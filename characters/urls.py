from functools import partial

from django.urls import URLPattern, URLResolver, include, path
from django.views.decorators.http import require_safe

from characters.actions import advancing, building, equipping, playing, portraying, sharing, undoing
from characters.forms import advancement as orders
from characters.forms import intents, texts
from characters.forms import kit as kit_forms
from characters.forms.design import RedesignItem
from characters.views import (
    advancement,
    any_page,
    aspects,
    dice,
    downloads,
    identity,
    kit,
    portraits,
    review,
    roster,
    sheet,
    skills,
    stunts,
    workshop,
)
from characters.views.framing import autosave, by_id, by_link, change, frame
from swing.web.fields import Nothing, ReverseEntry
from swing.web.pages import in_frame

_sheet = in_frame(sheet.sheet, frame)
_order = partial(change, villains_too=False)

_advancement = [
    path("", advancement.advancement_page, name="advancement"),
    path("skill/", _order(orders.BuySkill, advancing.raise_skill), name="buy_skill"),
    path("aspect/", _order(orders.AddAspect, advancing.add_aspect), name="buy_aspect"),
    path(
        "aspect-change/",
        _order(orders.ChangeAspect, advancing.change_aspect),
        name="buy_aspect_change",
    ),
    path("stunt/", _order(orders.BuyStunt, advancing.buy_stunt), name="buy_stunt"),
    path("own-stunt/", _order(orders.BuyOwnStunt, advancing.buy_own_stunt), name="buy_own_stunt"),
    path("refresh/", _order(orders.BuyRefresh, advancing.buy_refresh), name="buy_refresh"),
    path(
        "transfer/",
        _order(orders.TransferLevels, advancing.transfer_levels),
        name="transfer_levels",
    ),
    path("session/", _order(Nothing, advancing.record_session), name="record_session"),
    path("award/", _order(orders.Award, advancing.award), name="award"),
    path("amend/", _order(orders.Amend, advancing.amend), name="amend"),
]

_PORTRAIT, _PHOTO = "portrait/<slug:digest>.jpg", "portrait/<slug:digest>/photo.jpg"

_one_item = [
    path("", workshop.workshop, name="workshop"),
    path("advances/", change(kit_forms.FitAdvance, equipping.fit), name="fit_advance"),
    path(
        "advances/remove/", change(kit_forms.RemoveAdvance, equipping.unfit), name="remove_advance"
    ),
    path("origin/", change(kit_forms.SetOrigin, equipping.set_origin), name="item_origin"),
    path("stunt/", workshop.set_takes, name="item_stunt"),
    path("design/", change(RedesignItem, equipping.redesign), name="redesign_item"),
    path("stress/", change(kit_forms.MarkItemStress, equipping.mark_stress), name="item_stress"),
    path(
        "consequences/",
        autosave(kit_forms.item_harm_form, equipping.write_consequence),
        name="item_consequences",
    ),
    path("repair/", change(Nothing, equipping.repair), name="repair_item"),
]

_kit: list[URLPattern | URLResolver] = [
    path("", kit.kit, name="kit"),
    path(
        "standard-issue/",
        change(kit_forms.ClaimStandardIssue, equipping.claim_standard_issue, villains_too=False),
        name="standard_issue",
    ),
    path("design/", kit.design_item, name="design_item"),
    path("remove/", change(kit_forms.ChooseItem, equipping.remove_item), name="remove_item"),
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
    path(
        "aspects/secret/",
        change(intents.KeepSecret, building.keep_secret, villains_too=False),
        name="keep_secret",
    ),
    path("skills/", skills.skills, name="skills"),
    path("stunts/", stunts.stunts, name="stunts"),
    path("stunts/drop/", change(intents.DropStunt, building.drop_stunt), name="drop_stunt"),
    path("stunts/invent/", change(intents.InventStunt, building.invent_stunt), name="invent_stunt"),
    path(
        "stunts/details/",
        autosave(texts.stunt_details_form, building.reword_stunt),
        name="stunt_details",
    ),
    path("stunts/used/", change(intents.MarkStuntUsed, playing.mark_stunt_used), name="stunt_used"),
    path("kit/", include(_kit)),
    path("advancement/", include(_advancement)),
    path("review/", review.review_page, name="review"),
    path("eric/", review.let_eric_choose, name="eric"),
    path(
        "eric/again/",
        change(intents.DealAgain, building.deal_again, villains_too=False),
        name="deal_again",
    ),
    path("commission/", any_page.commission, name="commission"),
    path(
        "return-to-draft/",
        change(Nothing, building.return_to_draft, villains_too=False),
        name="return_to_draft",
    ),
    path("rings/", any_page.rings, name="rings"),
    path("history/", any_page.history, name="history"),
    path("undo/", change(ReverseEntry, undoing.undo), name="undo"),
    path("redo/", change(ReverseEntry, undoing.redo), name="redo"),
    path("dice/", dice.dice, name="dice"),
    path("stress/", change(intents.MarkStress, playing.mark_stress), name="stress"),
    path("stress/clear/", change(Nothing, playing.clear_stress), name="clear_stress"),
    path("fate/", change(intents.SetFate, playing.set_fate), name="fate"),
    path("fate/refresh/", change(Nothing, playing.refresh_fate), name="refresh_fate"),
    path("swing-dice/", change(intents.SetSwingDice, playing.set_swing_dice), name="swing_dice"),
    path(
        "consequences/",
        autosave(texts.consequences_form, playing.write_consequence),
        name="consequences",
    ),
    path(
        "temporary-aspects/",
        change(intents.AddTemporaryAspect, playing.add_temporary_aspect),
        name="add_temporary_aspect",
    ),
    path(
        "temporary-aspects/remove/",
        change(intents.RemoveTemporaryAspect, playing.remove_temporary_aspect),
        name="remove_temporary_aspect",
    ),
    path("cure/", change(intents.Cure, playing.cure), name="cure"),
    path("notes/", autosave(texts.notes_form, building.describe), name="notes"),
    path("share/", change(Nothing, sharing.share, villains_too=False), name="share"),
    path("share/revoke/", change(Nothing, sharing.revoke, villains_too=False), name="revoke"),
    path("portrait/", change(intents.SetPortrait, portraying.set_portrait), name="set_portrait"),
    path("portrait/remove/", change(Nothing, portraying.remove_portrait), name="remove_portrait"),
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
