"""Calls every function of the headers with null for each pointer, and small or negative numbers.

With the state in place and numbers that ask for work, each must refuse, unless it is listed here.
A refusal must name its function. The sweep names each call before making it, so the last line
shows one that crashed.
"""

import itertools
import re
import sys

from support.library import CTYPES, Dim3, MatrixDim, Refused, call, current, prototypes

# These would take away the handler or the state that the other calls need, or want more arguments
# or a key.
LEFT_OUT = re.compile("ErrorHandler|THCudaShutdown|THCState_free|checkGPU|THCThreadLocal")
TAKES_NULL = [
    # As with C's free and realloc, null is no memory. A null storage is an empty one.
    r"(?i:free)$|THRealloc|Storage_retain|newWith(Size|Storage)|HostRecord|recordEvent",
    # A mapping of a descriptor needs no name.
    r"THMapAllocatorContext_new",
    # Null removes a handler, or restores the default allocator.
    r"SetGCHandler|setDeviceAllocator",
    # These return a status, or their pointers are optional results or parts of a message.
    r"THCudaMalloc|THCudaMemGetInfo|_THArgCheck|CheckWarn",
    # A result that is null is not wanted.
    r"preserveReduceDimSemantics",
]
# This reports its caller's failure, in its caller's words.
REPORTS = "_THAssertionFailed"
WORK = 3


def argument(ctype, number, state):
    if CTYPES.get(ctype) in (Dim3, MatrixDim):
        return (number,) * 3
    if ctype == "char":
        return "n"
    return number if ctype in CTYPES else state if ctype == "THCState*" else None


def failure(symbol, types, state, number):
    try:
        call(symbol, *[argument(ctype, number, state) for ctype in types])
    except Refused as refusal:
        # All of THC's `sizeDesc` symbols are one function, which does not know its type.
        is_named = str(refusal).startswith((f"{symbol}: ", "sizeDesc: ")) or symbol == REPORTS
        return None if is_named and "internal error" not in str(refusal) else str(refusal)
    has_pointers = any(ctype.endswith("*") and ctype != "THCState*" for ctype in types)
    must_refuse = has_pointers and number == WORK and not re.search("|".join(TAKES_NULL), symbol)
    return "accepted" if must_refuse else None


def main():
    trials = [(current().state, 0), (current().state, -1), (current().state, WORK), (None, 1)]
    failures = []
    for (symbol, prototype), (state, number) in itertools.product(prototypes().items(), trials):
        if not LEFT_OUT.search(symbol):
            print(symbol, number, flush=True)
            if why := failure(symbol, prototype.types, state, number):
                failures.append(f"FAIL {symbol} with {number}: {why}")
    sys.exit("\n".join(failures) or 0)


if __name__ == "__main__":
    main()
