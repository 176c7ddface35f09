"""The widgets that lie over the cards for the whole match."""
