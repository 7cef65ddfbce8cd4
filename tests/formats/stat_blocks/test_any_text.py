"""What is written reads back however it is wrapped, and no text makes the reader crash."""

from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from swing.formats.reading import Unreadable
from swing.formats.stat_blocks.lines import Corrections, Role
from swing.formats.stat_blocks.reading import read_stat_blocks
from swing.formats.stat_blocks.writing import write_stat_block
from swing.rules.agents.agent import Agent
from swing.rules.agents.stunts import take_stunt
from swing.rules.catalogue.skills_and_stunts import book_skills, book_stunts
from swing.rules.creation.eric import fill_blanks
from swing.rules.house.house_rules import BY_THE_BOOK
from tests.formats.stat_blocks.pastes import (
    GOONS,
    HENCHMAN,
    INES,
    ORGANISATION,
    lines_of,
    read,
    run_together,
    wrapped,
)
from tests.samples import codes, ines

ODDMENTS = [*'\0\n\n–-:.,()“”"•+İſ²٣\ud800\u200d', "+99:", "O" * 200, "x" * 300, "Name:", "x9"]


def agent_with(skills, stunts):
    agent = ines().but(skills=skills, stunts=())
    for key in stunts:
        choice = book_stunts()[key].choice
        agent = take_stunt(agent, key, BY_THE_BOOK, choice=choice.options[-1] if choice else "")
    return agent


def assert_reads_back(agent, text):
    block = read(text)
    assert (block.sheet.skills, block.sheet.stunts) == (agent.skills, agent.stunts)
    assert (block.sheet.kit, block.not_understood) == ((), ())
    assert "misprint" not in codes(block.review.notes)


@settings(max_examples=40, derandomize=True)
@given(
    skills=st.dictionaries(st.sampled_from(list(book_skills())), st.integers(1, 8), max_size=12),
    stunts=st.lists(st.sampled_from(list(book_stunts())), max_size=6),
    width=st.integers(1, 120),
    lay_out=st.sampled_from([str, run_together]),
)
def test_a_printed_block_reads_back_at_any_width(skills, stunts, width, lay_out):
    agent = agent_with(skills, stunts)
    assert_reads_back(agent, wrapped(lay_out(write_stat_block(agent, BY_THE_BOOK)), width))


def test_every_skill_and_stunt_in_the_catalogue_reads_back():
    skills, stunts = list(book_skills()), list(book_stunts())
    for turn, first in enumerate(range(0, len(stunts), 6)):
        agent = agent_with({skills[turn]: 1}, stunts[first : first + 6])
        text = write_stat_block(agent, BY_THE_BOOK)
        assert_reads_back(agent, run_together(text))
        assert_reads_back(agent, wrapped(text, 20 + turn))
        assert_reads_back(agent, wrapped(text, 1))


@pytest.mark.parametrize("lay_out", [str, run_together])
def test_the_rest_of_an_agent_reads_back_too(lay_out):
    agent = ines(section=11, cover_section=4, kit=["Knife", {"item": "Limo", "name": "Bertha"}])
    text = write_stat_block(agent, BY_THE_BOOK)
    assert read(lay_out(text)).sheet == agent.but(commissioned=True)


@pytest.mark.parametrize(
    "name", ["007", "99", "Agent 77", "ines", "Mr A", "Sam Teale Jr.", "Leader"]
)
def test_an_odd_name_reads_back(name):
    assert read(write_stat_block(ines(name=name), BY_THE_BOOK)).sheet.name == name


@pytest.mark.parametrize(
    "words",
    [
        "Villains",
        "1966",
        "afraid of geese",
        "Past: best forgotten",
        "Old Etonian",
        "Up to",
        "“Not me.”",
    ],
)
def test_an_odd_aspect_reads_back(words):
    agent = ines().but(aspects=ines().aspects | {"free-2": words})
    assert read(write_stat_block(agent, BY_THE_BOOK)).sheet.aspects == agent.aspects


@pytest.mark.parametrize("name", ["Back Stairs", "never, ever late", "Luck of the Devil"])
@pytest.mark.parametrize("rule", ["Go. Luck – Or stay.", "Pick one. Knife, rope, candlestick."])
def test_a_stunt_of_ones_own_reads_back_whatever_the_refresh(name, rule):
    agent = ines(stunts=["Hush", {"name": name, "rule": rule}])
    text = write_stat_block(agent, BY_THE_BOOK).replace("Refresh: 8", "Refresh: 9")
    assert read(text).sheet.stunts == agent.stunts


@pytest.mark.parametrize("agent", [Agent(), Agent(villain=True)])
def test_a_blank_draft_reads_back(agent):
    assert read(write_stat_block(agent, BY_THE_BOOK)).sheet == agent.but(name=agent.known_as)


@pytest.mark.slow
def test_mangled_text_is_read_or_refused():
    random = Random(1967)
    recruit = write_stat_block(fill_blanks(Agent(), BY_THE_BOOK, random), BY_THE_BOOK)
    samples = [INES, ORGANISATION, HENCHMAN, GOONS, recruit]
    spares = [*" ".join(samples).split(" "), *ODDMENTS * 10]
    for _ in range(150):
        text = mangled(random.choice(samples), spares, random)
        with suppress(Unreadable):
            cuts = frozenset(random.sample(range(1000), 100))
            lines = lines_of(text, Corrections(cuts=cuts))
            roles = {line.id: random.choice(list(Role)) for line in random.choices(lines, k=4)}
            assert read_stat_blocks(text)
            assert read_stat_blocks(text, corrections=Corrections(roles, cuts))


def mangled(text, spares, random):
    for _ in range(random.randint(1, 12)):
        start = random.randrange(len(text) + 1)
        end = start + random.choice([0, 0, 1, 5, 40])
        text = text[:start] + random.choice(["", " "]) + random.choice(spares) + text[end:]
    return random.choice([str, run_together, str.lower])(text)
