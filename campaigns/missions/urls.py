from django.urls import URLPattern, URLResolver, include, path

from campaigns.core.forms.campaign import Switch
from campaigns.core.views.framing import back_to, change, to_its
from campaigns.missions.actions import (
    debriefing,
    drafting,
    handing_out,
    issuing,
    planning,
    preparing,
    running,
    scheming,
    showing,
)
from campaigns.missions.forms import missions as forms
from campaigns.missions.forms import schemes as scheme_forms
from campaigns.missions.views import board, draft, gadgets, handouts, listing, opposition, plan
from swing.web.fields import Nothing

_act = [
    path("", plan.edit_act, name="edit_act"),
    path("delete/", change(Nothing, planning.delete_act), name="delete_act"),
    path("scenes/", change(forms.AddScene, preparing.add_scene), name="add_scene"),
    path("clues/", change(forms.AddClues, planning.add_clues), name="add_clues"),
    path("shown/", change(Switch, running.show_track), name="show_track"),
    path("improvise/", change(Nothing, running.improvise), name="improvise"),
    path("fate/", change(forms.PayFate, running.fill_with_fate), name="fill_with_fate"),
    path("skip/", change(Nothing, running.skip_ahead), name="skip_ahead"),
    path("take-back/", change(forms.TakeBack, running.take_back), name="take_back"),
]

_scene = [
    path("", plan.edit_scene, name="edit_scene"),
    path("handouts/", change(forms.SetHandout, preparing.set_handout), name="scene_handout"),
    path("delete/", change(Nothing, preparing.delete_scene), name="delete_scene"),
]

_clue = [
    path("", plan.edit_clue, name="edit_clue"),
    path("delete/", change(Nothing, planning.delete_clue), name="delete_clue"),
    path("found/", change(forms.FindClue, running.find_clue), name="find_clue"),
]

_handout = [
    path("", handouts.edit_handout, name="edit_handout"),
    path("picture.jpg", handouts.picture, name="handout_picture"),
    path("handout.pdf", handouts.handout_pdf, name="handout_pdf"),
    path("map/", change(Switch, handing_out.use_as_map), name="handout_is_map"),
    path("revealed/", change(Switch, handing_out.reveal), name="reveal_handout"),
    path("delete/", change(Nothing, handing_out.delete_handout), name="delete_handout"),
]

_mission: list[URLPattern | URLResolver] = [
    path("", board.board, name="board"),
    path("mission.pdf", board.mission_pdf, name="mission_pdf"),
    path("briefing.pdf", board.briefing_pdf, name="briefing_pdf"),
    path("plan/", plan.plan, name="plan"),
    path("edit/", plan.edit_mission, name="edit_mission"),
    path("start/", change(Nothing, running.start_mission), name="start_mission"),
    path("end/", change(forms.EndMission, running.end_mission), name="end_mission"),
    path(
        "delete/",
        change(Nothing, planning.delete_mission, then=back_to("missions")),
        name="delete_mission",
    ),
    path("restore/", change(Nothing, planning.restore_mission), name="restore_mission"),
    path("acts/", change(forms.AddAct, planning.add_act), name="add_act"),
    path("acts/order/", change(forms.Move, planning.move_act), name="move_act"),
    path("acts/<uuid:act_id>/", include(_act)),
    path("scenes/order/", change(forms.Move, preparing.move_scene), name="move_scene"),
    path("scenes/<uuid:scene_id>/", include(_scene)),
    path("clues/order/", change(forms.Move, planning.move_clue), name="move_clue"),
    path("clues/<uuid:clue_id>/", include(_clue)),
    path("opposition/", opposition.opposition, name="mission_opposition"),
    path("against/", change(scheme_forms.SetAgainst, scheming.set_against), name="set_against"),
    path("attributed/", change(Switch, scheming.attribute), name="attribute"),
    path("leads/", change(scheme_forms.SetLead, scheming.set_lead), name="set_lead"),
    path("cast/", change(scheme_forms.SetAppearance, scheming.set_appearance), name="set_cast"),
    path("damage/", change(scheme_forms.RecordDamage, debriefing.record_damage), name="debrief"),
    path("gadgets/", gadgets.gadgets, name="gadgets"),
    path("gadgets/new/", change(forms.IssueGadget, issuing.issue_gadget), name="issue_gadget"),
    path(
        "gadgets/<uuid:agent_id>/recall/",
        change(forms.RecallGadget, issuing.recall_gadget),
        name="recall_gadget",
    ),
    path("handouts/", handouts.handouts, name="handouts"),
    path("handouts/new/", change(forms.AddHandout, handing_out.add_handout), name="add_handout"),
    path("handouts/<uuid:handout_id>/", include(_handout)),
]

inside: list[URLPattern | URLResolver] = [
    path("missions/", listing.missions, name="missions"),
    path("missions/current/", listing.current_mission, name="current_mission"),
    path(
        "missions/new/",
        change(forms.CreateMission, planning.create_mission, then=to_its("plan")),
        name="create_mission",
    ),
    path("missions/draft/", draft.draft, name="draft_mission"),
    path(
        "missions/draft/keep/",
        change(forms.KeepDraft, drafting.keep_draft, then=to_its("plan")),
        name="keep_draft",
    ),
    path("table/show/", change(forms.Show, showing.show), name="show"),
    path("table/put-away/", change(forms.PutAway, showing.put_away), name="put_away"),
    path("missions/<uuid:mission_id>/", include(_mission)),
]
