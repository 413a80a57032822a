-- The tensor functions, with cutorch's overloads. `overloads.lua` turns each entry into a method
-- and, unless it has `method_only`, into the function that `torch.NAME` dispatches to.
--
-- An entry lists Lua names, then overloads, of which the first that fits is taken. An overload is
-- `SYMBOL(parameters) [-> result]`, where SYMBOL follows `THCudaTensor_` and `$` is the Lua name.
--
--   Tensor     a tensor. `Tensor<Long>` has another element type, and `Tensor[2]` two dimensions.
--   self       a tensor that is returned
--   result     the same, or a new one if it is left out
--   target     `self` in a method, and `result` in a function
--   source     a tensor, which in a method may be left out, for the first parameter
--   new        no argument: a new tensor that is returned
--   first      no argument: the first parameter again
--   real       a number, as an element
--   number     a number
--   position   a dimension or an index, from 1. `position=last` is the last dimension.
--   boolean    a boolean
--   N|V        one of these letters, by default the first
--   sizes      numbers to the end, or a LongStorage
--   tensors    a table of tensors
--   indices    a CudaLongTensor, a LongTensor, or a tensor of this type
--   ...        further arguments, which are ignored
--
-- `=VALUE` makes a parameter optional, and `:VALUE` makes it a constant that takes no argument.
--
-- `types` limits an entry to some element types, `method` has a method's overloads where they
-- differ, `shape` sizes an empty result from the operands, and `finish` is given the parameters
-- and chooses what to return.

local FLOATS = 'Half Float Double'
local REALS = 'Float Double'

-- result = beta * sum + alpha * a * b, given the number of dimensions of `sum`, `a` and `b`.
local function add_product(name, sum, a, b)
  local factors = string.format('Tensor[%d], Tensor[%d]', a, b)
  return {
    name, string.format('$(result, real=1, Tensor[%d], real=1, %s)', sum, factors),
    -- In a method, a lone number is alpha.
    method = {
      string.format('$(self[%d], real:1, source[%d], real=1, %s)', sum, sum, factors),
      string.format('$(self[%d], real, source[%d], real, %s)', sum, sum, factors),
    },
    types = FLOATS,
  }
end

-- Squeezing the last dimension away leaves a number.
local function number_if_single(result, source, dim)
  local kept_one = dim and (source:dim() > 1 or rawequal(result, source))
  if result:dim() == 1 and result:size(1) == 1 and not kept_one then return result[1] end
  return result
end

-- As Torch's CPU tensors do, these return their last argument and not the tensor.
local function last_argument(...)
  return (select(-1, ...))
end

