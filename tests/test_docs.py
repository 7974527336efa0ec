"""The examples in the docs and in docstrings run, and the docs' links lead somewhere."""

import doctest
import importlib
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def with_examples(paths):
    return [str(path.relative_to(ROOT)) for path in paths if ">>> " in path.read_text(encoding="utf-8")]


@pytest.mark.parametrize("page", with_examples(PAGES))
def test_the_examples_on_a_page_run(page):
    failed, tried = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert tried and not failed


@pytest.mark.parametrize("source", with_examples(sorted(ROOT.glob("src/**/*.py"))))
def test_the_examples_in_docstrings_run(source):
    name = ".".join(Path(source).with_suffix("").parts[1:]).removesuffix(".__init__")
    failed, tried = doctest.testmod(importlib.import_module(name))
    assert tried and not failed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_that_exist(page):
    targets = re.findall(r'(?:\]\(|src=")(?!https?:)([^)#"]+)', page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
