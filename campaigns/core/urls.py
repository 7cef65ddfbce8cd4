from django.urls import URLPattern, URLResolver, include, path, reverse

from campaigns.core.actions import (
    approving,
    clock,
    founding,
    posting,
    recovery,
    returning,
    seating,
    setting_rules,
    undoing,
)
from campaigns.core.forms import campaign as forms
from campaigns.core.forms.clock import PassDays, SetDate
from campaigns.core.views import account_deletion, house_rules, lobby, seats, team
from campaigns.core.views.framing import change
from characters.forms.design import DesignArticle
from swing.web.fields import Nothing, ReverseEntry

outside = [
    path("campaigns/", lobby.campaigns, name="list"),
    path("campaigns/new/", lobby.found, name="new"),
    path("return/<slug:token>/", lobby.come_back, name="come_back"),
    path("account/delete/", account_deletion.delete_account, name="delete_account"),
]

_one_agent = [
    path("retired/", change(forms.Switch, posting.set_retired, players_too=True), name="retire"),
    path(
        "withdraw/",
        change(Nothing, posting.withdraw_agent, players_too=True),
        name="withdraw",
    ),
    path("hand-over/", change(forms.HandOver, posting.hand_over), name="hand_over"),
    path("on-offer/", change(forms.Switch, posting.set_on_offer), name="on_offer"),
    path("bring-back/", change(forms.ChooseSeat, returning.bring_back), name="bring_back"),
    path("unmasked/", change(forms.Switch, approving.set_unmasked), name="unmask"),
    path("consent/", change(forms.AnswerRequest, approving.answer_request), name="consent"),
    path("redraft/", change(forms.Switch, approving.answer_on_redraft), name="redraft"),
    path("veteran/", change(forms.Switch, approving.answer_on_veteran), name="veteran"),
    path("catch-up/", change(forms.Switch, approving.answer_on_catch_up), name="catch_up"),
    path("accept-points/", change(Nothing, approving.accept_points_brought), name="accept_points"),
    path("waive/", change(forms.Waive, approving.waive), name="waive"),
    path("treat/", change(forms.Treat, recovery.treat), name="treat"),
    path("lessen/", change(forms.ChooseSlot, recovery.lessen), name="lessen"),
    path("heal/", change(forms.ChooseSlot, recovery.remove_consequence), name="remove_consequence"),
]

_team = [
    path("", team.team, name="team"),
    path("team.pdf", team.team_pdf, name="team_pdf"),
    path(
        "new/",
        change(Nothing, posting.build_agent, then=team.to_the_builder, players_too=True),
        name="build_agent",
    ),
    path(
        "bring/",
        change(forms.ChooseAgent, posting.bring_agent, players_too=True),
        name="bring_agent",
    ),
    path("clear-stress/", change(Nothing, recovery.clear_team_stress), name="clear_stress"),
    path("refresh-fate/", change(Nothing, recovery.refresh_team_fate), name="refresh_fate"),
]

_seats = [
    path("", seats.seats, name="seats"),
    path("invitation/", change(forms.Switch, seating.set_invitation), name="invitation"),
    path("<uuid:seat_id>/control/", change(forms.Switch, seating.set_control), name="set_control"),
    path(
        "<uuid:seat_id>/return-link/",
        change(Nothing, returning.make_return_link),
        name="return_link",
    ),
    path("<uuid:seat_id>/remove/", seats.unseat, name="unseat"),
    path(
        "<uuid:old_seat_id>/join/",
        change(forms.ChooseSeat, returning.join_seats),
        name="join_seats",
    ),
]

_house_rules = [
    path("", house_rules.house_rules, name="house_rules"),
    path("set/", house_rules.set_rules, name="set_rules"),
    path("skills/", change(forms.AddSkill, setting_rules.add_skill), name="add_skill"),
    path(
        "skills/withdrawn/",
        change(forms.WithdrawSkill, setting_rules.set_skill_withdrawn),
        name="withdraw_skill",
    ),
    path("stunts/", change(forms.AddStunt, setting_rules.add_stunt), name="add_stunt"),
    path(
        "stunts/banned/", change(forms.BanStunt, setting_rules.set_stunt_banned), name="ban_stunt"
    ),
    path("kit/", change(DesignArticle, setting_rules.add_article), name="add_article"),
    path(
        "kit/remove/",
        change(forms.RemoveArticle, setting_rules.remove_article),
        name="remove_article",
    ),
]

inside: list[URLPattern | URLResolver] = [
    path("team/", include(_team)),
    path("team/<uuid:agent_id>/", include(_one_agent)),
    path("seats/", include(_seats)),
    path("house-rules/", include(_house_rules)),
    path("pitch/", change(forms.Pitch, founding.set_pitch), name="pitch"),
    path("date/", change(SetDate, clock.set_date), name="set_date"),
    path("pass-days/", change(PassDays, clock.pass_days), name="pass_days"),
    path("rename/", change(forms.RenameCampaign, founding.rename), name="rename"),
    path(
        "delete/",
        change(Nothing, founding.delete_campaign, then=lambda *_: reverse("campaigns:list")),
        name="delete",
    ),
    path("restore/", lobby.restore, name="restore"),
    path(
        "view-as-player/",
        change(forms.Switch, founding.view_as_player, players_too=True),
        name="view_as_player",
    ),
    path("my-agent/", team.my_agent, name="my_agent"),
    path("rings/", seats.rings, name="rings"),
    path("undo/", change(ReverseEntry, undoing.undo, players_too=True), name="undo"),
    path("redo/", change(ReverseEntry, undoing.redo, players_too=True), name="redo"),
]
