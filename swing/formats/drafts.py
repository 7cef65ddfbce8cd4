"""ERIC's draft as a mission, with its plain words written as Markdown."""

import re
from collections.abc import Iterable

from swing.prose.links import link_to
from swing.rules.drafting.draft import Beat, Draft, Note, Scene
from swing.rules.plots.plot import Act, Clue, Mission, PreparedScene

_MEANS_SOMETHING = re.compile(r"[\\`*_~=%<>&#|\[\]]")


def mission_from(draft: Draft) -> Mission:
    return Mission(
        id="",
        name=draft.name,
        briefing=_paragraphs(draft.briefing),
        notes=_paragraphs(map(_note, draft.notes)),
        acts=tuple(_act(str(number), beat) for number, beat in enumerate(draft.beats, start=1)),
    )


def as_a_secret(words: str) -> str:
    return f"> [!secret] {_as_text(words)}"


def _act(id_: str, beat: Beat) -> Act:
    scenes = {f"{id_}-{number}": scene for number, scene in enumerate(beat.scenes, start=1)}
    return Act(
        id=id_,
        name=beat.name,
        stress=beat.stress,
        notes=_paragraphs([beat.purpose, *map(_note, beat.notes)]),
        scenes=tuple(_scene(key, scene) for key, scene in scenes.items()),
        clues=tuple(
            _clue(f"{key}-{number}", clue).but(scene=key)
            for key, scene in scenes.items()
            for number, clue in enumerate(scene.clues, start=1)
        ),
    )


def _scene(id_: str, scene: Scene) -> PreparedScene:
    read = (f"> [!read] {words}" for words in scene.read)
    cast = (link_to(each.name) + " (hidden)" * each.waits for each in scene.cast)
    return PreparedScene(
        id=id_,
        name=scene.name,
        text=_paragraphs([*read, *map(_note, scene.notes)]),
        place=scene.place and link_to(scene.place),
        aspects="; ".join([*scene.aspects, *(f"{each} (hidden)" for each in scene.hidden)]),
        zones=", ".join(scene.zones),
        cast=", ".join(cast),
    )


def _clue(id_: str, clue: Clue) -> Clue:
    return clue.but(id=id_, notes=_as_text(clue.notes))


def _note(note: Note) -> str:
    mark = "> [!secret] " * note.is_secret
    label = note.label and f"**{_as_text(note.label)}:** "
    return mark + label + _as_text(note.words)


def _as_text(words: str) -> str:
    """A name, an aspect or a thread must not open a secret, a link or anything else."""
    return _MEANS_SOMETHING.sub(r"\\\g<0>", words)


def _paragraphs(texts: Iterable[str]) -> str:
    return "\n\n".join(texts)
