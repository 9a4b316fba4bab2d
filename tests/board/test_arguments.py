"""Every part of the kit shows an agent what the real host shows it."""

import json

import pytest

import cxkit
from cxkit.board import Position, Rules
from cxkit.board.arguments import host_configuration
from cxkit.board.rules import game_name
from cxkit.host.environments import make_environment

BOARDS = [Rules(), Rules(4, 5, 3), Rules(3, 3, 3, gravity=False), Rules(4, 5, 4, gravity=False)]


def spelled(struct):
    """Keys, attributes and values, with 2 told from 2.0."""
    return json.dumps([struct, vars(struct)], sort_keys=True)


def recorder(seen):
    def agent(obs, config):
        seen.append((spelled(obs), spelled(config)))
        return obs.board.index(0)

    return agent


@pytest.mark.parametrize("rules", BOARDS, ids=str)
def test_a_position_and_the_referee_show_what_the_host_shows(rules):
    by_host, by_referee, by_position = [], [], []
    make_environment(game_name(rules), rules).run([recorder(by_host)] * 2)
    cxkit.evaluate(game_name(rules), [recorder(by_referee)] * 2, rules.configuration())
    position, agent = Position.from_moves((), rules), recorder(by_position)
    while not position.is_over:
        position = position.play(agent(position.observation(), position.configuration()))
    assert len(by_host) > 4
    assert by_position == by_referee == by_host


@pytest.mark.parametrize("settings", [{"actTimeout": 0.5}, {"timeout": 8}, {"own_key": 1}])
def test_settings_replace_the_hosts_defaults(settings):
    shown = make_environment("connectx", settings).configuration
    assert host_configuration(Rules(), settings) == shown
