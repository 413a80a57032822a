-- The eight element types, and the four classes of each: tensor and storage, on either side.
jit.off(true, true)

local ffi = require 'ffi'
local THC = require 'cutorch.THC'

local C = THC.C

local STRUCTS = [[
typedef struct THCudaXStorage {
  ELEMENT *data;
  ptrdiff_t size;
  int refcount;
  char flag;
  THAllocator *allocator;
  void *allocatorContext;
  struct THCudaXStorage *view;
  int device;
} THCudaXStorage;

typedef struct THCudaXTensor {
  long *size;
  long *stride;
  int nDimension;
  THCudaXStorage *storage;
  ptrdiff_t storageOffset;
  int refcount;
  char flag;
} THCudaXTensor;
]]

-- types.Float and so on. As a list, all eight.
local types = {
  { name = 'Byte', element = 'unsigned char' },
  { name = 'Char', element = 'char' },
  { name = 'Short', element = 'short' },
  { name = 'Int', element = 'int' },
  { name = 'Long', element = 'long' },
  { name = 'Half', element = 'half' },
  { name = 'Float', element = 'float' },
  { name = 'Double', element = 'double' },
}

-- Every class, by its name, such as 'torch.CudaTensor'.
types.classes = {}

local Class = {}
Class.__index = Class

-- Makes the luaT object that owns one reference to a struct.
function Class:wrap(pointer)
  local object = torch.pushudata(pointer, self.name)
  self.pointers[object] = pointer
  return object
end

-- The struct behind an argument of a method, which must be of this class.
function Class:check(object, position, method)
  local pointer = self.pointers[object]
  if not pointer then
    error(string.format("bad argument #%d to '%s' (%s expected, got %s)",
      position, method, self.name, torch.type(object)), 3)
  end
  return pointer
end

-- Registers a CUDA class with luaT, and returns its metatable.
function Class:register(constructor)
  local free, retain, new, state = self.C.free, self.C.retain, self.C.new, THC.state
  local function release(object)
    free(state, self:check(object, 1, 'free'))
  end
  local function factory()
    return self:wrap(new(state))
  end
  local metatable = torch.newmetatable(self.name, nil, constructor, release, factory)
  metatable.free = release
  function metatable.retain(object)
    retain(state, self:check(object, 1, 'retain'))
  end
  function metatable.cdata(object)
    return self.pointers[object] or self:check(object, 1, 'cdata')
  end
  -- Does what luaT's does, but finds a method without a call through C.
  function metatable.__index(object, key)
    local method = metatable[key]
    if method ~= nil then return method end
    local value, found = metatable.__index__(object, key)
    if found then return value end
  end
  return metatable
end

-- `short_name` is such as 'CudaTensor' or 'FloatStorage'.
local function new_class(element_type, short_name)
  local name, payload = 'torch.' .. short_name, ffi.typeof('TH' .. short_name .. '**')
  local class = { name = name, short_name = short_name, type = element_type }

  -- pointers[object] is the object's struct, or nil if it is not of this class. Entries are kept
  -- because an interpreted FFI cast costs many times as much as a table look-up.
  class.pointers = setmetatable({}, {
    __mode = 'k',
    __index = function(pointers, object)
      if type(object) ~= 'userdata' or torch.typename(object) ~= name then return nil end
      local pointer = payload(object)[0]
      pointers[object] = pointer
      return pointer
    end,
  })

  -- The class's functions in the library, without their prefix.
  class.C = setmetatable({}, {
    __index = function(functions, suffix)
      functions[suffix] = C['TH' .. short_name .. '_' .. suffix]
      return functions[suffix]
    end,
  })

  types.classes[name] = setmetatable(class, Class)
  return class
end

for _, T in ipairs(types) do
  types[T.name] = T
  local cuda = T.name == 'Float' and 'Cuda' or 'Cuda' .. T.name
  ffi.cdef((STRUCTS:gsub('CudaX', cuda):gsub('ELEMENT', T.element)))
  T.tensor = new_class(T, cuda .. 'Tensor')
  T.storage = new_class(T, cuda .. 'Storage')
  T.host_tensor = new_class(T, T.name .. 'Tensor')
  T.host_storage = new_class(T, T.name .. 'Storage')
  -- Between a Lua number and an element.
  T.to_c, T.from_c = tonumber, tonumber
end

function types.Half.to_c(number)
  return (C.THC_float2half(tonumber(number)))
end

function types.Half.from_c(element)
  return (C.THC_half2float(element))
end

return types
