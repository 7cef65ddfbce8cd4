"""Service records: rank, weaknesses, a former profession and striking looks."""

import json
import textwrap
from datetime import date, datetime
from random import Random

import pytest

from campaigns.core.selectors import awaiting_control
from swing.formats.agents import read_agent
from swing.formats.fari import write_fari
from swing.formats.reading import Unreadable
from swing.formats.stat_blocks.reading import read_stat_blocks
from swing.formats.stat_blocks.writing import write_stat_block
from swing.printing.press import Paper
from swing.reference.audit import Verdict, audit
from swing.reference.files import open_file
from swing.rules.agents import budgets
from swing.rules.agents.agent import Agent
from swing.rules.agents.approvals import NO_CONTROL, Approvals
from swing.rules.basics.problems import Refusal
from swing.rules.careers import advancement
from swing.rules.careers.service import award
from swing.rules.creation import eric
from swing.rules.creation.identity import copy_of
from swing.rules.creation.review import review
from swing.rules.creation.vetting import vet_change
from swing.rules.house.house_rules import BY_THE_BOOK
from swing.rules.options import switching
from swing.rules.options.service_records import SERVICE_RECORDS
from swing.rules.table.rolls.weighing import edges_on
from tests.desk import refusal
from tests.exchange.registry import exported, preview, take_in, without_ids
from tests.rules.table.game import Game
from tests.samples import codes, ines, ines_file, pdf_text, write_agent
from tests.table import Table, recruit

KEY = "service_records"
ON = switching.switch_option(BY_THE_BOOK, KEY, on=True)
TODAY = date(1967, 5, 1)
CONTROL = Approvals(has_control=True, is_control=True)
SKILLS = {"Burglary": 6, "Stealth": 6, "Deceit": 6, "Resolve": 5, "Art": 4, "Guns": 4}
RECORD = {
    "rank": "veteran",
    "weaknesses": ["Cannot leave a card table"],
    "profession": "Harbour pilot",
    "years": 2,
    "experience": ["Tides", "Customs sheds"],
    "looks": "striking",
    "build": "towering",
}


def veteran():
    return recruit("Wren Ashby", skills=SKILLS, options={KEY: RECORD})


def answer(agent, approvals=NO_CONTROL, **answers):
    """Each is vetted, as the builder's are."""
    for name, text in answers.items():
        after = SERVICE_RECORDS.answered(agent, name.replace("_", "-"), text, ON)
        vet_change(agent, after, ON, approvals)
        agent = after
    return agent


def points(agent, rules=ON):
    return budgets.rules_for(agent, rules).skill_points


# The rules


@pytest.mark.parametrize(("rank", "budget"), [("rookie", 10), ("agent", 20), ("veteran", 30)])
def test_rank_and_weaknesses_set_the_points_that_eric_spends(rank, budget):
    ranked = answer(Agent(), rank=rank)
    filled = eric.fill_blanks(answer(ranked, weakness_2="Vain", weakness_1="Greedy"), ON, Random(0))

    assert (points(ranked), filled.skill_points) == (budget, budget + 2)
    assert len(filled.skills) >= 5
    assert review(filled, ON).legal


def test_the_ranks_follow_the_tables_own_budget_and_figures():
    rules = switching.set_option_figure(ON.but(skill_points=25), KEY, "veterans_lead", 3)

    assert list(SERVICE_RECORDS.points_by_rank(rules).values()) == [15, 25, 28]


def test_it_counts_for_nothing_while_off_or_on_a_villain():
    assert points(veteran(), BY_THE_BOOK) == 20
    assert "Harbour" not in write_stat_block(veteran(), BY_THE_BOOK)
    assert "Harbour" not in write_stat_block(veteran().but(villain=True), ON)


@pytest.mark.parametrize("change", [{"rank": "agent"}, {"weakness_1": ""}])
def test_what_paid_for_spent_points_cannot_be_given_up(change):
    with pytest.raises(Refusal, match="31 are spent"):
        answer(budgets.return_to_draft(veteran()), **change)


def test_a_weakness_cannot_repeat_an_aspect():
    twice = answer(ines(), weakness_1=ines().aspects["past"].upper())

    assert "repeated_weakness" in codes(review(twice, ON).problems)


def test_each_year_brings_one_field_of_experience():
    pilot = answer(ines(), years="2", field_2="Tides")

    assert SERVICE_RECORDS.starting_age(SERVICE_RECORDS.record_in(pilot), ON) == 29
    assert {"no_profession", "too_little_experience"} <= set(codes(review(pilot, ON).notes))
    with pytest.raises(Refusal, match="3 fields of experience for 2 years"):
        answer(pilot, field_1="Knots", field_3="Charts")
    with pytest.raises(Refusal, match="1 field of experience for 0 years"):
        answer(pilot, years="0")


