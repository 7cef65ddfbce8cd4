"""A campaign of the usual size, or several times it, played through the real actions."""

from datetime import timedelta
from itertools import cycle, islice
from random import Random

from django.utils import timezone

from campaigns.core.actions import posting
from campaigns.core.selectors.team import serving
from campaigns.missions.actions import running
from campaigns.sessions.actions import nights
from campaigns.sessions.actions.what_happened import Night
from characters.actions import advancing
from characters.viewer import AgentViewer
from swing.journal.models import Entry, Log
from swing.rules.agents.agent import Agent
from swing.rules.creation.eric import fill_blanks
from swing.rules.house.house_rules import BY_THE_BOOK
from swing.rules.plots import plot
from swing.rules.plots.plot_marks import seven_beats
from swing.rules.sessions.session_tally import ClueFinding, NightTally
from tests.table import Table

AGENTS, MISSIONS, SESSIONS, ENTRIES = 6, 10, 30, 3000
PROSE = "The lighthouse keeper has not been seen since Tuesday, and the lamp is sending Morse. "
SKILLS = ["burglary", "rapport", "science", "investigation", "", "stealth"]


def _mission(number):
    def clues(count):
        return tuple(
            plot.Clue(
                id="",
                name=f"Lead {n} of {number}",
                skill=SKILLS[n % 6],
                difficulty=n % 4,
                learned=PROSE,
                notes=PROSE,
            )
            for n in range(count)
        )

    acts = tuple(
        plot.Act(
            id="",
            name=name,
            stress=track,
            shown=True,
            notes=PROSE,
            clues=clues(track and track + 3),
        )
        for name, track in seven_beats(AGENTS)
    )
    return plot.Mission(
        id="", name=f"Mission {number}", briefing=PROSE * 3, notes=PROSE * 3, acts=acts
    )


def _play(table, mission_id, sitting):
    viewer, clues = table.control.viewer, table.mission(mission_id).acts[2].clues
    night = Night(
        starts_at=timezone.now(),
        present=[str(member.id) for member in serving(viewer)],
        tally=NightTally({clue.id: ClueFinding(1, None) for clue in clues[sitting : sitting + 1]}),
        notes=PROSE * 5,
    )
    nights.log_night(viewer, session_id=None, night=night)


def _train(table, skill):
    for member in serving(table.control.viewer):
        level = member.agent.level(skill) + 1
        if level <= min(member.agent.banked_points, 8):
            viewer = AgentViewer.of(table.control.user, member.id)
            advancing.raise_skill(viewer, reason="Practice", skill=skill, level=level)


def _pad_the_journal(table, total):
    log, actor = table.campaign.log_id, table.owner.user
    first = Log.objects.get(id=log).last_number + 1
    Entry.objects.bulk_create(
        Entry(
            log_id=log,
            number=n,
            kind="fate.set",
            actor=actor,
            subject=table.owner.agent_id,
            details={"points": 3},
        )
        for n in range(first, total + 1)
    )
    Log.objects.filter(id=log).update(last_number=max(total, first - 1))


def let_a_week_pass(table):
    """The night's form offers every mission that has changed lately."""
    table.campaign.missions.update(updated_at=timezone.now() - timedelta(days=7))


def played_campaign(eras, *, all_serving=False, table=None, players=None, seed=None):
    """Each era is a usual campaign's worth. The last two eras' agents are still serving."""
    table, random, teams = table or Table(), Random(eras if seed is None else seed), []
    builders = list(islice(cycle(players or [table.owner, table.teammate]), AGENTS))
    for player in (table.owner, table.teammate):
        posting.withdraw_agent(player.viewer, agent_id=player.agent_id)
    for era in range(eras):
        agents = (
            fill_blanks(Agent(), BY_THE_BOOK, random).but(commissioned=True) for _ in builders
        )
        teams.append([player.build(agent) for player, agent in zip(builders, agents, strict=True)])
        for agent_id in teams[-3] if len(teams) > 2 and not all_serving else ():
            posting.set_retired(table.control.viewer, agent_id=agent_id, on=1)
        for number in range(MISSIONS):
            mission_id = table.add_mission(_mission(era * MISSIONS + number))
            for sitting in range(SESSIONS // MISSIONS):
                _play(table, mission_id, sitting)
            _train(table, random.choice(list(BY_THE_BOOK.skills)[:30]))
            if (era, number) != (eras - 1, MISSIONS - 1):
                running.end_mission(
                    table.control.viewer, mission_id=mission_id, outcome="won", refresh=True
                )
            let_a_week_pass(table)
            _pad_the_journal(table, (era * MISSIONS + number + 1) * ENTRIES // MISSIONS)
    return table, mission_id
