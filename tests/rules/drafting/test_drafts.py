import re
from datetime import date
from functools import cache
from random import Random

import pytest

from swing.formats.drafts import mission_from
from swing.prose.directory import Directory, Subject
from swing.prose.lists import listed
from swing.rules.agents.agent import Agent
from swing.rules.basics.problems import Refusal
from swing.rules.catalogue.skills_and_stunts import book_skills
from swing.rules.creation.eric import fill_blanks
from swing.rules.drafting.casting import with_figures
from swing.rules.drafting.dealing import Deal
from swing.rules.drafting.draft import Circumstances, OpenThread, TeamMember
from swing.rules.drafting.eric import draft_mission
from swing.rules.drafting.stock import stock
from swing.rules.house.house_rules import BY_THE_BOOK
from swing.rules.mechanics.harm import LONGEST_TRACK
from swing.rules.opposition.minions import notes_on
from swing.rules.plots import plot_marks
from swing.rules.plots.plot_check import chance_to_fill, check_plot, strengths_of

TODAY = date(1967, 5, 9)
THREADS = [OpenThread(kind=kind, line=f"A {kind}") for kind in ("promise", "lead", "theory")]


@cache
def recruit(number):
    agent = fill_blanks(Agent(), BY_THE_BOOK, Random(number))
    return TeamMember(agent=agent, open_slots=tuple(agent.aspects))


def given(size=4, first=0, **more):
    return Circumstances(team=[recruit((first + n) % 24) for n in range(size)], **more)


def in_a_row(count, circumstances):
    deal = Deal(seed=1)
    for _ in range(count):
        draft = draft_mission(circumstances, deal)
        yield draft
        deal = deal.turned(draft.next_turns)


def scenes_of(draft):
    return [scene for beat in draft.beats for scene in beat.scenes]


def played_through(mission):
    """By finding clues where there is a track, and moving on where there is none."""
    for number in range(len(mission.acts)):
        act = mission.current_act
        assert act is mission.acts[number]
        clues = iter(act.clues)
        while not act.is_complete:
            mark = {"key": f"{number}-{len(act.marks)}", "on": TODAY}
            if act.stress:
                act = plot_marks.find_clue(mission, act, next(clues), finder=None, **mark)
            else:
                act = plot_marks.skip_ahead(mission, act, **mark)
        mission = mission.but(acts=(*mission.acts[:number], act, *mission.acts[number + 1 :]))
    return mission


def open_words(draft):
    mission = mission_from(draft)
    yield from (mission.name, mission.briefing)
    for scene in scenes_of(draft):
        yield from scene.read
    for act in mission.acts:
        yield act.name
        for scene in act.scenes:
            yield from (scene.name, scene.zones)
            yield from (each.words for each in listed(scene.aspects) if not each.is_hidden)
        for clue in act.clues:
            yield from (clue.name, clue.learned)


def test_every_draft_passes_the_plot_check_and_can_be_finished():
    for seed in range(200):
        circumstances = given(seed % 9, first=seed, threads=THREADS[: seed % 4])
        team = [each.agent for each in circumstances.team]
        draft = draft_mission(circumstances, Deal(seed=seed))
        mission = mission_from(draft)

        review = check_plot(mission, team, BY_THE_BOOK, len(team) or None)
        assert (review.problems, review.notes) == ((), ()), seed
        assert all(act.is_complete for act in played_through(mission).acts)
        chances = [chance_to_fill(act, team) for act in mission.acts if act.stress]
        assert not team or min(chances) > 0.8, seed
        clues = [clue for act in mission.acts for clue in act.clues]
        assert len({clue.learned for clue in clues}) == len(clues)
        assert {clue.skill for clue in clues} <= {"", *book_skills()}
        for agent, spotlight in zip(team, draft.spotlights, strict=True):
            assert spotlight.clue.skill in strengths_of(agent)
            assert spotlight.aspect in agent.aspects.values()
            assert any(spotlight.compel in scene.notes for scene in scenes_of(draft))


@pytest.mark.parametrize("seeds", [24, pytest.param(600, marks=pytest.mark.slow)])
def test_what_the_players_get_names_nothing_on_file(seeds):
    for seed in range(seeds):
        draft = draft_mission(given(8, first=seed), Deal(seed=seed))
        people = [Subject(n, "person", each.name) for n, each in draft.people.items()]
        others = [*draft.places.values(), draft.enemy, draft.trap]
        directory = Directory([*people, *(Subject(n.name, "place", n.name) for n in others)])
        assert [n.name for words in open_words(draft) for n in directory.named_in(words)] == []


