"""Importing a notebook, through its pages."""

import os

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.urls import reverse

from campaigns.core.actions.deleting_accounts import delete_account
from campaigns.exchange.notebooks import pictures
from campaigns.files.models import File, Picture
from swing.hosting import staging
from swing.journal import allowances, picture_allowance
from tests.notebooks import import_notebook, send, url, zipped
from tests.pictures.samples import encoded, grainy, snapshot
from tests.story import open_file

VAULT = {
    "NPCs/Rosa Lind.md": "---\nrole: mole\n---\nSings at [[Haunts/Casa Azul]].\n\n![[rosa.png]]",
    "Haunts/Casa Azul.md": "A fado house.",
    "Drafts/Old.md": "No.",
    "rosa.png": snapshot().read(),
}


def on_file():
    return dict(File.objects.values_list("name", "kind"))


def is_waiting(person):
    return staging.folder_of(person.user.id).exists()


def test_it_arrives_unknown_as_chosen_and_one_undo_takes_it_back(table):
    control, before = table.control, table.control.latest_entry
    assert send(control, VAULT).context["tally"] == [(1, "person"), (2, "notes")]
    assert (on_file(), Picture.objects.count()) == ({}, 0)

    page = import_notebook(control, VAULT, {"Haunts": "place", "Drafts": "none"})
    assert "Imported 2 files" in page.text
    assert on_file() == {"Rosa Lind": "person", "Casa Azul": "place"}
    assert control.latest_entry == before + 1
    assert control.viewer.campaign.log.last_open_number <= before
    assert not is_waiting(control)
    rosa = File.objects.get(kind="person")
    assert control.get("picture", rosa.picture).status_code == 200
    assert "Rosa Lind" in control.get("search", q="sings").text
    assert table.owner.get("picture", rosa.picture).status_code == 404
    for route in ("files", "journal"):
        assert "Rosa" not in table.owner.get(route).text
        assert "notebook" not in table.owner.get(route).text

    control.do("undo", entry=page.context["notice"]["undo"].number)
    assert on_file() == {}
    import_notebook(control, VAULT)
    assert File.objects.get(kind="person").picture == Picture.objects.get().key


def test_a_note_never_overwrites_or_doubles_a_file(table):
    control = table.control
    open_file(control, "casa azul", "place", text="Mine.")
    import_notebook(control, VAULT)
    again = import_notebook(control, VAULT)
    assert "nothing to import" in again.context["refusal"]
    assert again.context["namesakes"].names == ["Casa Azul"]
    assert File.objects.count() == 3

    for _ in range(2):
        import_notebook(control, VAULT, namesakes="on")
    texts = File.objects.filter(name__iexact="casa azul").values_list("text", flat=True)
    assert sorted(texts) == ["A fado house.", "Mine."]


def test_pasted_and_loose_notes(table):
    control = table.control
    loose = [SimpleUploadedFile("Guard.md", text) for text in (b"One", b"Two")]
    text = "%%\n# The mole\n%%\n# Otis Bell\r\nA clerk."
    page = control.client.post(
        url(control, "notebook"), {"files": loose, "text": text}, follow=True
    )
    names = [name for folder in page.context["folders"] for name in folder["examples"]]
    assert sorted(names) == ["Guard", "Guard (2)", "Otis Bell"]


def test_a_bad_zip_is_refused_and_not_kept(table):
    page = send(table.control, zipped(VAULT)[:-40])
    assert page.status_code == 422
    assert "damaged" in page.context["refusal"]
    assert not is_waiting(table.control)
    assert send(table.owner, VAULT).status_code == 403


def test_pictures_shrink_to_fit_and_the_rest_are_named(table, monkeypatch):
    monkeypatch.setattr(picture_allowance, "ALLOWANCE", 70_000)
    monkeypatch.setattr(pictures, "LEFT_FREE", 0)
    art = {f"{n}.png": encoded(grainy((400, 400))) for n in range(5)} | {"bad.png": b"no"}
    text = "".join(f"![[{name}]]\n" for name in reversed(art))
    page = import_notebook(table.control, art | {"Album.md": text})
    sizes = list(Picture.objects.values_list("size", flat=True))
    assert 2 <= len(sizes) < 5
    assert sum(sizes) <= 70_000
    assert File.objects.get().text.count("![[") == len(sizes)
    assert "0.png. The campaign’s 25 MB of pictures are full" in page.text
    assert "bad.png. Picture is not a whole" in page.text


@pytest.mark.parametrize("limit", ["LARGEST_CAMPAIGN", "ALLOWANCE"])
def test_with_no_room_nothing_is_stored_and_the_choices_are_kept(table, monkeypatch, limit):
    monkeypatch.setattr(allowances, limit, 1000)
    type(table.campaign.log).objects.update(room=0)
    page = import_notebook(table.control, VAULT, {"Haunts": "place"})
    assert page.status_code == 422
    assert (1, "place") in page.context["tally"]
    assert (on_file(), Picture.objects.count()) == ({}, 0)


def test_an_old_preview_cannot_import_a_newer_notebook(table):
    control = table.control
    old = send(control, VAULT).context["upload"]
    send(control, {"Other.md": ""})
    data = {"upload": old, "import": "1"}
    page = control.client.post(url(control, "notebook_preview"), data, follow=True)
    assert "imported or replaced" in page.text


def test_a_waiting_notebook_goes_after_a_day_or_with_its_account(
    table, django_capture_on_commit_callbacks
):
    control = table.control
    send(control, VAULT)
    call_command("purge", verbosity=0)
    assert is_waiting(control)
    os.utime(staging.folder_of(control.user.id), (0, 0))
    call_command("purge", verbosity=0)
    assert not is_waiting(control)

    send(control, VAULT)
    with django_capture_on_commit_callbacks(execute=True):
        delete_account(control.user, {table.campaign.id: None})
    assert not is_waiting(control)


@pytest.mark.parametrize(("name", "content"), [("v.zip", zipped(VAULT)), ("Rosa.md", b"Sings.")])
def test_the_import_page_leads_a_notebook_to_its_preview(table, name, content):
    def drop(person):
        data = {"file": SimpleUploadedFile(name, content)}
        return person.client.post(reverse("exchange:import"), data, follow=True)

    assert drop(table.control).context["count"]
    assert "This is a notebook" in drop(table.owner).context["refusal"]


@pytest.mark.slow
def test_five_thousand_files_come_and_go_together(table):
    notes = {f"Note {n}.md": f"See [[Note {n + 1}]]." for n in range(5000)}
    import_notebook(table.control, notes)
    entry = table.control.latest_entry
    assert File.objects.count() == 5000
    table.control.do("undo", entry=entry)
    assert File.objects.count() == 0
    table.control.do("redo", entry=entry)
    assert File.objects.count() == 5000