def test_commissioning_settles_all_but_typos_and_fields_still_owed():
    serving = budgets.commission(answer(ines(), profession="Jewler", years="1"), ON)

    answer(serving, profession="Jeweller", field_1="Old silver")
    answer(serving, CONTROL, profession="Fence", looks="striking")
    for change in ({"profession": "Fence"}, {"years": "2"}, {"looks": "striking"}):
        with pytest.raises(Refusal, match="settled"):
            answer(serving, **change)
    for change in ({"rank": "veteran"}, {"weakness_1": "Vain"}):
        with pytest.raises(Refusal, match="Go back to draft"):
            answer(serving, CONTROL, **change)


def test_an_agent_who_was_already_serving_fills_each_blank_once():
    serving = answer(recruit("Ines"), profession="Fence", years="1")
    striking = answer(serving, looks="striking")

    vet_change(striking, serving, ON, undoing=True)
    with pytest.raises(Refusal, match="settled"):
        answer(striking, years="6")


def test_an_agent_who_has_advanced_gains_the_points_in_draft():
    earner = award(recruit("Ines"), "a", 1, "", on=TODAY)
    advanced = advancement.raise_skill(
        earner, advancement.PurchaseOrder("b", "", TODAY), "guns", 1, ON
    )
    promoted = answer(budgets.return_to_draft(advanced), rank="veteran", weakness_1="Vain")

    assert points(promoted) == 32
    assert points(answer(promoted, rank="agent", weakness_1="")) == 21
    with pytest.raises(Refusal, match="Take back 9"):
        answer(promoted, rank="rookie")


def test_a_weakness_is_compelled_and_never_called_on():
    game = Game(ON, wren=veteran())
    weakness, fate = game.aspect("wren", RECORD["weaknesses"][0]), game["wren"].fate
    game.do("roll", actor="wren", skill="art")

    with pytest.raises(Refusal, match="only be compelled"):
        game.on_roll("boost", "wren", aspect=weakness)
    with pytest.raises(Refusal, match="only be compelled"):
        game.do("declare", actor="wren", aspect=weakness, text="The dealer is a friend")
    game.do("offer_compel", actor="wren", aspect=weakness, text="One more hand")
    game.do("answer_compel", event=game.offer.id, on=True)
    assert game["wren"].fate == fate + 1


def test_striking_features_tell_against_a_disguise():
    game = Game(ON, wren=veteran(), ines=ines())
    game.do("roll", actor="wren", skill="deceit")
    game.on_roll("switch", "wren", edge="recognised", on=True)

    assert game.roll.acting.bonus == 6 - 2
    for actor, skill in (("wren", "guns"), ("ines", "deceit")):
        game.do("roll", actor=actor, skill=skill)
        edges = edges_on(game.stage, game.roll, game.roll.acting)
        assert "recognised" not in [edge.term.id for edge in edges]


# Files


def test_copies_and_files_keep_the_record_even_while_it_is_off():
    wren = veteran()

    assert copy_of(wren).options == wren.options
    assert read_agent(write_agent(wren, BY_THE_BOOK).encode()).agent.options == wren.options
    assert "Harbour pilot" in write_stat_block(wren, ON)
    assert "Harbour pilot" in write_fari(wren, ON, now=datetime.now())


@pytest.mark.parametrize(
    "options",
    [
        {KEY: {"rank": "admiral"}},
        {KEY: {"years": 7}},
        {KEY: {"weaknesses": list("abc")}},
        {"x": {}},
    ],
)
def test_a_file_with_an_impossible_record_is_unreadable(options):
    with pytest.raises(Unreadable, match="options"):
        read_agent(json.dumps(ines_file(options=options)).encode())


def test_the_audit_and_the_printed_sheet_show_it(tmp_path):
    file = tmp_path / "wren.json"
    file.write_text(write_agent(veteran(), ON), encoding="utf-8")
    report = audit(str(file))
    printed = pdf_text(open_file(str(file))[0].printer(paper=Paper.A4, today=TODAY, clean=False))

    assert report.verdict is Verdict.LEGAL
    assert {"label": "Starting age", "text": "29"} in report.data["record"]
    for words in ("Veteran", "card table", "Harbour pilot, 2 years", "Tides", "towering build"):
        assert words in report.text
        assert words in printed


# Pages


@pytest.fixture
def table(db):
    table = Table()
    table.switch_on(KEY)
    return table


