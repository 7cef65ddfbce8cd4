"""`swing audit` and `swing sheet`. These tests have no database, so a query would fail them."""

import io
import json
import sys

import pytest
from django.core.management import CommandError, call_command
from pypdf import PdfReader

from swing.command import main
from swing.formats.writing import write_picture
from tests.formats.stat_blocks.pastes import GOONS, HENCHMAN, INES, run_together
from tests.pictures.samples import encoded, grainy
from tests.samples import DATA, ines_file, pdf_text


@pytest.fixture
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "legal.json").write_text(json.dumps(ines_file()))
    (tmp_path / "illegal.json").write_text(json.dumps(ines_file(stunts=["Lucky"])))
    (tmp_path / "broken.json").write_text("{")
    mission = (DATA / "midnight-frequency.json").read_text(encoding="utf-8")
    (tmp_path / "mission.json").write_text(mission)
    (tmp_path / "stuck.json").write_text(mission.replace('"stress": 4', '"stress": 8'))
    organisation = json.loads((DATA / "lamplighters.json").read_text(encoding="utf-8"))
    hurt = {"condition": {"consequences": {"minor": "Pilot light out"}}}
    (tmp_path / "organisation.json").write_text(json.dumps(organisation | hurt))
    (tmp_path / "vast.json").write_text(json.dumps(organisation | {"scale": 7}))
    return tmp_path


def audit(*arguments):
    try:
        call_command("audit", *arguments)
    except SystemExit as stop:
        return stop.code
    return 0


@pytest.mark.parametrize(
    ("names", "code"),
    [
        (["legal.json"], 0),
        (["illegal.json", "legal.json"], 1),
        (["broken.json", "illegal.json"], 2),
        (["missing.json"], 2),
        (["."], 2),
        (["mission.json", "legal.json"], 0),
        (["stuck.json", "legal.json"], 1),
    ],
)
def test_the_exit_code_is_the_worst_verdict(files, names, code):
    assert audit(*names) == code


def test_json_gives_one_line_for_each_file_in_order(files, capsys):
    audit("broken.json", "legal.json", "--json")
    broken, legal = map(json.loads, capsys.readouterr().out.splitlines())

    assert list(broken) == ["file", "error"]
    assert [note["code"] for note in legal.pop("notes")] == ["consent"]
    assert legal == {
        "file": "legal.json",
        "name": "Ines Calloway",
        "legal": True,
        "problems": [],
        "skill_points": 20,
        "refresh": 6,
        "stress": {"physical": 5, "composure": 8, "social": 5},
    }


def test_the_plain_report_lists_every_problem(files, capsys):
    audit("illegal.json")
    assert capsys.readouterr().out.splitlines() == [
        "illegal.json: Ines Calloway has 2 problems.",
        "  20 skill points; refresh 9; stress: physical 5, composure 7, social 5.",
        "  Problem: Pick 3 more stunts.",
        "  Problem: There is no stunt called “Lucky”. Did you mean Luck?",
    ]


@pytest.mark.parametrize(("name", "is_draft"), [("legal.json", False), ("illegal.json", True)])
def test_sheet_prints_a_file(files, name, is_draft):
    call_command("sheet", name, "-o", "out.pdf", "--paper", "letter")
    text = pdf_text((files / "out.pdf").read_bytes())
    assert "Ines Calloway" in text
    assert ("DRAFT" in text.replace(" ", "")) == is_draft


@pytest.mark.parametrize(
    ("name", "output", "cause"),
    [
        ("broken.json", "out.pdf", "not valid JSON"),
        ("legal.json", "nowhere/out.pdf", "cannot be written"),
        ("legal.json", "legal.json", "own file"),
    ],
)
def test_sheet_says_why_it_cannot_print(files, name, output, cause):
    with pytest.raises(CommandError, match=cause):
        call_command("sheet", name, "-o", output)
    assert not (files / "out.pdf").exists()


def test_a_mission_is_reported_act_by_act(files, capsys):
    audit("mission.json", "--json")
    assert json.loads(capsys.readouterr().out) == {
        "file": "mission.json",
        "name": "The Midnight Frequency",
        "legal": True,
        "problems": [],
        "notes": [],
        "acts": [
            {"name": "Briefing", "stress": 0, "available": 0, "scenes": []},
            {"name": "Investigation", "stress": 4, "available": 7, "scenes": []},
            {"name": "Climax", "stress": 0, "available": 0, "scenes": []},
        ],
    }


def test_the_plain_report_on_a_mission(files, capsys):
    audit("stuck.json")
    assert capsys.readouterr().out.splitlines() == [
        "stuck.json: The Midnight Frequency has 1 problem.",
        "  Briefing: no track.",
        "  Investigation: a track of 8; clues worth 7.",
        "  Climax: no track.",
        "  Problem: “Investigation” has 8 circles to fill, but its clues give only 7. "
        "Add clues worth 1, or shorten the track.",
        "  Note: “Investigation” has 8 circles, which is long for 3 players. "
        "Give it 2 to 6, ideally 3.",
    ]


