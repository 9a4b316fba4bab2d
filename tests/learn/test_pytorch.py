"""Modules as people write them, against PyTorch's own outputs. scripts/test installs it."""

import pickle

import numpy as np
import pytest

import cxkit
from cxkit.board import Position, Rules
from cxkit.learn import ConnectXVectorEnv, as_agent, self_play
from cxkit.models.file import read_model

torch = pytest.importorskip("torch", reason="PyTorch is absent: see scripts/test")
nn, F = torch.nn, torch.nn.functional


class Module(nn.Module):
    """A module from a function of itself and the observations, and some layers by name."""

    def __init__(self, forward, **layers):
        super().__init__()
        self.function = forward
        for name, layer in layers.items():
            setattr(self, name, layer)

    def forward(self, x):
        return self.function(self, x)


def with_head(step, **layers):
    """A convolution to 4 channels, then `step`, then a linear layer to 7 scores."""

    def forward(m, x):
        return m.head(step(m, m.stem(x)).reshape(len(x), -1))

    return Module(forward, stem=nn.Conv2d(2, 4, 3, padding=1), head=nn.LazyLinear(7), **layers)


def residual(rules=None):
    rules = Rules.of(rules)

    def forward(m, x):
        x = F.relu(m.stem(x))
        out = m.norm(m.conv(x))
        out += x
        x = F.relu(out, inplace=True)
        return m.policy(x.view(x.size(0), -1)), torch.tanh(m.value(x.mean((2, 3)))).squeeze(-1)

    return Module(
        forward,
        stem=nn.Conv2d(2, 4, 3, padding=1),
        conv=nn.Conv2d(4, 4, 3, padding=1, bias=False),
        norm=nn.BatchNorm2d(4),
        policy=nn.Linear(4 * rules.cells, rules.actions),
        value=nn.Linear(4, 1),
    )


def changed_through_a_view(x):
    y = torch.zeros(len(x), 3, 6, 7)
    y[:, 1] = x[:, 0]
    y[:, 2, :3] += x[:, 1, 3:]
    x.view(len(x), -1)[:, 5:50].tanh_()
    x[x < -0.1] = 2
    return torch.cat([x, y], dim=1)


def layer(each):
    return with_head(lambda m, x: m.layer(x), layer=each)


def side_by_side(*steps):
    """Each step gets the stem's output, and has a head of its own. A conversion takes half a
    second however small the module, so one module tests many steps."""
    layers = nn.ModuleList(each for each in steps if isinstance(each, nn.Module))
    heads = nn.ModuleList(nn.LazyLinear(7) for _ in steps)

    def forward(m, x):
        x = m.stem(x)
        return sum(
            head(f(x.clone()).reshape(len(x), -1)) for f, head in zip(steps, heads, strict=True)
        )

    return Module(forward, stem=nn.Conv2d(2, 4, 3, padding=1), layers=layers, heads=heads)


