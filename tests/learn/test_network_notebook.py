"""The notebook that trains a residual network, on a small sample. `benchmarks/` runs it whole."""

import nbclient
import nbformat
import pytest

pytest.importorskip("torch")


def test_search_corrects_the_network_and_its_submission_needs_no_torch(root, tmp_path):
    notebook = nbformat.read(root / "examples" / "own_network.ipynb", 4)
    notebook.cells[1].source += "\nPOSITIONS, EPOCHS = 1_000, 2"
    for cell in notebook.cells:
        cell.source = cell.source.replace("nodes=200", "nodes=30")
    check = "assert cxkit.score(searching).good > cxkit.score(plain).good"
    notebook.cells.append(nbformat.v4.new_code_cell(check))
    resources = {"metadata": {"path": tmp_path}}
    ran = nbclient.NotebookClient(notebook, timeout=600, resources=resources).execute()
    shown = ran.cells[-2].outputs[-1].data["text/plain"]
    assert "submission.py passes: no problems" in shown
    assert "import torch" not in (tmp_path / "submission.py").read_text()
