-- What the classes of this package share.

local layer = {}

-- Calls a function of THCUNN, for the type of its first tensor. Unlike a bare `cdata()`, this keeps
-- temporary views alive while the library runs, which may collect garbage.
function layer.thnn(name, ...)
  local count, arguments = select('#', ...), { ... }
  local functions = arguments[1].THNN
  if not (functions and torch.type(arguments[1]):find('Cuda')) then
    error('cudnn needs CUDA floating-point tensors, but got a ' .. torch.type(arguments[1]), 2)
  end
  for i = 1, count do
    if type(arguments[i]) == 'userdata' then arguments[i] = arguments[i]:cdata() end
  end
  functions[name](unpack(arguments, 1, count))
end

-- Defines `cudnn.<name>`. Its `clearState` also empties the fields that `buffers` lists.
function layer.class(name, parent_name, buffers)
  local class, parent = torch.class('cudnn.' .. name, parent_name)

  -- Programs call this before saving, to drop cuDNN's descriptors. There are none here.
  function class:clearDesc()
    return self
  end

  function class:clearState()
    nn.utils.clear(self, buffers or {})
    return parent.clearState(self)
  end

  return class, parent
end

-- Makes a table of fields an object of a class, without calling its constructor.
function layer.as_instance(fields, class_name)
  return setmetatable(fields, torch.getmetatable(class_name))
end

-- The fields of a window are named by a prefix and an axis, as in `kW` and `padH`. This sets them
-- from a constructor's arguments, which give every axis of one prefix before the next prefix.
function layer.set_window(module, prefixes, axes, ...)
  for i, prefix in ipairs(prefixes) do
    for j, axis in ipairs(axes) do
      module[prefix .. axis] = (select((i - 1) * #axes + j, ...))
    end
  end
end

local WINDOW_DEFAULTS = { d = 1, pad = 0, dilation = 1, adj = 0 }

function layer.window_field(module, prefix, axis)
  -- The oldest models have one `padding` for all axes.
  return prefix == 'pad' and module.padding or module[prefix .. axis] or WINDOW_DEFAULTS[prefix]
end

-- Lists those fields in the same order, which is also THCUNN's, and then the further arguments.
function layer.window(module, prefixes, axes, ...)
  local values = {}
  for _, prefix in ipairs(prefixes) do
    for _, axis in ipairs(axes) do
      values[#values + 1] = layer.window_field(module, prefix, axis)
    end
  end
  for i = 1, select('#', ...) do
    values[#values + 1] = (select(i, ...))
  end
  return unpack(values)
end

layer.SPATIAL_AXES = { 'W', 'H' }
layer.VOLUMETRIC_AXES = { 'T', 'W', 'H' }

return layer
