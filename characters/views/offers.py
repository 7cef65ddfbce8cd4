from dataclasses import dataclass


@dataclass(frozen=True)
class PickerLine:
    """A stunt or an advance in a picker. Without a `verb`, no more of it can be had."""

    key: str
    name: str
    summary: str
    tags: tuple[str, ...]
    verb: str
    intent: str
