"""Each setting as people type it, read by the settings module itself."""

import os
import runpy
import socket

import pytest

import swing.settings
from swing.hosting.environment import NAMES, BadSetting
from tests.hosting.servers import run


@pytest.fixture
def read(monkeypatch, tmp_path):
    def look_up(host, port):
        address = {"nginx": "172.18.0.2", "127.0.0.1": "127.0.0.1"}.get(host)
        if not address:
            raise socket.gaierror
        return [(0, 0, 0, "", (address, 0))]

    def read(**variables):
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        return runpy.run_path(swing.settings.__file__)

    for name in NAMES:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("SWING_DATA_DIR", str(tmp_path))
    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    monkeypatch.chdir(tmp_path)
    return read


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *[(word, True) for word in ("enabled", "ON", "True", "yes ", '"1"', "'y'\r")],
        *[(word, False) for word in ("", "disabled", "Off", "0", "no")],
    ],
)
def test_a_switch(read, typed, meant):
    settings = read(SWING_INVITATION_ONLY=typed, SWING_DEBUG=typed)
    assert settings["SWING_INVITATION_ONLY"] is settings["DEBUG"] is meant


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("a.org, b.org", ["a.org", "b.org"]),
        ("a.org b.org;c.org,", ["a.org", "b.org", "c.org"]),
        ('["a.org", "b.org"]', ["a.org", "b.org"]),
        ("https://Swing.Example.org/, club.org.:8443", ["swing.example.org", "club.org"]),
        ("*.example.org,.example.net,*", [".example.org", ".example.net", "*"]),
        ("fd00::7, [fd00::8]:8000", ["[fd00::7]", "[fd00::8]"]),
        ("spür.example", ["xn--spr-ioa.example"]),
    ],
)
def test_hosts(read, typed, meant):
    assert read(SWING_HOSTS=typed)["ALLOWED_HOSTS"] == ["localhost", "127.0.0.1", "[::1]", *meant]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("localhost", ["127.0.0.1/32", "::1/128"]),
        ("172.17.0.1/16, fd00::/8", ["172.17.0.0/16", "fd00::/8"]),
        ("http://127.0.0.1:443/", ["127.0.0.1/32"]),
        ("nginx", ["172.18.0.2/32"]),
        ("*", ["0.0.0.0/0", "::/0"]),
        ("off", []),
    ],
)
def test_proxies(read, typed, meant):
    assert list(map(str, read(SWING_PROXY=typed)["SWING_PROXY"])) == meant


@pytest.mark.parametrize(
    "typed",
    [
        "postgres://ann:p%2Fw@db:5433/club",
        ' "postgresql+psycopg://ann:p%2Fw@db:5433/club" ',
        "$ELSEWHERE",
        "${ELSEWHERE}",
    ],
)
def test_a_database(read, typed):
    settings = read(DATABASE_URL=typed, ELSEWHERE="postgres://ann:p%2Fw@db:5433/club")
    database = settings["DATABASES"]["default"]
    found = [database[part] for part in ("USER", "PASSWORD", "HOST", "PORT", "NAME")]
    assert found == ["ann", "p/w", "db", 5433, "club"]


@pytest.mark.parametrize(
    ("typed", "port", "guard"),
    [
        ("smtp+tls://ann:pw@mail:587", 587, ["TLS"]),
        ("smtp+tls://ann:pw@mail", 587, ["TLS"]),
        ("smtp+tls://ann:pw@mail:465", 465, ["SSL"]),
        ("smtps://ann:pw@mail", 465, ["SSL"]),
        ("smtps://ann:pw@mail:2525", 2525, ["TLS"]),
        ("smtp+ssl://ann:pw@mail:587", 587, ["TLS"]),
        ("smtp+ssl://ann:pw@mail:2465", 2465, ["SSL"]),
        ("smtp://ann:pw@mail:587", 587, ["TLS"]),
        ("smtp://ann:pw@mail:2525/?tls=True", 2525, ["TLS"]),
        ("smtp://mail", 25, []),
    ],
)
def test_a_mail_server(read, typed, port, guard):
    settings = read(EMAIL_URL=typed)
    assert (settings["EMAIL_HOST"], settings["EMAIL_PORT"]) == ("mail", port)
    assert [kind for kind in ("SSL", "TLS") if settings[f"EMAIL_USE_{kind}"]] == guard


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        *[(name, "$NOT_SET") for name in NAMES],
        ("SWING_INVITATION_ONLY", "members"),
        ("SWING_INVITE_ONLY", "on"),
        ("SWING_DATABASE_URL", "postgres:///club"),
        ("SWING_DEBUG", "$x"),
        ("SWING_HOSTS", "example.org/swing"),
        ("SWING_HOSTS", "swing_hq.example.org"),
        ("SWING_HOSTS", "[oops"),
        ("SWING_PROXY", "true"),
        ("SWING_PROXY", "1"),
        ("SWING_PROXY", "10.0.0.0/33"),
        ("SWING_PROXY", "unheard-of"),
        ("SWING_FROM_EMAIL", "SWING HQ"),
        ("SWING_FROM_EMAIL", "a@b.org\nBcc: c@d.org"),
        ("SWING_DATA_DIR", "$NOT_SET/swing"),
        ("SWING_DATA_DIR", os.devnull),
        ("DATABASE_URL", "mysql://ann:hush@db/club"),
        ("DATABASE_URL", "host=db password=hush"),
        ("DATABASE_URL", "postgres://ann:hush/1@db/club"),
        ("DATABASE_URL", "postgres://ann:1/hush@db/club"),
        ("DATABASE_URL", "postgres://ann:hush@db/"),
        ("DATABASE_URL", "sqlite://"),
        ("EMAIL_URL", "mail.example.org"),
        ("EMAIL_URL", "smtp://"),
        ("EMAIL_URL", "smtp://ann:hush#1@mail:587"),
        ("EMAIL_URL", "smtp://ann:hush@mail:port"),
    ],
)
def test_what_is_not_understood_is_named(read, name, typed):
    with pytest.raises(BadSetting, match=name) as refusal:
        read(**{name: typed})
    assert not any(part in str(refusal.value) for part in ("\n", "hush"))


def test_a_refusal_is_one_line_and_no_traceback(tmp_path):
    said = "SWING_INVITATION_ONLY is 'members', which is neither on nor off.\n"
    assert run(tmp_path, "serve", SWING_INVITATION_ONLY="members") == (1, said)


@pytest.mark.parametrize("typed", ["$7x!k(2", "$abcdef", " 'as it is' "])
def test_a_key_is_taken_exactly(read, typed):
    assert read(SWING_SECRET_KEY=typed)["SECRET_KEY"] == typed


def test_a_data_folder_is_expanded_unless_it_exists_as_typed(read, tmp_path):
    assert read(SWING_DATA_DIR='"$TOP/a"', TOP=str(tmp_path))["DATA_DIR"] == tmp_path / "a"
    (tmp_path / "$TOP/b").mkdir(parents=True)
    assert read(SWING_DATA_DIR="$TOP/b")["DATA_DIR"] == tmp_path / "$TOP/b"
