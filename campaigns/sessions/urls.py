from django.urls import URLPattern, URLResolver, include, path

from campaigns.core.forms.campaign import ChooseAgent
from campaigns.core.views.framing import back_to, change, to_its
from campaigns.sessions import views
from campaigns.sessions.actions import at_table, playing, scheduling
from campaigns.sessions.forms import sessions as forms
from campaigns.sessions.table import forms as table_forms
from campaigns.sessions.table import views as table
from swing.web.fields import Nothing

_session = [
    path("", views.session, name="session"),
    path("session.ics", views.calendar_file, name="calendar_file"),
    path("plan/", change(forms.Replan, scheduling.replan), name="replan"),
    path(
        "cancel/",
        change(Nothing, scheduling.cancel, then=back_to("sessions")),
        name="cancel_session",
    ),
    path("latecomer/", change(ChooseAgent, playing.add_latecomer), name="latecomer"),
    path("end/", change(Nothing, playing.end, then=to_its("session")), name="end_session"),
    path("reopen/", change(Nothing, playing.reopen), name="reopen_session"),
    path("write-up/", views.write_up, name="write_up"),
    path("log/", views.night, name="correct_night"),
    path("log/save/", views.log_night, name="save_correction"),
]

_table = [
    path("", table.table, name="table"),
    path("display/", table.display, name="display"),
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

inside: list[URLPattern | URLResolver] = [
    path("sessions/", views.sessions, name="sessions"),
    path("sessions/plan/", change(forms.Plan, scheduling.plan), name="plan_session"),
    path("sessions/start/", change(forms.Start, playing.start), name="start_session"),
    path("sessions/log/", views.night, name="night"),
    path("sessions/log/save/", views.log_night, name="log_night"),
    path("sessions/<uuid:session_id>/", include(_session)),
    path("table/", include(_table)),
    path("pass-days/", change(forms.PassDays, playing.pass_days), name="pass_days"),
]
