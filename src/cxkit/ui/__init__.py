"""The notebook board and other ways to play."""
