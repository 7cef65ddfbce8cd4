"""`words` has a new form. `journal.reindexing` fills it once every migration has run."""

from django.db import migrations

_TABLES = (
    "characters_character",
    "characters_table",
    "game_sessions_session",
    "missions_act",
    "missions_clue",
    "missions_handout",
    "missions_mission",
    "organisations_opponent",
    "organisations_organisation",
)


class Migration(migrations.Migration):
    dependencies = [
        ("files", "0001_initial"),
        ("game_sessions", "0003_open_words"),
        ("missions", "0004_open_words"),
        ("organisations", "0004_people_on_file"),
    ]

    operations = [
        migrations.RunSQL(f"UPDATE {table} SET words = NULL", migrations.RunSQL.noop)
        for table in _TABLES
    ]
