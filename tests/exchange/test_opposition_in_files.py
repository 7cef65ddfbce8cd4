"""An organisation travels with its people, a mission with its cast, and anyone with their past."""

import pytest

from campaigns.core.actions.erasing import erase_campaign
from campaigns.organisations.models import Opponent
from characters.actions.roster import import_agent
from swing.formats.common_shape import HistoryPart
from swing.journal.models import Log
from swing.rules.opposition.opponent import blank
from swing.rules.organisations.sheet import Holding
from tests.exchange.registry import exported, opened, preview, take_in, without_ids
from tests.forces import GULL, MOB, add, enlist
from tests.pictures.samples import snapshot
from tests.samples import ines, json_in
from tests.table import Table

DOCKS = (Holding(id="pier", name="The pier", size=1), Holding(id="shed", name="The shed", size=1))


@pytest.fixture
def scheme(table):
    """The Mob's villain and goons, and a trap that is nobody's, in a mission."""
    control, table.mob = table.control, add(table, MOB.but(holdings=DOCKS))
    gull = enlist(table, GULL, f"{table.mob}/shed")
    goons = enlist(table, blank("goons").but(name="Dockers"), table.mob)
    trap = enlist(table, blank("trap").but(name="Loose plank"))
    sheet = Opponent.objects.get(id=gull).character_id
    control.do("agents:set_portrait", sheet, portrait=snapshot())
    table.plot = table.add_mission()
    control.do("set_against", table.plot, organisation=table.mob)
    acts = table.mission(table.plot).acts
    for act, opponent in ((0, gull), (0, goons), (2, gull), (2, trap)):
        control.do("set_cast", table.plot, act=acts[act].id, opponent=opponent, on=1)
    return table


def mission_file(table, mission_id):
    return json_in(table.control.get("exchange:mission_json", table.campaign.id, mission_id))


def test_an_organisation_brings_its_people(scheme):
    file, there = json_in(scheme.control.get("organisation_json", scheme.mob)), Table()
    gull, goons = file["people"]
    assert (gull["holding"], goons["sheet"]["name"]) == (2, "Dockers")
    assert gull["villain"]["portrait"]
    assert [line["words"] for line in gull["villain"]["history"]] == ["Added a portrait"]

    copy = take_in(there.control.client, file)["organisation_id"]

    assert json_in(there.control.get("organisation_json", copy)) == file
    assert "Gull" not in there.owner.get("exchange:campaign_json", there.campaign.id).text


def test_a_mission_brings_its_cast_and_whose_scheme_it_is(scheme):
    file, there = mission_file(scheme, scheme.plot), Table()
    assert [act.get("cast") for act in file["acts"][:3]] == [[1, 2], None, [1, 3]]
    assert [each.get("independent") for each in file["cast"]] == [None, None, True]
    assert file["organisation"]["name"] == "The Mob"
    assert "Mr Gull, Dockers, Loose plank" in preview(there.control.client, file).text

    assert mission_file(there, take_in(there.control.client, file)["mission_id"]) == file


def test_opposition_that_is_already_there_is_not_made_twice(scheme):
    file = mission_file(scheme, scheme.plot)
    file["cast"][1]["sheet"]["count"] = 9
    take_in(scheme.control.client, file)

    names = sorted(map(str, scheme.campaign.opponents.all()))
    assert names == ["Dockers", "Dockers", "Loose plank", "Mr Gull"]
    assert scheme.campaign.organisations.count() == 1


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda file: file["acts"][0].update(cast=[4]), "“acts.1.cast” should have numbers"),
        (lambda file: file["cast"][0].update(holding=3), "“cast.1.holding” should be the number"),
        (lambda file: file["cast"][1].pop("sheet"), "“cast.2” should have either"),
        (lambda file: file["cast"][0]["villain"].pop("villain"), "villain.villain” should be true"),
        (lambda file: file["cast"][1]["sheet"].update(count=900), "has an impossible number"),
        (lambda file: file["cast"][1]["sheet"].pop("kind"), "“cast.2.sheet” should have a “kind”."),
        (lambda file: file["cast"][1]["sheet"].update(kind="thug"), "one of 'henchman', 'goons'"),
    ],
)
def test_a_faulty_cast_is_refused_by_its_place(scheme, spoil, words):
    spoil(file := mission_file(scheme, scheme.plot))
    assert words in preview(scheme.control.client, file).context["refusal"]


