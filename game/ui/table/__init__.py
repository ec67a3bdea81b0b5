"""The blackjack table: one scene, and the small parts that it conducts."""