ACTIVATIONS = [
    *(nn.LeakyReLU(0.2), nn.Mish(), nn.ELU(0.5), nn.SELU(), nn.CELU(2), nn.GELU(), nn.GELU("tanh")),
    *(nn.SiLU(), nn.Hardtanh(-0.01, 0.5), nn.Sigmoid(), nn.Tanh(), nn.ReLU6(), nn.Hardswish()),
    *(nn.Hardsigmoid(), nn.Softplus(2), nn.PReLU(4), nn.Softmax(1), nn.LogSoftmax(2), nn.Dropout()),
]
LAYERS = [
    nn.Conv2d(4, 5, 4, padding="same"),
    nn.Conv2d(4, 6, (3, 2), stride=2, padding=(1, 0), bias=False),
    nn.Conv2d(4, 6, 3, padding=2, dilation=2, groups=2),
    *(nn.Conv2d(4, 2, 3, padding=1, padding_mode=m) for m in ("reflect", "replicate", "circular")),
    nn.Sequential(nn.Flatten(2), nn.Conv1d(4, 3, 4), nn.BatchNorm1d(3), nn.MaxPool1d(2)),
    nn.Sequential(nn.Flatten(), nn.Linear(168, 9), nn.BatchNorm1d(9), nn.LayerNorm(9)),
    *(nn.GroupNorm(2, 4), nn.InstanceNorm2d(4, affine=True), nn.LayerNorm([4, 6, 7])),
    *(nn.MaxPool2d(2), nn.MaxPool2d(3, 2, 1, ceil_mode=True), nn.AvgPool2d(3, 2, 1)),
    *(nn.AdaptiveAvgPool2d(1), nn.AdaptiveAvgPool2d((4, 3)), nn.AdaptiveMaxPool2d((1, 7))),
    *(nn.Upsample(scale_factor=2), nn.ConstantPad2d(1, -1), nn.Unfold(2), nn.Linear(7, 3)),
]
FUNCTIONS = [
    lambda x: (x + x.flip(3) + x[..., [6, 5, 4, 3, 2, 1, 0]]) / 3,
    lambda x: torch.stack([a * a - 1 for a in x.chunk(2, dim=1)], dim=-1),
    lambda x: x.max(dim=2).values - x.amin(2) + x.std(2) + x.sum() / 99,
    lambda x: F.normalize(x, dim=1).clamp(min=-0.5) + (1 - x).abs(),
    lambda x: torch.einsum("bcrk,bdrk->bcd", x, x) / 9,
    lambda x: torch.logaddexp(x, x.roll(1, 2)) + x.logsumexp(1, True),
    lambda x: F.one_hot((x > 0).long(), 2).float(),
    lambda x: torch.addmm(torch.ones(3), x.view(-1, 7), torch.eye(7, 3), alpha=2, beta=3),
    lambda x: F.scaled_dot_product_attention(x, x, x, is_causal=True),
    lambda x: x.norm(torch.inf, dim=1),
    lambda x: ((x > 0) + (x > 0.1)).float() + (~(x > 0) & (x < -0.2)),
    lambda x: (3 * x).floor() + (3 * x).long() % 2 + (3 * x).long().fmod(2),
    lambda x: torch.distributions.Categorical(logits=x).probs,
    changed_through_a_view,
]
MODULES = {
    "activations": side_by_side(*ACTIVATIONS),
    "layers": side_by_side(*LAYERS),
    "functions": side_by_side(*FUNCTIONS),
    "residual": residual(),
    "squeeze and excitation": with_head(
        lambda m, x: x * m.gate(F.adaptive_avg_pool2d(x, 1).flatten(1)).sigmoid()[..., None, None],
        gate=nn.Linear(4, 4),
    ),
    "transformer": with_head(
        lambda m, x: m.layer(x.flatten(2).transpose(1, 2)),
        layer=nn.TransformerEncoderLayer(4, 2, 8, batch_first=True),
    ),
    "duelling": Module(
        lambda m, x: m.v(x.flatten(1)) + m.a(x.flatten(1)) - m.a(x.flatten(1)).mean(1, True),
        v=nn.Linear(84, 1),
        a=nn.Linear(84, 7),
    ),
    "masked": Module(
        lambda m, x: m.a(x.flatten(1)).masked_fill(x[:, :, 0].bool().any(1), -torch.inf),
        a=nn.Linear(84, 7),
    ),
    "embedding": Module(
        lambda m, x: m.a(m.e((x[:, 0] + 2 * x[:, 1]).long()).flatten(1)),
        e=nn.Embedding(3, 2),
        a=nn.Linear(84, 7),
    ),
}


def boards(count=20):
    cells = np.random.default_rng(5).integers(0, 3, (count, 6, 7))
    return np.stack([cells == 1, cells == 2], axis=1).astype(np.float32)


def ask(agent, moves, rules=None):
    position = Position.from_moves(moves, rules)
    return agent(position.observation(60), position.configuration())


