from swing.rules.table.making_moves import SETTLED_EVENTS_KEPT
from tests.program import Program, fault
from tests.samples import ines


def test_a_roll_shows_at_the_table_and_counts_once(table):
    program, agent = table.owner.program, table.owner.agent_id
    asked = {"skill": " BURGLARY", "difficulty": "−9", "key": "one"}
    roll = program.do("make_roll", agent, **asked)
    (side,) = roll["sides"]

    assert program.do("make_roll", agent, **asked) == roll
    assert [each.id for each in table.stage.top.events] == [roll["id"]]
    assert "Ines Calloway rolls" in table.teammate.get("display").text
    bonus = sum(term["amount"] for term in side["terms"])
    assert bonus == table.owner.agent.level("burglary") > 0
    assert (
        roll["shifts"] - 9 == side["effort"] == side["dice"]["white"] - side["dice"]["red"] + bonus
    )

    settled = program.do("accept_roll", agent, roll["id"])
    assert (roll["status"], settled["status"]) == ("open", "settled")
    assert program.do("accept_roll", agent, roll["id"]) == settled
    assert table.owner.agent.condition.swing_dice == 1
    assert table.teammate.program.read("list_rolls", table.campaign.id) == {"rolls": [settled]}


def test_a_rolls_key_holds_after_the_table_has_forgotten_it(table):
    owner, agent = table.owner, table.owner.agent_id
    roll = owner.program.do("make_roll", agent, skill="Guns", key="m-1967")
    for move in range(SETTLED_EVENTS_KEPT + 1):
        owner.program.do("make_roll", agent, skill="Art", accept=True, key=move)
    entries = owner.latest_entry

    assert owner.program.do("make_roll", agent, skill="Guns", key="m-1967") == roll
    late = owner.program.post("make_roll", agent, skill="Art", accept=True, key=0)
    assert "made already" in fault(late)
    assert owner.latest_entry == entries


def test_a_secret_roll_is_for_control_alone(table):
    player, agent = table.owner.program, table.owner.agent_id
    roll = table.control.program.do("make_roll", agent, skill="Alertness", secret=True)

    assert roll["secret"]
    assert player.read("list_rolls", table.campaign.id) == {"rolls": []}
    assert player.post("accept_roll", agent, roll["id"]).status_code == 404
    assert player.post("make_roll", agent, skill="Guns", secret=True).status_code == 403


def test_house_skills_real_dice_and_drafts(table):
    owner, agent = table.owner, table.owner.agent_id
    table.control.do("add_skill", name="Ballooning")
    owner.play("real_dice", actor=agent, on=1)

    (side,) = owner.program.do("make_roll", agent, skill="ballooning")["sides"]
    assert side["skill"] == "Ballooning"
    assert side["dice"]
    draft = owner.build(ines(name="Unready"))
    assert "A draft" in fault(owner.program.post("make_roll", draft, skill="Guns"))


def test_a_lone_agent_rolls_on_their_own_page(serving, owner):
    program, agent = Program(owner), serving.character.id
    roll = program.do("make_roll", agent, skill="sleight of hand", difficulty=None, key=None)
    assert (roll["shifts"], roll["sides"][0]["skill"]) == (None, "Sleight-of-Hand")
    assert serving.get("dice").context["open_cards"][0].id == roll["id"]
    assert "Did you mean Stealth?" in fault(program.post("make_roll", agent, skill="Stelth"))

    for key in range(SETTLED_EVENTS_KEPT + 1):
        program.do("make_roll", agent, skill="Gun", accept=True, key=key)
    late = program.post("make_roll", agent, skill="Gun", accept=True, key=0)
    assert "made already" in fault(late)
    # It is older than all those that are kept, but must stay long enough to be read.
    assert program.do("accept_roll", agent, roll["id"])["status"] == "settled"


def test_a_deleted_campaigns_table_stays_shut(table):
    owner, agent = table.owner, table.owner.agent_id
    table.control.play("roll", actor=agent, skill="alertness", secret=1)
    secret = table.event
    table.control.post("delete")

    assert secret not in owner.client.get(table.url("agents:dice", agent), follow=True).text
    assert owner.post("agents:dice", agent, move="withdraw", event=secret).status_code == 422
    assert "has been deleted" in fault(owner.program.post("accept_roll", agent, secret))
    assert "has been deleted" in fault(owner.program.post("make_roll", agent, skill="Guns"))


def test_magic_is_not_rolled_without_its_stunt(table):
    answer = table.owner.program.post("make_roll", table.owner.agent_id, skill="Magic")
    assert "Magic needs a stunt that opens it" in answer.json()["message"]
    assert table.stage.top.events == ()
