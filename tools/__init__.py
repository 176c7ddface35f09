"""What makes the assets. Run each as `python -m tools.NAME`."""
