"""Reading a notebook, with no database."""

import unicodedata
from io import BytesIO
from zipfile import ZIP_BZIP2, ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from swing.formats.notebooks import archive, reading
from swing.formats.notebooks.shape import Why
from swing.formats.notebooks.writing import safe_stem
from swing.formats.reading import Unreadable
from swing.prose.links import for_anyone
from swing.reference.audit import Verdict, audit
from tests.notebooks import read, zipped

OTHERS = {"V/Traitors/Rosa Lind.md": "", "V/Art/face one.png": b"1", "V/Traitors/Plan.pdf": b"2"}


def note_from(text, path="V/Desk/Memo.md"):
    return next(each for each in read(OTHERS | {path: text}).notes if each.path == path)


@pytest.mark.parametrize(
    ("written", "read_as"),
    [
        ("[[Traitors/Rosa Lind#Her plot|the singer]]", "[[Rosa Lind|the singer]]"),
        ("[[Traitors/Rosa Lind]] ![[rosa lind#^a1b2c3]]", "[[Rosa Lind]] [[rosa lind]]"),
        ("[her](../Traitors/Rosa%20Lind.md#Plot)", "[[Rosa Lind|her]]"),
        ("[Traitors/Rosa Lind.md](<Traitors/Rosa Lind.md>)", "[[Rosa Lind]]"),
        (
            "| [her](Rosa%20Lind.md) | [[Rosa Lind\\|x]] |",
            "| [[Rosa Lind\\|her]] | [[Rosa Lind\\|x]] |",
        ),
        ("[[Traitors/Nobody Yet]] [[#Below]]", "[[Nobody Yet]] Below"),
        ("[her](obsidian://open?vault=V&file=Traitors%2FRosa)", "her"),
        ("[[Traitors/Plan.pdf]]\n![[Traitors/Plan.pdf]]\n![[Traitors/lost.png]]", "Plan.pdf"),
        ("[a map](https://example.org/a/b.png) [sic](truly)", None),
        ("# Memo\n\n<font color='red'>Hot</font> tip ^a1b2c3", "Hot tip"),
        ('A\n```dataview\nLIST FROM "Traitors"\n```\nB `= this.age`', "A\nB"),
        ("> [!infobox]\n> # `=this.file.name`\n> Age | `VIEW[{age}]` |", "> [!infobox]\n> # Memo"),
        ("<%* await tp.file.move('Traitors') %>\nHello", "Hello"),
        ("```ad-gm\nOne\n\nTwo\n```\nOpen", "> [!secret]\n> One\n> \n> Two\n\nOpen"),
        (
            "> [!recite]+ Rain.\n\n```python\nx = 1\n```",
            "> [!read]+ Rain.\n\n```python\nx = 1\n```",
        ),
        ("> A\n> ```dataview\nLIST\n\nKept\n```tasks\ndue\n```", "> A\n\nKept"),
        ("A\n**Age:** `= this.age` | **Post:** `$= dv.current().post`\nB", "A\nB"),
        ("---\nA rule, and words.\n---\nMore", None),
    ],
)
def test_a_text_is_written_as_the_site_writes_it(written, read_as):
    assert note_from(written).text == (read_as or written)


@pytest.mark.parametrize(
    "shown",
    [
        "![[face one.png|300]]",
        "![face one](../Art/face%20one.png)",
        '<img src="Art/face one.png">',
        "```leaflet\nid: a\nimage: [[face one.png]]\n```",
    ],
)
def test_a_picture_is_shown_by_its_key_alone(shown):
    note = note_from(shown)
    assert note.picture
    assert note.text == f"![[{note.picture}.jpg]]"


def test_a_secret_picture_is_not_the_files_own():
    assert note_from("%% ![[face one.png]] %%").picture == ""
    assert note_from('---\nportrait: "[[face one.png]]"\n---\n').picture


def test_front_matter_gives_labels_and_the_rest_is_secret():
    note = note_from(
        "---\ntype: NPC\naliases: [Otis, The Mole]\ntags: #spy #cold/war\nalive: No\nage:\n"
        "boss: [[Traitors/Rosa Lind]]\n---\n#turncoat\nA clerk.",
        "Otis Bell.md",
    )
    assert (note.kind, note.aliases, note.secret_aliases) == ("person", ["Otis"], ["The Mole"])
    assert note.tags == ["spy", "cold/war", "turncoat"]
    assert note.text == "A clerk.\n\n> [!secret]\n> alive: No\n> boss: [[Rosa Lind]]"


