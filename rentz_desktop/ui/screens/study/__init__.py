"""The study board, and the other ways to study a round or a hand."""
