from functools import partial

from django.urls import URLPattern, URLResolver, include, path

from campaigns.core.forms.campaign import Switch
from campaigns.core.views.framing import back_to, change, to_its
from campaigns.files import forms
from campaigns.files.actions import filing, mapping, merging, picturing, remarking, revealing
from campaigns.files.views import filing as file_pages
from campaigns.files.views import listing, pictures, story, threads
from swing.web.fields import Nothing

by_anyone = partial(change, players_too=True)

# A file's own page shows a person's figures too, so `hq` routes it.
_file = [
    path("edit/", file_pages.edit, name="edit_file"),
    path("aliases/", by_anyone(forms.NameAlias, filing.add_alias), name="add_alias"),
    path("aliases/remove/", by_anyone(forms.NameAlias, filing.remove_alias), name="remove_alias"),
    path("aliases/unmasked/", change(forms.Unmask, revealing.unmask), name="unmask_alias"),
    path("revealed/", change(forms.Reveal, revealing.reveal), name="reveal_file"),
    path("picture/", by_anyone(forms.SendPicture, picturing.set_picture), name="set_picture"),
    path("picture/remove/", by_anyone(Nothing, picturing.remove_picture), name="remove_picture"),
    path("map/", change(forms.SendPicture, mapping.set_map), name="set_map"),
    path("map/remove/", change(Nothing, mapping.remove_map), name="remove_map"),
    path("face/<slug:key>.jpg", pictures.face, name="face"),
    path("merging/", file_pages.merging, name="merging"),
    path("merge/", change(forms.Merge, merging.merge, then=to_its("file")), name="merge_files"),
    path(
        "delete/", by_anyone(Nothing, filing.delete_file, then=back_to("files")), name="delete_file"
    ),
]

_pins = [
    path("", change(forms.PlacePin, mapping.place_pin), name="place_pin"),
    path("remove/", change(forms.RemovePin, mapping.remove_pin), name="remove_pin"),
]

_note = [
    path("", story.edit_note, name="edit_note"),
    path("private/", by_anyone(Switch, remarking.set_note_private), name="note_private"),
    path("delete/", by_anyone(Nothing, remarking.delete_note), name="delete_note"),
]

_thread = [
    path("", threads.thread, name="thread"),
    path("edit/", threads.edit_thread, name="edit_thread"),
    path("private/", by_anyone(Switch, remarking.set_thread_private), name="thread_private"),
    path("due/", by_anyone(forms.FallsDue, remarking.set_due), name="thread_due"),
    path("settle/", by_anyone(forms.Settle, remarking.settle), name="settle_thread"),
    path("reopen/", by_anyone(Nothing, remarking.reopen), name="reopen_thread"),
    path(
        "delete/",
        by_anyone(Nothing, remarking.delete_thread, then=back_to("threads")),
        name="delete_thread",
    ),
]

inside: list[URLPattern | URLResolver] = [
    path("files/", listing.files, name="files"),
    path("files/names/", file_pages.names, name="names"),
    path("files/new/", file_pages.new_file, name="new_file"),
    path(
        "files/open/",
        by_anyone(forms.OpenFile, filing.open_file, then=to_its("file")),
        name="open_file",
    ),
    path("files/open/aside/", by_anyone(forms.OpenFile, filing.open_file), name="open_file_aside"),
    path("files/<uuid:file_id>/", include(_file)),
    path(
        "files/<uuid:subject_id>/notes/",
        by_anyone(forms.AddNote, remarking.add_note),
        name="add_note",
    ),
    path("files/<uuid:subject_id>/pins/", include(_pins)),
    path("notes/<uuid:note_id>/", include(_note)),
    path("threads/", threads.threads, name="threads"),
    path("threads/new/", by_anyone(forms.AddThread, remarking.add_thread), name="add_thread"),
    path("threads/<uuid:thread_id>/", include(_thread)),
    path("pictures/", pictures.add_picture, name="add_picture"),
    path("pictures/<slug:key>.jpg", pictures.picture, name="picture"),
]
