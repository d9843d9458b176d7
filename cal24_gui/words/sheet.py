"""What a worksheet says."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from cal24_gui.core.cards import Card, Challenge, hand_text
from cal24_gui.core.rules import card_value, goals
from cal24_gui.core.solver.school import hand_fits_school, needs_only_sums
from cal24_gui.core.techniques.ladder import Technique
from cal24_gui.teach.papers.sheet import VERSIONS, Section, Sheet
from cal24_gui.words.game import level_names
from cal24_gui.words.language import listed, tr
from cal24_gui.words.reasons import count_text
from cal24_gui.words.techniques import technique_names

DOT = "  ·  "


def printable(text: str) -> str:
    """Puts a user's text on one line, with a space for whatever cannot be printed."""
    return " ".join("".join(letter if letter.isprintable() else " " for letter in text).split())


def title(sheet: Sheet) -> str:
    if teachers_title := printable(sheet.title):
        return teachers_title
    target = _one_target(sheet.hands())
    if target is None:
        return tr("Make the target")
    return tr("Make {target}", "a worksheet's title").format(target=target)


def printing_name(sheet: Sheet, printing: int) -> str:
    number, version = divmod(printing, sheet.versions)
    name = tr("day {number}") if sheet.options.by_days else tr("sheet {number}")
    parts = [name.format(number=number + 1)] if sheet.sheets > 1 else []
    if sheet.versions > 1:
        parts.append(tr("version {letter}").format(letter=VERSIONS[version]))
    return listed(parts)


def printing_title(sheet: Sheet, printing: int) -> str:
    return _with_detail(title(sheet), printing_name(sheet, printing))


def day_name(sheet: Sheet, sheet_number: int) -> str:
    """A paper that is no pack has none."""
    return printing_name(replace(sheet, versions=1), sheet_number)


def sitting_name(sheet: Sheet, sheet_number: int) -> str:
    return _with_detail(title(sheet), day_name(sheet, sheet_number))


def key_title(title: str) -> str:
    return tr("Answer key: {title}").format(title=title)


def key_heading(sheet: Sheet, printing: int) -> str:
    """Each key of a pack stands under one of these, since they share their pages."""
    name = printing_name(sheet, printing)
    return name[:1].upper() + name[1:]


def key_line(number: int, cards: Iterable[Card], solutions: int | None) -> str:
    line = f"{number}.   " + "  ".join(card.name for card in cards)
    return line if solutions is None else line + DOT + count_text(solutions)


def totals(sheet: Sheet) -> list[str]:
    notes = []
    if sheet.minutes:
        notes.append(tr("%n minute(s)", "a worksheet's time limit", sheet.minutes))
    if sheet.points:
        notes.append(tr("%n point(s)", "a worksheet's full marks", sheet.points))
    return notes


def subtitle(sheet: Sheet) -> str:
    """Gives the time and the points. A plain sheet, as it was dealt, names its level instead."""
    section, *others = sheet.sections
    if totals(sheet) or others or section.own is not None or section.edited or sheet.is_stepped:
        return DOT.join(totals(sheet))
    low, high = section.levels
    return level_names()[low] if low == high else tr("from easy to hard")


def blanks(sheet: Sheet) -> list[str]:
    """Only a paper that is done against the clock asks for the time that it took."""
    is_timed = sheet.minutes or sheet.options.compact
    time = [tr("Time")] if is_timed else []
    return [tr("Class"), tr("Name"), tr("No.", "a pupil's number, on paper"), *time, tr("Score")]


def section_name(section: Section) -> str:
    if teachers_name := printable(section.name):
        return teachers_name
    if len(section.techniques) == 1:
        return technique_names()[section.techniques[0]]
    size = len(section.printings[0][0].cards) if section.printings else section.variant.deck.size
    names = {2: tr("Two cards"), 3: tr("Three cards"), 4: tr("Four cards")}
    return names.get(size, tr("%n card(s)", "a section's name", size))


def numbered_name(section: Section, number: int) -> str:
    numeral = tr("I II III IV V VI VII VIII IX X", "the numbers of sections").split()[number - 1]
    numbered = tr("{numeral}. {name}", "a section's heading")
    return numbered.format(numeral=numeral, name=section_name(section))