@pytest.mark.parametrize("content", ['{"format": "swing-gadget"}', '{"name": "Vera"}'])
def test_an_unknown_format_names_the_known_ones(files, capsys, content):
    (files / "other.json").write_text(content)
    assert audit("other.json") == 2
    assert "“swing-agent”, “swing-organisation” or “swing-mission”" in capsys.readouterr().out


def test_sheet_prints_a_mission(files):
    call_command("sheet", "mission.json", "-o", "out.pdf")
    assert "Tail a record plugger" in pdf_text((files / "out.pdf").read_bytes())


def test_an_organisations_points_include_its_holdings(files, capsys):
    assert audit("organisation.json", "--json") == 0
    assert json.loads(capsys.readouterr().out) == {
        "file": "organisation.json",
        "name": "The Lamplighters",
        "legal": True,
        "problems": [],
        "notes": [],
        "skill_points": 8,
        "stress": {"physical": 6, "composure": 7, "social": 5},
    }


def test_the_plain_report_on_an_organisation(files, capsys):
    assert audit("vast.json") == 1
    assert capsys.readouterr().out.splitlines()[1:3] == [
        "  8 points on skills and holdings; stress: physical 6, composure 7, social 5.",
        "  Problem: There is no scale 7. It runs from 1 (Tiny) to 6 (Enormous).",
    ]


@pytest.mark.parametrize("flags", [[], ["--clean"]])
def test_sheet_prints_an_organisation(files, flags):
    call_command("sheet", "organisation.json", "-o", "out.pdf", *flags)
    text = pdf_text((files / "out.pdf").read_bytes())
    assert "Number Four Retort House" in text
    assert ("Pilot light out" in text) == (not flags)


def test_an_audit_prints_in_any_locale(files, monkeypatch):
    (files / "zoe.json").write_text(json.dumps(ines_file(name="Zoë")))
    printed = io.BytesIO()
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(printed, "ascii", write_through=True))
    monkeypatch.setattr(sys, "argv", ["swing", "audit", "zoe.json"])
    main()
    assert rb"Zo\xeb" in printed.getvalue()


@pytest.fixture
def pastes(files):
    (files / "ines.txt").write_text(INES, encoding="utf-16")
    (files / "one-line.txt").write_text(run_together(INES), encoding="utf-8")
    (files / "two.txt").write_text(f"{HENCHMAN}{INES.replace('+6', '+7')}The end", encoding="utf-8")
    (files / "goons.txt").write_text(GOONS)
    (files / "letter.txt").write_text("Dear Control")
    (files / "letter.json").write_text("Dear Control")
    (files / "unfinished.txt").write_text('{"format":')
    return files


def test_a_stat_block_is_audited_and_aspects_that_run_together_break_no_rule(pastes, capsys):
    assert audit("ines.txt", "one-line.txt", "--json") == 0
    whole, one_line = map(json.loads, capsys.readouterr().out.splitlines())

    assert (whole["name"], whole["skill_points"], whole["refresh"]) == ("Ines Calloway", 20, 6)
    assert one_line["stress"] == whole["stress"] == {"physical": 5, "composure": 8, "social": 5}
    assert [note["code"] for note in one_line["notes"]] == ["unsplit_aspects", "consent"]


def test_several_stat_blocks_make_one_line(pastes, capsys):
    assert audit("two.txt", "--json") == 1
    report = json.loads(capsys.readouterr().out)

    assert [block["legal"] for block in report["blocks"]] == [True, False]
    assert report["notes"][-1]["code"] == "not_understood"
    with pytest.raises(CommandError, match="2 stat blocks"):
        call_command("sheet", "two.txt", "-o", "out.pdf")


@pytest.mark.parametrize(
    ("name", "cause"),
    [("letter.txt", "No stat block"), ("letter.json", "JSON"), ("unfinished.txt", "JSON")],
)
def test_what_is_meant_as_json_gets_jsons_error(pastes, capsys, name, cause):
    assert audit(name) == 2
    assert cause in capsys.readouterr().out


def test_goons_are_printed_as_a_card(pastes):
    call_command("sheet", "goons.txt", "-o", "out.pdf")
    assert "snuffers" in pdf_text((pastes / "out.pdf").read_bytes()).lower()


def test_a_files_portrait_is_printed(files):
    portrait = write_picture(encoded(grainy((40, 50))))
    (files / "pictured.json").write_text(json.dumps(ines_file(portrait=portrait)))
    (files / "smudged.json").write_text(json.dumps(ines_file(portrait=portrait[:400])))
    call_command("sheet", "pictured.json", "-o", "out.pdf", stdout=io.StringIO())
    assert len(PdfReader(files / "out.pdf").pages[0].images) == 1
    assert audit("smudged.json") == 2
