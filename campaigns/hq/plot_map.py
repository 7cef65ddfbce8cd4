"""The campaign in one picture. It is laid out after projecting, so no gap betrays a secret."""

import textwrap
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any
from uuid import UUID

from django.http import HttpRequest
from django.template.response import TemplateResponse

from campaigns.core.viewer import Viewer
from campaigns.core.views.framing import page
from campaigns.hq import map_layout
from campaigns.missions.selectors.plots import RUNNING, missions_in_view, plots_where
from campaigns.missions.selectors.schemes import leads_present, schemer_of
from campaigns.missions.views.listing import track_line
from campaigns.organisations.models import Organisation
from campaigns.organisations.selectors.knowledge import known_name
from campaigns.organisations.selectors.opposition import organisations
from swing.rules.basics.text import plain
from swing.rules.organisations.figures import is_broken
from swing.rules.plots.plot import Status

_LETTERS_A_LINE = 21
_MOST_CIRCLES = 9

Lead = tuple[UUID, UUID]


@dataclass(frozen=True)
class Box:
    """A mission, or an organisation that has none."""

    id: UUID | str
    name: str
    url: str
    state: str
    words: str = ""
    circles: int = 0
    filled: int = 0
    sequels: tuple[str, ...] = ()
    # A lead between bands has no arrow. The same number is tagged on at each end instead.
    leaves_by: int | None = None
    arrives_by: tuple[int, ...] = ()

    @property
    def lines(self) -> list[tuple[int, str]]:
        """Each one's place, and its words."""
        wrapped = textwrap.wrap(self.name, _LETTERS_A_LINE, max_lines=2, placeholder="…")
        return [(24 + 17 * number, line) for number, line in enumerate(wrapped)]

    @property
    def tags(self) -> list[tuple[int, int, int, str]]:
        """Each one's place, width and words. They straddle the top and the foot, on the right."""
        came = f"from {', '.join(map(str, self.arrives_by))}" if self.arrives_by else ""
        goes = f"to {self.leaves_by}" if self.leaves_by else ""
        tags = []
        for edge, words in ((0, came), (map_layout.BOX_HEIGHT, goes)):
            if words:
                width = 14 + 7 * len(words)
                tags.append((map_layout.BOX_WIDTH - width - 6, edge - 10, width, words))
        return tags

    @property
    def dots(self) -> list[tuple[int, bool]]:
        """Each one's place, and whether it is marked. A long track is given in figures instead."""
        shown = self.circles if self.circles <= _MOST_CIRCLES else 0
        return [(16 + 16 * number, number < self.filled) for number in range(shown)]


def _mission_box(viewer: Viewer, row: Mapping[str, Any], track: dict[str, Any] | None) -> Box:
    url, state = viewer.url("board", row["id"]), row["status"]
    if not track:
        return Box(row["id"], row["name"], url, state, state.capitalize())
    circles, filled = track.get("circles", 0), track.get("filled", 0)
    words = f"{filled} of {circles}" if circles else track.get("act", "Running")
    return Box(row["id"], row["name"], url, state, words, circles, filled)


def _leads(viewer: Viewer, boxes: dict[Any, Box]) -> list[Lead]:
    """Players learn that one mission led to another only once it has."""
    pairs = leads_present(viewer.log_id).values_list("source", "target")
    return [
        (source, target)
        for source, target in pairs
        if source in boxes and target in boxes
        if viewer.is_control or Status(boxes[source].state).is_finished
    ]


def _organisation_boxes(viewer: Viewer) -> list[Box]:
    if not viewer.is_control:
        known = ((str(row.id), known_name(viewer, row), "") for row in organisations(viewer))
        # The order in which they were made is a secret too.
        names = sorted((each for each in known if each[1]), key=lambda e: (plain(e[1]), e[0]))
    else:
        names = [(str(row.id), row.name, _condition(row)) for row in organisations(viewer)]
    return [
        Box(id_, name, viewer.url("organisation", id_), "organisation", words)
        for id_, name, words in names
    ]


