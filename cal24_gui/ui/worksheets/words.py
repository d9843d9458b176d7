"""What only the Worksheets page says: of a class and its marks, and as the name of a file."""

import re
from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from cal24_gui.core.answers.checker import own_cards
from cal24_gui.core.cards import Challenge, hand_text
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.paper.booklet import Part
from cal24_gui.teach.classes.marks import Marks, Pupil, rounded
from cal24_gui.teach.classes.report import ClassReport, Miss
from cal24_gui.teach.papers.sheet import Sheet
from cal24_gui.teach.papers.sheet_editor import SheetEditor
from cal24_gui.words.language import listed, tr
from cal24_gui.words.sheet import day_name, left_out, printable, sitting_name, title
from cal24_gui.words.techniques import short_name


def pupil_text(pupil: Pupil) -> str:
    return printable(str(pupil))


def marking_summary(marks: Marks) -> str:
    done = len([each for each in marks.pupils if each.marks or each.pupil_answers.absent])
    parts = [tr("{done} of %n marked", None, len(marks.pupils)).format(done=done)]
    if marks.average is not None:
        parts.append(tr("average {score:.1f}").format(score=rounded(marks.average, 1)))
    if weakest := marks.weak[:2]:
        parts.append(tr("weak: {techniques}").format(techniques=techniques_text(weakest)))
    return " · ".join(parts)


def class_summary(report: ClassReport | None) -> str:
    if not (report and report.papers):
        return tr("Mark a paper, and the class's progress shows here.")
    if report.weak:
        text = tr("The class's weak techniques, by the share right: {techniques}")
        return text.format(techniques=techniques_text(report.weak[:3]))
    return tr("The class has no weak technique. Click a pupil to see their misses.")


def miss_text(miss: Miss) -> str:
    mark = miss.mark
    cards = hand_text(mark.question.challenge.ranks, "  ")
    parts = [
        f"({mark.question.number})",
        cards,
        short_name(miss.technique),
        "½" if mark.credit else "",
    ]
    line = "   ".join(parts).rstrip()
    return f"{line}\n      {printable(mark.answer)[:60]}" if mark.answer else line


def techniques_text(shares: Sequence[tuple[Technique, float]]) -> str:
    return listed(f"{short_name(technique)} {rounded(share, 2):.0%}" for technique, share in shares)


def going_over(marks: Marks) -> list[tuple[Challenge, str]]:
    """Gives the hardest questions, each with a caption that names nobody."""
    found = []
    for place, _ in marks.hardest_questions[:10]:
        hand = marks.most_missed(place).challenge
        own = [mark for mark in marks.by_question[place] if mark.question.challenge == hand]
        share = rounded(fmean(mark.credit for mark in own), 2)
        caption = tr("Question {number}: {share:.0%} got it right.")
        caption = caption.format(number=min(mark.question.number for mark in own), share=share)
        # Only arithmetic is shown, since anything else may have a name in it.
        wrong = Counter(
            " ".join(mark.answer.split())
            for mark in own
            if mark.credit < 1 and own_cards(mark.answer)
        )
        if wrong:
            answer = wrong.most_common(1)[0][0][:60]
            caption += " " + tr("The commonest wrong answer: {answer}").format(answer=answer)
        found.append((hand, caption))
    return found


def editor_notes(editor: SheetEditor) -> str:
    notes = [left_out(editor.sheet)]
    if editor.sheet.is_stepped and any(each.own for each in editor.sheet.sections):
        notes.append(tr("Your own hands are the same in A and B. Only dealt ones are harder in B."))
    if editor.lost_edits:
        notes.insert(0, tr("The questions were dealt again, without the changes to them."))
    return "\n".join(filter(None, notes))


def part_title(sheet: Sheet, part: Part) -> str:
    """Gives its entry in a menu."""
    if not part.questions:
        return tr("The key alone…")
    if part.sheet_number is None:
        return tr("The pupils' pages and the key…") if part.key else tr("The pupils' pages alone…")
    text = tr("Only {day}, with its key…") if part.key else tr("Only {day}, with no key…")
    return text.format(day=day_name(sheet, part.sheet_number))


def part_name(sheet: Sheet, part: Part) -> str:
    name = title(sheet) if part.sheet_number is None else sitting_name(sheet, part.sheet_number)
    if not part.questions:
        return tr("{name} (key)").format(name=name)
    return name if part.key else tr("{name} (no key)").format(name=name)


def file_name(name: str) -> str:
    """Drops the characters that some systems refuse."""
    return printable(re.sub(r'[<>:"/\\|?*]', " ", name))[:70].strip(". ") or "cal24"
