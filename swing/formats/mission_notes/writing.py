"""Writing a mission's note. It holds the plan, and not what has been played or any picture."""

from collections.abc import Iterable, Iterator, Mapping

from swing.formats.mission_notes.clues import write_clue
from swing.formats.mission_notes.marks import fence_left_open, lines_of, looks_like_shape
from swing.formats.notebooks.front_matter import write_properties
from swing.prose.links import link_to
from swing.prose.secrets import closed
from swing.rules.house.house_rules import HouseRules
from swing.rules.plots.plot import Act, Clue, Mission, PreparedScene


class MissionNote:
    """`handouts` has each one's text by its id, and `casts` the names in each act alone."""

    def __init__(
        self,
        mission: Mission,
        rules: HouseRules,
        handouts: Mapping[str, str],
        casts: Mapping[str, list[str]],
        against: str,
    ) -> None:
        self._mission, self._rules, self._against = mission, rules, against
        self._texts, self._names, self._casts = handouts, dict(mission.handouts), casts

    @property
    def whole(self) -> str:
        return f"{write_properties({'type': 'mission'})}{self.body}\n"

    @property
    def body(self) -> str:
        return "\n\n".join(filter(None, self._paragraphs()))

    def _paragraphs(self) -> Iterator[str]:
        mission = self._mission
        yield f"# {mission.name}"
        yield _prose(mission.notes, in_an_act=False)
        yield self._against and f"Against: {link_to(self._against)}"
        yield mission.briefing and _callout("[!read]", mission.briefing)
        in_scenes = {id_ for act in mission.acts for n in act.scenes for id_ in n.handouts}
        yield from self._handouts(id_ for id_ in self._names if id_ not in in_scenes)
        for act in mission.acts:
            yield from self._act(act)

    def _act(self, act: Act) -> Iterator[str]:
        yield f"## {act.name}"
        yield _prose(act.notes)
        if act.stress or act.shown:
            yield f"Plot stress: {act.stress}{' (shown)' if act.shown else ''}"
        yield _keyed("Cast", ", ".join(map(link_to, self._casts.get(act.id, []))))
        yield self._clues(act.clues_in(None))
        for scene in act.scenes:
            yield from self._scene(scene, act.clues_in(scene))

    def _scene(self, scene: PreparedScene, clues: list[Clue]) -> Iterator[str]:
        yield f"### {scene.name}"
        yield _prose(scene.text)
        lists = {"Place": scene.place, "Aspects": scene.aspects, "Zones": scene.zones}
        lines = (_keyed(key, text) for key, text in (lists | {"Cast": scene.cast}).items())
        yield "\n".join(filter(None, lines))
        yield from self._handouts(scene.handouts)
        yield self._clues(clues)

    def _clues(self, clues: list[Clue]) -> str:
        written = (write_clue(n, self._names.get(n.handout, ""), self._rules) for n in clues)
        lines = [line for each in written for line in each]
        return "\n".join(["Clues:", *lines]).rstrip() if lines else ""

    def _handouts(self, ids: Iterable[str]) -> Iterator[str]:
        return (_callout(f"[!handout] {self._names[id_]}", self._texts[id_]) for id_ in ids)


def _keyed(key: str, text: str) -> str:
    """One that has several lines is given its key on each."""
    if "\n" in text and text != "\n".join(map(closed, text.split("\n"))):
        text = text.replace("\n", "; ")
    return "\n".join(f"{key}: {closed(line)}" for line in text.split("\n") if line.strip())


def _prose(text: str, *, in_an_act: bool = True) -> str:
    text = closed(text)
    written = [
        " " * looks_like_shape(line, in_an_act=in_an_act) + line.words for line in lines_of(text)
    ]
    # The empty line keeps the closing mark out of a secret callout.
    return "\n".join([*written, "", fence_left_open(text)]).rstrip()


def _callout(head: str, text: str) -> str:
    lines = closed(text).split("\n") if text else []
    return "\n".join(f"> {line}".rstrip() for line in [head, *lines])
