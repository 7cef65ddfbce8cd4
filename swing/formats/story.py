"""The story so far as Markdown. Long texts are that already, and all else is escaped."""

import re
from collections.abc import Iterable, Iterator
from textwrap import indent
from typing import IO

from swing.prose.links import Link, for_anyone, with_links_as
from swing.prose.secrets import parted, without_marks
from swing.rules.agents.agent import Agent
from swing.rules.organisations.intelligence import KnownOrganisation, KnownPerson
from swing.rules.plots.case_file import Finding
from swing.rules.sessions.story import Story, StoryFile, StoryMission, StorySession, StoryThread

_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&]|^[-+=]|(?:(?<=\d)[.)](?= |$))")
_HTML_AND_IMAGES = re.compile(r"\\.|(<|!(?=\[))")
_BEFORE_ANOTHER_LINE = re.compile(r"(?<=\S)[ ]*(?=\n[ ]*\S)")
# An open fence would swallow the rest of the story, and a heading would pass for one of its own.
_OVERRUNS = re.compile(r"^[ ]*(?:```|~~~|#+ |=+[ ]*$|-+[ ]*$)", re.MULTILINE)
_FILES = {"person": "People", "place": "Places", "thing": "Things", "note": "Notes"}


def write_story(story: Story, out: IO[bytes]) -> None:
    team = [*map(_agent, story.team), *(f"{_agent(each)} (retired)" for each in story.retired)]
    blocks = [
        "The story so far.",
        *_chapter("The team", [_list(team)]),
        *_chapter("Sessions", (block for each in story.episodes for block in _episode(each))),
        *_chapter("Missions", (block for each in story.cases for block in _case(each))),
        *_chapter("Intelligence", _opposition(story)),
        *_files(story.files),
        *_chapter("Open threads", [_list(_thread(n) for n in story.threads if not n.is_settled)]),
        *_chapter("Settled threads", [_list(_thread(n) for n in story.threads if n.is_settled)]),
    ]
    out.write(f"# {_text(story.campaign)}\n".encode())
    out.writelines(f"\n{block}\n".encode() for block in blocks)


def _text(line: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", line.strip())


def _paragraphs(prose: str) -> list[str]:
    return [_text(line) for line in prose.splitlines() if line.strip()]


def _list(items: Iterable[str]) -> str:
    return "\n".join(f"- {indent(item, '  ').lstrip()}" for item in items)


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
    yield _prose(episode.recap)
    if episode.notes:
        yield "#### Control’s notes"
        yield _prose(_with_secrets_marked(episode.notes))
    for account in episode.accounts:
        yield f"#### {_text(account.by)}’s account"
        yield _prose(account.text)


def _case(case: StoryMission) -> Iterator[str]:
    yield f"### {_text(case.file.name)}"
    yield f"*{case.outcome}*"
    yield _prose(case.file.briefing)
    for act in (act for act in case.file.acts if act.findings):
        yield f"#### {_text(act.name)}"
        yield _list(map(_finding, act.findings))
    for exhibit in case.exhibits:
        yield f"#### Handout: {_text(exhibit.name)}"
        yield _quoted(_as_shown(exhibit.markdown))


def _finding(found: Finding) -> str:
    finders = f" (found by {_text(', '.join(found.finders))})" if found.finders else ""
    if "\n" in found.learned:
        return f"{_named(found.name)}{finders}\n\n{_prose(found.learned)}"
    learned = f": {_as_shown(found.learned)}" if found.learned else ""
    return f"{_named(found.name)}{learned}{finders}"


def _as_shown(markdown: str) -> str:
    """As on its page, it may hold no HTML and call on no site, and its line breaks stay."""

    def words_for(link: Link) -> str:
        return f"({link.caption or 'A picture'})" if link.picture else link.label

    markdown = _BEFORE_ANOTHER_LINE.sub("  ", with_links_as(markdown, words_for))
    return _HTML_AND_IMAGES.sub(lambda found: f"\\{found[0]}" if found[1] else found[0], markdown)


def _quoted(markdown: str) -> str:
    return "\n".join(f"> {line}" if line else ">" for line in markdown.splitlines())


def _prose(markdown: str) -> str:
    shown = _as_shown(markdown)
    return _quoted(shown) if _OVERRUNS.search(shown) else shown


def _with_secrets_marked(text: str) -> str:
    """In their own marks, most readers would hide them."""
    whole = parted(text)
    return whole.filled(f"**Secret:** ⟦{without_marks(secret)}⟧" for secret in whole.secrets)


def _files(files: list[StoryFile]) -> Iterator[str]:
    for kind, title in _FILES.items():
        yield from _chapter(title, (n for file in files if file.kind == kind for n in _file(file)))


def _file(file: StoryFile) -> Iterator[str]:
    yield f"### {_text(file.name)}"
    yield _prose(for_anyone(file.summary))
    if file.aliases:
        yield f"Also known as: {_text(', '.join(file.aliases))}"
    if file.place:
        yield f"Place: {_text(file.place)}"
    yield _list(_as_shown(line) for line in for_anyone(file.aspects).splitlines() if line)
    yield _prose(for_anyone(file.text))


def _thread(thread: StoryThread) -> str:
    told = f"{_named(thread.kind.capitalize())} ({_text(thread.by)}): {_as_shown(thread.line)}"
    return f"{told}  \n*Settled:* {_as_shown(thread.outcome)}" if thread.outcome else told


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
