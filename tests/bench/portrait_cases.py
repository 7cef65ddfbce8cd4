from functools import partial
from itertools import cycle

from PIL import Image

from characters.actions import portraying
from characters.selectors.portraits import links_to_portrait
from tests.bench.measuring import Case
from tests.desk import Desk
from tests.factories import UserFactory
from tests.pictures.samples import encoded, grainy, snapshot, upload
from tests.samples import ines


def portrait_cases():
    """A phone's photograph is read back. The upload is a small one, to leave decoding out."""
    owner = UserFactory()
    sitter, fidget = (Desk(owner, ines().but(commissioned=True)) for _ in range(2))
    photograph = grainy((240, 320)).resize((3000, 4000), Image.Resampling.BICUBIC)
    portraying.set_portrait(sitter.viewer, portrait=upload(encoded(photograph)))
    sitter.client.defaults["HTTP_ACCEPT_ENCODING"] = "gzip"
    links = links_to_portrait(sitter.agent, sitter.character.id)
    colours = cycle(["red", "green", "blue", "white", "black"])
    sit = partial(portraying.set_portrait, fidget.viewer)

    yield Case("sheet with a portrait", "page", partial(sitter.get, "sheet"))
    yield Case("portrait: the photo", "page", partial(sitter.client.get, links.photo))
    yield Case("portrait: the whole", "page", partial(sitter.client.get, links.whole))
    yield Case("agent PDF with a portrait", "pdf", partial(sitter.get, "pdf"))
    yield Case(
        "replace a portrait",
        "edit",
        lambda: fidget.post("set_portrait", portrait=snapshot(next(colours))),
    )
    yield Case(
        "remove a portrait",
        "edit",
        partial(fidget.post, "remove_portrait"),
        tidy=lambda: sit(portrait=snapshot(next(colours))),
    )
