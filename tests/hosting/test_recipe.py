"""The script that `docs/hosting.md` gives a host, run as it is written."""

import os
import re
import subprocess
from pathlib import Path
from textwrap import dedent

import pytest

pytestmark = pytest.mark.skipif(os.name == "nt", reason="is a shell script")

RECIPE = Path(__file__).parents[2] / "docs/hosting.md"


def started_with(folder, settings):
    """It prints its environment, where it would have become `swing`."""
    script = dedent(re.search(r" *#!/bin/sh.*?(?= *exec )", RECIPE.read_text("utf-8"), re.S)[0])
    script = script.replace("/etc/swing.env", "./swing.env").replace("/var/lib/swing", ".")
    (folder / "swing.env").write_text(settings)
    command = ["sh", "-c", f"{script}env"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)


def test_each_setting_arrives_as_it_was_typed(tmp_path):
    typed = [
        "SWING_SECRET_KEY=$ecret",
        "SWING_HOSTS=a.example.org, b.example.org",
        "SWING_FROM_EMAIL=Control's desk <swing@example.org>",
        "DATABASE_URL=postgres:///swing?sslmode=require&connect_timeout=5",
    ]
    started = started_with(tmp_path, "\n".join(["# The club's site", "", *typed]))
    assert set(typed) <= set(started.stdout.splitlines())


def test_a_line_that_is_not_a_setting_stops_the_start_and_is_named(tmp_path):
    started = started_with(tmp_path, "SWING_INVITATION_ONLY = on\n")
    assert started.returncode != 0
    assert "SWING_INVITATION_ONLY" in started.stderr
