from django.apps.registry import Apps
from django.db import migrations, models

from swing.accounts.recovery import new_code


def give_each_guest_a_code(apps: Apps, editor: object) -> None:
    guests = apps.get_model("accounts", "User").objects.filter(is_guest=True)
    for guest_id in list(guests.values_list("id", flat=True)):
        guests.filter(id=guest_id).update(recovery_code=new_code())


class Migration(migrations.Migration):
    dependencies = [("accounts", "0002_logins")]

    operations = [
        migrations.AddField(
            model_name="user",
            name="recovery_code",
            field=models.CharField(blank=True, max_length=20, null=True, unique=True),
        ),
        migrations.RunPython(give_each_guest_a_code, migrations.RunPython.noop),
    ]
