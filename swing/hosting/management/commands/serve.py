import gc
import signal
import socket
import sys
from contextlib import ExitStack, suppress
from io import StringIO
from typing import Any

import segno
import uvicorn
from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import connection
from django.utils.module_loading import import_string

from swing.hosting.failures import explained
from swing.hosting.locks import using_the_site
from swing.hosting.network import lan_addresses
from swing.hosting.upgrading import upgrade
from swing.hosting.watching import watching

HIGHEST_PORT = 65535
# Besides Ctrl+C: a service manager, and Ctrl+Break on Windows.
STOP_SIGNALS = {"SIGTERM", "SIGBREAK"}
# A stream is an open file, and macOS allows a program 256 of those unless it asks.
OPEN_FILES = 10_000
OBJECTS_BETWEEN_SWEEPS = 20_000


def server_for(application: Any) -> uvicorn.Server:
    config = uvicorn.Config(
        application,
        lifespan="off",
        ws="none",
        log_config=None,
        access_log=False,
        server_header=False,
        # `hosting.proxies` decides which to believe.
        proxy_headers=False,
        timeout_keep_alive=120,
        timeout_graceful_shutdown=5,
    )
    return uvicorn.Server(config)


def listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port))
    except OSError as error:
        message = f"Port {port} cannot be used: {error.strerror}. Choose another with --port."
        raise CommandError(message) from error
    # Otherwise the end of each response waits 40 ms for the start to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener


def _stop_tidily_on_signals() -> None:
    """Uvicorn lets requests finish, and then passes the signal on to these."""
    for each in signal.Signals:
        # One that `nohup` has had us ignore stays ignored.
        if signal.getsignal(each) != signal.SIG_DFL:
            continue
        if each.name in STOP_SIGNALS:
            signal.signal(each, lambda *_: sys.exit())
        elif each.name == "SIGHUP":
            signal.signal(each, lambda *_: signal.raise_signal(signal.SIGTERM))


def _allow_many_streams() -> None:
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if most == resource.RLIM_INFINITY else min(OPEN_FILES, most)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))


class Command(BaseCommand):
    help = "Brings the database up to date, then serves SWING HQ."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--port", type=int, default=8000, help="the default is 8000")
        parser.add_argument("--lan", action="store_true", help="let this network's devices in")

    def handle(self, *, port: int, lan: bool, **options: Any) -> None:
        if not 0 <= port <= HIGHEST_PORT:
            raise CommandError(f"--port runs from 0 to {HIGHEST_PORT}.")
        with ExitStack() as while_serving:
            with explained("The site cannot start."):
                lock = while_serving.enter_context(using_the_site())
            upgrade(self.stdout.write)
            connection.close()
            _stop_tidily_on_signals()
            _allow_many_streams()
            while_serving.enter_context(watching(lock))
            self._serve(port, lan=lan)

    def _serve(self, port: int, *, lan: bool) -> None:
        addresses = lan_addresses() if lan else []
        settings.ALLOWED_HOSTS += addresses
        server = server_for(import_string("swing.asgi.application"))
        listener = listen("0.0.0.0" if lan else "127.0.0.1", port)
        _, port = listener.getsockname()

        self.stdout.write(f"SWING HQ is at http://127.0.0.1:{port}/")
        if lan:
            self._announce([f"http://{address}:{port}" for address in addresses])
        place = settings.DATA_DIR if connection.vendor == "sqlite" else connection.display_name
        self.stdout.write(f"Its data is in {place}. Press Ctrl+C to stop.")
        self.stdout.flush()
        # A page makes thousands of short-lived objects, and Python would sweep at every 700.
        gc.set_threshold(OBJECTS_BETWEEN_SWEEPS)
        with suppress(KeyboardInterrupt):
            server.run([listener])

    def _announce(self, origins: list[str]) -> None:
        if not origins:
            self.stdout.write("This machine is on no network, so no other device can reach it.")
            return
        for origin in origins:
            self.stdout.write(f"On this network: {origin}/")
        settings.SWING_LAN_ORIGIN = origins[0]
        code = StringIO()
        segno.make_qr(f"{origins[0]}/").terminal(code, border=2)
        self.stdout.write(code.getvalue())
