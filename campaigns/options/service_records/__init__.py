"""Service records at the table. The builder and the dossier draw the rest by themselves."""

from campaigns.core.option_panels import Panel
from campaigns.core.viewer import Viewer
from campaigns.options.screens import Screens, Urgency
from swing.rules.options.service_records import SERVICE_RECORDS
from swing.rules.table.state.actors import Actor
from swing.rules.table.state.stage import Stage


class ServiceRecordScreens(Screens):
    def table(self, viewer: Viewer, stage: Stage, playing: Actor | None) -> Panel | None:
        """The whole team's, so that anyone can see who knows what."""
        team = (actor for actor in stage.present if actor.is_agent)
        records = tuple((actor.name, lines) for actor in team if (lines := _reminders(actor)))
        return Panel("service_records/table.html", {"records": records}) if records else None

    def display(self, viewer: Viewer, stage: Stage) -> Panel | None:
        return None

    def urgency(self, panel: Panel) -> Urgency:
        return Urgency.FOLDED


def _reminders(agent: Actor) -> tuple[tuple[str, str], ...]:
    record = SERVICE_RECORDS.record_in(agent.sheet)
    lines = {
        "Knows without a roll": record.fields_of_experience,
        "Weaknesses to compel": record.written_weaknesses,
        "Easy to recognise": [each.capitalize() for each in record.striking_features],
    }
    return tuple((label, "; ".join(texts)) for label, texts in lines.items() if texts)


SCREENS = ServiceRecordScreens()
