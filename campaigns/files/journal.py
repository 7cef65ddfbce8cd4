"""A file is named as it then was, so that an old entry never tells a player a newer name."""

WORDING = {
    "file.opened": "Opened a file on {name}",
    "file.changed": "Changed the {part} of {name}",
    "file.revealed": "Revealed the file on {name}",
    "file.hidden": "Took back the file on {name}",
    "file.confided": "Told {agent} of {name}",
    "file.unconfided": "Took {name} back from {agent}",
    "file.unmasked": "Revealed that {alias} is {name}",
    "file.masked": "Hid that {alias} is {name}",
    "file.merged": "Merged {other} into {name}",
    "file.deleted": "Deleted the file on {name}",
    "files.imported": "Imported {files} from a notebook",
    "picture.added": "Added a picture",
    "pin.placed": "Pinned {name} on {map}",
    "pin.removed": "Took {name} off {map}",
    "note.added": "Wrote a note on {name}",
    "note.changed": "Changed a note on {name}",
    "note.deleted": "Deleted a note on {name}",
    "thread.added": "Added a {sort}",
    "thread.changed": "Changed a {sort}",
    "thread.settled": "Settled a {sort}",
    "thread.reopened": "Reopened a {sort}",
    "thread.deleted": "Deleted a {sort}",
}

NAMES: dict[str, str] = {}
