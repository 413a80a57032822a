-- cutorch: CUDA tensors for Torch7, on Rekindle.
local THC = require 'cutorch.THC'
local types = require 'cutorch.types'

local define_storage = require 'cutorch.storage'
local define_tensor = require 'cutorch.tensor'
local define_overloads = require 'cutorch.overloads'
local define_indexing = require 'cutorch.indexing'
local define_operators = require 'cutorch.operators'
local define_copies = require 'cutorch.copy'

for _, T in ipairs(types) do
  define_storage(T)
  local Tensor = define_tensor(T)
  define_overloads(Tensor, T)
  define_indexing(Tensor, T)
  define_operators(Tensor, T)
end
define_copies()

-- Torch's own takes only CPU tensors.
local draw_on_host = torch.multinomialAlias
function torch.multinomialAlias(output, alias_table)
  if not types.Long.tensor.pointers[output] then return draw_on_host(output, alias_table) end
  local aliases, weights = unpack(alias_table)
  return weights.multinomialAlias_(output, aliases, weights)
end

-- Rocks written in C look for the global, and for `_state` or `getState` in it.
cutorch = { _state = THC.state_userdata, hasHalf = true, magma = true }

function cutorch.getState()
  return THC.state_userdata
end

-- Checks the named operations, or all of them, against Torch's CPU tensors.
function cutorch.test(names, seed)
  return require 'cutorch.test'(names, seed)
end

for _, part in ipairs { 'devices', 'streams', 'random', 'memory', 'graphs' } do
  for name, value in pairs(require('cutorch.' .. part)) do
    cutorch[name] = value
  end
end

cutorch.driverVersion = cutorch.getDriverVersion()
cutorch.setHeapTracking(true)

return cutorch
