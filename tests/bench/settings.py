from tests.settings import *  # noqa: F403

ROOT_URLCONF = "tests.bench.floor"
ALLOWED_HOSTS = ["testserver"]
WHITENOISE_AUTOREFRESH = False
