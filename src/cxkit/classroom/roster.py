"""The players of a tournament, from specs and from folders of agent files."""

import warnings
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from cxkit.arena.roster import is_agent_folder, name_and_spec, with_unique_name
from cxkit.board.rules import Rules
from cxkit.classroom.copies import identical_agents
from cxkit.classroom.folders import Entry, folder_entries
from cxkit.errors import InputError, SpecError
from cxkit.sources.entrant import Entrant
from cxkit.sources.specs import Spec
from cxkit.sources.statements import named_files

MAX_AGENTS = 1000

Agents = Spec | Iterable[Spec] | Mapping[str, Spec]


@dataclass
class Roster:
    """Who plays. No two have the same name."""

    rules: Rules
    groups: list[list[Entrant]] = field(default_factory=list)
    """The players that each spec or folder stands for."""
    entries: list[Entry] = field(default_factory=list)
    """The files that were given, whether they play or not."""
    has_folder: bool = False
    _whole_files: list[Entrant] = field(default_factory=list)
    """The players that are all of a file, and not one function of it or one choice of options."""

    @classmethod
    def of(cls, agents: Agents, rules: Rules) -> "Roster":
        """The roster for specs and folders, or for specs by name."""
        roster = cls(rules)
        if isinstance(agents, Mapping):
            for name, spec in agents.items():
                roster._add_agent(spec, str(name))
            return roster
        for name, spec in map(name_and_spec, _listed(agents)):
            if is_agent_folder(spec) and not name:
                roster._add_folder(str(spec))
            else:
                roster._add_agent(spec, name)
        return roster

    @property
    def players(self) -> list[Entrant]:
        """Every player."""
        return [player for group in self.groups for player in group]

    def identical(self) -> list[tuple[str, ...]]:
        """The groups of files that are copies of each other."""
        files = {each.name: each.own_file for each in self._whole_files}
        return identical_agents({name: named_files(file) for name, file in files.items() if file})

    def _add_agent(self, spec: Spec, name: str | None = None) -> None:
        self.groups.append([])
        self._add(Entrant.of(spec, self.rules, name), spec)

    def _add_folder(self, folder: str) -> None:
        self.has_folder = True
        self.groups.append([])
        for entry in folder_entries(folder):
            try:
                player = Entrant.of(entry.spec, self.rules, entry.name) if entry.spec else None
            except InputError as error:
                player, entry = None, Entry(entry.name, reason=str(error), is_fault=True)
            if player:
                self._add(player, entry.spec, in_folder=True)
                continue
            self.entries.append(entry)
            if entry.is_fault:  # At once, since the tournament may take long.
                warnings.warn(f"left out {entry.name}: {entry.reason}", stacklevel=4)
        if not self.groups[-1]:
            raise SpecError(f"{folder} holds no agent files: put .py, .ipynb or model files in it.")

    def _add(self, player: Entrant, spec: Spec, *, in_folder: bool = False) -> None:
        taken = {each.name for each in self.players}
        if len(taken) == MAX_AGENTS:
            raise SpecError(f"a tournament takes at most {MAX_AGENTS:,} agents: give fewer.")
        player = with_unique_name(player, taken)
        self.groups[-1].append(player)
        if player.parsed and (player.parsed.path.name or "model" in player.parsed.options):
            self.entries.append(Entry(player.name, str(spec)))
            if in_folder or not player.parsed.name:
                self._whole_files.append(player)


def specs_in(agents: Agents) -> Iterable[Spec]:
    """The specs and folders, however they are given."""
    if isinstance(agents, Mapping):
        return agents.values()
    return [spec for _, spec in map(name_and_spec, _listed(agents))]


def _listed(agents: Spec | Iterable[Spec]) -> Iterable[Spec]:
    return [agents] if isinstance(agents, str) or not isinstance(agents, Iterable) else agents
