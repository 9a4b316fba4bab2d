"""From an agent to a single file."""
