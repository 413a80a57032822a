"""The library and its headers against the tables of Torch7's ABI."""

from support.profiles import TESTS, TORCH7, abi_table
from support.programs import run, run_python


def test_every_symbol_is_exported_and_declared_with_its_signature():
    tables = ["--tables", "torch7-thc", "torch7-thcunn"]
    output = run_python(TESTS / "abi/check.py", TORCH7.library, *TORCH7.includes, *tables)
    assert "3027 of 3027" in output.stdout


def test_no_name_of_the_real_th_is_exported():
    listing = run("nm", "-D", "--defined-only", TORCH7.library).stdout
    exported = {line.split()[-1] for line in listing.splitlines()}
    assert not exported & {"THDefaultAllocator", *(row["symbol"] for row in abi_table("th"))}


def test_rocks_that_were_built_against_the_original_find_it():
    assert "[libTHC.so.0]" in run("readelf", "-d", TORCH7.library).stdout
