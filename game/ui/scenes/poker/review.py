"""What the coach says of a video poker hold."""

from game.core.poker.video import MachineView
from game.play.study import Hand
from game.play.video import Review
from game.ui import figures
from game.ui.art.cards import rank_label
from game.ui.kit import theme
from game.ui.kit.blocks import Line, Sheet
from game.ui.kit.layout import GAP


def review_sheet(review: Review, view: MachineView) -> Sheet:
    verdict, sums = _words(review, view)
    colour = theme.MINT if view.is_open or review.is_best else theme.ROSE
    lines = Line(verdict, theme.STRONG.tinted(colour), "center"), Line(sums, theme.BODY, "center")
    return Sheet(lines, theme.PANEL, margin=(GAP, 8))


def _words(review: Review, view: MachineView) -> tuple[str, str]:
    best, own, cards = review.best_return, review.own_return, _name(review.best, view.dealt)
    returns = f"It returns {best:,.2f} chips on average."
    if view.is_open:
        yours = "is as good as any" if review.is_best else f"returns {own:,.2f}"
        return f"Best: hold {cards}. {returns}", f"Your hold {yours}."
    if review.is_best:
        return "That was the best hold.", returns
    cost = figures.about(round(best, 2) - round(own, 2) or best - own)
    sums = f"Yours cost {cost} chips on average: {own:,.2f} against {best:,.2f}."
    return f"It was better to hold {cards}.", sums


def _name(keep: Hand, dealt: Hand) -> str:
    if len(keep) in (0, len(dealt)):
        return "all five" if keep else "nothing"
    if len({card.suit for card in keep}) == 1:
        return f"the {', '.join(map(rank_label, keep))} of {keep[0].suit.name.lower()}"
    left_out = {card.rank for card in dealt if card not in keep}
    return ", ".join(
        rank_label(card) + (f" of {card.suit.name.lower()}" if card.rank in left_out else "")
        for card in keep
    )
