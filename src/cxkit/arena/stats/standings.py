"""The result of a tournament, and the tables that show it."""

from collections.abc import Mapping, Sequence
from dataclasses import astuple, dataclass, field, fields
from typing import Any

from cxkit.agents.levels import LEVELS, RATED_BOARD
from cxkit.arena.play.schedule import Schedule
from cxkit.arena.roster import level_of
from cxkit.arena.stats.elo import Pentanomial, Rating, rate
from cxkit.arena.stats.report import Feedback, report_page, where
from cxkit.arena.stats.scoreboard import PlayerStats, Scoreboard
from cxkit.board.describe import forfeit_cause
from cxkit.board.record import GameRecord
from cxkit.board.rules import Rules
from cxkit.draw.tables import Block, Cell, Interval, Printout, Table, Value, csv_text
from cxkit.draw.text import counted, duration, percent

CROSSTABLE_LIMIT = 10
"""The most agents whose crosstable fits a terminal. The report has it for up to 200."""
NOTES_SHOWN = 8
NAMES_SHOWN = 20


@dataclass(frozen=True)
class Standing:
    """One agent's line. Ratings are in Elo, and average 0 unless levels anchor them."""

    name: str
    rating: float
    low: float
    high: float
    games: int
    forfeits: int
    wins: int
    draws: int
    losses: int
    wins_first: int
    draws_first: int
    losses_first: int
    wins_second: int
    draws_second: int
    losses_second: int
    seconds_per_move: float
    longest_move: float
    bank_used: float
    """The most in one game, in seconds."""

    @property
    def score(self) -> float:
        """Its share of the points, a draw being half a win."""
        return (self.wins + self.draws / 2) / self.games


