"""The files in an upload, which is a zip or one Markdown file. Nothing is unpacked under its own name."""

import io
import re
import stat
import struct
import unicodedata
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import PurePosixPath
from typing import IO, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from campaigns.book.quota import MEGABYTE
from rules.errors import Refusal

MAX_FILES = 50_000
MAX_LISTING_BYTES = 12 * MEGABYTE
LONGEST_PATH = 1000
MAX_DEPTH = 30
# Prose packs to about a third, and pictures hardly at all. A small zip may expand further.
MAX_EXPANSION = 100
SMALL_BYTES = 20 * MEGABYTE

NOTE_SUFFIXES = (".md", ".markdown")
LITTER = {"__macosx", ".ds_store", "thumbs.db", "desktop.ini"}
MAC_FOLDER_ICON = "Icon\r"
ENCRYPTED_FLAG, UTF8_FLAG = 0x1, 0x800
# Windows writes names in its region's code page. These letters are the same in both Western ones.
WESTERN_NAME = re.compile(r"[ -~ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜáíóúñÑß]*")
ODD_PATH = re.compile(r"^/|^[A-Za-z]:|(^|/)\.\.(/|$)|[\x00-\x1f\x7f]")
DAMAGE = (BadZipFile, zlib.error, struct.error, EOFError, OSError, ValueError, NotImplementedError)


class File(NamedTuple):
    path: PurePosixPath
    info: ZipInfo


@contextmanager
def blaming(path: PurePosixPath) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Refusal(f"“{path}”: {refusal.message}", "file") from None


class Upload:
    """`files` leaves out hidden ones, which `hidden` counts by their outermost hidden name."""

    def __init__(self, file: IO[bytes], name: str) -> None:
        self._file = file
        self._zip: ZipFile | None = None
        self.hidden: Counter[str] = Counter()
        size = file.seek(0, io.SEEK_END)
        file.seek(0)
        if file.read(4) in (b"PK\x03\x04", b"PK\x05\x06"):
            self._zip = _open_zip(file)
            _check_size(self._zip.infolist(), size)
            self.files = _without_top_folder(self._visible(self._zip.infolist()))
        elif name.lower().endswith(NOTE_SUFFIXES):
            self.files = [File(PurePosixPath(_checked_path(name).name), ZipInfo())]
        else:
            raise Refusal("Choose a zip of a folder, or one Markdown file whose name ends in .md.", "file")

    def read(self, file: File, most: int) -> bytes:
        data = self._unpack(file.info, most + 1)
        if len(data) > most:
            raise Refusal(f"A file of this kind can be at most {most // MEGABYTE} MB.")
        return data

    def _unpack(self, info: ZipInfo, length: int) -> bytes:
        if self._zip is None:
            self._file.seek(0)
            return self._file.read(length)
        if info.flag_bits & ENCRYPTED_FLAG:
            raise Refusal("It has a password. Zip the folder without one.")
        # Python unpacks the other methods with no bound on memory.
        if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise Refusal("It is packed in an unusual way. Zip the folder with the Deflate method.")
        try:
            with self._zip.open(info) as packed:
                return packed.read(length)
        except DAMAGE:
            raise Refusal("It is damaged. Zip the folder again.") from None

    def _visible(self, infos: list[ZipInfo]) -> list[File]:
        files: dict[PurePosixPath, File] = {}
        for info in infos:
            name = _decoded_name(info)
            if name.endswith(MAC_FOLDER_ICON):
                continue
            path = _checked_path(name)
            if stat.S_ISLNK(info.external_attr >> 16):
                raise Refusal(f"“{path}” is a symbolic link. Zip the folder without it.", "file")
            is_litter = path.name.startswith("._") or LITTER & {part.lower() for part in path.parts}
            if name.endswith(("/", "\\")) or not path.name or is_litter:
                continue
            if hidden := next((part for part in path.parts if part.startswith(".")), None):
                self.hidden[hidden] += 1
            elif path in files:
                raise Refusal(f"The zip holds “{path}” twice.", "file")
            else:
                files[path] = File(path, info)
        return sorted(files.values(), key=lambda file: (len(file.path.parts), file.path))


class Listing(io.BufferedIOBase):
    """`ZipFile` reads a zip's whole list of files in one go, so this bounds one read."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self.most: int | None = MAX_LISTING_BYTES

    def read(self, size: int | None = -1) -> bytes:
        if size and self.most and size > self.most:
            raise _too_many_files()
        return self._file.read(-1 if size is None else size)

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        return self._file.seek(offset, whence)

    def seekable(self) -> bool:
        return True


def _open_zip(file: IO[bytes]) -> ZipFile:
    listing = Listing(file)
    try:
        opened = ZipFile(listing)
    except DAMAGE:
        raise Refusal("The zip is damaged or was cut short.", "file") from None
    listing.most = None
    return opened


def _too_many_files() -> Refusal:
    return Refusal(f"A zip can hold at most {MAX_FILES:,} files and folders.", "file")


def _check_size(infos: list[ZipInfo], packed: int) -> None:
    """No file is read past the size that it declares."""
    if len(infos) > MAX_FILES:
        raise _too_many_files()
    unpacked = sum(info.file_size for info in infos)
    if unpacked > max(SMALL_BYTES, MAX_EXPANSION * packed):
        raise Refusal(
            f"The zip would expand to {unpacked // MEGABYTE:,} MB, over {MAX_EXPANSION} times its size.",
            "file",
        )


def _decoded_name(info: ZipInfo) -> str:
    """macOS writes UTF-8 without saying so, and Python then reads it as code page 437.

    `info.filename` is cut at a null byte, so it would pass “a.md\\0.exe” as “a.md”.
    """
    if info.flag_bits & UTF8_FLAG:
        return info.orig_filename
    with suppress(UnicodeDecodeError):
        return info.orig_filename.encode("cp437").decode()
    if WESTERN_NAME.fullmatch(info.orig_filename):
        return info.orig_filename
    raise Refusal(
        f"The name of “{info.filename[:200]}” is not in UTF-8. Rename it, or zip it with UTF-8 names.",
        "file",
    )


def _checked_path(name: str) -> PurePosixPath:
    text = unicodedata.normalize("NFC", name.replace("\\", "/"))
    if ODD_PATH.search(text) or len(text) > LONGEST_PATH or text.count("/") > MAX_DEPTH:
        shown = "".join(letter if letter.isprintable() else "?" for letter in text[:200])
        raise Refusal(f"“{shown}” is not an ordinary path inside a folder.", "file")
    return PurePosixPath(text)


def _without_top_folder(files: list[File]) -> list[File]:
    """Zipping a folder gives the same as zipping what is in it."""
    while len({file.path.parts[0] for file in files}) == 1 and len(files[0].path.parts) > 1:
        files = [File(PurePosixPath(*file.path.parts[1:]), file.info) for file in files]
    return files
