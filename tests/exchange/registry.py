"""Using the Import page as a browser does, and comparing what comes out with what went in."""

import json
import re
from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import resolve, reverse

from campaigns.core.viewer import Viewer
from campaigns.exchange.campaign_file.writing import write_campaign
from campaigns.exchange.importing.opening import open_content
from campaigns.exchange.importing.pasted import Choices
from swing.formats.contents import Contents
from swing.rules.house.house_rules import BY_THE_BOOK

# An import keeps the first twelve digits of each id.
_END_OF_AN_ID = re.compile(r"(?<=[0-9a-f]{8}-[0-9a-f]{4})(-[0-9a-f]{4}){2}-[0-9a-f]{12}")


def as_bytes(content):
    if isinstance(content, dict):
        content = json.dumps(content)
    return content if isinstance(content, bytes) else content.encode()


def opened(content):
    """What the Import page would find in it."""
    found = open_content(Contents(BytesIO(as_bytes(content))), BY_THE_BOOK, Choices())
    return [each.importable for each in found]


def preview(client, content, **data):
    upload = SimpleUploadedFile("anything.json", as_bytes(content))
    return client.post(reverse("exchange:import"), {"file": upload, **data})


def confirmation(shown, content, **data):
    """What the previewed page posts: a small file is now in its text box."""
    page = shown.context
    upload = SimpleUploadedFile("anything.json", as_bytes(content))
    source = {"text": re.sub("\r?\n", "\r\n", page["text"])} if page["text"] else {"file": upload}
    form = {"seen": page["seen"], "campaign": page["into"], "import": 1}
    return source | form | data


def take_in(client, content, **data):
    """Previews and agrees. It gives the ids in the address that it leads to."""
    shown = preview(client, content, **data)
    assert shown.status_code == 200, shown.context["refusal"]
    done = client.post(reverse("exchange:import"), confirmation(shown, content, **data))
    assert done.status_code == 302, done.context.get("refusal") or done.context["lack"]
    return resolve(done.url).kwargs


def exported(user, campaign_id):
    write_campaign(Viewer(user, campaign_id), file := BytesIO())
    return json.loads(file.getvalue())


def without_ids(document):
    return json.loads(_END_OF_AN_ID.sub("", json.dumps(document)))