@pytest.mark.filterwarnings("ignore:Using padding='same'")
@pytest.mark.parametrize("name", MODULES)
def test_the_stored_network_gives_pytorchs_outputs_for_a_batch(name, tmp_path):
    module, observed = MODULES[name], boards(60)
    torch.manual_seed(0)
    module(torch.tensor(observed))  # Sizes the lazy layer, and moves batch norm's statistics.
    for weights in module.parameters():
        nn.init.normal_(weights, std=0.3)
    as_agent(module, out=tmp_path / "net.npz")
    assert module.training
    found = read_model(tmp_path / "net.npz").outputs(observed)
    for row, each in enumerate(observed):
        answer = module.eval()(torch.tensor(each[None]))
        for ours, theirs in zip(found, answer if name == "residual" else [answer], strict=True):
            assert ours[row] == pytest.approx(theirs.detach().numpy().ravel(), rel=1e-3, abs=2e-4)


@pytest.mark.parametrize(
    ("module", "shape"),
    [
        (nn.Sequential(nn.Conv2d(1, 3, 3), nn.ReLU(), nn.Flatten(), nn.Linear(60, 7)), (1, 6, 7)),
        (nn.Linear(42, 7).double(), (42,)),
        (Module(lambda m, x: m.a(x.view(-1, 42)).squeeze(), a=nn.Linear(42, 7)), (1, 6, 7)),
    ],
)
def test_a_one_plane_network_needs_its_reading_named_and_then_sees_it_in_both_seats(module, shape):
    with pytest.raises(cxkit.InputError, match=r"more than one way.*'board'.*'own'.*'signed'"):
        as_agent(module)
    agent, rng = as_agent(module, observation="board"), np.random.default_rng(0)
    for stones in [5, 6] * 10:
        position = Position.from_moves(rng.permutation(7)[:stones].tolist())
        board = torch.tensor(position.board).reshape(1, *shape).to(next(module.parameters()))
        assert ask(agent, position.moves) == module(board).argmax()


def test_a_flat_network_that_learned_another_order_of_planes_is_not_given_ours():
    rng, seen, wins = np.random.default_rng(1), [], []
    while len(wins) < 600:
        position = Position.from_moves("")
        while not position.is_over:
            before, position = position, position.play(int(rng.choice(position.legal_moves)))
        seen.append(np.stack([before.grid == before.mark, before.grid == 3 - before.mark], axis=-1))
        wins.append(position.moves[-1])
    torch.manual_seed(0)
    net = nn.Sequential(nn.Flatten(), nn.Linear(84, 7))
    optimiser, seen = torch.optim.Adam(net.parameters(), 0.05), torch.tensor(np.array(seen)).float()
    for _ in range(60):
        optimiser.zero_grad()
        F.cross_entropy(net(seen), torch.tensor(wins)).backward()
        optimiser.step()
    with pytest.raises(cxkit.InputError, match=r"more than one way.*'channels_last'"):
        as_agent(net)
    net[1].weight.data = net[1].weight.data.view(7, 42, 2).transpose(1, 2).reshape(7, 84)
    assert as_agent(net).options["policy"].observation == "planes"


def test_heads_may_come_in_either_order_or_a_dict_and_probabilities_become_logits():
    net, observed = residual().eval(), boards()
    logits, values = (each.detach() for each in net(torch.tensor(observed)))
    swapped = Module(lambda m, x: {"v": m.net(x)[1], "p": m.net(x)[0].softmax(1)}, net=net)
    found = as_agent(swapped, nodes=5).options["policy"].function(observed)
    assert found[0] == pytest.approx(logits.log_softmax(1).numpy(), abs=1e-4)
    assert found[1] == pytest.approx(values.numpy(), abs=1e-4)


