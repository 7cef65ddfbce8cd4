from typing import Any
from uuid import UUID
from zoneinfo import ZoneInfo

from django import forms
from django.http import QueryDict
from django.utils import timezone

from campaigns.core.viewer import Viewer
from campaigns.sessions.forms.timing import TimedForm, WhenField
from campaigns.sessions.models import Session
from campaigns.sessions.selectors.diary import session_of
from swing.rules.sessions.repeats import Repeat
from swing.web.autosave import AutosaveForm
from swing.web.fields import (
    IdField,
    IdsField,
    LineField,
    MarkdownField,
    NumberField,
    OneOfField,
    PageForm,
    TickField,
)
from swing.web.rewriting import RewritingForm


def points_field() -> OneOfField:
    return OneOfField(
        "Points go to", [(str(v), str(n)) for v, n in Session.PointsFor.choices], required=False
    )


class TitledNight(TimedForm):
    title = LineField("Title", help_text="Optional. The players see it.")


class Plan(TitledNight):
    venue = LineField("Where", help_text="A place, a link to a call, or both.")
    weeks = OneOfField(
        "Repeats", [("", "Never"), ("1", "Every week"), ("2", "Every fortnight")], required=False
    )

    def arguments(self) -> dict[str, Any]:
        arguments, repeat = super().arguments(), None
        if weeks := arguments.pop("weeks"):
            on_the_wall = timezone.make_naive(arguments["starts_at"], ZoneInfo(self.zone))
            repeat = Repeat(
                weeks=1 if weeks == "1" else 2,
                zone=self.zone,
                usual_time=on_the_wall,
                usual_venue=arguments["venue"],
            )
        return arguments | {"repeat": repeat}


class Replan(Plan, RewritingForm):
    only_once = TickField("Change the time or place only this once")

    def stored(self, viewer: Viewer, /, **route: Any) -> dict[str, Any]:
        session = session_of(viewer, route["session_id"])
        return {"title": session.title, "venue": session.venue}


class GiveAnswer(PageForm):
    coming = NumberField("Answer", min_value=0, max_value=1)
    # The date that the page showed, which may have moved since.
    shown = WhenField()


class AskForMail(PageForm):
    address = forms.EmailField(
        label="Your e-mail address",
        max_length=254,
        error_messages={
            "required": "Give your e-mail address.",
            "invalid": "That is not an e-mail address. One looks like kitty@example.org.",
        },
    )


class Start(PageForm):
    planned = IdField("Session", required=False)
    present = IdsField("Who came")
    points_for = points_field()


def write_up_form(session: Session, recap: str, posted: QueryDict | None = None) -> AutosaveForm:
    fields = {
        "recap": MarkdownField(
            "Debrief for the players",
            help_text="Drafted from what they know. Edit it, or clear it to get the draft back.",
        ),
        "notes": MarkdownField("Control’s notes", help_text="The players never see these."),
    }
    return AutosaveForm(fields, {"recap": recap, "notes": session.notes}, posted, id_stem="session")


def intention_form(agent_id: UUID, line: str, posted: QueryDict | None = None) -> AutosaveForm:
    fields = {"line": LineField("What you will try next", help_text="Only Control reads this.")}
    return AutosaveForm(fields, {"line": line}, posted, id_stem=f"intention-{agent_id}")
