"""Say how far you have got in the Tower and in training. It works while the game is open.

Example:
  soft17 progress --json
"""

from argparse import Namespace
from typing import Any

from game.cli import tower_report
from game.cli.arguments import Parser
from game.cli.output import print_columns, to_json
from game.cli.saved import reading_the_save
from game.core.tower.content.charms import CHARMS
from game.core.tower.content.decks import DECKS
from game.core.tower.state import seen
from game.play.tower.unlocks import locked_charms, why_locked
from game.play.trip.plan import known_pricing, method_of
from game.play.trip.readiness import readiness
from game.store.records import RunResult
from game.store.settings import Settings, load_settings
from game.store.tower import finished_runs, load_tower
from game.store.training import Training

_LATEST_RUNS = 20
_KEYS = "seed", "won", "tables_cleared", "time", "deck", "stake", "daily", "floor", "charms"


def add_arguments(parser: Parser) -> None:
    parser.add_argument("--data-dir", metavar="DIR", help="where saves live (or SOFT17_DATA_DIR)")
    parser.add_json()


def run(args: Namespace) -> None:
    with reading_the_save(args.data_dir) as save:
        state, training = load_tower(save), _training(Training(save), load_settings(save))
        runs, in_hand = finished_runs(save, state), seen(state.run.run) if state.run else None
    decks = [deck for deck in DECKS if not why_locked(state, deck)]
    met = [charm for charm in CHARMS if charm in state.charms]
    if args.json:
        tower = {
            "runs": [{key: getattr(result, key) for key in _KEYS} for result in runs],
            "run": in_hand and tower_report.as_data(in_hand),
            "decks": decks,
            "stake": state.stake,
            "charms_met": met,
            "charms_locked": locked_charms(state),
            "challenges_won": sorted(state.challenges),
        }
        print(to_json({"tower": tower, "training": training}))
        return
    print(f"Tower runs: {len(runs):,} finished, {sum(result.won for result in runs):,} won")
    print_columns(map(_row, runs[-_LATEST_RUNS:]), "<<<<")
    print(
        f"Decks: {', '.join(decks)}. Stake {state.stake}. Charms met: {len(met)} of {len(CHARMS)}."
    )
    if training:
        print(f"Trip: {training['verdict']}, after {training['rounds']:,} rounds at its table.")
    if in_hand:
        print(f"\nIn hand:\n{tower_report.as_text(in_hand)}")


def _training(training: Training, settings: Settings) -> dict[str, Any]:
    """Money is in chips an hour. It is empty until there is a plan."""
    if not (plan := training.plan):
        return {}
    pricing = known_pricing(plan, settings, training.pricing)
    ready = readiness(training, plan, method_of(plan, settings), pricing)
    return {
        "verdict": ready.verdict,
        "rounds": ready.rounds,
        "skills": {name: skill and skill._asdict() for name, skill in ready.skills.items()},
        "plan_win": pricing and {"value": pricing.win, "error": pricing.error},
        "own_win": ready.own_win and ready.own_win._asdict(),
        "costs": {kind: cost._asdict() for kind, cost in ready.costs.items()},
    }


def _row(result: RunResult) -> tuple[str, ...]:
    reach = "won" if result.won else f"floor {result.floor}"
    return result.time[:10], f"seed {result.seed}", f"{result.deck}, stake {result.stake}", reach
