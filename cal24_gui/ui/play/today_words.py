"""Today's hands and their summary, in words."""

from cal24_gui.play.day import Summary, SummaryRow
from cal24_gui.play.results import Purpose
from cal24_gui.words.game import day_text, locale
from cal24_gui.words.language import tr
from cal24_gui.words.techniques import short_name


def purpose_text(row: SummaryRow) -> str:
    purpose, day = row.result.occasion, row.result.day
    if purpose == Purpose.AGAIN and day and row.missed_on:
        days_ago = (day - row.missed_on).days
        if days_ago == 1:
            return tr("missed yesterday")
        weekday = locale().dayName(row.missed_on.isoweekday())
        return tr("missed on {day}").format(
            day=weekday if days_ago < 7 else day_text(row.missed_on)
        )
    texts: dict[str, str] = {
        Purpose.WARM_UP: tr("warm-up"),
        Purpose.AGAIN: tr("missed before"),
        Purpose.WEAK_TECHNIQUE: tr("your weak technique"),
        Purpose.AT_RATING: tr("at your rating"),
        Purpose.STRETCH: tr("a stretch"),
    }
    return texts.get(purpose, "")


def day_score_text(summary: Summary, days_in_a_row: int) -> str:
    solved = sum(row.result.solved for row in summary.rows)
    score = tr("{solved} of %n", "hands of today", len(summary.rows)).format(solved=solved)
    if days_in_a_row < 2:
        return score
    return score + "  ·  " + tr("%n day(s) in a row", None, days_in_a_row)


def rating_change_text(change: int) -> str:
    if change > 0:
        return tr("rating, up {points}").format(points=change)
    return tr("rating, down {points}").format(points=-change) if change else tr("rating")


def tomorrow_text(summary: Summary) -> str:
    count = summary.coming_back
    text = (
        tr("Tomorrow, %n hand(s) come back.", None, count)
        if count
        else tr("Eight new hands come tomorrow.")
    )
    if not summary.weak:
        return text
    return text + tr(" There will be more of “{technique}”.").format(
        technique=short_name(summary.weak)
    )
