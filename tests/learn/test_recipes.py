"""The DQN and PPO recipes, for a moment each. `benchmarks/recipes.py` runs them whole."""

import itertools
import runpy
import types

import pytest

pytest.importorskip("torch", reason="PyTorch is absent: see scripts/test")


@pytest.mark.parametrize(("recipe", "steps"), [("dqn", 8), ("ppo", 1)])
def test_a_recipe_trains_and_its_export_passes_check(recipe, steps, root, tmp_path, capsys):
    main = runpy.run_path(str(root / "examples" / f"{recipe}.py"))["main"]
    # Each step reads the clock once, and each reading takes a minute.
    main.__globals__["time"] = types.SimpleNamespace(monotonic=itertools.count(0, 60).__next__)
    assert main(tmp_path / "agent.py", minutes=steps + 1, games=2)
    assert "As player 2 it takes" in capsys.readouterr().out
    assert "torch" not in (tmp_path / "agent.py").read_text(encoding="utf-8")
