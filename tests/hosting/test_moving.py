"""A whole site, backed up and restored somewhere else."""

import os
import subprocess
import sys
from datetime import UTC, datetime
from io import StringIO
from pathlib import Path

import pytest
from axes.models import AccessAttempt
from django.core.management import CommandError
from django.db import connection
from django.test import Client
from django.urls import reverse

from campaigns.core.models import Campaign
from characters.models import Character, Portrait
from swing.accounts.models import User
from swing.journal.models import Entry
from tests.desk import client_of
from tests.hosting.sites import on_postgresql

pytestmark = pytest.mark.slow

FIRST_RELEASE = Path(__file__).parents[1] / "data/first-release.backup"
ODD_JSON = {"z": [1.5, 2**62, None, True, "", {}], "a": "“é” \u2028 🎲 \\u0000 \n"}


def add_awkward_rows():
    moment = datetime(1967, 6, 1, 12, 0, 0, 123456, UTC)
    Entry.objects.filter(number=1).update(details=ODD_JSON, at=moment)
    every_byte = bytes(range(256))
    villain = Character.objects.villains().first()
    Portrait.objects.create(character=villain, digest="a", jpeg=every_byte, photo=b"", size=256)
    # Its time is one that Django stamps on saving.
    AccessAttempt.objects.create(username="mole", ip_address="::1", failures_since_start=1)


def moved(source, target):
    backup = source.folder / "site.backup"
    source.swing("backup", backup)
    target.swing("restore", backup)
    return target


@pytest.fixture(scope="module")
def site(make_site):
    """The demo, as the first release backed it up."""
    site = make_site()
    site.swing("restore", FIRST_RELEASE)
    return site


def test_a_backup_by_the_first_release_still_restores(site):
    with site.running():
        campaign, control = Campaign.objects.get(), client_of(User.objects.get(username="demo"))
        for page in ("front", "journal"):
            response = control.get(reverse(f"campaigns:{page}", args=[campaign.id]))
            assert "Summer of ’67" in response.text


def test_a_site_arrives_unchanged_and_play_goes_on(site, make_site):
    guest = Client()
    with site.running():
        add_awkward_rows()
        if connection.vendor == "sqlite":
            User.objects.filter(name="Tom").update(name="T\0m")
            Entry.objects.filter(number=2).update(details={"nul": "\0", "half": "\ud83c"})
        sheet = guest.post(reverse("agents:start_by_eric")).url

    there = moved(site, make_site())

    assert there.rows() == site.rows()
    with there.running():
        assert guest.get(sheet).status_code == 200
        last = Entry.objects.latest("id").id
        guest.post(reverse("agents:start"))
        assert Entry.objects.latest("id").id > last


def test_a_backup_is_private_and_shows_its_progress(site, tmp_path):
    progress = StringIO()
    assert "keep it private" in site.swing("backup", tmp_path / "out", stderr=progress)
    assert progress.getvalue().splitlines()[-1].startswith("100%")
    assert os.name == "nt" or (tmp_path / "out").stat().st_mode & 0o777 == 0o600


@on_postgresql
def test_the_demo_survives_sqlite_to_postgresql_and_back(make_site):
    laptop = make_site("sqlite")
    # In a process of its own, since this one's compiled queries are PostgreSQL's.
    subprocess.run(
        [sys.executable, "-c", "from swing.command import main; main()", "demo"],
        env=os.environ
        | {
            "DATABASE_URL": "",
            "DJANGO_SETTINGS_MODULE": "swing.settings",
            "SWING_DATA_DIR": str(laptop.folder),
        },
        check=True,
    )
    with laptop.running():
        add_awkward_rows()

    server = moved(laptop, make_site("postgresql"))
    home_again = moved(server, make_site("sqlite"))

    assert len(laptop.rows()["journal.Entry"]) > 50
    assert laptop.rows() == server.rows() == home_again.rows()

    with laptop.running():
        User.objects.filter(username="demo").update(name="Con\0trol")
        control = User.objects.get(username="demo")
    with pytest.raises(CommandError, match=f"row {control.id} of accounts_user: .*NUL"):
        moved(laptop, make_site("postgresql"))
