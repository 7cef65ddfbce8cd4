"""Rolls by an agent outside any campaign, who is their own Control."""

from dataclasses import replace

from characters.actions.changing import save_sheet
from characters.dice.moves import Intent
from characters.dice.tables import save_table, table_of, who_makes
from characters.models import Table
from characters.viewer import AgentViewer
from swing.journal.models import Entry
from swing.rules.basics.problems import Refusal
from swing.rules.table.making_moves import make_move
from swing.rules.table.state.stage import Participant, Stage
from swing.web.viewer import changing

STRANDED = "This agent’s campaign has been deleted. To roll, bring them into another, or copy them."


def lone_stage(table: Table, viewer: AgentViewer) -> Stage:
    if viewer.standing.is_stranded:
        # The table is still that campaign's, and holds Control's secret rolls.
        raise Refusal(STRANDED)
    sheets = {str(viewer.character.id): viewer.character.agent}
    return Stage(table.top, sheets, viewer.rules, Participant(is_control=True))


def play(viewer: AgentViewer, *, intent: Intent) -> Entry | None:
    with changing(viewer) as record:
        if viewer.standing.campaign_links:
            raise Refusal("In a campaign, rolls are made at its table.")
        character, table = viewer.character, table_of(viewer.log_id)
        stage = replace(lone_stage(table, viewer), key=intent.key)
        after = make_move(stage, intent.apply)
        save_table(record, table, after.top)
        save_sheet(record, character, after.sheets[str(character.id)], viewer.standing)
        return record.write(f"table.{intent.name}", character, who=who_makes(intent, stage))
