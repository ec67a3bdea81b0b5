"""The exact value of each blackjack play."""
