"""The examples of the manual's page run, and print what their comments say."""

import re
import runpy
from pathlib import Path

import pytest

# CI runs the tests outside the checkout, beside a copy of the page.
PAGE = Path(__file__).with_name("python.md")
if not PAGE.exists():
    PAGE = Path(__file__).parents[3] / "docs/python.md"
EXAMPLES = re.findall(r"```python\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)


def test_the_page_has_examples() -> None:
    assert len(EXAMPLES) >= 5


@pytest.mark.parametrize("example", EXAMPLES, ids=range(len(EXAMPLES)))
def test_an_example_prints_what_it_says(
    example: str, tmp_path: Path, capsys: pytest.CaptureFixture[str]
) -> None:
    program = tmp_path / "example.py"
    program.write_text(example, encoding="utf-8")
    runpy.run_path(str(program))
    promised = re.findall(r"^print\(.*\)  # (.*)$", example, re.MULTILINE)
    assert capsys.readouterr().out.splitlines()[: len(promised)] == promised
