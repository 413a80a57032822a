-- A mock of Torch7, with what our modules and their tests use: luaT's classes here, and CPU
-- tensors without arithmetic and in-memory files beside this.
local ffi = require 'ffi'

-- Globally, so that the library finds TH's error handler and allocator in it.
local libtorch = ffi.load(assert(package.searchpath('libtorch', package.cpath)), true)

torch = { mock = libtorch, pushudata = require 'libtorch' }

local registry = debug.getregistry()
local OPERATORS = { 'add', 'sub', 'mul', 'div', 'unm', 'len', 'call' }

function torch.getmetatable(name)
  return registry[name]
end

function torch.setmetatable(object, name)
  return setmetatable(object, registry[name])
end

function torch.typename(object)
  local metatable = debug.getmetatable(object)
  return metatable and rawget(metatable, '__typename')
end

function torch.type(object)
  return torch.typename(object) or type(object)
end

function torch.isTypeOf(object, class)
  local name = type(class) == 'string' and class or class.__typename
  local metatable = debug.getmetatable(object)
  while metatable and rawget(metatable, '__typename') ~= name do
    metatable = debug.getmetatable(metatable)
  end
  return metatable ~= nil
end

function torch.isTensor(object)
  return torch.type(object):find('^torch.*Tensor') ~= nil
end

function torch.isStorage(object)
  return torch.type(object):find('^torch.*Storage') ~= nil
end

function torch.pointer(object)
  local address = type(object) == 'userdata' and ffi.cast('uintptr_t *', object)[0]
  return tonumber(address or string.format('%p', object))
end

function torch.version(object)
  return rawget(debug.getmetatable(object), '__version')
end

function torch.factory(name)
  return registry[name] and rawget(registry[name], '__factory')
end

-- luaT sends each metamethod to the method of the same name with two more underscores.
local function new_metatable(name)
  local metatable = { __typename = name, __version = 1 }
  for _, operator in ipairs(OPERATORS) do
    metatable['__' .. operator] = function(...) return metatable['__' .. operator .. '__'](...) end
  end
  function metatable.__tostring(object)
    return metatable.__tostring__ and metatable.__tostring__(object) or name
  end
  function metatable.__index(object, key)
    if rawget(metatable, '__index__') then
      local value, found = metatable.__index__(object, key)
      if found then return value end
    end
    return metatable[key]
  end
  function metatable.__newindex(object, key, value)
    if not (rawget(metatable, '__newindex__') and metatable.__newindex__(object, key, value)) then
      rawset(object, key, value)
    end
  end
  return metatable
end

function torch.newmetatable(name, parent, constructor, destructor, factory, module)
  local metatable = new_metatable(name)
  metatable.new, metatable.__gc, metatable.__factory = constructor, destructor, factory
  registry[name] = setmetatable(metatable, parent and assert(registry[parent], parent))
  local module_name, class_name = name:match('^(.*)%.(.*)$')
  module = module or _G[module_name]
  module[class_name] = setmetatable({}, {
    __index = metatable,
    __newindex = metatable,
    __call = function(_, ...) return constructor(...) end,
  })
  return metatable
end

function torch.class(name, parent, module)
  if type(parent) == 'table' then parent, module = nil, parent end
  local function factory()
    return torch.setmetatable({}, name)
  end
  local function constructor(...)
    local object = factory()
    if object.__init then object:__init(...) end
    return object
  end
  local class = torch.newmetatable(name, parent, constructor, nil, factory, module)
  return class, parent and registry[parent]
end

torch.newmetatable('torch.Allocator')
require 'torch.tensors'
require 'torch.file'

-- torch.NAME(...) goes to the `torch` table of the first tensor's class.
return setmetatable(torch, {
  __index = function(_, name)
    local cuda = registry['torch.CudaTensor']
    return cuda and cuda.torch and cuda.torch[name] and function(first, ...)
      local tensor = type(first) == 'table' and first[1] or torch.isTensor(first) and first or ...
      return tensor.torch[name](first, ...)
    end
  end,
})
