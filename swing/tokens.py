import secrets


def new_token() -> str:
    """The unguessable part of a link."""
    return secrets.token_urlsafe(16)
