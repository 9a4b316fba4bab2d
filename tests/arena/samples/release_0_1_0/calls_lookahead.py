from cxkit.agents import lookahead


def agent(obs, config):
    return lookahead(obs, config, depth=1)
