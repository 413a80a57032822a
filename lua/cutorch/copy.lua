-- Copies and conversions between all sixteen tensor classes, and all sixteen storage classes.
jit.off(true, true)

local arguments = require 'cutorch.arguments'
local THC = require 'cutorch.THC'
local types = require 'cutorch.types'

local state = THC.state

-- Gives `class` the method `name`. `symbols` maps each class of source to the function that
-- copies from it. Any other source goes to the method that the class had, if it had one.
local function define_copy(class, name, symbols)
  local metatable = torch.getmetatable(class.name)
  local original = metatable[name]
  metatable[name] = function(self, source, ...)
    local source_name = source ~= nil and torch.typename(source)
    local symbol = symbols[source_name]
    if not symbol then
      if original then return original(self, source, ...) end
      arguments.check(false, 2, name,
        string.format('cannot copy %s to %s', torch.type(source), class.name))
    end
    local from = types.classes[source_name]:check(source, 2, name)
    class.C[symbol](state, class:check(self, 1, name), from)
    return self
  end
end

-- Such as `cudaLong`, `cuda` and `half`.
local function define_conversion(from, to)
  local name = to.short_name:gsub('Tensor$', ''):gsub('^%u', string.lower)
  torch.getmetatable(from.name)[name] = function(self) return self:type(to.name) end
end

-- Call this once the CUDA classes exist.
return function()
  for _, kind in ipairs { 'tensor', 'storage' } do
    local from_device, from_anywhere = {}, {}
    for _, T in ipairs(types) do
      from_device[T[kind].name] = 'copyCuda' .. T.name
      from_anywhere[T[kind].name] = 'copyCuda' .. T.name
      from_anywhere[T['host_' .. kind].name] = 'copy' .. T.name
    end
    for _, T in ipairs(types) do
      define_copy(T[kind], 'copy', from_anywhere)
      define_copy(T['host_' .. kind], 'copy', from_device)
    end
  end

  for _, T in ipairs(types) do
    local device, host = T.tensor, T.host_tensor
    define_copy(device, 'copyAsync', { [device.name] = 'copy', [host.name] = 'copyAsyncCPU' })
    define_copy(host, 'copyAsync', { [device.name] = 'copyAsyncCuda' })
    for _, U in ipairs(types) do
      define_conversion(device, U.tensor)
      define_conversion(device, U.host_tensor)
      define_conversion(host, U.tensor)
    end
  end
end
