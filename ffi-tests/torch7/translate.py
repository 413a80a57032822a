"""Turns a case that was recorded from the ABI of 2018 into the same case for Torch7's."""

import math
import re

from conformance.replay import SAMPLED_ABOVE, initial_values, number, shifted
from support.profiles import original_prototypes

RECORDED = original_prototypes("thc") | original_prototypes("thcunn")
TORCH7 = original_prototypes("torch7-thc") | original_prototypes("torch7-thcunn")

# Operations that take or give index values, and the names of the parameters that hold them.
COUNTS_FROM_ONE = re.compile(
    r"(max|min|median|mode|sort|topk|nonzero|multinomial|gather|scatter.*|index[A-Z].*)$"
    r"|.*(NLL|MultiMargin|MultiLabelMargin)Criterion|LookupTable"
    r"|Spatial(Dilated|Fractional)?Max(Pooling|Unpooling)|VolumetricFractional"
)
INDEX_TENSORS = {"indices", "index", "target", "input", "idx", "offsets", "offset2bag"}
RESULTS_OF_INDICES = {"nonzero": "tensor", "multinomial": "self"}
SOURCE_ARGUMENT = {"THCudaLongTensor_sort": 2, "THCudaLongTensor_gather": 1}
LENIENT = re.compile(r"(Abs|MSE|SmoothL1|SoftMargin)Criterion|cat")
# Their results differ, and test_differences.py has them.
DIFFERENT = re.compile(r"SpatialAdaptiveMaxPooling|multinomialAliasDraw")
# The only values that Torch7 has for arguments that it lacks.
IMPLIED = {"reduce": 1, "scale": 1, "ignore_index": -100}


class Inexpressible(Exception):
    """Torch7 cannot make the call, or answers it differently."""


def operation(symbol):
    return re.sub(r"^THNN_Cuda(Half|Double)?|^THCuda[A-Za-z]*?Tensor_", "", symbol)


def index_tensors(name, arguments):
    if name in RESULTS_OF_INDICES:
        return {arguments[RESULTS_OF_INDICES[name]]}
    if not COUNTS_FROM_ONE.match(name):
        return set()
    # Only an embedding's input is one, and its `indices` are scratch.
    wanted = INDEX_TENSORS - {"indices" if name.startswith("LookupTable") else "input"}
    return {arguments[key] for key in wanted & arguments.keys()} - {None}


def check_implied(case, name, arguments, dropped):
    for key in dropped & IMPLIED.keys():
        if number(arguments[key]) != IMPLIED[key]:
            raise Inexpressible
    if "dim" in dropped:
        dims = len(case["objects"][arguments["input"]]["size"])
        if dims > 4 or arguments["dim"] != 1 - dims % 2:
            raise Inexpressible
    if "ignore_index" in dropped:
        labels = initial_values(case["objects"][arguments["target"]])
        if arguments["ignore_index"] in labels:
            raise Inexpressible
    if "kT" in dropped and arguments.get("gradWeight", "given") is None:
        raise Inexpressible
    if "error" in case["expect"] and (dropped or LENIENT.match(name)):
        raise Inexpressible


def with_unit_gradient(case, arguments):
    """A criterion's gradient is proportional to the `gradOutput` that Torch7 takes to be 1."""
    given = case["objects"][arguments["gradOutput"]]
    factor = initial_values(given)[given.get("offset", 0)]
    expected = case["expect"]["objects"][arguments["gradInput"]]
    if factor <= 0 or math.prod(expected["size"]) > SAMPLED_ABOVE:
        raise Inexpressible
    expected["values"] = [number(value) / factor for value in expected["values"]]


def translate_call(case, call):
    """The call with Torch7's arguments, and the names of its tensors of index values."""
    symbol, name = call["fn"], operation(call["fn"])
    if symbol not in RECORDED or "Storage_" in symbol:
        return call, set()  # TH and storages are the same in both
    if symbol not in TORCH7 or DIFFERENT.match(name):
        raise Inexpressible
    before, after = RECORDED[symbol].parameters, TORCH7[symbol].parameters
    arguments = dict(zip(before, call["args"], strict=True))
    changed = len(before) != len(after)
    dropped = before.keys() - after.keys() if changed else set()
    check_implied(case, name, arguments, dropped)
    if "gradOutput" in dropped:
        with_unit_gradient(case, arguments)
    for key in {"ignore_index", "paddingValue"} & arguments.keys():
        arguments[key] += 1
    if name.startswith("GatedLinear"):
        arguments["dim"] += 1
    if name.startswith("cat") and arguments["dimension"] == -1:
        arguments["dimension"] = -2
    if name.startswith("PReLU"):
        arguments["nOutputPlane"] = math.prod(case["objects"][arguments["weight"]]["size"])
    values = [arguments.get(key) for key in (after if changed else before)]
    return {**call, "args": values}, index_tensors(name, arguments)


def translate(case):
    """The case for Torch7, which may share and change the original's parts, or None."""
    try:
        translated = [translate_call(case, call) for call in case["calls"]]
    except Inexpressible:
        return None
    names = set()
    for call, own in translated:
        # Index values stay so when they are sorted or gathered, into the first argument.
        if call["fn"] in SOURCE_ARGUMENT and call["args"][SOURCE_ARGUMENT[call["fn"]]] in names:
            names.add(call["args"][0])
        names |= own
    names |= {name for name, spec in case["objects"].items() if spec.get("view_of") in names}
    longs = [name for name in names if case["objects"][name]["type"] == "Long"]
    return shifted({**case, "calls": [call for call, _ in translated]}, longs)
