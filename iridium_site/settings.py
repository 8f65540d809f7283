"""Every setting. The ones a host may change come from the environment; docs/hosting.md lists them.

Importing this module reads and writes no file.
"""

import os
import re
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
import platformdirs
from django.core.exceptions import ImproperlyConfigured
from django.utils.functional import SimpleLazyObject

from iridium_site.hosting.data_folder import secret_key

env = environ.Env()


def _number(name: str, default: int) -> int:
    text = env.str(name, "").strip() or str(default)
    if not text.isdecimal() or int(text) < 1:
        raise ImproperlyConfigured(f"{name} must be a whole number, 1 or more. It is {text!r}.")
    return int(text)


def _names(name: str, default: list[str]) -> list[str]:
    return [each.strip() for each in env.list(name, default=default)]


def _folder(name: str, default: str) -> Path:
    text = env.str(name, "") or default
    try:
        return Path(text).expanduser().absolute()
    except RuntimeError:
        raise ImproperlyConfigured(f"{name} starts with an unknown home folder. It is {text!r}.") from None


def _is_origin(url: str) -> bool:
    try:
        return urlsplit(url).port != 0 and bool(
            re.fullmatch(r"https?://([a-z0-9.-]+|\[[0-9a-f:]+\])(:\d+)?", url)
        )
    except ValueError:
        return False


# --- What a host may set ---

# The folder for the secret key and the SQLite database.
DATA_DIR: Path = _folder("IRIDIUM_DATA_DIR", platformdirs.user_data_dir("iridium", appauthor=False))

# The address that players use, with no final slash. Links meant for other people start with it; when it
# is empty they use the request's address. `iridium serve --host 0.0.0.0` fills in the home network's.
PUBLIC_URL: str = env.str("IRIDIUM_URL", "").strip().rstrip("/").lower()
if PUBLIC_URL and not _is_origin(PUBLIC_URL):
    raise ImproperlyConfigured(
        f"IRIDIUM_URL must look like https://iridium.example.org (ASCII, no path). It is {PUBLIC_URL!r}."
    )
_public = urlsplit(PUBLIC_URL)
HTTPS: bool = _public.scheme == "https"

# Host names that the site answers to, besides this machine's own and the one in IRIDIUM_URL.
ALLOWED_HOSTS: list[str] = [
    ".localhost",
    "127.0.0.1",
    "[::1]",
    *_names("IRIDIUM_ALLOWED_HOSTS", []),
]
if _public.hostname:
    ALLOWED_HOSTS.append(f"[{_public.hostname}]" if ":" in _public.hostname else _public.hostname)

# Addresses or networks of reverse proxies. Only their X-Forwarded-For and X-Forwarded-Proto are believed.
# HTTPS always comes through a proxy, which is usually on the same machine.
TRUSTED_PROXIES: list[str] = _names("IRIDIUM_TRUSTED_PROXIES", ["127.0.0.1", "::1"] if HTTPS else [])

# How many actions one user may take in a minute.
ACTIONS_PER_MINUTE: int = _number("IRIDIUM_ACTIONS_PER_MINUTE", 300)

# How much of a worker's time one user may keep taking. Past it, their requests wait.
USER_SHARE_PERCENT: int = _number("IRIDIUM_USER_SHARE_PERCENT", 20)

# Whether anyone may make an account. Otherwise it takes an invite to a campaign.
OPEN_SIGNUP: bool = env.bool("IRIDIUM_OPEN_SIGNUP", False)

# How much one member may keep in a campaign's book: their pictures, and every version that they saved.
BOOK_QUOTA_BYTES: int = _number("IRIDIUM_BOOK_QUOTA_MB", 500) * 2**20

