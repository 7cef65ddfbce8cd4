import json

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from PIL import Image

from characters.actions.portraying import KEPT_FOR_UNDO
from characters.models import Character, Portrait
from tests.desk import client_of, refusal
from tests.pictures.samples import encoded, grainy, opened, phones_tags, snapshot, upload
from tests.printing import reading

COLOURS = ["red", "green", "blue", "white", "black", "orange"]


def links(desk):
    return desk.get("sheet").context["portrait"]


def sit(desk, colour="red"):
    return desk.change("set_portrait", portrait=snapshot(colour))


def test_a_plain_post_gives_a_commissioned_agent_an_upright_portrait(serving):
    sideways = upload(encoded(Image.new("RGB", (2000, 1500)), exif=phones_tags()))

    assert serving.submit("set_portrait", portrait=sideways).url == serving.url("identity")

    portrait = links(serving)
    assert opened(serving.client.get(portrait.whole).content).size == (1200, 1600)
    for page in (serving.get("identity"), serving.get("sheet"), serving.client.get("/agents/")):
        assert f'src="{portrait.photo}"' in page.text


def test_a_phones_50_megapixel_photo_is_taken(draft):
    photo = encoded(Image.new("L", (8160, 6144)), exif=phones_tags())
    # Phones put a few seconds of film after the picture.
    draft.change("set_portrait", portrait=upload(photo + bytes(25_000_000)))

    assert opened(draft.client.get(links(draft).whole).content).size == (1205, 1600)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (lambda: b"<svg/>", "not a whole JPEG, HEIC, PNG, WebP or GIF"),
        (lambda: encoded(grainy((200, 200)))[:5000], "not a whole JPEG"),
        (lambda: b"", "an empty file"),
        (lambda: b"x" * (40 * 1024 * 1024 + 1), "limit of 40 MB"),
        # Only its header is here, so it cannot have been decoded.
        (lambda: encoded(Image.new("1", (8100, 8100)), "PNG")[:100], "limit of 65 megapixels"),
    ],
    ids=["no picture", "cut short", "empty", "too many bytes", "too many pixels"],
)
def test_a_bad_file_is_refused_with_the_reason_and_changes_nothing(draft, content, reason):
    sit(draft)
    before = draft.agent
    assert reason in refusal(draft.submit("set_portrait", portrait=upload(content())))
    assert (draft.agent, Portrait.objects.count()) == (before, 1)


def test_adding_replacing_and_removing_are_in_the_history_and_can_be_undone(serving):
    steps, shown = [], [None]
    for colour in ("red", "blue"):
        steps.append(sit(serving, colour))
        shown.append(links(serving))
    steps.append(serving.change("remove_portrait"))
    assert links(serving) is None
    history = serving.get("history").text
    reading.in_order(history, "Removed the portrait", "Replaced the portrait", "Added a portrait")

    for step, before in zip(reversed(steps), reversed(shown), strict=True):
        serving.post("undo", entry=step)
        assert links(serving) == before
    serving.post("redo", entry=steps[0])
    assert serving.client.get(shown[1].photo).status_code == 200


def test_the_same_picture_twice_is_one_change(draft):
    assert sit(draft) == sit(draft)


def test_only_a_few_old_portraits_are_kept_for_undo(draft):
    steps = [sit(draft, colour) for colour in COLOURS]
    assert Portrait.objects.count() == 1 + KEPT_FOR_UNDO

    for _ in range(KEPT_FOR_UNDO):
        assert draft.post("undo", entry=steps.pop()).status_code == 200
    assert "no longer kept" in refusal(draft.post("undo", entry=steps.pop()))

    oldest = links(draft)
    draft.post("undo", entry=sit(draft, "purple"))
    assert draft.client.get(oldest.photo).status_code == 200


def test_a_portrait_is_cached_privately_and_its_address_dies_with_it(draft, outsider):
    sit(draft)
    old = links(draft)
    answer = draft.client.get(old.photo)
    assert answer["Cache-Control"] == "private, max-age=31536000, immutable"
    assert client_of(outsider).get(old.photo).status_code == 404

    sit(draft, "blue")
    assert draft.client.get(old.photo).status_code == 404


def test_a_link_shows_the_portrait_until_it_is_revoked(serving):
    sit(serving)
    serving.post("share")
    page = Client().get(f"/shared/{Character.objects.get().share_token}/")
    photo = page.context["portrait"].photo
    assert str(serving.character.id) not in page.text
    assert Client().get(photo).status_code == 200

    serving.post("revoke")
    assert Client().get(photo).status_code == 404


def test_a_copy_has_a_portrait_of_its_own(serving):
    sit(serving)
    original = serving.client.get(links(serving).whole).content
    serving.post("duplicate")
    serving.post("remove_portrait")
    serving.post("delete")

    [copy] = serving.client.get("/agents/").context["agents"]
    assert serving.client.get(copy.portrait.whole).content == original


def test_pages_read_no_pictures(serving):
    sit(serving)
    with CaptureQueriesContext(connection) as queries:
        for url in ("/agents/", serving.url("sheet"), serving.url("identity")):
            assert "photo.jpg" in serving.client.get(url).text
    assert not [query for query in queries if Portrait._meta.db_table in query["sql"]]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_dossier_holds_the_photograph_and_nothing_below_it_moves(serving, paper):
    def printed():
        return reading.opened(serving.get("pdf", paper=paper).content).pages

    def heights(page):
        return [(text, round(up, 1)) for text, _, up in reading.placed_on(page) if text.strip()]

    plain = printed()
    sit(serving, "blue")
    pictured = printed()

    [photo] = pictured[0].images
    assert photo.image.getpixel((180, 225)) == pytest.approx((0, 0, 255), abs=4)
    assert len(pictured) == len(plain)
    assert heights(pictured[0]) == heights(plain[0])


def test_an_agent_saved_before_portraits_opens_unchanged(serving):
    agent = serving.agent
    older = json.dumps(agent.model_dump(mode="json", exclude={"portrait"}))
    Character.objects.update(sheet=older)

    assert links(serving) is None
    assert not reading.opened(serving.get("pdf").content).pages[0].images
    assert Character.objects.get().sheet == older
    serving.post("undo", entry=sit(serving))
    assert serving.agent == agent
