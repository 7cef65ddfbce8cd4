from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
import typst

from swing.printing import press
from swing.worker.jobs import QUICK
from tests.printing.reading import ines, printed, words_in


@pytest.fixture
def machine_without_fonts(monkeypatch):
    """It prints in this process, since a worker would not see the change."""
    monkeypatch.setattr(QUICK, "run", lambda job, *arguments: job(*arguments))
    monkeypatch.setattr(typst, "Fonts", partial(typst.Fonts, include_system_fonts=False))
    monkeypatch.setattr(press, "_compiler", press._compiler.__wrapped__)


@pytest.mark.usefixtures("machine_without_fonts")
def test_greek_and_cyrillic_need_no_system_font():
    sheet = printed(ines(name="Ελένη Волкова", concept="Шпионка από την Αθήνα"))
    fonts = " ".join(font["/BaseFont"] for font in sheet.pages[0]["/Resources"]["/Font"].values())

    assert "Ελένη Волкова Шпионка από την Αθήνα" in words_in(sheet)
    for family in ("LeagueSpartan", "Jost", "CourierPrime", "DejaVuSansMono"):
        assert family in fonts


def test_threads_each_get_their_own_document():
    agents = [ines(name=f"Number {number}") for number in range(8)]

    with ThreadPoolExecutor(len(agents)) as threads:
        sheets = list(threads.map(printed, agents))

    for agent, sheet in zip(agents, sheets, strict=True):
        assert agent.name in words_in(sheet)


def test_a_failed_document_does_not_jam_the_press():
    with pytest.raises(typst.TypstError):
        press.print_document("agent_sheet", {}, paper=press.Paper.A4)

    assert "Ines Calloway" in words_in(printed(ines()))
