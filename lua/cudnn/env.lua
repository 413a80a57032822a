-- The package's table, with its settings. Programs set all of these, but only `benchmark` has an
-- effect: the library chooses algorithms, workspaces and arithmetic by itself.

-- The library may raise a Lua error, which compiled code does not survive.
jit.off(true, true)

local THC = require 'cutorch.THC'

local cudnn = {
  -- The cuDNN whose bindings had the classes that are here. Programs compare it to find features.
  version = 7000,
  fastest = false,
  verbose = false,
  useFindEx = false,
  find = {},
  typemap = {
    ['torch.CudaHalfTensor'] = 'CUDNN_DATA_HALF',
    ['torch.CudaTensor'] = 'CUDNN_DATA_FLOAT',
    ['torch.CudaDoubleTensor'] = 'CUDNN_DATA_DOUBLE',
  },
}

-- The type that arithmetic is done in.
function cudnn.configmap(tensor_type)
  return cudnn.typemap[tensor_type == 'torch.CudaHalfTensor' and 'torch.CudaTensor' or tensor_type]
end

function cudnn.configureMath() end

function cudnn.reset() end

local function refuse_raw_call()
  error("Rekindle's cudnn has the layers, but no bindings to cuDNN's own functions", 2)
end
cudnn.C = setmetatable({}, { __index = refuse_raw_call })
cudnn.call, cudnn.errcheck, cudnn.toDescriptor = refuse_raw_call, refuse_raw_call, refuse_raw_call

-- What `cudnn.functional` takes first.
function cudnn.getHandle()
  return cutorch.getState()
end

-- `benchmark` is the library's own setting: whether to time the candidate algorithms for each new
-- shape of convolution. It holds for `nn`'s convolutions too.
return setmetatable(cudnn, {
  __index = function(_, name)
    if name == 'benchmark' then return THC.C.rekindle_get_tuning(THC.state) ~= 0 end
  end,
  __newindex = function(_, name, value)
    if name == 'benchmark' then
      THC.C.rekindle_set_tuning(THC.state, value and 1 or 0)
    else
      rawset(cudnn, name, value)
    end
  end,
})
