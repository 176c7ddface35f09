"""The felt and the cards: where they lie and how they move."""
