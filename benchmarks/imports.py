"""An import's peak memory, for each shape of archive, at one size and at ten times that."""

from collections.abc import Iterator

from benchmarks.measure import Row, Sizes
from benchmarks.sites import new_site

# As `benchmarks.inside.archives` makes them.
SHAPES = ["short entries", "long entries", "sheets that have gone"]


def measure(sizes: Sizes) -> Iterator[Row]:
    small, large = sizes.archive_bytes, 10 * sizes.archive_bytes
    with new_site(serve=False) as (site, _):
        for shape in SHAPES:
            low, high = site.call("archives.peaks", shape=shape, sizes=[small, large])
            measure = f"Import of {shape}, at {large / 1e6:g} MB against {small / 1e6:g}: peak memory"
            yield Row(measure, f"{high / 1e6:.0f} MB; {low / 1e6:.0f} MB", high / low, "at most", 1.5)
