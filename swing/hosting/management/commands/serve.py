import signal
import sys
from contextlib import ExitStack
from io import StringIO
from typing import Any

import segno
from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser
from django.core.wsgi import get_wsgi_application
from django.db import connection
from waitress.server import create_server

from swing.hosting.failures import explained
from swing.hosting.locks import using_the_site
from swing.hosting.network import lan_addresses
from swing.hosting.turns import PLACES
from swing.hosting.upgrading import upgrade
from swing.hosting.watching import watching

# At waitress's default of 100, idle browsers lock new ones out.
CONNECTION_LIMIT = 900
# Besides those that may be waiting for a PDF or a picture.
THREADS_FOR_PLAY = 4
HIGHEST_PORT = 65535
# Besides Ctrl+C: a service manager, a closed terminal, and Ctrl+Break on Windows.
STOP_SIGNALS = {"SIGTERM", "SIGHUP", "SIGBREAK"}


def _stop_tidily_on_signals() -> None:
    for each in signal.Signals:
        # One that `nohup` has had us ignore stays ignored.
        if each.name in STOP_SIGNALS and signal.getsignal(each) == signal.SIG_DFL:
            signal.signal(each, lambda *_: sys.exit())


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
            while_serving.enter_context(watching(lock))
            self._serve(port, lan=lan)

    def _serve(self, port: int, *, lan: bool) -> None:
        addresses = lan_addresses() if lan else []
        settings.ALLOWED_HOSTS += addresses
        server = self._listen("0.0.0.0" if lan else "127.0.0.1", port)

        self.stdout.write(f"SWING HQ is at http://127.0.0.1:{server.effective_port}/")
        if lan:
            self._announce([f"http://{address}:{server.effective_port}" for address in addresses])
        place = settings.DATA_DIR if connection.vendor == "sqlite" else connection.display_name
        self.stdout.write(f"Its data is in {place}. Press Ctrl+C to stop.")
        self.stdout.flush()
        server.run()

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

    def _listen(self, host: str, port: int) -> Any:
        try:
            return create_server(
                get_wsgi_application(),
                host=host,
                port=port,
                threads=PLACES + THREADS_FOR_PLAY,
                connection_limit=CONNECTION_LIMIT,
                asyncore_use_poll=True,
                # `hosting.proxies` decides which to believe.
                clear_untrusted_proxy_headers=False,
            )
        except OSError as error:
            message = f"Port {port} cannot be used: {error.strerror}. Choose another with --port."
            raise CommandError(message) from error
