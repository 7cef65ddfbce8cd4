import os
import re
import subprocess
import sys
from contextlib import contextmanager
from unittest.mock import patch
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest
from django.db import OperationalError

fetch = build_opener(ProxyHandler({})).open


def start(folder, port=0):
    ignored = ("DATABASE_URL", "DJANGO_SETTINGS_MODULE")
    environment = {name: value for name, value in os.environ.items() if name not in ignored}
    return subprocess.Popen(
        [sys.executable, "-c", "from swing.command import main; main()", "serve", f"--port={port}"],
        env=environment | {"SWING_DATA_DIR": str(folder / "data")},
        cwd=folder,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


@contextmanager
def serving(folder):
    with start(folder) as server:
        try:
            yield re.search(r"http://127.0.0.1:\d+", server.stdout.readline())[0]
        finally:
            server.terminate()


def test_serve_sets_itself_up_and_keeps_its_key(tmp_path):
    with serving(tmp_path) as address:
        assert fetch(f"{address}/healthz").status == 200
        assert b"Build an agent" in fetch(address).read()
        assert b"--mustard" in fetch(f"{address}/static/css/tokens.css").read()
        with pytest.raises(HTTPError) as missing:
            fetch(f"{address}/nowhere/")
        assert b"No such file" in missing.value.read()
        key = (tmp_path / "data/secret-key").read_text()

        with start(tmp_path, address.rpartition(":")[2]) as second:
            assert "Choose another with --port" in second.stdout.read()

    assert (tmp_path / "data/swing.sqlite3").exists()
    assert (tmp_path / "data/secret-key").read_text() == key


def test_health_follows_the_database(client, db):
    assert client.get("/healthz").status_code == 200
    with patch("swing.hosting.views.connection") as connection:
        connection.cursor.side_effect = OperationalError
        assert client.get("/healthz").status_code == 503
