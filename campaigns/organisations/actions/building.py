"""Making an organisation and changing its sheet."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any
from uuid import UUID

from campaigns.core.viewer import Viewer
from campaigns.organisations.actions.revealing import follow_rewording
from campaigns.organisations.models import MOST_ORGANISATIONS, Organisation
from campaigns.organisations.selectors.knowledge import pieces_of
from campaigns.organisations.selectors.opposition import organisation_of, organisations
from swing.formats.starter import swing_itself
from swing.journal.models import Entry
from swing.journal.recording import Recorder
from swing.journal.versions import check_not_stale
from swing.rules.basics.problems import Refusal
from swing.rules.creation.eric import check_filled
from swing.rules.mechanics.harm import Severity, Track
from swing.rules.opposition.aspect_lists import with_aspect
from swing.rules.organisations import building, eric
from swing.rules.organisations.alliance import Alliance
from swing.rules.organisations.review import vet_change
from swing.rules.organisations.sheet import Organisation as Sheet
from swing.rules.wars.war_week import Power
from swing.web.tokens import new_id
from swing.web.viewer import changing


def check_room_for_organisations(viewer: Viewer, count: int = 1) -> None:
    if len(organisations(viewer)) + count > MOST_ORGANISATIONS:
        raise Refusal(f"A campaign holds {MOST_ORGANISATIONS} organisations. Delete one first.")


def create_organisation_row(viewer: Viewer, record: Recorder, power: Power) -> Organisation:
    check_room_for_organisations(viewer)
    row = Organisation(campaign=viewer.campaign, is_alliance=isinstance(power, Alliance))
    row.document = power
    record.create(row)
    return row


def add_organisation(viewer: Viewer, *, sheet: Sheet, is_known: bool = False) -> Entry:
    with changing(viewer) as record:
        row = create_organisation_row(viewer, record, sheet)
        if is_known:
            row.revealed = {piece.key: True for piece in pieces_of(row)}
        return record.note("organisation.created", row, organisation=str(row.id))


def create_organisation(viewer: Viewer, *, name: str, source: str) -> Entry:
    """From `blank`, by `eric`, or the starter for `swing`, which the players know all about."""
    if source == "swing":
        return add_organisation(viewer, sheet=swing_itself(), is_known=True)
    sheet = eric.invent(Random()) if source == "eric" else Sheet()
    return add_organisation(viewer, sheet=sheet.but(name=name or sheet.name))


def _change(
    viewer: Viewer,
    organisation_id: UUID,
    change: Callable[[Sheet], Sheet],
    kind: str,
    **details: Any,
) -> Entry | None:
    with changing(viewer) as record:
        row = organisation_of(viewer, organisation_id)
        after = change(row.organisation)
        vet_change(row.organisation, after)
        follow_rewording(record, row, after)
        record.update(row, document=after)
        return record.write(
            f"organisation.{kind}", row, organisation=str(organisation_id), **details
        )


def write(viewer: Viewer, *, organisation_id: UUID, field: str, value: str) -> Entry | None:
    """One of its texts: a field of the sheet, an aspect's slot, or a consequence's severity."""
    if field.startswith("aspect-"):

        def change(sheet: Sheet) -> Sheet:
            return sheet.but(aspects=with_aspect(sheet.aspects, field, value))

        return _change(viewer, organisation_id, change, "described", field="aspects")
    if field in list(Severity):
        harm = partial(building.write_consequence, severity=Severity(field), text=value)
        return _change(viewer, organisation_id, harm, "described", field=f"{field} consequence")
    with changing(viewer) as record:
        row = organisation_of(viewer, organisation_id)
        record.update(row, document=row.power.but(**{field: value}))
        return record.write(
            "organisation.described", row, organisation=str(organisation_id), field=field
        )


def set_scale(viewer: Viewer, *, organisation_id: UUID, scale: int) -> Entry | None:
    return _change(
        viewer, organisation_id, partial(Sheet.but, scale=scale), "described", field="scale"
    )


def set_scope(viewer: Viewer, *, organisation_id: UUID, scope: int) -> Entry | None:
    return _change(
        viewer, organisation_id, partial(Sheet.but, scope=scope), "described", field="scope"
    )


def allow_over_budget(viewer: Viewer, *, organisation_id: UUID, on: int) -> Entry | None:
    change = partial(Sheet.but, may_go_over_budget=bool(on))
    return _change(viewer, organisation_id, change, "unbudgeted" if on else "budgeted")


def add_arena(viewer: Viewer, *, organisation_id: UUID, arena: str) -> Entry | None:
    change = partial(building.add_arena, arena=arena)
    return _change(viewer, organisation_id, change, "described", field="arenas")


def remove_arena(viewer: Viewer, *, organisation_id: UUID, arena: str) -> Entry | None:
    change = partial(building.remove_arena, arena=arena)
    return _change(viewer, organisation_id, change, "described", field="arenas")


def set_skill(
    viewer: Viewer, *, organisation_id: UUID, skill: str, level: int, was: int | None = None
) -> Entry | None:
    def change(sheet: Sheet) -> Sheet:
        rating = building.rating_or_blank(sheet, skill)
        check_not_stale(rating.name, rating.bought, was, level)
        return building.set_skill(sheet, skill, level)

    return _change(viewer, organisation_id, change, "described", field="skills")


def add_labelled_skill(
    viewer: Viewer, *, organisation_id: UUID, skill: str, label: str
) -> Entry | None:
    change = partial(building.add_labelled_skill, key=skill, label=label)
    return _change(viewer, organisation_id, change, "described", field="skills")


def let_eric_choose(viewer: Viewer, *, organisation_id: UUID) -> Entry | None:
    def change(sheet: Sheet) -> Sheet:
        filled = eric.fill_blanks(sheet, Random())
        check_filled(sheet, filled)
        return filled

    return _change(viewer, organisation_id, change, "filled")


def mark_stress(
    viewer: Viewer, *, organisation_id: UUID, track: Track, marked: int
) -> Entry | None:
    change = partial(building.mark_stress, track=track, marked=marked)
    return _change(viewer, organisation_id, change, "marked", track=track, marked=marked)


def add_holding(viewer: Viewer, *, organisation_id: UUID, name: str, size: int) -> Entry | None:
    change = partial(building.add_holding, id_=new_id(), name=name, size=size)
    return _change(viewer, organisation_id, change, "described", field="holdings")


def describe_holding(
    viewer: Viewer, *, organisation_id: UUID, holding_id: str, field: str, value: str
) -> Entry | None:
    def change(sheet: Sheet) -> Sheet:
        return sheet.with_holding(sheet.holding(holding_id).but(**{field: value}))

    return _change(viewer, organisation_id, change, "described", field="holdings")


def resize_holding(
    viewer: Viewer, *, organisation_id: UUID, holding_id: str, size: int
) -> Entry | None:
    change = partial(building.resize_holding, id_=holding_id, size=size)
    return _change(viewer, organisation_id, change, "described", field="holdings")


def set_quality(
    viewer: Viewer, *, organisation_id: UUID, holding_id: str, key: str, on: int
) -> Entry | None:
    change = partial(building.set_quality, id_=holding_id, quality=key, wanted=bool(on))
    return _change(viewer, organisation_id, change, "described", field="holdings")


def cash_in(viewer: Viewer, *, organisation_id: UUID, holding_id: str) -> Entry | None:
    return _change(viewer, organisation_id, partial(building.cash_in, id_=holding_id), "cashed_in")


def set_destroyed(
    viewer: Viewer, *, organisation_id: UUID, holding_id: str, on: int
) -> Entry | None:
    change = partial(building.set_destroyed, id_=holding_id, destroyed=bool(on))
    return _change(viewer, organisation_id, change, "lost_holding" if on else "rebuilt")
