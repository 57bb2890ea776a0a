"""The release number, which the build reads too."""

__version__ = "1.2.0"
