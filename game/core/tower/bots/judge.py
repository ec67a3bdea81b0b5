"""About what each move at a table is worth, in nerve, looking a swap and a card ahead."""

from collections import Counter
from collections.abc import Callable
from math import log2

from game.core.blackjack.hand import Outcome
from game.core.tower.bots.guesses import guesser_for, hard_and_ace, promise, with_top
from game.core.tower.content.tricks import TRICKS
from game.core.tower.effects.actions import Grow, Nerve, TakeFromRack, WinAnyway
from game.core.tower.effects.model import Facts, Trigger
from game.core.tower.engine import moves, rules, scoring
from game.core.tower.engine.sources import firing, rules_of, why_forbidden
from game.core.tower.ranking import BIG
from game.core.tower.state import Hand, Run, View

_RACK_IN_LOSSES = 1.9
"""About how many losses it costs to empty a whole rack."""
_SWAP_IN_LOSSES = (0.2, 0.12, 0.02)
"""What the last swap is worth, the one before it, and any more."""
_TRICK_IN_LOSSES = 0.15
_BOARD_IN_LOSSES = 0.9
"""What it is worth to double the mult that the board promises."""
_TRICK_AT_ITS_BEST = 2
_UNDOING = ("burn", "dump", "slip")
_ANOTHER_CARD = 1.35
"""About how much a further card raises a win."""


