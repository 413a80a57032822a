"""The pages that must follow the code."""

import re

from support.profiles import LIBRARY, ROOT
from support.programs import run_python


def test_the_coverage_table_is_current():
    page = run_python(ROOT / "scripts/coverage.py", LIBRARY).stdout
    assert page == (ROOT / "docs/coverage.md").read_text(), "run `make coverage`"


def test_the_settings_page_has_exactly_the_variables_that_are_read():
    code = "".join(
        path.read_text()
        for directory in ("src", "build", "codegen", "profiles")
        for path in ROOT.glob(f"{directory}/**/*.rs")
    )
    listed = re.findall(r"`(REKINDLE_\w+)", (ROOT / "docs/settings.md").read_text())
    assert set(listed) - {"REKINDLE_LIBRARY"} == set(re.findall(r'"(REKINDLE_\w+)"', code))
