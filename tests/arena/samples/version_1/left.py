def agent(obs, config):
    return obs.board[: config.columns].index(0)
