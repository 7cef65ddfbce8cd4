"""Words for every option's entries, on or off, since the journal keeps them."""

from campaigns.options.screens import screens_of
from characters.dice.moves import wording_of
from swing.rules.options import OPTIONS

WORDING = {
    kind: words
    for screens in map(screens_of, OPTIONS)
    for kind, words in {**wording_of(screens.moves), **screens.wording}.items()
}
NAMES: dict[str, str] = {}
