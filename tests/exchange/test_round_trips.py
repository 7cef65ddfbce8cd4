"""Whatever is exported, importing it gives the same thing."""

from datetime import UTC, date, datetime
from random import Random

import pytest
from django.db import transaction
from django.urls import resolve
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from campaigns.core.actions.founding import found_campaign
from campaigns.core.actions.posting import build_agent
from campaigns.core.viewer import Viewer
from campaigns.exchange.importing.preview import Destination
from campaigns.exchange.mission_arriving import import_mission
from campaigns.organisations.actions.building import add_organisation
from campaigns.organisations.actions.casting import add_opponent
from campaigns.sessions.actions.nights import log_night
from campaigns.sessions.actions.what_happened import Night
from swing.formats.agents import agent_file_data, read_agent
from swing.formats.common_shape import HistoryPart
from swing.formats.mission_shape import HandoutPart
from swing.formats.missions import MissionOpposition, mission_file_data, read_mission, write_handout
from swing.formats.organisations import organisation_file_data, read_organisation
from swing.formats.writing import as_json
from swing.rules.agents.agent import Agent, Condition, Consequence
from swing.rules.basics.text import clean_line, clean_prose
from swing.rules.creation import eric
from swing.rules.creation.review import review
from swing.rules.house.house_rules import BY_THE_BOOK, HouseRules, HouseSkill, HouseStunt
from swing.rules.mechanics.harm import Track
from swing.rules.opposition import eric as oppositions_eric
from swing.rules.opposition.opponent import blank
from swing.rules.organisations import eric as organisations_eric
from swing.rules.plots import plot
from tests.exchange.registry import as_bytes, exported, opened, without_ids
from tests.factories import UserFactory

_text = st.text(st.characters(exclude_categories=["Cc", "Cs"]) | st.just("\n"), max_size=20)
lines, prose = _text.map(clean_line), _text.map(clean_prose)
names = lines.map(lambda text: f"N{text}").map(clean_line)
randoms = st.integers(0, 10**6).map(Random)
marked = st.fixed_dictionaries(dict.fromkeys(Track, st.integers(0, 5)))

house_rules = st.builds(
    HouseRules,
    skill_points=st.integers(15, 30),
    stunt_count=st.integers(1, 6),
    extra_skills=st.tuples(st.builds(HouseSkill, name=names.map(lambda name: f"Zz{name}"))),
    extra_stunts=st.tuples(st.builds(HouseStunt, name=st.just("Zz"), rule=names)),
)


@st.composite
def agents(draw, rules):
    agent = eric.fill_blanks(Agent(), rules, draw(randoms))
    condition = Condition(
        fate=draw(st.none() | st.integers(0, 99)),
        stress=draw(marked),
        consequences={"major": Consequence(text=draw(names), days_healed=draw(st.integers(0, 2)))},
    )
    return agent.but(
        name=draw(names),
        notes=draw(prose),
        commissioned=draw(st.booleans()) and review(agent, rules).legal,
        secret_aspects=tuple(sorted(draw(st.sets(st.sampled_from(sorted(agent.aspects)))))),
        session_points=draw(st.dictionaries(st.just("a-start"), st.dates())),
        condition=condition,
    )


@st.composite
def organisations(draw):
    sheet = organisations_eric.invent(draw(randoms))
    return sheet.but(name=draw(names), notes=draw(prose), stress=draw(marked))


@st.composite
def acts(draw, id_):
    clues = tuple(
        plot.Clue(
            id=f"{id_}-{number}",
            name=draw(names),
            stress=draw(st.integers(1, 3)),
            times=draw(st.integers(1, 9)),
            skill=draw(st.sampled_from(["", *BY_THE_BOOK.skills])),
            difficulty=draw(st.integers(-3, 16)),
            learned=draw(prose),
        )
        for number in range(1, draw(st.integers(1, 3)))
    )
    found = {"cause": plot.Cause.CLUE, "on": date(1967, 6, 1)}
    marks = tuple(plot.Mark(id=n.id, clue=n.id, stress=n.stress, **found) for n in clues)
    own = {"name": draw(names), "stress": draw(st.integers(0, 30)), "shown": draw(st.booleans())}
    return plot.Act(id=id_, clues=clues, marks=marks[: draw(st.integers(0, 2))], **own)


missions = st.builds(
    plot.Mission,
    id=st.just("1"),
    name=names,
    status=st.sampled_from(list(plot.Status)[1:]),
    briefing=prose,
    acts=st.tuples(acts("1"), acts("2")),
)
handouts = st.lists(
    st.builds(HandoutPart, name=names, text=prose, revealed=st.booleans()), max_size=2
)
moments = st.datetimes(datetime(1950, 1, 1), datetime(2199, 1, 1), timezones=st.just(UTC))
histories = st.lists(st.builds(HistoryPart, at=moments, who=lines, words=prose), max_size=2)


@settings(max_examples=30)
@given(st.data(), house_rules, st.binary(max_size=9), histories)
def test_an_agent(data, rules, portrait, history):
    agent = data.draw(agents(rules))
    file = agent_file_data(agent, rules, portrait) | {"history": list(map(dict, history))}
    read = read_agent(as_json(file).encode())
    assert (read.agent, read.rules, read.portrait, read.history) == (
        agent,
        rules,
        portrait,
        history,
    )


@settings(max_examples=30)
@given(organisations())
def test_an_organisation(sheet):
    written = as_json(organisation_file_data(sheet))
    again = read_organisation(written.encode()).organisation
    assert as_json(organisation_file_data(again)) == written
    assert again.but(holdings=()) == sheet.but(holdings=())


@settings(max_examples=30)
@given(missions, house_rules, handouts)
def test_a_mission(mission, rules, papers):
    file = mission_file_data(mission, rules, {}, {}) | {"handouts": [*map(write_handout, papers)]}
    read = read_mission(as_json(file).encode())
    named = mission.but(handouts=tuple((str(n), each.name) for n, each in enumerate(papers, 1)))
    assert (read.mission, read.rules, read.handouts) == (named, rules, papers)


@pytest.mark.django_db
@settings(max_examples=6, suppress_health_check=list(HealthCheck))
@given(st.data(), names, st.lists(missions, max_size=2), handouts, organisations(), randoms)
def test_a_campaign(data, name, plots, papers, organisation, random):
    with transaction.atomic():
        user = UserFactory()
        viewer = Viewer(user, found_campaign(user, name).id)
        agent = data.draw(agents(BY_THE_BOOK)).but(commissioned=True)
        present = [str(build_agent(viewer, agent=agent).subject)]
        for mission in plots:
            import_mission(viewer, mission, papers, MissionOpposition())
        add_organisation(viewer, sheet=organisation, is_known=random.random() < 0.5)
        kind = random.choice(["henchman", "goons", "trap", "poison"])
        add_opponent(viewer, figure=oppositions_eric.fill_blanks(blank(kind), BY_THE_BOOK, random))
        night = Night(starts_at=data.draw(moments), present=present, notes=data.draw(prose))
        log_night(Viewer(user, viewer.campaign_id), session_id=None, night=night)

        file = as_bytes(exported(user, viewer.campaign_id))
        [importable] = opened(file)
        copy = resolve(importable.store(user, Destination())).kwargs["campaign_id"]

        assert without_ids(exported(user, copy)) == without_ids(exported(user, viewer.campaign_id))
        transaction.set_rollback(True)
