"""Rolls by an agent outside any campaign, who is their own Control."""

from dataclasses import replace

from characters.actions.changing import save_sheet
from characters.dice.moves import Intent
from characters.dice.tables import save_table, table_of, who_makes
from characters.models import Table
from characters.visit import Visit
from swing.journal.models import Entry
from swing.rules.basics.problems import Refusal
from swing.rules.table.making_moves import make_move
from swing.rules.table.stage import Participant, Stage
from swing.web.viewer import changing

STRANDED = "This agent’s campaign has been deleted. To roll, bring them into another, or copy them."


def lone_stage(table: Table, visit: Visit) -> Stage:
    if visit.standing.is_stranded:
        # The table is still that campaign's, and holds Control's secret rolls.
        raise Refusal(STRANDED)
    sheets = {str(visit.character.id): visit.character.agent}
    return Stage(table.top, sheets, visit.rules, Participant(is_control=True))


def play(visit: Visit, *, intent: Intent) -> Entry | None:
    with changing(visit) as record:
        if visit.standing.campaign_links:
            raise Refusal("In a campaign, rolls are made at its table.")
        character, table = visit.character, table_of(visit.log_id)
        stage = replace(lone_stage(table, visit), key=intent.key)
        after = make_move(stage, intent.apply)
        save_table(record, table, after.top)
        save_sheet(record, character, after.sheets[str(character.id)], visit.standing)
        return record.write(f"table.{intent.name}", character, who=who_makes(intent, stage))
