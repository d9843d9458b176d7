"""What a worksheet says."""

from collections.abc import Iterable

from cal24_gui.core.cards import Card, Challenge, hand_text
from cal24_gui.core.presets import preset_name
from cal24_gui.core.rules import card_value, goals
from cal24_gui.teach.generator import plain_code
from cal24_gui.teach.sheet import VERSIONS, Section, Sheet
from cal24_gui.words.game import level_names
from cal24_gui.words.language import listed, tr
from cal24_gui.words.rules import preset_titles, variant_summary
from cal24_gui.words.techniques import technique_names

DOT = "  ·  "


def printable(text: str) -> str:
    return " ".join("".join(letter if letter.isprintable() else " " for letter in text).split())


def title(sheet: Sheet) -> str:
    target = _one_target(sheet.hands())
    usual = tr("Make {target}", "a worksheet's title").format(target=target)
    return printable(sheet.title) or (tr("Make the target") if target is None else usual)


def printing_name(sheet: Sheet, printing: int) -> str:
    number, version = divmod(printing, sheet.versions)
    parts = [tr("sheet {number}").format(number=number + 1)] if sheet.sheets > 1 else []
    if sheet.versions > 1:
        parts.append(tr("version {letter}").format(letter=VERSIONS[version]))
    return listed(parts)


def printing_title(sheet: Sheet, printing: int) -> str:
    name = printing_name(sheet, printing)
    return (
        tr("{title} ({detail})").format(title=title(sheet), detail=name) if name else title(sheet)
    )


def file_name(sheet: Sheet) -> str:
    """After the title, without what some system would not take."""
    safe = "".join(" " if letter in '<>:"/\\|?*' else letter for letter in printable(sheet.title))
    return printable(safe)[:60].strip(". ") or "cal24-" + "".join(
        filter(str.isalnum, plain_code(sheet.code))
    )


def totals(sheet: Sheet) -> list[str]:
    notes = [tr("{count} minutes").format(count=sheet.minutes)] if sheet.minutes else []
    return [*notes, tr("{count} points").format(count=sheet.points)] if sheet.points else notes


def subtitle(sheet: Sheet) -> str:
    section = sheet.sections[0]
    if totals(sheet) or len(sheet.sections) > 1:
        return DOT.join(totals(sheet))
    low, high = (level_names()[level] for level in section.levels)
    if section.own is not None or not sheet.has_code:
        return ""
    return low if low == high else tr("from easy to hard")


def section_name(section: Section, number: int) -> str:
    numeral = tr("I II III IV V VI VII VIII IX X", "the numbers of sections").split()[number - 1]
    numbered = tr("{numeral}. {name}", "a section's heading")
    if len(section.techniques) == 1:
        return numbered.format(numeral=numeral, name=technique_names()[section.techniques[0]])
    size = len(section.printings[0][0].cards) if section.printings else section.variant.deck.size
    names = {2: tr("Two cards"), 3: tr("Three cards"), 4: tr("Four cards")}
    name = names.get(size, tr("{count} cards").format(count=size))
    return numbered.format(numeral=numeral, name=name)


def points_text(section: Section) -> str:
    many = tr("{count} points each").format(count=section.points)
    return {0: "", 1: tr("1 point each")}.get(section.points, many)


def instructions(section: Section, printing: int, as_cards: bool) -> str:
    rules, hands = section.variant.rules, section.printings[printing]
    names = {"^": tr("powers"), "√": tr("square roots"), "!": tr("factorials")}
    signs = tr(", ", "between the items of a list").join(
        [tr("+ − × ÷"), *(names[each] for each in rules.extra_operators)]
    )
    target = _one_target(hands)
    goal = tr("the number after =") if target is None else target
    text = tr("Make {goal} with {signs} and brackets. ").format(goal=goal, signs=signs)
    text += (
        tr("Use each number once. ")
        if rules.use_all_cards
        else tr("Use each number at most once. ")
    )
    if rules.whole_steps:
        text += tr("No fractions, and nothing below zero. ")
    if len(goals(rules)) > 1:
        text += tr("The negative of the target counts too. ")
    unsigned = (Card(abs(rank), suit) for hand in hands for rank, suit in hand.cards)
    cards = sorted({(card.rank, card.name) for card in unsigned if card.name.isalpha()})
    worth = [f"{name}\u00a0=\u00a0{card_value(rank, rules)}" for rank, name in cards if as_cards]
    return text + listed(worth)


def goal_text(hand: Challenge) -> str:
    return f"= ±{hand.target}" if len(goals(hand.rules)) > 1 else f"= {hand.target}"


def footer(sheet: Sheet, printing: int) -> str:
    """Everything that is needed to make the same sheet again, where a code can do that."""
    count = tr("Questions: {count}").format(count=len(sheet.questions(printing)))
    if not sheet.has_code:
        return DOT.join(filter(None, [count, printing_name(sheet, printing), "Cal24"]))
    section = sheet.sections[0]
    variant, name = section.variant, preset_name(section.variant)
    parts = [tr("Code {code}").format(code=printable(plain_code(sheet.code)))]
    parts.append(tr("{choice} rules").format(choice=preset_titles()[name]))
    if not name:
        targets = "–".join(map(str, variant.deck.targets or [variant.rules.target]))
        parts += [variant_summary(variant), tr("Make {target}").format(target=targets)]
    levels = " – ".join(dict.fromkeys(level_names()[level] for level in section.levels))
    numbers = "–".join(map(str, dict.fromkeys(section.levels)))
    parts += [count, f"{levels} ({numbers})" if section.own is None else tr("Own list")]
    parts += [technique_names()[each] for each in section.techniques]
    number, version = divmod(printing, sheet.versions)
    if sheet.sheets > 1:
        parts.append(tr("Sheet {number} of {count}").format(number=number + 1, count=sheet.sheets))
    if sheet.versions > 1:
        parts.append(
            tr("Version {letter} of {count}").format(letter=VERSIONS[version], count=sheet.versions)
        )
    return DOT.join([*parts, tr("Cal24 generator {number}").format(number=sheet.generator)])


def left_out(sheet: Sheet) -> str:
    """What the teacher should know about their own list before printing."""
    notes = []
    hands = [hand_text(hand.ranks, "\u00a0") for each in sheet.sections for hand in each.unsolvable]
    if hands:
        note = tr("Left out, with no solution under these rules ({count}): {hands}")
        notes.append(note.format(count=len(hands), hands=listed(hands, most=8)))
    if repeats := sum(section.repeats for section in sheet.sections):
        notes.append(tr("Left out as repeats: {count}").format(count=repeats))
    return "\n".join(notes)


def _one_target(hands: Iterable[Challenge]) -> int | None:
    targets = {hand.target for hand in hands}
    return targets.pop() if len(targets) == 1 else None
