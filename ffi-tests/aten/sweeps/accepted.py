"""The altered arguments that a function may accept, each with its reason. Any other must be
refused, unless it is a result, which bad_arguments.py tells by its being resized."""

import re
from dataclasses import dataclass

from aten.sweeps.calls import operation
from aten.sweeps.mutations import Bad

SHAPE = Bad.EMPTY | Bad.RANK | Bad.SIZE
LAYOUT = SHAPE | Bad.OUTSIDE
UNUSED = LAYOUT | Bad.NULL | Bad.INDEX
NOT_POSITIVE = Bad.NEGATIVE | Bad.ZERO
ANY_NUMBER = NOT_POSITIVE | Bad.HUGE
FORWARD, BACKWARD = "_updateOutput", "_(updateGradInput|accGradParameters|backward)"


@dataclass
class Rule:
    """`functions` and `parameters` list patterns for whole names, with spaces between them.

    A function is named without its family or type: `add`, `Storage_size`, `Abs_updateOutput`.
    """

    functions: str
    parameters: str
    bad: Bad
    # How the mutation's description ends, and a part of the recorded case's id.
    how: str = ""
    case: str = ""

    def covers(self, call):
        def listed(patterns, name):
            return any(re.fullmatch(pattern, name) for pattern in patterns.split())

        function = re.sub("^TH(NN_)?(Cuda)?(Tensor_)?", "", operation(call["fn"]))
        return (
            call["bad"] in self.bad
            and listed(self.functions, function)
            and listed(self.parameters, call["parameter"])
            and call["how"].endswith(self.how)
            and self.case in call["id"]
        )


ELEMENTWISE = """
    abs neg sign (add|sub)(_scaled)? mul div fmod remainder clamp [lr]shift bit(and|or|xor)
    (lt|le|gt|ge|eq|ne)ValueT? c(min|max)Value a?(sin|cos|tan) (sin|cos|tan)h exp expm1 log log1p
    t?pow r?sqrt cinv sigmoid erf(inv)? (l|di|tri|poly)gamma ceil floor round trunc frac
"""
OF_SEVERAL = """
    c(add|sub|mul|div|pow|fmod|remainder|min|max|[lr]shift|bit(and|or|xor)) addc(mul|div) atan2 lerp
    (lt|le|gt|ge|eq|ne)TensorT? dot dist copy.* masked(Fill|Copy|Select) put reshape freeCopyTo
    bernoulli_Tensor normal_means_stddevs multinomialAliasDraw (CRandom_)?setRNGState
"""
ACTIVATIONS = "(Abs|ELU|(Hard)?Tanh|.*ReLU|(Log)?Sigmoid|SoftPlus|.*Shrink|Sqrt|Square|Threshold)"
DESCRIPTIONS = """
    data size stride nDimension nElement numel storage storageOffset getDevice new(Size|Stride)Of
    is(Contiguous|SameSizeAs|SetTo|Size) sizeDesc desc retain (set|clear)Flag
"""
VIEWS = """
    set (un)?squeeze(1d)? narrow select transpose unfold expand(Nd)?
    new(Narrow|Select|Transpose|Unfold|Expand|View|FoldBatchDim|WithTensor|Clone|Contiguous)
"""
SIZED = r"resize(\dd|Nd)? newWithSize(\dd)? (newWith|set)Storage(\dd|Nd)?"
WINDOWED = "(.*Convolution.*|.*Pooling|Im2Col|Col2Im)"

