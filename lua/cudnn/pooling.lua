-- Maximum and average pooling. Unlike in `nn`, every stride defaults to the window's size.

local layer = require 'cudnn.layer'

local thnn = layer.thnn
local WINDOW = { 'k', 'd', 'pad' }

local function define_base(name, axes)
  local class, parent = layer.class(name, 'nn.Module', { 'indices', '_gradOutput' })

  function class:__init(...)
    parent.__init(self)
    layer.set_window(self, WINDOW, axes, ...)
    for _, axis in ipairs(axes) do
      self['d' .. axis] = self['d' .. axis] or self['k' .. axis]
      self['pad' .. axis] = self['pad' .. axis] or 0
    end
    self.ceil_mode = false
  end

  function class:ceil()
    self.ceil_mode = true
    return self
  end

  function class:floor()
    self.ceil_mode = false
    return self
  end

  function class:_window(...)
    return layer.window(self, WINDOW, axes, self.ceil_mode or false, ...)
  end
end

local function define_max(name, base)
  local class = layer.class(name, base)
  class.__tostring__ = nn[name].__tostring__

  function class:updateOutput(input)
    -- `type` converts the indices along with every other tensor.
    if torch.type(self.indices) ~= 'torch.CudaLongTensor' then
      self.indices = torch.CudaLongTensor()
    end
    thnn(name .. '_updateOutput', input, self.output, self.indices, self:_window())
    return self.output
  end

  function class:updateGradInput(input, gradOutput)
    if not self.gradInput then return end
    local gradInput = self.gradInput
    thnn(name .. '_updateGradInput', input, gradOutput, gradInput, self.indices, self:_window())
    return gradInput
  end
end

-- The original counts the padding in an average whatever `count_include_pad` says, and models
-- were trained that way.
local COUNT_PADDING = true

local function define_average(name, base)
  local class = layer.class(name, base)
  class.__tostring__ = nn[name].__tostring__

  function class:updateOutput(input)
    assert(self.divide ~= false, 'cudnn cannot pool without dividing: use the layer of nn')
    thnn(name .. '_updateOutput', input, self.output, self:_window(COUNT_PADDING))
    return self.output
  end

  function class:updateGradInput(input, gradOutput)
    if not self.gradInput then return end
    thnn(name .. '_updateGradInput', input, gradOutput, self.gradInput, self:_window(COUNT_PADDING))
    return self.gradInput
  end
end

define_base('_Pooling', layer.SPATIAL_AXES)
define_max('SpatialMaxPooling', 'cudnn._Pooling')
define_average('SpatialAveragePooling', 'cudnn._Pooling')

define_base('_Pooling3D', layer.VOLUMETRIC_AXES)
define_max('VolumetricMaxPooling', 'cudnn._Pooling3D')
define_average('VolumetricAveragePooling', 'cudnn._Pooling3D')
