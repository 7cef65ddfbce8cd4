from itertools import groupby
from typing import Any

from django.db import migrations, models


def move_changes_into_entries(apps: Any, schema_editor: Any) -> None:
    entries = apps.get_model("journal", "Entry").objects
    changes = apps.get_model("journal", "Change").objects.order_by("entry_id")
    for entry_id, own in groupby(changes.iterator(), key=lambda change: change.entry_id):
        by_row = {str(c.row): {"model": c.model, "differences": c.differences} for c in own}
        entries.filter(id=entry_id).update(changes=by_row)


class Migration(migrations.Migration):
    dependencies = [("journal", "0001_initial")]

    operations = [
        migrations.AlterField(
            model_name="change",
            name="entry",
            field=models.ForeignKey("journal.entry", models.CASCADE, related_name="+"),
        ),
        migrations.AddField(
            model_name="entry", name="changes", field=models.JSONField(default=dict)
        ),
        migrations.RunPython(move_changes_into_entries),
    ]
