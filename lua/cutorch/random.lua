-- The functions of `cutorch` on the devices' random number generators.
jit.off(true, true)

local arguments = require 'cutorch.arguments'
local THC = require 'cutorch.THC'
local types = require 'cutorch.types'

local C, state = THC.C, THC.state
local bytes = types.Byte.host_tensor

local random = {}

for _, name in ipairs { 'seed', 'seedAll', 'initialSeed' } do
  random[name] = function() return tonumber(C['THCRandom_' .. name](state)) end
end

for _, name in ipairs { 'manualSeed', 'manualSeedAll' } do
  random[name] = function(seed) C['THCRandom_' .. name](state, arguments.number(seed, 1, name)) end
end

function random.getRNGState()
  local saved = torch.ByteTensor()
  C.THCRandom_getRNGState(state, bytes.pointers[saved])
  return saved
end

function random.setRNGState(saved)
  C.THCRandom_setRNGState(state, bytes:check(saved, 1, 'setRNGState'))
end

return random
