"""Alpha-beta: negamax, iterative deepening, the score of every move, and the evaluations."""
