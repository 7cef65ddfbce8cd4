"""Settings come from the environment. `docs/hosting.md` lists them."""

from datetime import timedelta

import django_stubs_ext
from csp.constants import NONE, SELF

from swing.accounts.cookie_name import login_cookie_name
from swing.hosting import environment, service_urls
from swing.hosting.data_folder import data_folder, secret_key
from swing.paths import OPTION_PAGES, STATIC
from swing.paths import TEMPLATES as TEMPLATE_FOLDER

# Lets annotations such as Form[User] be evaluated.
django_stubs_ext.monkeypatch()
environment.refuse_misspelt_names()

DATA_DIR = data_folder()
SECRET_KEY = secret_key(DATA_DIR)
DEBUG = environment.switch("SWING_DEBUG")
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *environment.hosts("SWING_HOSTS")]
# `swing serve --lan` sets this once it knows the address.
SWING_LAN_ORIGIN = ""
SWING_INVITATION_ONLY = environment.switch("SWING_INVITATION_ONLY")

# Where an HTTPS proxy connects from. `hosting.proxies` then drops this header from anyone else.
SWING_PROXY = environment.networks("SWING_PROXY")
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
if SWING_PROXY:
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = int(timedelta(days=365).total_seconds())
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

INSTALLED_APPS = [
    "campaigns.api",
    "campaigns.hq",
    "campaigns.exchange",
    "campaigns.options",
    "campaigns.sessions",
    "campaigns.missions",
    "campaigns.organisations",
    "campaigns.files",
    "campaigns.core",
    "characters",
    "swing.accounts",
    "swing.journal",
    "swing.reference",
    "swing.hosting",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "axes",
    "corsheaders",
    "django_htmx",
    "template_partials",
]

MIDDLEWARE = [
    "swing.hosting.proxies.see_past_proxies",
    "django.middleware.security.SecurityMiddleware",
    # These two come before WhiteNoise, whose finders serve files as they are.
    "django.middleware.gzip.GZipMiddleware",
    "django.middleware.http.ConditionalGetMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "corsheaders.middleware.CorsMiddleware",
    "campaigns.api.middleware.answer_in_json",
    "csp.middleware.CSPMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "swing.accounts.cookies.KeepLogins",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "swing.accounts.time_zone.viewers_time_zone",
    "axes.middleware.AxesMiddleware",
    "swing.hosting.turns.TakeTurns",
    "swing.hosting.rate_limits.limit_rates",
    "swing.web.repeats.OnceOnly",
]

ROOT_URLCONF = "swing.urls"
WSGI_APPLICATION = "swing.wsgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [TEMPLATE_FOLDER, *OPTION_PAGES.glob("*/templates")],
        "OPTIONS": {
            "builtins": [
                "django.templatetags.static",
                "template_partials.templatetags.partials",
                "swing.web.template_tags",
                "swing.web.prose_tags",
                "swing.web.folding_tags",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]

# Database

DATABASES = {"default": service_urls.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# Accounts

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "accounts:log_in"
LOGIN_REDIRECT_URL = "agents:list"
LOGOUT_REDIRECT_URL = "home"

# A guest has no password, so a login lasts as long as browsers allow, and a visit renews it.
SESSION_COOKIE_AGE = int(timedelta(days=400).total_seconds())
SESSION_COOKIE_NAME = login_cookie_name(SECRET_KEY, DATABASES["default"])
# Any site accepts any token, so those on one host can share this one.
CSRF_COOKIE_NAME = "swing_csrf"
CSRF_FAILURE_VIEW = "swing.web.errors.refused_form"
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"

# A whole table shares one address, so one player's typos must not lock out the rest.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 8
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_USERNAME_CALLABLE = "swing.accounts.throttling.username_tried"
AXES_LOCKOUT_TEMPLATE = "accounts/locked_out.html"
AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = False
AXES_VERBOSE = False

# Without EMAIL_URL, a laptop prints its mail. On a host, that would put reset links in the log.
globals().update(service_urls.mail(otherwise="dummymail://" if SWING_PROXY else "consolemail://"))
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = environment.sender("SWING_FROM_EMAIL") or "SWING HQ <swing@localhost>"

# How the lower apps reach the higher ones without importing them

SWING_STANDING = "campaigns.core.selectors.standing.in_any_campaign"
# The seats come first, since they ask whose the agents are.
SWING_GUEST_HANDOVERS = [
    "campaigns.core.actions.returning.hand_over_seats",
    "characters.actions.roster.hand_over_agents",
    "campaigns.files.actions.authorship.hand_over_writings",
]
SWING_WRITINGS_HANDOVER = "campaigns.files.actions.authorship.hand_over_writings"
SWING_WRITINGS_WAITING = "campaigns.files.actions.authorship.has_writings_kept"
SWING_WRITINGS_RETURN = "campaigns.files.actions.authorship.give_back_writings"
SWING_PICTURE_HOLDERS = [
    "characters.selectors.portraits.bytes_held",
    "campaigns.missions.selectors.handouts.bytes_held",
    "campaigns.files.selectors.pictures.bytes_held",
]
SWING_JOURNAL_WORDS = [
    "campaigns.core.journal",
    "campaigns.files.journal",
    "campaigns.organisations.journal",
    "campaigns.missions.journal",
    "campaigns.sessions.journal",
    "campaigns.options.journal",
]
# A name that several things go by links to the first of them, in this order.
SWING_RECORDS = [
    "campaigns.files.records",
    "campaigns.files.agent_records",
    "campaigns.organisations.records",
    "campaigns.missions.records",
    "campaigns.sessions.records",
]
SWING_PROSE = "campaigns.files.selectors.directory.prose_for"
SWING_AROUND_A_SHEET = "campaigns.core.views.framing.around_a_sheet"
SWING_WORD_FROM_THE_TABLE = "campaigns.sessions.table.waiting.word_from_the_table"
SWING_SEATS_JOINING = "campaigns.sessions.actions.joining_seats.follow_seat"
SWING_EXPECTED_NEXT = "campaigns.sessions.selectors.answers.expected_next"
SWING_FILE_CHANGING = "campaigns.organisations.actions.filing.follow_file"
SWING_REVERSING = "campaigns.organisations.actions.filing.vet_files_going"
SWING_FILES_MERGING = "campaigns.organisations.actions.filing.follow_merger"
SWING_VILLAIN_CHANGING = "campaigns.organisations.actions.revealing.follow_villain"
SWING_WHO_SEES_A_CHANGE = "campaigns.hq.secret_changes.who_sees_a_change"
SWING_OPTION_PANELS = "campaigns.options.panels.panels_at"

# Pages

# The form for a night has boxes for every agent and every clue.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 5000
LANGUAGE_CODE = "en-gb"
USE_I18N = False
TIME_ZONE = "UTC"

STATIC_URL = "/static/"
STATICFILES_DIRS = [STATIC, *(("options", each) for each in OPTION_PAGES.glob("*/static"))]
WHITENOISE_USE_FINDERS = True

# A page on any site may call the API. Browsers then send it no cookie.
CORS_URLS_REGEX = r"^/api/"
CORS_ALLOW_ALL_ORIGINS = True

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"discreet": {} if DEBUG else {"()": "swing.hosting.logs.DiscreetFormatter"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "discreet"}},
    "root": {"handlers": ["console"], "level": "ERROR"},
    "loggers": {
        "django": {"level": "ERROR"},
        "django.security": {"level": "WARNING"},
        # It only says that a session was signed before the secret key was changed.
        "django.security.SuspiciousSession": {"level": "ERROR"},
        "swing": {"level": "WARNING"},
    },
}
