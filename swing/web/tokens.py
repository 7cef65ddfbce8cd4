import secrets


def new_token() -> str:
    """The unguessable part of a link."""
    return secrets.token_urlsafe(16)


def new_id() -> str:
    """For a mark, a move or a line of a ledger, which need differ only from their neighbours."""
    return secrets.token_hex(6)
