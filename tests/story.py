"""Files, notes and threads, made and read through the real routes."""

from django.utils.html import strip_tags

from campaigns.files.models import File, Note, Thread
from campaigns.missions.models import PreparedScene


def open_file(person, name, kind="person", *, known=False, aliases=(), **texts):
    person.do("open_file", name=name, kind=kind)
    file_id = File.objects.filter(name=name).latest("created_at").id
    if texts:
        person.do("edit_file", file_id, **texts)
    for alias in aliases:
        person.do("add_alias", file_id, alias=alias)
    if known:
        person.do("reveal_file", file_id, on=1)
    return file_id


def add_note(person, subject_id, text, **options):
    person.do("add_note", subject_id, text=text, **options)
    return Note.objects.latest("created_at").id


def add_thread(person, line, kind="promise", **options):
    person.do("add_thread", line=line, kind=kind, **options)
    return Thread.objects.latest("created_at").id


def add_scene(table, mission, act, name, **texts):
    table.control.do("add_scene", mission, act, name=name)
    scene = PreparedScene.objects.filter(act=act).latest("position").id
    if texts:
        table.control.do("edit_scene", mission, scene, **texts)
    return scene


def recap(table, words):
    session = table.start_session(table.owner)
    table.control.do("end_session", session)
    table.control.do("write_up", session, recap=words)
    return session


def mentions(person, subject_id):
    found = person.get("file", subject_id).context["mentions"]
    return [strip_tags(quote.html).strip() for each in found for quote in each.quotes]


def hits(person, words):
    found = person.get("search", q=words).context["results"].hits
    return [(hit.passage.label, hit.passage.name) for hit in found]


LISBON = """---
type: mission
---
# The Lisbon Double

The tailor is the mole.

> [!read]
> Go to Lisbon, and count the suits.

## Investigation

Plot stress: 4 (shown)

### Warehouse 9

> [!read] The lamp over the door is out.

Place: [[The docks]]
Aspects: Stacked sardine crates; A rotten gantry (hidden)
Zones: quay, floor, gantry
Cast: [[Mr Ripple]]

> [!handout] The ledger’s last page
> Two suits, one size.

Clues:
- The night ledger: OO Burglary +2
  They learn: Two suits were delivered.
  Handout: [[The ledger’s last page]]
- Asking the dockers: O/O/O Contacts +1

### The hotel safe

## Climax
"""
