"""A handout, to pass across the table."""

from swing.printing.passages import for_players
from swing.printing.pictures import Album, no_album, picture_data
from swing.printing.press import Paper, print_document


def print_handout(
    name: str, markdown: str, jpeg: bytes, *, paper: Paper, album: Album = no_album
) -> bytes:
    data = {
        "title": name,
        "passages": for_players(markdown),
        "picture": picture_data(jpeg) if jpeg else None,
    }
    return print_document("handout", data, paper=paper, album=album)
