"""Asks a file for its move in each position, as the host would load it, without the host."""

import json
import random
import runpy
import sys


class Struct(dict):
    """As the host's: its keys are attributes too."""

    def __init__(self, entries):
        super().__init__(entries)
        vars(self).update(entries)


path, setup = sys.argv[1:]
exec(setup)
moves = []
for seed, arguments in enumerate(json.load(sys.stdin, object_hook=Struct)):
    agent = runpy.run_path(path)["kaggle_agent"]
    random.seed(seed)
    moves.append(agent(*arguments))
loaders = [module for name, module in sys.modules.items() if name.endswith("jit.machine_code")]
levels = {kernel.level for module in loaders for kernel in module.KERNELS.values()}
print(json.dumps({"moves": moves, "levels": sorted(levels), "numba": "numba" in sys.modules}))
