"""The library and its headers against the tables of the ABI."""

from support.profiles import LIBRARY, ROOT, TESTS
from support.programs import run_python


def test_every_symbol_is_exported_and_declared_with_its_signature():
    tables = ["--tables", "th", "thc", "thcunn", "kaldi"]
    checked = run_python(TESTS / "abi/check.py", LIBRARY, ROOT / "include", *tables)
    assert "4895 of 4895" in checked.stdout
