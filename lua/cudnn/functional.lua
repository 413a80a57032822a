-- `cudnn.functional`: the layers as functions of tensors that the caller owns. Each takes
-- `cudnn.getHandle()` first, and ignores it.

local layer = require 'cudnn.layer'

local functional = {}

-- A layer that has only the given fields.
local function bare(name, fields)
  return layer.as_instance(fields, 'cudnn.' .. name)
end

for _, name in ipairs { 'ReLU', 'Tanh', 'Sigmoid', 'SoftMax', 'LogSoftMax' } do
  functional[name .. '_updateOutput'] = function(_, input, output)
    bare(name, { output = output }):updateOutput(input)
  end
  functional[name .. '_updateGradInput'] = function(_, input, output, gradOutput, gradInput)
    bare(name, { output = output, gradInput = gradInput }):updateGradInput(input, gradOutput)
  end
end

-- One row of planes for each sample, and one column for each position.
local function by_plane(images, planes)
  return images:view(images:dim() == 4 and images:size(1) or 1, planes, -1)
end

function functional.bias2D_updateOutput(_, bias, output)
  local planes = by_plane(output, bias:nElement())
  planes:add(bias:view(1, -1, 1):expandAs(planes))
end

-- An accumulating function first multiplies the old gradient by `keep`, which defaults to 1.
local function scale_old(gradient, keep)
  if keep == 0 then return gradient:zero() end
  return keep and gradient:mul(keep) or gradient
end

function functional.bias2D_accGradParameters(_, gradOutput, gradBias, scale, keep)
  local sums = by_plane(gradOutput:contiguous(), gradBias:nElement()):sum(3):sum(1)
  scale_old(gradBias, keep):add(scale or 1, sums)
end

local function convolution(weight, dH, dW, padH, padW)
  return bare('SpatialConvolution', {
    weight = weight, kH = weight:size(3), kW = weight:size(4),
    dH = dH, dW = dW, padH = padH, padW = padW,
  })
end

function functional.Convolution2D_updateOutput(_, input, weight, output, ...)
  local module = convolution(weight, ...)
  module.output = output
  module:updateOutput(input)
end

function functional.Convolution2D_updateGradInput(_, input, weight, _, gradOutput, gradInput, ...)
  local module = convolution(weight, ...)
  module.gradInput = gradInput
  module:updateGradInput(input, gradOutput)
end

function functional.Convolution2D_accGradParameters(_, input, gradWeight, gradOutput, ...)
  local scale, keep = select(5, ...)
  local module = convolution(gradWeight, ...)
  module.gradWeight = scale_old(gradWeight, keep)
  module:accGradParameters(input, gradOutput, scale)
end

local function pooling(mode, output, kH, kW, dH, dW, padH, padW, ceil_mode)
  return bare(mode == 'CUDNN_POOLING_MAX' and 'SpatialMaxPooling' or 'SpatialAveragePooling', {
    output = output, kH = kH, kW = kW, dH = dH, dW = dW, padH = padH, padW = padW,
    ceil_mode = ceil_mode,
  })
end

function functional.Pooling_updateOutput(_, mode, input, output, ...)
  pooling(mode, output, ...):updateOutput(input)
end

function functional.Pooling_updateGradInput(_, mode, input, _, gradOutput, gradInput, ...)
  local module = pooling(mode, input.new(), ...)
  module.gradInput = gradInput
  -- This finds the maxima again.
  if mode == 'CUDNN_POOLING_MAX' then module:updateOutput(input) end
  module:updateGradInput(input, gradOutput)
end

for name, mode in pairs { Max = 'CUDNN_POOLING_MAX', Average = 'CUDNN_POOLING_AVERAGE' } do
  for _, pass in ipairs { '_updateOutput', '_updateGradInput' } do
    functional[name .. 'Pooling2D' .. pass] = function(handle, ...)
      functional['Pooling' .. pass](handle, mode, ...)
    end
  end
end

return functional
