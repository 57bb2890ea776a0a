"""The picture of golf."""
