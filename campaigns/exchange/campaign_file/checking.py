"""Whether a campaign's file hangs together. One that has not been edited always does."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import chain
from typing import TypeVar
from uuid import UUID

from campaigns.exchange.campaign_file import shape
from campaigns.exchange.campaign_file.shape import CampaignFile
from campaigns.exchange.campaign_file.soundness import (
    check_character,
    check_ids,
    check_move,
    check_opponent,
    check_organisation,
    check_picture,
    check_recalled,
    check_reckoning,
    require,
)
from campaigns.exchange.campaign_file.table_soundness import check_table
from campaigns.files.models import TEAM
from campaigns.organisations.models import MOST_ORGANISATIONS
from campaigns.sessions.models import Session
from swing.formats.common_shape import LIVING_MEMORY
from swing.formats.reading import Unreadable
from swing.rules.basics.problems import Refusal
from swing.rules.opposition.hazards import Hazard
from swing.rules.organisations.loyalties import check_loyalties
from swing.rules.plots.plot import MOST_CLUES, MOST_SCENES, Cause
from swing.rules.sessions.repeats import YEARS

_Part = TypeVar("_Part")

# More than a full campaign can have. While they are stored, on SQLite the whole site waits.
_MOST_ROWS = 50_000


def check_campaign(file: CampaignFile) -> None:
    """Raises Unreadable, with the place of the first fault."""
    if repeated := [id_ for id_, count in Counter(_all_ids(file)).items() if count > 1]:
        raise Unreadable(f"The id “{repeated[0]}” is given to two things. Change one.")
    if _rows_in_missions(file) > _MOST_ROWS:
        raise Unreadable(f"The file’s missions have more than the limit of {_MOST_ROWS:,} parts.")
    for place, agent in _placed("agents", file.agents):
        check_character(place, agent.sheet, file.house_rules, is_villain=False)
    _check_organisations(file)
    _check_opponents(file)
    _check_wars(file)
    _check_missions(file)
    _check_sessions(file)
    files = _ids_of(file.files)
    _check_files(file, files)
    _check_remarks(file, files)
    _check_pins(file, files)
    check_table("table", file.table, file.house_rules)
    _check_journal(file)


def _placed(place: str, parts: Sequence[_Part]) -> Iterator[tuple[str, _Part]]:
    return ((f"{place}.{number}", part) for number, part in enumerate(parts, start=1))


def _all_ids(file: CampaignFile) -> Iterator[UUID]:
    acts = [act for mission in file.missions for act in mission.acts]
    kinds: list[Iterable[shape.RowPart]] = [
        file.agents,
        file.organisations,
        file.opponents,
        (each.villain for each in file.opponents if each.villain),
        file.wars,
        file.missions,
        acts,
        (clue for act in acts for clue in act.clues),
        (handout for mission in file.missions for handout in mission.handouts),
        file.sessions,
        file.files,
        file.notes,
        file.threads,
        (scene for act in acts for scene in act.scenes),
        file.jottings,
        file.answers,
        file.intentions,
        file.pins,
    ]
    yield file.id
    yield from (agent.posting for agent in file.agents)
    yield from (part.id for parts in kinds for part in parts)


def _rows_in_missions(file: CampaignFile) -> int:
    acts = [act for mission in file.missions for act in mission.acts]
    in_acts = sum(len(act.clues) + len(act.cast) + len(act.scenes) for act in acts)
    beside_acts = sum(len(each.leads_to) + len(each.handouts) for each in file.missions)
    return len(acts) + in_acts + beside_acts


def _check_among(place: str, ids: Iterable[object], known: Collection[str], what: str) -> None:
    for id_ in filter(None, ids):
        require(str(id_) in known, place, f"should be the id of {what} in this file")


def _present_organisations(file: CampaignFile) -> set[str]:
    return {str(part.id) for part in file.organisations if not part.deleted_at}


def _check_organisations(file: CampaignFile) -> None:
    within_limit = len(_present_organisations(file)) <= MOST_ORGANISATIONS
    require(within_limit, "organisations", f"has more than {MOST_ORGANISATIONS} items")
    with_sheets = {str(part.id) for part in file.organisations if part.sheet}
    for place, part in _placed("organisations", file.organisations):
        either = "should have either a “sheet” or an “alliance”"
        require(bool(part.sheet) != bool(part.alliance), place, either)
        check_organisation(place, part.sheet or part.alliance)
        allies = [ally.id or "blank" for ally in part.alliance.allies] if part.alliance else []
        _check_among(f"{place}.alliance.allies", allies, with_sheets, "an organisation")


def _check_opponents(file: CampaignFile) -> None:
    known = _present_organisations(file)
    for place, part in _placed("opponents", file.opponents):
        either = "should have either a “sheet” or a “villain”"
        require(bool(part.sheet) != bool(part.villain), place, either)
        _check_among(f"{place}.organisation", [part.organisation], known, "an organisation")
        if part.villain:
            sheet = part.villain.sheet
            check_character(f"{place}.villain", sheet, file.house_rules, is_villain=True)
        elif part.sheet:
            check_opponent(f"{place}.sheet", part.sheet, file.house_rules)


def _check_wars(file: CampaignFile) -> None:
    known = _present_organisations(file)
    for place, war in _placed("wars", file.wars):
        _check_among(place, [war.first, war.second], known, "an organisation")
        require(war.first != war.second, place, "has the same organisation on both sides")
        require(all(week.closing for week in war.weeks[:-1]), place, "has an old week still open")
        for week_place, week in _placed(f"{place}.weeks", war.weeks):
            for move_place, move in _placed(f"{week_place}.moves", week.moves):
                check_move(move_place, move)

    powers = {str(part.id): part.sheet or part.alliance for part in file.organisations}
    alliances = {str(n.id): n.alliance for n in file.organisations if n.alliance}
    being_fought = [(str(n.first), str(n.second)) for n in file.wars if not n.weeks[-1].closing]
    try:
        names = {id_: power.known_as for id_, power in powers.items() if power}
        check_loyalties(names, alliances, being_fought)
    except Refusal as refusal:
        raise Unreadable(f"The file’s wars and alliances cannot all stand. {refusal}") from None


def _check_missions(file: CampaignFile) -> None:
    organisations = _present_organisations(file)
    missions, opponents = _ids_of(file.missions), _ids_of(file.opponents)
    for place, part in _placed("missions", file.missions):
        _check_among(f"{place}.organisation", [part.organisation], organisations, "an organisation")
        _check_among(f"{place}.leads_to", part.leads_to, missions, "a mission")
        check_recalled(f"{place}.recalled", part.recalled, file.house_rules)
        clues = sum(len(act.clues) for act in part.acts)
        require(clues <= MOST_CLUES, place, f"has more than {MOST_CLUES} clues")
        for act_place, act in _placed(f"{place}.acts", part.acts):
            _check_among(f"{act_place}.cast", act.cast, opponents, "an opponent")
            _check_marks(act_place, act)
        _check_scenes(place, part, _ids_of(file.agents))
    try:
        TopologicalSorter({part.id: part.leads_to for part in file.missions}).prepare()
    except CycleError:
        raise Unreadable("The missions’ “leads_to” go round in a loop.") from None


def _check_scenes(place: str, part: shape.MissionPart, agents: set[str]) -> None:
    scenes, handouts = _ids_of(*(act.scenes for act in part.acts)), _ids_of(part.handouts)
    require(len(scenes) <= MOST_SCENES, place, f"has more than {MOST_SCENES} scenes")
    for act_place, act in _placed(f"{place}.acts", part.acts):
        own = _ids_of(act.scenes)
        for clue_place, clue in _placed(f"{act_place}.clues", act.clues):
            _check_among(f"{clue_place}.scene", [clue.scene], own, "one of its act’s scenes")
            _check_among(f"{clue_place}.handout", [clue.handout], handouts, "its mission’s handout")
    for paper_place, paper in _placed(f"{place}.handouts", part.handouts):
        _check_among(f"{paper_place}.scene", [paper.scene], scenes, "one of its mission’s scenes")
        _check_among(f"{paper_place}.confided_to", paper.confided_to, agents, "an agent")


def _check_marks(act_place: str, act: shape.ActPart) -> None:
    clues = _ids_of(act.clues)
    for place, mark in _placed(f"{act_place}.marks", act.marks):
        names_a_clue = mark.clue in clues if mark.cause is Cause.CLUE else mark.clue is None
        require(names_a_clue, place, "should name one of its act’s clues, if that is its cause")
        require(mark.stress >= 0, f"{place}.stress", "cannot be negative")
        check_ids(f"{place}.agent", [] if mark.agent is None else [mark.agent])


def _check_sessions(file: CampaignFile) -> None:
    numbers = [part.number for part in file.sessions if part.number]
    require(len(numbers) == len(set(numbers)), "sessions", "has two with the same number")
    playing = sum(part.status == Session.Status.PLAYING for part in file.sessions)
    require(playing <= 1, "sessions", "has more than one in play")
    for place, part in _placed("sessions", file.sessions):
        book, has_begun = part.book, part.status != Session.Status.PLANNED
        in_step = has_begun == bool(part.number) == bool(book.opened_at)
        require(in_step, place, "should have a “number” and “book.opened_at” unless it is planned")
        if repeat := part.repeat:
            require(not has_begun, f"{place}.repeat", "is only for a session that is planned")
            is_likely = repeat.usual_time.year in YEARS
            require(is_likely, f"{place}.repeat.usual_time", "should be a likely time")
        if closed := book.closed_on:
            is_sound = closed.tzinfo is not None and closed.year in LIVING_MEMORY
            require(is_sound, f"{place}.book.closed_on", "should be a likely time, with its zone")
        agents = (*book.present, *book.serving_at_start, *book.serving_at_end, *book.before_healing)
        check_ids(f"{place}.book", (*agents, *book.missions, *book.ended))
        if book.reckoning:
            check_reckoning(f"{place}.book.reckoning", book.reckoning)
    sessions = _ids_of(file.sessions)
    for place, jotting in _placed("jottings", file.jottings):
        _check_among(f"{place}.session", [jotting.session], sessions, "a session")
    team = _ids_of(file.agents)
    for place, answer in _placed("answers", file.answers):
        _check_among(f"{place}.agent", [answer.agent], team, "an agent")
    for place, intention in _placed("intentions", file.intentions):
        _check_among(f"{place}.agent", [intention.agent], team, "an agent")


def _ids_of(*kinds: Iterable[shape.RowPart]) -> set[str]:
    return {str(part.id) for parts in kinds for part in parts}


def _check_files(file: CampaignFile, files: set[str]) -> None:
    agents = _ids_of(file.agents)
    keys = {picture.key for picture in file.pictures}
    for place, part in _placed("files", file.files):
        told = (each for each in part.known_to if each != TEAM)
        _check_among(f"{place}.known_to", told, agents, "an agent")
        _check_among(f"{place}.kept_with", [part.kept_with], agents, "an agent")
        _check_among(f"{place}.place", [part.place], files, "one of the “files”")
        check_picture(place, part, keys)
        _check_among(f"{place}.map", [part.map], keys, "one of the “pictures”")
    for place, picture in _placed("pictures", file.pictures):
        _check_among(f"{place}.kept_with", [picture.kept_with], agents, "an agent")

    with_figures = set()
    for place, opponent in _placed("opponents", file.opponents):
        if opponent.file:
            _check_among(f"{place}.file", [opponent.file], files, "one of the “files”")
            require(not isinstance(opponent.sheet, Hazard), place, "is a hazard, which has no file")
            require(opponent.file not in with_figures, f"{place}.file", "is another opponent’s")
            with_figures.add(opponent.file)


def _check_remarks(file: CampaignFile, files: set[str]) -> None:
    agents = _ids_of(file.agents)
    handouts = (handout for mission in file.missions for handout in mission.handouts)
    subjects = _ids_of(file.opponents, file.missions, handouts, file.sessions)
    subjects |= files | agents | _present_organisations(file)
    for place, remark in chain(_placed("notes", file.notes), _placed("threads", file.threads)):
        if isinstance(remark, shape.NotePart):
            _check_among(f"{place}.about", [remark.about], subjects, "something")
        _check_among(f"{place}.agent", [remark.agent], agents, "an agent")
        _check_among(f"{place}.kept_with", [remark.kept_with], agents, "an agent")
        is_sound = remark.by_player or not (remark.agent or remark.kept_with)
        require(is_sound, f"{place}.by_player", "should be true, since it has an agent")


def _check_pins(file: CampaignFile, files: set[str]) -> None:
    maps = files | _ids_of(*(mission.handouts for mission in file.missions))
    for place, pin in _placed("pins", file.pins):
        _check_among(f"{place}.on", [pin.on], maps, "a file or a handout")
        _check_among(f"{place}.file", [pin.file], files, "one of the “files”")


def _check_journal(file: CampaignFile) -> None:
    """In one pass, since a long one is read from the disk."""
    last = 0
    for place, entry in _placed("journal", file.journal):
        in_order = entry.number > last
        require(in_order, "journal", "should be in the order of its numbers, with none repeated")
        is_whole = entry.kind != "advance.skill" or None not in (entry.skill, entry.level)
        require(is_whole, place, "should have a “skill” and a “level”")
        last = entry.number
