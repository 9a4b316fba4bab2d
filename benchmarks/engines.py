"""Other programs as agents: any Gomocup engine, and Fairy-Stockfish."""

import subprocess
import tempfile
from pathlib import Path

import psutil

import cxkit


class Engine:
    """A child process that is spoken to in lines."""

    def __init__(self, *command):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self.process = subprocess.Popen(command, text=True, bufsize=1, **pipes)

    def ask(self, lines, is_answer):
        self.process.stdin.write("".join(f"{line}\n" for line in lines))
        for line in self.process.stdout:
            if is_answer(line):
                return line.strip()
        raise RuntimeError(f"{self.process.args[0]} has stopped")

    def cpu_seconds(self):
        return sum(psutil.Process(self.process.pid).cpu_times()[:2])

    def close(self):
        self.process.kill()
        self.process.wait()


class Gomocup(Engine):
    """The kit's client for a Gomocup engine, held to so many nodes a move."""

    def __init__(self, path, nodes):
        self.move = cxkit.load(f"gomocup:{path}", nodes=nodes, seconds=60)
        self.close = self.move.close

    def cpu_seconds(self):
        """Of every child of this process, since the client may start its engine again."""
        own = psutil.Process()
        return sum(own.cpu_times()[2:4]) + sum(sum(c.cpu_times()[:2]) for c in own.children())


class FairyStockfish(Engine):
    """Fairy-Stockfish over UCI, with gravity, on up to 10 rows by 12 columns."""

    def __init__(self, path, rules, seconds):
        super().__init__(path)
        self.rules, self.milliseconds = rules, round(1000 * seconds)
        variant = {
            "maxRank": rules.rows,
            "maxFile": rules.columns,
            "connectN": rules.inarow,
            "immobile": "p",
            "pieceDrops": "true",
            "dropOnTop": "true",
            "doubleStep": "false",
            "castling": "false",
            "immobilityIllegal": "false",
            "stalemateValue": "draw",
            "nMoveRule": 0,
            "startFen": self._fen([0] * rules.cells, 1),
        }
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "variants.ini")
            file.write_text("[connectx]\n" + "".join(f"{k} = {v}\n" for k, v in variant.items()))
            options = {"VariantPath": file, "UCI_Variant": "connectx"}
            lines = [f"setoption name {name} value {value}" for name, value in options.items()]
            self.ask(["uci", *lines, "isready"], lambda line: line.startswith("readyok"))

    def _fen(self, board, mark):
        columns, cells = self.rules.columns, self.rules.cells
        text = "".join(".Pp"[piece] for piece in board)
        rows = "/".join(text[start : start + columns] for start in range(0, cells, columns))
        for empty in range(columns, 0, -1):
            rows = rows.replace("." * empty, str(empty))
        hands = "P" * ((cells + 1) // 2 - board.count(1)) + "p" * (cells // 2 - board.count(2))
        return f"{rows}[{hands}] {'wb'[mark - 1]} - - 0 1"

    def move(self, obs, config):
        position = f"position fen {self._fen(list(obs['board']), obs['mark'])}"
        lines = position, f"go movetime {self.milliseconds}"
        answer = self.ask(lines, lambda line: line.startswith("bestmove"))
        return ord(answer.partition("@")[2][0]) - ord("a")