return {
  -- Views and their properties
  { 'clone', 'newClone(Tensor, ...) -> Tensor', method_only = true },
  { 'contiguous', 'newContiguous(Tensor, ...) -> Tensor', method_only = true },
  { 'narrow', 'newNarrow(Tensor, position, position, number, ...) -> Tensor', method_only = true },
  { 'transpose', 'newTranspose(Tensor, position, position, ...) -> Tensor', method_only = true },
  { 't', 'newTranspose(Tensor[2], position:1, position:2, ...) -> Tensor', method_only = true },
  { 'unfold', 'newUnfold(Tensor, position, number, number, ...) -> Tensor', method_only = true },
  { 'resizeAs', '$(self, Tensor, ...)', method_only = true },
  { 'isContiguous', '$(Tensor, ...) -> boolean', method_only = true },
  { 'isSameSizeAs isSetTo', '$(Tensor, Tensor, ...) -> boolean', method_only = true },
  { 'isSize', '$(Tensor, sizes) -> boolean', method_only = true },
  { 'nElement', '$(Tensor, ...) -> number', method_only = true },
  { 'numel', '$(Tensor) -> number' },
  { 'squeeze', '$(result, Tensor)', 'squeeze1d(result, Tensor, position)',
    finish = number_if_single },

  -- Making tensors
  { 'zero', '$(self)' },
  { 'fill', '$(self, real)' },
  { 'zeros ones', '$(target, sizes)' },
  { 'range', '$(target, number, number, number=1)' },
  { 'linspace logspace', '$(target, real, real, number=100)', types = FLOATS },
  { 'reshape', '$(result, Tensor, sizes)' },
  { 'cat', '$(result, Tensor, Tensor, position=-1)', 'catArray(result, tensors, position=-1)' },
  { 'tril triu diag', '$(result, Tensor, number=0)' },

  -- Pointwise
  { 'add', '$(target, source, real)', 'cadd(target, source, real=1, Tensor)' },
  { 'csub', 'sub(target, source, real)', '$(target, source, real=1, Tensor)' },
  { 'mul div fmod remainder lshift rshift bitand bitor bitxor', '$(target, source, real)' },
  { 'cmul cdiv cpow cfmod cremainder clshift crshift cbitand cbitor cbitxor',
    '$(target, source, Tensor)' },
  { 'addcmul addcdiv', '$(target, source, real=1, Tensor, Tensor)' },
  { 'cmin cmax', '$(target, source, Tensor)', '$Value(target, source, real)' },
  { 'clamp', '$(target, source, real, real)' },
  { 'abs sign', '$(target, source)' },
  { 'log log1p exp cos acos cosh sin asin sinh tan atan tanh sqrt rsqrt sigmoid cinv neg',
    '$(target, source)', types = FLOATS },
  { 'ceil floor round trunc frac', '$(target, source)', types = FLOATS },
  { 'pow', '$(target, source, real)', 'tpow(target, real, source)', types = FLOATS },
  { 'atan2', '$(target, source, Tensor)', types = FLOATS },
  { 'lerp', '$(target, source, Tensor, real)', types = FLOATS },
  { 'cross', '$(result, Tensor, Tensor, position=0)' },
  { 'lt gt le ge eq ne',
    '$Value(result<Byte>, Tensor, real)', '$ValueT(self, Tensor, real)',
    '$Tensor(result<Byte>, Tensor, Tensor)', '$TensorT(self, Tensor, Tensor)' },

  -- Reductions, scans and sorting
  { 'sum prod mean', '$all(Tensor) -> number', '$(result, Tensor, position, boolean:true)' },
  { 'min max', '$all(Tensor) -> real', '$(result, result<Long>, Tensor, position, boolean:true)' },
  { 'var std', '$all(Tensor, boolean=false) -> number',
    '$(result, Tensor, position, boolean=false, boolean:true)', types = FLOATS },
  { 'norm', '$all(Tensor, real=2) -> number', '$(result, Tensor, real, position, boolean:true)',
    types = FLOATS },
  { 'renorm', '$(target, source, real, position, real)', types = FLOATS },
  { 'dist', '$(Tensor, Tensor, real=2) -> number', types = FLOATS },
  { 'trace', '$(Tensor) -> number' },
  { 'equal', '$(Tensor, Tensor) -> boolean' },
  { 'all any', 'logical$(Tensor) -> boolean', types = 'Byte' },
  { 'cumsum cumprod', '$(result, Tensor, position=1)' },
  { 'sort', '$(result, result<Long>, Tensor, position=last, boolean=false)' },
  { 'topk',
    '$(result, result<Long>, Tensor, number=1, position=last, boolean=false, boolean=false)' },
  { 'mode', '$(result, result<Long>, Tensor, position=last, boolean:true)' },

  -- Masks and indices
  { 'maskedFill', '$(self, Tensor<Byte>, real)' },
  { 'maskedCopy', '$(self, Tensor<Byte>, Tensor)' },
  { 'maskedSelect', '$(result, Tensor, Tensor<Byte>)' },
  { 'nonzero', '$(result<Long>, Tensor)' },
  { 'index', 'indexSelect(result, Tensor, position, indices)', method_only = true },
  { 'indexCopy indexAdd', '$(self, position, indices, Tensor)', method_only = true,
    finish = last_argument },
  { 'indexFill', '$(self, position, indices, real)', method_only = true, finish = last_argument },
  { 'scatter', '$(self, position, indices, Tensor)', '$Fill(self, position, indices, real)' },
  { 'gather', '$(result, Tensor, position, indices)',
    shape = function(_, indices) return indices:size() end },

  -- Random numbers
  { 'geometric', '$(self, number)' },
  { 'bernoulli', '$(self, number=0.5)',
    '$_FloatTensor(self, Tensor<Float>)', '$_DoubleTensor(self, Tensor<Double>)' },
  { 'uniform normal cauchy', '$(self, number=0, number=1)', types = FLOATS },
  { 'logNormal', '$(self, number=1, number=2)', types = FLOATS },
  { 'exponential', '$(self, number)', types = FLOATS },
  { 'rand randn', '$(target, sizes)', types = FLOATS },
  { 'multinomial', '$(result<Long>, Tensor, number, boolean=false)', types = FLOATS },
  { 'multinomialAliasSetup_', 'multinomialAliasSetup(Tensor, result<Long>, result)',
    types = FLOATS },
  { 'multinomialAlias_', 'multinomialAliasDraw(self<Long>, Tensor<Long>, Tensor)', types = FLOATS },

  -- Products
  { 'dot', '$(Tensor, Tensor) -> number' },
  add_product('addmv', 1, 2, 1),
  add_product('addmm', 2, 2, 2),
  add_product('addr', 2, 1, 1),
  add_product('addbmm', 2, 3, 3),
  add_product('baddbmm', 3, 3, 3),
  { 'mv', 'addmv(target, real:0, first, real:1, Tensor[2], Tensor[1])', types = FLOATS,
    shape = function(a) return a:size(1) end },
  { 'mm', 'addmm(target, real:0, first, real:1, Tensor[2], Tensor[2])', types = FLOATS,
    shape = function(a, b) return a:size(1), b:size(2) end },
  { 'ger', 'addr(target, real:0, first, real:1, Tensor[1], Tensor[1])', types = FLOATS,
    shape = function(a, b) return a:size(1), b:size(1) end },
  { 'bmm', 'baddbmm(target, real:0, first, real:1, Tensor[3], Tensor[3])', types = FLOATS,
    shape = function(a, b) return a:size(1), a:size(2), b:size(3) end },

  -- Factorisations, which take all of their results or none
  { 'gesv gels', '$(self, self, Tensor, Tensor)', '$(new, new, Tensor, Tensor)', types = REALS },
  { 'symeig', 'syev(self, self, Tensor, N|V, U|L)', 'syev(new, new, Tensor, N|V, U|L)',
    types = REALS },
  { 'eig', 'geev(self, self, Tensor, N|V)', 'geev(new, new, Tensor, N|V)', types = REALS },
  { 'svd', 'gesvd(self, self, self, Tensor, S|A)', 'gesvd(new, new, new, Tensor, S|A)',
    types = REALS },
  { 'inverse', 'getri(self, Tensor)', 'getri(new, Tensor)', types = REALS },
  { 'potrf potri', '$(self, Tensor, U|L)', '$(new, Tensor, U|L)', types = REALS },
  { 'potrs', '$(self, Tensor, Tensor, U|L)', '$(new, Tensor, Tensor, U|L)', types = REALS },
  { 'qr', '$(self, self, Tensor)', '$(new, new, Tensor)', types = REALS },
}
