"""Which of the catalogue's declared fields the rules really read."""

import sys
from contextlib import contextmanager
from typing import get_args

from swing.rules.basics.frozen import Frozen
from swing.rules.catalogue.afflictions import Affliction
from swing.rules.catalogue.effects import Effect
from swing.rules.catalogue.equipment import Advance, Defence, Stocked

_SHAPES = (*get_args(get_args(Effect)[0]), Affliction, Stocked, Advance, Defence)
_DECLARERS = {each for shape in _SHAPES for each in shape.__mro__ if issubclass(each, Frozen)}
# An effect's `kind` is read by choosing its class.
DECLARED = {
    (shape, name)
    for shape in _DECLARERS
    for name in vars(shape).get("__annotations__", {})
    if name in shape.model_fields and (name != "kind" or "articles" in shape.__module__)
}


def _spy(shape, name, reads):
    def read(self):
        if sys._getframe(1).f_globals["__name__"].startswith("swing.rules."):
            reads.add((shape, name))
        return self.__dict__[name]

    return property(read)


@contextmanager
def noting_reads():
    reads = set()
    for shape, name in DECLARED:
        setattr(shape, name, _spy(shape, name, reads))
    try:
        yield reads
    finally:
        for shape, name in DECLARED:
            delattr(shape, name)
