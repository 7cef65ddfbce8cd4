"""Every later version must open the second release's clock, next date and ailments."""

from datetime import date

from campaigns.files.models import Thread
from tests.exchange.kept_files import Site
from tests.samples import DATA


def test_a_campaign_with_a_date(owner):
    site = Site(owner, DATA / "second-release/dated")
    campaign = site.campaign
    vera = campaign.postings.get(on_offer=True).character.agent
    planned = campaign.sessions.get(status="planned")

    assert campaign.clock.today == date(1967, 5, 18)
    assert campaign.clock.date_of(Thread.objects.get().due_on) == date(1967, 5, 21)
    assert campaign.rules.extra_stunts[0].does.amount == 3
    assert (vera.condition.ailments[0].potency, len(vera.condition.ruined)) == (2, 1)
    assert planned.venue == "at the Nelson"
    assert "Follow the tailor" in site.get("campaigns:session", campaign.id, planned.id).text
    file = site.kept("campaign.json")
    assert site.losses_from(file, "exchange:campaign_json", campaign.id) == []
