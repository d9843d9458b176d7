"""The answers to a parent's questions, in words."""

from datetime import date, timedelta

from cal24_gui.play.progress import MissedHand, Overview
from cal24_gui.play.stats import ENOUGH_TO_TELL, Ability, Past, Skill
from cal24_gui.words.language import tr
from cal24_gui.words.techniques import technique_names


def playing_text(past: Past, today: date) -> str:
    if not past.stars:
        return tr("Each day of play will show here, with its stars.")
    days = sum(today - timedelta(ago) in past.stars for ago in range(7))
    parts = [tr("Played on %n of the last 7 days", None, days)]
    if (run := past.days_in_a_row(today)) > 1:
        parts.append(tr("%n day(s) in a row", None, run))
    return "  ·  ".join([*parts, tr("%n star(s) in all", None, sum(past.stars.values()))])


def ability_text(skill: Skill) -> str:
    if not skill.played:
        return tr("Not met yet")
    return {
        Ability.ALONE: tr("Alone"),
        Ability.WITH_A_HINT: tr("With a hint"),
        Ability.NOT_YET: tr("Still learning"),
        None: tr("Too soon to tell"),
    }[skill.ability]


def counts_text(skill: Skill) -> str:
    if not skill.played:
        return ""
    text = tr("Of %n: {alone} alone, {helped} with hints", None, skill.played)
    return text.format(alone=skill.alone, helped=skill.helped)


def skills_note(skills: list[Skill]) -> str:
    if any(skill.ability for skill in skills):
        return ""
    return tr("After %n hand(s) of a technique, this tells how it is going.", None, ENOUGH_TO_TELL)


def next_text(overview: Overview, has_played: bool) -> str:
    course = overview.course
    is_judged = any(each.ability for each in overview.skills if each.technique is course.focus)
    if course.focus and course.is_new:
        text = tr("A new trick: {technique}. The daily hands will include it.")
    elif course.focus and is_judged:
        text = tr("Work on: {technique}. The daily hands will include it.")
    elif course.focus:
        text = tr("More of: {technique}. The daily hands will include it.")
    elif has_played:
        return tr("Keep playing. The hands grow harder, and a new trick comes when it is in reach.")
    else:
        return tr("Play today's hands, and advice will show here.")
    return text.format(technique=technique_names()[course.focus])


def wait_text(hand: MissedHand) -> str:
    return {0: tr("today"), 1: tr("tomorrow"), None: tr("later")}[hand.days_to_wait]
