-- Binds every function of THCUNN as `tensor.THNN.Name`, which is how `nn` calls its back ends.

-- The library may raise a Lua error or run the collector, and compiled code survives neither.
jit.off(true, true)

local THC = require 'cutorch.THC'
local THNN = require 'nn.THNN'

local PREFIXES = {
  ['torch.CudaHalfTensor'] = 'THNN_CudaHalf',
  ['torch.CudaTensor'] = 'THNN_Cuda',
  ['torch.CudaDoubleTensor'] = 'THNN_CudaDouble',
}

local C, state = THC.C, THC.state
local names = THC.names('^THNN_CudaDouble(.*)')

-- The `nn` of July 2017, which Torch's usual installer pins, ends this layer's arguments at the
-- strides. The defaults are no padding, no `ceil_mode`, and `count_include_pad`.
local function with_pooling_defaults(call, short_count)
  return function(...)
    local arguments = { ... }
    if #arguments == short_count then
      for _, default in ipairs { 0, 0, 0, false, true } do table.insert(arguments, default) end
    end
    call(unpack(arguments))
  end
end
local SHORT_COUNTS = {
  VolumetricAveragePooling_updateOutput = 8,
  VolumetricAveragePooling_updateGradInput = 9,
}

for tensor_type, prefix in pairs(PREFIXES) do
  local functions = {}
  for _, name in ipairs(names) do
    local symbol = prefix .. name
    functions[name] = function(...)
      C[symbol](state, ...)
    end
  end
  for name, count in pairs(SHORT_COUNTS) do
    functions[name] = with_pooling_defaults(functions[name], count)
  end
  THNN.kernels[tensor_type] = functions
  torch.getmetatable(tensor_type).THNN = functions
end

return {
  C = C,
  getState = function() return state end,
}
