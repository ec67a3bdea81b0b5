"""How the monkey reaches states that random presses seldom would."""

import pygame

from game.core.blackjack import exam as arcade
from game.core.blackjack.rules import ALL_TABLES
from game.core.poker.games import GAMES
from game.core.tower.content.charms import CHARMS
from game.core.tower.content.tricks import TRICKS
from game.core.tower.state import Held, HeldTrick
from game.play.tower.record import TowerRecord
from game.play.trip.plan import Planner
from game.store.records import VIDEO_POKER
from game.ui import places
from game.ui.scenes.blackjack.custom import CustomRulesScene
from game.ui.scenes.poker.video.pay_table import PayTableScene
from tests.fake_api import FAULTS
from tests.monkey_inputs import Inputs

HOLDINGS = ["As Ah", "Kd 9c", "random", "AA", "KK+", "AKs", "TT+, AQs+", "A5s-A2s", "AKx"]
BOARDS = ["|Ad 7h 2c", "|Ks Kh 2c 3c|Ac", "|Qs Js Ts 2d 2h|Kc 4d"]
PLACES = [
    *(place for place in places.Place if place != places.Place.MENU),
    places.TableAt(VIDEO_POKER),
    places.TableAt("casino"),
]


class Shortcuts(Inputs):
    def try_something_new(self):
        """The button that it has tried least here, so that the far corners are found."""
        at = type(self.player.scene)
        ids = {
            b.id: b
            for b in self._buttons
            if not b.disabled_reason and b.id not in ("quit", "afresh")
        }
        if not ids:
            return None
        id = min(self.random.sample([*ids], len(ids)), key=lambda id: self._tried[at, id])
        self._tried[at, id] += 1
        return id, self._click(self.player.pixel(ids[id].box.center))

    def go_anywhere(self):
        if self.player.at != "Menu":
            return None
        self.player.ctx.scenes.go(place := self.random.choice(PLACES))
        return place

    def take_a_shortcut(self):
        """To somewhere that is too many presses deep to be found by luck."""
        player, ctx = self.player, self.player.ctx
        if player.at == "Goodbye":
            return None
        new = [key for key in GAMES if f"machine {key}" not in self.seen]
        deep = "shelf", "keep", "range", "defeat", "exam", "replay", "trip", "trip", "pay table"
        where = self.random.choice([*deep, *(new or ["9/6"])])
        if where in ("shelf", "keep"):
            ctx.scenes.jump(CustomRulesScene(ctx))
            player.button({"shelf": "load", "keep": "keep"}[where]).press()
        elif where == "exam":
            ctx.scenes.jump(places.Place.EXAM)
            exam = player.scene.session
            exam.dealt = exam.run.hands = arcade.HANDS - 1
            player.press("Space N S Space")
        elif where == "replay":
            latest = ctx.profile.history.page(0, 30)
            if crowded := [r for r in latest if r.table != VIDEO_POKER and r.table_rules.others]:
                ctx.scenes.jump(places.RoundReplay(crowded[0]))
                self._look_around()
        elif where == "trip":
            self._plan_a_trip()
        elif where == "pay table":
            ctx.scenes.jump(places.Place.POKER)
            ctx.scenes.go(PayTableScene(ctx, self.random.choice([*GAMES.values()]), lambda _: None))
        elif where == "defeat":
            session = TowerRecord(ctx.profile).begin("house", 1, self.random.randrange(999))
            run = session._run
            session.keep(run._replace(nerve=1, play=run.play._replace(target=10**6)))
            session.opening = []
            ctx.scenes.jump(places.TowerRun(session))
        elif not ctx.profile.is_open(VIDEO_POKER):
            ctx.settings.poker_tab = "holdem" if where == "range" else "video"
            ctx.scenes.jump(places.Place.POKER)
            if where == "range":
                player.scene.skip()
                player.button("Player 1").press()
                if player.at != "Range":  # a seat that has one opens on it
                    player.button("range").press()
            else:
                player.scene._choose(where)
        return where

    def _plan_a_trip(self):
        ctx, choose = self.player.ctx, self.random.choice
        planner = Planner(ctx.profile)
        for name in ("table", "others", "spots", "system", "min_bet", "bankroll"):
            planner.choose(name, choose([*planner.dials[name].options]))
        ctx.scenes.jump(places.Place.TRIP)
        ways = {button.id: button for button in self.player.scene.buttons()}
        ways.get(choose(["table", "table", "count", "plan"]), ways["table"]).press()

    def jump_into_the_tower(self):
        """Playing at random would never get far, so it is given a strong run on a high floor."""
        if self.player.at != "Menu" and self.player.at != "Lobby":
            return None
        random, floor = self.random, self.random.randint(1, 7)
        session = TowerRecord(self.player.ctx.profile).begin("house", 1, random.randrange(999))
        charms = tuple(
            Held(id, 900)
            for id in ["snowball", *random.sample(sorted(CHARMS.keys() - {"snowball"}), 4)]
        )
        run = session._run._replace(
            charms=charms, floor=floor, tables_cleared=3 * floor - 3, coins=40
        )
        session.keep(run._replace(tricks=tuple(map(HeldTrick, random.sample([*TRICKS], 2)))))
        session.opening = []
        self.player.ctx.scenes.go(places.TowerRun(session))
        return floor, charms

    def join_a_crowd(self):
        """The world's tables and the seats are too many clicks deep to be found often."""
        if self.player.at != "Chooser" or self.player.ctx.profile.wallet.staked_at:
            return None
        random, profile = self.random, self.player.ctx.profile
        seating = {"spots": random.randint(1, 2), "others": random.randint(0, 4)}
        sides = {name: random.choice([0, 5]) for name in ("side_21_3", "side_pairs")}
        for name, value in (seating | sides).items():
            setattr(profile.settings, name, value)
        profile.save_settings()
        self.player.ctx.scenes.go(places.TableAt(key := random.choice([*ALL_TABLES])))
        return key, seating, sides

    def go_to_class(self):
        if self.player.at in ("Menu", "Practice"):
            self.player.ctx.scenes.go(places.Place.COURSE)

    def study_ranges(self):
        if self.player.at == "Holdem":
            players = self.random.sample(HOLDINGS, self.random.randint(2, 4))
            pygame.scrap.put_text(text := "|".join(players) + self.random.choice(BOARDS))
            self._key("Ctrl+V")
            self._key("Enter")
            return text
        return None

    def change_the_api(self):
        self._api.fault = fault = self.random.choice(FAULTS) if self.random.random() < 0.5 else None
        self._api.requests.clear()
        return fault
