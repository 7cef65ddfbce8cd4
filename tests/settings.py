"""The site's own settings, with a throw-away data folder and quick passwords."""

import atexit
import os
import shutil
import tempfile

_folder = os.environ["SWING_DATA_DIR"] = tempfile.mkdtemp(prefix="swing-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)

from swing.settings import *  # noqa: E402, F403
from swing.settings import DATA_DIR, DATABASES  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Otherwise each new test client lists all the static files.
WHITENOISE_AUTOREFRESH = True

# A file, as in real use. SQLite in memory shares one connection between threads.
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
    DATABASES["default"]["OPTIONS"]["init_command"] += ";PRAGMA synchronous=OFF"
# A live server's threads must let go of the test database for it to be dropped.
DATABASES["default"]["CONN_MAX_AGE"] = 0
