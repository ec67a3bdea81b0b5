"""The key for each move, and its button on a gamepad."""

from game.core.blackjack import Action
from game.core.blackjack.chart import LETTERS
from game.ui.kit.inputs import Intent

KEYS = LETTERS | {Action.INSURE: "Y", Action.DECLINE: "N"}
# What adds to the stake is on a trigger, away from the thumb. Surrender takes the focus.
PAD = {
    Action.HIT: Intent.PAD_X,
    Action.STAND: Intent.PAD_Y,
    Action.DECLINE: Intent.PAD_Y,
    Action.DOUBLE: Intent.PAD_RT,
    Action.INSURE: Intent.PAD_RT,
    Action.SPLIT: Intent.PAD_LT,
}
