from campaigns.sessions.table.table_moves import MOVES
from characters.dice.moves import wording_of

WORDING = {
    "session.planned": "Planned a session",
    "session.replanned": "Changed the plan for a session",
    "session.cancelled": "Cancelled a planned session",
    "session.started": "Started {session}",
    "session.joined": "{agent} arrived late",
    "session.ended": "Ended {session}",
    "session.reopened": "Reopened {session}",
    "session.logged": "Logged {session}",
    "session.corrected": "Corrected {session}",
    "session.written_up": "Wrote the {field} of {session}",
    "days.passed": "Let days pass: {days}",
    "table.brought_on": "Brought on {opponent}",
    "table.sprung": "Sprang {opponent}",
    "table.staged": "Staged {name}",
    "table.scene_kept": "Kept the scene {name}",
    "jotting.added": "Jotted a line",
    "jotting.deleted": "Deleted a jotting",
    "display.linked": "Made a link for the display",
    "display.revoked": "Revoked the display’s link",
    "table.clue_closed": "That clue had been found already",
    **wording_of(MOVES),
}
NAMES = {"session": "game_sessions.Session"}
