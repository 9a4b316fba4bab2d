"""A tournament's report, in a browser."""

import cxkit


def test_the_standings_and_the_seats_fit_a_phone(new_tab, tmp_path):
    agents = {"homework/alexandra_petrova_12345_submission.py": "random", "bo": "random"}
    cxkit.tournament(agents, 2, tmp_path, workers=1)
    page = new_tab((tmp_path / "report.html").as_uri()).page
    page.set_viewport_size({"width": 360, "height": 700})
    hidden = page.locator(".table").evaluate_all(
        "all => all.map(table => table.scrollWidth - table.clientWidth)"
    )
    assert hidden == [0, 0, 0]
