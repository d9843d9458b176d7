"""What only the Worksheets page says: of a class and its marks, and as the name of a file."""

import re
from collections import Counter
from collections.abc import Sequence

from cal24_gui.core.answers.checker import own_cards
from cal24_gui.core.cards import Challenge
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.teach.classes.follow_up import most_missed
from cal24_gui.teach.classes.marks import Marks, Pupil
from cal24_gui.teach.papers.generator import plain_code
from cal24_gui.teach.papers.sheet import Sheet
from cal24_gui.words.language import listed, tr
from cal24_gui.words.sheet import printable
from cal24_gui.words.techniques import short_name


def pupil_text(pupil: Pupil) -> str:
    return printable(str(pupil))


def marking_summary(marks: Marks) -> str:
    done = len([each for each in marks.pupils if each.marks or each.pupil_answers.absent])
    parts = [tr("{done} of %n marked", None, len(marks.pupils)).format(done=done)]
    if marks.average is not None:
        parts.append(tr("average {score:.1f}").format(score=marks.average))
    if weakest := marks.hardest_techniques[:1]:
        parts.append(tr("weakest: {techniques}").format(techniques=techniques_text(weakest)))
    return " · ".join(parts)


def techniques_text(shares: Sequence[tuple[Technique, float]]) -> str:
    return listed(f"{short_name(technique)} {share:.0%}" for technique, share in shares)


def going_over(marks: Marks) -> list[tuple[Challenge, str]]:
    """Gives the hardest questions, each with a caption that names nobody."""
    found = []
    for place, share in marks.hardest_questions[:10]:
        hand = most_missed(marks, place)
        own = [mark for mark in marks.by_question[place] if mark.question.challenge == hand]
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


def file_name(sheet: Sheet) -> str:
    """A file is named after the title, less the characters that some systems refuse."""
    name = printable(re.sub(r'[<>:"/\\|?*]', " ", sheet.title))[:60].strip(". ")
    code = "".join(filter(str.isalnum, plain_code(sheet.code)))
    return name or f"cal24-{code}"
