"""A campaign's opposition, of the usual size or several times it."""

from itertools import cycle, pairwise
from random import Random

from campaigns.missions.actions import scheming
from campaigns.organisations.actions import casting, revealing
from swing.rules.organisations import eric
from swing.rules.organisations.intelligence import link_piece
from tests.bench.campaign_history import let_a_week_pass
from tests.forces import MOB, YARD, Fight, add, ally

ORGANISATIONS, WEEKS, CAST = 4, 10, 4
STAFF = ["villain", "henchman", "goons"]


def _enemy(table, random):
    """The players know of it and of its staff."""
    id_ = add(table, eric.invent(random))
    for kind in STAFF:
        made = casting.create_opponent(
            table.control.viewer, kind=kind, name="", quality=None, place=str(id_), by_eric=True
        )
        revealing.reveal_of_organisation(
            table.control.viewer, organisation_id=id_, key=link_piece(made.subject), on=1
        )
    revealing.reveal_of_organisation(table.control.viewer, organisation_id=id_, key="name", on=1)
    return id_


def _long_war(table, weeks):
    """Each side heals the one stress that it is dealt, so that neither wins."""
    fight = Fight(table, add(table, YARD), add(table, MOB))
    for _ in range(weeks):
        for side, (skill, defence) in enumerate([("information", "arms"), ("arms", "information")]):
            fight.attack(side, (skill, 2, 1), (defence, 1, 1))
            fight.do("heal", 1 - side, heals=f"{fight.sides[1 - side]}/physical")
        fight.end_week()
    fight.attack(1, ("arms", 3, 1), ("information", 1, 1))
    return fight


def oppose(table, running, eras):
    """Every mission is somebody's scheme, and leads to the next. It gives an enemy and a war."""
    control, random = table.control, Random(eras)
    enemies = [_enemy(table, random) for _ in range(ORGANISATIONS * eras)]
    ally(table, *enemies[:3])
    missions = list(table.campaign.missions.order_by("created_at").values_list("id", flat=True))
    for mission, enemy in zip(missions, cycle(enemies)):
        scheming.set_against(control.viewer, mission_id=mission, organisation_id=enemy)
        scheming.attribute(control.viewer, mission_id=mission, on=1)
    for source, target in pairwise(missions):
        scheming.set_lead(control.viewer, mission_id=source, sequel_id=target, on=1)
    for act in table.mission(running).acts:
        for opponent in table.campaign.opponents.order_by("created_at")[:CAST]:
            scheming.set_appearance(
                control.viewer, mission_id=running, act_id=act.id, opponent_id=opponent.id, on=1
            )
    let_a_week_pass(table)
    return enemies[0], _long_war(table, WEEKS * eras)
