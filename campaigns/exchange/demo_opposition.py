"""The demo's enemies, their cast, and the first week of the war against them."""

from collections.abc import Iterable, Mapping
from uuid import UUID

from campaigns.core.viewer import Viewer
from campaigns.exchange.demo_story import DemoOpponent, Sequel, organisation_called, read_opposition
from campaigns.missions.actions import debriefing, planning, scheming
from campaigns.missions.selectors.plots import plot_of
from campaigns.organisations.actions import allying, building, casting, revealing, warring
from campaigns.organisations.actions.warring import WhoseTurn
from campaigns.organisations.selectors.opposition import organisation_of
from swing.rules.mechanics.harm import Track
from swing.rules.mechanics.odds import Dice
from swing.rules.opposition.aspect_lists import in_order
from swing.rules.organisations import intelligence
from swing.rules.wars.efforts import Effort
from swing.rules.wars.turns_taken import Damage


def play_opposition(viewer: Viewer, missions: Mapping[str, UUID]) -> None:
    script = read_opposition()
    swing = building.create_organisation(viewer, name="", source="swing").subject
    ids = {
        key: building.add_organisation(viewer, sheet=organisation_called(key)).subject
        for key in [*script.known, *script.unknown]
    }
    for key, aspects in script.known.items():
        uncovered = in_order(organisation_called(key).aspects)[:aspects]
        for piece in [intelligence.NAME, *map(intelligence.aspect_piece, uncovered)]:
            revealing.reveal_of_organisation(viewer, organisation_id=ids[key], key=piece, on=1)
    allying.form_alliance(
        viewer, name=script.alliance.name, members=[ids[key] for key in script.alliance.members]
    )

    for mission, key in script.schemes.items():
        scheming.set_against(viewer, mission_id=missions[mission], organisation_id=ids[key])
        scheming.attribute(viewer, mission_id=missions[mission], on=1)
    won, running = missions.values()
    scheming.set_lead(viewer, mission_id=won, sequel_id=running, on=1)
    beaten = ids[next(iter(script.schemes.values()))]
    damage = Damage(target=str(beaten), track=Track.PHYSICAL, stress=4, skill="technology")
    debriefing.record_damage(
        viewer, mission_id=won, damage=damage, engagement=None, plotters=[beaten]
    )

    _plan_sequels(viewer, script.sequels, ids, running)
    for role in script.cast:
        _cast(viewer, role, ids[role.organisation], running)
    _fight_a_week(viewer, swing, ids[script.at_war_with])


def _plan_sequels(
    viewer: Viewer, sequels: Iterable[Sequel], organisations: Mapping[str, UUID], running: UUID
) -> None:
    planned: dict[str, UUID] = {}
    for sequel in sequels:
        planning.create_mission(viewer, name=sequel.name, source="beats")
        mission = planned[sequel.name] = viewer.campaign.missions.get(name=sequel.name).id
        scheming.set_against(
            viewer, mission_id=mission, organisation_id=organisations[sequel.organisation]
        )
        scheming.set_lead(
            viewer, mission_id=planned.get(sequel.follows, running), sequel_id=mission, on=1
        )


def _cast(viewer: Viewer, role: DemoOpponent, organisation: UUID, mission: UUID) -> None:
    holdings = organisation_of(viewer, organisation).organisation.holdings
    inside = next((f"/{each.id}" for each in holdings if each.name == role.holding), "")
    opponent = casting.add_opponent(
        viewer, figure=role.figure, place=f"{organisation}{inside}"
    ).subject
    for act in plot_of(viewer, mission).acts:
        if act.name in role.acts:
            scheming.set_appearance(
                viewer, mission_id=mission, act_id=act.id, opponent_id=opponent, on=1
            )
    if role.met:
        revealing.reveal_of_organisation(
            viewer, organisation_id=organisation, key=intelligence.link_piece(opponent), on=1
        )


def _fight_a_week(viewer: Viewer, swing: UUID, enemy: UUID) -> None:
    """The dice are typed in, so that every copy tells the same story."""
    war = warring.declare_war(viewer, first_id=swing, second_id=enemy).subject

    def go(side: int) -> WhoseTurn:
        return WhoseTurn(week=1, side=side)

    def rolling(skill: str, white: int, red: int) -> Effort:
        return Effort(skill, dice=Dice(white=white, red=red))

    warring.pierce_secrecy(
        viewer,
        war_id=war,
        whose=go(0),
        effort=rolling("information", 4, 3),
        defence=rolling("secrecy", 2, 2),
    )
    raid = Damage(target=str(enemy), track=Track.PHYSICAL, skill="trade")
    warring.attack(
        viewer,
        war_id=war,
        whose=go(0),
        effort=rolling("technology", 5, 2),
        defence=rolling("security", 4, 3),
        aim=raid,
    )
    heatwave = Damage(target=str(swing), track=Track.COMPOSURE, skill="information")
    warring.attack(
        viewer,
        war_id=war,
        whose=go(1),
        effort=rolling("science", 6, 1),
        defence=rolling("technology", 3, 4),
        aim=heatwave,
    )
    warring.take_consequence(
        viewer, war_id=war, week=1, side=1, severity="minor", text="ERIC has overheated"
    )
    warring.end_week(viewer, war_id=war, week=1)
