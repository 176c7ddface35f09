"""The panels that ask or tell something at the table."""
