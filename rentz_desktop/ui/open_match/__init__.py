"""The one owner of an open match or pad. Screens and the terminal only subscribe to it."""
