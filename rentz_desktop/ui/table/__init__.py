"""The table: its picture, its motion and what lies over it."""
