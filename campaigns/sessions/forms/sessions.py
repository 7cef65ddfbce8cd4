from typing import Any

from django import forms
from django.http import QueryDict

from campaigns.core.viewer import Viewer
from campaigns.sessions.forms.timing import TimedForm
from campaigns.sessions.models import Session
from campaigns.sessions.selectors.diary import session_of
from swing.web.autosave import AutosaveForm
from swing.web.fields import IdField, LineField, MarkdownField, OneOfField, PageForm
from swing.web.rewriting import RewritingForm


class PresentField(forms.Field):
    widget = forms.CheckboxSelectMultiple

    def __init__(self) -> None:
        super().__init__(label="Who came", required=False)

    def to_python(self, value: Any) -> list[str]:
        return [str(IdField("Who came").clean(each)) for each in value or ()]


def points_field() -> OneOfField:
    return OneOfField(
        "Points go to", [(str(v), str(n)) for v, n in Session.PointsFor.choices], required=False
    )


class Plan(TimedForm):
    title = LineField("Title", help_text="Optional. The players see it.")


class Replan(Plan, RewritingForm):
    def stored(self, viewer: Viewer, /, **route: Any) -> dict[str, Any]:
        return {"title": session_of(viewer, route["session_id"]).title}


class Start(PageForm):
    planned = IdField("Session", required=False)
    present = PresentField()
    points_for = points_field()


def write_up_form(session: Session, recap: str, posted: QueryDict | None = None) -> AutosaveForm:
    fields = {
        "recap": MarkdownField(
            "Recap for the players",
            help_text="Drafted from what they know. Edit it, or clear it to get the draft back.",
        ),
        "notes": MarkdownField("Control’s notes", help_text="The players never see these."),
    }
    return AutosaveForm(fields, {"recap": recap, "notes": session.notes}, posted, id_stem="session")
