"""The referee, tournaments and ratings."""
