-- Batch normalisation and local response normalisation.

local layer = require 'cudnn.layer'

local thnn = layer.thnn

-- Unlike `nn`'s, this normalises a batch of one by its own statistics, and keeps Half's parameters
-- and statistics in Float.
local BatchNormalization, parent =
  layer.class('BatchNormalization', 'nn.Module', { 'save_mean', 'save_std' })
BatchNormalization.nDim = 2
BatchNormalization.__version = 2

function BatchNormalization:__init(planes, eps, momentum, affine)
  assert(type(planes) == 'number' and planes > 0, 'batch normalisation needs a number of planes')
  parent.__init(self)
  self.eps, self.momentum, self.affine = eps or 1e-5, momentum or 0.1, affine ~= false
  self.train = true
  self.running_mean, self.running_var = torch.Tensor(planes), torch.Tensor(planes)
  if self.affine then
    self.weight, self.gradWeight = torch.Tensor(planes), torch.Tensor(planes):zero()
    self.bias, self.gradBias = torch.Tensor(planes), torch.Tensor(planes):zero()
  end
  self:reset()
end

function BatchNormalization:reset()
  if self.weight then self.weight:uniform() end
  if self.bias then self.bias:zero() end
  self.running_mean:zero()
  self.running_var:fill(1)
end

-- The tensor in the parameters' type.
local function widen(self, tensor)
  if tensor:dim() ~= self.nDim then
    local message = '%s needs a batch with %d dimensions, but got %d'
    error(message:format(torch.type(self), self.nDim, tensor:dim()))
  end
  local is_half = torch.type(tensor) == 'torch.CudaHalfTensor'
  return is_half and tensor:typeAs(self.running_mean) or tensor
end

-- Has `compute` fill `result`, by way of a tensor of `wide`'s type if the two differ.
local function compute_into(result, wide, compute)
  if torch.type(result) == torch.type(wide) then return compute(result) end
  local wide_result = wide.new()
  compute(wide_result)
  result:resize(wide_result:size()):copy(wide_result)
end

function BatchNormalization:updateOutput(input)
  local x = widen(self, input)
  self.save_mean = (self.save_mean or x.new()):resizeAs(self.running_mean)
  self.save_std = (self.save_std or x.new()):resizeAs(self.running_mean)
  compute_into(self.output, x, function(output)
    thnn('BatchNormalization_updateOutput', x, output, self.weight, self.bias,
      self.running_mean, self.running_var, self.save_mean, self.save_std,
      self.train or false, self.momentum, self.eps)
  end)
  return self.output
end

-- Computes the gradients that `wanted` holds, of `gradInput`, `gradWeight` and `gradBias`.
local function differentiate(self, input, gradOutput, scale, wanted)
  assert(self.save_mean, 'batch normalisation needs a forward pass before a backward one')
  local x = widen(self, input)
  local function compute(gradInput)
    thnn('BatchNormalization_backward', x, widen(self, gradOutput),
      gradInput and gradInput:resizeAs(x), wanted.gradWeight, wanted.gradBias, self.weight,
      self.running_mean, self.running_var, self.save_mean, self.save_std,
      self.train or false, scale or 1, self.eps)
  end
  if wanted.gradInput then compute_into(wanted.gradInput, x, compute) else compute() end
  return wanted.gradInput
end

function BatchNormalization:backward(input, gradOutput, scale)
  return differentiate(self, input, gradOutput, scale, self)
end

function BatchNormalization:updateGradInput(input, gradOutput)
  return differentiate(self, input, gradOutput, 1, { gradInput = self.gradInput })
end

function BatchNormalization:accGradParameters(input, gradOutput, scale)
  local wanted = { gradWeight = self.gradWeight, gradBias = self.gradBias }
  if next(wanted) then differentiate(self, input, gradOutput, scale, wanted) end
end

function BatchNormalization:type(tensor_type, cache)
  if tensor_type ~= 'torch.CudaHalfTensor' then return parent.type(self, tensor_type, cache) end
  parent.type(self, 'torch.CudaTensor', cache)
  self.output = self.output:type(tensor_type)
  self.gradInput = self.gradInput and self.gradInput:type(tensor_type)
  return self
end

function BatchNormalization:read(file, version)
  parent.read(self, file)
  -- The first version kept 1 / sqrt(variance + eps).
  if version < 2 and self.running_std then
    self.running_var, self.running_std = self.running_std:pow(-2):add(-self.eps), nil
  end
end

layer.class('SpatialBatchNormalization', 'cudnn.BatchNormalization').nDim = 4
layer.class('VolumetricBatchNormalization', 'cudnn.BatchNormalization').nDim = 5

local LRN = layer.class('SpatialCrossMapLRN', 'nn.Module', { 'scale', '_gradOutput' })

function LRN:__init(size, alpha, beta, k)
  nn.Module.__init(self)
  self.size, self.alpha, self.beta, self.k = size or 5, alpha or 1e-4, beta or 0.75, k or 1
end

function LRN:updateOutput(input)
  -- Older models spell it `K`.
  self.k, self.K = self.K or self.k, nil
  self.scale = self.scale or input.new()
  thnn('SpatialCrossMapLRN_updateOutput', input, self.output, self.scale,
    self.size, self.alpha, self.beta, self.k)
  return self.output
end

function LRN:updateGradInput(input, gradOutput)
  if not self.gradInput then return end
  thnn('SpatialCrossMapLRN_updateGradInput', input, gradOutput, self.gradInput, self.scale,
    self.output, self.size, self.alpha, self.beta, self.k)
  return self.gradInput
end