def post(person, agent_id, **answers):
    fields = {f"{KEY}-{name.replace('_', '-')}": text for name, text in answers.items()}
    return person.post("agents:identity", agent_id, **fields)


def test_an_unusual_rank_waits_for_control(table):
    player = table.owner
    draft = player.build(recruit("Tom Quill", skills=SKILLS).but(commissioned=False))

    assert post(table.teammate, draft, rank="veteran").status_code == 403
    assert "must be one of" in refusal(post(player, draft, rank="admiral"))
    assert post(player, draft, rank="veteran", weakness_1="Vain").status_code == 200
    assert "Control’s consent" in refusal(player.post("agents:commission", draft))

    [decision] = awaiting_control.requests(table.control.viewer)
    table.control.do("consent", draft, answer=decision.buttons[0].value)
    player.do("agents:commission", draft)
    assert "Go back to draft" in refusal(post(player, draft, weakness_1="Greedy"))
    assert "settled" in refusal(post(player, draft, build="tiny"))


def test_undo_and_redo_keep_to_the_budget(table):
    player = table.owner
    draft = player.build(recruit("Tom Quill").but(commissioned=False))
    weakness = player.do("agents:identity", draft, **{f"{KEY}-weakness-1": "Vain"})
    spending = player.do("agents:skills", draft, skill="guns:1")
    commission = player.do("agents:commission", draft)

    player.do("agents:undo", draft, entry=commission)
    assert "21 are spent" in refusal(player.post("agents:undo", draft, entry=weakness))
    for entry in (spending, weakness):
        player.do("agents:undo", draft, entry=entry)
    assert player.agent.options == {}
    for entry in (weakness, spending, commission):
        player.do("agents:redo", draft, entry=entry)
    assert SERVICE_RECORDS.record_in(player.agent).filed


def test_switching_off_keeps_the_record_and_the_skills(table):
    player, control = table.owner, table.control
    wren = player.build(veteran())
    pages = [("agents:identity", wren), ("agents:sheet", wren), ("team",), ("table",)]

    def showing_it():
        return [b"card table" in player.get(*page).content for page in pages]

    assert all(showing_it())
    assert b"Wren" in player.get("search", q="customs sheds").content
    table.switch_on(KEY, on=0)
    assert not any(showing_it())
    assert awaiting_control.out_of_line(control.viewer) == []
    assert "no field" in refusal(post(player, wren, years="3"))
    player.play("roll", actor=wren, skill="guns")
    table.switch_on(KEY)
    assert player.agent.options == veteran().options


def test_a_campaigns_file_carries_it_and_checks_it(table):
    table.owner.build(veteran())
    control = table.control
    file = exported(control.user, table.campaign.id)
    copy = exported(control.user, take_in(control.client, file)["campaign_id"])

    assert without_ids(copy["agents"][-1]["sheet"]) == without_ids(file["agents"][-1]["sheet"])
    file["agents"][-1]["sheet"]["options"][KEY]["rank"] = "admiral"
    assert "rank" in preview(control.client, file).context["refusal"]


@pytest.mark.parametrize(
    "record",
    [
        RECORD,
        {},
        {"years": 1, "experience": ["Wine; women; song"], "build": "tiny"},
        {"profession": "Clerk, 2nd class", "weaknesses": ["Past: a closed book", "Name: mud"]},
    ],
)
def test_a_stat_block_reads_back_with_its_record(record):
    wren = recruit("Wren Ashby", skills=SKILLS, options={KEY: record})
    text = write_stat_block(wren, ON)
    first, second = read_stat_blocks(f"{text}\n{text.replace('Wren', 'Robin')}")

    assert (first.sheet.name, second.sheet.name) == ("Wren Ashby", "Robin Ashby")
    assert first.sheet.options == second.sheet.options == wren.options
    assert first.not_understood == second.not_understood == ()
    assert codes(first.review.problems) == codes(review(wren, ON).problems)


@pytest.mark.parametrize("width", [24, 10_000])
def test_a_record_may_be_wrapped_or_run_together(width):
    before, label, record = write_stat_block(veteran(), ON).partition("Rank:")
    record, label_of_last, last = (label + record).partition("Weakness:")
    [block] = read_stat_blocks(f"{before}{textwrap.fill(record, width)} {label_of_last}{last}")
    assert block.sheet.options == veteran().options


def test_a_line_that_makes_no_record_is_not_understood():
    [block] = read_stat_blocks(write_stat_block(ines(), BY_THE_BOOK) + "Rank: Admiral")
    assert (block.sheet.options, block.not_understood) == ({}, ("Rank: Admiral",))
