def agent(obs, config):
    return len(obs.board) - 1 - obs.board[::-1].index(0)
