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
}
NAMES = {"session": "game_sessions.Session"}
