"""Techniques, explanations and lessons in words."""

from cal24_gui.core.expression import Expression
from cal24_gui.core.techniques.clues import Clue, clues, sentence
from cal24_gui.core.techniques.ladder import Technique, technique_of
from cal24_gui.core.techniques.plan import plan_of
from cal24_gui.play.walkthrough import Walkthrough
from cal24_gui.words.language import tr
from cal24_gui.words.notation import phrase, stacked


def technique_names() -> dict[Technique, str]:
    return {
        Technique.ADD: tr("Add them up"),
        Technique.FACTORS: tr("Find a pair"),
        Technique.TOP_UP: tr("Multiply, then top up"),
        Technique.OVERSHOOT: tr("Go past, then take away"),
        Technique.DIVIDE: tr("Go big, then divide"),
        Technique.FRACTIONS: tr("Fractions"),
        Technique.EXTRAS: tr("Powers and roots"),
    }


def short_name(technique: Technique | None) -> str:
    """Gives a name that fits a column or a chip."""
    shorter = {
        Technique.TOP_UP: tr("Top up"),
        Technique.OVERSHOOT: tr("Go past"),
        Technique.DIVIDE: tr("Go big"),
        Technique.EXTRAS: tr("Powers"),
    }
    return (technique_names() | shorter)[technique] if technique else ""


def technique_used(solution: Expression, short: bool = False) -> str:
    """Chinese pupils meet powers long before roots, so a way with only powers is named apart."""
    technique = technique_of(solution)
    symbols = {part.symbol for part in solution.parts()}
    if technique is Technique.EXTRAS and symbols.isdisjoint("√!"):
        if short:
            return tr("Powers", "with no roots or factorials")
        return tr("Powers and roots", "with only powers")
    return short_name(technique) if short else technique_names()[technique]


def technique_ideas() -> dict[Technique, str]:
    return {
        Technique.ADD: tr("Sometimes adding and taking away is all it takes: 9 + 8 + 6 + 1."),
        Technique.FACTORS: tr("See an 8? Make a 3. See a 6? Make a 4. (9 − 6) × 8."),
        Technique.TOP_UP: tr("Multiply to get close, then add the rest: 3 × 5 + 9."),
        Technique.OVERSHOOT: tr("Multiply past 24, then take the extra away: 4 × 7 − (5 − 1)."),
        Technique.DIVIDE: tr("Make 48, 72 or 96, then divide: (7 × 7 − 1) ÷ 2."),
        Technique.FRACTIONS: tr("Dividing by 1/3 is multiplying by 3: 8 ÷ (3 − 8 ÷ 3)."),
        Technique.EXTRAS: tr("Where the rules allow them: 5² − 1."),
    }


def lesson_titles() -> dict[str, str]:
    others = {
        "two-cards": tr("How to play"),
        "three-cards": tr("Take two steps"),
        "spare": tr("Use up spare cards"),
    }
    return {str(technique): name for technique, name in technique_names().items()} | others


def clue_text(clue: Clue | None) -> str:
    return sentence(clue, tr, _fill) if clue else tr("Start with the cards that are lit up.")


def _fill(template: str, **details: object) -> str:
    numbers = {name: stacked(text) for name, text in details.items() if isinstance(text, str)}
    return phrase(template, **details | numbers)


def walkthrough_text(walkthrough: Walkthrough) -> str:
    clue = walkthrough.frame.clue
    return clue_text(clue) if clue else tr("Watch the lit cards, and press Next step.")


def explanation(solution: Expression) -> list[str]:
    return list(map(clue_text, clues(plan_of(solution))))
