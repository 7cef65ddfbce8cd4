"""SWING HQ: a character builder and campaign manager for Agents of SWING."""
