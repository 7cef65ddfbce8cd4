"""What one optional rule shows and lets people do. Its package has one of these, as `SCREENS`."""

from collections.abc import Mapping, Sequence
from enum import IntEnum, auto
from functools import cache
from importlib import import_module
from typing import ClassVar

from django.http import Http404, HttpRequest
from django.template.response import TemplateResponse
from django.urls import URLPattern

from campaigns.core.option_panels import Panel
from campaigns.core.viewer import Viewer
from characters.dice.moves import Move
from swing.rules.house.options import Option
from swing.rules.options import OPTIONS
from swing.rules.plots.case_file import CaseFile
from swing.rules.plots.plot import Act, Mission
from swing.rules.table.state.actors import Actor
from swing.rules.table.state.stage import Stage


class Urgency(IntEnum):
    """How high on the page a panel goes, when several options have one."""

    # Play waits for a choice that is made there.
    PRESSING = auto()
    IN_PLAY = auto()
    AT_HAND = auto()
    FOLDED = auto()


class Screens:
    """A place shows nothing until its method is replaced, but the display follows the table.

    All drop secrets before rendering.
    """

    # Each name begins with the option's key and a dot.
    moves: ClassVar[Mapping[str, Move]] = {}
    # For the few actions that are not moves, and the journal's words for them.
    routes: ClassVar[Sequence[URLPattern]] = ()
    wording: ClassVar[Mapping[str, str]] = {}
    # The name of Control's tab, if it has a page of its own.
    tab: ClassVar[str] = ""
    stylesheet: ClassVar[str] = ""

    def page(self, request: HttpRequest, viewer: Viewer) -> TemplateResponse:
        """Control's alone. Its template extends `options/page.html`."""
        raise Http404

    def table(self, viewer: Viewer, stage: Stage, playing: Actor | None) -> Panel | None:
        """For `stage.participant`, on the console or a phone."""
        return None

    def display(self, viewer: Viewer, stage: Stage) -> Panel | None:
        """The stage's participant plays nobody, whoever is logged in."""
        return self.table(viewer, stage, None)

    def board(self, viewer: Viewer, mission: Mission, act: Act) -> Panel | None:
        return None

    def case_file(self, viewer: Viewer, case: CaseFile) -> Panel | None:
        return None

    def urgency(self, panel: Panel) -> Urgency:
        return Urgency.AT_HAND


@cache
def screens_of(key: str) -> Screens:
    screens: Screens = import_module(f"campaigns.options.{key}").SCREENS
    return screens


def option_on(viewer: Viewer, key: str) -> Option:
    """One that is off has no pages."""
    option = OPTIONS.get(key)
    if option is None or not option.is_on(viewer.rules):
        raise Http404
    return option
