"""The game itself: functions from frozen models to new ones, with no Django."""
