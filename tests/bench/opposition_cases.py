from functools import partial

from tests.bench.measuring import Case
from tests.bench.requests import post_from, undo_the_latest


def opposition_pages(table, mission, enemy, fight):
    control, player = table.control, table.owner
    henchman = table.campaign.opponents.filter(kind="henchman").first().id
    visits = {
        "organisations": ("opposition",),
        "organisation": ("organisation", enemy),
        "organisation: identity": ("organisation_identity", enemy),
        "organisation: skills": ("organisation_skills", enemy),
        "organisation: holdings": ("organisation_holdings", enemy),
        "people and hazards": ("opponents",),
        "henchman": ("opponent", henchman),
        "wars": ("wars",),
        "war": ("war", fight.id),
        "plot map": ("map",),
        "mission: opposition": ("mission_opposition", mission),
    }
    for name, route in visits.items():
        yield Case(name, "page", partial(control.get, *route))
    yield Case("war: odds", "page", partial(control.get, "war", fight.id, side=0, turn="attack"))
    for name in ("organisations", "organisation", "plot map"):
        yield Case(f"player: {name}", "page", partial(player.get, *visits[name]))


def opposition_changes(table, enemy, fight):
    control, (yard, mob) = table.control, fight.sides
    henchman = table.campaign.opponents.filter(kind="henchman").first().id
    week, war = len(fight.front.weeks), table.url("war", fight.id)
    attack = fight.form(
        0, effort=("information", 3, 1), defence=("arms", 1, 1), target=mob, track="social"
    )

    def case(name, kind, page, *route, **data):
        request = post_from(control, page, *route, **data)
        return Case(name, kind, request, tidy=partial(undo_the_latest, table))

    skills, dossier = table.url("organisation_skills", mob), table.url("organisation", enemy)
    yield case("raise its skill", "edit", skills, "set_organisation_skill", mob, skill="trade:1")
    yield case("reveal a piece", "edit", dossier, "reveal_organisation", enemy, toggle="concept:1")
    card = table.url("opponent", henchman)
    yield case("type a henchman's notes", "edit", card, "edit_opponent", henchman, notes="Changed")
    healing = fight.form(0, heals=f"{yard}/physical")
    yield case("heal in a war", "batch", war, "war_heal", fight.id, **healing)
    yield case("attack in a war", "batch", war, "war_attack", fight.id, **attack)
    yield case("end the week", "batch", war, "end_week", fight.id, week=week)