def test_every_card_reads_as_whole_sentences():
    for draft in in_a_row(12, given(8, threads=THREADS)):
        scenes = scenes_of(draft)
        texts = [*draft.briefing, *(words for scene in scenes for words in scene.read)]
        texts += [note.words for each in (draft, *draft.beats, *scenes) for note in each.notes]
        texts += [clue.learned for scene in scenes for clue in scene.clues]
        for text in texts:
            assert re.fullmatch(r"“?[A-Z][^{}]*[.?]”?", text), text
            assert not re.search(r"\b(?:[Tt]he the|[Aa] the|[Aa] [aeio]\w+)\b|\. [a-z]", text), text


def test_every_skill_has_its_own_legwork():
    assert stock().legwork.keys() == {"any", *book_skills()}


def test_ten_drafts_in_a_row_share_no_scheme_place_person_or_set_piece():
    drafts = list(in_a_row(10, given()))
    names = [
        each.name
        for draft in drafts
        for each in (draft, draft.enemy, *draft.people.values(), *draft.places.values())
    ]
    names += [scene.name for draft in drafts for scene in scenes_of(draft) if scene.piece]
    assert len(names) == len(set(names)) == 140


def test_dealing_one_piece_again_leaves_the_others():
    def pieces(draft):
        named = {piece: each.name for piece, each in (draft.people | draft.places).items()}
        scenes = scenes_of(draft)
        return named | {
            "scheme": draft.name,
            "enemy": draft.enemy.name,
            **{scene.piece: scene.name for scene in scenes if scene.piece},
            **{each.clue.id: each.clue.name for each in draft.spotlights},
            **{n.piece: (n.label, n.words) for scene in scenes for n in scene.notes if n.piece},
        }

    circumstances, deal = given(threads=THREADS), Deal(seed=3)
    first = draft_mission(circumstances, deal)
    before = pieces(first)
    follow = {"scheme": {"site"}, "town": {"contact"}}
    assert {"scheme", "lair", "skirmish", "clue1", "compel4", "thread2"} < first.next_turns.keys()
    for piece, turn in first.next_turns.items():
        after = pieces(draft_mission(circumstances, deal.turned({piece: turn})))
        changed = {key for key in before if before[key] != after[key]}
        # A note may name a piece of the story, but is still on the same aspect or thread.
        reworded = {key for key in changed - {piece} if before[key][0] == after[key][0]}
        assert changed - reworded - follow.get(piece, set()) == {piece}


def test_dealing_again_passes_over_what_is_on_file():
    *used, left = [each.name for each in stock().lairs]
    circumstances = given(is_on_file=lambda name: name in used)
    for seed in range(5):
        first = draft_mission(circumstances, Deal(seed=seed))
        second = draft_mission(circumstances, Deal(seed=seed).turned(first.next_turns))
        assert left in (first.places["lair"].name, second.places["lair"].name)


def test_a_secret_aspect_is_compelled_only_for_want_of_another_and_in_a_secret():
    agent = Agent(name="Ida", aspects={"past": "A double agent", "cover": "Milliner"})

    def spotlight(*open_slots):
        team = [TeamMember(agent=agent, open_slots=open_slots)]
        return [each.spotlights[0] for each in in_a_row(6, Circumstances(team=team))]

    assert {each.aspect for each in spotlight("cover")} == {"Milliner"}
    assert all(each.compel.is_secret for each in spotlight())


def test_eight_agents_who_are_alike_still_pass_the_plot_check():
    team = [recruit(1)] * 8
    mission = mission_from(draft_mission(Circumstances(team=team), Deal(seed=1)))
    review = check_plot(mission, [each.agent for each in team], BY_THE_BOOK, 8)
    assert (review.problems, review.notes) == ((), ())


def test_a_very_large_team_gets_tracks_that_can_be_filled():
    mission = mission_from(draft_mission(given(60), Deal(seed=1)))
    assert max(act.stress for act in mission.acts) <= LONGEST_TRACK
    assert all(act.is_complete for act in played_through(mission).acts)


def test_the_people_keep_the_words_that_were_shown_when_they_get_figures():
    for draft in in_a_row(12, given(0)):
        for kind in ("villain", "henchman", "goons"):
            person = draft.people[kind]
            figure = with_figures(person.outline, BY_THE_BOOK, Random(1))
            assert (figure.name, figure.concept) == (person.name, person.about)
            assert figure.skills
            assert kind == "villain" or not list(notes_on(figure))


@pytest.mark.parametrize("written", ["", "x", "1.", "1.lair", "1.lair--1", "1" * 10, "١", "1\n"])
def test_an_address_that_is_cut_or_garbled_is_refused(written):
    with pytest.raises(Refusal, match="cannot read"):
        Deal.read(written)
