"""The score screen and its exports."""
