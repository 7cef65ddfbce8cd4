"""Imported history has people's names, where other entries have their ids."""

from django.db.models import Q

from campaigns.core.journal import NOBODY, WORDING
from swing.accounts.models import User
from swing.journal.models import Entry

# What follows the person's name, in the words for each kind of entry that has one.
_AFTER_THE_NAME = {
    kind: words.partition("{user}")[2] for kind, words in WORDING.items() if "{user}" in words
}


def erase_imported_name(user: User, nearby: Q) -> None:
    """Elsewhere than `nearby` a namesake may be meant, so there a line must be a known copy.

    A copy has the very moment of its original, which is an entry by or about this user.
    """
    name = str(user)
    originals = Entry.objects.filter(Q(actor=user) | Q(details__user=str(user.id)))
    lines = Entry.objects.filter(nearby | Q(at__in=originals.values("at")))
    signed, about = Q(details__imported__who=name), Q(kind__in=_AFTER_THE_NAME)
    for entry in lines.filter(signed | about, details__has_key="imported"):
        line = entry.details["imported"]
        if line["who"] == name:
            line["who"] = ""
        after = _AFTER_THE_NAME.get(entry.kind)
        if after is not None and line["words"].endswith(f" {name}{after}"):
            line["words"] = line["words"].removesuffix(name + after) + NOBODY + after
        entry.save(update_fields=["details"])
