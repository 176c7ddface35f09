"""Phones as hands, without Qt: the server, and who sits where. Internal."""
