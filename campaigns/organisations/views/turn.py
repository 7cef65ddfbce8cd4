"""The form for one side's turn, which `?side=0&turn=attack` opens, and the odds as it stands."""

from typing import Any

from django.http import HttpRequest

from campaigns.organisations.forms.wars import TRACKS, TURN_FORMS, TurnForm
from swing.rules.basics.problems import Refusal
from swing.rules.mechanics import ladder
from swing.rules.mechanics.harm import Track
from swing.rules.mechanics.odds import chance_of_success, chance_of_winning, percent
from swing.rules.organisations import figures
from swing.rules.organisations.catalogue import catalogue
from swing.rules.wars import efforts
from swing.rules.wars.efforts import Members
from swing.rules.wars.turns_taken import WarTurn
from swing.rules.wars.war import obstacle, repair_difficulty
from swing.rules.wars.war_week import WarWeek, enemy_of

Choices = list[tuple[str, str]]


def turn_context(request: HttpRequest, war_week: WarWeek, week: int) -> dict[str, Any] | None:
    query = request.GET
    if query.get("side") not in ("0", "1") or query.get("turn") not in list(WarTurn):
        return None
    if query.get("week", str(week)) != str(week):
        # The address outlasts the turn, and must not open the same one in the next week.
        return None
    side, turn = int(query.get("side", "")), WarTurn(query.get("turn", ""))
    if obstacle(war_week, side, turn):
        return None

    own = (
        war_week.fighters(side)
        if turn in (WarTurn.HEAL, WarTurn.REPAIR)
        else war_week.attackers(side)
    )
    enemy = war_week.fighters(enemy_of(side))
    aims, skills = _aims(turn, own, enemy), _skills_by_roll(turn, own, enemy)
    choices = aims | skills
    typed = (request.POST if request.method == "POST" else query).dict()
    defaults = {name: options[0][0] for name, options in choices.items() if options}
    form = TURN_FORMS[turn](defaults | typed | {"side": side, "week": week})
    form.is_valid()

    rollers = {
        "effort": (war_week.name(side), own),
        "defence": (war_week.name(enemy_of(side)), enemy),
    }
    return {
        "kind": turn,
        "side": side,
        "route": f"campaigns:war_{turn}",
        "form": form,
        "name": war_week.name(side),
        "enemy": war_week.name(enemy_of(side)),
        "aims": [(form[name], options) for name, options in aims.items()],
        "rolls": [_roll(form, roll, *rollers[roll], skills) for roll in form.rolls],
        "odds": _odds(form, own, enemy) if form.rolls else None,
    }


def _roll(
    form: TurnForm, roll: str, name: str, members: Members, choices: dict[str, Choices]
) -> dict[str, Any]:
    resources = efforts.resources_of(members)
    return {
        "name": name,
        "fields": form.roll_fields(roll),
        "arenas": list(dict.fromkeys(arena for each in members.values() for arena in each.arenas)),
        "skills": choices[f"{roll}_skill"],
        "sacrifices": [
            (levels, f"{levels}, for +{levels * efforts.FOR_A_SACRIFICE}" if levels else "None")
            for levels in range(min(resources, ladder.TOP) + 1)
        ],
    }


def _skills(members: Members) -> Choices:
    """Best first, and then those that the side lacks."""
    pool = efforts.pooled_skills(members)
    names = {key: skill.name for key, skill in catalogue().skills.items()}
    names |= {id_: rating.name for id_, rating in pool.items()}
    bonuses = {id_: efforts.skill_bonus(members, id_).value for id_ in names}
    best_first = sorted(names, key=lambda id_: (-bonuses[id_], names[id_]))
    return [(id_, f"{names[id_]} {ladder.signed(bonuses[id_])}") for id_ in best_first]


def _whose(members: Members, id_: str, words: str) -> str:
    return f"{members[id_].known_as}: {words}" if len(members) > 1 else words


def _wounds(members: Members) -> Choices:
    return [
        (f"{id_}/{track}", _whose(members, id_, f"{track.capitalize()} stress, now {marked}"))
        for id_, member in members.items()
        for track in Track
        if (marked := figures.marked_stress(member, track))
    ]


def _repairs(members: Members) -> Choices:
    """What is worn comes first, then stress, then what could be raised or begun."""
    worn: Choices = []
    others: Choices = []
    for id_, member in members.items():
        for rating in (each for each in member.skills if each.level < ladder.TOP):
            words = f"{'Restore' if rating.lost else 'Raise'} {rating.name} to +{rating.level + 1}"
            (worn if rating.lost else others).append(
                (f"{id_}/{rating.id}", _whose(members, id_, words))
            )
        lacking = (pair for pair in catalogue().skills.items() if not member.rating(pair[0]))
        others += [
            (f"{id_}/{key}", _whose(members, id_, f"Begin {skill.name}")) for key, skill in lacking
        ]
    return worn + _wounds(members) + others


def _skills_by_roll(turn: WarTurn, own: Members, enemy: Members) -> dict[str, Choices]:
    if turn is WarTurn.HEAL:
        return {}
    if turn is WarTurn.REPAIR:
        return {"effort_skill": _skills(own)}
    defences = [each for each in _skills(enemy) if turn is WarTurn.ATTACK or each[0] == "secrecy"]
    return {"effort_skill": _skills(own), "defence_skill": defences}


def _aims(turn: WarTurn, own: Members, enemy: Members) -> dict[str, Choices]:
    if turn is WarTurn.HEAL:
        return {"heals": _wounds(own)}
    if turn is WarTurn.REPAIR:
        return {"mends": _repairs(own)}
    if turn is WarTurn.SECRECY:
        return {}
    first_target = next(iter(enemy.values()))
    standing = [rating for rating in efforts.pooled_skills(enemy).values() if rating.level]
    standing.sort(key=lambda rating: (-first_target.level(rating.id), rating.name))
    return {
        "target": [(id_, member.known_as) for id_, member in enemy.items()],
        "track": TRACKS,
        "damaged": [*((rating.id, rating.name) for rating in standing), ("", "None")],
    }


def _odds(form: TurnForm, own: Members, enemy: Members) -> dict[str, Any]:
    try:
        mine = efforts.bonus(own, form.effort("effort"))
        if "defence" in form.rolls:
            theirs = efforts.bonus(enemy, form.effort("defence"))
            chance = chance_of_winning(mine.value, theirs.value)
            return {"chance": percent(chance), "mine": mine, "theirs": theirs}
        aims = form.aims()
        target, mending = aims["target"], aims["mending"]
        if target not in own:
            raise Refusal("Choose what to repair.")
        difficulty = repair_difficulty(own[target], mending)
    except Refusal as refusal:
        return {"refusal": str(refusal)}
    chance = chance_of_success(mine.value, difficulty)
    return {"chance": percent(chance), "mine": mine, "difficulty": difficulty}
