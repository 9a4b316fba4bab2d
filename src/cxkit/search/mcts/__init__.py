"""Monte Carlo tree search: the tree, playouts, and evaluators of its leaves."""
