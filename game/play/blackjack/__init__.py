"""One player at one blackjack table: for their own chips, in the exam, or in a replay."""
