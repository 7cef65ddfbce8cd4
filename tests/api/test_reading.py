from itertools import chain

from characters.actions.roster import recruit
from swing.rules.dossiers.dossier import compile_dossier
from swing.rules.house.house_rules import BY_THE_BOOK
from tests.program import fault
from tests.samples import ines


def test_a_program_finds_its_campaigns_and_agents(table):
    program, campaign = table.owner.program, str(table.campaign.id)
    recruit(table.owner.user, ines(name="Alone"))

    def agents():
        return {each["name"]: each["campaign_id"] for each in program.read("list_agents")["agents"]}

    seat = {"id": campaign, "name": "Cold Coffee", "role": "player", "story_date": None}
    assert program.read("list_campaigns") == {"campaigns": [seat]}
    assert agents() == {"Alone": None, "Ines Calloway": campaign}

    table.control.post("delete")
    assert program.read("list_campaigns") == {"campaigns": []}
    assert agents() == {"Alone": None, "Ines Calloway": None}


def test_an_agent_has_the_figures_of_their_sheet(table):
    owner, id_ = table.owner, table.owner.agent_id
    owner.do("agents:stress", id_, stress="composure:2")
    owner.do("agents:consequences", id_, major="A limp")
    agent, dossier = owner.program.read("get_agent", id_), compile_dossier(owner.agent, BY_THE_BOOK)

    circles = dossier.stress[1].circles
    assert agent["stress"]["composure"] == {"circles": circles, "marked": 2, "taken_out": False}
    assert agent["consequences"] == [{"severity": "major", "text": "A limp"}]
    assert (agent["fate"], agent["refresh"]) == (6, 6)
    assert sum(skill["level"] for skill in agent["skills"]) == 20
    assert owner.program.read("get_team", table.campaign.id)["agents"][0] == agent


def test_a_clue_is_marked_once_for_each_key_and_can_be_undone(table):
    control, where = table.control.program, (table.campaign.id, table.add_mission())
    clue = control.read("get_mission", *where)["board"]["acts"][0]["clues"][0]["id"]
    for _ in range(2):
        marked = control.do("mark_clue", *where, clue, finder_id=table.owner.agent_id, key=1967)
        assert marked["board"]["acts"][0]["filled"] == 2

    case_file = table.teammate.program.read("get_mission", *where)
    assert case_file == marked | {"board": None}
    assert case_file["acts"][0]["findings"][0]["finders"] == ["Ines Calloway"]
    assert "as often as it can be" in fault(control.post("mark_clue", *where, clue))
    assert control.post("mark_clue", *where, table.campaign.id).status_code == 404

    table.control.do("undo", entry=table.control.latest_entry)
    assert control.do("mark_clue", *where, clue)["acts"][0]["findings"][0]["finders"] == []


def test_the_journal_can_be_followed_and_paged_back(table):
    mission = table.add_mission()

    def read(**query):
        return table.teammate.program.read("get_journal", table.campaign.id, **query)

    def walk(cursor, page):
        pages = [page]
        while pages[-1]["has_more"]:
            pages.append(read(limit=2, **{cursor: pages[-1][f"next_{cursor}"]}))
        return [each["entries"] for each in pages]

    start = read()["next_after"]
    # The players must not read of a clue that has been taken back, nor stall on its entry.
    table.find(mission, 0, 0)
    act = table.mission(mission).acts[0]
    table.control.do("take_back", mission, act.id, mark=act.marks[0].id)
    table.find(mission, 0, 1)

    news = list(chain(*walk("after", read(after=start, limit=1))))
    assert [(each["kind"], each["text"]) for each in news] == [
        ("clue.found", "The team found “Lead B6”")
    ]
    whole = read()
    assert list(chain(*walk("after", read(after=0, limit=2)))) == whole["entries"]
    assert list(chain(*reversed(walk("before", read(limit=2))))) == whole["entries"]
    nothing_new = read(after=whole["next_after"])
    assert (nothing_new["entries"], nothing_new["next_after"]) == ([], whole["next_after"])

    for query in ({"after": 1, "before": 9}, {"limit": 201}, {"after": "9" * 30}):
        asked = table.teammate.program.get("get_journal", table.campaign.id, **query)
        assert fault(asked).startswith("422 invalid")
