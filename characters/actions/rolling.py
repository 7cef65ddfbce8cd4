"""Rolls by an agent outside any campaign, who is their own Control."""

from dataclasses import replace

from characters.actions.changing import editing
from characters.dice.moves import Intent
from characters.dice.tables import store, table_of, who_makes
from characters.models import Character, Table
from characters.standing import Standing
from swing.journal.models import Entry
from swing.rules.basics.problems import Refusal
from swing.rules.table.making_moves import make_move
from swing.rules.table.stage import Participant, Stage

STRANDED = "This agent’s campaign has been deleted. To roll, bring them into another, or copy them."


def lone_stage(table: Table, character: Character, standing: Standing) -> Stage:
    if standing.is_stranded:
        # The table is still that campaign's, and holds Control's secret rolls.
        raise Refusal(STRANDED)
    sheets = {str(character.id): character.agent}
    return Stage(table.top, sheets, standing.rules, Participant(is_control=True))


def play(character: Character, standing: Standing, intent: Intent) -> Entry | None:
    if standing.campaign_links:
        raise Refusal("In a campaign, rolls are made at its table.")
    with editing(character, standing) as record:
        table = table_of(character.log_id)
        stage = replace(lone_stage(table, character, standing), key=intent.key)
        store(record, table, {str(character.id): character}, make_move(stage, intent.apply))
        return record.write(f"table.{intent.name}", character, who=who_makes(intent, stage))
