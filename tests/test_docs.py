"""Every page's links lead somewhere, and all of its Python runs.

A page runs top to bottom as one script, in a new process and a new folder. It is given only what
its reader brings: an agent, as the file `my_agent.py` and the function `my_agent`. A block of
`>>>` lines is also checked against the output that it shows.
"""

import ast
import os
import re
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = sorted({ROOT / "README.md", *ROOT.glob("[!.]*/*.md"), *ROOT.glob("docs/**/*.md")})
FENCE = re.compile(r"^ *(```+|~~~+) *(?P<language>.*)\n(?P<code>(?s:.*?))^ *\1 *$", re.MULTILINE)
TRANSCRIPT = """
import doctest

def check_transcript(code, line, names):
    examples = doctest.DocTestParser().get_doctest(code, names, "the page", "the page", line)
    if doctest.DocTestRunner().run(examples, clear_globs=False).failed:
        raise SystemExit(1)
    names.update(examples.globs)
"""


def looks_like_python(code):
    if ">>>" in code or re.search(r"^(import \w|from [\w.]+ import |def \w+\()", code, re.M):
        return True
    try:
        return any(isinstance(node, ast.Call) for node in ast.walk(ast.parse(code)))
    except SyntaxError:
        return False


def script_of(text):
    """A page's Python as a script with the page's line numbers; empty if it has none."""
    assert "+SKIP" not in text, "no example may be skipped"
    assert not re.search(r"^\s*>>>", FENCE.sub("", text), re.M), "fence examples with ```python"
    script = ""
    for block in FENCE.finditer(text):
        code, line = textwrap.dedent(block["code"]), text.count("\n", 0, block.start("code"))
        if block["language"] != "python":
            is_python = block["language"].lower().startswith("py") or looks_like_python(code)
            assert not is_python, f"line {line}: fence Python with ```python, so that it runs"
            continue
        if ">>>" in code:
            assert code.startswith(">>>"), f"line {line}: code above the first >>> would not run"
            code = f"check_transcript({code!r}, {line}, globals())\n"
        script += "\n" * (line - script.count("\n")) + code
    return script and "from transcript import *; from my_agent import my_agent" + script


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", FENCE.sub("", page.read_text(encoding="utf-8")))
    return [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]


def run(script, folder, **environment):
    shutil.copy(ROOT / "agents" / "my_agent.py", folder)
    (folder / "transcript.py").write_text(TRANSCRIPT, encoding="utf-8")
    (folder / "page.py").write_text(script, encoding="utf-8")
    return subprocess.run(
        [sys.executable, "-X", "utf8", "page.py"],
        cwd=folder,
        env=os.environ | environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=600,
        check=False,
    )


@pytest.mark.parametrize("page", PAGES, ids=lambda path: path.relative_to(ROOT).as_posix())
def test_a_pages_links_lead_somewhere_and_its_python_runs(page, tmp_path):
    text = page.read_text(encoding="utf-8")
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", FENCE.sub("", text)):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not anchor or anchor in anchors(target), f"{name}#{anchor}"
    if script := script_of(text):
        is_about_the_checkout = page.parent.name in ("board", "agents")
        result = run(script, tmp_path, **{"PYTHONPATH": str(ROOT)} if is_about_the_checkout else {})
        assert result.returncode == 0, result.stdout


@pytest.mark.parametrize("code", ["1 / 0", ">>> 1 + 1\n3", ">>> my_agent.absent"])
def test_a_wrong_example_fails(code, tmp_path):
    assert run(script_of(f"# Page\n```python\n{code}\n```\n"), tmp_path).returncode == 1


@pytest.mark.parametrize(
    "text",
    [
        "```\nimport cxkit\n```",
        "```text\ncxkit.solve('44')\n```",
        "```py\nx = 1\n```",
        "```python no-run\nx = 1\n```",
        "- item\n\n  ~~~\n  print(1)\n  ~~~",
        "```python\n>>> 1  # doctest: +SKIP\n2\n```",
        "```python\n1 / 0\n>>> 1\n1\n```",
        "    >>> 1 + 1\n    3",
    ],
)
def test_an_example_cannot_opt_out(text):
    with pytest.raises(AssertionError):
        script_of(f"# Page\n{text}\n")
