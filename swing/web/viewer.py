"""Whoever is asking, with what they may see and do."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from uuid import UUID

from django.core.exceptions import PermissionDenied

from swing.journal.recording import Recorder, locked, recording


class BaseViewer(ABC):
    """One person at one campaign, or at one agent. Making one raises Http404 for a stranger."""

    user: Any

    @property
    @abstractmethod
    def log_id(self) -> UUID:
        """Whose lock and journal their changes take."""

    @property
    @abstractmethod
    def home(self) -> str:
        """The address of the main page. The others are below it."""

    @property
    @abstractmethod
    def may_change(self) -> bool:
        """Whether they have the run of it: as a campaign's Control, or an agent's keeper."""

    @property
    @abstractmethod
    def mark(self) -> object:
        """It changes whenever what they see may have, and is read first. None if they have none."""

    @abstractmethod
    def read_afresh(self) -> None:
        """Forgets every row, and reads again who they are here. It may raise Http404."""

    def require_may_change(self) -> None:
        if not self.may_change:
            raise PermissionDenied


@contextmanager
def changing(viewer: BaseViewer, *, players_too: bool = False) -> Iterator[Recorder]:
    """Every action's transaction: it locks, checks permission afresh, and gives the recorder."""
    with recording(viewer.log_id, by=viewer.user) as record:
        viewer.read_afresh()
        if not players_too:
            viewer.require_may_change()
        yield record


@contextmanager
def holding_the_lock(viewer: BaseViewer) -> Iterator[None]:
    """For several actions that rest on one reading, and stand or fall together."""
    with locked(viewer.log_id):
        viewer.read_afresh()
        yield
