"""The campaign in one picture. It is laid out after projecting, so no gap betrays a secret."""

import textwrap
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any
from uuid import UUID

from django.http import HttpRequest

from campaigns.core.access import Access
from campaigns.core.pages import Page, page, query_of
from campaigns.hq import map_layout
from campaigns.missions.plots import RUNNING, missions_in_view, plots_where
from campaigns.missions.schemes import leads_present, schemer_of
from campaigns.missions.views.listing import track_line
from campaigns.organisations.knowledge import known_name
from campaigns.organisations.models import Organisation
from campaigns.organisations.rosters import organisations
from swing.rules.organisations.figures import is_broken
from swing.rules.plot import Status
from swing.rules.text import plain

_LETTERS_A_LINE = 21
_MOST_CIRCLES = 9


@dataclass
class Box:
    """A mission, or an organisation that has none."""

    id: UUID | str
    name: str
    url: str
    state: str
    words: str = ""
    circles: int = 0
    filled: int = 0
    sequels: list[str] = field(default_factory=list)
    # A lead between bands has no arrow. The same number is tagged on at each end instead.
    leaves_by: int | None = None
    arrives_by: list[int] = field(default_factory=list)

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


def _mission_box(access: Access, row: Mapping[str, Any], track: dict[str, Any] | None) -> Box:
    box = Box(row["id"], row["name"], access.url("board", row["id"]), row["status"])
    box.words = box.state.capitalize()
    if track:
        box.circles, box.filled = track.get("circles", 0), track.get("filled", 0)
        box.words = f"{box.filled} of {box.circles}" if box.circles else track.get("act", "Running")
    return box


def _leads(access: Access, boxes: dict[Any, Box]) -> list[tuple[UUID, UUID]]:
    """Players learn that one mission led to another only once it has."""
    pairs = leads_present(access).values_list("source", "target")
    return [
        (source, target)
        for source, target in pairs
        if source in boxes and target in boxes
        if access.is_control or Status(boxes[source].state).is_finished
    ]


def _organisation_boxes(access: Access) -> list[Box]:
    if not access.is_control:
        known = ((str(row.id), known_name(access, row), "") for row in organisations(access))
        # The order in which they were made is a secret too.
        names = sorted((each for each in known if each[1]), key=lambda e: (plain(e[1]), e[0]))
    else:
        names = [(str(row.id), row.name, _condition(row)) for row in organisations(access)]
    return [
        Box(id_, name, access.url("organisation", id_), "organisation", words)
        for id_, name, words in names
    ]


def _condition(row: Organisation) -> str:
    if row.is_alliance:
        return "Collapsed alliance" if row.alliance.has_collapsed else "Alliance"
    return "Taken out" if is_broken(row.organisation) else ""


def _bands(
    access: Access, rows: Sequence[Mapping[str, Any]], boxes: dict[Any, Box]
) -> list[tuple[Box, list[Box]]]:
    schemes: dict[object, list[Box]] = defaultdict(list)
    for row in rows:
        schemer = schemer_of(access, row["id"], row["organisation"])
        schemes[schemer[0] if schemer else None].append(boxes[row["id"]])
    heads = _organisation_boxes(access)
    idle = [head for head in heads if not schemes[head.id]]
    bands = [
        *((head, schemes[head.id]) for head in heads),
        (_heading("Other missions" if heads else "Missions"), schemes[None]),
        (_heading("With no scheme in hand" if access.is_control else "Also on file"), idle),
    ]
    return [(head, band) for head, band in bands if band]


def _heading(words: str) -> Box:
    return Box(id="", name=words, url="", state="")


def _tag_leads_between(bands: Sequence[Sequence[Box]], leads: Sequence[tuple[UUID, UUID]]) -> None:
    """The numbers run down the bands."""
    places = {box.id: (band, box) for band, boxes in enumerate(bands) for box in boxes}
    elsewhere = defaultdict[object, list[Box]](list)
    for source, target in leads:
        if places[source][0] != places[target][0]:
            elsewhere[source].append(places[target][1])
    leaving = (box for _, box in places.values() if box.id in elsewhere)
    for number, box in enumerate(leaving, start=1):
        box.leaves_by = number
        for sequel in elsewhere[box.id]:
            sequel.arrives_by.append(number)


def _drawn(head: Box, boxes: Sequence[Box], leads: Sequence[tuple[UUID, UUID]]) -> dict[str, Any]:
    layout = map_layout.lay_out([box.id for box in boxes], leads)
    return {
        "head": head,
        "height": layout.height,
        "arrows": layout.arrows,
        "boxes": [(box, layout.spots[box.id]) for box in boxes],
    }


@page
def plot_map(access: Access, request: HttpRequest) -> Page:
    everything = list(
        missions_in_view(access)
        .order_by("created_at")
        .values("id", "name", "status", "organisation")
    )
    only_open = "open" in query_of(request)
    rows = [row for row in everything if not (only_open and Status(row["status"]).is_over)]
    tracks = {each.mission.id: track_line(access, each) for each in plots_where(access, RUNNING)}
    boxes = {row["id"]: _mission_box(access, row, tracks.get(row["id"])) for row in rows}
    leads = _leads(access, boxes)
    for source, target in leads:
        boxes[source].sequels.append(boxes[target].name)
        if boxes[target].state == Status.PLANNED and not Status(boxes[source].state).is_over:
            boxes[target].words = "Locked"

    bands = _bands(access, rows, boxes)
    _tag_leads_between([band for _, band in bands], leads)
    context = {
        "bands": [_drawn(head, band, leads) for head, band in bands],
        "size": {"width": map_layout.BOX_WIDTH, "height": map_layout.BOX_HEIGHT},
        "banner_height": map_layout.BANNER_HEIGHT,
        "width": map_layout.WIDTH,
        "has_tags": any(box.leaves_by for box in boxes.values()),
        "only_open": only_open,
        "has_closed": any(Status(row["status"]).is_over for row in everything),
    }
    return Page("hq/plot_map.html", context)
