"""The window of Whose Turn. This file imports nothing, so that the launcher may use it."""
