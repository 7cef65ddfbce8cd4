from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("journal", "0005_entry_size"),
    ]

    operations = [
        migrations.AddField(
            model_name="log",
            name="unfinished_since",
            field=models.DateTimeField(blank=True, null=True),
        ),
    ]
