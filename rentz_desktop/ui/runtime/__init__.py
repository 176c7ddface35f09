"""Background tasks, garbage collection and the asset files."""
