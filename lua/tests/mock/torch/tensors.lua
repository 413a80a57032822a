-- The mock's CPU storages and tensors. They are the host TH of librekindle.so.
jit.off(true, true)

local ffi = require 'ffi'

local TH = ffi.load(assert(package.searchpath('librekindle', package.cpath)))

local ELEMENTS = {
  Byte = 'unsigned char', Char = 'char', Short = 'short', Int = 'int', Long = 'long',
  Half = 'unsigned short', Float = 'float', Double = 'double',
}

local DECLARATIONS = [[
typedef struct { ELEMENT *data; ptrdiff_t size; } THXStorage;
typedef struct { long *size, *stride; int dims; THXStorage *storage; ptrdiff_t offset; } THXTensor;
THXStorage *THXStorage_newWithSize(ptrdiff_t);
THXStorage *THXStorage_newWithAllocator(ptrdiff_t, void *, void *);
void THXStorage_resize(void *, ptrdiff_t), THXStorage_retain(void *), THXStorage_free(void *);
THXTensor *THXTensor_new(void);
void THXTensor_setStorage(void *, void *, ptrdiff_t, void *, void *);
void THXTensor_resize(void *, void *, void *), THXTensor_free(void *);
]]

ffi.cdef 'typedef struct THAllocator THAllocator;'

local function to_sizes(...)
  return torch.isStorage((...)) and ... or torch.LongStorage { ... }
end

-- Torch writes these in Lua, and cutorch borrows them.
local common = {}

function common:type(name)
  if not name then return torch.typename(self) end
  if name == torch.typename(self) then return self end
  local converted = torch.getmetatable(name).new()
  return self:nElement() > 0 and converted:resize(self:size()):copy(self) or converted
end

function common:typeAs(other)
  return self:type(other:type())
end

function common.view(result, source, ...)
  if not torch.isTensor(source) then return result.new():view(result, source, ...) end
  assert(source:isContiguous(), 'expecting a contiguous tensor')
  local sizes, known = to_sizes(...):totable(), 1
  for _, size in ipairs(sizes) do known = known * math.abs(size) end
  for d, size in ipairs(sizes) do
    sizes[d] = size == -1 and source:nElement() / known or size
  end
  result:set(source:storage(), source:storageOffset(), torch.LongStorage(sizes))
  assert(result:nElement() == source:nElement(), 'Wrong size for view')
  return result
end

function common:viewAs(other)
  return self:view(other:size())
end

function common:expand(...)
  local strides = self:stride()
  for d = 1, self:dim() do
    if self:size(d) == 1 then strides[d] = 0 end
  end
  return self.new(self:storage(), self:storageOffset(), to_sizes(...), strides)
end

function common:expandAs(other)
  return self:expand(other:size())
end

for name in pairs(ELEMENTS) do
  common[name:lower()] = function(self) return self:type('torch.' .. name .. 'Tensor') end
end

-- Registers a class with the methods that storages and tensors share.
local function new_class(name, kind, constructor)
  local prefix, payload = 'TH' .. name .. kind, ffi.typeof('TH' .. name .. kind .. '**')
  local class = torch.newmetatable('torch.' .. name .. kind, nil, constructor,
    function(self) TH[prefix .. '_free'](payload(self)[0]) end, constructor)
  function class:cdata()
    return payload(self)[0]
  end
  for source in pairs(ELEMENTS) do
    ffi.cdef('void ' .. prefix .. '_copy' .. source .. '(void *, void *);')
  end
  function class:copy(source)
    TH[prefix .. '_copy' .. source.__typename:match('%.(%u%l+)')](self:cdata(), source:cdata())
    return self
  end
  function class:__tostring__()
    return '[' .. self.__typename .. ']'
  end
  return class
end

