"""The My program page."""
