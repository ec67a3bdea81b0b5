"""A run as History tells it: its result, its route and its best hand."""

from game.core import IllegalActionError
from game.core.cards import spell
from game.core.poker import Category
from game.core.tower.content.charms import CHARMS
from game.core.tower.content.decks import CHALLENGES, FIRST_DECK, STARTS
from game.core.tower.content.opponents import OPPONENTS
from game.core.tower.effects.tally import compact
from game.core.tower.engine import moves
from game.core.tower.engine.turn import Event
from game.core.tower.state import FLOORS, Hand, Phase, Run, seen
from game.play.tower.review import reviewed
from game.store.records import RunResult
from game.store.run_story import Replay, Stop, Story
from game.store.tower import OpenRun, can_be_played


def hand_with(hand: Replay | None, before: Run, move: str) -> Replay | None:
    """The hand in play, after one more move."""
    if move == "deal":
        return Replay(before._replace(locked=()), (move,))
    return (
        hand._replace(moves=(*hand.moves, move))
        if hand and before.play.active is not None
        else None
    )


def story_with(story: Story, hand: Replay | None, before: Run, move: str, run: Run) -> Story:
    if run.best_hand != before.best_hand:
        story = story._replace(best_hand=hand)
    if before.phase is Phase.TABLE and run.phase is not Phase.TABLE:
        stop = Stop(run.play.opponent, run.door.prize, run.play.dealt, run.nerve)
        story = story._replace(route=(*story.route, stop))
    return story._replace(regrets=reviewed(story.regrets, seen(before), move))


def result_of(saved: OpenRun) -> RunResult:
    run = saved.run
    best = run.best_hand or Hand()
    return RunResult(
        number=saved.number,
        time=saved.time,
        seed=run.seed,
        deck=run.deck,
        stake=run.stake,
        daily=saved.daily if saved.counts else None,
        won=run.has_won,
        floor=run.floor,
        tables_cleared=run.tables_cleared,
        best_score=best.score,
        best_poker=int(best.poker) if run.best_hand else None,
        best_cards=spell(card.card for card in best.cards),
        best_board=spell(card.card for card in best.board),
        charms=tuple(held.charm for held in run.charms),
        story=saved.story,
    )


def known(row: RunResult) -> RunResult:
    """With only the charms, decks and dealers that this version has."""
    route, best, regrets = row.story
    return row._replace(
        deck=row.deck if row.deck in STARTS else FIRST_DECK,
        charms=tuple(charm for charm in row.charms if charm in CHARMS),
        story=Story(
            tuple(stop for stop in route if stop.opponent in OPPONENTS),
            best,
            tuple(regret for regret in regrets if regret.opponent in OPPONENTS),
        ),
    )


def best_hand_again(result: RunResult) -> list[list[Event]]:
    """The events of each move. There are none if today's rules would play it otherwise."""
    if not (replay := result.story.best_hand) or not can_be_played(replay.before):
        return []
    run, played = replay.before, []
    try:
        for move in replay.moves:
            run, events = moves.play(run, move)
            played.append(events)
    except IllegalActionError:
        return []
    return played if any(hand.score == result.best_score for hand in run.play.hands) else []


def best_hand_name(run: RunResult) -> str:
    """Empty if no hand has scored."""
    return "" if run.best_poker is None else Category(run.best_poker).label


def terms_in_words(deck: str, stake: int) -> str:
    name = STARTS[deck].name
    return f"{name} challenge" if deck in CHALLENGES else f"{name} deck, stake {stake}"


def share_text(run: RunResult) -> str:
    which = f"daily {run.daily}" if run.daily else f"seed {run.seed}"
    if (run.deck, run.stake) != (FIRST_DECK, 1):
        which += f", {terms_in_words(run.deck, run.stake)}"
    reached = f"floor {run.floor}" + ("" if run.won else f" of {FLOORS}")
    how = f"Won, and reached {reached}" if run.won else f"Reached {reached}"
    tables = f"{run.tables_cleared} table{'s' if run.tables_cleared != 1 else ''}"
    lines = [f"Soft 17: The Tower, {which}", f"{how}: {tables} cleared"]
    if hand := best_hand_name(run):
        lines.append(f"Best hand: {hand.lower()} for {compact(run.best_score, 15)}")
    if run.charms:
        lines.append(f"Charms: {', '.join(CHARMS[id].name for id in run.charms)}")
    return "\n".join(lines)
