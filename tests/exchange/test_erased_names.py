"""A deleted account's name goes from the copies of a journal too."""

from campaigns.core.actions import posting
from campaigns.core.actions.deleting_accounts import delete_account
from tests.exchange.registry import exported, take_in
from tests.factories import UserFactory
from tests.table import Table, recruit


def with_dave(table):
    dave = table.seat(
        UserFactory(name="Dave Okafor", username=str(table.campaign.id)),
        recruit("Miss Dave Okafor"),
    )
    posting.hand_over(
        table.control.viewer, agent_id=table.control.build(recruit("Spare")), seat_id=dave.seat_id
    )
    return dave


def copied(table):
    control = table.control
    copy = take_in(control.client, exported(control.user, table.campaign.id))["campaign_id"]
    return lambda: [(n.get("who"), n["words"]) for n in exported(control.user, copy)["journal"]]


def test_a_copy_where_they_never_sat_loses_the_name_and_a_namesake_keeps_it(table):
    elsewhere = Table()
    dave, _ = with_dave(table), with_dave(elsewhere)
    journal, namesakes_journal = copied(table), copied(elsewhere)
    before = namesakes_journal()

    delete_account(dave.user, {})

    assert [line for line in journal() if "Dave" in str(line)] == [
        (None, "Brought in Miss Dave Okafor")
    ]
    assert (str(table.control.user), "Handed Spare to someone") in journal()
    assert ("Dave Okafor", "Joined the campaign") in before
    assert namesakes_journal() == before
