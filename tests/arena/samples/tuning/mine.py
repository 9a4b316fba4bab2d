from cxkit.board import check_winning_move, legal_moves


def agent(obs, config, centre=-0.5, block=-1):
    def merit(col):
        wins = check_winning_move(obs, config, col, obs.mark)
        blocks = check_winning_move(obs, config, col, 3 - obs.mark)
        return wins, block * blocks - centre * abs(col - 3)

    return max(legal_moves(obs, config), key=merit)
