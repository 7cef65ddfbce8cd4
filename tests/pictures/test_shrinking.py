from itertools import pairwise

import pytest
from PIL import Image, ImageChops, ImageDraw

from swing.pictures.decoding import LARGEST_STORED, PASSPORT_SIZE
from swing.pictures.uploads import likeness_of
from swing.rules.basics.problems import Refusal
from tests.pictures.samples import encoded, grainy, opened, phones_tags, shrunk

# How a camera stores an upright scene, for each value of the orientation tag.
AS_STORED = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_90,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_270,
}


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "HEIF"])
@pytest.mark.parametrize("orientation", AS_STORED)
def test_a_phones_photo_comes_out_the_right_way_up(orientation, kind):
    scene = Image.new("RGB", (80, 100), "black")
    scene.paste("white", (0, 0, 40, 50))
    stored = scene.transpose(AS_STORED[orientation])

    upright = opened(shrunk(encoded(stored, kind, exif=phones_tags(orientation).tobytes())))

    corners = upright.convert("L").resize((2, 2), Image.Resampling.BOX).tobytes()
    assert upright.size == scene.size
    assert [grey > 128 for grey in corners] == [True, False, False, False]


def test_nothing_is_kept_but_the_picture():
    tagged = encoded(grainy((40, 40)), exif=phones_tags(), comment="Minox", xmp=b"<Minox/>")
    jpeg = shrunk(tagged + b"Minox")
    assert dict(opened(jpeg).getexif()) == {}
    assert b"Minox" not in jpeg


def test_a_malformed_tag_does_not_spoil_a_photo():
    make_as_text, resolution_as_text = b"\x01\x0f\x00\x02", b"\x01\x1a\x00\x02"
    tags = phones_tags().tobytes()
    assert make_as_text in tags
    photo = encoded(grainy((50, 40)), exif=tags.replace(make_as_text, resolution_as_text))
    assert opened(shrunk(photo)).size == (40, 50)


@pytest.mark.parametrize(
    ("mode", "colour", "kind", "grey"),
    [("I;16", 32768, "PNG", 128), ("CMYK", (0, 0, 0, 127), "JPEG", 128), ("RGBA", 0, "PNG", 255)],
)
def test_scans_keep_their_greys_and_cut_outs_lie_on_white(mode, colour, kind, grey):
    stored = opened(shrunk(encoded(Image.new(mode, (20, 20), colour), kind)))
    assert stored.convert("L").getpixel((10, 10)) == pytest.approx(grey, abs=2)


def test_the_grainiest_picture_is_stored_within_the_limits():
    jpeg = shrunk(encoded(grainy((1700, 1700))))
    assert len(jpeg) <= LARGEST_STORED
    assert max(opened(jpeg).size) <= 1600


@pytest.mark.parametrize("size", [(1, 1), (1600, 1), (1, 1600), (1200, 1600)])
def test_any_shape_gives_a_passport_photo(size):
    assert opened(likeness_of(encoded(Image.new("RGB", size))).photo).size == PASSPORT_SIZE


@pytest.mark.parametrize(
    ("mode", "kind", "options"),
    [("1", "PNG", {}), ("P", "PNG", {}), ("P", "GIF", {}), ("P", "PNG", {"transparency": 255})],
    ids=["1-bit", "palette", "GIF", "see-through palette"],
)
def test_a_plan_keeps_every_thin_wall(mode, kind, options):
    plan = Image.new("L", (4000, 40), "white")
    for wall in range(100):
        ImageDraw.Draw(plan).line([(20 + wall * 39, 0), (20 + wall * 39, 40)], "black")

    stored = opened(shrunk(encoded(plan.convert(mode), kind, **options))).convert("L")

    is_dark = [stored.getpixel((across, 8)) < 220 for across in range(stored.width)]
    assert sum(dark and not before for before, dark in pairwise(is_dark)) == 100


def test_a_transparent_colour_leaves_no_fringe():
    cut_out = Image.new("RGB", (3200, 20), "magenta")
    cut_out.paste("black", (1001, 0, 2001, 20))

    stored = opened(shrunk(encoded(cut_out, "PNG", transparency=(255, 0, 255))))

    red, green, _ = stored.split()
    assert ImageChops.difference(red, green).getextrema()[1] < 4
    assert green.getextrema() == (0, 255)


@pytest.mark.parametrize("kind", ["JPEG", "HEIF", "PNG", "WEBP", "GIF"])
def test_a_picture_that_is_cut_short_is_refused(kind):
    whole = encoded(grainy((64, 64)), kind)
    with pytest.raises(Refusal, match="not a whole JPEG, HEIC"):
        shrunk(whole[: len(whole) * 2 // 3])


def test_a_jpeg_past_its_own_limit_is_refused_by_its_header():
    small, vast = (64).to_bytes(2) * 2, (14_200).to_bytes(2) * 2
    with pytest.raises(Refusal, match="limit of 200 megapixels"):
        shrunk(encoded(Image.new("RGB", (64, 64))).replace(small, vast, 1))
