"""`cxkit.refute`: finding a game that an agent loses although it moves first."""
