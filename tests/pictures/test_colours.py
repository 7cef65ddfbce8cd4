import pytest
from PIL import Image

from swing.pictures.uploads import as_stored
from tests.pictures.profiles import DISPLAY_P3, LINEAR_GREY, PRINTING_PRESS
from tests.pictures.samples import encoded, opened, shrunk

BRICK_IN_P3, BRICK = (200, 80, 60), (217, 69, 48)


def swatch(mode, colour, kind, profile):
    return encoded(Image.new(mode, (16, 16), colour), kind, icc_profile=profile)


def assert_shows(jpeg, colour):
    assert opened(jpeg).getpixel((8, 8)) == pytest.approx(colour, abs=4)
    assert "icc_profile" not in opened(jpeg).info


@pytest.mark.parametrize(
    ("mode", "kind"),
    [("RGB", "JPEG"), ("RGB", "HEIF"), ("RGB", "WEBP"), ("RGBA", "PNG"), ("P", "PNG")],
)
def test_a_phones_wide_colours_are_converted(mode, kind):
    assert_shows(shrunk(swatch(mode, BRICK_IN_P3, kind, DISPLAY_P3)), BRICK)


@pytest.mark.parametrize(("mode", "grey"), [("L", 128), ("LA", (128, 255)), ("I;16", 32896)])
def test_a_scanners_greys_are_converted(mode, grey):
    assert_shows(shrunk(swatch(mode, grey, "PNG", LINEAR_GREY)), (188, 188, 188))


def test_a_printers_inks_are_converted():
    assert_shows(shrunk(swatch("CMYK", (255, 0, 0, 0), "JPEG", PRINTING_PRESS)), (0, 151, 218))


def test_a_picture_in_a_file_is_converted_too():
    assert_shows(as_stored(swatch("RGB", BRICK_IN_P3, "JPEG", DISPLAY_P3)), BRICK)


def test_a_cut_out_with_a_profile_still_lies_on_white():
    assert_shows(shrunk(swatch("RGBA", (*BRICK_IN_P3, 0), "PNG", DISPLAY_P3)), (255, 255, 255))


@pytest.mark.parametrize(
    "profile",
    [b"not a profile", DISPLAY_P3[:200], LINEAR_GREY, PRINTING_PRESS],
    ids=["nonsense", "cut short", "for greys", "for inks"],
)
def test_a_profile_that_cannot_be_used_does_not_cost_the_picture(profile):
    assert_shows(shrunk(swatch("RGB", BRICK, "JPEG", profile)), BRICK)
