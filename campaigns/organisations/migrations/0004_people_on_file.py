"""Each villain, henchman and squad gets a file, which the team knows if it knows their name."""

from typing import Any

from django.db import migrations


def open_files(apps: Any, schema_editor: Any) -> None:
    files = apps.get_model("files", "File")._base_manager
    opponents = apps.get_model("organisations", "Opponent")._base_manager
    people = opponents.filter(kind__in=("villain", "henchman", "goons"), file=None)
    columns = ("log_id", "campaign_id", "created_at", "updated_at", "deleted_at")
    for person in list(people.values("id", "name", "character__name", "revealed", *columns)):
        file = files.create(
            name=person["character__name"] or person["name"],
            kind="person",
            known_to={"team": True} if "name" in person["revealed"] else {},
            **{column: person[column] for column in columns},
        )
        opponents.filter(id=person["id"]).update(file=file)


class Migration(migrations.Migration):
    dependencies = [("organisations", "0003_opponents_file")]

    operations = [migrations.RunPython(open_files, migrations.RunPython.noop)]
