"""Campaigns, seats, house rules and the team."""
