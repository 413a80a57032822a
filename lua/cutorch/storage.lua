-- The CUDA storage classes.
jit.off(true, true)

local arguments = require 'cutorch.arguments'
local ffi = require 'ffi'
local THC = require 'cutorch.THC'

local state = THC.state

-- A storage's flags. Without the others, it neither frees nor resizes its memory.
local REFCOUNTED, VIEW = 1, 8

local function constructor(T)
  local class, C = T.storage, T.storage.C
  local data_type = ffi.typeof(T.element .. ' *')

  local function borrowing(data, size)
    local raw = C.newWithData(state, data, size)
    raw.flag = REFCOUNTED
    return raw
  end

  local function view(parent, first, size)
    first = first and arguments.integer(first, 2, 'new') or 1
    arguments.check(first >= 1 and first <= parent.size, 2, 'new', 'offset out of bounds')
    local most = tonumber(parent.size) - first + 1
    size = size and arguments.integer(size, 3, 'new') or most
    arguments.check(size >= 1 and size <= most, 3, 'new', 'size out of bounds')
    local raw = borrowing(parent.data + (first - 1), size)
    C.retain(state, parent)
    raw.flag, raw.view = REFCOUNTED + VIEW, parent
    return raw
  end

  return function(source, second, third)
    local raw
    if type(source) == 'table' then
      local host = torch[T.host_storage.short_name](source)
      return class:wrap(C.newWithSize(state, host:size())):copy(host)
    elseif type(source) == 'string' then
      raw = C.newWithMapping(state, source, third or 0, second or false)
    elseif type(source) == 'userdata' then
      raw = view(class:check(source, 1, 'new'), second, third)
    elseif type(second) == 'number' then
      raw = borrowing(ffi.cast(data_type, second), arguments.integer(source, 1, 'new'))
    else
      raw = C.newWithSize(state, arguments.integer(source or 0, 1, 'new'))
    end
    return class:wrap(raw)
  end
end

-- Defines the storage class of the element type T, but for `copy`.
return function(T)
  local class, C = T.storage, T.storage.C
  local Storage = class:register(constructor(T))

  local function to_host(self)
    return torch[T.host_storage.short_name](self:size()):copy(self)
  end

  function Storage:size()
    return tonumber(class:check(self, 1, 'size').size)
  end
  Storage.__len__ = Storage.size

  function Storage.elementSize()
    return ffi.sizeof(T.element)
  end

  function Storage:data()
    THC.C.rekindle_flush(state)
    return class:check(self, 1, 'data').data
  end

  function Storage:getDevice()
    return C.getDevice(state, class:check(self, 1, 'getDevice')) + 1
  end

  function Storage:resize(size)
    C.resize(state, class:check(self, 1, 'resize'), arguments.integer(size, 2, 'resize'))
    return self
  end

  function Storage:fill(value)
    C.fill(state, class:check(self, 1, 'fill'), T.to_c(arguments.number(value, 2, 'fill')))
    return self
  end

  function Storage:__index__(key)
    if not tonumber(key) then return false end
    return T.from_c(C.get(state, class.pointers[self], math.floor(key) - 1)), true
  end

  function Storage:__newindex__(key, value)
    if not tonumber(key) then return false end
    value = T.to_c(arguments.number(value, 3, 'newindex'))
    C.set(state, class.pointers[self], math.floor(key) - 1, value)
    return true
  end

  function Storage:totable()
    return to_host(self):totable()
  end

  function Storage:__tostring__()
    return (tostring(to_host(self)):gsub(T.host_storage.name, class.name))
  end

  -- A file holds the size and then the elements, as for a host storage.
  function Storage:write(file)
    to_host(self):write(file)
  end

  function Storage:read(file)
    local host = torch[T.host_storage.short_name]()
    host:read(file)
    self:resize(host:size()):copy(host)
  end
end
