"""Changing the menus of flourishes, and reading a pasted list."""

import re

import pytest

from swing.rules.basics.problems import Refusal
from swing.rules.options.flourishes import FLOURISHES, editing
from swing.rules.options.flourishes.menus import FlourishEffect, MenuKind
from swing.rules.options.flourishes.pasted_menus import read_cost, read_list
from tests.options.test_flourishes import Showy

LIST = """\
Mar 3, 1967 4:10 pm
MELEE STUNTS
SP | STUNT
1-3 | (CORE) HAT TRICK: They take −1 a point. Note: hats only.
1+ |SHOE-HORN: A tight fit.
VEHICLE COMBAT STUNTS
SP | STUNT
4+ | TOOT!: Loudly. You may choose this multiple times per roll.
MEMBERSHIP & REPUTATION STATUS
SP | STUNT
2. | WHO’S WHO/WHAT’S WHAT (LONG): One page (Short); two pages (Long).
GENERAL SOCIAL STUNTS
7 | TEA: Is served."""
READ = [
    ("melee", "1–3", "HAT TRICK", "They take −1 a point. Note: hats only."),
    ("melee", "1+", "SHOE-HORN", "A tight fit."),
    ("vehicles", "4+", "TOOT!", "Loudly. You may choose this multiple times per roll."),
    ("reputation", "2", "WHO’S WHO/WHAT’S WHAT (LONG)", "One page (Short); two pages (Long)."),
    ("social", "7", "TEA", "Is served."),
]


def rows_of(reading):
    menus = reading.menus.items()
    return [(kind, str(n.cost), n.name, n.text) for kind, menu in menus for n in menu]


@pytest.mark.parametrize(
    "pasted",
    [
        LIST,
        "\ufeff" + LIST.replace("\n", "\r\n"),
        LIST.replace("1-3", "1 \u2014 3").replace("1+", "1 +"),
        LIST.replace(" ", " \xa0").replace("\n", " \n\n\t"),
        re.sub(r" \| ?", "\t", LIST),
        re.sub(r"(?m)^(.*\|.*)$", r"| \1 |", LIST).replace("STUNT |", "STUNT |\n|---|---|"),
        LIST.replace("; two", ";\ntwo").replace("page (Short)", "page\n(Short)"),
        LIST.replace("MELEE STUNTS", "## Melee").replace("GENERAL SOCIAL STUNTS", "Social:"),
    ],
    ids=["plain", "windows", "dashes", "spaces", "tabs", "markdown", "wrapped", "headings"],
)
def test_a_list_reads_the_same_however_it_was_saved(pasted):
    reading = read_list(pasted, MenuKind.ATTITUDE)
    assert rows_of(reading) == READ
    assert [each.text for each in reading.unread] == ["Mar 3, 1967 4:10 pm"]
    assert reading.menus[MenuKind.MELEE][0].is_core
    assert reading.menus[MenuKind.VEHICLES][0].repeats


def test_part_of_a_list_begins_on_the_menu_in_view():
    reading = read_list(LIST[LIST.index("hats only") :], MenuKind.ATTITUDE)
    assert rows_of(reading) == [("attitude", *READ[1][1:]), *READ[2:]]
    assert [each.text for each in reading.unread] == ["hats only."]


@pytest.mark.parametrize("cost", ["", "0", "3-1", "21", "2/4", "1.5", "-1", "X", "9" * 5000])
def test_a_doubtful_cost_is_not_guessed(cost):
    with pytest.raises(Refusal, match="cost"):
        read_cost(cost)


def test_each_line_that_is_left_out_has_its_reason():
    lines = {
        "? | A: b.": "Write the cost",
        "1 | No colon": "colon",
        "2 BAR: lost.": "neither a heading",
        "1 | : b.": "needs a name",
        "2 | first: again.": "already",
        "1 | Long: " + "a" * 1001: "1,001 characters",
        "SPELL STUNTS": "must name one of the menus",
        "1 | Zap: b.": "Its heading",
    }
    reading = read_list("\n".join(["1 | First: b.", *lines]), MenuKind.MELEE)
    assert len(rows_of(reading)) == 1
    for unread, reason in zip(reading.unread, lines.values(), strict=True):
        assert reason in unread.notes


