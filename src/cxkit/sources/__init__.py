"""Agent specs, and users' files read as people save them."""
