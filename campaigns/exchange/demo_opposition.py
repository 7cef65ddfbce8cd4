"""The demo's enemies, their cast, and the first week of the war against them."""

from collections.abc import Iterable, Mapping
from uuid import UUID

from campaigns.core.access import Access
from campaigns.exchange.demo_story import DemoOpponent, Sequel, organisation_called, read_opposition
from campaigns.missions.actions import debriefing, planning, scheming
from campaigns.missions.plots import plot_of
from campaigns.organisations.actions import allying, building, casting, revealing, warring
from campaigns.organisations.actions.warring import WhoseTurn
from campaigns.organisations.loading import organisation_of
from swing.fields import one_use_key
from swing.rules.mechanics.harm import Track
from swing.rules.mechanics.odds import Dice
from swing.rules.opposition.aspect_lists import in_order
from swing.rules.organisations import intelligence
from swing.rules.wars.efforts import Effort
from swing.rules.wars.turns_taken import Damage


def play_opposition(access: Access, missions: Mapping[str, UUID]) -> None:
    script = read_opposition()
    swing = building.create_organisation(access, "", "swing").subject
    ids = {
        key: building.add_organisation(access, organisation_called(key)).subject
        for key in [*script.known, *script.unknown]
    }
    for key, aspects in script.known.items():
        uncovered = in_order(organisation_called(key).aspects)[:aspects]
        for piece in [intelligence.NAME, *map(intelligence.aspect_piece, uncovered)]:
            revealing.reveal_of_organisation(access, ids[key], piece, 1)
    allying.form_alliance(
        access, script.alliance.name, [ids[key] for key in script.alliance.members]
    )

    for mission, key in script.schemes.items():
        scheming.set_against(access, missions[mission], ids[key])
        scheming.attribute(access, missions[mission], 1)
    won, running = missions.values()
    scheming.set_lead(access, won, running, 1)
    beaten = ids[next(iter(script.schemes.values()))]
    damage = Damage(target=str(beaten), track=Track.PHYSICAL, stress=4, skill="technology")
    debriefing.record_damage(access, won, damage, None, [beaten])

    _plan_sequels(access, script.sequels, ids, running)
    for role in script.cast:
        _cast(access, role, ids[role.organisation], running)
    _fight_a_week(access, swing, ids[script.at_war_with])


def _plan_sequels(
    access: Access, sequels: Iterable[Sequel], organisations: Mapping[str, UUID], running: UUID
) -> None:
    planned: dict[str, UUID] = {}
    for sequel in sequels:
        planning.create_mission(access, sequel.name, "beats")
        mission = planned[sequel.name] = access.campaign.missions.get(name=sequel.name).id
        scheming.set_against(access, mission, organisations[sequel.organisation])
        scheming.set_lead(access, planned.get(sequel.follows, running), mission, 1)


def _cast(access: Access, role: DemoOpponent, organisation: UUID, mission: UUID) -> None:
    holdings = organisation_of(access, organisation).organisation.holdings
    inside = next((f"/{each.id}" for each in holdings if each.name == role.holding), "")
    opponent = casting.add_opponent(access, role.figure, f"{organisation}{inside}").subject
    for act in plot_of(access, mission).acts:
        if act.name in role.acts:
            scheming.set_appearance(access, mission, act.id, opponent, 1)
    if role.met:
        revealing.reveal_of_organisation(access, organisation, intelligence.link_piece(opponent), 1)


def _fight_a_week(access: Access, swing: UUID, enemy: UUID) -> None:
    """The dice are typed in, so that every copy tells the same story."""
    war = warring.declare_war(access, swing, enemy).subject

    def go(side: int) -> WhoseTurn:
        return WhoseTurn(week=1, side=side, key=one_use_key())

    def rolling(skill: str, white: int, red: int) -> Effort:
        return Effort(skill, dice=Dice(white=white, red=red))

    warring.pierce_secrecy(
        access, war, go(0), rolling("information", 4, 3), rolling("secrecy", 2, 2)
    )
    raid = Damage(target=str(enemy), track=Track.PHYSICAL, skill="trade")
    warring.attack(access, war, go(0), rolling("technology", 5, 2), rolling("security", 4, 3), raid)
    heatwave = Damage(target=str(swing), track=Track.COMPOSURE, skill="information")
    warring.attack(
        access, war, go(1), rolling("science", 6, 1), rolling("technology", 3, 4), heatwave
    )
    warring.take_consequence(access, war, 1, 1, "minor", "ERIC has overheated")
    warring.end_week(access, war, 1)
