"""The story so far as Markdown. What people typed is escaped, so that it stays text."""

import re
from collections.abc import Iterable, Iterator
from typing import IO

from swing.rules.agents.agent import Agent
from swing.rules.organisations.intelligence import KnownOrganisation, KnownPerson
from swing.rules.sessions.story import Story, StoryMission, StorySession

_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&]|^[-+=]|(?:(?<=\d)[.)](?= |$))")
_HTML_AND_IMAGES = re.compile(r"\\.|(<|!(?=\[))")


def write_story(story: Story, out: IO[bytes]) -> None:
    team = [*map(_agent, story.team), *(f"{_agent(each)} (retired)" for each in story.retired)]
    blocks = [
        "The story so far.",
        *_chapter("The team", [_list(team)]),
        *_chapter("Sessions", (block for each in story.episodes for block in _episode(each))),
        *_chapter("Missions", (block for each in story.cases for block in _case(each))),
        *_chapter("Intelligence", _opposition(story)),
    ]
    out.write(f"# {_text(story.campaign)}\n".encode())
    out.writelines(f"\n{block}\n".encode() for block in blocks)


def _text(line: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", line.strip())


def _paragraphs(prose: str) -> list[str]:
    return [_text(line) for line in prose.splitlines() if line.strip()]


def _list(items: Iterable[str]) -> str:
    return "\n".join(f"- {item}" for item in items)


def _named(name: str, *details: str) -> str:
    said = "; ".join(" ".join(_paragraphs(detail)) for detail in details if detail)
    return f"**{_text(name)}**: {said}" if said else f"**{_text(name)}**"


def _chapter(title: str, blocks: Iterable[str]) -> list[str]:
    written = [block for block in blocks if block]
    return [f"## {title}", *written] if written else []


def _agent(agent: Agent) -> str:
    return _named(agent.known_as, agent.concept)


def _episode(episode: StorySession) -> Iterator[str]:
    yield f"### {_text(episode.name)}"
    cast = f", with {_text(', '.join(episode.present))}" if episode.present else ""
    yield f"*{episode.on.day} {episode.on:%B %Y}*{cast}"
    yield from _paragraphs(episode.recap)
    if episode.notes:
        yield "#### Control’s notes"
        yield from _paragraphs(episode.notes)


def _case(case: StoryMission) -> Iterator[str]:
    yield f"### {_text(case.file.name)}"
    yield f"*{case.outcome}*"
    yield from _paragraphs(case.file.briefing)
    for act in (act for act in case.file.acts if act.findings):
        yield f"#### {_text(act.name)}"
        yield _list(
            _named(found.name, found.learned)
            + (f" (found by {_text(', '.join(found.finders))})" if found.finders else "")
            for found in act.findings
        )
    for exhibit in case.exhibits:
        yield f"#### Handout: {_text(exhibit.name)}"
        yield "\n".join(f"> {line}".rstrip() for line in _as_shown(exhibit.markdown).splitlines())


def _as_shown(markdown: str) -> str:
    """A handout is Markdown already, but as on its page it may hold no HTML and call on no site."""
    return _HTML_AND_IMAGES.sub(lambda found: f"\\{found[0]}" if found[1] else found[0], markdown)


def _opposition(story: Story) -> Iterator[str]:
    for organisation in story.organisations:
        yield from _organisation(organisation)
    if story.people:
        yield "### Others"
        yield _list(map(_person, story.people))


def _organisation(known: KnownOrganisation) -> Iterator[str]:
    yield f"### {_text(known.name)}"
    yield _text(known.concept)
    yield _list(
        [
            *map(_text, known.aspects),
            *(_named(n.name, n.description, "destroyed" * n.destroyed) for n in known.holdings),
            *map(_person, known.members),
            *(_named(name, "a member") for name in known.allies),
        ]
    )


def _person(person: KnownPerson) -> str:
    return _named(person.name, person.concept, *person.aspects)