class Judge:
    def __init__(self, view: View, minds_the_board: bool = True) -> None:
        play, self._minds_the_board = view.play, minds_the_board
        self._view, self._guesser, self._place = view, guesser_for(view), play.active or 0
        self._loss = scoring.plain_loss(view, play.dealt + 1)
        self._nerve_a_chip = _RACK_IN_LOSSES * self._loss / play.target
        self._board, self._may_hit = promise(view, play.board), not why_forbidden(view, "hit")

    def worth_of(self, move: str) -> float:
        view, name = self._view, move.partition(":")[0]
        match name:
            case "stand":
                return self._worth(view, may_draw=False)
            case "hit" | "double":
                return self._over_next_card(
                    lambda run: self._worth(self._drawn(run, name == "double"))
                )
            case "split":
                return self._split()
            case "use":
                return self._trick(*(int(number) - 1 for number in move.split(":")[1:]))
        mine, target = rules.swap_of(move)
        swaps = (
            min(view.play.swaps_left, 3) if view.play.swaps_left < rules_of(view).most_swaps else 3
        )
        cost = self._loss * _SWAP_IN_LOSSES[swaps - 1] * rules.swap_price(view, target)
        if name != "plant":
            return self._worth(rules.swapped(view, mine, target)) - cost

        def planted(run: Run) -> float:
            """The hole card that a view turns up is not the real one, so it is turned back."""
            after = rules.swapped(run, mine, target)
            return self._worth(
                after._replace(play=after.play._replace(is_hole_down=run.play.is_hole_down))
            )

        return self._over_next_card(planted) - cost + 0.1 * self._loss * view.play.is_hole_down

    def gain_from_going_on(self, swap: str) -> float:
        """What the best move after this swap, such as a second, adds to its worth."""
        after = View(rules.swapped(self._view, *rules.swap_of(swap)))
        judge = Judge(after, self._minds_the_board)
        return max(0, max(map(judge.worth_of, moves.legal(after))) - judge._worth(after))

    def _over_next_card(self, worth: Callable[[Run], float]) -> float:
        play = self._view.play
        if play.shown:
            return worth(self._view)
        ranks, samples = Counter(card.rank for card in play.unseen), {}
        for card in play.unseen:  # the suits take turns
            if card.rank not in samples or card.suit == card.rank % 4:
                samples[card.rank] = card
        worths = (ranks[rank] * worth(with_top(self._view, card)) for rank, card in samples.items())
        return sum(worths) / len(play.unseen)

    def _drawn(self, run: Run, is_doubled: bool) -> Run:
        play, hand = run.play, rules.active_hand(run)
        hand = hand._replace(cards=hand.cards + play.pile[:1], is_doubled=is_doubled)
        play = play._replace(pile=play.pile[1:], shown=max(0, play.shown - 1))
        return run._replace(play=play.with_hand(self._place, hand))

    def _split(self) -> float:
        play, cards = self._view.play, rules.active_hand(self._view).cards
        halves = self._view._replace(play=play._replace(hands=(Hand(cards[:1]), Hand(cards[1:]))))
        facts = scoring.facts_of(halves, 0)
        each = self._score(facts._replace(total=19)) * _ANOTHER_CARD**2
        outlook, loss = (
            self._guesser.outlook(scoring.cheated(self._view).play),
            scoring.loss_of(facts),
        )
        worth = 0.0
        for place, card in enumerate(cards):
            wins, ties = outlook.after_a_card(*hard_and_ace((card,)), play.swaps_left > place, True)
            worth += wins * self._gain(each, 2) - (1 - wins - ties) * loss
        return worth

    def _trick(self, slot: int, chosen: int = 0) -> float:
        view = self._view
        trick, now = TRICKS[view.tricks[slot].trick].id, self._worth(view)
        cost = _TRICK_IN_LOSSES * self._loss * view.play.rack / view.play.target
        if TRICKS[trick].takes_the_top_card:
            return (
                self._over_next_card(lambda run: self._worth(rules.used(run, slot, chosen))) - cost
            )
        # These bring cards that a view cannot show, or gains that lie too far ahead.
        card = (
            rules.active_hand(view).cards[chosen] if TRICKS[trick].choose_from == "hand" else None
        )
        is_useful = {
            "peek": now < 0.1 * self._loss and view.play.is_hole_down,
            "palm": now < 0.1 * self._loss and not view.play.swaps_left,
            "sweep": scoring.facts_of(view, self._place).contains[-1] == 0 and self._board < 4,
            "gild": card and card.value >= 10 and not card.ink,
            "pocket": card and (card.value == 11 or (card.value == 10 and view.play.dealt > 1)),
        }
        if trick in is_useful:
            return now + (1 if is_useful[trick] else -100) * _TRICK_AT_ITS_BEST * self._loss
        return self._worth(rules.used(view, slot, chosen)) - cost

    def _score(self, facts: Facts) -> int:
        """Beyond a point it is all one, and it might not fit a float."""
        return min(scoring.win_of(facts).score, 10 * self._view.play.target)

    def _gain(self, score: float, share: int = 1) -> float:
        """A little is left for the coins that overkill pays."""
        rack = self._view.play.rack / share
        return self._nerve_a_chip * (min(score, rack) + 0.05 * min(max(0, score - rack), rack))

    def _worth(self, run: Run, may_draw: bool = True) -> float:
        """Of standing, or about that of playing on, whichever is more."""
        limit, hand = rules_of(run).highest_safe, rules.active_hand(run)
        hard, has_ace = hard_and_ace(hand.cards)
        if hard > limit:
            return self._bust(run)
        after = scoring.cheated(run)
        facts, outlook = scoring.facts_of(after, self._place), self._guesser.outlook(after.play)
        score, loss = self._score(facts), self._fear(scoring.loss_of(facts))
        can_sting = any(
            c.id in run.play.given for c in after.play.showing + after.play.pile[: after.play.shown]
        )
        sting = self._gain(score * facts.rules.sting) - self._gain(score) if can_sting else 0
        worth = -loss
        if facts.total <= limit:
            wins, ties = self._standing(facts, outlook.wins[facts.total], outlook.ties[facts.total])
            worth = wins * self._gain(score) + outlook.busts * sting - (1 - wins - ties) * loss
            worth += ties * self._gain(self._view.play.target / 6)
        if may_draw and self._may_hit and facts.total < 19 and hard < 17 and not run.play.shown:
            usual = score * 19 / facts.total
            if hand.is_doubled:
                has_swap = run.play.swaps_left > 0 and not rules.is_past_swapping(run)
                wins, ties = outlook.played_on(hard, has_ace, has_swap, False)
            else:
                wins, ties = outlook.after_a_card(hard, has_ace, run.play.swaps_left > 0, True)
                usual *= _ANOTHER_CARD
            drawing = (
                wins * self._gain(usual) + 0.7 * outlook.busts * sting - (1 - wins - ties) * loss
            )
            worth = max(worth, drawing - 0.03 * loss)
        is_built = facts.contains[-1] < BIG and after.play.board != self._view.play.board
        if is_built and self._minds_the_board:
            worth += (
                _BOARD_IN_LOSSES * self._loss * log2(promise(run, after.play.board) / self._board)
            )
        return worth

    def _bust(self, run: Run) -> float:
        """Less dear if it can be undone, and some charms pay for it."""
        facts = scoring.facts_of(run, self._place)
        can_undo = any(not is_spent and trick in _UNDOING for trick, is_spent in run.tricks)
        can_undo |= bool(facts.rules.mends_busts and run.play.swaps_left)
        worth = -(loss := self._fear(scoring.loss_of(facts)))
        for _, effect, count in (*firing(Trigger.LOST, facts), *firing(Trigger.BUSTED, facts)):
            match effect.action:
                case TakeFromRack(percent) if percent > 0:
                    worth += self._gain(run.play.target * percent * count / 100)
                case WinAnyway(percent):
                    worth += self._gain(self._score(facts) * percent * count / 100)
                case Nerve(amount):
                    worth += amount * count
                case Grow():
                    worth += count
        return max(worth, -0.4 * loss) if can_undo else worth

    def _standing(self, facts: Facts, wins: float, ties: float) -> tuple[float, float]:
        if 0 < facts.rules.cards_that_win <= len(facts.hand.cards):
            return 1, 0
        tie = scoring.outcome_of(facts, facts.total)
        return wins + ties * (tie is Outcome.WIN), ties * (tie is Outcome.PUSH)

    def _fear(self, loss: int) -> float:
        """A loss that ends the run is worse than its figure."""
        return loss + 10 if loss >= self._view.nerve else loss
