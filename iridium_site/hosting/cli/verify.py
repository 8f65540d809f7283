"""`iridium verify`."""

import io
import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from tqdm import tqdm

from campaigns.log import verify as checking


class Watched(io.FileIO):
    """A file that moves a progress bar as it is read."""

    progress: "tqdm[Any]"

    def readinto(self, buffer: Any) -> int:
        count = super().readinto(buffer) or 0
        self.progress.update(count)
        return count


def verify(file: Path, against: Path | None) -> None:
    try:
        with (
            Watched(str(file)) as raw,
            against.open("rb") if against else nullcontext() as older,
            tqdm(
                total=file.stat().st_size, desc="Verifying", unit="B", unit_scale=True, delay=0.5
            ) as raw.progress,
        ):
            chain = checking.verify(io.BufferedReader(raw), older)
    except checking.BadLog as fault:
        sys.exit(str(fault))
    print(f"The log is sound, from entry 1 to entry {chain.entries}. Its last hash is {chain.hash}.")
    print(f"Dice that match their promised keys: {chain.drawn:,}. Dice typed in by hand: {chain.typed:,}.")
    if chain.hidden:
        print(f"Hidden entries, of which only the place in the chain can be checked: {chain.hidden:,}.")
    if chain.markers:
        print(f"Times that it was imported or restored, and so went on with a fresh key: {chain.markers:,}.")
    if against:
        print(f"It continues the older export, which ends at entry {chain.compared}.")
