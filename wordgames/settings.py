"""Django's settings. An operator changes them through the environment: see docs/hosting.md."""

import os
from urllib.parse import urlsplit
from wsgiref.headers import Headers

from wordgames import environment, old_names
from wordgames.installation import ASSETS, PACKAGE

DATA_DIR = ASSETS / "data"

WORDGAMES_HOME = environment.home()
SECRET_KEY = environment.secret_key(WORDGAMES_HOME)
SITE_URL = environment.site_url()
PUZZLE_SALT = os.environ.get("PUZZLE_SALT", "")
TRUSTED_PROXIES = environment.whole_number("TRUSTED_PROXIES", 0)
GUEST_RESULTS_PER_ADDRESS = environment.whole_number("GUEST_RESULTS_PER_ADDRESS", 200)
REFUSED_MOVES_PER_ADDRESS = environment.whole_number("REFUSED_MOVES_PER_ADDRESS", 60_000)
NEW_GUESTS_PER_ADDRESS = environment.whole_number("NEW_GUESTS_PER_ADDRESS", 5000)
GUEST_STARTS_PER_ADDRESS = environment.whole_number("GUEST_STARTS_PER_ADDRESS", 20_000)
ROUNDS_PER_WORKER = environment.whole_number("ROUNDS_PER_WORKER", 0)
FAMILY_MODE = bool(environment.whole_number("FAMILY_MODE", 0))
SITE_PRIVATE = bool(environment.whole_number("SITE_PRIVATE", 0))
BACKUPS_KEPT = environment.whole_number("BACKUPS_KEPT", 0)
PRUNE_GUESTS_AFTER_DAYS = environment.guest_days()
HOUSEKEEPING_WAIT = (300, 900)  # seconds before each offer, at the least and the most
DATABASES = {"default": environment.database(WORDGAMES_HOME)}
globals().update(environment.mail())
DEFAULT_FROM_EMAIL = environment.mail_sender(SITE_URL)

DEBUG = False
ALLOWED_HOSTS = environment.allowed_hosts(SITE_URL)
CSRF_TRUSTED_ORIGINS = [SITE_URL]
CSRF_FAILURE_VIEW = "wordgames.web.errors.csrf_failure"
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = SITE_URL.startswith("https:")
if SECURE_SSL_REDIRECT:
    SECURE_SSL_HOST = urlsplit(SITE_URL).netloc
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    # FrontMiddleware overwrites it unless there are TRUSTED_PROXIES.
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    # They ask for HSTS on subdomains, and for browsers' preload lists. Both bind other sites of the
    # operator's, and for years, so they are not ours to promise.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
DATA_UPLOAD_MAX_MEMORY_SIZE = None  # Each view has its own: see web/body_limits.py.
FILE_UPLOAD_MAX_MEMORY_SIZE = 12 * 2**20  # the largest of those, so that no upload needs the disk
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
        "object-src": ["'none'"],
    }
}

INSTALLED_APPS = [
    "django.contrib.auth",  # Before `accounts`, which takes its groups out of the admin.
    "wordgames",
    "wordgames.lexicon",
    "wordgames.pages",
    "accounts",
    "puzzles",
    "puzzles.rooms",
    "puzzles.classwork",
    # The games, in the order in which the site shows them. Each has a game.py.
    "puzzles.wordfren",
    "puzzles.wordsearch",
    "rolls",
    "accounts.apps.SiteAdminConfig",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.sitemaps",
    "wordgames.web.apps.UsedFilesConfig",
    "django_htmx",
]
MIDDLEWARE = [
    # First, because the headers that only pages need would add 3 KB to a game's small files.
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "wordgames.server.middleware.FrontMiddleware",
    "accounts.quick_lane.Middleware",  # Moves leave the list here.
    "django.middleware.locale.LocaleMiddleware",  # Early, so that every refusal is translated.
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "wordgames.web.request_validation.Middleware",
    "wordgames.web.site_settings.Middleware",
    "wordgames.web.default_language.Middleware",
    "wordgames.web.days.Middleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "accounts.guest_cookie.BrowserMiddleware",
    "accounts.pupil_gate.Middleware",
    "accounts.sessions.RenewalMiddleware",
    "accounts.private_gate.Middleware",  # After a login that has been waited for.
    "accounts.games_gate.Middleware",
    "accounts.family_mode.Middleware",
    "wordgames.web.middleware.SiteMiddleware",
]
ROOT_URLCONF = "wordgames.urls"
WSGI_APPLICATION = "wordgames.wsgi.application"
LOGIN_URL = "/auth/login"
SESSION_COOKIE_AGE = 365 * 24 * 3600
AUTH_USER_MODEL = "accounts.User"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"

_LOADERS = [
    "django.template.loaders.filesystem.Loader",
    "wordgames.web.template_loader.Loader",
    ("django.template.loaders.locmem.Loader", old_names.templates()),
]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
            "loaders": [("django.template.loaders.cached.Loader", _LOADERS)],
            "libraries": {"site": "wordgames.web.tags", "health": "wordgames.server.health.tags"},
        },
    }
]

STATIC_URL = "/static/"
STATIC_ROOT = WORDGAMES_HOME / "static"
STATICFILES_DIRS = [ASSETS / "static"]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.InMemoryStorage"},
    "staticfiles": {"BACKEND": "wordgames.web.storage.ModuleStorage"},
}
WHITENOISE_ALLOW_ALL_ORIGINS = False


def _static_headers(headers: Headers, path: str, url: str) -> None:
    headers["X-Content-Type-Options"] = "nosniff"
    # These take the page's UTF-8, and a first visit fetches dozens of them.
    if path.endswith((".css", ".js")):
        headers["Content-Type"] = headers.get("Content-Type", "").partition(";")[0]


WHITENOISE_ADD_HEADERS_FUNCTION = _static_headers

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("es", "Español")]
LOCALE_PATHS = [PACKAGE / "locale"]  # Django finds the other apps' own by itself.
FORMAT_MODULE_PATH = "wordgames.locale"
TIME_ZONE = "UTC"  # Pages show times in the site's stored zone: see web/days.py.
SITE_TIME_ZONE = environment.time_zone()  # empty if it is not set
USE_TZ = True

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"private": {"()": "wordgames.web.logs.Formatter"}},
    "filters": {"sparing": {"()": "wordgames.web.logs.Sparing"}},
    "handlers": {
        "stderr": {"class": "logging.StreamHandler", "formatter": "private", "filters": ["sparing"]}
    },
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        # A player's 4xx is told to the player; the log is for the operator's faults.
        "django": {"handlers": [], "level": "ERROR"},
        "gunicorn.error": {"handlers": [], "propagate": True},
        "psycopg": {"level": "ERROR"},  # The request that fails gives the cause.
    },
}
