import os
import zlib

import numpy as np
import pytest

from support.library import call, on_gpu

# The one reason for which CI, which has no GPU, may skip a test.
NEEDS_GPU = "needs a GPU"


@pytest.fixture
def rng(request):
    """A generator seeded by the test's own name."""
    return np.random.default_rng(zlib.crc32(request.node.name.encode()))


@pytest.fixture
def roomy_gpu():
    """For tests with tensors of many GiB, which give the memory back afterwards."""
    if not on_gpu():
        pytest.skip(NEEDS_GPU)
    free, total = np.zeros(1, np.uint64), np.zeros(1, np.uint64)
    call("THCudaMemGetInfo", free, total)
    if total[0] < 60 << 30:
        pytest.skip(f"{NEEDS_GPU} with 60 GiB")
    yield
    call("THCudaShutdown")
    call("THCudaInit")


@pytest.fixture
def whole_gpu():
    """For tests that fill the GPU's memory, which would fail any test that ran beside them."""
    if not (on_gpu() and os.environ.get("REKINDLE_TEST_WHOLE_CARD")):
        pytest.skip(f"{NEEDS_GPU} to itself, and REKINDLE_TEST_WHOLE_CARD=1")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.get_closest_marker("gpu") and not on_gpu():
            item.add_marker(pytest.mark.skip(NEEDS_GPU))
        # These run one at a time, or they would not fit.
        if "roomy_gpu" in item.fixturenames:
            item.add_marker(pytest.mark.xdist_group("roomy_gpu"))


def fail_unexpected_skip(report):
    if os.environ.get("CI") and report.skipped and not hasattr(report, "wasxfail"):
        reason = report.longrepr[-1].removeprefix("Skipped: ")
        if not (reason.startswith(NEEDS_GPU) or on_gpu()):
            report.outcome = "failed"
            report.longrepr = f"CI may skip only what {NEEDS_GPU}, but this {reason}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return fail_unexpected_skip((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return fail_unexpected_skip((yield))
