-- The CUDA tensor classes: construction, geometry and serialization.
jit.off(true, true)

local arguments = require 'cutorch.arguments'
local ffi = require 'ffi'
local THC = require 'cutorch.THC'
local types = require 'cutorch.types'

local state = THC.state
local long_storages = types.Long.host_storage.pointers
local Longs = ffi.typeof('long[?]')

-- Torch writes these in Lua, for any tensor.
local BORROWED = {
  'type', 'typeAs', 'view', 'viewAs', 'expand', 'expandAs', 'repeatTensor', 'permute', 'split',
  'chunk',
}

-- A stride that THC is to work out.
local CONTIGUOUS = -1

-- Reads sizes from the arguments of `name`, from `position` on: numbers, or a LongStorage and
-- perhaps another of strides. Returns the number of dimensions, the sizes and the strides.
local function read_sizes(name, position, ...)
  local sizes, strides = ...
  if long_storages[sizes] then
    sizes = long_storages[sizes]
    if strides == nil then return sizes.size, sizes.data, nil end
    strides = types.Long.host_storage:check(strides, position + 1, name)
    arguments.check(strides.size == sizes.size, position + 1, name,
      'provided stride and size are inconsistent')
    return sizes.size, sizes.data, strides.data
  end
  local dims = select('#', ...)
  sizes = Longs(dims)
  for d = 1, dims do
    sizes[d - 1] = arguments.number(select(d, ...), position + d - 1, name)
  end
  return dims, sizes, nil
end

-- As `read_sizes`, but numbers alternate between a size and its stride.
local function read_sizes_and_strides(name, position, ...)
  if long_storages[...] then return read_sizes(name, position, ...) end
  local count, numbers = read_sizes(name, position, ...)
  local dims = math.ceil(count / 2)
  local sizes, strides = Longs(dims), Longs(dims)
  for d = 0, dims - 1 do
    sizes[d] = numbers[2 * d]
    strides[d] = 2 * d + 1 < count and numbers[2 * d + 1] or CONTIGUOUS
  end
  return dims, sizes, strides
end

-- Points `raw` at what the arguments of `set` or of the constructor describe.
local function set(T, raw, name, position, ...)
  local C, source = T.tensor.C, ...
  local storage = T.storage.pointers[source]
  if select('#', ...) == 0 then
    C.setStorageNd(state, raw, nil, 0, 0, nil, nil)
  elseif T.tensor.pointers[source] then
    C.set(state, raw, T.tensor.pointers[source])
  elseif storage and select('#', ...) == 1 then
    C.setStorage1d(state, raw, storage, 0, storage.size, 1)
  elseif storage then
    local offset = arguments.integer(select(2, ...), position + 1, name) - 1
    C.setStorageNd(state, raw, storage, offset,
      read_sizes_and_strides(name, position + 2, select(3, ...)))
  else
    arguments.check(type(source) == 'number' or long_storages[source], position, name,
      string.format('expecting number or %s or %s, got %s',
        T.tensor.name, T.storage.name, torch.type(source)))
    C.setStorageNd(state, raw, nil, 0, read_sizes(name, position, ...))
  end
end

local function constructor(T)
  local class = T.tensor
  return function(...)
    if type((...)) == 'table' then
      return torch[T.host_tensor.short_name]((...)):type(class.name)
    end
    local raw = class.C.new(state)
    local tensor = class:wrap(raw)
    if select('#', ...) > 0 then set(T, raw, 'new', 1, ...) end
    return tensor
  end
end

-- Makes the method `size` or `stride`, which gives one number or a LongStorage of them all.
local function geometry_method(class, field)
  return function(self, dim)
    local raw = class:check(self, 1, field)
    dim = tonumber(dim)
    if dim then
      if not (dim >= 1 and dim < raw.nDimension + 1) then
        arguments.check(false, 2, field,
          string.format('dimension %s out of range of %dD tensor', dim, raw.nDimension))
      end
      return tonumber(raw[field][dim - 1])
    end
    local numbers = torch.LongStorage(raw.nDimension)
    ffi.copy(numbers:data(), raw[field], raw.nDimension * ffi.sizeof('long'))
    return numbers
  end
end

local function define_geometry(Tensor, T)
  local class, C = T.tensor, T.tensor.C

  Tensor.size = geometry_method(class, 'size')
  Tensor.stride = geometry_method(class, 'stride')
  Tensor.__len__ = function(self) return self:size() end

  function Tensor:dim()
    return class:check(self, 1, 'dim').nDimension
  end
  Tensor.nDimension = Tensor.dim

  function Tensor.elementSize()
    return ffi.sizeof(T.element)
  end

  function Tensor:storage()
    local storage = class:check(self, 1, 'storage').storage
    if storage == nil then return nil end
    T.storage.C.retain(state, storage)
    return T.storage:wrap(storage)
  end

  function Tensor:storageOffset()
    return tonumber(class:check(self, 1, 'storageOffset').storageOffset) + 1
  end

  function Tensor:data()
    local raw = class:check(self, 1, 'data')
    THC.C.rekindle_flush(state)
    return raw.storage ~= nil and raw.storage.data + raw.storageOffset or nil
  end

  -- 0 for a tensor with no storage.
  function Tensor:getDevice()
    return C.getDevice(state, class:check(self, 1, 'getDevice')) + 1
  end

  function Tensor:set(...)
    set(T, class:check(self, 1, 'set'), 'set', 2, ...)
    return self
  end

  function Tensor:resize(...)
    C.resizeNd(state, class:check(self, 1, 'resize'), read_sizes('resize', 2, ...))
    return self
  end
end

-- A file holds the number of dimensions, the sizes, the strides, the offset from 1, and the
-- storage as an object, so that tensors which shared one still do when they are read.
local function define_serialization(Tensor)
  function Tensor:write(file)
    file:writeInt(self:dim())
    file:writeLong(self:size())
    file:writeLong(self:stride())
    file:writeLong(self:storageOffset())
    file:writeObject(self:storage())
  end

  function Tensor:read(file)
    local dims = file:readInt()
    local sizes = file:readLong(dims)
    local strides = file:readLong(dims)
    local offset = file:readLong()
    local storage = file:readObject()
    if storage then self:set(storage, offset, sizes, strides) end
  end
end

-- What is done on a copy in host memory.
local function define_host_methods(Tensor, T)
  -- Torch has no arithmetic on Half.
  local host = (T.name == 'Half' and types.Float or T).host_tensor.name

  function Tensor:totable()
    return self:type(host):totable()
  end

  function Tensor:apply(change)
    return self:copy(self:type(host):apply(change))
  end

  function Tensor:__tostring__()
    return (tostring(self:type(host)):gsub(host, T.tensor.name))
  end
end

-- Defines the tensor class of the element type T, and returns its metatable.
return function(T)
  local Tensor = T.tensor:register(constructor(T))
  define_geometry(Tensor, T)
  define_serialization(Tensor)
  define_host_methods(Tensor, T)
  for _, name in ipairs(BORROWED) do
    Tensor[name] = torch.FloatTensor[name]
  end
  return Tensor
end
