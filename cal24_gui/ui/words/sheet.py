"""What a worksheet says."""

from cal24_gui.core.cards import Card, hand_text
from cal24_gui.core.presets import preset_name
from cal24_gui.core.rules import card_value, goals
from cal24_gui.game.batch import Solved
from cal24_gui.game.sheets.worksheet import VERSIONS, Worksheet
from cal24_gui.ui.services.language import listed, tr
from cal24_gui.ui.words.game import level_names
from cal24_gui.ui.words.rules import game_summary, preset_titles, rule_notes

DOT = "  ·  "


def _targets(sheet: Worksheet) -> set[int]:
    return {question.challenge.target for questions in sheet.versions for question in questions}


def default_title(sheet: Worksheet) -> str:
    target, *others = _targets(sheet)
    return (
        tr("Make the target")
        if others
        else tr("Make {target}", "a worksheet's title").format(target=target)
    )


def subtitle(sheet: Worksheet) -> str:
    order = sheet.order
    low, high = (level_names()[level] for level in order.levels)
    levels = low if low == high else tr("from easy to hard")
    notes = rule_notes(order.game.rules)
    return DOT.join([*notes, levels] if order.own is None else notes)


def instructions(sheet: Worksheet, questions: list[Solved], as_cards: bool) -> str:
    rules, (target, *others) = sheet.order.game.rules, _targets(sheet)
    signs = " ".join("+−×÷" + rules.extra_operators)
    goal = tr("the number after =") if others else target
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
    unsigned = (Card(abs(rank), suit) for each in questions for rank, suit in each.challenge.cards)
    cards = sorted({(card.rank, card.name) for card in unsigned if card.name.isalpha()})
    worth = [f"{name}\u00a0=\u00a0{card_value(rank, rules)}" for rank, name in cards if as_cards]
    return text + listed(worth)


def footer(sheet: Worksheet, version: int) -> str:
    """Everything that is needed to make the same sheet again."""
    order, game = sheet.order, sheet.order.game
    name = preset_name(game)
    rules = [tr("{choice} rules").format(choice=preset_titles()[name])]
    if not name:
        targets = "–".join(map(str, game.deck.targets or [game.rules.target]))
        rules += [game_summary(game), tr("Make {target}").format(target=targets)]
    parts = [tr("Code {code}").format(code=order.code), *rules]
    parts.append(tr("Questions: {count}").format(count=len(sheet.versions[version])))
    levels = " – ".join(dict.fromkeys(level_names()[level] for level in order.levels))
    numbers = "–".join(map(str, dict.fromkeys(order.levels)))
    parts.append(f"{levels} ({numbers})" if order.own is None else tr("Own list"))
    if order.versions > 1:
        parts.append(
            tr("Version {letter} of {count}").format(letter=VERSIONS[version], count=order.versions)
        )
    return DOT.join([*parts, tr("Cal24 generator {number}").format(number=order.generator)])


def left_out(sheet: Worksheet) -> str:
    """What the teacher should know about their own list before printing."""
    notes = []
    if sheet.unsolvable:
        hands = [hand_text(each.ranks, "\u00a0") for each in sheet.unsolvable]
        note = tr("Left out, with no solution under these rules ({count}): {hands}")
        notes.append(note.format(count=len(hands), hands=listed(hands, most=8)))
    if sheet.repeats:
        notes.append(tr("Left out as repeats: {count}").format(count=sheet.repeats))
    return "\n".join(notes)
