"""The only door to kaggle_environments."""
