"""The `swing` command in processes of its own, and someone to visit them."""

import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest

fetch = build_opener(ProxyHandler({})).open


def launch(folder, *arguments, **variables):
    ignored = ("DATABASE_URL", "DJANGO_SETTINGS_MODULE")
    environment = {name: value for name, value in os.environ.items() if name not in ignored}
    return subprocess.Popen(
        [sys.executable, "-c", "from swing.command import main; main()", *arguments],
        env=environment | {"SWING_DATA_DIR": str(folder / "data")} | variables,
        cwd=folder,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


def start(folder, port=0, **variables):
    return launch(folder, "serve", f"--port={port}", **variables)


def run(folder, *arguments, **variables):
    """Gives the exit status and all that was printed."""
    with launch(folder, *arguments, **variables) as command:
        printed = command.stdout.read()
    return command.returncode, printed


@contextmanager
def stopping(server):
    with server:
        try:
            yield server
        finally:
            server.terminate()


def address_of(server):
    return re.search(r"http://127.0.0.1:\d+", server.stdout.readline())[0]


@contextmanager
def serving(folder, **variables):
    with stopping(start(folder, **variables)) as server:
        yield address_of(server)


def answer_at(url):
    try:
        with fetch(url, timeout=30) as answer:
            return answer.status, answer.read().decode()
    except HTTPError as error:
        return error.status, error.read().decode()


def eventually(is_so):
    for _ in range(300):
        if is_so():
            return
        time.sleep(0.1)
    pytest.fail("It never happened.")
