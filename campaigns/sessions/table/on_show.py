"""What Control is holding up, as one viewer may see it."""

from dataclasses import dataclass, field
from uuid import UUID

from campaigns.core.viewer import Viewer
from campaigns.files.models import TEAM, File
from campaigns.files.selectors.files import files_for
from campaigns.files.selectors.pins import PinShown, pins_on
from campaigns.missions.selectors.handouts import handouts_for
from campaigns.missions.selectors.plots import missions_in_view
from swing.prose.directory import Subject
from swing.prose.secrets import without_secrets
from swing.rules.table.state.tabletop import TO_ALL, Shown


@dataclass
class OnShow:
    """A file has its `name` only for a viewer who knows it. `to` is `TO_ALL` or an agent's id."""

    id: str
    kind: str
    to: str
    name: str = ""
    line: str = ""
    text: str = ""
    picture: str = ""
    picture_url: str = ""
    # What has a page that this viewer may open.
    subject_id: UUID | None = None
    # For a face that has no picture.
    silhouette: Subject | None = None
    is_map: bool = False
    pins: list[PinShown] = field(default_factory=list)
    # Only ever true for Control: the players see it, but not its name.
    is_nameless: bool = False

    @property
    def is_private(self) -> bool:
        return self.to != TO_ALL

    @property
    def title(self) -> str:
        return self.name or {"map": "A map", "face": "A glimpse"}.get(self.kind, "A picture")


def on_show(viewer: Viewer) -> list[OnShow]:
    """What is for one of the viewer's own agents comes first."""
    held_up = viewer.table.top.shown
    private = [to for to in held_up if to != TO_ALL]
    if private and not viewer.is_control:
        private = [to for to in map(str, viewer.own_agent_ids) if to in held_up]
    found = (as_seen(viewer, held_up[to], to) for to in (*private, TO_ALL) if to in held_up)
    return [each for each in found if each]


def as_seen(viewer: Viewer, shown: Shown, to: str = TO_ALL) -> OnShow | None:
    """Nothing, once it has been hidden again or deleted."""
    seen = OnShow(shown.id, shown.kind, to, picture=shown.picture, is_map=shown.kind == "map")
    if shown.kind == "briefing":
        if not (mission := missions_in_view(viewer).filter(id=shown.subject).first()):
            return None
        seen.name, seen.text = mission.name, without_secrets(mission.briefing)
    elif shown.kind == "handout":
        handout = handouts_for(viewer).filter(id=shown.subject).first()
        if not (handout and (handout.revealed or to in handout.confided_to)):
            return None
        seen.name, seen.text = handout.name, without_secrets(handout.text)
        seen.picture = f"handout-{handout.id}" if handout.picture_size else ""
        seen.subject_id, seen.is_map = handout.id, handout.is_map
    elif shown.subject:
        _name_if_known(viewer, seen, UUID(shown.subject), shown.likeness)
        if not (seen.subject_id or File.objects.filter(id=shown.subject).exists()):
            return None
    seen.picture_url = seen.picture and viewer.url("table_picture", seen.picture)
    seen.pins = pins_on(viewer, shown.subject) if seen.is_map else []
    return seen


def _name_if_known(viewer: Viewer, seen: OnShow, file_id: UUID, likeness: str) -> None:
    seen.silhouette = None if seen.picture else Subject(file_id, likeness, "")
    if file := files_for(viewer).filter(id=file_id).only("name", "summary", "known_to").first():
        seen.name, seen.line, seen.subject_id = file.name, without_secrets(file.summary), file.id
        seen.is_nameless = viewer.is_control and not {TEAM, seen.to} & file.known_to.keys()


def backdrop_of(viewer: Viewer) -> OnShow | None:
    """The scene's place stands in while nothing is held up, if it is known and has a picture."""
    place = viewer.table.top.scene.place
    file = files_for(viewer).filter(id=place).first() if place else None
    if not (file and (file.map or file.picture)):
        return None
    shown = Shown(id="backdrop", kind="map" if file.map else "face", subject=place)
    return as_seen(viewer, shown.but(picture=file.map or file.picture))
