"""`cxkit.rate`: ratings on the levels' scale, for one agent, or for specs and folders."""

import contextlib
import math
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from cxkit.agents.levels import LEVELS, RATED_BOARD
from cxkit.agents.registry import warm_up
from cxkit.arena.play.config import MatchConfig, match_config
from cxkit.arena.play.pool import worker_pool
from cxkit.arena.play.referee import Forfeit, check_move
from cxkit.arena.play.timed_process import TimedProcess, readied
from cxkit.arena.rating import RATING_SECONDS, Gauntlet, nearest_level, with_levels
from cxkit.arena.stats.report import where
from cxkit.arena.stats.standings import other_files_note
from cxkit.board.describe import forfeit_cause
from cxkit.classroom.folders import other_files
from cxkit.classroom.roster import Agents, Roster, specs_in
from cxkit.data.position_sets import standard_positions
from cxkit.draw.notebooks import shown_in_notebook
from cxkit.draw.pictures import Plot, image_tag
from cxkit.draw.plots import rating_plot
from cxkit.draw.progress import progress_bar
from cxkit.draw.tables import Block, Cell, Interval, Printout, Table, Value, blocks_html
from cxkit.draw.text import counted
from cxkit.errors import InputError, option
from cxkit.search.solver.scores import sign
from cxkit.sources.entrant import Entrant
from cxkit.sources.model_boards import model_board
from cxkit.validation import real_number, whole_number, worker_count

MAX_SECONDS = 1_000_000
SCORING_SHARE = 0.15  # Of the time, at most, for the share of good moves.
ENOUGH_MARGIN, MOST_GAMES = 20, 2_000
"""It stops early at this interval. The levels' own ratings are no more exact."""
USEFUL_GAMES = 24
"""With fewer, the interval is wider than a level on either side."""


@dataclass(frozen=True, repr=False)
class AgentRating(Printout):
    """An agent's strength on the levels' scale, where `random` has 0."""

    name: str
    elo: float
    low: float
    high: float
    """With `low`, the 95 % interval."""
    level: int
    """The nearest level, from 1 to 12."""
    games: int
    good: float | None
    """The percentage of good moves, as `score` counts them; None if there was no time for any."""
    positions: int
    """How many of `score`'s positions there was time for."""
    too_slow: bool
    """Whether the time ran out before the interval was of use."""
    forfeits: int = 0
    """These games count as lost."""
    forfeit: str = ""
    """Where the first one was, and its cause."""

    def to_dict(self) -> dict[str, Any]:
        """Its entry in what `--json` prints."""
        return {key: value for key, value in vars(self).items() if key != "forfeit"}

    def notes(self) -> list[Block]:
        """Lines on forfeits and on a lack of time."""
        notes: list[Block] = []
        if self.forfeits:
            count = counted(self.forfeits, "game")
            notes.append(Cell(f"{self.name} forfeited {count}. One, {self.forfeit}", "bad"))
        if self.too_slow:
            notes.append(
                Cell(
                    f"{self.name} was too slow for a useful rating: it finished "
                    f"{counted(self.games, 'game')}. Raise {option('seconds')}, or let it think "
                    "less.",
                    "bad",
                )
            )
        return notes

    def blocks(self) -> list[Block]:
        """The printout."""
        return Ratings([self]).blocks()

    def plot(self) -> Plot:
        """The rating among the levels, as SVG."""
        return Ratings([self]).plot()

    def _repr_html_(self) -> str:
        return Ratings([self])._repr_html_()


@dataclass(frozen=True, repr=False)
class Ratings(Printout):
    """Several agents, best first."""

    ratings: list[AgentRating]
    refused: Mapping[str, str] = field(default_factory=dict)
    """The files that were meant to be rated and could not be, each with the reason."""
    other_files: Mapping[str, str] = field(default_factory=dict)
    """The rest of what a folder holds, each with the reason that it is no agent."""

    def __getitem__(self, key: int | str) -> AgentRating:
        """An agent's rating, by its name or by its place from 0."""
        if isinstance(key, str):
            return {each.name: each for each in self.ratings}[key]
        return self.ratings[key]

    def __len__(self) -> int:
        return len(self.ratings)

    def to_dict(self) -> dict[str, Any]:
        """What `--json` prints."""
        left_out = {**self.refused, **self.other_files}
        ratings = {"ratings": [each.to_dict() for each in self.ratings]}
        return ratings | ({"left_out": left_out} if left_out else {})

    def notes(self) -> list[Block]:
        """Lines on forfeits, on a lack of time, and on what was not rated."""
        notes = [note for each in self.ratings for note in each.notes()]
        notes += [Cell(f"{name} was not rated: {why}", "bad") for name, why in self.refused.items()]
        if self.other_files:
            notes.append(Cell(other_files_note(list(self.other_files)), "quiet"))
        return notes

    def blocks(self) -> list[Block]:
        """The printout."""
        top, every = LEVELS[len(LEVELS)].elo, len(standard_positions(RATED_BOARD))
        least = min(0, *(each.low for each in self.ratings))
        span = max(top, *(each.high for each in self.ratings)) - least
        rows: list[list[Value]] = [
            [
                Cell(each.name, "strong"),
                Cell(str(round(each.elo)) if each.games else "?", "strong"),
                Cell(f"{round(each.low)} to {round(each.high)}" if each.games else "", "quiet"),
                Interval(*((elo - least) / span for elo in (each.low, each.elo, each.high))),
                f"level-{each.level}" if each.games else "",
                ("" if each.good is None else f"{each.good:.1f} %")
                + (f" of {each.positions}" if 0 < each.positions < every else ""),
                f"{each.games:,}",
            ]
            for each in self.ratings
        ]
        headings = ["Agent", "Elo", "95 % interval", "", "Nearest", "Good moves", "Games"]
        scale = f"On {RATED_BOARD}, level-1 has 0 Elo and level-12 {top}. It is no Kaggle score."
        return [Table("Ratings", headings, rows), "", *self.notes(), Cell(scale, "quiet")]

    def plot(self) -> Plot:
        """The ratings among the levels, as SVG."""
        rows = [(each.name, each.elo, each.low, each.high) for each in self.ratings]
        return rating_plot(rows, {number: each.elo for number, each in LEVELS.items()})

    def _repr_html_(self) -> str:
        return blocks_html(self.blocks()) + image_tag(self.plot(), "The ratings among the levels")


