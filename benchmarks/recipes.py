"""The DQN and PPO recipes against `negamax`, with no search, and `check` on their exports.

python benchmarks/recipes.py [--minutes 10] [dqn] [ppo]

Each plays it 500 times from each seat. The DQN also has it in its pool of opponents; PPO does not.
"""

import argparse
import random
import runpy
import tempfile
from pathlib import Path

EXAMPLES = Path(__file__).parents[1] / "examples"

if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("recipes", nargs="*", default=["dqn", "ppo"])
    parser.add_argument("--minutes", type=float, default=10)
    options = parser.parse_args()
    for recipe in options.recipes:
        print(f"{recipe}, {options.minutes:g} minutes", flush=True)
        random.seed(0)
        with tempfile.TemporaryDirectory() as folder:
            main = runpy.run_path(str(EXAMPLES / f"{recipe}.py"))["main"]
            assert main(Path(folder, "agent.py"), options.minutes)
