from django.urls import URLPattern, URLResolver, include, path

from campaigns.core.forms.campaign import ChooseAgent, Switch
from campaigns.core.views.framing import back_to, change, to_its
from campaigns.files.forms import OpenFile
from campaigns.sessions import views
from campaigns.sessions.actions import (
    answering,
    at_table,
    display_link,
    jotting,
    mailing,
    playing,
    scheduling,
    sharing,
    staging_scenes,
)
from campaigns.sessions.between import calendars, debriefs, intentions, subscriptions
from campaigns.sessions.between.subscriptions import sends_mail
from campaigns.sessions.forms import jottings as jotting_forms
from campaigns.sessions.forms import sessions as forms
from campaigns.sessions.table import display, tuning_in
from campaigns.sessions.table import forms as table_forms
from campaigns.sessions.table import views as table
from swing.web.fields import Nothing

_session = [
    path("", views.session, name="session"),
    path("session.ics", calendars.calendar_file, name="calendar_file"),
    path("plan/", change(forms.Replan, scheduling.replan), name="replan"),
    path("skip/", change(Nothing, scheduling.skip), name="skip_session"),
    path("answer/", change(forms.GiveAnswer, answering.answer, players_too=True), name="answer"),
    path("debrief/link/", change(Switch, sharing.set_debrief_link), name="debrief_link"),
    path("debrief/mail/", sends_mail(Nothing, mailing.mail_debrief), name="mail_debrief"),
    path(
        "cancel/",
        change(Nothing, scheduling.cancel, then=back_to("sessions")),
        name="cancel_session",
    ),
    path("latecomer/", change(ChooseAgent, playing.add_latecomer), name="latecomer"),
    path("end/", change(Nothing, playing.end, then=to_its("session")), name="end_session"),
    path(
        "end/at-the-table/",
        change(Nothing, playing.end, then=table.to_the_recap),
        name="end_the_night",
    ),
    path(
        "jottings/", change(jotting_forms.TellJottings, jotting.tell_jottings), name="tell_jottings"
    ),
    path("reopen/", change(Nothing, playing.reopen), name="reopen_session"),
    path("write-up/", views.write_up, name="write_up"),
    path("log/", views.night, name="correct_night"),
    path("log/save/", views.log_night, name="save_correction"),
]

_table = [
    path("", table.table, name="table"),
    path("display/", display.display, name="display"),
    path("display/link/", change(Switch, display_link.set_display_link), name="display_link"),
    path("pictures/<slug:name>.jpg", table.picture, name="table_picture"),
    path(
        "scenes/<uuid:mission_id>/<uuid:scene_id>/",
        change(Nothing, staging_scenes.stage_scene),
        name="stage_scene",
    ),
    path(
        "keep/<uuid:mission_id>/<uuid:act_id>/",
        change(Nothing, staging_scenes.keep_scene),
        name="keep_scene",
    ),
    path("moves/", table.make_move, name="make_move"),
    path("cast/", change(table_forms.BringOn, at_table.bring_on), name="bring_on"),
    path("hazards/", change(table_forms.SpringHazard, at_table.spring_hazard), name="spring"),
    path(
        "clues/<uuid:mission_id>/<uuid:clue_id>/",
        change(table_forms.CallForClue, at_table.call_for_clue),
        name="call_for_clue",
    ),
    path("clues/found/", change(table_forms.MarkFound, at_table.mark_found), name="mark_found"),
]

_jotting = [
    path(
        "thread/", change(jotting_forms.MakeThread, jotting.make_thread), name="jotting_to_thread"
    ),
    path("file/", change(OpenFile, jotting.make_file), name="jotting_to_file"),
    path("delete/", change(Nothing, jotting.delete_jotting), name="delete_jotting"),
]

outside = [
    path("debrief/<slug:token>/", debriefs.shared_debrief, name="shared_debrief"),
    path("calendar/<slug:token>.ics", calendars.feed, name="feed"),
    path("mail/<slug:token>/", subscriptions.mail_choices, name="mail_choices"),
    path("mail/<slug:token>/stop/", subscriptions.stop_mail, name="stop_mail"),
    path("tv/", tuning_in.enter_code, name="enter_code"),
    path("tv/<slug:token>/", display.linked_display, name="linked_display"),
    path("tv/<slug:token>/rings/", display.linked_rings, name="linked_rings"),
    path("tv/<slug:token>/<slug:name>.jpg", display.linked_picture, name="linked_table_picture"),
]

inside: list[URLPattern | URLResolver] = [
    path("sessions/", views.sessions, name="sessions"),
    path("sessions/plan/", change(forms.Plan, scheduling.plan), name="plan_session"),
    path("sessions/start/", change(forms.Start, playing.start), name="start_session"),
    path("sessions/feed/", change(Switch, sharing.set_feed, players_too=True), name="set_feed"),
    path("sessions/mail/", sends_mail(forms.AskForMail, mailing.ask_for_mail), name="ask_for_mail"),
    path(
        "sessions/mail/stop/",
        change(Nothing, mailing.stop_own_mail, players_too=True),
        name="stop_own_mail",
    ),
    path("sessions/next-time/<uuid:agent_id>/", intentions.intend, name="intend"),
    path("sessions/log/", views.night, name="night"),
    path("sessions/log/save/", views.log_night, name="log_night"),
    path("sessions/<uuid:session_id>/", include(_session)),
    path("jottings/", change(jotting_forms.Jot, jotting.jot), name="jot"),
    path("jottings/<uuid:jotting_id>/", include(_jotting)),
    path("table/", include(_table)),
]
