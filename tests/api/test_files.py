from campaigns.files.models import Thread
from tests.program import Program, fault
from tests.routes.world import CONTROLS, OWNERS
from tests.story import add_thread, open_file, recap


def test_a_file_comes_with_its_notes_threads_and_mentions(world):
    where = (world.ids.campaign, world.ids.file)
    theirs = world.table.teammate.program.read("get_file", *where)

    assert theirs["text"].startswith("She met a stranger.")
    assert (theirs["place_id"], theirs["tags"], theirs["secret_aliases"]) == (None, [], [])
    assert [note["signature"] for note in theirs["notes"]] == ["Ines Calloway", "Control"]
    assert [thread["line"] for thread in theirs["threads"]] == ["A passport for Rosa Lind"]
    [car] = (each for each in theirs["mentions"] if each["name"] == "The blue car")
    assert car["file_id"] == str(world.ids.players_file)
    assert car["sentences"] == [{"text": "Rosa Lind drives it.", "secret": False}]

    assert OWNERS in world.table.owner.program.read("get_file", *where)["notes"][0]["text"]
    whole = world.table.control.program.read("get_file", *where)
    assert (whole["place_id"], whole["tags"]) == (str(world.ids.lair), [CONTROLS])
    assert whole["secret_aliases"] == [f"{CONTROLS} alias"]


def test_files_are_listed_by_name_a_page_at_a_time(table):
    for name, kind in (("Rosa", "person"), ("a key", "thing"), ("Lisbon", "place")):
        open_file(table.control, name, kind, known=True)
    open_file(table.control, "Mr Ripple")
    program = table.owner.program

    def listed(**query):
        page = program.read("list_files", table.campaign.id, **query)
        return [each["name"] for each in page["files"]], page["has_more"]

    assert listed(limit=2) == (["a key", "Lisbon"], True)
    assert listed(limit=2, offset=2) == listed(kind="person") == (["Rosa"], False)
    assert fault(program.get("list_files", table.campaign.id, kind="spy")).startswith("422 invalid")


def test_a_search_forgives_a_slip_and_quotes_plain_text(table):
    rosa = open_file(table.control, "Rosa Carvalho", known=True)
    recap(table, "**Carvalho** sang <b> & left.")
    program = table.teammate.program

    found = program.read("search", table.campaign.id, q="Carvalo")

    assert found["instead"] == "carvalho"
    assert [each["file_id"] for each in found["hits"]] == [str(rosa), None]
    assert found["hits"][1]["sentences"][0]["text"] == "Carvalho sang <b> & left."
    for query in ({}, {"q": " "}, {"q": "a\0"}, {"q": "a", "limit": 0}):
        assert fault(program.get("search", table.campaign.id, **query)).startswith("422 invalid")


def test_a_thread_is_added_and_settled_once_for_each_key(table):
    campaign, asked = table.campaign.id, {"kind": "promise", "line": "A passport", "key": 7}
    first, again = (table.owner.program.do("add_thread", campaign, **asked) for _ in range(2))
    assert first == again
    assert (first["signature"], first["settled_at"]) == ("Ines Calloway", None)
    anothers = table.teammate.program.do("add_thread", campaign, **asked)

    def settle(**body):
        return table.teammate.program.post("settle_thread", campaign, first["id"], **body)

    def listed(**query):
        return table.control.program.read("list_threads", campaign, **query)["threads"]

    settled = settle(outcome="Forged", key=8).json()
    assert (listed(), listed(settled=True)) == ([anothers], [settled])
    assert fault(settle(outcome="Stolen")).startswith("422 refused")

    table.owner.do("reopen_thread", first["id"])
    assert settle(outcome="Forged", key=8).json() == first


def test_a_bad_thread_is_refused_and_not_stored(table):
    for body in ({"line": " "}, {"line": "x" * 201}, {"line": "A", "kind": "hunch"}, {"lien": "A"}):
        refused = table.owner.program.post("add_thread", table.campaign.id, **body)
        assert fault(refused).startswith("422 invalid")
    assert not Thread.objects.filter(campaign=table.campaign).exists()


def test_a_token_without_secrets_has_nothing_to_do_with_a_private_thread(table):
    campaign, bot = table.campaign.id, Program(table.control.user, "Chat", sees_secrets=False)
    private = add_thread(table.control, "Who pays?", private="on")

    assert bot.post("settle_thread", campaign, private, outcome="Nobody").status_code == 404
    assert bot.post("add_thread", campaign, line="Hush", private=True).status_code == 403
    assert bot.do("add_thread", campaign, line="Ask %%her%%")["line"] == "Ask"
    assert Thread.objects.get(id=private).settled_at is None
