"""Chess, with the rules of python-chess."""
