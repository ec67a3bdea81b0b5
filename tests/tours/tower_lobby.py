"""The Tower's screens around the table, with the largest deck and a twelve-digit score."""

from game.core import deck, parse_cards
from game.core.blackjack.hand import Outcome
from game.core.poker import Category
from game.core.tower import bots
from game.core.tower.cards import numbered
from game.core.tower.content.changes import CHANGES
from game.core.tower.content.charms import CHARMS
from game.core.tower.content.inks import INKS
from game.core.tower.content.opponents import BOSSES
from game.core.tower.engine import moves, shop
from game.core.tower.state import LARGEST_DECK, TABLES_A_FLOOR, Hand, Held, Phase, Shop, seen
from game.play.tower.record import TowerRecord
from game.ui import places
from game.ui.scenes.tower.ascent import AscentScene
from game.ui.scenes.tower.deck import DeckScene, PickScene

HUGE = 987_654_321_098
WORDIEST = sorted(CHARMS, key=lambda id: len(CHARMS[id].text))[-5:]
STOCK = tuple(shop._stock(moves.start(481516)[0], 0))
BIG_DECK = tuple(
    card._replace(ink=[*INKS, *[""] * 5][card.id % 17])
    for card in numbered([*deck(), *[card for card in deck() if card.suit == 1] * 3][:LARGEST_DECK])
)


def session_with(player, seed=481516, **changes):
    """A saved run that has somehow got to where `changes` say."""
    session = TowerRecord(player.ctx.profile).begin("house", 1, seed)
    changes.setdefault("tables_cleared", TABLES_A_FLOOR * (changes.get("floor", 1) - 1))
    session.keep(moves.start(seed)[0]._replace(**changes))
    return session


def ending(player, won, hand="7d Kc", score=1512, seed=481516, **changes):
    cards = numbered(parse_cards(f"{hand} 7h 7c Kd 4s"))
    best = Hand(
        cards[:-4], outcome=Outcome.WIN, board=cards[-4:], poker=Category.FULL_HOUSE, score=score
    )
    play = moves.start(seed)[0].play._replace(
        opponent="auditor", target=2700, score=1900 + 900 * won
    )
    how = {"phase": Phase.LOST, "floor": 3, "tables_cleared": 8, "nerve": 0}
    if won:
        how = {"phase": Phase.WON, "floor": 6, "tables_cleared": 18, "shop": Shop(STOCK)}
    how |= {"table": 3, "play": play, "best_hand": best, "charms": tuple(map(Held, WORDIEST))}
    session = session_with(player, seed, **how | changes)
    player.ctx.scenes.go(places.TowerResults(session))
    player.settle()
    return session


def picking(player, change, **changes):
    bought = Shop(STOCK, change=change, picks_left=CHANGES[change].picks)
    session = session_with(player, phase=Phase.SHOP, shop=bought, **changes)

    def move(text):
        session.move(text)
        return session.view

    player.ctx.scenes.go(PickScene(player.ctx, session.view, move))
    player.settle()
    return session


def show(player, scene, run):
    player.ctx.scenes.go(scene(player.ctx, seen(run)))
    return player.settle()


def tower_lobby(start):
    run = moves.start(481516)[0]
    with start("--scene", "tower") as player:
        yield "tower-lobby", player.settle()
        yield "tower-setup", player.press("N").click("seed").type("1.5")
        yield "tower-challenges-locked", player.click("challenges")
        yield "tower-no-runs", player.press("Esc B")
        yield "tower-ascent", show(player.press("Esc"), AscentScene, run._replace(floor=3))
        boss = max(BOSSES, key=lambda id: len(BOSSES[id].rule_text))
        high = run._replace(floor=22, bosses=(boss,))
        yield "tower-ascent-endless", show(player.press("Esc"), AscentScene, high)
        yield "tower-deck", show(player.press("Esc"), DeckScene, moves.play(run, "deal")[0])
        big = run._replace(cards=BIG_DECK, levels=(1, 12, 1, 3, 1, 99, 1, 1, 1, 2))
        big = big._replace(play=run.play._replace(pile=BIG_DECK[9:]))
        yield "tower-deck-80", show(player.press("I"), DeckScene, big)
        picking(player.press("I"), "copy")
        yield "tower-pick", player.click("7h", "Ks")
        picking(player.press("Esc"), "remove", cards=BIG_DECK)
        yield "tower-pick-80", player.click("7h", "Ks")
        ending(player.press("Esc"), won=False)
        yield "tower-lost", player
        nine = "As Ah Ad Ac 2s 2h 2d 3c 3s"
        ending(player.press("Esc"), True, nine, HUGE, seed=HUGE)
        yield "tower-won", player
        yield "tower-end-here", player.press("Esc")
        TowerRecord(player.press("Y").ctx.profile).begin_daily().retire()
        session_with(player, floor=4)
        yield "tower-collection", player.press("C")
        player.press("N N").point_at("moth")
        yield "tower-collection-locked", player
        player.press("2").point_at("hypnotist")
        yield "tower-bosses", player
        yield "tower-best-runs", player.press("3")
        yield "tower-latest-runs", player.press("4")
        yield "tower-bare-run", player.click("run-1")
        player.press("Esc Esc N").click("marked").point_at("stake-8")
        yield "tower-decks", player
        yield "tower-challenges", player.press("C").click("going-gone")
        yield "tower-lobby-continue", player.press("Esc")
        yield "tower-menu", player.press("Esc")
        for page in ("tower", "tower-hands", "tower-run", "tower-keys"):
            yield f"rules-{page}", player.press("F1").click("Tower", page)
            player.press("Esc")


def whole_climb(player, bot="steady", seed=5):
    """Played to its end, with every charm still to be earned."""
    session = TowerRecord(player.ctx.profile).begin("house", 1, seed)
    for move, _ in bots.steps(bot, moves.start(seed)[0]):
        session.move(move)
    player.ctx.scenes.go(places.TowerResults(session))
    return player.settle()


def tower_review(start):
    with start("--scene", "tower") as player:
        yield "tower-gains", whole_climb(player.settle())
        yield "tower-route", player.press("R")
        yield "tower-coach", player.press("2")
        yield "tower-best-hand", player.press("W")