# The largest file that may be uploaded. By default, it takes the archive of a campaign whose book is full:
# that is three quotas, which are four in base64, and 500 MB more for the log.
MAX_UPLOAD_BYTES: int = _number("IRIDIUM_MAX_UPLOAD_MB", 4 * BOOK_QUOTA_BYTES // 2**20 + 500) * 2**20

# Signs sessions. Machines that share a database must share it; one machine can leave it unset.
# Not through `env`, which would read a key that begins with $ as the name of another variable.
SECRET_KEY = os.environ.get("IRIDIUM_SECRET_KEY") or SimpleLazyObject(lambda: secret_key(DATA_DIR))

# Django's error pages, which show source and settings. For development only.
DEBUG: bool = env.bool("IRIDIUM_DEBUG", False)

# DATABASE_URL chooses PostgreSQL. Without it, the database is a SQLite file in the data folder.
_database: dict[str, Any] = {
    "ENGINE": "django.db.backends.sqlite3",
    "NAME": str(DATA_DIR / "iridium.sqlite3"),
}
if _database_url := env.str("DATABASE_URL", "").strip():
    try:
        _database = env.db_url_config(_database_url)
    except ValueError:
        _database = {}
if _database.get("ENGINE") == "django.db.backends.sqlite3":
    _database["CONN_MAX_AGE"] = None
    _database["OPTIONS"] = {
        # A transaction that starts by reading could not wait for the write lock later.
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        # FULL: an acknowledged roll survives a power cut, which on macOS also takes fullfsync.
        # Without recursive triggers, INSERT OR REPLACE would get past the log's append-only guard.
        "init_command": (
            "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON;"
            "PRAGMA recursive_triggers=ON"
        ),
    }
elif _database.get("ENGINE") == "django.db.backends.postgresql":
    _database["ENGINE"] = "iridium_site.hosting.postgresql"
    _database["OPTIONS"] = {
        "connect_timeout": 5,
        **_database.get("OPTIONS", {}),
        "pool": {
            "min_size": 1,
            # The most connections that one worker holds.
            "max_size": _number("IRIDIUM_DATABASE_POOL", 10),
            "timeout": 5,
            # Retries back off without bound. Giving up soon lets the next request start afresh.
            "reconnect_timeout": 3,
        },
    }
else:
    raise ImproperlyConfigured(
        "DATABASE_URL must look like postgres://user:password@host/database. "
        "In the password, write / as %2F, ? as %3F and # as %23."
    )
DATABASES = {"default": _database}

# --- Wiring ---

INSTALLED_APPS = [
    "rules",
    "campaigns",
    "characters",
    "iridium_site.accounts",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "allauth",
    "allauth.account",
    "django_htmx",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
]

MIDDLEWARE = [
    "iridium_site.middleware.SiteMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "iridium_site.repeated_forms.RepeatedFormsMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
]

ROOT_URLCONF = "iridium_site.urls"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TIME_ZONE = "UTC"
USE_I18N = False

# The wheel carries templates/ and static/ inside this package; a checkout has them beside it.
_package = Path(__file__).resolve().parent
ASSETS_DIR = _package if (_package / "templates").is_dir() else _package.parent

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "OPTIONS": {
            "loaders": [
                (
                    "django.template.loaders.cached.Loader",
                    [
                        "iridium_site.template_loader.UnindentingLoader",
                        "django.template.loaders.app_directories.Loader",
                    ],
                )
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS_DIR / "static"]
# Serving straight from the packages spares hosts a collectstatic step.
WHITENOISE_USE_FINDERS = True

# Sign-in limits are counted here, so that they hold across workers and machines.
CACHES = {
    "default": {
        "BACKEND": "iridium_site.cache.Cache",
        "LOCATION": "iridium_cache",
        "OPTIONS": {"MAX_ENTRIES": 100_000},
    }
}

# Django sends errors only to e-mail when debug is off; a host needs them on the console.
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "{asctime} {levelname} {name}: {message}", "style": "{"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "ERROR"}},
}

# --- Security ---

# Phones on a home network use plain HTTP, where a browser would not send secure cookies.
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = HTTPS
SECURE_SSL_HOST = _public.netloc if HTTPS else None
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if HTTPS else 0
# Django advises HSTS for every subdomain, with preload. The host's other names are not this site's to bind.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
# Browsers ignore this header over plain HTTP, and log an error about it.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if HTTPS else None
CSRF_FAILURE_VIEW = "iridium_site.errors.csrf_failure"
# The largest request body, uploaded files aside.
MAX_REQUEST_BYTES = 2**20
# That of a request to the book, which can hold a long page twice over at up to 12 bytes a character.
DATA_UPLOAD_MAX_MEMORY_SIZE = 10 * 2**20
DATA_UPLOAD_MAX_NUMBER_FIELDS = 5000  # a paper sheet with 200 skills and 200 items
DATA_UPLOAD_MAX_NUMBER_FILES = 2

# --- Accounts ---

AUTH_USER_MODEL = "accounts.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "/"
# Groups meet weekly or monthly, and should not have to sign in each time.
SESSION_COOKIE_AGE = 180 * 24 * 3600

ACCOUNT_ADAPTER = "iridium_site.accounts.adapter.AccountAdapter"
ACCOUNT_FORMS = {
    "login": "iridium_site.accounts.forms.SignInForm",
    "signup": "iridium_site.accounts.forms.SignUpForm",
}
# A whole club may share one address. The key is a name and an address together.
ACCOUNT_RATE_LIMITS = {"login": "60/m/ip", "login_failed": "20/m/ip,5/5m/key", "signup": "30/m/ip"}
ACCOUNT_LOGIN_METHODS = {"username"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "password1*"]
ACCOUNT_USER_MODEL_EMAIL_FIELD = None
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_SESSION_REMEMBER = True

# --- API ---

REST_FRAMEWORK: dict[str, Any] = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["iridium_site.accounts.authentication.BearerAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_RENDERER_CLASSES": ["campaigns.api.json_format.Renderer"],
    "DEFAULT_PARSER_CLASSES": ["rest_framework.parsers.JSONParser"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "campaigns.api.json_format.OneFormat",
    "DEFAULT_METADATA_CLASS": None,
    "EXCEPTION_HANDLER": "campaigns.api.errors.handle",
    "DEFAULT_SCHEMA_CLASS": "iridium_site.api.operations.Operations",
}
SPECTACULAR_SETTINGS: dict[str, Any] = {
    "TITLE": "Iridium",
    "DESCRIPTION": "Everything that the pages can do. Make a token on your account page.",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "SERVE_INCLUDE_SCHEMA": False,
    "POSTPROCESSING_HOOKS": ["iridium_site.api.schema.add_games"],
}
