import pytest

from swing.printing.press import Paper
from tests.printing.reading import in_order, printed, words_on
from tests.samples import ines

KIT = [{"item": "Sports Car", "name": "Duchess"}]


@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize("lines", range(0, 21, 2))
def test_the_kit_is_on_the_second_page_even_if_the_first_runs_over(paper, lines):
    agent = ines(kit=KIT, notes="A line.\n" * lines + "The last word.")
    first, second = printed(agent, paper).pages

    assert "Duchess" not in words_on(first)
    in_order(words_on(first, second), "The last word.", "Duchess")
