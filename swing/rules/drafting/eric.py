"""ERIC drafts a mission. The same circumstances and deal always give the same draft."""

from collections.abc import Sequence

from swing.rules.drafting.beats import Plotter
from swing.rules.drafting.dealing import Deal, Dealer
from swing.rules.drafting.draft import Circumstances, Draft, Note, OpenThread
from swing.rules.drafting.spotlights import spotlights_for
from swing.rules.drafting.stock import stock
from swing.rules.drafting.story import Story

_MOST_THREADS = 2


def draft_mission(given: Circumstances, deal: Deal) -> Draft:
    dealer, lines = Dealer(deal, given.is_on_file), stock().lines
    story = Story.dealt(given, dealer)
    spotlights = spotlights_for(given.team, story)
    planted, paid = _woven(given.threads, story)
    team = [member.agent for member in given.team]
    beats = Plotter(story, team, spotlights, planted, paid).beats()
    return Draft(
        name=story.scheme.name,
        is_on_file=given.is_on_file(story.scheme.name),
        briefing=(story.openly(story.scheme.briefing), story.openly(lines["orders"])),
        notes=_what_is_going_on(story),
        enemy=story.enemy,
        town=story.town.name,
        people={
            "villain": story.villain,
            "henchman": story.henchman,
            "goons": story.goons,
            "expert": story.expert,
            "contact": story.contact,
        },
        trap=story.trap,
        places={
            "site": story.place(story.scheme.site, lines["site"]),
            "town": story.place(story.town.haunt, lines["haunt"]),
            "front": story.place(story.front, lines["front"]),
            "lair": story.place(story.lair, lines["lair"]),
        },
        spotlights=tuple(spotlights),
        beats=beats,
        next_turns=dealer.next_turns,
    )


def _what_is_going_on(story: Story) -> tuple[Note, ...]:
    notes = [story.note(story.scheme.truth), story.note(stock().lines["trail"])]
    if aspect := story.enemy.aspect:
        notes.append(story.note(stock().lines["hallmark"], f"Play up “{aspect}”"))
    return tuple(notes)


def _woven(threads: Sequence[OpenThread], story: Story) -> tuple[list[Note], list[Note]]:
    """Each piece has its own share of the threads and the weaves, so the two are never alike."""
    planted, paid = [], []
    for share in range(min(len(threads), _MOST_THREADS)):
        piece = f"thread{share + 1}"
        cards = [
            (thread, weave)
            for thread in threads[share::_MOST_THREADS]
            for weave in stock().weaves[thread.kind][share::_MOST_THREADS]
        ]
        thread, weave = story.dealer.draw(piece, cards)
        label = f"The {thread.kind}, “{thread.line.removesuffix('.')}”"
        planted.append(story.note(weave.planted, label, piece))
        paid.append(story.note(weave.paid, label))
    return planted, paid
