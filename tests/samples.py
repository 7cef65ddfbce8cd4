"""Agents and helpers that need no database."""

import io
import json
from functools import lru_cache
from pathlib import Path
from zipfile import ZipFile

from pypdf import PdfReader

from swing.formats.agents import agent_file_data, read_agent
from swing.formats.writing import as_json

DATA = Path(__file__).parent / "data"


def ines_file(**changes):
    """A legal agent's file, as a dict."""
    return json.loads((DATA / "ines.json").read_text(encoding="utf-8")) | changes


def read(file):
    return read_agent(json.dumps(file).encode())


def ines(**changes):
    """A legal draft, changed as her file would be."""
    return read(ines_file(**changes)).agent.but(commissioned=False)


def codes(problems):
    return [problem.code for problem in problems]


@lru_cache(maxsize=8)
def pdf_text(pdf):
    """Reading is slower than printing, and several roles are often given the same bytes."""
    pages = PdfReader(io.BytesIO(pdf)).pages
    return " ".join(" ".join(page.extract_text() for page in pages).split())


def files_in(response):
    """A downloaded archive's texts, by name."""
    archive = ZipFile(io.BytesIO(response.getvalue()))
    names = (name for name in archive.namelist() if not name.endswith(".jpg"))
    return {name: archive.read(name).decode() for name in names}


def json_in(response):
    """Whether or not it is streamed."""
    return json.loads(response.getvalue())


def write_agent(agent, rules, portrait=b""):
    return as_json(agent_file_data(agent, rules, portrait))
