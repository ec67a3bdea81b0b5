"""Tables to start a Custom one from: the game's own, and those that the player keeps by name."""

from dataclasses import replace
from functools import partial
from string import ascii_uppercase, digits

from game.core import InputError
from game.core.blackjack import Rules, rule_words
from game.core.blackjack.rules import ALL_TABLES
from game.ui import chrome, decors
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.blocks import Block, Drawn, Line, Paragraph
from game.ui.kit.button import SHORT, Button, ButtonState, draw_body, small
from game.ui.kit.canvas import Canvas
from game.ui.kit.dialog import DialogScene, Popup
from game.ui.kit.field import HOW_TO_DIAL, Field, clipboard
from game.ui.kit.inputs import Input, Intent, Press, Typed, device
from game.ui.kit.layout import GAP, NARROW_DESIGN, TIGHT, Box, at_most, column, grid, row
from game.ui.kit.scene import Help
from game.ui.scenes.blackjack import tiles


class ShelfScene(Screen):
    decor = decors.CHOOSER
    upright_width = NARROW_DESIGN
    help = Help("world")

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self.controls.focus = "casino"

    def buttons(self) -> list[Button]:
        _, ours, _, theirs = self._parts()
        is_tall = self.ctx.canvas.is_tall
        cloths = grid(ours, 2, 5, GAP) if is_tall else grid(ours, 5, 2, GAP)
        buttons = [
            Button(key, rules.name, partial(self._load, rules), None, box, _draw_cloth)
            for (key, rules), box in zip(ALL_TABLES.items(), cloths, strict=True)
        ]
        kept = self.ctx.profile.kept_tables
        cells = grid(theirs, 2, 6, GAP) if is_tall else grid(theirs, 3, 4, GAP)
        for (name, rules), cell in zip(kept.items(), cells, strict=False):
            box, beside = row(cell, [7, 2], TIGHT)
            about = f"{rule_words.deck_count(rules)}, {tiles.limits(rules).lower()}"
            about = about if rules.stakes else "No stakes"
            load, forget = partial(self._load, rules), partial(self._ask_to_forget, name)
            beside = at_most(beside, beside.width, SHORT)
            buttons += [
                Button(f"load {name}", name, load, None, box, _draw_kept, detail=about),
                Button(f"forget {name}", "Forget", forget, None, beside, small),
            ]
        return buttons + chrome.top_bar(self, "Back")

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_top_bar(canvas, "Start from")
        first, _, second, theirs = self._parts()
        Line("Any table", theme.HEADING).draw(canvas, first)
        Line("Its rules take the place of Custom's", theme.NOTE, "right").draw(canvas, first)
        Line("Your own", theme.HEADING).draw(canvas, second)
        if not self.ctx.profile.kept_tables:
            how = "None yet. In the editor, Keep by name puts the Custom rules here."
            Paragraph(how).draw(canvas, theirs)

    def _parts(self) -> list[Box]:
        canvas = self.ctx.canvas
        height, shares = (1160, [1, 14, 1, 13]) if canvas.is_tall else (660, [1, 6, 1, 9])
        return column(at_most(chrome.body(canvas, False, height), 1180, height), shares, GAP)

    def _load(self, rules: Rules) -> None:
        profile = self.ctx.profile
        profile.set_custom_rules(replace(rules, name=profile.custom_rules.name))
        self.back()

    def _ask_to_forget(self, name: str) -> None:
        forget = "Forget", partial(self.ctx.profile.forget_table, name)
        text = f"{name} leaves your list. The Custom table stays as it is."
        self.ctx.scenes.go(DialogScene(self.ctx, "Forget this table?", text, forget))


def _draw_cloth(canvas: Canvas, button: Button, state: ButtonState) -> None:
    tiles.draw_name(button.label, theme.LABEL, canvas, button.box.move(0, 2 * state.pressed))
    if state.hovered:
        canvas.panel(button.box, None, theme.GOLD, GAP, line=3)


def _draw_kept(canvas: Canvas, button: Button, state: ButtonState) -> None:
    box, _, _ = draw_body(canvas, button, state, GAP)
    name, about = column(at_most(box, box.width - 2 * GAP, 48), 2, 0)
    Line(button.label, theme.STRONG).draw(canvas, name)
    Line(button.detail, theme.FINE).draw(canvas, about)


class KeepScene(Popup[Context]):
    """Asks for the name under which to keep the Custom rules."""

    width = 640

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._field, self._error = Field(dial=f"{ascii_uppercase} {digits}"), ""
        self._any_key_yet = False
        self.controls.focus = "name"

    @property
    def typing(self) -> bool:
        return self.controls.focus in ("name", None)

    def handle(self, what: Input) -> None:
        if what in (Typed("s"), Typed("S")) and not self._any_key_yet:
            return  # the S that opened this scene
        self._any_key_yet |= isinstance(what, Press)
        before = self._field.text
        if what == Press(Intent.PASTE):
            self._field.insert(clipboard())
        elif self.typing and what == Press(Intent.CHOOSE):
            self._keep()
        elif not (self.typing and self._field.handle(what)):
            super().handle(what)
        if self._field.text != before:
            self._error = ""

    def buttons(self) -> list[Button]:
        focus = partial(setattr, self.controls, "focus", "name")
        name = Button("name", "Name", focus, None, self.boxes()[1], self._draw_field)
        label = "Replace" if self._namesake else "Keep"
        keep = Button("keep", label, self._keep, primary=True, pad=Intent.MAIN)
        return [name, *self.at_the_foot(Button("cancel", "Cancel", self.back, Intent.BACK), keep)]

    @property
    def _namesake(self) -> str | None:
        typed = " ".join(self._field.text.split()).casefold()
        return next((n for n in self.ctx.profile.kept_tables if n.casefold() == typed), None)

    def blocks(self) -> list[Block]:
        how = "Enter keeps it. “Start from a table” brings it back."
        note = Paragraph(device.words(how, HOW_TO_DIAL), theme.NOTE)
        if self._error:
            note = Paragraph(self._error, theme.SMALL.tinted(theme.ROSE))
        elif self._namesake:
            warning = f"You have a table called {self._namesake}. This will replace it."
            note = Paragraph(warning, theme.SMALL.tinted(theme.GOLD))
        return [Line("Keep these rules", theme.FIGURE, "center"), Drawn(48), Drawn(48, note.draw)]

    def _draw_field(self, canvas: Canvas, button: Button, state: ButtonState) -> None:
        canvas.panel(button.box, theme.INK, theme.EDGE, GAP)
        self._field.draw(canvas, button.box, self.typing, "A name, such as Friday night")

    def _keep(self) -> None:
        profile = self.ctx.profile
        try:
            profile.keep_table(self._field.text, profile.custom_rules)
        except InputError as error:
            self._error = str(error)
        else:
            self.back()
