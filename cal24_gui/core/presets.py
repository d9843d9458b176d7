"""Decks, and the named variants of the game. A variant is data: a set of rules and a deck."""

from dataclasses import dataclass
from functools import cache

from cal24_gui.core.cards import (
    BLACK_SUITS,
    RANKS,
    RED_SUITS,
    SUITS,
    Card,
    Challenge,
    read_hand,
    read_target,
    split_target,
)
from cal24_gui.core.reasons import Cause, Refusal
from cal24_gui.core.rules import CLASSIC, MAX_TARGET, Hand, Rules, require_size, with_target

# Each pair is a range of numbers, and the copies of each that Krypto's pack has.
_KRYPTO = (range(1, 7), 3), (range(7, 11), 4), (range(11, 18), 2), (range(18, 26), 1)

PACKS: dict[str, tuple[Card, ...]] = {
    "A-K": tuple(Card(rank, suit) for rank in RANKS for suit in SUITS),
    "A-10": tuple(Card(rank, suit) for rank in range(1, 11) for suit in SUITS),
    "A-9": tuple(Card(rank, suit) for rank in range(1, 10) for suit in SUITS),
    "0-9": tuple(Card(digit) for digit in range(10) for _ in range(8)),
    "1-25": tuple(Card(number) for number in range(1, 26) for _ in range(2)),
    "krypto": tuple(
        Card(number) for numbers, copies in _KRYPTO for number in numbers for _ in range(copies)
    ),
    "tiles": tuple(Card(tile) for tile in sorted([*range(1, 11), *range(1, 11), 25, 50, 75, 100])),
}


@dataclass(frozen=True, slots=True)
class Deck:
    """Which pack is dealt from, how many cards, and the range of the target if it is drawn too."""

    pack: str = "A-K"
    size: int = 4
    targets: tuple[int, int] | None = None
    red_is_negative: bool = False

    @property
    def cards(self) -> tuple[Card, ...]:
        return _signed(self.pack) if self.red_is_negative else PACKS[self.pack]

    @property
    def ranks(self) -> list[int]:
        return sorted(_ranks(self))

    @property
    def deals_its_target(self) -> bool:
        """In Krypto the target is one more card, rather than any number in its range."""
        return self.pack == "krypto" and self.targets == (1, 25)

    def with_suits(self, ranks: tuple[int, ...]) -> tuple[Card, ...]:
        """Gives bare ranks their suits, so that no card comes twice. Other numbers get none."""
        if not self.cards[0].suit or any(abs(rank) not in RANKS for rank in ranks):
            return tuple(Card(rank) for rank in ranks)
        signed = self.red_is_negative or any(rank < 0 for rank in ranks)
        cards = []
        for place, rank in enumerate(ranks):
            suits = SUITS
            if signed:
                suits = RED_SUITS if rank < 0 else BLACK_SUITS
            turn = ranks.index(rank) + ranks[:place].count(rank)
            cards.append(Card(rank, suits[turn % len(suits)]))
        return tuple(cards)


@cache
def _ranks(deck: Deck) -> set[int]:
    return {card.rank for card in deck.cards}


@cache
def _signed(pack: str) -> tuple[Card, ...]:
    red = set(RED_SUITS)
    return tuple(Card(-rank if suit in red else rank, suit) for rank, suit in PACKS[pack])


@dataclass(frozen=True, slots=True)
class Variant:
    rules: Rules = Rules()
    deck: Deck = Deck()

    def __post_init__(self) -> None:
        require_size(self.deck.size, self.rules)
        if self.deck.pack not in PACKS:
            raise ValueError(f"there is no pack {self.deck.pack!r}")
        if self.deck.red_is_negative and self.rules.whole_steps:
            raise Refusal(Cause.WHOLE_AND_NEGATIVE)
        low, high = self.deck.targets or (0, 0)
        if not 0 <= low <= high <= MAX_TARGET:
            raise Refusal(Cause.TARGET_RANGE, most=MAX_TARGET)

    def plays(self, challenge: Challenge) -> bool:
        """The size and the rules must match, and so must the target unless it is drawn."""
        rules = with_target(self.rules, challenge.target) if self.deck.targets else self.rules
        return challenge.rules == rules and len(challenge.cards) == self.deck.size

    def could_deal(self, challenge: Challenge) -> bool:
        return self.plays(challenge) and set(challenge.ranks) <= _ranks(self.deck)

    def challenge(self, ranks: Hand, target: int | None = None) -> Challenge:
        """Deals these ranks, for the variant's own target unless another is given."""
        rules = self.rules if target is None else with_target(self.rules, target)
        return Challenge(self.deck.with_suits(ranks), rules)


PRESETS = {
    "classic": Variant(),
    "beginner": Variant(Rules(whole_steps=True), Deck("A-10")),
    "three-cards": Variant(Rules(whole_steps=True), Deck("A-10", 3)),
    "sums": Variant(Rules(whole_steps=True, school="sums"), Deck("A-10")),
    "tables": Variant(Rules(whole_steps=True, school="tables"), Deck("A-10")),
    "powers": Variant(
        Rules(extra_operators="^", either_sign=True, school="powers"), Deck(red_is_negative=True)
    ),
    "signed": Variant(Rules(either_sign=True), Deck(red_is_negative=True)),
    "advanced": Variant(Rules(extra_operators="^√!")),
    "make-10": Variant(Rules(target=10), Deck("0-9")),
    "krypto": Variant(Rules(whole_steps=True), Deck("krypto", 5, targets=(1, 25))),
    "countdown": Variant(
        Rules(target=500, whole_steps=True, use_all_cards=False), Deck("tiles", 6, (101, 999))
    ),
}


SCHOOL_GAMES = "sums", "tables", "three-cards", "beginner", "classic", "signed", "powers"


def preset_name(variant: Variant) -> str | None:
    return next((name for name, preset in PRESETS.items() if preset == variant), None)


def variant_of(challenge: Challenge, usual: Variant) -> Variant:
    """Names a variant for a hand from elsewhere: the usual one if it fits, or else a preset."""
    if usual.plays(challenge):
        return usual
    for preset in PRESETS.values():
        if preset.could_deal(challenge):
            return preset
    return Variant(challenge.rules, Deck(usual.deck.pack, len(challenge.cards)))


def typed_challenge(text: str, variant: Variant, size: int | None = None) -> Challenge:
    """A last "= 24" gives the target. So does one number too many, where the target is drawn."""
    size = size or variant.deck.size
    require_size(size, CLASSIC)
    cards, target = split_target(text)
    hand = read_hand(cards, size, variant.deck.ranks)
    if target:
        return variant.challenge(hand, read_target(target))
    if not variant.deck.targets:
        return variant.challenge(hand)
    if len(hand) != size + 1:
        raise Refusal(Cause.TARGET_NEEDED)
    return variant.challenge(hand[:-1], hand[-1])
