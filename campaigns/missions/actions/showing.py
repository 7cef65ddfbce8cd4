"""Holding something up, for the whole table or for one agent."""

from uuid import UUID

from django.shortcuts import get_object_or_404

from campaigns.core.selectors.team import member_of
from campaigns.core.viewer import Viewer
from campaigns.files.models import File
from campaigns.files.selectors.directory import directory_of
from campaigns.files.selectors.files import check_is_no_disguise, file_of
from campaigns.files.selectors.pictures import pictures_of
from campaigns.missions.models import Handout, Mission
from campaigns.missions.selectors.handouts import handouts_for
from campaigns.missions.selectors.plots import missions_in_view
from characters.dice.tables import save_table
from swing.journal.models import Entry
from swing.journal.recording import Recorder
from swing.prose.links import without_links
from swing.rules.basics.problems import Refusal
from swing.rules.plots.plot import Status
from swing.rules.table.state.tabletop import TO_ALL, Shown
from swing.web.tokens import new_id
from swing.web.viewer import changing


def hold_up(viewer: Viewer, record: Recorder, shown: Shown, to: str = TO_ALL) -> None:
    top = viewer.table.top
    if to not in top.shown or top.shown[to] != shown.but(id=top.shown[to].id):
        save_table(record, viewer.table, top.but(shown=top.shown | {to: shown}))


def hand_out(viewer: Viewer, record: Recorder, handout: Handout, to: str = TO_ALL) -> None:
    """Whoever is shown a handout keeps it."""
    if to == TO_ALL:
        record.update(handout, revealed=True)
    else:
        record.update(handout, confided_to=handout.confided_to | {to: True})
    hold_up(viewer, record, Shown(id=new_id(), kind="handout", subject=str(handout.id)), to)


def _check_begun(mission: Mission) -> None:
    if mission.status == Status.PLANNED:
        raise Refusal(f"The players know nothing of {mission} yet. Start the mission first.")


def _called(viewer: Viewer, name: str) -> tuple[str, str]:
    for subject in directory_of(viewer).called(without_links(name)):
        if subject.kind == "handout":
            return "handout", str(subject.id)
        if subject.kind in File.Kind.values:
            check_is_no_disguise(viewer, name, subject)
            return "map" if file_of(viewer, subject.id).map else "face", str(subject.id)
    raise Refusal(f"There is no file or handout called “{name}”.")


def _show(viewer: Viewer, record: Recorder, kind: str, subject: str, to: str) -> str:
    """It gives the name of what it shows."""
    if kind == "handout":
        handout = get_object_or_404(handouts_for(viewer), id=subject)
        _check_begun(handout.mission)
        hand_out(viewer, record, handout, to)
        return f"“{handout}”"
    if kind == "briefing":
        _check_begun(get_object_or_404(missions_in_view(viewer), id=subject))
        hold_up(viewer, record, Shown(id=new_id(), kind="briefing", subject=subject), to)
        return "the briefing"
    if kind == "picture":
        get_object_or_404(pictures_of(viewer.log_id).only("id"), key=subject)
        hold_up(viewer, record, Shown(id=new_id(), kind="picture", picture=subject), to)
        return "a picture"
    file = file_of(viewer, UUID(subject))
    shown = Shown(
        id=new_id(), kind="face", subject=subject, picture=file.picture, likeness=file.kind
    )
    is_a_map = kind == "map" and file.map
    hold_up(viewer, record, shown.but(kind="map", picture=file.map) if is_a_map else shown, to)
    return file.name


def show(
    viewer: Viewer, *, what: tuple[str, str] | None, name: str = "", agent_id: UUID | None = None
) -> Entry | None:
    """`what` is a kind, and an id or a picture's key. With none, it goes by the `name`."""
    with changing(viewer) as record:
        to = str(member_of(viewer, agent_id).id) if agent_id else TO_ALL
        shown = _show(viewer, record, *(what or _called(viewer, name)), to)
        if agent_id:
            return record.write("table.shown_to", viewer.table, name=shown, agent=to)
        return record.write("table.shown", viewer.table, name=shown)


def put_away(viewer: Viewer, *, shown: str) -> Entry | None:
    with changing(viewer) as record:
        top = viewer.table.top
        others = {to: each for to, each in top.shown.items() if each.id != shown}
        save_table(record, viewer.table, top.but(shown=others))
        return record.write("table.put_away", viewer.table)
