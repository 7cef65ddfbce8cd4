"""A new Control's next steps. Each is done when the campaign shows it, so nothing is stored."""

from typing import NamedTuple

from campaigns.core.selectors.team import serving
from campaigns.core.viewer import Viewer
from campaigns.missions.selectors.plots import missions_in_view
from campaigns.sessions.selectors.diary import diary_of


class Step(NamedTuple):
    name: str
    why: str
    url: str
    is_done: bool


def first_steps(viewer: Viewer) -> list[Step]:
    """For a campaign that has yet to finish a session."""
    campaign, seats = viewer.campaign, viewer.url("seats")
    numbers = set(diary_of(viewer).values_list("number", flat=True))
    # A table that plays on paper has agents and no seats. One on offer still awaits a player.
    has_agents = any(not member.posting.on_offer for member in serving(viewer))
    has_players = has_agents or campaign.seats.filter(is_control=False).exists()
    return [
        Step(
            "Write a pitch",
            "A line or two, for the invitation.",
            f"{seats}#pitch",
            bool(campaign.pitch),
        ),
        Step(
            "Set a date",
            "The invitation shows it, and the players say if they can come.",
            f"{viewer.url('sessions')}#plan-session",
            bool(numbers),
        ),
        Step(
            "Invite your players",
            "Send the link. It deals each of them a ready agent.",
            f"{seats}#invite",
            has_players,
        ),
        Step(
            "Prepare a mission",
            "ERIC, SWING’s computer, has drafted one. Or write your own, under Missions.",
            viewer.url("draft_mission"),
            missions_in_view(viewer).exists(),
        ),
        Step("Play", "Open the table, and start the session.", viewer.url("table"), any(numbers)),
    ]
