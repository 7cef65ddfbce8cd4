"""An agent's kit as stored: what was chosen, and nothing that can be derived from it."""

from swing.rules.basics.frozen import Frozen
from swing.rules.catalogue.articles import Article, Origin

MOST_ITEMS = 60
MOST_ADVANCES = 30
SIGNATURE = "signature"


class Fitted(Frozen):
    """One take of an advance. What Control fits comes out of no stunt's allowance."""

    id: str
    key: str
    choice: str = ""
    by_control: bool = False


class Item(Frozen):
    """A catalogue's article has a `key`, and the player's own has a `design`.

    One from a campaign's catalogue has both, so that it is still whole at another table.
    `stunts` has the keys of those that pay for it, once for each take where takes can part.
    `issued_for` is the id of the mission whose end recalls it.
    """

    id: str
    key: str = ""
    design: Article | None = None
    name: str = ""
    description: str = ""
    origin: Origin = Origin.SCIENCE
    choices: dict[str, str] = {}
    advances: tuple[Fitted, ...] = ()
    stunts: tuple[str, ...] = ()
    is_standard: bool = False
    issued_for: str = ""

    def times_fitted(self, advance: str) -> int:
        return sum(fitted.key == advance for fitted in self.advances)
