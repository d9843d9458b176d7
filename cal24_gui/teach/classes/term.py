"""What the Class tab shows: the class's report, and the misses of the pupil who was clicked."""

from collections.abc import Iterator

from cal24_gui.core.library import Library
from cal24_gui.core.loop import SearchRequest
from cal24_gui.core.reasons import Refusal
from cal24_gui.teach.classes.report import ClassReport, Miss, PupilReport, class_report, misses_of


class Term:
    def __init__(self, library: Library, class_key: str) -> None:
        self.class_key = class_key
        self.report: ClassReport | None = None  # It may lag a moment behind the library.
        self.misses: list[Miss] | None = None  # They are None until they are found.
        self.refusal: Refusal | None = None
        self._library = library
        self._revision: int | None = None  # The report is of this revision of the library.
        self._member_key = ""

    @property
    def ready(self) -> bool:
        return bool(self.report and self.report.papers) and self._revision == self._library.revision

    @property
    def pupil(self) -> PupilReport | None:
        pupils = self.report.pupils if self.report else ()
        return next((each for each in pupils if each.member.key == self._member_key), None)

    def requests(self) -> Iterator[SearchRequest]:
        if self._revision != self._library.revision:
            arguments = dict(self._library.records), self.class_key
            yield SearchRequest(class_report, arguments, self._take_report, self._refused)
        elif self.report and (pupil := self.pupil) and self.misses is None:
            asked = pupil.member, self.report.papers, dict(self._library.records)
            yield SearchRequest(misses_of, asked, self._take_misses, self._refused)

    def show_pupil(self, member_key: str) -> None:
        """An empty key shows nobody."""
        self._member_key, self.misses = member_key, None

    def _take_report(self, report: ClassReport) -> None:
        self.report, self._revision = report, self._library.revision
        self.misses = self.refusal = None

    def _take_misses(self, misses: list[Miss]) -> None:
        self.misses = misses

    def _refused(self, refusal: Refusal) -> None:
        self.refusal, self._revision, self.misses = refusal, self._library.revision, []
