from campaigns.core.actions.founding import found_campaign
from campaigns.core.models import Campaign
from swing.accounts.models import User


def play_demo(control: User) -> Campaign:
    return found_campaign(control, "Summer of ’67")
