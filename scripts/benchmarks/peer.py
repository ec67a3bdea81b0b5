"""The baseline for blackjack: whole rounds in the blackjack21 package."""

from blackjack21 import DEFAULT_SUITS, Deck, GameState, Table, shoe_reset_hook


def play_rounds(rounds: int) -> None:
    """Six decks, hitting below 17."""
    shoe = Deck(DEFAULT_SUITS, count=6)
    table = Table([("Bot", 10)], shoe, on_round_reset=shoe_reset_hook(shoe))
    for _ in range(rounds):
        table.start_game()
        while table.state == GameState.PLAYERS_TURN:
            if table.current_hand.total < 17:
                table.hit()
            else:
                table.stand()
