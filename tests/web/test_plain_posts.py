"""Without JavaScript, a refusal is shown at the address that its form posts to."""

import re

from tests.forces import CABAL, YARD, Fight, add

SITE = "http://testserver"


def hidden_fields(page, url):
    form = page.text.partition(f'action="{url}"')[2].partition("</form>")[0]
    return dict(re.findall(r'<input type="hidden" name="([^"]+)" value="([^"]*)">', form))


def test_a_refused_form_can_be_refused_again_and_then_put_right(table):
    browser, url, seats = table.control.client, table.url("rename"), table.url("seats")
    page, referer = browser.get(seats), SITE + seats

    for name in ("x" * 300, "y" * 300):
        form = hidden_fields(page, url) | {"name": name}
        page, referer = browser.post(url, form, headers={"Referer": referer}), SITE + url
        assert page.status_code == 422
        assert name in page.text

    form = hidden_fields(page, url) | {"name": "Warm Gin"}
    assert browser.post(url, form, headers={"Referer": referer}).url == seats
    assert table.control.viewer.campaign.name == "Warm Gin"


def test_any_other_form_on_that_page_leads_back_to_it(serving):
    refused = serving.submit("add_temporary_aspect", text="x" * 300)
    url, referer = serving.url("notes"), SITE + serving.url("add_temporary_aspect")

    form = hidden_fields(refused, url) | {"notes": "Trust nobody"}
    answer = serving.client.post(url, form, headers={"Referer": referer})

    assert answer.url == serving.url("sheet")
    assert serving.agent.notes == "Trust nobody"


def test_a_refused_die_is_not_folded_away(table):
    fight = Fight(table, add(table, YARD), add(table, CABAL))
    page = table.url("war", fight.id) + "?side=1&turn=attack"
    form = fight.form(1, effort_white=3)

    refused = table.control.client.post(
        table.url("war_attack", fight.id), form, headers={"Referer": SITE + page}
    )

    assert re.search(r'<details id="dice-1"[^>]* open>', refused.text)