local function define_storage(name)
  local prefix, class_name = 'TH' .. name .. 'Storage_', 'torch.' .. name .. 'Storage'
  local Storage = new_class(name, 'Storage', function(source, size)
    if type(source) == 'userdata' then
      local allocator = ffi.cast('void **', source)[0]
      return torch.pushudata(TH[prefix .. 'newWithAllocator'](size, allocator, nil), class_name)
    end
    local values = type(source) == 'table' and source or {}
    local raw = TH[prefix .. 'newWithSize'](tonumber(source) or #values)
    local storage = torch.pushudata(raw, class_name)
    if name == 'Half' and #values > 0 then return storage:copy(torch.DoubleStorage(values)) end
    for i, value in ipairs(values) do storage[i] = value end
    return storage
  end)

  function Storage:size()
    return tonumber(self:cdata().size)
  end
  Storage.__len__ = Storage.size

  function Storage:data()
    return self:cdata().data
  end

  function Storage:__index__(key)
    if type(key) == 'number' then return tonumber(self:data()[key - 1]), true end
  end

  function Storage:__newindex__(key, value)
    self:data()[key - 1] = value
    return true
  end

  function Storage:totable()
    local values = {}
    local readable = name == 'Half' and torch.FloatStorage(self:size()):copy(self) or self
    for i = 1, self:size() do values[i] = readable[i] end
    return values
  end

  function Storage:write(file)
    file:writeObject(self:totable())
  end

  function Storage:read(file)
    local values = self.new(file:readObject())
    TH[prefix .. 'resize'](self:cdata(), values:size())
    self:copy(values)
  end
end

local function flatten(nested, values)
  for _, item in ipairs(nested) do
    if type(item) == 'table' then flatten(item, values) else values[#values + 1] = item end
  end
  return values
end

-- These tensors are always contiguous.
local function define_tensor(name)
  local prefix = 'TH' .. name .. 'Tensor_'
  local Tensor = new_class(name, 'Tensor', function(source, ...)
    local tensor = torch.pushudata(TH[prefix .. 'new'](), 'torch.' .. name .. 'Tensor')
    if type(source) == 'table' then
      local sizes, level = {}, source
      while type(level) == 'table' do sizes[#sizes + 1], level = #level, level[1] end
      return tensor:set(torch[name .. 'Storage'](flatten(source, {})), 1, torch.LongStorage(sizes))
    elseif torch.type(source) == 'torch.' .. name .. 'Storage' and ... then
      return tensor:set(source, ...)
    end
    return source and tensor:resize(source, ...) or tensor
  end)
  for key, method in pairs(common) do Tensor[key] = method end

  function Tensor:set(storage, offset, sizes)
    TH[prefix .. 'setStorage'](self:cdata(), storage:cdata(), offset - 1, sizes:cdata(), nil)
    return self
  end

  function Tensor:resize(...)
    local sizes = to_sizes(...)
    TH[prefix .. 'resize'](self:cdata(), sizes:cdata(), nil)
    return self
  end

  function Tensor:dim()
    return self:cdata().dims
  end

  function Tensor:size(dim)
    local sizes = torch.LongStorage(self:dim())
    for d = 1, self:dim() do sizes[d] = self:cdata().size[d - 1] end
    return dim and sizes[dim] or sizes
  end

  function Tensor:nElement()
    local count = math.min(self:dim(), 1)
    for d = 1, self:dim() do count = count * self:size(d) end
    return count
  end

  function Tensor:data()
    return self:cdata().storage.data + self:cdata().offset
  end

  function Tensor:apply(change)
    local data = self:data()
    for i = 0, self:nElement() - 1 do data[i] = change(tonumber(data[i])) or data[i] end
    return self
  end

  function Tensor:totable()
    local next_element = 0
    local function nest(dim)
      if dim > self:dim() then
        next_element = next_element + 1
        return tonumber(self:data()[next_element - 1])
      end
      local items = {}
      for i = 1, self:size(dim) do items[i] = nest(dim + 1) end
      return items
    end
    return self:dim() == 0 and {} or nest(1)
  end
end

for name, element in pairs(ELEMENTS) do
  ffi.cdef((DECLARATIONS:gsub('THX', 'TH' .. name):gsub('ELEMENT', element)))
  define_storage(name)
  define_tensor(name)
end
torch.Tensor = torch.DoubleTensor