def points_text(section: Section) -> str:
    return tr("%n point(s) each", None, section.points) if section.points else ""


def section_heading(sheet: Sheet, place: int) -> str:
    """A sheet's only section has no number, and has a heading only if the teacher named it."""
    section = sheet.sections[place]
    name = numbered_name(section, place + 1) if len(sheet.sections) > 1 else printable(section.name)
    if not (name and sheet.points):
        return name
    section = replace(section, points=section.points or 1)  # The paper's total counts it so.
    total = section.points * len(section.printings[0])
    points = tr("{each}, {total} in all", "a section's points")
    return _with_detail(name, points.format(each=points_text(section), total=total))


def instructions(section: Section, hands: Sequence[Challenge], as_cards: bool) -> str:
    rules = section.variant.rules
    names = {"^": tr("powers"), "√": tr("square roots"), "!": tr("factorials")}
    operations = [tr("+ − × ÷"), *(names[each] for each in rules.extra_operators)]
    signs = tr(", ", "between the names of operations").join(operations)
    if hands and all(map(needs_only_sums, hands)):
        signs = "+ −"
    target = _one_target(hands)
    goal = tr("the number after =") if target is None else target
    text = tr("Make {goal} with {signs} and brackets. ").format(goal=goal, signs=signs)
    if rules.use_all_cards:
        text += tr("Use each number once. ")
    else:
        text += tr("Use each number at most once. ")
    if _wants_a_power(section, hands):
        text += tr("Use a power in each answer. ")
    if rules.whole_steps:
        text += tr("No fractions, and nothing below zero. ")
    if len(goals(rules)) > 1 and target is not None:
        text += tr("The result may be {target} or −{target}. ").format(target=target)
    elif len(goals(rules)) > 1:
        text += tr("The negative of the target counts too. ")
    if as_cards:
        cards = (card for hand in hands for card in shown_cards(hand, as_cards))
        letters = sorted({(card.rank, card.name) for card in cards if card.name.isalpha()})
        text += listed(f"{name}\u00a0=\u00a0{card_value(rank, rules)}" for rank, name in letters)
    return text


def _wants_a_power(section: Section, hands: Sequence[Challenge]) -> bool:
    rules = section.variant.rules
    if rules.school == "powers":
        return all(hand_fits_school(hand.ranks, rules) for hand in hands)
    is_of_extras = section.techniques == (Technique.EXTRAS,) and not section.edited
    return is_of_extras and rules.extra_operators == "^"


def shown_cards(hand: Challenge, as_cards: bool) -> Sequence[Card]:
    """A plain number is a card with no suit, and shows what the card counts as.

    A hand with a negative card is all numbers, since −A would be taken for algebra.
    """
    if as_cards and min(hand.values) >= 0:
        return hand.cards
    return [Card(value) for value in hand.values]


def goal_text(hand: Challenge) -> str:
    return f"= ±{hand.target}" if len(goals(hand.rules)) > 1 else f"= {hand.target}"


def footer(sheet: Sheet, printing: int | None) -> str:
    """With no printing, it is the footer of pages that the whole pack shares."""
    name = "" if printing is None else printing_name(sheet, printing)
    return DOT.join(filter(None, [title(sheet), name, "Cal24"]))


def left_out(sheet: Sheet) -> str:
    """Tells the teacher which hands of their own list are not on the sheet."""
    notes = []
    hands = [hand_text(hand.ranks, "\u00a0") for each in sheet.sections for hand in each.unsolvable]
    if hands:
        note = tr("Left out, with no solution under these rules (%n): {hands}", None, len(hands))
        notes.append(note.format(hands=listed(hands, most=8)))
    if repeats := sum(section.repeats for section in sheet.sections):
        notes.append(tr("Left out as repeats: %n", None, repeats))
    return "\n".join(notes)


def _with_detail(text: str, detail: str) -> str:
    return tr("{title} ({detail})").format(title=text, detail=detail) if detail else text


def _one_target(hands: Iterable[Challenge]) -> int | None:
    targets = {hand.target for hand in hands}
    return targets.pop() if len(targets) == 1 else None
