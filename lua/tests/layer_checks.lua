-- Checks that suit any layer. They work in Double.
local check = require 'check'
require 'cunn'

local checks = { DOUBLE = 'torch.CudaDoubleTensor', ROUNDING = 1e-10 }

local STEP, DIFFERENCE_ERROR = 1e-6, 1e-6

function checks.random(...)
  return torch.CudaDoubleTensor(...):uniform(-1, 1)
end

function checks.reloaded(module)
  return torch.deserialize(torch.serialize(module))
end

-- `gradient` must be that of `loss()` by `values`, as seen along a random direction.
function checks.slope(loss, values, gradient)
  local direction, start = checks.random(values:size()), values:clone()
  local expected = gradient:dot(direction)
  values:add(STEP, direction)
  local above = loss()
  values:copy(start):add(-STEP, direction)
  local below = loss()
  values:copy(start)
  check.equal((above - below) / (2 * STEP), expected, DIFFERENCE_ERROR)
end

-- The backward pass must differentiate the forward one, and add `scale` times to the gradients.
function checks.gradients(module, input)
  local SCALE = 0.5
  local gradOutput = checks.random(module:forward(input:clone()):size())
  module:zeroGradParameters()
  local gradInput
  for _ = 1, 1 / SCALE do
    local x = input:clone()
    module:forward(x)
    gradInput = module:backward(x, gradOutput:clone(), SCALE):clone()
  end
  local function loss()
    return module:forward(input:clone()):dot(gradOutput)
  end
  check.equal(gradInput:size(), input:size())
  checks.slope(loss, input, gradInput)
  local weights, gradients = module:parameters()
  for i, weight in ipairs(weights or {}) do checks.slope(loss, weight, gradients[i]) end
end

return checks
