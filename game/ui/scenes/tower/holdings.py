"""What the player holds, in its corner of every room: charms, nerve, coins and tricks."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from game.core.tower.content.charms import CHARMS
from game.core.tower.content.climb import floor_name
from game.core.tower.content.tricks import TRICKS
from game.core.tower.effects.tally import AddPoints, compact
from game.core.tower.engine.scoring import Scoring
from game.core.tower.engine.showdown import SAVINGS_A_COIN
from game.core.tower.engine.sources import Cause, rules_of
from game.core.tower.state import CHARM_SLOTS, Held, View
from game.ui import chrome
from game.ui.art import tower as art
from game.ui.context import Screen
from game.ui.kit import theme
from game.ui.kit.blocks import Across, Block, Drawn, Line, Paragraph, Sheet, Stack
from game.ui.kit.button import Button, ButtonState, small_button, term
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import GAP, TIGHT, TOP_BAR, Box, Point, centred
from game.ui.kit.motion import Rolling, Shake, Tween, update_all
from game.ui.kit.theme import Colour
from game.ui.scenes.tower.deck import DeckScene
from game.ui.scenes.tower.layout import RoomLayout
from game.ui.scenes.tower.looks import draw_meter

_AFTER_THE_BUTTONS = 330


class Holdings:
    def __init__(self, view: View) -> None:
        self.nerve, self.coins = Rolling(view.nerve), Rolling(view.coins)
        self.hurt = Shake()
        self._jumps = [Tween() for _ in range(CHARM_SLOTS)]

    def follow(self, view: View) -> None:
        self.nerve.roll_to(view.nerve)
        self.coins.roll_to(view.coins, 0.3)

    def jump(self, slot: int) -> None:
        self._jumps[slot].start(0.32)

    def update(self, seconds: float) -> bool:
        return update_all(seconds, self.nerve, self.coins, self.hurt, *self._jumps)

    def charm_buttons(
        self, layout: RoomLayout, view: View, press: Callable[[int], None]
    ) -> list[Button]:
        return [
            Button(f"charm {slot}", CHARMS[held.charm].name, partial(press, slot), None, box, _ring)
            for slot, (held, box) in enumerate(zip(view.charms, layout.charms, strict=False))
        ]

    def draw(
        self,
        canvas: Canvas,
        layout: RoomLayout,
        view: View,
        at_stake: int = 0,
        dragged: tuple[int, Point] | None = None,
    ) -> None:
        for slot, (held, box) in enumerate(zip(view.charms, layout.charms, strict=False)):
            hop = math.sin(math.pi * self._jumps[slot].progress)
            at = dragged[1] if dragged and dragged[0] == slot else box.move(0, -12 * hop).center
            if hop > 0.01:
                canvas.dot(at, box.width / 2 + 5, theme.GOLD)
            art.draw_charm(canvas, held.charm, at, box.width, dim=slot < rules_of(view).silenced)
        for (trick, is_spent), box in zip(view.tricks, layout.tricks, strict=False):
            art.draw_token(canvas, f"tricks/{trick}", box.center, box.width, is_spent)
        line = layout.nerve.move(self.hurt.offset, 0)
        art.draw_icon(canvas, "nerve", (line.left + 18, line.centery), 40)
        figure = Box(line.left + 42, line.top, 106, line.height)
        canvas.text(
            f"{self.nerve.shown} nerve", figure.midleft, theme.TAG.tinted(theme.ROSE), "left", 104
        )
        meter = Box(figure.topright, (line.right - figure.right, line.height)).inflate(0, -6)
        draw_meter(canvas, meter, self.nerve.shown, at_stake, rules_of(view).nerve, theme.PINK)
        line = layout.coins
        art.draw_icon(canvas, "coin", (line.left + 18, line.centery), 32)
        canvas.text(compact(self.coins.shown, 6), line.move(42, 0).midleft, theme.TITLE, "left")


def draw_gains(canvas: Canvas, layout: RoomLayout, win: Scoring) -> None:
    """Under each charm, what it gives this hand."""
    for origin, action, times, *_ in win.steps:
        if origin.cause is Cause.CHARM:
            box, is_points = layout.charms[origin.which], isinstance(action, AddPoints)
            tag = centred(box.centerx, box.bottom + 2, box.width + TIGHT, 22)
            canvas.panel(tag, art.POINTS_COLOUR if is_points else art.MULT_COLOUR, theme.INK, 11)
            words = action.brief(times).split()[0]
            words = words if len(words) < 7 else f"{words[0]}lots"
            canvas.text(words, tag.center, theme.CAPTION.tinted(theme.INK), fit=tag.width - 4)


def top_buttons(scene: Screen, view: View, *more: Button) -> list[Button]:
    deck = small_button(
        "deck", "Deck", lambda: scene.ctx.scenes.go(DeckScene(scene.ctx, view)), "I"
    )
    return chrome.top_bar(
        scene, "Leave", [deck], [*more, chrome.details_button(scene.ctx.settings)]
    )


def interest(view: View) -> str:
    most = rules_of(view).most_interest
    return (
        f"Each {SAVINGS_A_COIN} saved pay 1 more at a table, up to {most}"
        if most
        else "Savings pay nothing"
    )


def terms(layout: RoomLayout, view: View) -> list[Button]:
    return [
        term(
            "nerve",
            layout.nerve,
            "Nerve is your life, for the whole run. Each lost hand costs some.",
        ),
        term("coins", layout.coins, f"Coins are for the shop. {interest(view)}."),
    ]


def draw_place(canvas: Canvas, floor: int, table: int, in_full: bool) -> None:
    words = f"Floor {floor}, {floor_name(floor)}: table {table}" if in_full else f"Floor {floor}"
    canvas.text(words, (_AFTER_THE_BUTTONS, TOP_BAR / 2), theme.TERM, "left", 215)


def note(title: str, text: str, colour: Colour, aside: str = "") -> Sheet:
    blocks: list[Block] = [
        Line(title, theme.HEADING.tinted(theme.CREAM)),
        Paragraph(text, theme.SMALL),
    ]
    blocks += [Line(aside, theme.TERM.tinted(theme.GOLD))] if aside else []
    return Sheet(blocks, edge=colour, margin=(GAP, TIGHT + 2))


def about_charm(held: Held) -> Sheet:
    charm = CHARMS[held.charm]
    growth = charm.growth(held.grown)
    return note(
        charm.name, charm.text, art.RARITY_COLOURS[charm.rarity], growth and f"Now {growth}"
    )


def about_unlocked(charms: Sequence[str]) -> Sheet:
    picture = Drawn(56, lambda canvas, box: art.draw_charm(canvas, charms[0], box.center, 56))
    name = CHARMS[charms[0]].name + (f" +{len(charms) - 1}" if charms[1:] else "")
    words = Stack([Line("UNLOCKED", theme.CAPTION.tinted(theme.MINT)), Line(name, theme.TITLE)])
    return Sheet([Across([picture, words], (1, 4))], edge=theme.MINT, margin=(GAP, TIGHT))


def about_what_is_at(point: Point, layout: RoomLayout, view: View) -> Sheet | None:
    for held, box in zip(view.charms, layout.charms, strict=False):
        if box.collidepoint(point):
            return about_charm(held)
    for (id, _), box in zip(view.tricks, layout.tricks, strict=False):
        if box.collidepoint(point):
            return note(TRICKS[id].name, TRICKS[id].text, theme.SKY)
    return None


def _ring(canvas: Canvas, button: Button, state: ButtonState) -> None:
    if button.primary:
        canvas.dot(button.box.center, button.box.width / 2 + 4, None, theme.GOLD)
