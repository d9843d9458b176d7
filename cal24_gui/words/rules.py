"""Rules in words."""

from cal24_gui.core.presets import Variant, preset_name
from cal24_gui.core.rules import Rules
from cal24_gui.words.language import listed, tr


def preset_titles() -> dict[str | None, str]:
    return {
        "sums": tr("Sums"),
        "tables": tr("Times tables"),
        "three-cards": tr("Three cards"),
        "beginner": tr("Beginner"),
        "classic": tr("Classic"),
        "signed": tr("Signed"),
        "powers": tr("Powers"),
        "advanced": tr("Advanced"),
        "make-10": tr("Make 10"),
        "krypto": tr("Krypto"),
        "countdown": tr("Countdown"),
        None: tr("Custom"),
    }


def pack_titles() -> dict[str, str]:
    return {
        "A-K": tr("A to K"),
        "A-10": tr("A to 10"),
        "A-9": tr("A to 9"),
        "0-9": tr("digits 0 to 9"),
        "1-25": tr("numbers 1 to 25"),
        "krypto": tr("Krypto's 1 to 25"),
        "tiles": tr("1 to 10, 25, 50, 75, 100"),
    }


def rule_notes(rules: Rules) -> list[str]:
    """Where the rules differ from the classic ones, apart from the target."""
    notes = {
        tr("only + and −"): rules.school == "sums",
        tr("up to 10 × 10"): rules.school == "tables",
        tr("each hand has a power"): rules.school == "powers",
        tr("no fractions or negatives"): rules.whole_steps and not rules.school,
        tr("any of the cards"): not rules.use_all_cards,
        " ".join(rules.extra_operators): rules.extra_operators and not rules.school,
        tr("minus the target counts too"): rules.either_sign,
        f"J Q K = {rules.face_value}": rules.face_value is not None,
    }
    return [note for note, holds in notes.items() if holds]


def variant_summary(variant: Variant) -> str:
    deck = variant.deck
    cards = tr("{count} cards: {pack}").format(count=deck.size, pack=pack_titles()[deck.pack])
    red = [tr("red is negative")] if deck.red_is_negative else []
    return listed([cards, *red, *rule_notes(variant.rules)])


def rules_text(variant: Variant) -> str:
    name = tr("{choice} rules").format(choice=preset_titles()[preset_name(variant)])
    return f"{name}  ·  {variant_summary(variant)}"
