"""What `swing serve` runs, on a thread of the tests' own process, and so with their database."""

from contextlib import contextmanager
from threading import Thread

from sse_starlette.sse import AppStatus

from campaigns.core.listening import marks_of
from swing.hosting.management.commands.serve import listen, server_for
from swing.web.site import Site


class RunningSite:
    def __init__(self):
        self.port = 0

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def streams(self):
        return len(self._site.watcher.bells)

    def start(self):
        listener = listen("127.0.0.1", self.port)
        _, self.port = listener.getsockname()
        self._site = Site(marks_of)
        self._server = server_for(self._site)
        self._thread = Thread(target=self._server.run, args=[[listener]])
        self._thread.start()

    def stop(self):
        """A signal would tell the streams too."""
        self._server.should_exit = AppStatus.should_exit = True
        self._thread.join()
        AppStatus.should_exit = False


@contextmanager
def running_site():
    site = RunningSite()
    site.start()
    try:
        yield site
    finally:
        site.stop()
