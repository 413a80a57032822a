-- The convolution classes. Each derives from its namesake in `nn`, as programs test for that.

local grouped = require 'cudnn.grouped'
local layer = require 'cudnn.layer'

local PLAIN = { 'k', 'd', 'pad' }
local DILATED = { 'k', 'd', 'pad', 'dilation' }
local FULL = { 'k', 'd', 'pad', 'adj' }

local SPATIAL = {
  name = 'SpatialGroupedConvolution',
  axes = layer.SPATIAL_AXES,
  window = DILATED,
  takes_groups = true,
  scratch = { updateOutput = 0, updateGradInput = 0, accGradParameters = 0 },
}
local VOLUMETRIC = {
  name = 'VolumetricDilatedConvolution',
  axes = layer.VOLUMETRIC_AXES,
  window = DILATED,
  scratch = { updateOutput = 2, updateGradInput = 1, accGradParameters = 2 },
}
local SPATIAL_FULL = {
  name = 'SpatialFullConvolution',
  axes = layer.SPATIAL_AXES,
  window = FULL,
  is_transposed = true,
  scratch = { updateOutput = 2, updateGradInput = 1, accGradParameters = 2 },
}
local VOLUMETRIC_FULL = {
  name = 'VolumetricFullConvolution',
  axes = layer.VOLUMETRIC_AXES,
  window = { 'd', 'pad', 'adj' },
  is_transposed = true,
  scratch = { updateOutput = 2, updateGradInput = 2, accGradParameters = 2 },
}

local function weight_size(kind, self)
  local first, second = self.nOutputPlane, self.nInputPlane
  if kind.is_transposed then first, second = second, first end
  local size = { first, second / (self.groups or 1), self.kH, self.kW }
  if self.kT then table.insert(size, 3, self.kT) end
  return torch.LongStorage(size)
end

-- The weight or its gradient, which is a matrix in temporal and in older spatial convolutions.
local function as_filters(kind, self, weight)
  return weight:dim() == 2 and weight:view(weight_size(kind, self)) or weight
end

