import pytest
from pydantic import ValidationError

from swing.rules.basics.text import alike, clean_line
from swing.rules.catalogue.articles import Article
from swing.rules.house.house_rules import HouseSkill, HouseStunt


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        ("Café society", "CAFE, society!", True),
        ("Ελπίδα", "ΕΛΠΙΔΑ", True),
        ("+1 to Guns", "-1 to Guns", False),
        ("мой", "мои", False),
        ("काम", "कम", False),
    ],
)
def test_which_phrases_are_the_same(first, second, same):
    assert alike(first, second) == same


def test_invisible_text_is_blank():
    assert clean_line("\u200b \u200d") == ""


@pytest.mark.parametrize("blank", ["", "  ", "\xad"])
@pytest.mark.parametrize(
    ("shape", "field", "others"),
    [
        (HouseSkill, "name", {}),
        (HouseStunt, "name", {"rule": "+2 in fog."}),
        (HouseStunt, "rule", {"name": "Fog Sense"}),
        (Article, "name", {"kind": "weapon"}),
    ],
)
def test_a_blank_is_refused_where_it_could_not_be_read_back(shape, field, others, blank):
    assert getattr(shape(**others, **{field: " Fog "}), field) == "Fog"
    with pytest.raises(ValidationError, match="cannot be blank"):
        shape(**others, **{field: blank})
