"""The `swing-campaign` file: all of a campaign but its seats, its links and its undo."""