@dataclass(frozen=True, repr=False)
class Standings(Printout):
    """Agents, best first. It prints as tables, in a terminal and in a notebook."""

    standings: list[Standing]
    crosstable: dict[tuple[str, str], tuple[int, int, int]]
    """The wins, draws and losses of each agent against each opponent."""
    repeats: dict[tuple[str, str], int]
    """For pairings that only repeated their games, how many the ratings leave out."""
    lost_games: list[GameRecord]
    """A sample: each agent's first few forfeits of each kind, and its first few other losses."""
    rules: Rules
    conditions: str = field(compare=False)
    never_moved: Sequence[str] = ()
    """The agents that forfeited whenever they were to move. They win nothing."""
    refused: Mapping[str, str] = field(default_factory=dict, compare=False)
    """The files that were meant to play and could not, each with the reason."""
    other_files: Mapping[str, str] = field(default_factory=dict, compare=False)
    """The rest of what a folder holds, each with the reason that it is no agent."""
    identical: Sequence[tuple[str, ...]] = field(default=(), compare=False)
    """Groups of files with the same code, apart from comments, layout and names."""
    feedback: dict[str, Feedback] = field(default_factory=dict, compare=False)
    """What the report says to each agent's author, beyond its results."""
    anchors: Sequence[str] = ()
    """The levels that played. They keep their fixed ratings, which puts all on their scale."""

    @classmethod
    def of(cls, scoreboard: Scoreboard) -> "Standings":
        """The standings after the games on a scoreboard."""
        names = list(scoreboard.players)
        idle = [stats.never_moved for stats in scoreboard.players.values()]
        results = {
            (a, b): _without_idle_wins(each.pentanomial(), idle[a], idle[b])
            for (a, b), each in scoreboard.pairings.items()
        }
        pair_scores = {
            (a, b): each.pair_scores()
            for (a, b), each in scoreboard.pairings.items()
            if scoreboard.schedule.dealing == "shared" and not (idle[a] or idle[b])
        }
        anchors = _anchors(scoreboard.schedule)
        ratings = rate(len(names), results, pair_scores, anchors)
        lines = map(_standing, names, ratings, scoreboard.players.values())
        standings = sorted(lines, key=lambda line: (-line.rating, line.name))
        crosstable, repeats = {}, {}
        for (a, b), pairing in scoreboard.pairings.items():
            losses, draws, wins = pairing.results
            crosstable[names[a], names[b]] = _counted((wins, draws, losses), idle[a])
            crosstable[names[b], names[a]] = _counted((losses, draws, wins), idle[b])
            if pairing.repeats and not (idle[a] or idle[b]):
                repeats[names[a], names[b]] = pairing.repeats
        samples = (scoreboard.players[line.name].samples for line in standings)
        lost = [record for each in samples for reason in sorted(each) for record in each[reason]]
        never_moved = [name for name, stats in scoreboard.players.items() if stats.never_moved]
        rules, conditions = scoreboard.schedule.lineup.config.rules, str(scoreboard.schedule)
        levels = [names[index] for index in anchors]
        return cls(
            standings, crosstable, repeats, lost, rules, conditions, never_moved, anchors=levels
        )

    @property
    def left_out(self) -> dict[str, str]:
        """What a folder holds that did not play, each with the reason."""
        return {**self.refused, **self.other_files}

    def __getitem__(self, key: int | str) -> Standing:
        """An agent's line, by its name or by its place from 0."""
        if isinstance(key, str):
            return {line.name: line for line in self.standings}[key]
        return self.standings[key]

    def __contains__(self, key: object) -> bool:
        return any(key in (line, line.name) for line in self.standings)

    def __len__(self) -> int:
        return len(self.standings)

    @property
    def games(self) -> int:
        """How many games were played."""
        return sum(line.games for line in self.standings) // 2

    def to_dict(self) -> dict[str, Any]:
        """What `--json` prints. It has no timings, so the same games give the same value."""
        keys = ("name", "rating", "low", "high", "games", "forfeits")
        lines = [{key: getattr(line, key) for key in keys} for line in self.standings]
        remarks = {"left_out": self.left_out, "identical": list(map(list, self.identical))}
        return {"standings": lines} | {key: value for key, value in remarks.items() if value}

    def to_csv(self) -> str:
        """Every field of every line."""
        return csv_text([each.name for each in fields(Standing)], map(astuple, self.standings))

    def to_html(self) -> str:
        """The report: one page that needs nothing else."""
        return report_page(self)

    def blocks(self) -> list[Block]:
        """The whole printout."""
        blocks: list[Block] = [Cell(self.heading(), "strong"), "", self.ranking(), ""]
        if 2 < len(self) <= CROSSTABLE_LIMIT:
            blocks += [self.crossed(), ""]
        blocks += [self.by_seat(), "", *self.notes()]
        return [*blocks, Cell(f"{self.scale()}; +/- gives the 95 % interval.", "quiet")]

    def scale(self) -> str:
        """What the ratings are measured from."""
        if self.anchors:
            return f"Elo ratings are on the levels' scale, anchored to {', '.join(self.anchors)}"
        return "Elo ratings average 0"

    def heading(self) -> str:
        """The board, and how the games were played."""
        return f"{self.rules} · {counted(self.games, 'game')} · {self.conditions}"

    def ranking(self) -> Table:
        """Ratings and results."""
        least = min(line.low for line in self.standings)
        span = max(line.high for line in self.standings) - least or 1
        rows: list[list[Value]] = [
            [
                Cell(str(place), "quiet"),
                Cell(line.name, "strong"),
                Cell(f"{round(line.rating):+}", "strong"),
                Cell(f"{line.high - line.rating:.0f}", "quiet"),
                Interval(*((each - least) / span for each in (line.low, line.rating, line.high))),
                percent(line.score),
                *(f"{count:,}" for count in (line.wins, line.draws, line.losses)),
                Cell(f"{line.forfeits:,}", "bad" if line.forfeits else "quiet"),
            ]
            for place, line in enumerate(self.standings, 1)
        ]
        headings = ["#", "Agent", "Elo", "+/-", "", "Score", "Won", "Drew", "Lost", "Forfeits"]
        return Table("Standings", headings, rows, wrapped=1)

    def crossed(self) -> Table:
        """Each agent's score against each other one."""

        def against(name: str, opponent: str) -> Cell:
            if (name, opponent) not in self.crosstable:
                return Cell("")
            wins, draws, losses = self.crosstable[name, opponent]
            tone = "good" if wins > losses else "bad" if wins < losses else ""
            return Cell(percent((wins + draws / 2) / (wins + draws + losses)), tone)

        names = [line.name for line in self.standings]
        rows: list[list[str | Cell]] = [
            [Cell(str(place), "quiet"), name, *(against(name, other) for other in names)]
            for place, name in enumerate(names, 1)
        ]
        places = (str(place + 1) for place in range(len(names)))
        return Table("Crosstable", ["#", "Score against", *places], rows, wrapped=1)

    def by_seat(self) -> Table:
        """Results in each seat, and the use of time."""
        rows = [
            [
                line.name,
                f"{line.wins_first}-{line.draws_first}-{line.losses_first}",
                f"{line.wins_second}-{line.draws_second}-{line.losses_second}",
                duration(line.seconds_per_move),
                duration(line.longest_move),
                f"{line.bank_used:.1f} s",
            ]
            for line in self.standings
        ]
        headings = ["Won-drew-lost", "As first", "As second", "Per move", "Longest", "Bank used"]
        return Table("Seats and time", headings, rows)

    def notes(self) -> list[Block]:
        """A line on each agent's first forfeit, on repeats, on copies, and on what did not play."""
        examples: dict[str, GameRecord] = {}
        for record in self.lost_games:
            if record.forfeiter is not None:
                examples.setdefault(record.players[record.forfeiter], record)
        forfeits = [
            Cell(
                f"{name} forfeited {counted(self[name].forfeits, 'game')}"
                f"{', never moved, and so wins nothing' * (name in self.never_moved)}. "
                f"One, {where(record)} ({record.reason}): {forfeit_cause(record)}",
                "bad",
            )
            for name, record in examples.items()
        ]
        repeats = [Cell(line) for line in self.repeat_notes()]
        copies = [f"The same code: {', '.join(names)}." for names in self.identical]
        absent = [Cell(f"{name} did not play: {why}", "bad") for name, why in self.refused.items()]
        others = (
            [Cell(other_files_note(list(self.other_files)), "quiet")] if self.other_files else []
        )
        return [*_first_few(forfeits), *_first_few(repeats), *copies, *absent, *others]

    def repeat_notes(self) -> list[str]:
        """A sentence on each pairing that only repeated its games."""
        return [
            f"{a} and {b} are deterministic: {count:,} of their "
            f"{sum(self.crosstable[a, b]):,} games only repeat another, and do not count as "
            "evidence. Longer openings would give more variety."
            for (a, b), count in self.repeats.items()
        ]


