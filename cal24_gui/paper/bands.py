"""Breaks strips of content into pages, and draws them down a column."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF

from cal24_gui.paper.paper import Paper

_MOST_STRETCH = 1.45  # A row that was made tight to save a page can get all its height back.


class Band(NamedTuple):
    """A strip across one column, such as a heading, a row of questions or a line of an answer."""

    height: float
    draw: Callable[[Paper, QRectF], None]
    keep_with_next: bool = False
    stretches: bool = False  # Room that a page has to spare goes to the lines to write on.
    heading: "Band | None" = None  # This is repeated above it, if it comes first in a column.
    source: object = None  # The band was made from this.


Page = list[list[Band]]  # A page has a list of bands for each column.


def height_of(bands: Iterable[Band]) -> float:
    return sum(band.height for band in bands)


def paginate(
    bands: Iterable[Band], first_height: float, later_height: float, columns: int = 1
) -> Iterator[Page]:
    """Fills each column in turn. Bands that are kept together move on to the next as one."""
    page: Page = [[]]
    room = first_height
    for group in _groups(bands, later_height):
        if page[-1] and height_of(page[-1] + group) > room:
            if len(page) == columns:
                yield page
                page, room = [], later_height
            page.append([group[0].heading] if group[0].heading else [])
        page[-1] += group
    yield page


def placed(bands: Sequence[Band], column: QRectF) -> Iterator[tuple[Band, QRectF]]:
    spare = column.height() - height_of(bands)
    elastic = height_of(band for band in bands if band.stretches)
    stretch = min(_MOST_STRETCH, 1 + spare / elastic) if elastic else 1
    y = column.top()
    for band in bands:
        height = band.height * stretch if band.stretches else band.height
        yield band, QRectF(column.left(), y, column.width(), height)
        y += height


def draw_column(bands: Sequence[Band], column: QRectF, paper: Paper) -> None:
    for band, box in placed(bands, column):
        band.draw(paper, box)


def _groups(bands: Iterable[Band], tallest: float) -> Iterator[list[Band]]:
    """A group too tall for any column is split, and its first band heads each part."""
    group: list[Band] = []
    for band in bands:
        if group and height_of([*group, band]) > tallest:
            yield group
            group = group[:1]
        group.append(band)
        if not band.keep_with_next:
            yield group
            group = []