def test_a_campaign_keeps_what_was_done_before_joining_it(scheme):
    there, user = Table(), scheme.control.user
    take_in(there.control.client, mission_file(scheme, scheme.plot))
    past = [HistoryPart(at="1967-06-21T19:30Z", words=f"Deed {n}") for n in range(2100)]
    veteran = import_agent(there.owner.user, ines(name="Old Hand"), b"", past)
    there.owner.do("bring_agent", agent=veteran.id)

    file = exported(there.control.user, there.campaign.id)
    [old_hand] = (each for each in file["agents"] if each["sheet"]["name"] == "Old Hand")
    assert [line["words"] for line in old_hand["history"][:2100]] == [n.words for n in past]
    assert file["opponents"][0]["villain"]["history"]

    copy = take_in(scheme.control.client, file)["campaign_id"]
    assert without_ids(exported(user, copy)) == without_ids(file)


def test_a_villains_imported_history_is_erased_with_the_campaign(scheme):
    there, logs = Table(), Log.objects.count()
    take_in(there.control.client, mission_file(scheme, scheme.plot))
    erase_campaign(there.campaign)
    # The campaign's own has gone, and its two agents have one each.
    assert Log.objects.count() == logs - 1 + 2


def test_a_newcomer_keeps_their_holding_in_an_organisation_that_is_already_there(scheme):
    file = mission_file(scheme, scheme.plot)
    file["cast"][0]["villain"]["name"] = "Mrs Gull"
    take_in(scheme.control.client, file)

    newcomer = scheme.campaign.opponents.latest("created_at")
    assert (str(newcomer), newcomer.organisation_id) == ("Mrs Gull", scheme.mob)
    assert newcomer.holding == "shed"


def test_an_organisations_file_brings_its_people_inside_a_missions(scheme):
    enlist(scheme, GULL.but(name="Mrs Gull"), f"{scheme.mob}/pier")
    file, there = mission_file(scheme, scheme.plot), Table()
    file["organisation"] = json_in(scheme.control.get("organisation_json", scheme.mob))

    take_in(there.control.client, file)

    mob = there.campaign.organisations.get()
    assert json_in(there.control.get("organisation_json", mob.id)) == file["organisation"]
    assert there.campaign.opponents.count() == 4


def test_a_villains_file_keeps_its_own_house_rules_inside_another(scheme):
    file = mission_file(scheme, scheme.plot)
    file["cast"][0]["villain"]["house_rules"] = {"highest_skill": 7}
    [importable] = opened(file)
    assert importable.read.opposition.cast[0].rules.highest_skill == 7


@pytest.mark.parametrize(
    ("spoil", "place", "words"),
    [
        (
            lambda file: file["cast"][0]["villain"].update(skills={"Gunns": 4}),
            "cast.1.villain.skills.",
            "Mr Gull: There is no skill called “Gunns”",
        ),
        (
            lambda file: file["organisation"]["skills"].append({"name": "Swey", "level": 1}),
            "organisation.skills.",
            "The Mob: Organisations have no skill called “Swey”",
        ),
    ],
)
def test_a_slip_in_the_opposition_is_shown_before_importing(scheme, spoil, place, words):
    spoil(file := mission_file(scheme, scheme.plot))
    [importable] = opened(file)
    [note] = (each for each in importable.read.review.notes if each.code == "unknown_skill")
    assert note.place.startswith(place)
    assert words in preview(scheme.control.client, file).text


def test_a_mission_without_its_pictures_has_no_portraits_either(scheme):
    route = ("exchange:mission_json", scheme.campaign.id, scheme.plot)
    assert f"{scheme.url(*route)}?no-pictures=1" in scheme.control.get("plan", scheme.plot).text

    file = json_in(scheme.control.get(*route, **{"no-pictures": 1}))

    whole = mission_file(scheme, scheme.plot)
    del whole["cast"][0]["villain"]["portrait"]
    assert file == whole
