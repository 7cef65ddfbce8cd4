from html import unescape

import pytest
from django.utils.html import strip_tags

from swing.prose.directory import Directory, Subject
from swing.prose.indexing import index_of
from swing.prose.links import for_anyone
from swing.prose.page import Addresses, Page, Privy
from swing.prose.sentences import sentences_of

KNOWN = [
    Subject(1, "person", "Inês Carvalho", ["the Nightingale"]),
    Subject(2, "person", "Sir Miles Thorne", masks=["Mr Ripple"]),
    Subject(3, "place", "Home"),
    Subject(4, "place", "Casa Azul"),
    Subject(5, "person", "Rui"),
    Subject(6, "person", "Søren Łukasz"),
    Subject(7, "place", "東京"),
    Subject(8, "thing", "Salt & Pepper"),
    Subject(9, "agent", "Kitty Vane"),
    Subject(10, "person", "Victor Vane"),
]
ADDRESSES = Addresses(lambda subject: f"/{subject.id}", "/{}.jpg".format, "/new/{}".format)
KEY = "0123456789abcdef" * 2


def html(text, privy=None, **options):
    return Page(lambda: Directory(KNOWN), ADDRESSES).html(text, privy, **options)


def named(text):
    return [(n.words, n.subjects[0].id) for n in Directory(KNOWN).spans(text) if n.subjects]


@pytest.mark.parametrize(
    ("text", "links"),
    [
        ("We met ines carvalho’s friend.", [("ines carvalho", 1)]),
        ("The nightingale sang", [("The nightingale", 1)]),
        ("Then Ines left, and Miss Carvalho came.", [("Ines", 1), ("Miss Carvalho", 1)]),
        ("We saw Ines Duarte and Ana Carvalho.", []),
        ("Sir Miles walked for miles.", [("Sir Miles", 2)]),
        ("Rui recruited a ruin.", [("Rui", 5)]),
        ("Go home to Home.", [("Home", 3)]),
        ("In the casa, azul is a colour.", [("casa, azul", 4)]),
        ("It was a casa! Azul is here.", []),
        ("SOREN LUKASZ STOP", [("SOREN LUKASZ", 6)]),
        ("明日東京へ行く", [("東京", 7)]),
        ("Kitty saw Vane.", [("Kitty", 9)]),
        (
            "[[casa azul|the club]] and [[Casa Azul#Cellar]]",
            [("the club", 4), ("Casa Azul#Cellar", 4)],
        ),
        ("[[Sir Miles Thorne|Mr Ripple’s car]]", []),
        ("[[Sir Miles Thorne|Rui]]", [("Rui", 5)]),
    ],
)
def test_what_counts_as_a_name(text, links):
    assert named(text) == links


@pytest.mark.parametrize(
    ("marked", "plain"),
    [
        ("A [[Dr No|*tall* man]] came", "A *tall* man came"),
        ("[[Dr No]]", "Dr No"),
        ("[[Dr No|The doctor] came", "The doctor came"),
        ("[[Dr No|The doc", "The doc"),
        ("[[Sir Miles Thorne|Mr Ripple]] left", "Mr Ripple left"),
        ("a|b\n-|-\n[[Dr No\\|him]]|c", "a|b\n-|-\nhim|c"),
        ("`[[Dr No|him]]`", "`him`"),
        ("![[Dr No|Rui]]", "Rui"),
    ],
)
def test_a_link_that_its_reader_cannot_follow_is_like_any_other_words(marked, plain):
    assert html(marked) == html(plain)
    assert Directory(KNOWN).as_known(marked) == for_anyone(marked) == plain


@pytest.mark.parametrize("reading", [{"by_player": True}, {"privy": Privy()}])
def test_a_players_own_link_cannot_test_for_a_secret_alias(reading):
    right, wrong = (html(f"[[Thorne|Mr {name}]]", **reading) for name in ("Ripple", "X"))
    assert right.replace("Ripple", "X") == wrong


def test_its_writer_is_offered_the_file_that_a_link_lacks():
    assert 'href="/new/Dr &quot;No&quot;"' in html('[[Dr "No"|him]]', Privy())


def test_a_name_is_linked_once_a_paragraph_and_never_inside_a_link_or_code():
    page = html("Rui, Rui, `Home` [Home](/x)\n\nRui and Salt & Pepper")
    assert (page.count('href="/5"'), page.count('href="/3"')) == (2, 0)
    assert '<a class="named" href="/8">Salt &amp; Pepper</a>' in page


def test_only_a_pictures_own_mark_shows_one():
    page = html(f'![[{KEY}.jpg|A "map"]] ![[other.png]] ![x](http://example.com/x.png)')
    assert page.count("<img") == 1
    assert f'<img src="/{KEY}.jpg" alt="A &quot;map&quot;"' in page


def test_obsidians_blocks_are_drawn():
    page = html("> [!read] It is dark.\n\n> [!tip]- Go left\n> ==Now==\n\n- [x] Eat\n- [ ] Run")
    assert all(part in page for part in ('data-callout="read"', "<mark>Now</mark>", '"done"'))
    assert strip_tags(page).split() == "It is dark. Go left Now Eat Run".split()  # noqa: SIM905


@pytest.mark.parametrize(
    "text",
    [
        "One\ntwo",
        "    Indented words",
        "[Password]: swordfish",
        "a < b & c",
        "5 * 3 * 2",
        "#1 of 9",
    ],
)
def test_plain_text_reads_as_it_did(text):
    assert unescape(strip_tags(html(text))).split() == text.split()


def test_a_list_keeps_the_numbers_that_were_typed():
    assert '<li value="7">' in html("1. Rome\n7. Nice")
    assert '<li value="2">' in html("1. Rome\n1. Nice")


def test_sentences_lose_their_marks_and_keep_their_links():
    text = "# Mr. Ripple\n> [!read] **Go** to [[St. Ives. Now|a]]. Run! %%Stay.%%\n\n|a|b|\n|-|-|"
    assert [tuple(each) for each in sentences_of(text, with_secrets=True)] == [
        ("Mr. Ripple", False),
        ("Go to [[St. Ives. Now|a]].", False),
        ("Run!", False),
        ("a · b", False),
        ("Stay.", True),
    ]


def test_a_long_run_of_marks_within_a_sentence_is_kept():
    words = f"a{'_' * 24_000}b{' ' * 24_000}c"
    assert [each.words for each in sentences_of(f"{words} | d", with_secrets=False)] == [
        f"{words} · d"
    ]


def test_an_index_keeps_a_links_target_from_a_search():
    assert index_of([f"Café, [[Dr No|the café man]] ![[{KEY}.jpg]]"]) == (
        f" cafe the man [dr [no !{KEY} "
    )
