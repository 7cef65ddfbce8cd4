import pytest
from hypothesis import given
from hypothesis import strategies as st

from swing.prose.paper import Block, Run, as_blocks

KEY = "a" * 32
LABEL = Run("Secret", is_secret=True, is_label=True)


def runs_of(blocks):
    cells = (cell for block in blocks for row in block.rows for cell in row)
    return [run for each in (*blocks, *cells) for run in each.runs]


def test_items_keep_their_typed_numbers_and_their_boxes():
    blocks = as_blocks("1966. Rome\n1968. [x] Paris\n\nThen\n\n2) Oslo\n- [ ] Bern")

    assert [each.margin for each in blocks] == [["1966."], ["1968. done"], [], ["2)"], ["to-do"]]


def test_a_callout_has_its_title_and_only_control_is_told_to_read_aloud():
    text = "> [!read] A lamp.\n\n> [!tip] Watch\n> ==Two== men"
    blocks = [
        Block("paragraph", ["read"], [Run("A lamp.")]),
        Block("title", ["quote"], [Run("Watch")]),
        Block("paragraph", ["quote"], [Run("Two", is_highlighted=True), Run(" men")], carried=1),
    ]

    assert as_blocks(text) == blocks
    assert as_blocks(text, with_secrets=True)[0].runs == [Run("Read aloud", is_label=True)]


def test_a_link_is_its_label_and_a_picture_has_its_caption():
    [block] = as_blocks(f"See [[Sir Miles|the stranger]] ![[{KEY}.jpg|The quay]]")

    assert block.runs == [Run("See the stranger "), Run("The quay", picture=KEY)]


def test_a_line_has_no_blocks():
    assert as_blocks("# 1 *spy*", is_inline=True) == [
        Block("paragraph", runs=[Run("# 1 "), Run("spy", is_underlined=True)])
    ]


def test_secrets_are_marked_for_whoever_asks_for_them():
    assert as_blocks("Go %%**now**%%\n\n> [!secret]\n> - Run", with_secrets=True) == [
        Block("paragraph", [], [Run("Go "), LABEL, Run("now", is_bold=True, is_secret=True)]),
        Block("title", ["secret"], [LABEL]),
        Block("paragraph", ["secret", "•"], [Run("Run")], carried=1),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "[a](/%%Z%%)",
        "[[%%Z%%|a]]",
        f"![[{KEY}.jpg|%%Z%%]]",
        "```%%Z%%\n%%Z%%\n```",
        "a|b\n-|-\n%%Z%%|%%Z|Z%%",
        "# %%Z%%",
        "> [!secret] Z\n> > [!secret] Z\n> > > [!secret] Z\n> > > > [!secret] Z %%Z <!-- Z -->%%",
        "---\nZ: Z\n---\na",
        "%%Z%% " * 200,
        ">" * 50 + " a %%Z%%",
    ],
    ids=range(10),
)
def test_wherever_a_secret_stands_it_is_whole_or_gone(text):
    def count(**options):
        return sum(run.text.count("Z") for run in runs_of(as_blocks(text, **options)))

    assert count(with_secrets=True) == text.count("Z")
    assert count() == 0


@given(st.text("ab *_`|>-#[]\n", min_size=1, max_size=30))
def test_the_players_paper_is_as_if_no_secret_were_written(secret):
    assert as_blocks(f"- Go %%{secret}%% *now*\n- Run") == as_blocks("- Go *now*\n- Run")
