"""Check an exported log, a line at a time. No Django, so that it runs with no server or database."""

from codecs import BOM_UTF8
from collections.abc import Iterator
from dataclasses import dataclass
from typing import IO, Annotated

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, ValidationError

from campaigns.log.chain import MARKERS, NO_PREVIOUS, commitment, hash_body, hash_entry
from rules.core.validation import messages_of
from rules.dice.source import committed_face

MAX_LINE_BYTES = 16 * 2**20

Hex = Annotated[str, StringConstraints(pattern="^[0-9a-f]{64}$")]


class Strict(BaseModel):
    model_config = ConfigDict(strict=True)


class ExportLine(Strict):
    seq: Annotated[int, Field(ge=1, le=10**15)]
    prev: Hex
    public: Annotated[int, Field(ge=0, le=1)]
    body_hash: Hex
    next_commitment: Hex
    hash: Hex
    body: str | None


class _Die(Strict):
    sides: Annotated[int, Field(ge=1, le=2**32)]
    face: Annotated[int, Field(ge=1, le=2**32)]
    entered: bool


class _Proof(Strict):
    """The parts of a body that can be checked."""

    action: str
    key: Hex
    nonce: Annotated[str, StringConstraints(max_length=1000)]
    dice: Annotated[list[_Die], Field(fail_fast=True)]
    visibility: str | None = None


class BadLog(Exception):
    def __init__(self, seq: int, fault: str) -> None:
        super().__init__(f"Entry {seq} is bad: {fault}")
        self.seq = seq


class BadOlderLog(BadLog):
    def __str__(self) -> str:
        return f"The older export can't be compared. {super().__str__()}"


@dataclass
class Chain:
    """What has been found sound so far. `add` takes each line in turn, and raises `BadLog` at a fault."""

    entries: int = 0
    hash: str = NO_PREVIOUS
    promise: str = ""
    hidden: int = 0
    drawn: int = 0
    typed: int = 0
    markers: int = 0
    compared: int = 0

    def add(self, line: ExportLine) -> None:
        if fault := self._frame_fault(line) or self._body_fault(line):
            raise BadLog(self.entries + 1, fault)
        self.entries, self.hash, self.promise = line.seq, line.hash, line.next_commitment

    def _frame_fault(self, line: ExportLine) -> str | None:
        if line.seq != self.entries + 1:
            return f"it is missing or out of order. Entry {line.seq} stands in its place."
        if line.prev != self.hash:
            return "it doesn't follow from the entry before it."
        if line.hash != hash_entry(
            line.seq, line.prev, bool(line.public), line.body_hash, line.next_commitment
        ):
            return "its hash doesn't match its contents."
        return None

    def _body_fault(self, line: ExportLine) -> str | None:
        if line.body is None:
            self.hidden += 1
            return "it is public, but its body has been left out." if line.public else None
        if hash_body(line.body) != line.body_hash:
            return "its body has been changed."
        try:
            proof = _Proof.model_validate_json(line.body)
        except ValidationError as error:
            return f"its body can't be read. {_explain(error)}"
        if proof.visibility is not None and (proof.visibility == "public") != line.public:
            return "its body and its frame disagree on whether it is public."
        marker = bool(line.public) and proof.action in MARKERS
        if marker or line.seq == 1:
            self.markers += marker
            return "it rolls dice with a key that nobody promised." if proof.dice else None
        if commitment(proof.key) != self.promise:
            return "its key is not the one that the entry before it promised."
        return self._dice_fault(proof)

    def _dice_fault(self, proof: _Proof) -> str | None:
        key = bytes.fromhex(proof.key)
        for index, die in enumerate(proof.dice):
            if die.face > die.sides:
                return f"a d{die.sides} can't show {die.face}."
            if die.entered:
                self.typed += 1
            elif die.face == (fair := committed_face(key, proof.nonce, index, die.sides)):
                self.drawn += 1
            else:
                return f"die {index + 1}, a d{die.sides}, shows {die.face}, but its key gives {fair}."
        return None


def read_lines(file: IO[bytes], bad: type[BadLog] = BadLog) -> Iterator[ExportLine]:
    count = 0
    for number, raw in enumerate(iter(lambda: file.readline(MAX_LINE_BYTES + 1), b""), 1):
        if len(raw) > MAX_LINE_BYTES:
            raise bad(count + 1, f"line {number} is longer than the limit of {MAX_LINE_BYTES // 2**20} MB.")
        if text := raw.removeprefix(BOM_UTF8).strip():
            count += 1
            try:
                yield ExportLine.model_validate_json(text)
            except ValidationError as error:
                raise bad(
                    count, f"line {number} is not an entry of an exported log. {_explain(error)}"
                ) from None
    if not count:
        raise bad(1, "the file holds no entries.")


def verify(file: IO[bytes], older: IO[bytes] | None = None) -> Chain:
    """Raises `BadLog` at the first bad entry. An older export is compared by its hashes alone."""
    chain = Chain()
    earlier = _in_order(older) if older else iter(())
    for line in read_lines(file):
        chain.add(line)
        if known := next(earlier, None):
            if known.hash != line.hash:
                raise BadLog(line.seq, "it differs from the older export, so the history was rewritten.")
            chain.compared += 1
    if lost := next(earlier, None):
        raise BadLog(lost.seq, "the older export has it, but this log ends before it.")
    return chain


def _in_order(older: IO[bytes]) -> Iterator[ExportLine]:
    for seq, line in enumerate(read_lines(older, BadOlderLog), 1):
        if line.seq != seq:
            raise BadOlderLog(seq, "it is missing or out of order.")
        yield line


def _explain(error: ValidationError) -> str:
    place, message = next(iter(messages_of(error).items()))
    return f"At {place}: {message}" if place else message
