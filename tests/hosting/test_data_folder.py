import os
from concurrent.futures import ThreadPoolExecutor
from errno import EPERM

import pytest

from swing.hosting.data_folder import data_folder, outside_the_store, secret_key
from swing.hosting.environment import BadSetting

IN_THE_STORE = "Packages/PythonSoftwareFoundation.Python.3.12_qbz5n2kfra8p0/LocalCache/Local"


def test_first_starts_agree_on_a_key_where_there_are_no_hard_links(tmp_path, monkeypatch):
    def refuse(*paths, **options):
        raise OSError(EPERM, os.strerror(EPERM))

    monkeypatch.setattr(os, "link", refuse)
    monkeypatch.delenv("SWING_SECRET_KEY", raising=False)
    with ThreadPoolExecutor(8) as starts:
        found = list(starts.map(secret_key, [tmp_path] * 8))
    key = (tmp_path / "secret-key").read_text()
    assert len(key) > 50
    assert found == [key] * 8


def site_in(folder):
    site = folder / "swing-hq/swing-hq"
    site.mkdir(parents=True)
    (site / "swing.sqlite3").write_text("the club")
    return site


@pytest.mark.parametrize("is_the_same_python", [True, False])
def test_a_site_in_the_stores_keeping_is_moved_home(tmp_path, is_the_same_python):
    kept = site_in(tmp_path / IN_THE_STORE)
    if is_the_same_python:
        (tmp_path / "swing-hq").symlink_to(kept.parent)

    for _ in range(2):
        folder = outside_the_store(tmp_path / "swing-hq/swing-hq", tmp_path / "home")
        assert folder == tmp_path / "home"
        assert (folder / "swing.sqlite3").read_text() == "the club"


def test_a_new_site_is_made_at_home_and_one_really_in_app_data_stays(tmp_path):
    usual, home = tmp_path / "swing-hq/swing-hq", tmp_path / "home"
    assert outside_the_store(usual, home) == home
    site_in(tmp_path)
    assert outside_the_store(usual, home) == usual


def test_a_chosen_folder_in_the_stores_keeping_is_refused(tmp_path, monkeypatch):
    monkeypatch.setenv("SWING_DATA_DIR", str(site_in(tmp_path / IN_THE_STORE)))
    with pytest.raises(BadSetting, match="deletes with Python"):
        data_folder()
