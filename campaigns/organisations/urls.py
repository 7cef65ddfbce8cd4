from django.urls import URLPattern, URLResolver, include, path

from campaigns.core.forms.campaign import Switch
from campaigns.core.views.framing import back_to, change, to_its
from campaigns.organisations.actions import (
    allying,
    building,
    casting,
    copying,
    deleting,
    revealing,
    warring,
)
from campaigns.organisations.forms import opposition as forms
from campaigns.organisations.forms import wars as war_forms
from campaigns.organisations.views import builder, dossier, listing, opponents, war
from campaigns.organisations.views.copying import copy_view
from characters.forms.intents import MarkStress, SetSkill
from swing.web.fields import Nothing

_holding = [
    path("", builder.edit_holding, name="edit_holding"),
    path("size/", change(forms.Resize, building.resize_holding), name="resize_holding"),
    path("qualities/", change(forms.Toggle, building.set_quality), name="set_quality"),
    path("cash-in/", change(Nothing, building.cash_in), name="cash_in"),
    path("destroyed/", change(Switch, building.set_destroyed), name="destroy_holding"),
]

# The dossier itself lists missions too, so `hq` routes it.
_organisation: list[URLPattern | URLResolver] = [
    path("dossier.pdf", dossier.dossier_pdf, name="organisation_pdf"),
    path("organisation.json", dossier.organisation_json, name="organisation_json"),
    path("identity/", builder.identity, name="organisation_identity"),
    path("skills/", builder.skills, name="organisation_skills"),
    path("holdings/", builder.holdings, name="organisation_holdings"),
    path("edit/", builder.edit, name="edit_organisation"),
    path("scale/", change(forms.SetScale, building.set_scale), name="set_scale"),
    path("scope/", change(forms.SetScope, building.set_scope), name="set_scope"),
    path("over-budget/", change(Switch, building.allow_over_budget), name="over_budget"),
    path("arenas/", change(forms.NameArena, building.add_arena), name="add_arena"),
    path("arenas/remove/", change(forms.NameArena, building.remove_arena), name="remove_arena"),
    path("skills/set/", change(SetSkill, building.set_skill), name="set_organisation_skill"),
    path(
        "skills/labelled/",
        change(forms.AddLabelledSkill, building.add_labelled_skill),
        name="add_labelled_skill",
    ),
    path("holdings/new/", change(forms.AddHolding, building.add_holding), name="add_holding"),
    path("holdings/<slug:holding_id>/", include(_holding)),
    path("eric/", change(Nothing, building.let_eric_choose), name="organisation_eric"),
    path("stress/", change(MarkStress, building.mark_stress), name="organisation_stress"),
    path(
        "revealed/",
        change(forms.Toggle, revealing.reveal_of_organisation),
        name="reveal_organisation",
    ),
    path("admit/", change(forms.ChooseAlly, allying.admit), name="admit"),
    path("walk-out/", change(forms.ChooseAlly, allying.walk_out), name="walk_out"),
    path("foiled/", change(forms.FoilPlot, allying.foil_plot), name="foil_plot"),
    path(
        "copy/", copy_view(copying.copy_organisation, then="organisation"), name="copy_organisation"
    ),
    path(
        "delete/",
        change(Nothing, deleting.delete_organisation, then=back_to("opposition")),
        name="delete_organisation",
    ),
    path("restore/", change(Nothing, deleting.restore_organisation), name="restore_organisation"),
]

_opponent = [
    path("", opponents.opponent, name="opponent"),
    path("card.pdf", opponents.cards_pdf, name="card_pdf"),
    path("edit/", opponents.edit, name="edit_opponent"),
    path("figures/", change(forms.SetDial, casting.set_dial), name="set_figure"),
    path("arena/", change(forms.ChooseArena, casting.set_arena), name="set_arena"),
    path("skills/", change(forms.Toggle, casting.set_skill), name="opponent_skill"),
    path("stunts/", change(forms.Toggle, casting.set_stunt), name="opponent_stunt"),
    path("effects/", change(forms.Toggle, casting.set_effect), name="set_effect"),
    path("place/", change(forms.PlaceOpponent, casting.place_opponent), name="place_opponent"),
    path("eric/", change(Nothing, casting.let_eric_choose), name="opponent_eric"),
    path("revealed/", change(forms.Toggle, revealing.reveal_of_opponent), name="reveal_opponent"),
    path("copy/", copy_view(copying.copy_opponent, then="opponent"), name="copy_opponent"),
    path(
        "delete/",
        change(Nothing, deleting.delete_opponent, then=back_to("opponents")),
        name="delete_opponent",
    ),
    path("restore/", change(Nothing, deleting.restore_opponent), name="restore_opponent"),
]

_war = [
    path("", war.war, name="war"),
    path("heal/", change(war_forms.Heal, warring.heal), name="war_heal"),
    path("secrecy/", change(war_forms.PierceSecrecy, warring.pierce_secrecy), name="war_secrecy"),
    path("attack/", change(war_forms.Attack, warring.attack), name="war_attack"),
    path("repair/", change(war_forms.Repair, warring.repair), name="war_repair"),
    path(
        "consequence/",
        change(war_forms.TakeConsequence, warring.take_consequence),
        name="war_consequence",
    ),
    path("end-week/", change(war_forms.WhichWeek, warring.end_week), name="end_week"),
    path("undo-week/", change(war_forms.WhichWeek, warring.undo_week), name="undo_week"),
    path("redo-week/", change(war_forms.WhichWeek, warring.redo_week), name="redo_week"),
    path("on/", change(Switch, warring.set_war_on), name="set_war_on"),
    path("delete/", change(Nothing, deleting.delete_war, then=back_to("wars")), name="delete_war"),
    path("restore/", change(Nothing, deleting.restore_war), name="restore_war"),
]

inside: list[URLPattern | URLResolver] = [
    path("opposition/", listing.opposition, name="opposition"),
    path(
        "organisations/new/",
        change(
            forms.CreateOrganisation,
            building.create_organisation,
            then=to_its("organisation_identity"),
        ),
        name="create_organisation",
    ),
    path(
        "organisations/new/alliance/",
        change(forms.FormAlliance, allying.form_alliance, then=to_its("organisation")),
        name="form_alliance",
    ),
    path("organisations/<uuid:organisation_id>/", include(_organisation)),
    path("opponents/", opponents.opponents, name="opponents"),
    path("opponents/cards.pdf", opponents.cards_pdf, name="cards_pdf"),
    path(
        "opponents/new/",
        change(forms.CreateOpponent, casting.create_opponent, then=to_its("opponent")),
        name="create_opponent",
    ),
    path(
        "opponents/new/from-the-book/",
        change(forms.ChooseExample, casting.add_example, then=to_its("opponent")),
        name="add_example",
    ),
    path(
        "files/<uuid:file_id>/figures/",
        change(forms.GiveFigures, casting.give_figures, then=to_its("opponent")),
        name="give_figures",
    ),
    path("opponents/<uuid:opponent_id>/", include(_opponent)),
    path("villains/<uuid:character_id>/", opponents.villain, name="villain"),
    path("wars/", war.wars, name="wars"),
    path(
        "wars/new/",
        change(war_forms.DeclareWar, warring.declare_war, then=to_its("war")),
        name="declare_war",
    ),
    path("wars/<uuid:war_id>/", include(_war)),
]
