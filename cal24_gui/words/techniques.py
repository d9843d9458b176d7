"""Techniques, explanations and lessons in words."""

from cal24_gui.core.arithmetic import number_text
from cal24_gui.core.cards import Challenge
from cal24_gui.core.expression import Expression
from cal24_gui.core.reasons import tr_later
from cal24_gui.core.techniques.clues import Clue, ClueKind, clues, listed, sentence, with_article
from cal24_gui.core.techniques.ladder import Technique, technique_of
from cal24_gui.core.techniques.plan import Plan, plan_of, starts_with_a_ten
from cal24_gui.play.false_start import false_start
from cal24_gui.play.walkthrough import Thought, Walkthrough
from cal24_gui.words.language import tr
from cal24_gui.words.notation import phrase, stacked

_NAMES = {
    Technique.ADD: tr_later("Add them up"),
    Technique.FACTORS: tr_later("Find a pair"),
    Technique.TOP_UP: tr_later("Multiply, then top up"),
    Technique.OVERSHOOT: tr_later("Go past, then take away"),
    Technique.DIVIDE: tr_later("Go big, then divide"),
    Technique.FRACTIONS: tr_later("Fractions"),
    Technique.EXTRAS: tr_later("Powers and roots"),
}


def technique_names() -> dict[Technique, str]:
    return {technique: tr(name) for technique, name in _NAMES.items()}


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
    if technique is Technique.EXTRAS and all(
        each.symbol not in ("√", "!") for each in solution.parts()
    ):
        if short:
            return tr("Powers", "with no roots or factorials")
        return tr("Powers and roots", "with only powers")
    return short_name(technique) if short else tr(_NAMES[technique])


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


def lesson_ideas() -> dict[str, str]:
    """Each says what to do, and when, in two sentences that fit the table's two lines."""
    return {
        "two-cards": tr(
            "Watch first: a card, a sign, then another card. Use each once to make 24."
        ),
        "three-cards": tr(
            "Two cards make a new one. With three, look for the first step that helps."
        ),
        "add": tr("Add the cards, and look for tens first. Try it when they come to about 24."),
        "factors": tr("24 is 3 × 8, 4 × 6 or 2 × 12. When you see one of these, make its partner."),
        "spare": tr(
            "Adding 0 or multiplying by 1 changes nothing. Use that when cards are left over."
        ),
        "top_up": tr("Multiply to get close to 24, then add the rest. Try it when no pair works."),
        "overshoot": tr("Multiply past 24, then take the extra away. Try it when no pair works."),
        "divide": tr("Make 48, 72 or 96, then divide. Try it when nothing close to 24 works."),
        "fractions": tr("Dividing by 1/3 is multiplying by 3. Try a fraction when all else fails."),
    }


def clue_text(clue: Clue | None) -> str:
    return sentence(clue, tr, _fill) if clue else tr("Start with the cards that are lit up.")


def _fill(template: str, **details: object) -> str:
    numbers = {name: stacked(text) for name, text in details.items() if isinstance(text, str)}
    return phrase(template, **details | numbers)


def question_text(clue: Clue, plan: Plan) -> str:
    """Asks what a plan's first clue would tell, and gives away no step."""
    numbers = listed([number_text(number) for number in sorted(clue.numbers)], tr)
    cards = listed([with_article(number, tr) for number in clue.numbers], tr)
    value = number_text(plan.core.value)
    match clue.kind:
        case ClueKind.THERE if plan.spares:
            question = tr("You have {value} already. How can you use up the rest?")
        case ClueKind.THERE:
            return clue_text(clue)
        case ClueKind.HAVE:
            question = tr("You have {cards}. What would you need with it to make {value}?")
        case ClueKind.HAVE_BOTH:
            question = tr("Which sign makes {value} from {numbers}?")
        case ClueKind.ADD_UP if starts_with_a_ten(clue.part) and (10, 1) not in clue.numbers:
            question = tr("Try adding. Which two of {numbers} make 10 or 20?")
        case ClueKind.ADD_UP:
            question = tr("Can {numbers} make {value} with only + and −?")
        case ClueKind.SHORT | ClueKind.OVER:
            question = tr("What can {numbers} make, and how far is that from {value}?")
        case _:
            question = tr("What could the last step be, to make {value}?")
    return phrase(question, numbers=numbers, cards=cards, value=value)


def walkthrough_text(walkthrough: Walkthrough) -> str:
    match clue := walkthrough.frame.clue:
        case Thought.IDEA:
            return lesson_ideas()[walkthrough.lesson]
        case Thought.TRY:
            return _false_start_text(walkthrough.challenge)
        case Thought.THINK_AGAIN:
            return _second_thoughts()[walkthrough.lesson]
        case None:
            return tr("Watch the lit cards, and press Next step.")
    return clue_text(clue)


def _false_start_text(challenge: Challenge) -> str:
    tried = false_start(challenge)
    assert tried
    numbers = listed([str(n) for n in sorted(challenge.values[at] for at in tried.places)], tr)
    if not tried.factor:
        return tr("Do {numbers} add up to {value}?").format(numbers=numbers, value=tried.wanted)
    question = tr("There is {card}, so look for {value}. Can {numbers} make {value}?")
    card = with_article((tried.factor, 1), tr)
    return question.format(card=card, numbers=numbers, value=tried.wanted)


def _second_thoughts() -> dict[str, str]:
    return {
        "two-cards": tr("No. So try another sign."),
        "three-cards": tr("No. So try another first step."),
        "add": tr("No. What if you just add? Do two cards make 10?"),
        "factors": tr("No. Does another card have a partner?"),
        "spare": tr("No. Do two cards make 24 by themselves?"),
        "top_up": tr("No. Is there a product just short of 24?"),
        "overshoot": tr("No. Is there a product just past 24?"),
        "divide": tr("No. Could you make a big number, and divide it?"),
        "fractions": tr("No. Could a fraction help?"),
    }


def explanation(solution: Expression) -> list[str]:
    return list(map(clue_text, clues(plan_of(solution))))
