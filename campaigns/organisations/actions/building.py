"""Making an organisation and changing its sheet."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any
from uuid import UUID

from campaigns.core.access import Access, acting
from campaigns.organisations.actions.revealing import follow_rewording
from campaigns.organisations.knowledge import pieces_of
from campaigns.organisations.loading import organisation_of, organisation_rows, organisations
from campaigns.organisations.models import MOST_ORGANISATIONS, Organisation
from swing.formats.starter import swing_itself
from swing.journal.models import Entry
from swing.journal.recording import Recorder
from swing.journal.versions import check_not_stale, with_text
from swing.rules.basics.problems import Refusal
from swing.rules.creation.eric import check_filled
from swing.rules.mechanics.harm import Severity, Track
from swing.rules.opposition.aspect_lists import with_aspect
from swing.rules.organisations import building, eric
from swing.rules.organisations.alliance import Alliance
from swing.rules.organisations.review import vet_change
from swing.rules.organisations.sheet import Organisation as Sheet
from swing.rules.wars.war_week import Power


def check_room_for_an_organisation(access: Access) -> None:
    if len(organisations(access)) >= MOST_ORGANISATIONS:
        raise Refusal(f"A campaign holds {MOST_ORGANISATIONS} organisations. Delete one first.")


def create_organisation_row(access: Access, record: Recorder, power: Power) -> Organisation:
    check_room_for_an_organisation(access)
    row = Organisation(campaign=access.campaign, is_alliance=isinstance(power, Alliance))
    row.document = power
    record.create(row)
    organisation_rows(access)[str(row.id)] = row
    access.hold([row])
    return row


def add_organisation(access: Access, sheet: Sheet, *, is_known: bool = False) -> Entry:
    with acting(access) as record:
        row = create_organisation_row(access, record, sheet)
        if is_known:
            row.revealed = {piece.key: True for piece in pieces_of(row)}
        return record.note("organisation.created", row, organisation=str(row.id))


def create_organisation(access: Access, name: str, source: str) -> Entry:
    """From `blank`, by `eric`, or the starter for `swing`, which the players know all about."""
    if source == "swing":
        return add_organisation(access, swing_itself(), is_known=True)
    sheet = eric.invent(Random()) if source == "eric" else Sheet()
    return add_organisation(access, sheet.but(name=name or sheet.name))


def _change(
    access: Access, row_id: UUID, change: Callable[[Sheet], Sheet], kind: str, **details: Any
) -> Entry | None:
    with acting(access) as record:
        row = organisation_of(access, row_id)
        after = change(row.organisation)
        vet_change(row.organisation, after)
        follow_rewording(record, row, after)
        record.update(row, document=after)
        return record.write(f"organisation.{kind}", row, organisation=str(row_id), **details)


def write(
    access: Access, row_id: UUID, field: str, text: str, began_from: str | None = None
) -> Entry | None:
    """One of its texts: a field of the sheet, an aspect's slot, or a consequence's severity."""
    if field.startswith("aspect-"):

        def change(sheet: Sheet) -> Sheet:
            return sheet.but(aspects=with_aspect(sheet.aspects, field, text))

        return _change(access, row_id, change, "described", field="aspects")
    if field in list(Severity):
        harm = partial(building.write_consequence, severity=Severity(field), text=text)
        return _change(access, row_id, harm, "described", field=f"{field} consequence")
    with acting(access) as record:
        row = organisation_of(access, row_id)
        record.update(row, document=with_text(row.power, field, text, began_from))
        return record.write("organisation.described", row, organisation=str(row_id), field=field)


def set_scale(access: Access, row_id: UUID, scale: int) -> Entry | None:
    return _change(access, row_id, partial(Sheet.but, scale=scale), "described", field="scale")


def set_scope(access: Access, row_id: UUID, scope: int) -> Entry | None:
    return _change(access, row_id, partial(Sheet.but, scope=scope), "described", field="scope")


def allow_over_budget(access: Access, row_id: UUID, allowed: int) -> Entry | None:
    change = partial(Sheet.but, may_go_over_budget=bool(allowed))
    return _change(access, row_id, change, "unbudgeted" if allowed else "budgeted")


def add_arena(access: Access, row_id: UUID, arena: str) -> Entry | None:
    change = partial(building.add_arena, arena=arena)
    return _change(access, row_id, change, "described", field="arenas")


def remove_arena(access: Access, row_id: UUID, arena: str) -> Entry | None:
    change = partial(building.remove_arena, arena=arena)
    return _change(access, row_id, change, "described", field="arenas")


def set_skill(
    access: Access, row_id: UUID, skill: str, bought: int, was: int | None = None
) -> Entry | None:
    def change(sheet: Sheet) -> Sheet:
        rating = building.rating_or_blank(sheet, skill)
        check_not_stale(rating.name, rating.bought, was, bought)
        return building.set_skill(sheet, skill, bought)

    return _change(access, row_id, change, "described", field="skills")


def add_labelled_skill(access: Access, row_id: UUID, key: str, label: str) -> Entry | None:
    change = partial(building.add_labelled_skill, key=key, label=label)
    return _change(access, row_id, change, "described", field="skills")


def let_eric_choose(access: Access, row_id: UUID) -> Entry | None:
    def change(sheet: Sheet) -> Sheet:
        filled = eric.fill_blanks(sheet, Random())
        check_filled(sheet, filled)
        return filled

    return _change(access, row_id, change, "filled")


def mark_stress(access: Access, row_id: UUID, track: Track, marked: int) -> Entry | None:
    change = partial(building.mark_stress, track=track, marked=marked)
    return _change(access, row_id, change, "marked", track=track, marked=marked)


def add_holding(access: Access, row_id: UUID, key: str, name: str, size: int) -> Entry | None:
    change = partial(building.add_holding, id_=key, name=name, size=size)
    return _change(access, row_id, change, "described", field="holdings")


def describe_holding(
    access: Access, row_id: UUID, holding_id: str, field: str, text: str, began_from: str | None
) -> Entry | None:
    def change(sheet: Sheet) -> Sheet:
        return sheet.with_holding(with_text(sheet.holding(holding_id), field, text, began_from))

    return _change(access, row_id, change, "described", field="holdings")


def resize_holding(access: Access, row_id: UUID, holding_id: str, size: int) -> Entry | None:
    change = partial(building.resize_holding, id_=holding_id, size=size)
    return _change(access, row_id, change, "described", field="holdings")


def set_quality(
    access: Access, row_id: UUID, holding_id: str, quality: str, wanted: int
) -> Entry | None:
    change = partial(building.set_quality, id_=holding_id, quality=quality, wanted=bool(wanted))
    return _change(access, row_id, change, "described", field="holdings")


def cash_in(access: Access, row_id: UUID, holding_id: str) -> Entry | None:
    return _change(access, row_id, partial(building.cash_in, id_=holding_id), "cashed_in")


def set_destroyed(access: Access, row_id: UUID, holding_id: str, destroyed: int) -> Entry | None:
    change = partial(building.set_destroyed, id_=holding_id, destroyed=bool(destroyed))
    return _change(access, row_id, change, "lost_holding" if destroyed else "rebuilt")
