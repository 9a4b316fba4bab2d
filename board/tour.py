"""A tour of the board: `python board/tour.py`. Change the moves and sizes, and run it again."""

import numpy as np

from cxkit import InputError
from cxkit.board import Position, check_winning_move, drop_piece

print("1. An agent is called with `obs` and `config`. Position makes both from a move string.\n")
position = Position.from_moves("445566")  # In a string, columns count from 1.
obs, config = position.observation(), position.configuration()
print(position)
print(f"obs.mark is {obs.mark}, and obs.board ends with the bottom row: {obs.board[-7:]}")

print("\n2. drop_piece gives a new grid, with row 0 on top. As integers, columns count from 0.\n")
grid = np.asarray(obs.board).reshape(config.rows, config.columns)
print(drop_piece(grid, 0, obs.mark, config))

print("\n3. check_winning_move tries a move for either player: a win for you, or one to block.\n")
for piece in (1, 2):
    wins = [col for col in range(config.columns) if check_winning_move(obs, config, col, piece)]
    print(f"Player {piece} would win in columns {wins}.")

print("\n4. Position.play returns the next position, and refuses an illegal move.\n")
won = position.play(2)
print(won)
try:
    won.play(0)
except InputError as error:
    print(f"One more move: {error}")

print("\n5. The same code plays any board, with gravity or without.")
for position in (
    Position.from_moves("1122", rows=4, columns=5, inarow=3),
    Position.from_moves("8,1,9,1,10,2,11,2", rows=5, columns=12, inarow=5),
    Position.from_moves("1425", rows=3, columns=3, inarow=3, gravity=False),  # Tic-tac-toe.
):
    print(f"\n{position.rules}\n{position}\nWinning moves, from 0: {position.winning_moves()}")
