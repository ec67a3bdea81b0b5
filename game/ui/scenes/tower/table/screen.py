"""The picture of a Tower table, which both play and a replay show."""

from game.core.tower.content.opponents import BOSSES
from game.core.tower.engine.odds import Forecast
from game.core.tower.engine.showdown import taken_by
from game.core.tower.state import FLOORS, View
from game.ui.art import tower as art
from game.ui.art.stage import draw_stage
from game.ui.context import Context, Screen
from game.ui.kit.canvas import Canvas
from game.ui.kit.scene import Help
from game.ui.scenes.tower import holdings
from game.ui.scenes.tower.layout import ROOM_WIDTH
from game.ui.scenes.tower.table import felt, opponent
from game.ui.scenes.tower.table.playback import TowerPlayback


class TableScreen(Screen):
    help = Help("tower")
    upright_width = ROOM_WIDTH

    def __init__(self, ctx: Context, view: View) -> None:
        super().__init__(ctx)
        self.playback = TowerPlayback(ctx, view)

    @property
    def view(self) -> View:
        return self.playback.view

    @property
    def music(self) -> str:
        is_boss = self.view.play.opponent in BOSSES
        return f"floor-{min(self.view.floor, FLOORS)}{'-boss' if is_boss else ''}"

    @property
    def busy(self) -> bool:
        return self.playback.busy

    def animate(self, seconds: float) -> bool:
        return self.playback.update(seconds)

    def idle(self, seconds: float) -> bool:
        return self.playback.dealer.idle(seconds)

    def arrange(self) -> None:
        self.playback.arrange()

    def draw_backdrop(self, canvas: Canvas) -> None:
        playback, layout, room = self.playback, self.playback.layout, art.stage_of(self.view.floor)
        draw_stage(canvas, room, layout.edge)
        hub_y = layout.board_frame(0).centery
        playback.celebration.draw_rays(canvas, layout.edge, hub_y, room.felt.centre)
        playback.dealer.draw_body(canvas, layout.edge + 2)
        playback.dealer.draw_arms(canvas)
        playback.celebration.draw(canvas)

    def draw(self, canvas: Canvas) -> None:
        self.draw_table(canvas)

    def draw_table(
        self, canvas: Canvas, forecast: Forecast | None = None, speaks: bool = True
    ) -> None:
        view, playback = self.view, self.playback
        layout, in_full = playback.layout, self.ctx.settings.details
        holdings.draw_place(canvas, view.floor, view.table, in_full)
        at_stake = taken_by(view, forecast.win.score) if forecast else 0
        opponent.draw_plate(canvas, playback, at_stake, in_full)
        if playback.unlocked:
            holdings.about_unlocked(playback.unlocked).hang(canvas, layout.speech)
        elif speaks:
            playback.dealer.draw_speech(canvas, layout.speech)
        felt.draw_furniture(canvas, playback)
        playback.holdings.draw(canvas, layout, view, forecast.loss if forecast else 0)
        felt.draw_result(canvas, playback)
        shake = playback.shake.offset + playback.celebration.shake.offset
        playback.cards.draw(canvas, lambda _: shake)
        felt.draw_totals(canvas, playback, forecast)

    def draw_over(self, canvas: Canvas) -> None:
        self.playback.effects.draw(canvas)
