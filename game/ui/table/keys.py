"""The key for each move."""

from game.core.blackjack import Action
from game.core.blackjack.chart import LETTERS

KEYS = LETTERS | {Action.INSURE: "Y", Action.DECLINE: "N"}
