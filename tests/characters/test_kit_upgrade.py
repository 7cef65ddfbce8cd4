"""A sheet that was stored before there was any kit, or any portrait."""

import json

from characters.models import Character
from tests.samples import DATA, pdf_text


def test_an_older_sheet_opens_unchanged(serving):
    stored = (DATA / "sheet-before-kit.json").read_text(encoding="utf-8")
    row = Character.objects.filter(id=serving.character.id)
    row.update(sheet=stored)

    assert serving.agent.model_dump(mode="json", exclude_unset=True) == json.loads(stored)
    assert "Singed eyebrows" in serving.get("sheet").text
    assert "Laser wristwatch" in pdf_text(serving.get("pdf").content)
    assert "kit" not in serving.get("json").json()
    assert serving.get("kit").context["review"].legal
    assert row.get().sheet == stored

    drawn = serving.change("kit", item="knife:1")
    serving.post("undo", entry=drawn)
    assert serving.agent.kit == ()
