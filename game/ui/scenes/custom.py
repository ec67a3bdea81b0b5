"""The editor for the Custom table's rules."""

from dataclasses import replace
from typing import Any

from game.core.blackjack.rules import MAX_DECKS, PAYOUTS
from game.ui import figures
from game.ui import chrome
from game.play import sums
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.context import Context
from game.ui.kit.layout import at_most
from game.ui.kit.scene import Scene
from game.ui.kit.button import Button
from game.ui.kit.form import ON_OFF, Choice, Form
from game.play.worker import Question


class CustomRulesScene(Scene):
    rules_page = "custom"

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._edge = Question(ctx.worker, sums.house_edge)
        self.controls.focus = f"Decks: {ctx.profile.custom_rules.decks}"

    def leave(self) -> None:
        self._edge.forget()

    def buttons(self) -> list[Button]:
        (done,) = chrome.bar_slots(self.ctx.canvas, [220])
        return [
            *self._form().buttons(self.ctx.profile.custom_rules, self._choose),
            Button("Done", done, self.back, "Space", gold=True),
            *chrome.top_buttons(self, "Back"),
        ]

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_top_bar(canvas, "Custom rules")
        chrome.draw_bottom_bar(canvas)
        self._form().draw(canvas)
        edge = self._edge.about(self.ctx.profile.custom_rules)
        style = theme.TITLE.tinted(figures.edge_colour(edge))
        canvas.text("WITH PERFECT PLAY", (26, canvas.box.bottom - 64), theme.CAPTION, "left")
        canvas.text(figures.edge_words(edge), (26, canvas.box.bottom - 34), style, "left")
        if self.ctx.profile.is_open("custom"):
            at = canvas.box.right - 26, canvas.box.bottom - 44
            canvas.text(
                "Changes wait for your open round to end",
                at,
                theme.BODY.tinted(theme.GOLD),
                "right",
            )

    def _choose(self, field: str, value: Any) -> None:
        profile = self.ctx.profile
        profile.set_custom_rules(replace(profile.custom_rules, **{field: value}))

    def _form(self) -> Form:
        body, rules = chrome.body(self.ctx.canvas), self.ctx.profile.custom_rules
        depth = f"Shuffled when under {rules.shuffle_below} cards are left"
        return Form(
            at_most(body, 1080, 660),
            [
                Choice(
                    "Decks",
                    "Changing this brings a new shoe",
                    "decks",
                    {str(n): n for n in range(1, MAX_DECKS + 1)},
                ),
                Choice(
                    "Percent dealt", depth, "penetration", {str(n): n for n in range(50, 86, 5)}
                ),
                Choice(
                    "Dealer on soft 17",
                    "Hitting helps the house",
                    "hits_soft_17",
                    {"Stands": False, "Hits": True},
                ),
                Choice(
                    "Blackjack pays",
                    "6 to 5 is much worse for you",
                    "pays",
                    {p.replace(":", " to "): p for p in PAYOUTS},
                ),
                Choice("Surrender", "Give up a hand for half the bet", "surrender", ON_OFF),
                Choice("Insurance", "A side bet against the dealer's ace", "insurance", ON_OFF),
                Choice(
                    "Double after split",
                    "Double on a split hand's two cards",
                    "double_after_split",
                    ON_OFF,
                ),
                Choice(
                    "Split up to",
                    "How many hands you may hold",
                    "max_hands",
                    {f"{n} hands": n for n in (2, 3, 4)},
                ),
            ],
        )
