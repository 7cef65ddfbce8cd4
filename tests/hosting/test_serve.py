import os
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection
from unittest.mock import patch
from urllib.error import HTTPError

import pytest
from django.db import OperationalError

from tests.hosting.servers import address_of, fetch, serving, start, stopping
from tests.hosting.sites import new_site, on_postgresql

pytestmark = pytest.mark.slow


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


def head_of(address, path, headers):
    link = HTTPConnection(address.removeprefix("http://"))
    link.request("GET", path, headers={"Host": "swing.example.org", **headers})
    with closing(link):
        answer = link.getresponse()
        return answer.status, answer.headers


def test_behind_a_proxy_everything_but_the_health_check_is_https(tmp_path):
    hosted = {"SWING_PROXY": "127.0.0.1", "SWING_HOSTS": "swing.example.org"}
    with serving(tmp_path, **hosted) as address:
        status, headers = head_of(address, "/", {})
        assert (status, headers["Location"]) == (301, "https://swing.example.org/")
        assert head_of(address, "/healthz", {})[0] == 200

        status, headers = head_of(address, "/", {"X-Forwarded-Proto": "https"})
        assert status == 200
        assert "Secure" in headers["Set-Cookie"]
        assert "max-age" in headers["Strict-Transport-Security"]

    check = [sys.executable, "manage.py", "check", "--deploy", "--settings=swing.settings"]
    checked = subprocess.run(check, env=os.environ | hosted, capture_output=True, text=True)
    assert "no issues (0 silenced)" in checked.stdout


@on_postgresql
def test_two_servers_started_at_once_migrate_once_and_share_a_key(tmp_path, db):
    with new_site(tmp_path) as site:
        url = {"DATABASE_URL": site.url}
        with stopping(start(tmp_path, **url)) as first, stopping(start(tmp_path, **url)) as second:
            for server in (first, second):
                assert fetch(f"{address_of(server)}/healthz").status == 200
        steps = [(app, name) for _, app, name, _ in site.contents()[0]["django_migrations"]]
    assert len(steps) == len(set(steps)) > 0
    assert not (tmp_path / "data/swing.sqlite3").exists()


def test_health_follows_the_database(client, db):
    assert client.get("/healthz").status_code == 200
    with patch("swing.hosting.views.connection") as connection:
        connection.cursor.side_effect = OperationalError
        assert client.get("/healthz").status_code == 503
