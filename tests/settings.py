"""The site's settings, cut off from the data and the configuration of whoever runs the tests."""

import os
import tempfile

for _name in [name for name in os.environ if name.startswith("IRIDIUM_")]:
    del os.environ[_name]
_folder = tempfile.TemporaryDirectory(prefix="iridium-tests-")
os.environ["IRIDIUM_DATA_DIR"] = _folder.name

from iridium_site.settings import *  # noqa: E402, F403
from iridium_site.settings import DATA_DIR, DATABASES  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Look for a static file when it is asked for, instead of listing them all for each test's client.
WHITENOISE_AUTOREFRESH = True

# On SQLite a file, since threads can't share a database in memory. On PostgreSQL a name of this run's own.
_sqlite = DATABASES["default"]["ENGINE"].endswith("sqlite3")
DATABASES["default"]["TEST"] = {
    "NAME": str(DATA_DIR / "test.sqlite3") if _sqlite else f"test_iridium_{os.getpid()}"
}
if _sqlite:
    # This database need not outlive a power cut. Real servers keep the site's own setting.
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
