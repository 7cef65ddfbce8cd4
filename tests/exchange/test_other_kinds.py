"""A file that cannot be read is named for what it is, on the Import page and by the commands."""

import json
from datetime import UTC, datetime
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.urls import reverse

from swing.formats.fari import write_fari
from swing.formats.reading import Unreadable
from swing.reference.files import open_file
from swing.rules.agents.agent import Agent
from swing.rules.house.house_rules import BY_THE_BOOK
from tests.desk import client_of
from tests.exchange.registry import as_bytes, opened, preview
from tests.pictures.samples import snapshot
from tests.samples import DATA, files_in


def zipped(*names):
    with ZipFile(file := BytesIO(), "w") as archive:
        for name in names:
            archive.writestr(name, "<xml/>")
    return file.getvalue()


KINDS = {
    "a zip archive. Unpack it": zipped("ines.json"),
    "a Word file. Open it": zipped("[Content_Types].xml", "_rels/.rels", "word/document.xml"),
    "a rich text file": rb"{\rtf1\ansi Concept: Spy}",
    "a PDF. Open it": b"%PDF-1.4\n1 0 obj\n",
    "a picture. Add it as a portrait": snapshot().read(),
    "a backup of a whole site": (DATA / "first-release.backup").read_bytes(),
    "a database": b"SQLite format 3\0" + bytes(99),
    "a .7z file": b"7z\xbc\xaf\x27\x1c\0\4",
    "a file for Fari or Foundry": write_fari(Agent(), BY_THE_BOOK, datetime.now(UTC)),
    "a Foundry actor": json.dumps({"name": "V", "type": "fate-core-official", "system": {}}),
}


@pytest.mark.parametrize("words", KINDS)
def test_the_page_and_the_commands_name_it(client, db, tmp_path, words):
    shown = preview(client, KINDS[words])
    assert shown.status_code == 422
    assert shown.context["refusal"].startswith(f"This is {words}")

    (path := tmp_path / "agent.json").write_bytes(as_bytes(KINDS[words]))
    with pytest.raises(Unreadable) as refused:
        open_file(str(path))
    assert str(refused.value) == shown.context["refusal"]


def test_a_persons_own_data_says_which_of_its_files_to_use(owner):
    client = client_of(owner)
    data = client.get(reverse("exchange:my_data"))
    assert "“Download your data”. Unpack it" in preview(client, data.content).context["refusal"]
    account = files_in(data)["account.json"]
    assert "only an account’s details" in preview(client, account).context["refusal"]


@pytest.mark.parametrize("name", ["BMW Bertie", "MZ", "GIF Gifford", "ID3"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_name_is_not_taken_for_a_kinds_first_letters(name, encoding):
    [importable] = opened(f"{name}\nConcept: Driver\n+3: Solid: Drive\n".encode(encoding))
    assert importable.read.agent.name == name
