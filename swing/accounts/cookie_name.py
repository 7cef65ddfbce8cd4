"""Browsers share cookies between the ports of a host, so each site names its login's cookie."""

from collections.abc import Mapping
from hashlib import sha256

LOGIN_COOKIES = "swing_session"


def login_cookie_name(secret_key: str, database: Mapping[str, object]) -> str:
    """The database tells a site from its copy, and the key from a like one in another container."""
    site = [secret_key, *(str(database.get(part) or "") for part in ("NAME", "HOST", "PORT"))]
    return f"{LOGIN_COOKIES}_{sha256(ascii(site).encode()).hexdigest()[:8]}"
