import io
from datetime import UTC, datetime
from unittest.mock import patch

from django.test import Client
from pypdf import PdfReader

from swing.formats.agents import read_agent
from tests.samples import pdf_text


def share_link(desk):
    return desk.post("share").context["share_link"]


def test_a_full_track_is_taken_out_until_it_is_cleared(serving):
    assert "Taken out" not in serving.post("stress", stress="physical:4").text
    assert "Taken out" in serving.post("stress", stress="physical:5").text
    serving.change("clear_stress")
    assert set(serving.agent.condition.stress.values()) == {0}


def test_fate_rises_to_refresh_and_never_falls_to_it(serving):
    for held, refreshed in [(2, 6), (9, 9)]:
        serving.change("fate", fate=held)
        assert serving.post("refresh_fate").context["dossier"].fate == refreshed


def test_temporary_aspects_come_and_go(serving):
    for text in ("Soaked", "soaked", "Dazzled"):
        serving.post("add_temporary_aspect", text=text)
    soaked, dazzled = serving.agent.condition.temporary_aspects
    serving.change("remove_temporary_aspect", aspect=soaked.id)
    assert serving.agent.condition.temporary_aspects == (dazzled,)


def test_the_sheet_explains_its_numbers_and_stunts(serving):
    html = serving.get("sheet").text
    assert "8 = 5 to start + 2 for Resolve + 1 for Cool Customer" in html
    assert "10 to start − 4 for 4 stunts" in html
    assert "pay 1 FATE to find an unwatched door" in html


def test_the_pdf_shows_harm_unless_asked_for_clean(serving):
    serving.change("consequences", minor="Torn sleeve")
    assert "Torn sleeve" in pdf_text(serving.get("pdf").content)
    assert "Torn sleeve" not in pdf_text(serving.get("pdf", clean=1).content)


def test_the_pdf_comes_on_the_paper_asked_for(serving, client):
    for response in (
        serving.get("pdf", paper="Letter"),
        client.get("/agents/blank-sheet.pdf?paper=letter"),
    ):
        assert PdfReader(io.BytesIO(response.content)).pages[0].mediabox.width == 612


def test_the_pdf_is_dated_where_the_viewer_is(serving):
    serving.client.cookies["swing_zone"] = "America/Chicago"
    with patch("django.utils.timezone.now", return_value=datetime(2001, 3, 2, 1, tzinfo=UTC)):
        assert "1 March 2001" in pdf_text(serving.get("pdf").content)


def test_the_download_reads_back_as_the_same_agent(serving):
    serving.change("identity", name='Zoë "Z"\r\n../Ларк')
    response = serving.get("json")
    assert read_agent(response.content).agent == serving.agent
    assert response["Content-Disposition"] == (
        "attachment; filename*=utf-8''zo%C3%AB-z-%D0%BB%D0%B0%D1%80%D0%BA.json"
    )


def test_a_shared_link_reads_and_prints_but_offers_no_change(serving):
    link = share_link(serving)
    html = Client().get(link).text
    assert "Ines Calloway" in html
    assert 'method="post"' not in html
    assert str(serving.character.id) not in html
    assert "Lock Master" in pdf_text(Client().get(f"{link}sheet.pdf").content)


def test_a_revoked_link_stays_dead(serving):
    first = share_link(serving)
    assert share_link(serving) == first
    serving.post("revoke")
    second = share_link(serving)
    assert (Client().get(first).status_code, Client().get(second).status_code) == (404, 200)


def test_a_deleted_agents_link_is_dead(serving):
    link = share_link(serving)
    serving.submit("delete")
    assert Client().get(link).status_code == 404


def test_a_mole_looks_exactly_like_a_member_of_the_cover_section(draft):
    link = share_link(draft)

    def seen_by_link():
        return Client().get(link).text, pdf_text(Client().get(f"{link}sheet.pdf").content)

    honest = seen_by_link()
    draft.change("identity", section=11, cover_section=10)
    draft.change("notes", notes="Watch the others.")
    assert seen_by_link() == honest


def test_the_owner_can_print_without_secrets(serving):
    serving.change("notes", notes="Trust nobody")
    assert "Trust nobody" in pdf_text(serving.get("pdf").content)
    assert "Trust nobody" not in pdf_text(serving.get("pdf", public=1).content)
