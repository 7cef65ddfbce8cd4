"""Keeping ERIC's draft of a mission, with its enemy, people and places."""

from uuid import UUID

from campaigns.core.viewer import Viewer
from campaigns.files.models import File
from campaigns.missions.actions.planning import lay_out
from campaigns.missions.selectors.drafts import circumstances, id_with_the_face_of
from campaigns.organisations.actions.building import create_organisation_row
from campaigns.organisations.actions.casting import check_room_for_opponents, create_opponent_row
from campaigns.organisations.selectors.opposition import organisations
from swing.formats.drafts import as_a_secret, mission_from
from swing.journal.models import Entry
from swing.journal.recording import Recorder
from swing.rules.basics.problems import Refusal
from swing.rules.drafting.casting import sheet_of, with_figures
from swing.rules.drafting.dealing import Deal
from swing.rules.drafting.draft import Draft, Enemy, Person, Place
from swing.rules.drafting.eric import draft_mission
from swing.web.viewer import changing


def keep_draft(viewer: Viewer, *, deal: str, against_id: UUID | None, shown: str) -> Entry | None:
    """`shown` is the digest of the draft that Control read."""
    with changing(viewer) as record:
        dealt = Deal.read(deal)
        draft = draft_mission(circumstances(viewer, against_id), dealt)
        if draft.digest != shown:
            raise Refusal(
                "The team, the threads or the files have changed since ERIC drafted that, so it "
                "was not kept. Here it is afresh: look it over, and keep it again."
            )
        enemy_id = against_id or _found_or_founded(viewer, record, draft.enemy, dealt)
        _file_everything(viewer, record, draft, enemy_id, dealt)
        mission = lay_out(viewer, record, mission_from(draft)).mission
        mission.organisation_id = enemy_id
        return record.write("mission.drafted", mission, mission=str(mission.id))


def _found_or_founded(viewer: Viewer, record: Recorder, enemy: Enemy, deal: Deal) -> UUID:
    for row in organisations(viewer):
        if row.name.casefold() == enemy.name.casefold():
            return row.id
    return create_organisation_row(viewer, record, sheet_of(enemy, deal.random("sheet"))).id


def _file_everything(
    viewer: Viewer, record: Recorder, draft: Draft, enemy_id: UUID, deal: Deal
) -> None:
    """Whatever is on file already is left as it is."""
    people = [each for each in (*draft.people.values(), draft.trap) if not each.is_on_file]
    check_room_for_opponents(viewer, sum(bool(each.outline) for each in people))
    for person in people:
        if not person.outline:
            _describe(_open_file(viewer, record, person.name, File.Kind.PERSON), person)
            continue
        figure = with_figures(person.outline, viewer.rules, deal.random(person.name))
        is_a_trap = person is draft.trap
        file = None if is_a_trap else _open_file(viewer, record, person.name, File.Kind.PERSON)
        create_opponent_row(viewer, record, figure, file).organisation_id = enemy_id
    for place in draft.places.values():
        if not place.is_on_file:
            _describe(_open_file(viewer, record, place.name, File.Kind.PLACE), place)


def _open_file(viewer: Viewer, record: Recorder, name: str, kind: str) -> File:
    id_ = id_with_the_face_of(viewer, name)
    file = File(id=id_, campaign=viewer.campaign, name=name, kind=kind)
    record.create(file)
    return file


def _describe(file: File, subject: Person | Place) -> None:
    """Its part in the plot is a secret, so that revealing the file gives none of that away."""
    file.summary, file.text = subject.about, as_a_secret(subject.secret)
    file.aspects = "\n".join(subject.aspects)
