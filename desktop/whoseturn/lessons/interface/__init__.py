"""The lesson on the `Player` interface."""
