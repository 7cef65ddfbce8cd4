"""Who was at a session, whether or not they are still in the campaign."""

from collections.abc import Iterable

from campaigns.core.selectors.team import agent_names
from campaigns.core.viewer import Viewer
from campaigns.sessions.models import Register, Session
from characters.models import Character


def names_in(viewer: Viewer, register: Register, wanted: Iterable[str | None]) -> dict[str, str]:
    """By id. One who has left has the name that the register took, if it took one."""
    ids = {id_ for id_ in wanted if id_}
    names = register.names | agent_names(viewer, ids)
    unnamed = Character.with_deleted.filter(id__in=ids - names.keys()).values_list("id", "name")
    return names | {str(id_): name for id_, name in unnamed}


def who_came(viewer: Viewer, session: Session) -> list[str]:
    register = session.register
    names = names_in(viewer, register, register.present)
    return [names[each] for each in register.present if each in names]
