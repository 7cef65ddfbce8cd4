"""Notebooks to import, and the way through the pages that import one."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from swing.formats.notebooks.reading import read_notebook


def zipped(files):
    with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for path, content in files.items():
            archive.writestr(path, content)
    return file.getvalue()


def read(files):
    return read_notebook(BytesIO(files if isinstance(files, bytes) else zipped(files)))


def url(person, route):
    return reverse(f"exchange:{route}", args=[person.table.campaign.id])


def send(person, files):
    """Gives the preview, or the page that refuses it."""
    upload = SimpleUploadedFile("vault.zip", files if isinstance(files, bytes) else zipped(files))
    return person.client.post(url(person, "notebook"), {"files": upload}, follow=True)


def import_notebook(person, files, kinds=None, **ticks):
    """Gives the page on which it ends."""
    upload = {"upload": send(person, files).context["upload"]}
    chosen = {"folder": list(kinds or {}), "kind": list((kinds or {}).values()), "import": "1"}
    page = person.client.post(url(person, "notebook_preview"), upload | chosen | ticks, follow=True)
    while "total" in page.context:
        page = person.client.post(url(person, "notebook_steps"), upload, follow=True)
    return page


def vault_of(person):
    return person.client.get(url(person, "vault")).getvalue()
