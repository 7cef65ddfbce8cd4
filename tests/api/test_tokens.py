from datetime import timedelta

from django.test import Client
from django.utils import timezone

from campaigns.api.models import Token
from campaigns.api.tokens import MOST_TOKENS, make_token
from swing.accounts.guests import new_guest
from tests.desk import client_of
from tests.program import FULL_POWERS, Program, fault

PAGE = "/account/tokens/"


def ask_with(secret):
    return Client().get("/api/v1/agents", headers={"Authorization": f"bearer {secret}"})


def test_a_token_is_shown_once_and_works_until_it_is_revoked(owner):
    browser = client_of(owner)
    made = browser.post(PAGE, {"name": "Chat bot"})
    secret = made.context["made"]["secret"]

    assert secret in made.text
    assert "no-store" in made["Cache-Control"]
    assert secret not in browser.get(PAGE).text + str(Token.objects.values().get())
    assert ask_with(secret).json() == {"agents": []}
    assert "last used" in browser.get(PAGE).text

    browser.post(f"{PAGE}{Token.objects.get().id}/revoke/")
    assert fault(ask_with(secret)).startswith("401 unauthorised")


def test_reloading_makes_no_second_token_and_there_is_a_limit(owner):
    browser = client_of(owner)
    browser.post(PAGE, {"name": "Overlay"})
    assert "You have a token called" in browser.post(PAGE, {"name": "Overlay"}).text
    for number in range(1, MOST_TOKENS):
        Program(owner, str(number))
    assert "Revoke one first" in browser.post(PAGE, {"name": "One more"}).text
    assert owner.tokens.count() == MOST_TOKENS


def test_use_is_noted_once_a_minute(owner, django_assert_num_queries):
    program, earlier = Program(owner), timezone.now() - timedelta(minutes=2)
    owner.tokens.update(last_used_at=earlier)
    program.read("list_agents")
    assert program.token.last_used_at > earlier
    with django_assert_num_queries(3):
        program.read("list_agents")


def test_a_guest_must_sign_up_first(db):
    response = client_of(new_guest("Guest")).post(PAGE, {"name": "Bot"})
    assert response.url == f"/account/sign-up/?next={PAGE}"
    assert not Token.objects.exists()


def test_a_token_ends_with_its_account(owner):
    program = Program(owner)
    owner.is_active = False
    owner.save()
    assert program.get("list_agents").status_code == 401
    owner.delete()
    assert not Token.objects.exists()


def test_a_cookie_counts_for_nothing(draft, owner, outsider):
    url = f"/api/v1/agents/{draft.character.id}"
    outsiders = {"Authorization": f"Bearer {make_token(outsider, 'Bot', **FULL_POWERS)}"}
    assert draft.client.get(url).status_code == 401
    assert draft.client.get(url, headers=outsiders).status_code == 404
    assert Program(owner).client.get(PAGE).status_code == 302
