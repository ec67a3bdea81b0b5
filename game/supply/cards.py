"""The game's `Shuffler`."""

from collections.abc import Sequence
from random import Random, SystemRandom

from game.core import Card, RandomShuffler, Shuffled, Shuffler, Source
from game.core.shoe import keep_only
from game.supply.prefetch import Prefetcher


class CardSupply:
    """Gives a prefetched shoe when one is ready, and shuffles locally when not."""

    def __init__(
        self,
        prefetcher: Prefetcher | None = None,
        seed: int | None = None,
        top_cards: Sequence[Card] = (),
    ) -> None:
        self.random = SystemRandom() if seed is None else Random(seed)
        self._seed = seed
        self._prefetcher = prefetcher
        self._api = prefetcher
        self._top_cards = top_cards

    @property
    def offline(self) -> bool:
        """Whether the command line has ruled the API out."""
        return self._prefetcher is None

    @property
    def url(self) -> str:
        return self._prefetcher.url if self._prefetcher else ""

    @property
    def trouble(self) -> str:
        """Why the API is giving no cards; empty if it is, or is not being asked."""
        return self._api.trouble if self._api else ""

    def stream(self, name: str) -> Random:
        """Chance that `--seed` fixes, and that leaves the shuffles as they would have been."""
        return Random(None if self._seed is None else f"{self._seed} {name}")

    def start(self) -> None:
        if self._prefetcher:
            self._prefetcher.want(1)
            self._prefetcher.start()

    def stop(self) -> None:
        if self._prefetcher:
            self._prefetcher.stop()

    def use_api(self, wanted: bool) -> None:
        self._api = self._prefetcher if wanted else None
        if self._prefetcher:
            self._prefetcher.pause(not wanted)

    def prepare(self, decks: int) -> None:
        """Say that a shoe of this size is in use."""
        if self._prefetcher:
            self._prefetcher.want(decks)

    def worth_waiting(self, decks: int) -> bool:
        return self._api is not None and self._api.on_its_way(decks)

    def shuffle(self, cards: Sequence[Card], decks: int, sparingly: bool = False) -> Shuffled:
        take = Prefetcher.take_sparingly if sparingly else Prefetcher.take
        if self._api and (shoe := take(self._api, decks)):
            return Shuffled(keep_only(cards, shoe, self.random), Source.API)
        return RandomShuffler(self.random).shuffle(cards, decks)

    def for_new_shoe(self, continuous: bool = False) -> Shuffler:
        """A shuffler whose first shuffle puts the cards of `--cards` on top."""
        shuffler = _Continuous(self) if continuous else self
        return _TopCardsOnce(shuffler, self._top_cards) if self._top_cards else shuffler


class _Continuous:
    """It shuffles for every round, which is more than a guest should ask of the API."""

    def __init__(self, supply: CardSupply) -> None:
        self._supply = supply

    def shuffle(self, cards: Sequence[Card], decks: int) -> Shuffled:
        return self._supply.shuffle(cards, decks, sparingly=True)


class _TopCardsOnce:
    def __init__(self, shuffler: Shuffler, top_cards: Sequence[Card]) -> None:
        self._shuffler = shuffler
        self._top_cards = top_cards

    def shuffle(self, cards: Sequence[Card], decks: int) -> Shuffled:
        wanted, self._top_cards = self._top_cards, ()
        top, rest = [], list(cards)
        for card in wanted:
            if card in rest:  # a smaller shoe than the cards were meant for may lack a copy
                rest.remove(card)
                top.append(card)
        below = self._shuffler.shuffle(rest, decks)
        return Shuffled([*top, *below.cards], Source.STACKED) if top else below
