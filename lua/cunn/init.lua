-- Gives `nn`'s layers their CUDA tensor types, and adds `nn.DataParallelTable`.

require 'cutorch'
require 'nn'
require 'cunn.THCUNN'
require 'cunn.DataParallelTable'

function nn.Module:cudaDouble(...)
  return self:type('torch.CudaDoubleTensor', ...)
end

function nn.Module:cudaHalf(...)
  return self:type('torch.CudaHalfTensor', ...)
end

-- `getParameters` gathers the parameters in these host types, to spare device memory.
local flatten_buffers = nn.Module._flattenTensorBuffer
flatten_buffers['torch.CudaHalfTensor'] = torch.FloatTensor.new
flatten_buffers['torch.CudaTensor'] = torch.FloatTensor.new
flatten_buffers['torch.CudaDoubleTensor'] = torch.DoubleTensor.new

function nn.testcuda(...)
  return require 'cunn.test'(...)
end

cunn = { test = nn.testcuda }
return cunn
