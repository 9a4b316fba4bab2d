"""How often `learned` gives away a win or a draw in Pons's begin-hard positions, by BitBully."""

import bitbully
import numpy as np
from solver_speed import DATA

import cxkit
from cxkit.board import Position

SPECS = ["learned", "learned:nodes=600", "learned:seconds=0.1"]


def main():
    oracle = bitbully.BitBully(opening_book="12-ply-dist")
    lines = (DATA / "pons" / "Test_L1_R3").read_text().splitlines()
    positions = [Position.from_moves(line.split()[0]) for line in lines]
    scores = [oracle.score_all_moves(bitbully.Board(list(each.moves))) for each in positions]
    for spec in SPECS:
        agent, errors = cxkit.load(spec), 0
        for position, of_moves in zip(positions, scores, strict=True):
            move = agent(position.observation(), position.configuration())
            errors += np.sign(of_moves[move]) < np.sign(max(of_moves.values()))
        print(f"{spec}: errs in {errors / len(positions):.1%} of {len(positions):,}", flush=True)


if __name__ == "__main__":
    main()
