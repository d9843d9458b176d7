"""A class across its papers: each pupil's scores and misses, and the techniques that are weak."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from operator import mul
from statistics import fmean
from typing import NamedTuple

from cal24_gui.core.cards import Challenge
from cal24_gui.core.dealing import technique_for
from cal24_gui.core.library import Record
from cal24_gui.core.reasons import Refusal
from cal24_gui.core.tasks import CancelCheck
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.teach.classes.answers import Sitting, sheet_in, sittings_of, stored_answers
from cal24_gui.teach.classes.marks import Mark, credits_of, mark_class, rank_among, rounded
from cal24_gui.teach.classes.roster import Member, roster_of
from cal24_gui.teach.classes.weakness import Shares, Tally, weak_techniques
from cal24_gui.teach.papers.sheet import Sheet

PASS_PERCENT, EXCEL_PERCENT = 60, 85


class PaperMarks(NamedTuple):
    sitting: Sitting
    sheet: Sheet
    day: str  # It was first marked on this day, in ISO 8601.
    total: int
    scores: dict[str, float | None]  # The keys are the pupils'. One who was absent has None.

    @property
    def average(self) -> float | None:
        return fmean(self._sat) if self._sat else None

    def share_reaching(self, percent: int) -> float | None:
        """Gives the share of those who sat it that got at least so much of its full marks."""
        reached = [score for score in self._sat if 100 * score >= percent * self.total]
        return len(reached) / len(self._sat) if self._sat else None

    @property
    def _sat(self) -> list[float]:
        return [score for score in self.scores.values() if score is not None]


class PupilReport(NamedTuple):
    member: Member
    share: float | None  # This is the mean share of full marks, over the papers that they sat.
    rank: int | None  # A pupil who has left has none.
    weak: Shares


class ClassReport(NamedTuple):
    papers: list[PaperMarks]  # The oldest comes first.
    pupils: list[PupilReport]
    weak: Shares


class Miss(NamedTuple):
    paper: PaperMarks
    mark: Mark
    technique: Technique | None


def class_report(
    records: Mapping[str, Record], class_key: str, check_cancelled: CancelCheck
) -> ClassReport:
    """It keeps only totals, since a year's marks are too many to hold one by one."""
    roster = roster_of(records[class_key])
    tallies = {member.key: Tally() for member in roster}
    known: dict[object, Technique | None] = {}  # A year's papers repeat most of their hands.

    def technique_of(hand: Challenge) -> Technique | None:
        if hand.key not in known:
            known[hand.key] = technique_for(hand, check_cancelled)
        return known[hand.key]

    papers = []
    for sitting, kept in sittings_of(records, class_key).items():
        check_cancelled()
        with suppress(Refusal, IndexError):  # A damaged paper says so when it is opened.
            sheet = sheet_in(records[sitting.paper_key])
            papers.append(_paper_marks(sitting, sheet, kept, tallies, technique_of))
    shares = {member.key: _overall_share(member, papers) for member in roster}
    ranked = {
        member.key: share
        for member in roster
        if not member.has_left and (share := shares[member.key]) is not None
    }
    pupils = []
    for member in roster:
        rank = rank_among(ranked[member.key], ranked.values()) if member.key in ranked else None
        weak = weak_techniques([tallies[member.key]])
        pupils.append(PupilReport(member, shares[member.key], rank, weak))
    return ClassReport(papers, pupils, weak_techniques(tallies.values()))


def misses_of(
    member: Member,
    papers: Sequence[PaperMarks],
    records: Mapping[str, Record],
    check_cancelled: CancelCheck,
) -> list[Miss]:
    """The latest paper's come first."""
    misses = []
    for paper in reversed(papers):
        record = records.get(paper.sitting.key_of(member.key))
        versions = paper.sheet.versions_of(paper.sitting.sheet_number)
        given = record and stored_answers(record.body, len(versions), len(versions[0]))
        if given and paper.scores.get(member.key) not in (None, paper.total):
            marks = mark_class(versions, [(member.pupil, given)], check_cancelled)
            missed = (mark for mark in marks.pupils[0].marks if mark.credit < 1)
            misses += [
                Miss(paper, mark, marks.techniques[mark.question.challenge]) for mark in missed
            ]
    return misses


def _paper_marks(
    sitting: Sitting,
    sheet: Sheet,
    kept: Mapping[str, Record],
    tallies: Mapping[str, Tally],
    technique_of: Callable[[Challenge], Technique | None],
) -> PaperMarks:
    """It also adds to the pupils' tallies."""
    versions = sheet.versions_of(sitting.sheet_number)
    points = [question.points for question in versions[0]]
    techniques = [[technique_of(each.challenge) for each in questions] for questions in versions]
    scores: dict[str, float | None] = {}
    for key, record in kept.items():
        given = stored_answers(record.body, len(versions), len(points)) if key in tallies else None
        if given and given.absent:
            scores[key] = None
        elif given and given.is_marked:
            credits = credits_of(versions[given.version], given, techniques[given.version])
            scores[key] = sum(map(mul, credits, points))
            tallies[key].add(techniques[given.version], credits)
    day = min(record.changed for record in kept.values())[:10]
    return PaperMarks(sitting, sheet, day, sum(points), scores)


def _overall_share(member: Member, papers: Sequence[PaperMarks]) -> float | None:
    """It is rounded as it is printed, so that two pupils who look level share a rank."""
    sat = ((paper.scores.get(member.key), paper.total) for paper in papers)
    shares = [score / total for score, total in sat if score is not None]
    return rounded(fmean(shares), 3) if shares else None
