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

for tensor_type, prefix in pairs(PREFIXES) do
  local functions = {}
  for _, name in ipairs(names) do
    local symbol = prefix .. name
    functions[name] = function(...)
      C[symbol](state, ...)
    end
  end
  THNN.kernels[tensor_type] = functions
  torch.getmetatable(tensor_type).THNN = functions
end

return {
  C = C,
  getState = function() return state end,
}
