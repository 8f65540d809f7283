"""The slow half of an import: reading and checking every file. It writes nothing and holds no lock."""

from collections import Counter
from hashlib import sha256
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from uuid import UUID, uuid5

from campaigns.book.folder.front_matter import split_front_matter
from campaigns.book.folder.names import picture_named
from campaigns.book.folder.obsidian import Converter
from campaigns.book.folder.properties import Properties, read_properties
from campaigns.book.folder.report import Report
from campaigns.book.folder.secret_part import is_marked, paragraphs, split_parts
from campaigns.book.folder.unzipping import NOTE_SUFFIXES, File, Upload, blaming
from campaigns.book.folder.vault import Found, Vault
from campaigns.book.indexing import Contents, read_contents
from campaigns.book.inputs import NewPage
from campaigns.book.pictures import limits as picture_limits
from campaigns.book.pictures.access import own_pictures
from campaigns.book.pictures.intake import read_import
from campaigns.book.pictures.sizes import Sized
from campaigns.book.pictures.storage import picture_bytes
from campaigns.book.quota import MEGABYTE, Room, book_limit
from campaigns.disk_dict import DiskDict
from campaigns.models import Member, Page, Picture
from rules.core.validation import validate
from rules.core.values import clean_paragraph, name_key
from rules.errors import Refusal

PICTURE_SUFFIXES = (".jpg", ".jpeg", ".jfif", ".png", ".heic", ".heif", ".webp", ".avif", ".gif")
MAX_NOTE_BYTES = 4 * MEGABYTE
# Both parts of a page and its front matter, with room for the longer addresses of its pictures.
LONGEST_NOTE = 5 * Page.LONGEST_TEXT
# A file that brings no key gets one from its name or its bytes, so that a second import knows it.
KEYS = UUID("6f0b1d0e-5c1a-4a53-9d57-2f4f6b1c8e21")


class Note(NamedTuple):
    """A file, ready to be a page."""

    path: PurePosixPath
    inputs: NewPage
    parts: dict[str, Contents]
    targets: dict[str, UUID]  # the key of the page that each label leads to


class NewPicture(NamedTuple):
    name: str
    sized: Sized


