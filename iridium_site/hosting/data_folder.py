"""The folder that holds the secret key and, on SQLite, the database."""

import glob
import os
import re
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from django.core.exceptions import ImproperlyConfigured
from django.core.files import locks

SOUND_KEY = re.compile(rb"[ -~]{32,}")
DRAFT_PREFIX = ".iridium-draft-"


def make_data_folder(folder: Path) -> None:
    # Private, because whoever reads the database can foresee the next roll.
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)


@contextmanager
def taking_turns(folder: Path, lock_name: str) -> Iterator[None]:
    """Waits until no other process is inside, for the same folder and name."""
    make_data_folder(folder)
    with (folder / lock_name).open("w") as file:
        locks.lock(file, locks.LOCK_EX)
        yield


def secret_key(folder: Path) -> str:
    """The site's secret key, made the first time that anything needs it."""
    path = folder / "secret_key"
    if not path.exists():
        with taking_turns(folder, "secret_key.lock"):
            if not path.exists():
                with private_draft(path) as draft:
                    draft.write(secrets.token_urlsafe(50).encode())
    key = path.read_bytes().strip()
    if not SOUND_KEY.fullmatch(key):
        raise ImproperlyConfigured(
            f"{path} is damaged: a secret key is one line of 32 or more ASCII characters. "
            "Delete the file and start again. Everyone will have to sign in anew, and nothing else is lost."
        )
    return key.decode()


@contextmanager
def private_draft(path: Path) -> Iterator[IO[bytes]]:
    """A file that only its owner can read, which becomes `path` once it is whole and on the disk."""
    remove_abandoned_drafts(path.parent, path.name)
    try:
        handle, name = tempfile.mkstemp(dir=path.parent, prefix=DRAFT_PREFIX)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    draft = Path(name)
    try:
        with os.fdopen(handle, "wb") as file:
            locks.lock(file, locks.LOCK_EX)
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def remove_abandoned_drafts(folder: Path, name: str = "") -> None:
    """A writer keeps its draft locked, so one that can be locked was left by a process that was killed."""
    # 0.1.0 named a draft for the file that it was to become.
    patterns = [f"{DRAFT_PREFIX}*", ".before-upgrade-*.part*", f".{glob.escape(name)}.*.part"]
    for draft in [found for pattern in patterns for found in folder.glob(pattern)]:
        with suppress(OSError):
            with draft.open("ab") as file:
                abandoned = locks.lock(file, locks.LOCK_EX | locks.LOCK_NB)
            if abandoned:
                draft.unlink()
