"""Red Light, Green Light."""
