"""A throw-away site, served by real processes as a club would host it."""

import os
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import django
from django.conf import settings
from django.core.management import call_command

from tests.bench.postgres import Cluster, free_port

PROCESSES = 2


class Server:
    def __init__(self, variables):
        self._port, self._environment = free_port(), os.environ | variables
        self.address = f"http://127.0.0.1:{self._port}"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.kill()

    def start(self):
        swing = Path(sys.executable).with_name("swing")
        command = [swing, "serve", f"--port={self._port}"]
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, env=self._environment, text=True
        )
        for line in self.process.stdout:
            if "Press Ctrl+C" in line:
                return
        raise SystemExit("A server did not start.")

    def kill(self):
        with self.process:
            self.process.kill()


@contextmanager
def serving(**variables):
    with ExitStack() as stack:
        yield [stack.enter_context(Server(variables)) for _ in range(PROCESSES)]


@contextmanager
def scratch_site(*, on_sqlite=False):
    """Points this process and its children at a new site. It gives the cluster, if there is one."""
    with TemporaryDirectory(prefix="swing-bench-") as folder, ExitStack() as stack:
        cluster = None if on_sqlite else stack.enter_context(Cluster(Path(folder, "postgres")))
        for name in [name for name in os.environ if name.startswith("SWING_")]:
            del os.environ[name]
        os.environ.update(
            DJANGO_SETTINGS_MODULE="swing.settings",
            DATABASE_URL=cluster.url if cluster else "",
            SWING_DATA_DIR=str(Path(folder, "data")),
            SWING_HOSTS="testserver",
        )
        django.setup()
        # Only this process, which makes the users.
        settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
        call_command("migrate", verbosity=0)
        yield cluster
