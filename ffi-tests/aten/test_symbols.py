"""The library and its headers against the tables of the ABI."""

from support.profiles import LIBRARY, ROOT, TESTS
from support.programs import run_python


def test_every_symbol_is_exported_and_declared_with_its_signature():
    assert "6787 of 6787" in run_python(TESTS / "abi/check.py", LIBRARY, ROOT / "include").stdout
