"""Replays in the tournament report, under real Chromium."""

import io

from matplotlib.image import imread

from cxkit.board import Rules
from cxkit.board.describe import replay_data
from cxkit.board.record import GameRecord
from cxkit.draw.replays import replay_page


def test_the_tournament_report_opens_a_forfeit_as_a_replay(cli, new_tab, tmp_path):
    (tmp_path / "fragile.py").write_text("def act(obs):\n    return 3 if obs.step < 4 else 1 / 0\n")
    done = cli("tournament", "fragile.py", "random", "win-or-block", "--games=2", "--out", "cup")
    assert done.returncode == 0, done.stderr
    page = new_tab((tmp_path / "cup" / "report.html").as_uri(), color_scheme="dark").page
    pixels = imread(io.BytesIO(page.locator("iframe").screenshot()))
    assert (pixels[..., :3].min(axis=-1) > 0.95).mean() < 0.02  # Hardly any of the frame is white.
    replay, results = page.frame_locator("iframe"), []
    for link in page.locator("[data-game]").all():
        link.click()
        assert replay.get_by_label("Game").evaluate("picker => picker.selectedIndex") == int(
            link.get_attribute("data-game")
        )
        results.append(replay.locator(".cx-replay").inner_text())
    forfeits = [text for text in results if "fragile.py lost on an error" in text]
    assert forfeits
    assert all("ZeroDivisionError" in text for text in forfeits)
    assert len(forfeits) < len(results)


def test_the_code_to_play_on_names_cells_by_row_and_column(new_tab, tmp_path):
    game = GameRecord(Rules(15, 15, 5, gravity=False), ("A", "B"), (112, 127), 0, "unfinished")
    (tmp_path / "game.html").write_text(replay_page([replay_data(game)]), encoding="utf-8")
    page = new_tab((tmp_path / "game.html").as_uri()).page
    page.get_by_role("button", name="You move").click()
    assert 'moves="8,8 9,8"' in page.locator("pre").inner_text()