@pytest.mark.parametrize(
    ("front_matter", "cause"),
    [
        ("name: {{title\nrole: mole", "line"),
        ("a: &a [mole]\nb: [*a, *a]", "repeats"),
        ("role: mole\nx: " + "[" * 300 + "]" * 300, "nested"),
    ],
)
def test_a_note_with_bad_front_matter_is_named_and_left_out(front_matter, cause):
    memo = {"Memo.md": f"---\n{front_matter}\n---\nOpen."}
    with pytest.raises(Unreadable, match=f"Memo.md.*{cause}.*front matter"):
        read(memo)

    notebook = read(memo | {"Rosa.md": "A singer."})
    assert cause in notebook.remarks[Why.FRONT_MATTER][0]
    assert [note.name for note in notebook.notes] == ["Rosa"]


CLUTTER = st.sampled_from(
    ["`= this.x`", "<div>", "</div>", "![[gone.png]]", "<% tp.x %>", "#tag", "^abc123", "<br>", "x"]
)


@settings(max_examples=60, deadline=None)
@given(st.lists(st.tuples(st.sampled_from(["", "> ", "> > ", "- "]), CLUTTER), max_size=4))
def test_taking_things_out_never_ends_a_secret_early(lines):
    within = "".join(f"{margin}{clutter}\n" for margin, clutter in lines)
    for secret in (f"> > [!secret]\n{within}> > MARK", f"%%\n{within}MARK"):
        text = note_from(f"---\nrole: 5%% MARK --> MARK\n---\nOpen.\n\n{secret}").text
        assert "MARK" in text
        assert "MARK" not in for_anyone(text)


@pytest.mark.parametrize(
    ("path", "head", "kind"),
    [
        ("03 - NPCs/Lisbon/A.md", "", "person"),
        ("World/Settlements/A.md", "", "place"),
        ("Locations/Magic Items/A.md", "", "thing"),
        ("Locations/Session Notes/A.md", "", "note"),
        ("Character Creation/A.md", "", "note"),
        ("NPCs/A.md", "tags: [Category/Settlement]", "place"),
        ("NPCs/A.md", "Type: item\ntags: npc", "thing"),
        ("z_Templates/NPCs/A.md", "type: npc", "none"),
    ],
)
def test_the_kind(path, head, kind):
    assert note_from(f"---\n{head}\n---\n", path).kind == kind


def test_repeated_names_are_numbered_and_links_find_the_nearest():
    notebook = read(
        {
            "Docks/Guard.md": "",
            "Lair/Guard.md": "",
            "Lair/Gate.md": "[[Guard]]",
            "Lair/Guard 2.md": "[[Docks/Guard]]",
        }
    )
    mentions = {note.name: names for note, names in reading.mentions_in(notebook)}
    assert mentions == {"Guard": [], "Guard (3)": [], "Gate": ["Guard (3)"], "Guard 2": ["Guard"]}


def test_all_that_is_left_out_is_named(monkeypatch):
    monkeypatch.setattr(reading, "MOST_NOTES", 1)
    notebook = read(
        OTHERS
        | {
            "V/.obsidian/app.json": "{}",
            "__MACOSX/V/._A.md": b"\0\5",
            "V/Long.md": "x" * 50_001,
            "V/Old.md": "café".encode("cp1252"),
            "V/Zed/Last.md": "",
        }
    )
    assert [note.name for note in notebook.notes] == ["Rosa Lind"]
    assert notebook.remarks == {
        Why.TOO_LONG: ["V/Long.md"],
        Why.NOT_TEXT: ["V/Old.md"],
        Why.NO_ROOM: ["V/Zed/Last.md"],
        Why.SETTINGS: [".obsidian", "__MACOSX"],
        Why.OTHER_KIND: ["V/Traitors/Plan.pdf"],
        Why.UNUSED_PICTURE: ["V/Art/face one.png"],
    }


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_note_from_windows(encoding):
    note = note_from("---\r\ntype: place\r\n---\r\nSão\r\nJorge".encode(encoding))
    assert (note.kind, note.text) == ("place", "São\nJorge")