@pytest.mark.parametrize(
    ("module", "message"),
    [
        (layer(nn.ConvTranspose2d(4, 2, 2)), "uses a transposed convolution"),
        (with_head(lambda m, x: x.cumsum(2)), "uses the operation `cumsum`"),
        (with_head(lambda m, x: x * x.max(1, True).indices), "the place of a maximum"),
        (with_head(lambda m, x: F.dropout(x, 0.5)), "training=self.training"),
        (with_head(lambda m, x: x + torch.tensor(x.numpy())), "reads values in Python.*x.numpy"),
        (with_head(lambda m, x: x * x[0, 0, 0, 0].item()), "reads values in Python"),
        (with_head(lambda m, x: x * (x.long() & 2)), "`bitwise_and` of integers"),
        (with_head(lambda m, x: x * torch.nan), "returned NaN"),
        (nn.Sequential(nn.Flatten(), nn.Linear(18, 9)), r"cannot play 6 × 7 × 4.*\(1, 2, 6, 7\)"),
        (nn.Sequential(nn.Flatten(), nn.Linear(84, 8)), r"returned shape \(1, 8\).*7 scores"),
        (Module(lambda m, x: (x.sum((1, 2)), None)), r"returned shape \(1, 7\) and NoneType"),
        (Module(lambda m, x: x[:, 0].sum(1)), "more than one way.*'planes'.*'board'"),
        (nn.Linear(84, 7), "more than one way.*'planes'.*'channels_last'"),
    ],
)
def test_what_cannot_be_converted_is_refused_with_its_cause(module, message):
    with pytest.raises(cxkit.InputError, match=message):
        as_agent(module)


def test_a_branch_that_hardly_any_board_takes_is_refused_without_pytorchs_noise(capfd):
    def with_a_book(m, x):
        bottom_row = x[0, 1, 5].tolist()
        return m.a(x.flatten(1)) + (100 if bottom_row == [0, 0, 0, 1, 0, 0, 0] else 0)

    with pytest.raises(cxkit.InputError, match=r"reads values in Python.*at `return m\.a"):
        as_agent(Module(with_a_book, a=nn.Linear(84, 7)))
    assert capfd.readouterr() == ("", "")


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
@pytest.mark.parametrize(
    "compiled",
    [
        lambda net, x: torch.jit.script(net),
        lambda net, x: torch.jit.freeze(torch.jit.trace(net, x)),
        lambda net, x: torch.export.export(net, (x,)).module(),
    ],
)
def test_torchscript_and_exported_programs_convert(compiled, tmp_path):
    layers = nn.Conv2d(2, 3, 3), nn.BatchNorm2d(3), nn.ReLU(), nn.Flatten(), nn.Linear(60, 7)
    net, observed = nn.Sequential(*layers).eval(), torch.tensor(boards())
    as_agent(compiled(net, observed[:1]), out=tmp_path / "net.npz")
    found = read_model(tmp_path / "net.npz").outputs(observed.numpy())[0]
    assert found == pytest.approx(net(observed).detach().numpy(), abs=1e-4)


def test_out_keeps_what_was_there_and_its_file_does_not_search_without_a_value(tmp_path):
    agent = as_agent(layer(nn.ReLU()))
    for name in ("my_agent.py", "net.npz"):
        (tmp_path / name).write_text("mine")
    with pytest.raises(cxkit.InputError, match="source code"):
        as_agent(agent, out=tmp_path / "my_agent.py")
    as_agent(agent, out=tmp_path / "net.npz")
    assert [(tmp_path / n).read_text() for n in ("my_agent.py", "net.npz.1.bak")] == ["mine"] * 2
    with pytest.raises(cxkit.InputError, match="a search needs"):
        ask(cxkit.load(tmp_path / "net.npz", nodes=20), "")
    assert ask(cxkit.load(tmp_path / "net.npz", nodes=1), "") == ask(agent, "")


def test_a_value_alone_plays_the_move_that_leads_to_the_best_position():
    def likes_the_last_column(m, x):
        return (x[:, 0, :, 6].sum(1) - x[:, 1, :, 6].sum(1)).tanh()

    agent = as_agent(Module(likes_the_last_column))
    assert [ask(agent, moves) for moves in ("", "1", "121212")] == [6, 6, 0]
    assert ask(as_agent(agent, nodes=60), "12") == 6


