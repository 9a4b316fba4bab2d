"""The solver for boards without gravity of up to 64 cells. Start at `and_or`."""
