"""The boards of the table games."""
