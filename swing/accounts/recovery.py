"""A guest's recovery code. It is made to be typed too, since its link's address may change."""

import re

from django.utils.crypto import get_random_string

CODE_LENGTH = 20

# It has no I, L, O or U, so that a slip of the eye can be put right.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("ILO", "110")


def new_code() -> str:
    return get_random_string(CODE_LENGTH, _ALPHABET)


def as_shown(code: str) -> str:
    return "-".join(re.findall("....", code))


def code_in(typed: str) -> str:
    """From the code or its whole link, in any case and with any spacing."""
    after_the_address = typed.upper().rpartition("/RECOVER/")[2]
    return "".join(re.findall("[0-9A-Z]", after_the_address.translate(_LOOKALIKES)))[:CODE_LENGTH]
