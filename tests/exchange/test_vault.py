"""A campaign as a vault: it opens in Obsidian, reads back the same, and keeps every secret."""

import posixpath
import re
from io import BytesIO
from urllib.parse import unquote
from zipfile import ZipFile

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from campaigns.files.models import File, Note, Picture
from swing.formats.notebooks.writing import Vault
from swing.prose.directory import Directory, Subject
from swing.prose.links import links_in
from swing.rules.basics.text import clean_prose
from tests.notebooks import import_notebook, read, vault_of
from tests.pictures.samples import snapshot
from tests.story import add_note, add_thread, open_file, recap
from tests.table import Table

TEXT = """Ask [[Mr Ripple|the stranger]], or [[Who? A/B]], in Lisbon.
%%[[Sir Miles Thorne#Wartime]]%%

| Who | Where |
| --- | --- |
| [[Mr Ripple\\|he]] | [[lisbon]] |

> [!secret] `= this.x` <b>Miles</b> knows Ines Calloway.
#tag"""


def marked_picture(person, colour):
    return person.post("add_picture", picture=snapshot(colour)).json()["mark"]


@pytest.fixture
def rosa(table):
    control = table.control
    open_file(control, "Lisbon", "place", known=True)
    open_file(control, "Who? A/B", "thing", known=True, text="---\na: b\n---\nOdd.")
    open_file(control, "Sir Miles Thorne", known=True, aliases=["Mr Ripple", "Miles"])
    rosa = open_file(
        control,
        "Rosa Lind",
        known=True,
        aliases=["Rosa", "No"],
        summary="Sings: #1 in [[Lisbon]]",
        tags="ally, cold war",
        aspects="Misses nothing\n\n%%Owes money%%",
        place="Lisbon",
        text=f"{TEXT}\n\n{marked_picture(control, 'blue')}",
    )
    control.do("set_picture", rosa, picture=snapshot())
    add_note(table.owner, rosa, "She knew the ship’s name.")
    add_thread(table.owner, "A passport for Rosa")
    recap(table, "We met Rosa in Lisbon.")
    return rosa


def files_of(table):
    columns = ("name", "kind", "summary", "aliases", "secret_aliases", "text", "tags", "aspects")
    files = File.objects.filter(campaign=table.campaign).order_by("name")
    pictures = Picture.objects.filter(log=table.campaign.log_id).values_list("key", "jpeg")
    return (
        list(files.values_list(*columns, "place__name", "picture")),
        {key: bytes(jpeg) for key, jpeg in pictures},
    )


def notes_in(vault):
    archive = ZipFile(BytesIO(vault))
    return {n: archive.read(n).decode() if n.endswith(".md") else "" for n in archive.namelist()}


def test_it_reads_back_with_the_same_files(table, rosa):
    vault, other = vault_of(table.control), Table()
    import_notebook(other.control, vault)
    assert files_of(other) == files_of(table)
    assert "nothing to import" in import_notebook(table.control, vault).context["refusal"]


@pytest.mark.parametrize("role", ["control", "owner"])
def test_every_link_and_picture_leads_to_a_file_in_it(table, rosa, role):
    notes = notes_in(vault_of(getattr(table, role)))
    names = {posixpath.basename(path).removesuffix(".md").lower() for path in notes}
    everything = "\n".join(notes.values())
    assert {link.target.lower() for link in links_in(everything)} <= names
    assert {unquote(path) for path in re.findall(r"\]\(\.\./([^ )]+)", everything)} <= notes.keys()
    assert "[Rosa](../People/Rosa%20Lind.md) in [Lisbon]" in notes["Sessions/Session 1.md"]
    assert "ship’s name" in notes["Remarks/Notes on Rosa Lind.md"]
    assert "passport" in notes["Remarks/Threads.md"]


def test_only_controls_has_the_secret_of_how_a_thread_ended(table):
    thread = add_thread(table.owner, "A passport")
    table.control.do("settle_thread", thread, outcome="She has it %%and it is forged%%")
    threads = [notes_in(vault_of(n))["Remarks/Threads.md"] for n in (table.control, table.owner)]
    assert ["forged" in each for each in threads] == [True, False]


def test_a_players_is_the_same_whatever_the_secrets_say(table, rosa):
    control, before = table.control, vault_of(table.owner)
    assert not re.search("Ripple|Owes|cold war|Wartime", "".join(notes_in(before).values()))

    text = File.objects.get(id=rosa).text.replace("Mr Ripple|", "The Mole|")
    hidden = f"\n\n%%{marked_picture(control, 'green')} Sir Miles%%"
    control.do("edit_file", rosa, text=text + hidden, tags="traitor", aspects="Misses nothing")
    control.do("add_alias", rosa, alias="The Nightingale")
    mole = open_file(control, "The Mole", text="Rosa")
    open_file(control, "Threads", "note")
    add_note(control, mole, "On the unknown.")
    add_note(table.teammate, rosa, "Mine alone.", private="on")
    add_thread(control, "Who pays?", private="on")
    assert Note.objects.count() == 3
    assert vault_of(table.owner) == before


NAMES = ["Rosa Lind", "Rosa Lind", "Who? A/B", "CON", 'The "Eel" (100%)', "map.png", "a.md"]
PIECES = [
    *(
        form.format(name)
        for name in [*NAMES, "Rosa", "Mole"]
        for form in ("{}", "[[{}]]", "[[{}|x]]")
    ),
    *("[[Nobody/Yet#Here]]", "[a](b.md)", "%%", "!", "[", "]", "(", "`", " ", "\n", "\n\n---\n"),
]


@settings(max_examples=150, deadline=None, suppress_health_check=[HealthCheck.too_slow])
@given(st.lists(st.sampled_from(PIECES), max_size=8).map("".join).map(clean_prose))
def test_any_text_reads_back_as_it_was_typed(text):
    subjects = [Subject(n, "person", name, ["Mole"][:n]) for n, name in enumerate(NAMES)]
    with ZipFile(file := BytesIO(), "w") as archive:
        vault = Vault(archive, Directory(subjects))
        for subject in subjects:
            vault.add_note("person", subject.name, text, about=subject.id)
    notes = read(file.getvalue()).notes
    assert sorted((note.name, note.text) for note in notes) == sorted((n, text) for n in NAMES)
