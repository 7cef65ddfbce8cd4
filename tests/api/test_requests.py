"""What holds for every route: errors, other origins and the description."""

import re

from django.test import Client

from tests.program import Program, fault


def test_djangos_own_errors_are_json_too(db, monkeypatch):
    client = Client(enforce_csrf_checks=True, raise_request_exception=False)
    for url in ("/api/v1/nowhere", "/api/v1/agents/", "/api/v1/agents/7", "/api/v2/%00"):
        assert fault(client.post(url)).startswith("404 not_found: There is no such route")
    for url in ("/api/v1/odds", "/api/v1/openapi.json"):
        assert fault(client.delete(url)).startswith("405 wrong_method: This route takes only GET")
    assert fault(client.get("/api/v1/odds", headers={"Host": "a b"})).startswith("400 bad_request")

    monkeypatch.setattr("campaigns.api.v1.odds.chance_of_success", None)
    assert fault(client.get("/api/v1/odds?skill=1&difficulty=1")).startswith("500 server_error")


def test_a_bad_body_is_refused_and_changes_nothing(serving, owner):
    client, url = Program(owner).client, f"/api/v1/agents/{serving.character.id}/rolls"
    entries = serving.character.log.entries.count()
    fields = ['"difficulty": true', '"difficulty": 1e999', '"difficulty": NaN', '"dificulty": 1']
    fields += [f'"difficulty": {"9" * 5000}', r'"key": "\u0000"', r'"\ud800": 1', '"key": []']
    bodies = ["", "{", "[]", "null", "7", "skill=Guns", b"\xff\xfe\xfd", "[" * 100_000]
    bodies += [r'{"skill": "\ud800"}', '{"skill": " "}', " " * 3_000_000]
    for body in [*bodies, *(f'{{"skill": "Guns", {field}}}' for field in fields)]:
        found = fault(client.post(url, body, "application/json"))
        assert found.startswith("422 invalid"), body[:40]
    assert serving.character.log.entries.count() == entries


def test_a_page_on_another_site_may_call_it_without_cookies():
    client = Client(headers={"Origin": "https://overlay.example"})
    preflight = client.options("/api/v1/agents", headers={"Access-Control-Request-Method": "GET"})
    assert preflight.status_code == 200
    assert "authorization" in preflight["Access-Control-Allow-Headers"]
    for response in (preflight, client.get("/api/v1/agents")):
        assert response["Access-Control-Allow-Origin"] == "*"
        assert "Access-Control-Allow-Credentials" not in response
    assert "Access-Control-Allow-Origin" not in client.get("/about/")


def test_the_page_has_every_route_and_every_shape_that_it_links_to(client):
    document = client.get("/api/v1/openapi.json")
    page = client.get("/api/v1/", follow=True).text
    operations = [each for path in document.json()["paths"].values() for each in path.values()]
    anchors = set(re.findall(r'id="(\w+)"', page))

    assert {each["operationId"] for each in operations} <= anchors
    assert set(re.findall(r'href="#(\w+)"', page)) <= anchors
    assert [each["operationId"] for each in operations if "security" not in each] == ["get_odds"]
    shapes = document.json()["components"]["schemas"]
    assert set(re.findall(r"#/components/schemas/(\w+)", document.text)) <= shapes.keys()
    assert not re.search(r'(src|href)="(https?:)?//', page)
