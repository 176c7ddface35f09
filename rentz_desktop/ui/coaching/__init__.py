"""The screens of the coach, and what it adds to the table."""
