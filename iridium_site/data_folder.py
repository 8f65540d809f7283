"""The folder that holds the secret key and, on SQLite, the database."""

import os
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


def make_data_folder(folder: Path) -> None:
    # Private, because whoever reads the database can foresee the next roll.
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)


def secret_key(folder: Path) -> str:
    """The site's secret key, made the first time that anything needs it."""
    path = folder / "secret_key"
    if not path.exists():
        make_data_folder(folder)
        with tempfile.NamedTemporaryFile("w", dir=folder) as draft:
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            os.fsync(draft.fileno())
            # A link appears whole or not at all, so processes that start together agree on one key.
            with suppress(FileExistsError):
                os.link(draft.name, path)
    return path.read_text().strip()


@contextmanager
def private_draft(path: Path) -> Iterator[Path]:
    """A file that only its owner can read, which becomes `path` once it is whole and on the disk."""
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.", suffix=".part")
    draft = Path(name)
    try:
        with os.fdopen(handle, "wb") as file:
            yield draft
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