def write(game, flourish="", **changes):
    written = {"name": "Bow", "cost": "2+", "text": "", "effect": "", "strength": None}
    written |= {"repeats": False, "is_core": False} | changes
    game.apply(editing.write, menu="melee", flourish=flourish, **written)
    return game.ledger.menu(MenuKind.MELEE)[-1].id


def test_a_menu_is_stored_only_while_it_differs():
    game = Showy()
    bow = write(game, effect="prepare", strength=2, repeats=True)
    assert list(game.ledger.menus) == [MenuKind.MELEE]
    with pytest.raises(Refusal, match="already"):
        write(game, name="BOW")
    game.succeed("fists", 7)
    game.buy(bow, 5)
    game.buy(bow, 2)
    assert [each.amount for each in game.ledger.modifiers] == [4, 2]

    game.apply(editing.remove, menu="melee", flourish=bow)
    assert game.ledger.menus == {}
    game.apply(editing.remove, menu="melee", flourish="after-you")
    game.apply(editing.reset, menu="melee")
    assert game.ledger.menus == {}


def test_a_paste_adds_or_replaces_and_keeps_the_effects_that_were_given():
    game = Showy()
    write(game, name="Hat Trick", effect="hinder")
    for replaces, count in ((False, 7), (False, 7), (True, 2)):
        game.apply(editing.paste, menu="melee", text=LIST, replaces=replaces)
        melee = game.ledger.menu(MenuKind.MELEE)
        assert (len(melee), str(melee[-2].cost), melee[-2].effect) == (
            count,
            "1–3",
            FlourishEffect.HINDER,
        )
    assert MenuKind.ATTITUDE not in game.ledger.menus


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ("", "at least one line"),
        ("Dear Sir.", "1 line could not be read"),
        ("1 | A: b.\n" + "? | B: c.\n" * 21, "21 lines could not be read"),
        ("".join(f"1 | A{n}: b.\n" for n in range(26)), "31 flourishes of 30"),
    ],
    ids=["blank", "prose", "faults", "full"],
)
def test_a_paste_that_will_not_do_is_refused(text, refusal):
    with pytest.raises(Refusal, match=refusal):
        Showy().apply(editing.paste, menu="melee", text=text, replaces=False)


def test_the_page_is_controls_and_keeps_what_was_typed_without_a_script(table):
    table.switch_on("flourishes")
    page = table.url("options:page", table.campaign.id, "flourishes") + "?menu=social"

    def send(move, person=table.control, **data):
        data |= {"move": f"flourishes.{move}", "menu": "social"}
        url = table.url("options:move", table.campaign.id, "flourishes")
        return person.client.post(url, data, headers={"Referer": page}, follow=True)

    assert table.owner.client.get(page).status_code == 403
    assert send("paste", table.owner, text=LIST).status_code == 403
    refused = send("paste", text=f"{LIST}\0")
    assert refused.status_code == 422
    assert "7 | TEA: Is served." in refused.text
    refused = send("write", flourish="the-feed-line", name="Wink", cost="few", text="Slyly")
    assert all(f">{typed}</textarea>" in refused.text for typed in ("Wink", "few", "Slyly"))

    pasted = send("paste", text=LIST)
    assert "Mar 3, 1967" in pasted.text
    assert "Is served." in pasted.text
    send("clear_report")
    assert FLOURISHES.state_in(table.stage.top).last_paste is None


def test_a_flourish_whose_name_shows_nothing_is_left_out():
    reading = read_list("2 | \u200e: They duck.", MenuKind.MELEE)
    assert (rows_of(reading), len(reading.unread)) == ([], 1)
    assert "needs a name" in reading.unread[0].notes
