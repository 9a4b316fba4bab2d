"""The kit's version, which the build also reads."""

__version__ = "0.2.0"
