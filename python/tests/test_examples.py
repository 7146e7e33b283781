"""The examples in the docstrings and in the manual; and that nothing public lacks a docstring."""

import doctest
import importlib
import inspect
import pkgutil
import re

import pytest

import unlit
from command_line import ROOT


def test_the_docstrings():
    names = [f"unlit.{module.name}" for module in pkgutil.iter_modules(unlit.__path__)]
    modules = map(importlib.import_module, ["unlit", *names])
    results = [doctest.testmod(module, extraglobs={"unlit": unlit}) for module in modules]
    assert sum(result.failed for result in results) == 0
    assert sum(result.attempted for result in results) > 20


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_manual(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = re.sub(r"(?m)^```.*", "", (ROOT / page).read_text(encoding="utf-8"))
    examples = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    result = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(examples)
    assert result.failed == 0 < result.attempted


def test_everything_public_has_a_docstring():
    items = [getattr(module, name) for module in (unlit, unlit.gf2) for name in module.__all__]
    for own in filter(inspect.isclass, items.copy()):
        items += [item for name, item in inspect.getmembers(own) if not name.startswith("_")]
    assert [item for item in items if not item.__doc__] == []
