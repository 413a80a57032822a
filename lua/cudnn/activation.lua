-- ReLU, ClippedReLU, Tanh and Sigmoid, each of which can work in place.

local layer = require 'cudnn.layer'

local thnn = layer.thnn

local Pointwise, parent = layer.class('_Pointwise', 'nn.Module', { '_gradOutput' })

function Pointwise:__init(inplace)
  parent.__init(self)
  self.inplace = inplace or false
end

function Pointwise:updateOutput(input)
  if self.inplace then self.output:set(input) end
  self:_activate(input)
  return self.output
end

function Pointwise:updateGradInput(input, gradOutput)
  if not self.gradInput then return end
  if self.inplace then
    self.output:set(input)
    -- An expanded gradient cannot be overwritten.
    self.gradInput:set(gradOutput:contiguous())
  end
  self:_differentiate(input, gradOutput)
  return self.gradInput
end

local ReLU = layer.class('ReLU', 'cudnn._Pointwise')

function ReLU:_activate(input)
  thnn('Threshold_updateOutput', input, self.output, 0, 0, false)
end

function ReLU:_differentiate(input, gradOutput)
  thnn('Threshold_updateGradInput', input, gradOutput, self.gradInput, 0, 0, false)
end

local ClippedReLU = layer.class('ClippedReLU', 'cudnn._Pointwise')

function ClippedReLU:__init(ceiling, inplace)
  assert(type(ceiling) == 'number', 'ClippedReLU needs a ceiling')
  Pointwise.__init(self, inplace)
  self.ceiling = ceiling
end

function ClippedReLU:_activate(input)
  thnn('HardTanh_updateOutput', input, self.output, 0, self.ceiling, false)
end

function ClippedReLU:_differentiate(input, gradOutput)
  thnn('HardTanh_updateGradInput', input, gradOutput, self.gradInput, 0, self.ceiling, false)
end

for _, name in ipairs { 'Tanh', 'Sigmoid' } do
  local class = layer.class(name, 'cudnn._Pointwise')

  function class:_activate(input)
    thnn(name .. '_updateOutput', input, self.output)
  end

  function class:_differentiate(input, gradOutput)
    thnn(name .. '_updateGradInput', input, gradOutput, self.gradInput, self.output)
  end
end
