"""A usual campaign has 200 files, each of about a thousand characters, and ten times that 2,000."""

from functools import partial
from itertools import product
from random import Random

from django.utils import timezone

from campaigns.files.models import TEAM, File, Note, Thread
from campaigns.sessions.selectors.diary import diary_of
from swing.web.viewer import changing
from tests.bench.measuring import Case
from tests.bench.requests import post_from, undo_the_latest

FILES_AN_ERA = 200
_SOUNDS = ("al", "bre", "cos", "dan", "fer", "gil", "hor", "lu", "mar", "nov", "pel", "ros", "tam")
_WORDS = ["".join(sounds) for sounds in product(_SOUNDS, repeat=3)]
_FILLERS = ("the", "was", "at", "with", "and", "never", "met", "singer", "harbour", "night")


def _prose(dice, names, sentences):
    def sentence():
        words = [*dice.choices(_FILLERS, k=5), *dice.choices(_WORDS, k=4)]
        # A few people turn up everywhere, as they do in play.
        words.append(names[int(len(names) * dice.random() ** 3)])
        dice.shuffle(words)
        return f"Then {' '.join(words)}."

    return " ".join(sentence() for _ in range(sentences))


def write_the_story(table, eras):
    """It gives the file that is named most often."""
    dice, campaign, viewer = Random(eras), table.campaign, table.control.viewer
    names = [" ".join(dice.sample(_WORDS, 2)).title() for _ in range(FILES_AN_ERA * eras)]
    files = [
        File(
            campaign=campaign,
            name=name,
            kind=File.Kind.values[number % 4],
            summary=" ".join(dice.choices(_FILLERS, k=5)),
            text=f"{_prose(dice, names, 9)}\n\n> [!secret] {_prose(dice, names, 2)}",
            known_to={} if number % 3 == 2 else {TEAM: True},
            known_at=timezone.now(),
        )
        for number, name in enumerate(names)
    ]
    notes = [Note(campaign=campaign, about=n.id, text=_prose(dice, names, 2)) for n in files[::5]]
    threads = [
        Thread(campaign=campaign, kind="lead", line=_prose(dice, names, 1)) for _ in files[::40]
    ]
    with changing(viewer) as record:
        record.insert([*files, *notes, *threads])
        for session in diary_of(viewer):
            record.update(session, recap=_prose(dice, names, 8))
        record.note("files.imported", viewer.campaign, files="the story")
    return files[0]


def file_cases(table, file):
    surname, page = file.name.split()[1], table.url("file", file.id)
    for who, person in (("", table.control), ("player: ", table.owner)):
        yield Case(f"{who}files", "page", partial(person.get, "files"))
        yield Case(f"{who}a file", "page", partial(person.get, "file", file.id))
        yield Case(f"{who}search: a name", "page", partial(person.get, "search", q=surname))
        yield Case(
            f"{who}search: common words", "page", partial(person.get, "search", q="singer harbour")
        )
        yield Case(
            f"{who}search: as typed", "page", partial(person.get, "glimpse", q=f"{surname}x")
        )
        yield Case(f"{who}names", "page", partial(person.get, "names", q=surname[:3]))
    undo = partial(undo_the_latest, table)
    typing = post_from(table.control, page, "edit_file", file.id, summary="Changed")
    yield Case("type in a file", "edit", typing, tidy=undo)
    noting = post_from(table.owner, page, "add_note", file.id, text="Seen again")
    yield Case("add a note", "edit", noting, tidy=undo)
