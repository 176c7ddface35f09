"""What makes the assets and the opponents' weights. Run a tool as `python -m tools.NAME`."""
