from dataclasses import dataclass


@dataclass(frozen=True)
class PickerLine:
    """A stunt or an advance in a picker. Without a `verb`, no more of it can be had.

    It is flat, so that each of the 189 that a page may list is drawn only once.
    """

    key: str
    name: str
    summary: str
    tags: tuple[str, ...]
    verb: str
    intent: str
