"""Colours, shapes, painted text and the pictures of the cards."""
