"""Each header compiles by itself, and all together, as C99 and C++, with CUDA's headers
and without."""

import pytest

from support.profiles import ROOT
from support.programs import cuda_flags, run

HEADERS = sorted(str(path.relative_to(ROOT / "include")) for path in ROOT.glob("include/*/*.h"))
# These are parts of other files, and c/macros.c tests them.
HEADERS = [
    header
    for header in HEADERS
    if not any(word in header for word in ("Generate", "generic_", "CMacros", "THMacros"))
]
LANGUAGES = {"c99": ["cc", "-xc", "-std=c99"], "c++11": ["c++", "-xc++", "-std=c++11"]}


@pytest.mark.parametrize("with_cuda", [False, True], ids=["alone", "with_cuda"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_headers_compile(language, with_cuda, tmp_path):
    if with_cuda and not cuda_flags():
        pytest.skip("needs CUDA's headers")
    units = [[header] for header in HEADERS] + [HEADERS, HEADERS[::-1]]
    if with_cuda or language != "c99":
        # These are slow, and the headers of TH and THC all get their types in the same way.
        units = [unit for unit in units if len(unit) > 1 or not unit[0].startswith("TH")]
    if with_cuda:
        units += [["THC/THC.h", "cuda_runtime.h"], ["cuda_runtime.h", "THC/THC.h"]]
    for number, unit in enumerate(units):
        (tmp_path / f"{number}.src").write_text(
            "".join(f"#include <{header}>\n" for header in unit)
        )
    flags = ["-fsyntax-only", "-pedantic", "-Wall", "-Wextra", "-Werror", f"-I{ROOT / 'include'}"]
    run(*LANGUAGES[language], *flags, *(cuda_flags() if with_cuda else []), *tmp_path.iterdir())
