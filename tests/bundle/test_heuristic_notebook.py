"""The notebook that goes from the course's heuristic to a tuned and checked submission."""

import nbclient
import nbformat

CHECKS = """
assert tuning.gained and tuning.score >= 0.65, tuning
assert comparison.verdict == "stronger", comparison
assert cxkit.explain(course, "44453").is_error
print(tuning, comparison, sep="\\n")
"""


def test_the_tuned_heuristic_beats_the_courses_and_its_submission_passes(root, tmp_path):
    notebook = nbformat.read(root / "examples" / "own_heuristic.ipynb", 4)
    notebook.cells.append(nbformat.v4.new_code_cell(CHECKS))
    resources = {"metadata": {"path": tmp_path}}
    ran = nbclient.NotebookClient(notebook, timeout=900, resources=resources).execute()
    shown = ran.cells[-2].outputs[-1].data["text/plain"]
    assert shown.startswith("submission.py passes: no problems"), shown
    print(ran.cells[-1].outputs[0].text, shown)
