"""Agents, the opposition, missions, handouts and sessions, as notes to read."""

from collections.abc import Iterable, Iterator
from hashlib import blake2s

from django.utils import timezone

from campaigns.core.selectors.team import everyone
from campaigns.core.viewer import Viewer
from campaigns.exchange.mission_file import mission_note
from campaigns.files.selectors.directory import directory_of
from campaigns.missions.selectors.handouts import handout_jpegs, handouts_for
from campaigns.missions.selectors.plots import all_plots, case_file_of
from campaigns.organisations.models import Organisation
from campaigns.organisations.selectors.knowledge import known_organisations, known_people
from campaigns.organisations.selectors.opposition import (
    members_of,
    opponents_present,
    organisations,
    staff_of,
)
from campaigns.sessions.selectors.attendance import who_came
from campaigns.sessions.selectors.diary import diary_of
from campaigns.sessions.selectors.recap import recap_as_written
from characters.selectors.portraits import photos_of
from swing.formats.notebooks.writing import Vault
from swing.formats.stat_blocks.writing import write_stat_block
from swing.prose.links import picture_mark
from swing.prose.secrets import as_a_secret, without_secrets
from swing.rules.opposition.cards import card_for
from swing.rules.organisations.intelligence import KnownPerson
from swing.rules.plots.case_file import CaseFile


def add_records(viewer: Viewer, vault: Vault) -> None:
    add_opposition = _add_whole_opposition if viewer.is_control else _add_known_opposition
    for add in (_add_agents, add_opposition, _add_missions, _add_handouts, _add_sessions):
        add(viewer, vault)


def _joined(viewer: Viewer, paragraphs: Iterable[str], *, by_player: bool = False) -> str:
    """They must already be without the secrets that are not the viewer's."""
    text = "\n\n".join(filter(None, paragraphs))
    if viewer.is_control:
        return text
    return directory_of(viewer).for_text_by(a_player=by_player).as_known(text)


def _section(heading: str, text: str) -> str:
    return f"## {heading}\n\n{text}" if text else ""


def _listed(lines: Iterable[str]) -> str:
    return "\n".join(f"- {line}" for line in lines if line)


def _named(name: str, words: str) -> str:
    return f"**{name}:** {words}" if words else f"**{name}**"


def _secret(text: str) -> str:
    return as_a_secret(text) if text else ""


def _shown(vault: Vault, jpeg: bytes | None, owner: object) -> str:
    """The mark of a picture that has no key of its own."""
    if not jpeg:
        return ""
    key = blake2s(str(owner).encode(), digest_size=16).hexdigest()
    vault.add_picture(key, jpeg)
    return picture_mark(key)


def _add_agents(viewer: Viewer, vault: Vault) -> None:
    members = everyone(viewer)
    photos = photos_of(member.character for member in members)
    for member in members:
        agent = member.agent
        parts = [
            _shown(vault, photos.get(agent.portrait), member.id),
            write_stat_block(agent, member.standing.rules),
            _section("Appearance", agent.appearance),
            _section("Background", agent.background),
            _secret(agent.notes),
        ]
        text = _joined(viewer, parts, by_player=True)
        vault.add_note("agent", member.name, text, about=member.id)


def _add_whole_opposition(viewer: Viewer, vault: Vault) -> None:
    for row in organisations(viewer):
        text = _joined(viewer, _whole_organisation(viewer, row))
        vault.add_note("organisation", row.name, text, about=row.id)
    for opponent in opponents_present(viewer):
        card = card_for(opponent.figure, viewer.rules)
        figures = [
            *(_named(each.name, each.value) for each in card.figures),
            *(_named(each.name, each.text) for each in card.lines),
        ]
        parts = [
            _named(card.kind, card.concept),
            _listed(figures),
            _section("Aspects", _listed(card.aspects)),
            _secret(opponent.figure.notes),
        ]
        vault.add_note(
            "figures",
            f"{opponent} (figures)" if opponent.file_id else str(opponent),
            _joined(viewer, parts),
            about=opponent.id,
            of=vault.link_to(opponent.file_id),
            organisation=vault.link_to(opponent.organisation_id),
        )


def _whole_organisation(viewer: Viewer, row: Organisation) -> Iterator[str]:
    yield row.power.concept
    if row.is_alliance:
        yield _section("Members", _listed(map(str, members_of(viewer, row))))
    else:
        sheet = row.organisation
        yield _section("Aspects", _listed(sheet.aspects.values()))
        yield _section("Holdings", _listed(_named(n.name, n.description) for n in sheet.holdings))
    yield _section("People", _listed(map(str, staff_of(viewer, row))))
    yield _secret(row.power.notes)


def _person(person: KnownPerson) -> str:
    return _named(person.name, "; ".join(filter(None, [person.concept, *person.aspects])))


def _add_known_opposition(viewer: Viewer, vault: Vault) -> None:
    ids = {str(row.id): row.id for row in organisations(viewer)}
    for known in known_organisations(viewer).values():
        parts = [
            known.concept,
            _section("Aspects", _listed(known.aspects)),
            _section("Holdings", _listed(_named(n.name, n.description) for n in known.holdings)),
            _section("People", _listed(map(_person, known.members))),
            _section("Allies", _listed([*known.allies, *known.alliances])),
        ]
        vault.add_note("organisation", known.name, _joined(viewer, parts), about=ids[known.id])
    if others := _listed(_person(n) for n in known_people(viewer) if not n.organisation):
        vault.add_note("figures", "Others of the opposition", _joined(viewer, [others]))


def _add_missions(viewer: Viewer, vault: Vault) -> None:
    for found in all_plots(viewer):
        row = found.mission
        if viewer.is_control:
            kind, text = "mission", mission_note(viewer, found).body
        else:
            known = _known_mission(case_file_of(viewer, found, without_secrets))
            kind, text = "case file", _joined(viewer, known)
        vault.add_note(kind, row.name, text, about=row.id, status=str(row.status))


def _known_mission(case: CaseFile) -> Iterator[str]:
    yield _section("Briefing", case.briefing)
    for act in case.acts:
        yield f"## {act.name}"
        for finding in act.findings:
            yield from (f"### {finding.name}", finding.learned)
            yield f"*Found by {' and '.join(finding.finders)}*" if finding.finders else ""


def _add_handouts(viewer: Viewer, vault: Vault) -> None:
    handouts = handouts_for(viewer)
    jpegs = handout_jpegs(handouts)
    for row in handouts:
        words = row.text if viewer.is_control else without_secrets(row.text)
        text = _joined(viewer, [_shown(vault, jpegs.get(row.id), row.id), words])
        vault.add_note(
            "handout", row.name, text, about=row.id, mission=vault.link_to(row.mission_id)
        )


def _add_sessions(viewer: Viewer, vault: Vault) -> None:
    for session in diary_of(viewer):
        came = ", ".join(who_came(viewer, session))
        parts = [
            _named("Present", came) if came else "",
            recap_as_written(viewer, session) if session.number else "",
            _secret(session.notes) if viewer.is_control else "",
        ]
        vault.add_note(
            "session",
            str(session),
            _joined(viewer, parts),
            about=session.id,
            aliases=[session.title] if session.title else [],
            date=timezone.localdate(session.starts_at),
        )