def other_files_note(names: Sequence[str]) -> str:
    """A sentence that names the files of a folder which are not agents; empty for none."""
    more = f" and {len(names) - NAMES_SHOWN:,} more" if len(names) > NAMES_SHOWN else ""
    return f"Not agents: {', '.join(names[:NAMES_SHOWN])}{more}." if names else ""


def _anchors(schedule: Schedule) -> dict[int, float]:
    """The fixed rating of each level in a tournament. A match reports only a difference."""
    if schedule.dealing == "match" or schedule.lineup.config.rules != RATED_BOARD:
        return {}
    levels = enumerate(map(level_of, schedule.lineup.players))
    return {index: LEVELS[level].elo for index, level in levels if level}


def _counted(results: Sequence[int], never_moved: bool) -> tuple[int, int, int]:
    """Wins, draws and losses. If the opponent of an agent that never moves forfeits, both lose."""
    wins, draws, losses = results
    return (0, draws, wins + losses) if never_moved else (wins, draws, losses)


def _without_idle_wins(results: Pentanomial, first: bool, second: bool) -> Pentanomial:
    """A pairing's results to rate by, if the `first` agent, the `second` or both never moved."""
    if not first and not second:
        return results
    half_points = 1 - first + second
    rated = Pentanomial()
    rated.pairs[2 * half_points] = sum(results.pairs)
    rated.singles[half_points] = sum(results.singles)
    return rated


def _standing(name: str, rating: Rating, stats: PlayerStats) -> Standing:
    first, second = (_counted(results[::-1], stats.never_moved) for results in stats.seats)
    both = [a + b for a, b in zip(first, second, strict=True)]
    counts = sum(both), stats.forfeits, *both, *first, *second
    times = stats.seconds / max(1, stats.moves), stats.longest_move, stats.bank_used
    values: list[Any] = [*rating.rounded(), *counts, *(round(each, 6) for each in times)]
    return Standing(name, *values)


def _first_few(notes: list[Cell]) -> list[Cell]:
    if len(notes) <= NOTES_SHOWN:
        return notes
    return [
        *notes[:NOTES_SHOWN],
        Cell(f"The report has {len(notes) - NOTES_SHOWN} more such notes."),
    ]
