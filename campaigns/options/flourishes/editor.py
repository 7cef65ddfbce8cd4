"""Control's page, on which the menus are changed."""

from typing import NamedTuple

from django.http import HttpRequest, QueryDict
from django.template.response import TemplateResponse

from campaigns.core.viewer import Viewer
from characters.dice.moves import values_in
from swing.rules.options.flourishes import FLOURISHES
from swing.rules.options.flourishes.menus import (
    MOST_STRENGTH,
    Flourish,
    FlourishEffect,
    MenuKind,
    shipped,
)

_EFFECTS = {
    FlourishEffect.NONE: "Nothing: Control tells it",
    FlourishEffect.HELP: "Raises an ally’s next roll",
    FlourishEffect.PREPARE: "Raises their own next roll",
    FlourishEffect.HINDER: "Lowers an opponent’s next roll",
    FlourishEffect.HURRY: "Raises their own initiative",
    FlourishEffect.DELAY: "Lowers an opponent’s initiative",
    FlourishEffect.PLOT: "Marks plot stress",
    FlourishEffect.THREAT: "Lowers Threat, if there is one",
}


class Draft(NamedTuple):
    """What a flourish's boxes hold. One that is being added has no `flourish` id."""

    flourish: str = ""
    name: str = ""
    cost: str = ""
    text: str = ""
    effect: str = ""
    strength: str = ""
    repeats: bool = False
    is_core: bool = False

    @property
    def effects(self) -> tuple[tuple[str, str], ...]:
        return tuple(_EFFECTS.items())

    @property
    def strengths(self) -> tuple[tuple[int, int], ...]:
        return tuple((each, each) for each in range(1, MOST_STRENGTH + 1))


def _draft_of(flourish: Flourish) -> Draft:
    return Draft(
        flourish.id,
        flourish.name,
        str(flourish.cost),
        flourish.text,
        flourish.effect,
        str(flourish.strength),
        flourish.repeats,
        flourish.is_core,
    )


def _draft_in(sent: QueryDict) -> Draft:
    return Draft(
        flourish=sent.get("flourish", ""),
        name=sent.get("name", ""),
        cost=sent.get("cost", ""),
        text=sent.get("text", ""),
        effect=sent.get("effect", ""),
        strength=sent.get("strength", ""),
        repeats="repeats" in sent,
        is_core="is_core" in sent,
    )


def editor_page(request: HttpRequest, viewer: Viewer) -> TemplateResponse:
    ledger, asked = FLOURISHES.state_in(viewer.table.top), request.GET.get("menu")
    kind = next((each for each in MenuKind if each == asked), MenuKind.MELEE)
    report, sent = ledger.last_paste, values_in(request.POST)
    context = {
        "kinds": [(each.value, each.label, len(ledger.menu(each))) for each in MenuKind],
        "kind": kind,
        "suits": shipped()[kind].suits,
        "is_changed": kind in ledger.menus,
        "rows": [(each, _draft_of(each)) for each in ledger.menu(kind)],
        "blank": Draft(),
        "report": report,
        "counts": report and [(n.value, report.counts[n]) for n in MenuKind if n in report.counts],
        # These are shown only if the move was refused.
        "sent": _draft_in(sent),
        "sent_replaces": "replaces" in sent,
    }
    return TemplateResponse(request, "flourishes/editor.html", context)
