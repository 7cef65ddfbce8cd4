import json
from random import Random

import pytest
from django.core.management import call_command

from swing.formats.agents import read_agent
from swing.reference.audit import Verdict, audit
from swing.rules.agents import figures
from swing.rules.agents.agent import Agent
from swing.rules.agents.aspects import aspect_slots, free_slots, write_aspect
from swing.rules.agents.held_stunts import stunts_held
from swing.rules.agents.inspiration import villain_examples
from swing.rules.agents.stunts import invent_stunt, take_stunt
from swing.rules.basics.problems import Refusal
from swing.rules.condition.play import spend_fate
from swing.rules.creation.eric import STEPS, fill_blanks
from swing.rules.creation.review import review
from swing.rules.creation.vetting import vet_change
from swing.rules.house.house_rules import BY_THE_BOOK, HouseRules
from tests.printing.reading import opened, words_in
from tests.samples import write_agent

BLANK = Agent(villain=True)
NAMED = BLANK.but(name="Dr Verge")
STRICT = HouseRules(
    skill_points=5, highest_skill=2, stunt_count=0, consent="never", banned_stunts=("minions",)
)


def by_eric(seed=1):
    return fill_blanks(BLANK, BY_THE_BOOK, Random(seed))


def with_stunts(count):
    villain = NAMED
    for key in list(BY_THE_BOOK.stunts)[:count]:
        villain = take_stunt(villain, key, BY_THE_BOOK)
    return villain


def with_aspects(count):
    return NAMED.but(aspects={slot: f"Secret {slot}" for slot in free_slots(count)})


def test_a_name_is_all_that_a_villain_needs():
    assert BLANK.known_as == "Unnamed villain"
    assert [each.code for each in review(BLANK, BY_THE_BOOK).problems] == ["no_name"]
    assert review(NAMED.but(aspects={"free-1": "Vain", "free-2": "Vain"}), BY_THE_BOOK).legal


def test_no_budget_ban_or_consent_holds_a_villain():
    superhuman = next(stunt.key for stunt in STRICT.stunts.values() if stunt.superhuman)
    villain = with_aspects(20).but(skills=dict.fromkeys(["guns", "art", "might", "drive"], 8))
    villain = invent_stunt(villain, "Trapdoor", "There is always one.")
    for key in ("minions", superhuman):
        villain = take_stunt(villain, key, STRICT)

    vet_change(BLANK, villain, STRICT)
    assert review(villain, STRICT).legal


@pytest.mark.parametrize(
    ("after", "reason"),
    [
        (NAMED.but(skills={"guns": 9}), "cannot go above"),
        (NAMED.but(skills={"gloating": 1}), "no skill called"),
        (take_stunt(with_stunts(1), with_stunts(1).stunts[0].key, BY_THE_BOOK), "only once"),
        (with_stunts(21), "holds 20 stunts"),
        (with_aspects(21), "holds 20 aspects"),
        (NAMED.but(section=3), "no section"),
        (NAMED.but(aspects={"past": "Spy"}), "no past aspect"),
        (NAMED.but(commissioned=True), "no commission"),
        (NAMED.but(sessions_played=1), "no advancement"),
        (NAMED.but(villain=False), "cannot become"),
    ],
)
def test_what_is_still_refused(after, reason):
    with pytest.raises(Refusal, match=reason):
        vet_change(NAMED, after, BY_THE_BOOK)


@pytest.mark.parametrize(("stunts", "refresh"), [(4, 6), (9, 1), (10, 1), (20, 1)])
def test_refresh_stops_at_one(stunts, refresh):
    villain = with_stunts(stunts)
    assert figures.refresh(villain).value == figures.fate(villain) == refresh
    assert figures.fate(spend_fate(villain)) == refresh - 1


@pytest.mark.parametrize(("written", "boxes"), [(0, 5), (4, 5), (5, 6), (19, 20), (20, 20)])
def test_there_is_always_a_blank_slot_until_the_sheet_is_full(written, boxes):
    assert aspect_slots(with_aspects(written), BY_THE_BOOK) == free_slots(boxes)


@pytest.mark.parametrize("slot", ["past", "free-21"])
def test_other_slots_cannot_be_written(slot):
    with pytest.raises(Refusal, match="holds 20 aspects"):
        write_aspect(NAMED, slot, "Vain", BY_THE_BOOK)


@pytest.mark.parametrize("rules", [BY_THE_BOOK, STRICT])
def test_eric_makes_whole_villains_and_then_leaves_them_be(rules):
    for seed in range(40):
        villain = fill_blanks(BLANK, rules, Random(seed))
        found = review(villain, rules)
        assert found.problems == ()
        assert {note.code for note in found.notes} <= {"unclaimed_grant"}
        assert all([villain.concept, villain.appearance, villain.background])
        assert list(villain.aspects) == free_slots(5)
        assert 24 <= villain.skill_points <= 30
        assert len(villain.stunts) in (3, 4)
        assert fill_blanks(villain, rules, Random(seed + 1)) == villain


@pytest.mark.parametrize("archetype", villain_examples().archetypes.values())
def test_step_by_step_eric_keeps_to_one_archetype(archetype):
    assert set(archetype.skills) <= BY_THE_BOOK.skills.keys()
    assert archetype.choices.keys() <= set(archetype.stunts) <= BY_THE_BOOK.stunts.keys()

    villain = BLANK.but(concept=archetype.concept)
    for seed, step in enumerate(STEPS):
        villain = fill_blanks(villain, BY_THE_BOOK, Random(seed), [step])
    assert villain.name in archetype.names
    assert tuple(villain.aspects.values()) == archetype.aspects
    assert villain.skills.keys() <= set(archetype.skills)
    for held in stunts_held(villain, BY_THE_BOOK):
        assert held.taken.key in archetype.stunts
        assert held.taken.choice == archetype.choices.get(held.taken.key, "")


def test_eric_keeps_what_control_wrote():
    begun = NAMED.but(concept="A chef", aspects={"free-7": "Vain"}, skills={"guns": 1})
    villain = fill_blanks(begun, BY_THE_BOOK, Random(1))
    assert (villain.name, villain.concept, villain.level("guns")) == ("Dr Verge", "A chef", 1)
    assert (villain.aspects["free-7"], len(villain.aspects)) == ("Vain", 5)
    assert "turbot" in villain.background


def test_the_file_round_trips():
    written = write_agent(by_eric(), STRICT)
    read = read_agent(written.encode())
    assert (read.agent, read.rules, read.review.notes) == (by_eric(), STRICT, ())
    assert json.loads(written)["villain"] is True
    assert "section" not in written
    assert "villain" not in json.loads(write_agent(Agent(), BY_THE_BOOK))


def test_the_commands_follow_the_file(tmp_path):
    file, pdf = tmp_path / "villain.json", tmp_path / "villain.pdf"
    file.write_text(write_agent(by_eric(), BY_THE_BOOK))
    assert audit(str(file)).verdict is Verdict.LEGAL

    call_command("sheet", str(file), output=pdf)
    words = words_in(opened(pdf.read_bytes()))
    assert "VILLAIN’S FILE" in words
    assert not [word for word in ("draft", "section", "player") if word in words.lower()]

    file.write_text(json.dumps(json.loads(file.read_text()) | {"aspects": {"past": "Spy"}}))
    assert "A villain has no past aspect." in audit(str(file)).text
