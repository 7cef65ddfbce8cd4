"""Opening the files that a release exported, and noticing anything that is lost."""

import json
from io import BytesIO

from django.urls import reverse
from PIL import Image

from campaigns.core.models import Campaign
from tests.desk import client_of
from tests.exchange.registry import take_in, without_ids
from tests.samples import json_in


def losses(old, new, place="file"):
    """Where `new` lacks or alters what `old` had. It may have more keys, and longer lists."""
    if isinstance(old, list) and isinstance(new, list):
        old, new = dict(enumerate(old)), dict(enumerate(new))
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return [] if old == new else [f"{place} was {old!r}, and is {new!r}"]
    missing = [f"{place}.{key} has gone" for key in old if key not in new]
    shared = [key for key in old if key in new]
    return missing + [
        loss for key in shared for loss in losses(old[key], new[key], f"{place}.{key}")
    ]


def size_of(picture):
    return Image.open(BytesIO(picture.getvalue())).size


class Site:
    """The kept campaign, imported. The other files were made under its house rules."""

    def __init__(self, user, folder):
        self.client, self.folder = client_of(user), folder
        ids = take_in(self.client, (folder / "campaign.json").read_bytes())
        self.campaign = Campaign.objects.get(id=ids["campaign_id"])

    def kept(self, name):
        return json.loads((self.folder / name).read_bytes())

    def take_in(self, name):
        """Gives the id of what it made."""
        ids = take_in(self.client, (self.folder / name).read_bytes(), campaign=self.campaign.id)
        return list(ids.values())[-1]

    def get(self, route, *ids):
        response = self.client.get(reverse(route, args=ids))
        assert response.status_code == 200
        return response

    def losses_from(self, old, route, *ids):
        # A later version will write its own number.
        old = {key: value for key, value in old.items() if key != "version"}
        return losses(without_ids(old), without_ids(json_in(self.get(route, *ids))))
