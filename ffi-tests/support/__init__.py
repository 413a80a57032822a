"""What the tests, the replayer and the benchmark share.

profiles    where each library and its headers are, and what the headers declare
library     the ctypes wrapper, and the names of symbols
tensors     tensors to and from NumPy, in any layout
tolerance   the table of tolerances
checks      `assert_close`
programs    building and running C programs, and running Python in another process
mocks/      C sources that play the CUDA driver, NVRTC, a profiler and a CPU build of TH

Only `tensors` and `checks` need NumPy, so the replayer runs without it.
"""
