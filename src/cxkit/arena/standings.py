"""The result of a contest, and the tables that show it."""

from dataclasses import astuple, dataclass, field, fields
from typing import Any

from cxkit.arena.elo import Rating, rate
from cxkit.arena.scoreboard import Account, Tally
from cxkit.board.notation import format_moves
from cxkit.board.record import GameRecord
from cxkit.board.rules import Rules
from cxkit.draw.tables import Block, Cell, Interval, Table, blocks_as_html, blocks_as_text, csv_text

CROSSTABLE_LIMIT = 10
"""The most agents whose crosstable fits a terminal. The report always has it."""
NOTES_SHOWN = 8


@dataclass(frozen=True)
class Standing:
    """One agent's line. Ratings are in Elo, and average 0."""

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
class Standings:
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

    @classmethod
    def of(cls, tally: Tally, rules: Rules, conditions: str) -> "Standings":
        """The standings after the games of a tally."""
        names = list(tally.accounts)
        evidence = {key: each.evidence() for key, each in tally.pairings.items()}
        lines = map(_standing, names, rate(len(names), evidence), tally.accounts.values())
        standings = sorted(lines, key=lambda line: (-line.rating, line.name))
        crosstable, repeats = {}, {}
        for (a, b), pairing in tally.pairings.items():
            losses, draws, wins = pairing.results
            crosstable[names[a], names[b]] = wins, draws, losses
            crosstable[names[b], names[a]] = losses, draws, wins
            if pairing.repeats:
                repeats[names[a], names[b]] = pairing.repeats
        samples = (tally.accounts[line.name].samples for line in standings)
        lost = [record for each in samples for reason in sorted(each) for record in each[reason]]
        return cls(standings, crosstable, repeats, lost, rules, conditions)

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
        return {"standings": [{key: getattr(line, key) for key in keys} for line in self.standings]}

    def to_csv(self) -> str:
        """Every field of every line."""
        return csv_text([each.name for each in fields(Standing)], map(astuple, self.standings))

    def to_html(self) -> str:
        """The report: one page that needs nothing else."""
        from cxkit.arena.report import report_page

        return report_page(self)

    def __repr__(self) -> str:
        return blocks_as_text(self.blocks())

    def _repr_html_(self) -> str:
        return blocks_as_html(self.blocks())

    def blocks(self) -> list[Block]:
        """The whole printout."""
        blocks: list[Block] = [Cell(self.heading(), "strong"), "", self.ranking(), ""]
        if 2 < len(self) <= CROSSTABLE_LIMIT:
            blocks += [self.crossed(), ""]
        blocks += [self.by_seat(), "", *self.notes()]
        return [*blocks, Cell("Elo ratings average 0; +/- gives the 95 % interval.", "quiet")]

    def heading(self) -> str:
        """The board, and how the games were played."""
        return f"{self.rules} · {counted(self.games, 'game')} · {self.conditions}"

    def ranking(self) -> Table:
        """Ratings and results."""
        least = min(line.low for line in self.standings)
        span = max(line.high for line in self.standings) - least or 1
        rows: list[list[str | Cell | Interval]] = [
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
        return Table("Standings", headings, rows, names=1)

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
        return Table("Crosstable", ["#", "Score against", *places], rows, names=1)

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
        """A line on each agent's first forfeit, and on games that were only repeats."""
        examples: dict[str, GameRecord] = {}
        for record in self.lost_games:
            if record.forfeiter is not None:
                examples.setdefault(record.players[record.forfeiter], record)
        forfeits = [
            Cell(
                f"{name} forfeited {counted(self[name].forfeits, 'game')}. "
                f"One, {where(record)} ({record.reason}): {cause(record)}",
                "bad",
            )
            for name, record in examples.items()
        ]
        return [*_first_few(forfeits), *_first_few([Cell(line) for line in self.repeat_notes()])]

    def repeat_notes(self) -> list[str]:
        """A sentence on each pairing that only repeated its games."""
        return [
            f"{a} and {b} are deterministic: {count:,} of their "
            f"{sum(self.crosstable[a, b]):,} games only repeat another, and do not count as "
            "evidence. Raise --opening-plies for more variety."
            for (a, b), count in self.repeats.items()
        ]


def _standing(name: str, rating: Rating, account: Account) -> Standing:
    first, second = (results[::-1] for results in account.seats)
    both = [a + b for a, b in zip(first, second, strict=True)]
    times = account.seconds / max(1, account.moves), account.longest_move, account.bank_used
    values: list[Any] = [
        *(round(each, 1) + 0.0 for each in rating),  # Adding 0.0 turns -0.0 into 0.0.
        *(sum(both), account.forfeits, *both, *first, *second),
        *(round(each, 6) for each in times),
    ]
    return Standing(name, *values)


def _first_few(notes: list[Cell]) -> list[Cell]:
    more = len(notes) - NOTES_SHOWN
    return notes[:NOTES_SHOWN] + [Cell(f"The report has {more} more such notes.")] * (more > 0)


def where(record: GameRecord) -> str:
    """The position in which a game ended, as a move string."""
    moves = format_moves(record.moves, record.rules)
    return f"after {moves}" if moves else "on the empty board"


def cause(record: GameRecord) -> str:
    """A forfeit's detail in one line. The host's is a bare traceback, which ends with the cause."""
    lines = record.detail.splitlines() or [""]
    return lines[-1 if "Traceback (most recent call last)" in lines[0] else 0][:300]


def counted(number: int, noun: str) -> str:
    """A number and its noun: `1 game`, `2,000 games`."""
    return f"{number:,} {noun}{'s' * (number != 1)}"


def percent(share: float, decimals: int = 0) -> str:
    """A share, which reads 0 % or 100 % only if it is exactly that."""
    least = 0.01 / 10**decimals
    return f"{share if share in (0, 1) else min(max(share, least), 1 - least):.{decimals}%}"


def duration(seconds: float) -> str:
    """A time, in the unit that suits it."""
    if seconds >= 0.9995:
        return f"{seconds:.2f} s"
    return f"{seconds * 1000:.{3 if seconds < 0.001 else 1 if seconds < 0.01 else 0}f} ms"
