"""An agent in a child process: start it, ask it, time it out, capture its output, kill it."""
