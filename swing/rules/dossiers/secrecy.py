"""An agent as others see them: without their secrets, and without any sign that there were some."""

import re
from collections.abc import Sequence

from swing.rules.agents.agent import FIXED_SLOTS, Agent, LedgerLine
from swing.rules.agents.aspects import free_number, free_slot
from swing.rules.agents.inspiration import examples_for, section_aspects, stock_concepts
from swing.rules.basics.text import digest, plain
from swing.rules.catalogue.sections import INTERNAL_AFFAIRS

_NAMES_THE_SECTION = re.compile(r"internal\W*affairs|\bsec(t|tion)?\W*(11|eleven|xi)\b")
_SENTENCE = re.compile(r"[^.!?\n]*[.!?\n]*[”’\"')]*[ \t]*")


def _blows_cover(text: str) -> bool:
    return bool(_NAMES_THE_SECTION.search(plain(text)))


def _is_masked(agent: Agent, unmasked: bool) -> bool:
    return agent.section == INTERNAL_AFFAIRS and not unmasked


def _stand_in(hidden: str, stock: Sequence[str]) -> str:
    """Chosen by the hidden words, so that it is the same on every page and every day."""
    return stock[int(digest(hidden), 16) % len(stock)]


def hidden_slots(agent: Agent, *, unmasked: bool = False) -> set[str]:
    """Those marked secret, and any whose words would give Section 11 away."""
    written = agent.aspects.items() if _is_masked(agent, unmasked) else ()
    return {*agent.secret_aspects, *(slot for slot, text in written if _blows_cover(text))}


def aspects_seen(agent: Agent, *, unmasked: bool = False) -> dict[str, str]:
    """The free ones close ranks. Under cover, a stock one fills any gap in the other three."""
    hidden = hidden_slots(agent, unmasked=unmasked)
    seen = {slot: text for slot, text in agent.aspects.items() if slot not in hidden}
    for slot in FIXED_SLOTS if _is_masked(agent, unmasked) else ():
        if slot in hidden and slot in agent.aspects:
            cover = agent.cover_section
            stock = section_aspects(cover) if slot == "section" else examples_for(slot, cover)
            unused = [idea for idea in stock if idea not in seen.values()]
            seen[slot] = _stand_in(agent.aspects[slot], unused or stock)
    fixed = {slot: seen.pop(slot) for slot in FIXED_SLOTS if slot in seen}
    in_order = enumerate(sorted(seen, key=free_number), start=1)
    return fixed | {free_slot(number): seen[slot] for number, slot in in_order}


def _discreet(prose: str) -> str:
    return "".join(each for each in _SENTENCE.findall(prose) if not _blows_cover(each)).strip()


def _under_cover(agent: Agent) -> Agent:
    concept, cover = agent.concept, agent.cover_section
    if _blows_cover(concept):
        concept = _stand_in(concept, stock_concepts(cover))
    return agent.but(
        section=cover,
        cover_section=None,
        concept=concept,
        appearance=_discreet(agent.appearance),
        background=_discreet(agent.background),
    )


def _bare(line: LedgerLine, number: int) -> LedgerLine:
    """The figures need it, but its words may quote a secret, or show a quiet change of section."""
    target = "" if line.kind == "amendment" else line.target
    return line.but(id=f"line-{number}", target=target, what="", reason="")


def as_others_see(agent: Agent, *, unmasked: bool = False) -> Agent:
    aspects = aspects_seen(agent, unmasked=unmasked)
    if _is_masked(agent, unmasked):
        agent = _under_cover(agent)
    ledger = tuple(_bare(line, number) for number, line in enumerate(agent.ledger, start=1))
    return agent.but(aspects=aspects, secret_aspects=(), notes="", ledger=ledger)
