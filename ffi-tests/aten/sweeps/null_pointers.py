"""Calls every function of the headers with null for each pointer, and small or negative numbers.

It names each call before making it, so the last line shows one that crashed.
"""

import itertools
import re

from support.library import CTYPES, Dim3, MatrixDim, Refused, call, current, prototypes

# These would take away the handler or the state that the other calls need, or want more arguments
# or a key.
LEFT_OUT = re.compile("ErrorHandler|THCudaShutdown|THCState_free|checkGPU|THCThreadLocal")


def argument(ctype, number, state):
    if CTYPES.get(ctype) in (Dim3, MatrixDim):
        return (number,) * 3
    if ctype == "char":
        return "n"
    return number if ctype in CTYPES else state if ctype == "THCState*" else None


def main():
    trials = [(current().state, 0), (current().state, -1), (current().state, 3), (None, 1)]
    for (symbol, prototype), (state, number) in itertools.product(prototypes().items(), trials):
        if not LEFT_OUT.search(symbol):
            print(symbol, number, flush=True)
            try:
                call(symbol, *[argument(ctype, number, state) for ctype in prototype.types])
            except Refused as refusal:
                assert "internal error" not in str(refusal), refusal


if __name__ == "__main__":
    main()
