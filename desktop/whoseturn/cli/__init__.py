"""The terminal front end, `whoseturn-cli`."""