@pytest.mark.parametrize("finish", [lambda x: x, lambda x: x.softmax(1)])
def test_a_win_draw_loss_head_behind_pettingzoos_dict_gives_the_win_less_the_loss(finish):
    def forward(m, given):
        x = given["observation"].permute(0, 3, 1, 2)
        return finish(m.wdl(m.stem(x).flatten(1))), 5 * given["action_mask"]

    net, planes = Module(forward, stem=nn.Conv2d(2, 1, 1), wdl=nn.Linear(42, 3)), boards()
    graph = as_agent(net, nodes=5).options["policy"].graph
    logits, values = graph.policy(planes.transpose(0, 2, 3, 1))
    chances = net.wdl(net.stem(torch.tensor(planes)).flatten(1)).softmax(1).detach().numpy()
    assert values == pytest.approx(chances[:, 0] - chances[:, 2], abs=1e-5)
    assert (logits == 5 * (planes[:, :, 0].sum(axis=1) == 0)).all()


def with_empty_cells(planes):
    return np.concatenate([planes, 1 - planes.sum(axis=-3, keepdims=True)], axis=-3)


def test_three_planes_need_a_function_which_is_exported_with_the_agent(tmp_path):
    torch.manual_seed(0)
    net = nn.Sequential(nn.Conv2d(3, 2, 1), nn.Flatten(), nn.Linear(84, 7))
    with pytest.raises(cxkit.InputError, match="give observation= a function from planes"):
        as_agent(net)
    cxkit.export(as_agent(net, observation=with_empty_cells), tmp_path / "three.py", verify=False)
    exported = cxkit.load(tmp_path / "three.py")
    for moves in ("", "4", "1275", "33221", "7766"):
        position = Position.from_moves(moves)
        seen = np.array([position.grid == each for each in (position.mark, 3 - position.mark, 0)])
        assert ask(exported, moves) == net(torch.tensor(seen[None]).float()).argmax()


def test_a_network_answers_a_vector_of_boards_with_the_moves_that_it_plays_alone():
    torch.manual_seed(0)
    agent = as_agent(residual())
    together, alone = (ConnectXVectorEnv(16, each) for each in (agent, lambda o, c: agent(o, c)))
    assert together._pool.opponents[0].batch_player
    for env in (together, alone):
        env.reset(options={"seat": "second"})
    for actions in np.random.default_rng(0).integers(7, size=(30, 16)):
        assert (together.step(actions)[0] == alone.step(actions)[0]).all()


def test_search_needs_a_value_from_minus_one_to_one():
    with pytest.raises(cxkit.InputError, match="returned 7 scores and no value"):
        as_agent(layer(nn.ReLU()), nodes=10)
    unbounded = Module(lambda m, x: (m.a(x.flatten(1)), x.sum()), a=nn.Linear(84, 7))
    with pytest.raises(cxkit.InputError, match="end the value head with tanh"):
        as_agent(unbounded, seconds=1)


def test_a_converted_network_searches_pickles_and_plays_itself_on_its_own_board():
    rules = Rules(3, 3, 3, gravity=False)
    net = residual(rules)
    agent = pickle.loads(pickle.dumps(as_agent(net, rules, nodes=2000)))
    assert ask(agent, [0], rules) == 4  # Every other reply to a corner loses.
    assert self_play(agent, 2, nodes=5)["observations"].shape[1:] == (2, 3, 3)
    with pytest.raises(cxkit.InputError, match="plays 3 × 3 × 3 without gravity, not 6 × 7 × 4"):
        ask(agent, "")


def test_an_export_is_made_for_the_networks_own_board(tmp_path):
    rules = Rules(4, 5, 3)
    agent = as_agent(residual(rules), rules)
    cxkit.export(agent, tmp_path / "net.py")
    assert ask(cxkit.load(tmp_path / "net.py"), "12", rules) == ask(agent, "12", rules)
