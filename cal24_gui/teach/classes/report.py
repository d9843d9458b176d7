"""A class across its papers: each pupil's scores, and the techniques that are weak."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from operator import mul
from statistics import fmean
from typing import NamedTuple

from cal24_gui.core.cards import Challenge
from cal24_gui.core.dealing import technique_for
from cal24_gui.core.library import Kind, Record
from cal24_gui.core.reasons import Refusal
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.teach.classes.answers import Sitting, sheet_in, split_key, stored_answers
from cal24_gui.teach.classes.marks import credits_of
from cal24_gui.teach.classes.roster import Member, roster_of
from cal24_gui.teach.papers.sheet import Sheet

_WEAK_BELOW = 0.7


class PaperMarks(NamedTuple):
    paper: Record
    sheet: Sheet
    sheet_number: int
    day: str  # It was first marked on this day, in ISO 8601.
    total: int
    scores: dict[str, float | None]  # The keys are the pupils'. One who was absent has None.

    @property
    def average(self) -> float:
        return fmean([each for each in self.scores.values() if each is not None] or [0])


class PupilReport(NamedTuple):
    member: Member
    share: float | None  # This is the mean share of full marks, over the papers that they sat.
    weak: list[tuple[Technique, float]]


class ClassReport(NamedTuple):
    papers: list[PaperMarks]  # The oldest comes first.
    pupils: list[PupilReport]
    weak: list[tuple[Technique, float]]


@dataclass
class _Tally:
    """The questions of each technique that one pupil was set, and the credit that they lost."""

    asked: Counter[Technique] = field(default_factory=Counter)
    lost: defaultdict[Technique, float] = field(default_factory=lambda: defaultdict(float))


def class_report(
    records: Mapping[str, Record], class_key: str, check_cancelled: CancelCheck
) -> ClassReport:
    """It keeps only totals, since a year's marks are too many to hold one by one."""
    roster = roster_of(records[class_key])
    tallies = {member.key: _Tally() for member in roster}
    sittings: dict[Sitting, dict[str, Record]] = {}
    for key, record in records.items():
        if record.kind is Kind.ANSWERS and key.startswith(f"{class_key}/"):
            with suppress(ValueError):
                sitting, member_key = split_key(key)
                if member_key in tallies and sitting.paper_key in records:
                    sittings.setdefault(sitting, {})[member_key] = record
    known: dict[object, Technique | None] = {}  # A year's papers repeat most of their hands.

    def technique_of(hand: Challenge) -> Technique | None:
        if hand.key not in known:
            known[hand.key] = technique_for(hand, check_cancelled)
        return known[hand.key]

    papers = []
    for (_, paper_key, number), kept in sorted(sittings.items(), key=lambda it: _first(it[1])):
        with suppress(Refusal, IndexError):  # A damaged paper says so when it is opened.
            papers.append(
                _paper_marks(
                    records[paper_key], number, kept, tallies, technique_of, check_cancelled
                )
            )
    pupils = [_pupil_report(member, papers, tallies[member.key]) for member in roster]
    return ClassReport(papers, pupils, _weakest(tallies.values(), below=1))


def _first(kept: Mapping[str, Record]) -> str:
    return min(record.changed for record in kept.values())


def _paper_marks(
    paper: Record,
    sheet_number: int,
    kept: Mapping[str, Record],
    tallies: Mapping[str, _Tally],
    technique_of: Callable[[Challenge], Technique | None],
    check_cancelled: CancelCheck,
) -> PaperMarks:
    """It also adds to the pupils' tallies."""
    sheet = sheet_in(paper)
    versions = sheet.versions_of(sheet_number)
    points = [question.points for question in versions[0]]
    techniques = [[technique_of(each.challenge) for each in questions] for questions in versions]
    counts = [Counter(filter(None, each)) for each in techniques]
    scores: dict[str, float | None] = {}
    for key, record in kept.items():
        check_cancelled()
        given = stored_answers(record.body, len(versions), len(points))
        if given and given.absent:
            scores[key] = None
        elif given and given.is_marked:
            own, tally = techniques[given.version], tallies[key]
            credits = credits_of(versions[given.version], given, own)
            scores[key] = sum(map(mul, credits, points))
            for technique, count in counts[given.version].items():
                tally.asked[technique] += count
            for each, credit in zip(own, credits, strict=True):
                if credit < 1 and each:
                    tally.lost[each] += 1 - credit
    return PaperMarks(paper, sheet, sheet_number, _first(kept)[:10], sum(points), scores)


def _pupil_report(member: Member, papers: Sequence[PaperMarks], tally: _Tally) -> PupilReport:
    sat = ((paper.scores.get(member.key), paper.total) for paper in papers)
    shares = [score / total for score, total in sat if score is not None]
    return PupilReport(member, fmean(shares) if shares else None, _weakest([tally], _WEAK_BELOW))


def _weakest(tallies: Iterable[_Tally], below: float) -> list[tuple[Technique, float]]:
    whole = _Tally()
    for tally in tallies:
        whole.asked += tally.asked
        for technique in tally.asked:
            whole.lost[technique] += tally.lost[technique]
    shares = [(each, (count - whole.lost[each]) / count) for each, count in whole.asked.items()]
    return sorted((pair for pair in shares if pair[1] < below), key=lambda pair: pair[1])
