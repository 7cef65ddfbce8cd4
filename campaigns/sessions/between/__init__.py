"""The pages of the week between sessions: the next date, calendars, debriefs and mail."""