ACCEPTED = {
    "One tensor gives the shape, and no other has to match it.": [
        Rule(ELEMENTWISE, "x", SHAPE),
        Rule("(sum|prod|min|max|mean|median|norm|var|std)(all)? logical(all|any)", "x", SHAPE),
        Rule("mode sort topk cum(sum|prod) renorm nonzero (ones|zeros)Like", "x", SHAPE),
        Rule("kthvalue b?histc standard_gamma", "x alpha", SHAPE),
        Rule("diag tri[lu] trace", "x", Bad.RANK | Bad.SIZE),
        Rule("fill zero getTextureObject", "t", SHAPE),
        Rule("(capped|clamped)Random random bernoulli geometric cauchy exponential", "r", SHAPE),
        Rule("uniform normal logNormal multinomialAliasDraw", "r", SHAPE),
        Rule("normal_(means|stddevs)", "means stddevs", SHAPE),
        Rule("multinomial(AliasSetup)?", "weights", Bad.RANK | Bad.SIZE),
        Rule("geqrf qr gesvd2?", "a", Bad.SIZE),
        Rule(VIEWS, "t src operands", SHAPE),
        Rule(r"[gs]et\dd", "t", Bad.SIZE),
        Rule(f"{ACTIVATIONS}{FORWARD} L1Cost_.* (Log)?SoftMax{FORWARD}", "input", SHAPE),
        Rule(f"GatedLinear{FORWARD} BatchNormalization{FORWARD}", "input", Bad.RANK | Bad.SIZE),
        Rule("Storage_.*", "storage size a b", SHAPE),
        Rule(f"{SIZED} ones zeros randn?", "size", SHAPE),
    ],
    "As in TH, elements are paired in order, so only their number has to match.": [
        Rule(OF_SEVERAL, ".*", Bad.RANK),
        Rule("index(Add|Copy)(_long)?", "source", Bad.RANK),
        Rule("btrisolve", "pivots", Bad.RANK),
        Rule(f"{ACTIVATIONS}_.* ((Log)?SoftMax|GatedLinear|.*LRN){BACKWARD}", ".*", Bad.RANK),
        Rule("(BCE|Margin)Criterion_.* (GRU|LSTM)Fused_.*", ".*", Bad.RANK),
        Rule(".*Criterion_.* L1Cost_.*", "gradOutput output weights", Bad.RANK),
        Rule(".*(Convolution.*|SubSampling)_.* Linear_.*", "bias gradBias grad_bias", Bad.RANK),
        Rule(".*SubSampling_.*", "weight grad_weight gradWeight", Bad.RANK),
        Rule("unfolded_.*", "finput input", Bad.RANK),
        Rule("BatchNormalization_.*", "(grad)?([Ww]eight|[Bb]ias) (running|save).*", Bad.RANK),
        Rule("(IndexLinear|LookupTable)_acc.*", "gradOutput", Bad.RANK),
        Rule("LookupTableBag_acc.*", "offset2bag", Bad.RANK),
    ],
    "Some extents are free, such as the batch, a plane, or the rows of a table.": [
        Rule(f"{WINDOWED}_.* .*(Padding|Sampl.*|LRN){FORWARD}", "input", Bad.SIZE),
        Rule(f".*(GridSampler.*|SubSampling){BACKWARD}", "input", Bad.SIZE),
        Rule("SpatialMaxPooling_.* SpatialDilatedMaxPooling_.*", "input indices", Bad.RANK),
        Rule(".*AdaptiveAveragePooling_updateGradInput", "grad_output", Bad.SIZE),
        Rule("(Im2Col|Col2Im)_updateGradInput LookupTableBag_acc.*", "gradOutput", Bad.SIZE),
        Rule(f".*GridSampler.*{FORWARD}", "grid", Bad.SIZE),
        Rule(f".*FractionalMaxPooling{FORWARD}", "random_samples", Bad.SIZE),
        Rule("Volumetric(Dilated)?Convolution_.*", "weight gradWeight", Bad.SIZE),
        # Without a bias, nothing else gives the number of filters.
        Rule(f".*Convolution.*{FORWARD}", "weight", Bad.SIZE, case="no-bias"),
        Rule(".*ClassNLLCriterion_.* MultiMarginCriterion_.*", "input", Bad.SIZE),
        Rule("(Index|Sparse)Linear_.* LookupTable.*", "weight gradWeight", Bad.SIZE),
        Rule(f"IndexLinear{FORWARD}", "bias", Bad.SIZE),
        Rule(f"LookupTableBag{FORWARD}", "input offsets", Bad.SIZE),
        Rule("SparseLinear_.*", "input", Bad.EMPTY | Bad.SIZE),
        Rule("SparseLinear_acc.*", "gradOutput", Bad.SIZE),
        Rule("LookupTable_renorm IndexLinear_updateParameters", "idx runningKeys", SHAPE),
        Rule("PReLU_.*", "weight", Bad.SIZE),
        Rule("index.* gather scatter.* take put", "t source", SHAPE),
        Rule("index(Select|Fill)(_long)? scatter(Fill)? take", "index", SHAPE),
        Rule("maskedCopy", "source", SHAPE),
        Rule("calculateAdvancedIndexingOffsets", "indexed", Bad.SIZE),
        Rule("cat(Array)?", "a b inputs", SHAPE),
        Rule("conv2D.*", "input kernel table", Bad.RANK | Bad.SIZE),
        Rule("conv[23]D.*", "t k", Bad.SIZE),
        Rule("match", "a b", Bad.RANK | Bad.SIZE),
        Rule(f"Linear{FORWARD}", "input", Bad.RANK | Bad.SIZE),
        Rule(f".*ConvolutionMap{FORWARD}", "weight", Bad.SIZE),
        Rule("unfolded_.*", "finput input", Bad.SIZE),
        Rule("gesv potrs btrisolve gels", "b", Bad.SIZE),
        Rule("gels btrifact", "a", Bad.SIZE),
    ],
    "No element is read, or the answer is that they differ.": [
        Rule(DESCRIPTIONS, "t other size", LAYOUT),
        Rule("resizeAs", "src", LAYOUT),
        Rule("equal", "a b", SHAPE),
        Rule("preserveReduceDimSemantics", ".*", SHAPE | ANY_NUMBER | Bad.NULL | Bad.DIMENSION),
    ],
    "It is a result, which keeps its shape if that has the right number of elements.": [
        Rule("a?range (lin|log)space", "r", LAYOUT),
        Rule("expandNd", "results", LAYOUT),
        Rule(f"SparseLinear{FORWARD}", "output", Bad.SIZE),
    ],
    "A storage grows to hold the view that is asked for.": [
        Rule(SIZED, "storage", SHAPE),
    ],
    "The valid call never reads it.": [
        Rule("Blas_.dot", "x y", Bad.NULL, case="/none"),
        Rule("multinomialAliasDraw", "J", Bad.INDEX, case="/one_category"),
        Rule("multinomialAliasDraw", "J", Bad.INDEX, case="/even"),
        Rule(SIZED, r"size\d", Bad.HUGE, case="/zero_ends_the_shape"),
    ],
    "The argument is optional.": [
        Rule("calculateAdvancedIndexingOffsets", "indexers", Bad.NULL, how="holding null"),
        Rule(VIEWS, "src", Bad.NULL),
        Rule(SIZED, "size stride storage", Bad.NULL),
        Rule("Storage_retain", "storage", Bad.NULL),
        Rule("btrifact", "rinfo", Bad.NULL),
        Rule(".*Convolution.*_.*", "bias gradBias gradWeight", Bad.NULL),
        Rule("Linear_.* TemporalSubSampling_.*", "bias gradBias gradInput", Bad.NULL),
        Rule(".*Criterion_.* L1Cost_updateGradInput", "weights", Bad.NULL),
        Rule("L1Cost_updateGradInput", "gradOutput", Bad.NULL),
        Rule("(GRU|LSTM)Fused_.*", "bias[12]", Bad.NULL),
        Rule("BatchNormalization_.*", "weight bias grad(Input|Weight|Bias)", Bad.NULL | Bad.EMPTY),
    ],
    "The argument is scratch space, or is not used in every mode.": [
        Rule(".*Convolution.*_.*", "columns ones finput fgradInput", UNUSED),
        Rule(".*ConvolutionMap_updateGradInput", "bias", UNUSED),
        Rule("Linear_.*", "addBuffer", UNUSED),
        Rule("Linear_accGradParameters", "gradInput weight bias", UNUSED),
        Rule("LogSigmoid_.*", "buffer", UNUSED),
        Rule("RReLU_.*", "noise", UNUSED),
        Rule("((Log)?SoftMax|SoftPlus|Sqrt)_updateGradInput", "input", UNUSED),
        Rule("PReLU_accGradParameters", "gradInput", UNUSED),
        Rule("BatchNormalization_.*", "running(Mean|Var) save(Mean|Std)", UNUSED),
        Rule(".*ClassNLLCriterion_.*", "total_weight", UNUSED),
        Rule("LookupTable.*", "count sorted indices (sorted|orig)Indices seq_length", UNUSED),
        Rule("IndexLinear_.*", "valuesBuffer normalizedValues", UNUSED),
        Rule("IndexLinear_updateParameters", "cumSumSizes", UNUSED),
        Rule("IndexLinear_.*", "sizes", Bad.INDEX),
        Rule("IndexLinear_accGradParameters", "keys keysOffset", Bad.INDEX | Bad.HUGE),
        Rule("SparseLinear_.*", "lastInput", UNUSED),
        Rule("SparseLinear_zeroGradParameters", "gradWeight gradBias", SHAPE),
        Rule("geev", "rv", UNUSED),
        Rule("CRandom_init", "num_devices current_device", ANY_NUMBER),
    ],
    "The values are data, or -1 has a meaning: from the end, ignored, none, or before an offset.": [
        Rule("sortKeyValueInplace", "values", Bad.INDEX),
        Rule("MultiLabelMarginCriterion_.*", "target", Bad.INDEX),
        Rule("take put", "index", Bad.INDEX, how="full of -1"),
        Rule(".*ClassNLLCriterion_.*", "target", Bad.INDEX, how="full of -1"),
        Rule(".*MaxPooling_updateGradInput", "indices", Bad.INDEX, how="full of -1"),
        Rule("LookupTable.*_acc.*", "input offset2bag", Bad.INDEX, how="full of -1"),
        Rule("IndexLinear_.*", "keys runningKeys", Bad.INDEX, how="full of -1"),
    ],
    "A negative dimension asks for a default, and `cat` may add dimensions.": [
        Rule("cat(Array)?", "dim", Bad.DIMENSION, how="= -1"),
        Rule("cat(Array)?", "dim", Bad.DIMENSION, how="= 7"),
        Rule("cross", "dim", Bad.DIMENSION, how="= -1"),
        Rule("cross", "dim", Bad.DIMENSION, how=f"= {-(2**31)}"),
    ],
    "The number is a flag, or may have any value.": [
        Rule(".*", "keepdim biased descending largest sorted accumulate train", ANY_NUMBER),
        Rule(".*", "with_replacement pivot seed diagonal ignore_index paddingValue", ANY_NUMBER),
        Rule("(Storage_)?(set|clear)Flag", "flag", Bad.LETTER),
        Rule("clampedRandom", "min max", ANY_NUMBER),
        Rule("cappedRandom", "max", Bad.HUGE),
        Rule("IndexLinear_.* calculateAdvancedIndexingOffsets", "keysOffset base", NOT_POSITIVE),
    ],
    "Counts, positions and modes start at 0.": [
        Rule(r"[gs]et\dd Storage_.*", r"x\d index size", Bad.ZERO),
        Rule(f"{VIEWS} {SIZED}", "first index offset count dims", Bad.ZERO),
        Rule("polygamma Blas_.*", "m n k batchCount", Bad.ZERO),
        Rule("LookupTableBag_.* .*GridSampler.*", "mode padding_mode", Bad.ZERO),
        Rule(".*Pooling_.*", "pad_[twh]", Bad.ZERO),
    ],
    "As in TH, a size below 1 ends the list or asks for a default, as does a negative stride.": [
        Rule(SIZED, r"size\d? stride\d?", NOT_POSITIVE),
        Rule("eye", "columns", NOT_POSITIVE),
    ],
    "Negative padding crops.": [
        Rule(".*Convolution.*_.* (Im2Col|Col2Im)_.*", "(p|pad|adj)[TWH]", NOT_POSITIVE),
        Rule("unfolded_.*", "pad[WH]", NOT_POSITIVE),
        Rule(f".*Padding{FORWARD}", "left right top bottom front back", NOT_POSITIVE),
    ],
    "A step is harmless where it is never taken, as is a window wider than the input.": [
        Rule(".*Convolution.*_.* (Im2Col|Col2Im)_.*", "(d|s|dilation)[TWH]", Bad.HUGE),
        Rule("conv2D.* unfold newUnfold", "stride_[xy] step", Bad.HUGE),
        Rule("conv[23]D.* TemporalSubSampling_.*", "s[trc] dW", Bad.HUGE),
        Rule(SIZED, r"stride\d", Bad.HUGE),
        Rule("SpatialCrossMapLRN_.*", "size", Bad.HUGE),
    ],
    "BLAS takes any increment, and THC ignores the leading dimension of a single column.": [
        Rule("Blas_.*", "inc[xy] ld[abc] stride[ABC]", NOT_POSITIVE),
        Rule("Blas_.dot", "n", Bad.NEGATIVE),
    ],
}


def is_accepted(call):
    return any(rule.covers(call) for rules in ACCEPTED.values() for rule in rules)