@pytest.mark.parametrize(
    "written", ["Zoë São".encode("cp850"), unicodedata.normalize("NFD", "Zoë São").encode()]
)
def test_a_name_in_a_zip_that_does_not_state_its_encoding(written):
    blank = "Q" * len(written)
    packed = zipped({f"NPCs\\{blank}.md": "", "A.md": "[[NPCs/Zoë São]]"})
    found = reading.mentions_in(read(packed.replace(blank.encode(), written)))
    assert [(note.kind, names) for note, names in found] == [("note", ["Zoë São"]), ("person", [])]


def with_bzip2():
    with ZipFile(file := BytesIO(), "w", ZIP_BZIP2) as packed:
        packed.writestr("A.md", "A")
    return file.getvalue()


SOUND = zipped({"A.md": "All is well. " * 50})
FAULTS = [
    ("damaged or cut short", SOUND[:-30]),
    ("damaged or cut short", SOUND[:40] + b"\xff\xff" + SOUND[42:]),
    ("leads out of the zip", zipped({"A.md": "", "../B.md": ""})),
    ("leads out of the zip", zipped({"C:\\B.md": ""})),
    ("lies too deep", zipped({"a/" * 31 + "A.md": ""})),
    ("unpacks to more than", zipped({"A.md": "", "B.png": bytes(2_000_000)})),
    ("more than the limit of 20 files", zipped({f"{n}.md": "" for n in range(21)})),
    ("packed in an unusual way", with_bzip2()),
    ("no note in that", zipped({"A.txt": ""})),
    ("longer than the 50,000", zipped({"A.md": "x" * 50_001})),
]


@pytest.mark.parametrize(("words", "content"), FAULTS, ids=[words for words, _ in FAULTS])
def test_a_bad_zip_is_refused(monkeypatch, words, content):
    monkeypatch.setattr(archive, "LARGEST_UNPACKED", 1_000_000)
    monkeypatch.setattr(archive, "MOST_ENTRIES", 20)
    with pytest.raises(Unreadable, match=words):
        read(content)


def test_a_zip_with_any_one_byte_wrong_is_read_or_refused():
    outcomes = set()
    for at in range(len(SOUND)):
        for byte in (b"\0", b"\x7f", b"\xff"):
            try:
                outcomes.add(len(read(SOUND[:at] + byte + SOUND[at + 1 :]).notes))
            except Unreadable:
                outcomes.add("refused")
    assert outcomes == {1, "refused"}


@pytest.mark.parametrize(
    ("name", "stem"),
    [("../a/b: c?", "a b c"), ("CON", "_CON"), ("...", "Untitled"), ("é" * 200, "é" * 60)],
)
def test_a_file_name_is_safe_on_any_system(name, stem):
    assert safe_stem(name) == stem


def test_the_audit_lists_a_notebooks_files(tmp_path):
    files = {"People/Rosa Lind.md": "Rosa sings in Lisbon.", "Places/Lisbon.md": "", ".git/x": ""}
    (path := tmp_path / "vault.zip").write_bytes(zipped(files))
    report = audit(str(path))
    assert report.verdict == Verdict.LEGAL
    assert report.data["files"] == [
        {"name": "Rosa Lind", "kind": "person", "mentions": ["Lisbon"]},
        {"name": "Lisbon", "kind": "place", "mentions": []},
    ]
    assert [note["place"] for note in report.data["notes"]] == [".git"]
    path.write_bytes(SOUND[:-30])
    assert audit(str(path)).verdict == Verdict.UNREADABLE


def test_the_audit_reads_one_note_unless_it_is_a_stat_block(tmp_path):
    (path := tmp_path / "Rosa.md").write_text("---\ntype: npc\n---\nShe sings.")
    assert audit(str(path)).data["files"] == [{"name": "Rosa", "kind": "person", "mentions": []}]
    path.write_text("Bertie\nConcept: Driver\n+3: Solid: Drive\n")
    assert audit(str(path)).data["name"] == "Bertie"