class Prepared:
    """Notes and pictures wait in `folder`, by their keys."""

    def __init__(self, gm: Member, upload: Upload, folder: Path) -> None:
        self.notes: DiskDict[Note] = DiskDict(folder / "notes")
        self.pictures: DiskDict[NewPicture] = DiskDict(folder / "pictures")
        self.report = Report()
        self._gm = gm
        self._upload = upload
        self._read: DiskDict[tuple[PurePosixPath, Properties, str]] = DiskDict(folder / "read")
        self._vault = Vault(set(own_pictures(gm).values_list("key", flat=True)))
        self._room = Room(gm)

    def read_all(self) -> None:
        notes, pictures = self._sort_files()
        if not notes and not pictures:
            raise Refusal("The zip holds no Markdown files and no pictures.", "file")
        if sum(file.info.file_size for file in notes) > book_limit():
            raise Refusal(
                f"Its text is more than the {book_limit() // MEGABYTE:,} MB that a book can hold.", "file"
            )
        self._read_notes(notes)
        for file in pictures:
            with blaming(file.path):
                self._read_picture(file)
        # Only now is every file known that a link may lead to.
        for key, (path, properties, body) in self._read.items():
            with blaming(path):
                self.notes[key] = self._note(path, properties, body)

    def _sort_files(self) -> tuple[list[File], list[File]]:
        for name, count in self._upload.hidden.items():
            self.report.remark(name, f"Left out, as a hidden file or folder ({count:,} in all).")
        notes, pictures = [], []
        for file in self._upload.files:
            suffix = file.path.suffix.lower()
            if suffix in NOTE_SUFFIXES:
                notes.append(file)
            elif suffix in PICTURE_SUFFIXES:
                pictures.append(file)
            else:
                self.report.remark(file.path, f"Left out: it is not Markdown, {picture_limits.KINDS}.")
        return notes, pictures

    def _read_notes(self, files: list[File]) -> None:
        stems = Counter(name_key(file.path.stem) for file in files)
        here = {
            str(key) for key in Page.objects.filter(campaign=self._gm.campaign).values_list("key", flat=True)
        }
        keys: dict[PurePosixPath, tuple[str, list[str]]] = {}
        # Obsidian's copy of a note has the same `id` and a longer name.
        for file in sorted(files, key=lambda file: len(file.path.name)):
            with blaming(file.path):
                front_matter, body = split_front_matter(_text(self._upload.read(file, MAX_NOTE_BYTES)))
            properties = read_properties(front_matter)
            stem = name_key(file.path.stem)
            own_key = str(uuid5(KEYS, stem if stems[stem] == 1 else str(file.path)))
            key = str(properties.stated.id or own_key)
            if key in self._read:
                key = str(uuid5(KEYS, f"copy/{file.path}"))
                properties.remarks.append("It has the same “id” as another file, so it is a page of its own.")
            if key not in here:
                self._room.take(len(body))
            self._read[key] = (file.path, properties, body)
            keys[file.path] = (key, properties.aliases)
        for file in files:
            key, aliases = keys[file.path]
            self._vault.add(file.path, Found(UUID(key), is_picture=False), aliases)

    def _read_picture(self, file: File) -> None:
        data = self._upload.read(file, picture_limits.MAX_BYTES)
        name, key = picture_named(file.path.name)
        here = Picture.objects.filter(campaign=self._gm.campaign)
        # One that was edited under its old name is a new picture.
        edited = key is not None and any(picture_bytes(picture) != data for picture in here.filter(key=key))
        if key is None or str(key) in self.pictures or edited:
            key = uuid5(KEYS, sha256(data).hexdigest())
        if str(key) not in self.pictures and not here.filter(key=key).exists():
            sized = read_import(BytesIO(data))
            self._room.take(sum(map(len, sized.files.values())))
            self.pictures[str(key)] = NewPicture(name, sized)
        self._vault.add(file.path, Found(key, is_picture=True), [])

    def _note(self, path: PurePosixPath, properties: Properties, body: str) -> Note:
        stated = properties.stated
        remarks = properties.remarks
        text, secret = split_parts(body)
        if stated.has_secret and not is_marked(body):
            text, secret = "", body
            remarks.append("The line that marked its secret part is gone, so all of it is secret.")
        converter = Converter(self._vault, path, stated)
        text, secret = converter.convert(text), converter.convert(secret)
        if properties.others:
            secret = paragraphs(secret, f"````yaml\n{properties.others}````")
        for name, part in (("text", text), ("secret part", secret)):
            if len(part.strip()) > Page.LONGEST_TEXT:
                raise Refusal(f"Its {name} is longer than {Page.LONGEST_TEXT:,} characters. Split it in two.")
        chosen = stated.model_dump(include={"kind", "state", "readers", "shared"}, exclude_none=True)
        title = stated.title or path.stem.strip()[: Page.LONGEST_TITLE] or "Untitled"
        inputs = validate(NewPage, {"title": title, "text": text, "secret": secret, **chosen})
        if converter.missing:
            remarks.append(f"It names files that were not brought in: {_some(converter.missing)}.")
        if converter.embedded:
            remarks.append(f"The notes that it embeds are now links: {_some(converter.embedded)}.")
        for remark in remarks:
            self.report.remark(path, remark)
        parts = {field: read_contents(getattr(inputs, field), field) for field in ("text", "secret")}
        return Note(path, inputs, parts, converter.targets)


def _text(data: bytes) -> str:
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Refusal("It is not text in UTF-8. Save it again with that encoding.") from None
    if len(text) > LONGEST_NOTE:
        raise Refusal(f"A page's text can have {Page.LONGEST_TEXT:,} characters. Split it in two.")
    try:
        return str(clean_paragraph(text))
    except ValueError as error:
        raise Refusal(str(error)) from None


def _some(names: set[str]) -> str:
    listed = ", ".join(name[:100] for name in sorted(names)[:5])
    return listed if len(names) <= 5 else f"{listed} and {len(names) - 5} more"
