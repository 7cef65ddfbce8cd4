"""Searching a campaign. It reads the pages' projections, so it finds no more than they show."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any
from uuid import UUID

from django.db.models import Q
from django.http import HttpRequest
from django.urls import reverse

from campaigns.core.access import Access
from campaigns.core.pages import Page, page, query_of
from campaigns.core.team import everyone
from campaigns.missions.handouts import handouts_for
from campaigns.missions.models import Act, Clue
from campaigns.missions.plots import Plot, case_file_of, plots_where
from campaigns.sessions.diary import sessions_of
from swing.rules.held import stunts_held
from swing.rules.text import LONGEST_LINE, plain

MOST_HITS = 30
_MISSIONS_AT_ONCE = 6
_AROUND = 70


@dataclass(frozen=True)
class Passage:
    kind: str
    title: str
    texts: tuple[str, ...]
    route: str
    arguments: tuple[object, ...]
    suffix: str = ""


@dataclass(frozen=True)
class Hit:
    kind: str
    title: str
    excerpt: str
    url: str


def _has(words: list[str], *texts: str) -> bool:
    searched = plain(" ".join(texts))
    return all(word in searched for word in words)


def _agents(access: Access) -> Iterator[Passage]:
    for member in everyone(access):
        agent = member.agent
        condition = agent.condition
        texts = (
            agent.concept,
            agent.player,
            *agent.aspects.values(),
            *(each.text for each in condition.consequences.values()),
            *(each.text for each in condition.temporary_aspects),
            *(f"{stunt.name} {stunt.taken.choice}" for stunt in stunts_held(agent, access.rules)),
            *map(access.rules.skill_name, agent.skills),
            agent.appearance,
            agent.background,
            agent.notes,
        )
        yield Passage("Agent", agent.known_as, texts, "agents:sheet", (member.id,))


def _mission_passages(access: Access, found: Plot) -> Iterator[Passage]:
    board = ("campaigns:board", (access.campaign_id, found.mission.id))
    if not access.is_control:
        case = case_file_of(access, found)
        yield Passage(
            "Mission", case.name, (case.briefing, *(act.name for act in case.acts)), *board
        )
        for finding in (each for act in case.acts for each in act.findings):
            yield Passage(f"Clue in {case.name}", finding.name, (finding.learned,), *board)
        return
    mission = found.whole
    yield Passage("Mission", mission.name, (mission.briefing, mission.notes), *board)
    for act in mission.acts:
        yield Passage(f"Act of {mission.name}", act.name, (act.notes,), *board, f"?act={act.id}")
        for clue in act.clues:
            texts = (clue.learned, clue.notes)
            yield Passage(f"Clue in {mission.name}", clue.name, texts, *board, f"?act={act.id}")


def _worth_loading(access: Access, words: list[str]) -> list[UUID]:
    """The missions with these words anywhere in them, newest first, to save loading the rest."""
    missions = access.campaign.missions.order_by("-created_at").values_list(
        "id", "name", "briefing", "notes"
    )
    acts = Act.objects.filter(log=access.campaign.log_id).values_list("mission", "name", "notes")
    clues = Clue.objects.filter(log=access.campaign.log_id).values_list(
        "act__mission", "name", "learned", "notes"
    )
    texts: dict[UUID, list[str]] = {}
    rows: Iterable[Any] = chain(missions, acts, clues)
    for mission, *written in rows:
        texts.setdefault(mission, []).extend(written)
    return [mission for mission, written in texts.items() if _has(words, *written)]


def _missions(access: Access, words: list[str]) -> Iterator[Passage]:
    likely = _worth_loading(access, words)
    for start in range(0, len(likely), _MISSIONS_AT_ONCE):
        for found in reversed(
            plots_where(access, Q(mission__in=likely[start : start + _MISSIONS_AT_ONCE]))
        ):
            yield from _mission_passages(access, found)


def _handouts(access: Access) -> Iterator[Passage]:
    route = "campaigns:handouts" if access.is_control else "campaigns:board"
    for id_, mission, name, text in handouts_for(access).values_list(
        "id", "mission", "name", "text"
    ):
        yield Passage(
            "Handout", name, (text,), route, (access.campaign_id, mission), f"#handout-{id_}"
        )


def _sessions(access: Access) -> Iterator[Passage]:
    for session in reversed(sessions_of(access)):
        texts = (session.recap, session.notes if access.is_control else "")
        yield Passage(
            "Session", str(session), texts, "campaigns:session", (access.campaign_id, session.id)
        )


def _hit(passage: Passage, word: str) -> Hit:
    text = next(
        (text for text in passage.texts if word in plain(text)), next(iter(passage.texts), "")
    )
    at = max(plain(text).find(word), 0)
    start, end = max(at - _AROUND, 0), at + 2 * _AROUND
    excerpt = f"{'…' * (start > 0)}{text[start:end]}{'…' * (end < len(text))}"
    url = reverse(passage.route, args=passage.arguments) + passage.suffix
    return Hit(passage.kind, passage.title, excerpt, url)


@page
def search(access: Access, request: HttpRequest) -> Page:
    typed = query_of(request).get("q", "")[:LONGEST_LINE]
    words, hits = plain(typed).split(), []
    if words:
        passages = chain(
            _agents(access), _handouts(access), _sessions(access), _missions(access, words)
        )
        matching = (each for each in passages if _has(words, each.title, *each.texts))
        hits = [_hit(each, words[0]) for each in islice(matching, MOST_HITS)]
    return Page(
        "hq/search.html", {"typed": typed, "hits": hits, "is_cut_short": len(hits) == MOST_HITS}
    )
