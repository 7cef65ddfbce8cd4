"""Real servers that are killed, hung up on, pooled and stalled."""

import os
import shutil
import signal
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.cookiejar import CookieJar
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlencode, urlsplit
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import psycopg
import pytest
from django.db import connection
from django.urls import reverse

from tests.bench.postgres import Cluster, free_port
from tests.hosting.servers import address_of, answer_at, eventually, run, serving, start, stopping
from tests.hosting.sites import on_postgresql

pytestmark = [pytest.mark.slow, pytest.mark.skipif(os.name == "nt", reason="sends signals")]
on_sqlite = pytest.mark.skipif(connection.vendor != "sqlite", reason="has a run of its own")

PGBOUNCER = """
[databases]
postgres = host=127.0.0.1 port={behind} user=swing
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
server_round_robin = 1
"""


def visit_as_a_new_guest(address):
    cookies = CookieJar()
    browser = build_opener(ProxyHandler({}), HTTPCookieProcessor(cookies))
    browser.open(address).close()
    (token,) = cookies
    form = urlencode({"csrfmiddlewaretoken": token.value}).encode()
    browser.open(address + reverse("agents:start"), form).close()


def guests_in_the_file_alone(folder):
    copy = shutil.copy(folder / "data/swing.sqlite3", folder / "copy.sqlite3")
    with closing(sqlite3.connect(copy)) as database:
        return database.execute("SELECT count(*) FROM accounts_user").fetchone()[0]


@on_sqlite
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGINT"])
def test_a_stopped_server_leaves_everything_in_the_one_file(tmp_path, name):
    if name == "SIGHUP" and signal.getsignal(signal.SIGHUP) == signal.SIG_IGN:
        pytest.skip("under nohup, the server rightly ignores it")
    with stopping(start(tmp_path)) as server:
        address = address_of(server)
        visit_as_a_new_guest(address)
        eventually(lambda: (tmp_path / "data/swing.sqlite3-wal").stat().st_size == 0)
        visit_as_a_new_guest(address)
        server.send_signal(signal.Signals[name])
        assert server.wait(timeout=60) == 0
    assert guests_in_the_file_alone(tmp_path) == 2


def check_restoring_around_two_servers(folder, **variables):
    restore = ("restore", "site.backup", "--replace")
    with stopping(start(folder, **variables)) as one, stopping(start(folder, **variables)) as two:
        for address in (address_of(one), address_of(two)) * 4:
            visit_as_a_new_guest(address)
        assert run(folder, "backup", "site.backup", **variables) == (0, "")
        for server in (one, two):
            status, said = run(folder, *restore, **variables)
            assert status == 1
            assert "The site is in use" in said
            server.kill()
            server.wait()
    assert run(folder, *restore, **variables)[0] == 0


@on_sqlite
def test_a_restore_waits_for_the_last_server_and_no_longer(tmp_path):
    check_restoring_around_two_servers(tmp_path)


@pytest.fixture(scope="module")
def cluster():
    with TemporaryDirectory() as folder, Cluster(Path(folder, "postgres")) as cluster:
        cluster.folder = Path(folder)
        yield cluster


@contextmanager
def pooled(cluster):
    port, file = free_port(), cluster.folder / "pgbouncer.ini"
    file.write_text(PGBOUNCER.format(port=port, behind=urlsplit(cluster.url).port))
    owner = "postgres" if os.geteuid() == 0 else None
    pooler = subprocess.Popen(["pgbouncer", file], user=owner, stderr=subprocess.PIPE, text=True)
    with stopping(pooler):
        next(line for line in pooler.stderr if "process up" in line)
        yield f"postgres://swing@127.0.0.1:{port}/postgres"


@on_postgresql
@pytest.mark.skipif(not (shutil.which("pgbouncer") or os.environ.get("CI")), reason="no PgBouncer")
def test_a_pooler_in_transaction_mode_serves_and_keeps_no_lock(tmp_path, cluster):
    with pooled(cluster) as url, psycopg.connect(cluster.url, autocommit=True) as direct:
        check_restoring_around_two_servers(tmp_path, DATABASE_URL=url)
        locks = "SELECT 1 FROM pg_locks WHERE locktype = 'advisory'"
        eventually(lambda: not direct.execute(locks).fetchall())


@contextmanager
def stalled(cluster):
    postmaster = int((cluster.folder / "postgres/postmaster.pid").read_text().split()[0])
    with psycopg.connect(cluster.url) as direct:
        others = direct.execute("SELECT pid FROM pg_stat_activity WHERE pid != pg_backend_pid()")
        processes = [postmaster, *(pid for (pid,) in others)]
    try:
        for process in processes:
            os.kill(process, signal.SIGSTOP)
        yield
    finally:
        for process in processes:
            os.kill(process, signal.SIGCONT)


@on_postgresql
def test_a_stalled_postgresql_holds_up_nothing_and_the_site_recovers(tmp_path, cluster):
    with serving(tmp_path, DATABASE_URL=cluster.url) as address, ThreadPoolExecutor(30) as crowd:
        checks = [f"{address}/healthz"] * 30
        assert set(crowd.map(answer_at, checks)) == {(200, "ok\n")}
        with stalled(cluster):
            assert set(crowd.map(answer_at, checks)) == {(503, "The database is down.\n")}
            assert answer_at(f"{address}/static/css/tokens.css")[0] == 200
        eventually(lambda: answer_at(checks[0])[0] == 200)
        visit_as_a_new_guest(address)
