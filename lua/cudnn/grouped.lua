-- The three passes of a convolution whose planes may be split into groups.
--
-- A `kind` describes one of THCUNN's convolutions:
--   name           the start of its functions' names
--   axes, window   the module's fields that the functions take (see `layer.window`)
--   is_transposed  whether it is a full convolution, whose weight has the input planes first
--   takes_groups   whether the functions take the number of groups. If not, each group is a call.
--   scratch        how many scratch tensors each function takes. The library uses none.
--
-- Of the operands, `x` is the input or its gradient, `y` is the output or its gradient, and
-- `weight` and `bias` may be gradients too.

local layer = require 'cudnn.layer'

local grouped = {}

-- The dimension of a batch or of a single sample that counts its planes.
local function plane_dimension(kind, tensor)
  return tensor:dim() - #kind.axes
end

local function check_planes(kind, tensor, planes, role)
  local dimension = plane_dimension(kind, tensor)
  if dimension < 1 or dimension > 2 or tensor:size(dimension) ~= planes then
    local message = 'the %s must be [batch x] %d planes x %d more dimensions, but is %s'
    error(message:format(role, planes, #kind.axes, table.concat(tensor:size():totable(), ' x ')))
  end
end

function grouped.output_size(kind, module, input)
  local size = input:size()
  size[plane_dimension(kind, input)] = module.nOutputPlane
  local dimensions = { W = input:dim(), H = input:dim() - 1, T = input:dim() - 2 }
  for _, axis in ipairs(kind.axes) do
    local k, stride, pad, dilation, adj =
      layer.window(module, { 'k', 'd', 'pad', 'dilation', 'adj' }, { axis })
    local extent, reach = size[dimensions[axis]], dilation * (k - 1) + 1
    extent = kind.is_transposed and (extent - 1) * stride - 2 * pad + reach + adj
      or math.floor((extent + 2 * pad - reach) / stride) + 1
    assert(extent > 0, 'the input is too small for this convolution')
    size[dimensions[axis]] = extent
  end
  return size
end

local function is_split(kind, module)
  return not kind.takes_groups and (module.groups or 1) > 1
end

-- Calls the function for `pass`, with the operands that `order` names.
local function call(kind, module, pass, order, operands, scale)
  local arguments, count = {}, #order + kind.scratch[pass]
  for i, name in ipairs(order) do
    arguments[i] = operands[name]
  end
  local numbers = { layer.window(module, kind.window, kind.axes) }
  if kind.takes_groups then table.insert(numbers, module.groups or 1) end
  numbers[#numbers + 1] = scale
  for i, number in ipairs(numbers) do
    arguments[count + i] = number
  end
  layer.thnn(kind.name .. '_' .. pass, unpack(arguments, 1, count + #numbers))
end

local function call_each_group(kind, module, pass, order, operands, scale)
  if not is_split(kind, module) then return call(kind, module, pass, order, operands, scale) end
  check_planes(kind, operands.x, module.nInputPlane, 'input')
  check_planes(kind, operands.y, module.nOutputPlane, 'gradient')
  for group = 1, module.groups do
    local parts = {}
    for name, tensor in pairs(operands) do
      local dimension = (name == 'x' or name == 'y') and plane_dimension(kind, tensor) or 1
      local length = tensor:size(dimension) / module.groups
      parts[name] = tensor:narrow(dimension, (group - 1) * length + 1, length)
    end
    call(kind, module, pass, order, parts, scale)
  end
end

local USUAL_ORDER = { 'x', 'y', 'weight', 'bias' }

function grouped.forward(kind, module, operands)
  if is_split(kind, module) then
    check_planes(kind, operands.x, module.nInputPlane, 'input')
    operands.y:resize(grouped.output_size(kind, module, operands.x))
  end
  call_each_group(kind, module, 'updateOutput', USUAL_ORDER, operands)
end

-- `x` is the gradient, already of the input's size. It stands for the input too, of which THCUNN
-- reads only the size.
function grouped.backward(kind, module, operands)
  call_each_group(kind, module, 'updateGradInput', { 'x', 'y', 'x', 'weight' }, operands)
end

function grouped.accumulate(kind, module, operands, scale)
  call_each_group(kind, module, 'accGradParameters', USUAL_ORDER, operands, scale)
end

return grouped
