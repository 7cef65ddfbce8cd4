import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("accounts", "0003_recovery_codes")]

    operations = [
        # Everyone stays logged in. What Django's table held before is of logins long since ended.
        migrations.RunSQL(
            [
                "DELETE FROM django_session",
                "INSERT INTO django_session (session_key, session_data, expire_date) "
                "SELECT session_key, session_data, expire_date FROM accounts_login",
                "DELETE FROM accounts_login WHERE user_id IS NULL",
            ]
        ),
        migrations.AlterModelOptions("login", {}),
        migrations.RemoveField("login", "session_data"),
        migrations.RemoveField("login", "expire_date"),
        migrations.AlterField(
            "login",
            "session_key",
            models.CharField(max_length=40, primary_key=True, serialize=False),
        ),
        migrations.AlterField(
            "login",
            "user",
            models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="logins",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
    ]
