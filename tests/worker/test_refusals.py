"""What people are told when no worker can do their job, and what is held while one works."""

import json

import pytest
from django.core.management import CommandError, call_command
from django.db import connection

from campaigns.missions.models import Handout
from characters.models import Portrait
from swing.worker.jobs import QUICK
from swing.worker.process import Stopped, Worker
from tests.desk import refusal
from tests.exchange.registry import preview, take_in
from tests.pictures.samples import snapshot
from tests.samples import DATA


@pytest.fixture
def jam(monkeypatch):
    def stop(*_):
        raise Stopped("passed 950 MB")

    return lambda: monkeypatch.setattr(Worker, "_ask", stop)


def test_a_pdf_says_what_to_do_and_the_next_one_prints(serving, jam, monkeypatch, caplog):
    jam()
    refused = serving.get("pdf")
    assert refused.status_code == 422
    assert "Print its parts one at a time" in refused.text
    assert "The worker passed 950 MB" in caplog.text

    monkeypatch.undo()
    assert serving.get("pdf").content.startswith(b"%PDF")


def test_uploads_imports_and_the_command_each_say_what_to_do(table, jam, tmp_path):
    owner, mission = table.owner, table.add_mission()
    owner.do("agents:set_portrait", owner.agent_id, portrait=snapshot())
    file = owner.get("agents:json", owner.agent_id).json()
    (tmp_path / "agent.json").write_text(json.dumps(file))
    jam()

    advice = "is too much work to open. Save a smaller copy"
    assert advice in refusal(owner.post("agents:set_portrait", owner.agent_id, portrait=snapshot()))
    handout = table.control.post("add_handout", mission, name="Map", text="", picture=snapshot())
    assert advice in refusal(handout)
    assert f"“portrait” {advice}" in preview(owner.client, file).text
    assert (Portrait.objects.count(), Handout.objects.count()) == (1, 0)
    for name, words in [(tmp_path / "agent.json", advice), (DATA / "ines.json", "too intricate")]:
        with pytest.raises(CommandError, match=words):
            call_command("sheet", name, "-o", tmp_path / "sheet.pdf")


def test_no_job_runs_inside_a_transaction(table, monkeypatch):
    owner, control, mission = table.owner, table.control, table.add_mission()
    outside, depths, run = len(connection.savepoint_ids), [], QUICK.run

    def note_the_depth(*job):
        depths.append(len(connection.savepoint_ids))
        return run(*job)

    monkeypatch.setattr(QUICK, "run", note_the_depth)
    owner.do("agents:set_portrait", owner.agent_id, portrait=snapshot())
    control.do("add_handout", mission, name="Map", text="", picture=snapshot())
    agent = owner.get("agents:json", owner.agent_id).json()
    campaign = json.loads(control.get("exchange:campaign_json", table.campaign.id).getvalue())
    take_in(owner.client, agent, campaign=table.campaign.id)
    take_in(control.client, campaign)

    assert Portrait.objects.count() == 3
    assert set(depths) == {outside}
