def agent(obs, config):
    return obs.board.index(0)
