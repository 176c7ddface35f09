"""A match being played, without Qt: who is asked what, and who may see what. Internal."""
