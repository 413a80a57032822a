-- A mock of `nn`, with the base classes that `cunn` and `cudnn` build on, and no CPU layers.
require 'cutorch'

nn = { utils = {} }

-- The mock's CPU tensors have no arithmetic, so new layers start on the device.
torch.Tensor = torch.CudaDoubleTensor

function nn.utils.clear(module, names)
  for _, name in ipairs(names) do
    module[name] = torch.isTensor(module[name]) and module[name]:set() or nil
  end
  return module
end

local Module = torch.class('nn.Module')
Module._flattenTensorBuffer = {}

function Module:__init()
  self.output, self.gradInput = torch.Tensor(), torch.Tensor()
end

function Module:forward(...)
  return self:updateOutput(...)
end

function Module:backward(input, gradOutput, scale)
  self:updateGradInput(input, gradOutput)
  self:accGradParameters(input, gradOutput, scale or 1)
  return self.gradInput
end

function Module:accGradParameters() end

function Module:parameters()
  if self.weight then return { self.weight, self.bias }, { self.gradWeight, self.gradBias } end
end

local function flatten(tensors)
  local vectors = {}
  for i, tensor in ipairs(tensors) do vectors[i] = tensor:view(-1) end
  local flat, first = torch.cat(vectors, 1), 1
  for _, tensor in ipairs(tensors) do
    first = first + tensor:set(flat:storage(), first, tensor:size()):nElement()
  end
  return flat
end

function Module:getParameters()
  local weights, gradients = self:parameters()
  return flatten(weights), flatten(gradients)
end

function Module:zeroGradParameters()
  for _, gradient in ipairs(select(2, self:parameters()) or {}) do gradient:zero() end
end

function Module:updateParameters(rate)
  local weights, gradients = self:parameters()
  for i, weight in ipairs(weights) do weight:add(-rate, gradients[i]) end
end

function Module:apply(callback)
  callback(self)
  for _, child in ipairs(self.modules or {}) do child:apply(callback) end
end

function Module:replace(callback)
  local replacement = callback(self)
  for i, child in ipairs(self.modules or {}) do self.modules[i] = child:replace(callback) end
  return replacement
end

for method, is_training in pairs { training = true, evaluate = false } do
  Module[method] = function(self)
    self.train = is_training
    for _, child in ipairs(self.modules or {}) do child[method](child) end
  end
end

function Module:type(name)
  for key, value in pairs(self) do
    if torch.isTensor(value) or torch.isTypeOf(value, 'nn.Module') then
      self[key] = value:type(name)
    end
  end
  for _, child in ipairs(self.modules or {}) do child:type(name) end
  return self
end

function Module:cuda()
  return self:type('torch.CudaTensor')
end

function Module:clearState()
  return nn.utils.clear(self, { 'output', 'gradInput' })
end

function Module:read(file)
  for key, value in pairs(file:readObject()) do self[key] = value end
end

function Module:clone()
  return torch.deserialize(torch.serialize(self))
end

local Container = torch.class('nn.Container', 'nn.Module')

function Container:__init()
  Module.__init(self)
  self.modules = {}
end

function Container:add(module)
  table.insert(self.modules, module)
  return self
end

function Container:get(index)
  return self.modules[index]
end

torch.class('nn.Criterion', 'nn.Module')

local NLL = torch.class('nn.SpatialClassNLLCriterion', 'nn.Criterion')

function NLL:updateOutput(input, target)
  local loss = input.new(1)
  self.total_weight = input.new(1)
  input.THNN.SpatialClassNLLCriterion_updateOutput(input:cdata(), target:cdata(), loss:cdata(),
    self.sizeAverage, nil, self.total_weight:cdata())
  return loss[1]
end

function NLL:updateGradInput(input, target)
  self.gradInput:resizeAs(input):zero()
  input.THNN.SpatialClassNLLCriterion_updateGradInput(input:cdata(), target:cdata(),
    self.gradInput:cdata(), self.sizeAverage, nil, self.total_weight:cdata())
  return self.gradInput
end

-- These have a name and random weights, and compute nothing.
for name in ([[
  SpatialConvolution SpatialFullConvolution TemporalConvolution VolumetricConvolution
  VolumetricFullConvolution SpatialMaxPooling SpatialAveragePooling VolumetricMaxPooling
  VolumetricAveragePooling ReLU
]]):gmatch('%a+') do
  torch.class('nn.' .. name, 'nn.Module').reset = function(self)
    for _, weight in ipairs(self:parameters()) do weight:uniform(-1, 1) end
  end
end

return nn