-- `prefixes` names the constructor's arguments after the planes. The number of groups comes last.
local function initialize(self, kind, prefixes, input_planes, output_planes, ...)
  nn.Module.__init(self)
  self.nInputPlane, self.nOutputPlane = input_planes, output_planes
  layer.set_window(self, prefixes, kind.axes, ...)
  for _, prefix in ipairs(prefixes) do
    for _, axis in ipairs(kind.axes) do
      self[prefix .. axis] = layer.window_field(self, prefix, axis)
    end
  end
  self.groups = select(#prefixes * #kind.axes + 1, ...) or 1
  if input_planes % self.groups ~= 0 or output_planes % self.groups ~= 0 then
    local message = '%d groups do not divide %d input planes and %d output planes'
    error(message:format(self.groups, input_planes, output_planes))
  end
  self.weight = torch.Tensor(weight_size(kind, self))
  self.bias = torch.Tensor(output_planes)
  self.gradWeight, self.gradBias = self.weight:clone():zero(), self.bias:clone():zero()
end

local function define(name, parent_name, kind, prefixes)
  local buffers = { '_input', '_gradOutput', 'input_slice', 'output_slice' }
  local class = layer.class(name, parent_name, buffers)

  function class:__init(...)
    initialize(self, kind, prefixes, ...)
    self:reset()
  end

  function class:updateOutput(input)
    local weight = as_filters(kind, self, self.weight)
    grouped.forward(kind, self, { x = input, y = self.output, weight = weight, bias = self.bias })
    return self.output
  end

  function class:updateGradInput(input, gradOutput)
    if not self.gradInput then return end
    local weight = as_filters(kind, self, self.weight)
    self.gradInput:resizeAs(input)
    grouped.backward(kind, self, { x = self.gradInput, y = gradOutput, weight = weight })
    return self.gradInput
  end

  function class:accGradParameters(input, gradOutput, scale)
    local weight = as_filters(kind, self, self.gradWeight)
    local operands = { x = input, y = gradOutput, weight = weight, bias = self.gradBias }
    grouped.accumulate(kind, self, operands, scale or 1)
  end

  function class:noBias()
    self.bias, self.gradBias = nil, nil
    return self
  end

  -- The library chooses the algorithm, and always a repeatable one.
  for _, method in ipairs { 'fastest', 'setMode', 'resetMode', 'resetWeightDescriptors' } do
    class[method] = function(self) return self end
  end

  return class
end

local Spatial = define('SpatialConvolution', 'nn.SpatialConvolution', SPATIAL, PLAIN)
define('SpatialDilatedConvolution', 'cudnn.SpatialConvolution', SPATIAL, DILATED)
define('SpatialFullConvolution', 'nn.SpatialFullConvolution', SPATIAL_FULL, FULL)
define('VolumetricFullConvolution', 'nn.VolumetricFullConvolution', VOLUMETRIC_FULL, FULL)

local Volumetric = define('VolumetricConvolution', 'nn.VolumetricConvolution', VOLUMETRIC, PLAIN)
local VolumetricDilated =
  define('VolumetricDilatedConvolution', 'cudnn.VolumetricConvolution', VOLUMETRIC, DILATED)

-- In these two alone, a padding that is left out repeats the one before it.
for _, class in ipairs { Volumetric, VolumetricDilated } do
  local construct = class.__init
  function class:__init(...)
    construct(self, ...)
    local padW, padH = select(10, ...)
    self.padW = padW or self.padT
    self.padH = padH or self.padW
  end
end

-- A spatial convolution of a one-plane image, whose rows are the frames. So `kH` is the length of
-- the window, and `kW` the size of a frame.
local Temporal = define('TemporalConvolution', 'nn.TemporalConvolution', SPATIAL, PLAIN)

function Temporal:__init(inputFrameSize, outputFrameSize, length, stride, pad)
  initialize(self, SPATIAL, PLAIN, 1, outputFrameSize, inputFrameSize, length, 1, stride, 0, pad)
  self.inputFrameSize, self.outputFrameSize = inputFrameSize, outputFrameSize
  self.weight = self.weight:view(outputFrameSize, -1)
  self.gradWeight = self.gradWeight:view(outputFrameSize, -1)
  self:reset()
end

Temporal.reset = Spatial.reset

local function as_image(self, frames)
  local dimensions = frames:dim()
  if dimensions < 2 or dimensions > 3 or frames:size(dimensions) ~= self.inputFrameSize then
    error(('the input must be [batch x] frames x %d'):format(self.inputFrameSize))
  end
  return frames:contiguous():view(-1, 1, frames:size(dimensions - 1), self.inputFrameSize)
end

-- A view of output frames as planes of one column.
local function as_planes(self, frames)
  local length = frames:size(frames:dim() - 1)
  return frames:contiguous():view(-1, length, self.outputFrameSize, 1):transpose(2, 3)
end

function Temporal:updateOutput(input)
  local image, size = as_image(self, input), input:size()
  size[#size - 1], size[#size] = grouped.output_size(SPATIAL, self, image)[3], self.outputFrameSize
  grouped.forward(SPATIAL, self, {
    x = image,
    y = as_planes(self, self.output:resize(size)),
    weight = as_filters(SPATIAL, self, self.weight),
    bias = self.bias,
  })
  return self.output
end

function Temporal:updateGradInput(input, gradOutput)
  if not self.gradInput then return end
  return Spatial.updateGradInput(self, as_image(self, input), as_planes(self, gradOutput))
    :resizeAs(input)
end

function Temporal:accGradParameters(input, gradOutput, scale)
  Spatial.accGradParameters(self, as_image(self, input), as_planes(self, gradOutput), scale)
end