def rate(
    agent: Agents,
    seconds: float = RATING_SECONDS,
    *,
    seed: int = 0,
    workers: int | None = None,
    progress: bool = True,
) -> Any:
    """Rate an agent by games against the levels, on 6 × 7 × 4, for at most `seconds`.

    One spec or function gives an `AgentRating`. A list of them, a dict of them by name, or a
    folder gives `Ratings`, and takes up to `seconds` for each.
    """
    agent = list(agent) if isinstance(agent, Iterator) else agent
    roster = _roster(agent)
    seconds = real_number("seconds", seconds, 1, MAX_SECONDS)
    seed, workers = whole_number("seed", seed, 0), worker_count(workers)
    config, total = match_config(RATED_BOARD), math.ceil(seconds)
    warm_up(f"level-{len(LEVELS)}", {}, RATED_BOARD)  # So that no worker compiles on the clock.
    ratings: list[AgentRating] = []
    with progress_bar("Rating", shown=progress) as report:

        def report_one(elapsed: float) -> None:
            report(len(ratings) * total + min(int(elapsed), total), len(roster.players) * total)

        for player in roster.players:
            ratings.append(_rate(player, config, seconds, seed, workers, report_one))
    result = Ratings(
        sorted(ratings, key=lambda each: (not each.games, -each.elo, each.name)),
        {each.name: each.reason for each in roster.entries if each.is_fault},
        other_files(roster.entries),
    )
    is_one = isinstance(agent, str) or not isinstance(agent, Iterable)
    return shown_in_notebook(result[0] if is_one and not roster.has_folder else result, progress)


def _roster(agents: Agents) -> Roster:
    for spec in filter(callable, specs_in(agents)):  # The roster checks the others.
        if (own := model_board([spec], None)) not in (None, RATED_BOARD):
            raise InputError(
                f"ratings are for {RATED_BOARD}, and this model plays {own}: "
                "enter it in a tournament with some levels."
            )
    roster = Roster.of(agents, RATED_BOARD)
    if not roster.players:
        raise InputError("there is no agent to rate: give a function, a spec or a folder.")
    return roster


def _rate(
    player: Entrant,
    config: MatchConfig,
    seconds: float,
    seed: int,
    workers: int,
    report: Callable[[float], None],
) -> AgentRating:
    player, started = readied(player), time.perf_counter()

    def is_enough() -> bool:
        return gauntlet.games >= MOST_GAMES or gauntlet.rating().margin <= ENOUGH_MARGIN

    grades = _good_moves(player, config, seed, started + SCORING_SHARE * seconds)
    lineup = with_levels(player, config)
    gauntlet = Gauntlet()
    with (
        contextlib.suppress(TimeoutError),
        worker_pool(lineup, workers, deadline=started + seconds) as play,
    ):
        for _ in gauntlet.play(lineup, play, seed, is_enough):
            report(time.perf_counter() - started)
    rating, lost = gauntlet.rating(), gauntlet.first_forfeit
    return AgentRating(
        player.name,
        *rating.rounded(),
        nearest_level(rating.elo),
        gauntlet.games,
        round(100 * sum(grades) / len(grades), 4) if grades else None,
        len(grades),
        gauntlet.games < USEFUL_GAMES,
        gauntlet.forfeits,
        f"{where(lost)} ({lost.reason}): {forfeit_cause(lost)}" if lost else "",
    )


def _good_moves(player: Entrant, config: MatchConfig, seed: int, deadline: float) -> list[bool]:
    """Whether its move is good, in as many of `score`'s positions as there is time for."""
    grades, needs_new_game = [], True
    with TimedProcess(player, config, deadline) as process:
        for _, position, scores in standard_positions(RATED_BOARD):
            assert scores
            if needs_new_game and not process.new_game(seed):
                break
            action = process.move(position.board, position.ply, config.bank)
            if process.is_late:
                break
            move = check_move(action, position.board, RATED_BOARD, none_plays_zero=False)
            best = max(scores[each] for each in position.legal_moves)
            needs_new_game = isinstance(move, Forfeit)
            grades.append(not isinstance(move, Forfeit) and sign(scores[move]) == sign(best))
    return grades
