-- Softmax over the planes of each position or over whole samples, and the losses that use it.

local layer = require 'cudnn.layer'

local thnn = layer.thnn

local OVER_PLANES, OVER_SAMPLE = 'CUDNN_SOFTMAX_MODE_CHANNEL', 'CUDNN_SOFTMAX_MODE_INSTANCE'
local PLAIN, LOGARITHMIC = 'CUDNN_SOFTMAX_ACCURATE', 'CUDNN_SOFTMAX_LOG'

local SpatialSoftMax = layer.class('SpatialSoftMax', 'nn.Module', { '_gradOutput' })

-- The function's name, and the tensor in the shape for which it sums over the right elements.
local function plan(self, tensor)
  local is_logarithmic = self.is_logarithmic or self.algorithm == LOGARITHMIC
  if self.mode == OVER_SAMPLE and tensor:dim() > 2 then
    tensor = tensor:contiguous():view(tensor:dim() == 4 and tensor:size(1) or 1, -1)
  end
  return is_logarithmic and 'LogSoftMax' or 'SoftMax', tensor
end

function SpatialSoftMax:updateOutput(input)
  local name, x = plan(self, input)
  thnn(name .. '_updateOutput', x, self.output)
  return self.output:resizeAs(input)
end

function SpatialSoftMax:updateGradInput(input, gradOutput)
  if not self.gradInput then return end
  local name, y = plan(self, self.output)
  thnn(name .. '_updateGradInput', y, gradOutput:contiguous():viewAs(y), self.gradInput, y)
  return self.gradInput:resizeAs(input)
end

SpatialSoftMax.mode, SpatialSoftMax.algorithm = OVER_PLANES, PLAIN
layer.class('SoftMax', 'cudnn.SpatialSoftMax').mode = OVER_SAMPLE

local LogSoftMax = layer.class('LogSoftMax', 'cudnn.SpatialSoftMax')
-- Until its first use, the original's has the `algorithm` of a plain softmax.
LogSoftMax.mode, LogSoftMax.is_logarithmic = OVER_SAMPLE, true

local SpatialLogSoftMax = layer.class('SpatialLogSoftMax', 'cudnn.SpatialSoftMax')

function SpatialLogSoftMax:__init()
  nn.Module.__init(self)
  self.mode, self.algorithm = OVER_PLANES, LOGARITHMIC
end

-- Makes a volume an image, by merging its time and height.
local function as_image(volume)
  local size = volume:size():totable()
  local time = table.remove(size, #size - 2)
  size[#size - 1] = time * size[#size - 1]
  return volume:contiguous():view(unpack(size))
end

local VolumetricSoftMax = layer.class('VolumetricSoftMax', 'nn.Module')

function VolumetricSoftMax:__init()
  nn.Module.__init(self)
  self.ssm = cudnn.SpatialSoftMax()
end

function VolumetricSoftMax:updateOutput(input)
  assert(input:dim() == 4 or input:dim() == 5, 'the input must have 4 dimensions, or 5 in a batch')
  self.output = self.ssm:updateOutput(as_image(input)):viewAs(input)
  return self.output
end

function VolumetricSoftMax:updateGradInput(input, gradOutput)
  self.gradInput = self.ssm:updateGradInput(as_image(input), as_image(gradOutput)):viewAs(input)
  return self.gradInput
end

function VolumetricSoftMax:clearState()
  self.ssm:clearState()
  return nn.Module.clearState(self)
end

local VolumetricLogSoftMax = torch.class('cudnn.VolumetricLogSoftMax', 'cudnn.VolumetricSoftMax')

function VolumetricLogSoftMax:__init()
  nn.Module.__init(self)
  self.ssm = cudnn.SpatialLogSoftMax()
end

local SpatialCrossEntropy = torch.class('cudnn.SpatialCrossEntropyCriterion', 'nn.Criterion')

function SpatialCrossEntropy:__init(weights)
  nn.Criterion.__init(self)
  self.slsm = cudnn.SpatialLogSoftMax()
  self.nll = nn.SpatialClassNLLCriterion(weights)
  self.sizeAverage = true
end

function SpatialCrossEntropy:updateOutput(input, target)
  self.nll.sizeAverage = self.sizeAverage
  self.output = self.nll:updateOutput(self.slsm:updateOutput(input), target)
  return self.output
end

function SpatialCrossEntropy:updateGradInput(input, target)
  local gradient = self.nll:updateGradInput(self.slsm.output, target)
  self.gradInput = self.slsm:updateGradInput(input, gradient)
  return self.gradInput
end

local VolumetricCrossEntropy = torch.class('cudnn.VolumetricCrossEntropyCriterion', 'nn.Criterion')

function VolumetricCrossEntropy:__init(weights)
  nn.Criterion.__init(self)
  self.scec = cudnn.SpatialCrossEntropyCriterion(weights)
end

function VolumetricCrossEntropy:updateOutput(input, target)
  assert(input:dim() == 5 and target:dim() == 4, 'expected a 5-D input and a 4-D target')
  self.output = self.scec:updateOutput(as_image(input), as_image(target))
  return self.output
end

function VolumetricCrossEntropy:updateGradInput(input, target)
  self.gradInput = self.scec:updateGradInput(as_image(input), as_image(target)):viewAs(input)
  return self.gradInput
end
