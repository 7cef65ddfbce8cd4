"""Filling in the form for a night, as a browser would."""


def as_drawn(table, session=None):
    """What the browser would send from the untouched form."""
    page = table.control.get("correct_night", session) if session else table.control.get("night")
    form = page.context["form"]
    fields = {
        name: form[name].value() or "" for name in ("starts_at", "title", "notes", "days_passed")
    }
    boxes = {box.name: box.value for box in form.boxes.all}
    return fields | boxes | {"present": form["present"].value(), "shown": form.shown_as_json}


def log(table, **changes):
    table.control.do("log_night", **as_drawn(table) | changes)
    return table.campaign.sessions.latest("number").id


def correct(table, session, **changes):
    table.control.do("save_correction", session, **as_drawn(table, session) | changes)


def found(table, mission, act, clue, by="team", times=1):
    clue_id = table.mission(mission).acts[act].clues[clue].id
    return {f"finder:{clue_id}": by, f"times:{clue_id}": times}


def progress(table, mission):
    whole = table.mission(mission)
    return [act.filled for act in whole.acts], whole.current_act.name
