import json
from pathlib import Path

ORDER = json.loads(Path("data", "order.json").read_text())


def agent(obs, config):
    return next(column for column in ORDER if not obs.board[column])
