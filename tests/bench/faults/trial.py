"""One fault in the middle of writes, the recovery from it, and the audit."""

import random
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass, field
from http.client import HTTPConnection, HTTPException
from threading import Event
from urllib.parse import urlencode, urlsplit
from uuid import uuid4

from django.conf import settings
from django.db import connection

from swing.web.live import RING
from tests.bench.faults.writes import faults_in, writes_at
from tests.table import Table

TABLES = 2
PATIENCE_SECONDS = 30
# No answer at all, or the page that says that the database is down.
FAIR_FAILURES = (None, 503)

_CSRF_TOKEN = "a" * 32


@dataclass
class Findings:
    acknowledged: int = 0
    unanswered_and_absent: int = 0
    unanswered_and_whole: int = 0
    faults: list[str] = field(default_factory=list)


def _line_to(server):
    return HTTPConnection(urlsplit(server.address).netloc, timeout=PATIENCE_SECONDS)


def _cookies_at(table):
    login = table.control.client.cookies[settings.SESSION_COOKIE_NAME]
    return f"{login.key}={login.value}; swing_csrf={_CSRF_TOKEN}"


def send(write, server):
    url, values = write.request()
    values |= {"receipt": write.receipt}
    headers = {
        "Content-Type": "application/x-www-form-urlencoded",
        "Cookie": _cookies_at(write.table),
        "X-CSRFToken": _CSRF_TOKEN,
        "HX-Request": "true",
    }
    line = _line_to(server)
    try:
        line.request("POST", url, urlencode(values, doseq=True), headers)
        write.status = line.getresponse().status
    except (OSError, HTTPException):
        write.status = None
    finally:
        line.close()


def _write_until(stop, table, server):
    """As a browser's outbox does, it halts at the first failure."""
    sent = []
    for write in writes_at(table):
        send(write, server)
        sent.append(write)
        if stop.is_set() or not write.is_acknowledged:
            break
    return sent


def _writes_around(fault, tables, servers):
    """Every table is written to through every server, so each lock is fought over."""
    stop = Event()
    with ThreadPoolExecutor(len(tables) * len(servers)) as threads:
        writers = [
            threads.submit(_write_until, stop, table, server)
            for table in tables
            for server in servers
        ]
        time.sleep(random.uniform(0.5, 1.5))
        try:
            fault()
        finally:
            stop.set()
    return [write for writer in writers for write in writer.result()]


def _audit(write, findings):
    traces = write.traces()
    if write.is_acknowledged and traces == write.whole:
        findings.acknowledged += 1
    elif write.status in FAIR_FAILURES and traces == write.whole:
        findings.unanswered_and_whole += 1
    elif write.status in FAIR_FAILURES and not any(traces):
        findings.unanswered_and_absent += 1
    else:
        findings.faults.append(f"{type(write).__name__} got {write.status} and left {traces}.")


def _try_again(write, server, findings):
    """The first try after the fault must work, and leave the change there exactly once."""
    send(write, server)
    if not write.is_acknowledged or write.traces() != write.whole:
        name = type(write).__name__
        findings.faults.append(f"{name}, sent again, got {write.status} and left {write.traces()}.")


@contextmanager
def _stream_from(server, table):
    with closing(_line_to(server)) as line:
        line.request("GET", table.url("rings"), headers={"Cookie": _cookies_at(table)})
        with line.getresponse() as stream:
            yield stream


def _is_rung(stream):
    with suppress(OSError, HTTPException):
        # A hum comes when there has been nothing else for a long time.
        return stream.read(len(RING)) == RING.encode()
    return False


def _check_the_rings(table, servers, findings):
    """Each server must still hear of a change that another process makes."""
    for server in servers:
        with _stream_from(server, table) as stream:
            has_opened = _is_rung(stream)
            table.control.do("rename", name=uuid4().hex)
            if not (has_opened and _is_rung(stream)):
                findings.faults.append("A screen was not rung.")


def run_trial(fault, servers, findings):
    """`fault` breaks something and starts it again, as systemd would."""
    tables = [Table() for _ in range(TABLES)]
    connection.close()
    with ExitStack() as streams:
        # These keep each server's watcher at work through the fault.
        for server in servers:
            streams.enter_context(_stream_from(server, tables[0]))
        writes = _writes_around(fault, tables, servers)
        _check_the_rings(tables[0], servers, findings)
    for write in writes:
        _audit(write, findings)
    for write in writes:
        if not write.is_acknowledged:
            _try_again(write, random.choice(servers), findings)
    findings.faults += [each for table in tables for each in faults_in(table)]
