"""Files and threads, as the pack and the story print them."""

from swing.printing.passages import Prose
from swing.printing.photos import encoded
from swing.printing.press import Data
from swing.rules.sessions.story import StoryFile, StoryThread


def file_data(file: StoryFile, *, with_secrets: bool = False) -> Data:
    return {
        "name": file.name,
        "kind": file.kind,
        "photo": encoded(file.photo),
        "silhouette": file.silhouette,
        "aliases": file.aliases,
        "secret_aliases": file.secret_aliases if with_secrets else (),
        "place": file.place,
        "summary": Prose(file.summary, with_secrets, is_inline=True),
        "aspects": Prose(file.aspects, with_secrets),
        "text": Prose(file.text, with_secrets, with_pictures=True),
    }


def thread_data(thread: StoryThread) -> Data:
    return {
        "kind": thread.kind.capitalize(),
        "by": thread.by,
        "line": Prose(thread.line, is_inline=True),
        "is_settled": thread.is_settled,
        "outcome": Prose(thread.outcome, is_inline=True),
    }
