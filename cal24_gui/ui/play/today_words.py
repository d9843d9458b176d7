"""Today's hands and their summary, in words."""

from datetime import date

from cal24_gui.play.day import Summary, SummaryRow
from cal24_gui.play.lessons import LESSONS
from cal24_gui.play.modes.today import HANDS_IN_A_DRILL, Today
from cal24_gui.play.results import Purpose
from cal24_gui.words.game import day_text, locale
from cal24_gui.words.language import tr
from cal24_gui.words.notation import joined
from cal24_gui.words.techniques import short_name, technique_names, walkthrough_text


def stars_today_text(count: int) -> str:
    return tr("%n star(s) today", None, count)


def status_text(mode: Today, stars: int) -> str:
    if mode.set_size > 1:
        return f"{mode.set_size - len(mode.waiting)} / {mode.set_size}"
    if mode.drill:
        return f"{short_name(mode.drill)}  {mode.drill_place + 1} / {HANDS_IN_A_DRILL}"
    return stars_today_text(stars) if stars else ""


def opening_text(mode: Today) -> str:
    """Says why a hand was dealt, until it is begun. Then the table's own words take over."""
    attempt = mode.attempt
    if attempt and attempt.walkthrough and attempt.is_example and attempt.walkthrough.at == 0:
        technique = LESSONS[attempt.walkthrough.lesson].technique
        name = technique_names()[technique] if technique else ""
        news = tr("A new trick: {technique}.").format(technique=name)
        return joined([news, walkthrough_text(attempt.walkthrough)], " ")
    if not (attempt and mode.live) or attempt.tried or attempt.result or mode.feedback:
        return ""
    if not attempt.round.untouched:
        return ""
    if mode.day and (missed := mode.came_back_from):
        return tr("This hand has come back ({missed}). Can you do it now?").format(
            missed=_missed_text(missed, mode.day)
        )
    if mode.purpose is Purpose.NEW_TECHNIQUE and attempt.puzzle.technique:
        name = technique_names()[attempt.puzzle.technique]
        return tr("Try the new trick: {technique}.").format(technique=name)
    return (
        tr("The last hand is a harder one. Have a go!") if mode.purpose is Purpose.STRETCH else ""
    )


def purpose_text(row: SummaryRow) -> str:
    if row.missed_on and row.result.day:
        return _missed_text(row.missed_on, row.result.day)
    technique = short_name(row.puzzle.technique)
    texts: dict[str, str] = {
        Purpose.WARM_UP: tr("warm-up"),
        Purpose.NEW_TECHNIQUE: tr("new: {technique}").format(technique=technique),
        Purpose.WEAK_TECHNIQUE: technique,
        Purpose.STRETCH: tr("a hard one"),
    }
    return texts.get(row.result.occasion, "")


def cheer_text(summary: Summary, days_in_a_row: int) -> str:
    cheers = [tr("%n day(s) in a row", None, days_in_a_row)] if days_in_a_row > 1 else []
    results = (row.result for row in summary.rows)
    if any(each.occasion == Purpose.NEW_TECHNIQUE and each.solved for each in results):
        cheers.append(tr("a new trick learnt") if cheers else tr("A new trick learnt"))
    return " · ".join(cheers) or tr("Done for today")


def tomorrow_text(summary: Summary) -> str:
    if count := summary.coming_back:
        return tr("Tomorrow, %n hand(s) come back.", None, count)
    return tr("Eight new hands come tomorrow.")


def _missed_text(missed: date, today: date) -> str:
    days_ago = (today - missed).days
    if days_ago == 1:
        return tr("missed yesterday")
    weekday = locale().dayName(missed.isoweekday())
    return tr("missed on {day}").format(day=weekday if days_ago < 7 else day_text(missed))
