"""A throw-away PostgreSQL cluster on loopback, so that no real one is loaded or restarted."""

import os
import shutil
import socket
import subprocess
from pathlib import Path


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def _program(name):
    debians = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    if found := shutil.which(name) or (debians and debians[-1]):
        return found
    raise SystemExit(f"This needs PostgreSQL's {name}, on the PATH or where Debian puts it.")


class Cluster:
    def __init__(self, folder):
        self._folder, self._port = folder, free_port()
        # PostgreSQL refuses to run as root.
        self._owner = "postgres" if os.geteuid() == 0 else None
        self.url = f"postgres://swing@127.0.0.1:{self._port}/postgres"

    def __enter__(self):
        self._folder.mkdir()
        if self._owner:
            self._folder.parent.chmod(0o711)
            shutil.chown(self._folder, self._owner)
        self._run("initdb", "-U", "swing", "--auth=trust", "-E", "UTF8", "--locale=C.UTF-8")
        self.start()
        return self

    def __exit__(self, *error):
        if (self._folder / "postmaster.pid").exists():
            self.stop("immediate")

    def start(self):
        options = f"-p {self._port} -k {self._folder} -c listen_addresses=127.0.0.1"
        self._run("pg_ctl", "start", "-l", self._folder / "log", "-o", options)

    def stop(self, mode):
        """`fast` is an ordinary restart's. `immediate` is a crash, recovered from the log."""
        self._run("pg_ctl", "stop", "-m", mode)

    def _run(self, program, *arguments):
        command = [_program(program), "-D", self._folder, *arguments]
        subprocess.run(command, user=self._owner, cwd="/", check=True, stdout=subprocess.DEVNULL)
