"""Playing games: the referee, the games to be played, and the processes that play them."""