def _condition(row: Organisation) -> str:
    if row.is_alliance:
        return "Collapsed alliance" if row.alliance.has_collapsed else "Alliance"
    return "Taken out" if is_broken(row.organisation) else ""


def _bands(
    viewer: Viewer, rows: Sequence[Mapping[str, Any]], boxes: dict[Any, Box]
) -> list[tuple[Box, list[Box]]]:
    schemes: dict[object, list[Box]] = defaultdict(list)
    for row in rows:
        schemer = schemer_of(viewer, row["id"], row["organisation"])
        schemes[schemer[0] if schemer else None].append(boxes[row["id"]])
    heads = _organisation_boxes(viewer)
    idle = [head for head in heads if not schemes[head.id]]
    bands = [
        *((head, schemes[head.id]) for head in heads),
        (_heading("Other missions" if heads else "Missions"), schemes[None]),
        (_heading("With no scheme in hand" if viewer.is_control else "Also on file"), idle),
    ]
    return [(head, band) for head, band in bands if band]


def _heading(words: str) -> Box:
    return Box(id="", name=words, url="", state="")


def _tagged(bands: Sequence[Sequence[Box]], leads: Sequence[Lead]) -> list[list[Box]]:
    """Gives the leads between bands their numbers, which run down the bands."""
    band_of = {box.id: number for number, boxes in enumerate(bands) for box in boxes}
    elsewhere = defaultdict[object, list[UUID]](list)
    for source, target in leads:
        if band_of[source] != band_of[target]:
            elsewhere[source].append(target)
    leaving = (id_ for id_ in band_of if id_ in elsewhere)
    leaves_by = {id_: number for number, id_ in enumerate(leaving, start=1)}
    arrives_by = defaultdict[object, tuple[int, ...]](tuple)
    for id_, number in leaves_by.items():
        for sequel in elsewhere[id_]:
            arrives_by[sequel] += (number,)

    def with_tags(box: Box) -> Box:
        return replace(box, leaves_by=leaves_by.get(box.id), arrives_by=arrives_by[box.id])

    return [list(map(with_tags, boxes)) for boxes in bands]


def _drawn(head: Box, boxes: Sequence[Box], leads: Sequence[Lead]) -> dict[str, Any]:
    layout = map_layout.lay_out([box.id for box in boxes], leads)
    return {
        "head": head,
        "width": map_layout.WIDTH,
        "height": layout.height,
        "banner_height": map_layout.BANNER_HEIGHT,
        "size": {"width": map_layout.BOX_WIDTH, "height": map_layout.BOX_HEIGHT},
        "arrows": layout.arrows,
        "boxes": [(box, layout.spots[box.id]) for box in boxes],
    }


@page
def plot_map(request: HttpRequest, viewer: Viewer) -> TemplateResponse:
    everything = list(
        missions_in_view(viewer)
        .order_by("created_at")
        .values("id", "name", "status", "organisation")
    )
    only_open = "open" in request.GET
    rows = [row for row in everything if not (only_open and Status(row["status"]).is_over)]
    tracks = {each.mission.id: track_line(viewer, each) for each in plots_where(viewer, RUNNING)}
    boxes = {row["id"]: _mission_box(viewer, row, tracks.get(row["id"])) for row in rows}
    leads = _leads(viewer, boxes)
    for source, target in leads:
        before, sequel = boxes[source], boxes[target]
        boxes[source] = replace(before, sequels=(*before.sequels, sequel.name))
        if sequel.state == Status.PLANNED and not Status(before.state).is_over:
            boxes[target] = replace(sequel, words="Locked")

    bands = _bands(viewer, rows, boxes)
    tagged = _tagged([band for _, band in bands], leads)
    context = {
        "bands": [_drawn(head, band, leads) for (head, _), band in zip(bands, tagged, strict=True)],
        "has_tags": any(box.leaves_by for band in tagged for box in band),
        "only_open": only_open,
        "has_closed": any(Status(row["status"]).is_over for row in everything),
    }
    return TemplateResponse(request, "hq/plot_map.html", context)
