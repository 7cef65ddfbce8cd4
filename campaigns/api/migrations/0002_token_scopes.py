import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("api", "0001_initial"),
        ("campaigns", "0003_veterans"),
    ]

    operations = [
        migrations.AddField(
            model_name="token",
            name="campaign",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="campaigns.campaign",
            ),
        ),
        # Tokens that exist keep their powers, and new ones start without them.
        migrations.AddField("token", "may_play", models.BooleanField(default=True)),
        migrations.AddField("token", "sees_secrets", models.BooleanField(default=True)),
        migrations.AlterField("token", "may_play", models.BooleanField(default=False)),
        migrations.AlterField("token", "sees_secrets", models.BooleanField(default=False)),
    ]
