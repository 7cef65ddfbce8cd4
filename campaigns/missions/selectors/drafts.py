"""What ERIC is told when he drafts a mission. It is all for Control."""

from textwrap import shorten
from uuid import UUID, uuid4, uuid5

from campaigns.core.selectors.team import Member, serving
from campaigns.core.viewer import Viewer
from campaigns.files.selectors.files import files_for
from campaigns.files.selectors.remarks import threads_for
from campaigns.missions.selectors.plots import known_missions
from campaigns.organisations.models import Opponent, Organisation
from campaigns.organisations.selectors.opposition import (
    chosen_organisation,
    members_of,
    opponents_present,
)
from swing.prose.links import for_anyone
from swing.rules.drafting.draft import Circumstances, Enemy, OpenThread, Person, TeamMember
from swing.rules.opposition.aspect_lists import in_order
from swing.rules.opposition.opponent import PEOPLE
from swing.rules.organisations.intelligence import NAME

_LATEST_THREADS = 12
_LONGEST_THREAD = 300


def circumstances(viewer: Viewer, against_id: UUID | None) -> Circumstances:
    viewer.require_control()
    names = _names_on_file(viewer)
    row = chosen_organisation(viewer, against_id) if against_id else None
    return Circumstances(
        team=[_recruit(member) for member in serving(viewer)],
        enemy=_enemy(row) if row else None,
        staff=[(each.kind, _person(each)) for each in _staff(viewer, row)] if row else (),
        threads=_threads(viewer),
        is_on_file=lambda name: name.casefold() in names,
    )


def latest_enemy(viewer: Viewer) -> UUID | None:
    """That of the newest mission that has begun. One that is only planned may be far off."""
    missions = known_missions(viewer).filter(
        organisation__isnull=False, organisation__deleted_at=None
    )
    return missions.order_by("created_at").values_list("organisation", flat=True).last()


def id_with_the_face_of(viewer: Viewer, name: str) -> UUID:
    """A silhouette is cut from the start of an id, so a kept file has the face that was shown."""
    return UUID(bytes=uuid5(viewer.campaign_id, name).bytes[:4] + uuid4().bytes[4:])


def _names_on_file(viewer: Viewer) -> set[str]:
    campaign = viewer.campaign
    kinds = (files_for(viewer), campaign.missions, campaign.organisations, campaign.opponents)
    first, *others = (rows.values_list("name", flat=True) for rows in kinds)
    return {name.casefold() for name in first.union(*others, all=True)}


def _recruit(member: Member) -> TeamMember:
    agent, public = member.agent, member.standing.public_view_of(member.character)
    in_the_open = (slot for slot, text in agent.aspects.items() if public.aspects.get(slot) == text)
    return TeamMember(agent=agent, open_slots=tuple(in_the_open))


def _enemy(row: Organisation) -> Enemy:
    if row.is_alliance:
        return Enemy(name=str(row))
    sheet = row.organisation
    aspect = next(iter(in_order(sheet.aspects)), "")
    return Enemy(name=sheet.known_as, concept=sheet.concept, aspect=aspect)


def _staff(viewer: Viewer, row: Organisation) -> list[Opponent]:
    employers = [row, *members_of(viewer, row)]
    return list(opponents_present(viewer).filter(organisation__in=employers, kind__in=PEOPLE))


def _person(row: Opponent) -> Person:
    concept = getattr(row.figure, "concept", "")
    return Person(name=str(row), about=concept, is_on_file=True, waits=NAME not in row.revealed)


def _threads(viewer: Viewer) -> list[OpenThread]:
    """Only what the whole team can read: no private thread, and no thread's secrets."""
    shared = threads_for(viewer, signed=False).filter(settled_at=None, is_private=False)
    lines = (
        (kind, shorten(for_anyone(line), _LONGEST_THREAD, placeholder="…"))
        for kind, line in shared.values_list("kind", "line")[:_LATEST_THREADS]
    )
    return [OpenThread(kind=kind, line=line) for kind, line in lines if line]
