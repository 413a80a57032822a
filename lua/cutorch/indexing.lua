-- `x[key]` and `x[key] = value`, with `select` and `sub`.
jit.off(true, true)

local arguments = require 'cutorch.arguments'
local THC = require 'cutorch.THC'
local types = require 'cutorch.types'

local state = THC.state

local function refuse(...)
  error(string.format(...), 0)
end

-- Checks an index along a dimension of a tensor's struct, and returns it from 1. A negative one
-- counts from the end.
local function position(raw, dim, index)
  local dims = raw.nDimension
  if dims == 0 then refuse('an empty tensor cannot be indexed') end
  if dim > dims then refuse('too many indices provided') end
  local size = tonumber(raw.size[dim - 1])
  local from_start = math.modf(index < 0 and size + index + 1 or index)
  if not (from_start >= 1 and from_start <= size) then
    refuse('index %s is out of range for dimension %d of size %d', index, dim, size)
  end
  return from_start
end

-- Returns a new tensor on the same elements, and its struct. Each index then narrows it in place,
-- since making and collecting a Lua object costs more than the rest of a slice.
local function new_view(class, source)
  local raw = class.C.newWithTensor(state, source)
  return class:wrap(raw), raw
end

local function narrow_to_range(class, raw, dim, first, last)
  first, last = position(raw, dim, first), position(raw, dim, last)
  if last < first then
    refuse('the range %d to %d of dimension %d is empty', first, last, dim)
  end
  class.C.narrow(state, raw, raw, dim - 1, first - 1, last - first + 1)
end

-- Applies a table of indices and ranges. If that comes down to a single element, returns a
-- vector and the element's position in it.
local function slice(class, source, keys)
  if #keys > source.nDimension then refuse('too many indices provided') end
  local view, raw = new_view(class, source)
  local dim = 1
  for _, key in ipairs(keys) do
    if type(key) == 'table' then
      local first, last = tonumber(key[1]), tonumber(key[2])
      if first or last then narrow_to_range(class, raw, dim, first or 1, last or first) end
      dim = dim + 1
    elseif not tonumber(key) then
      refuse('an index must be a number or a table, not %s', torch.type(key))
    elseif raw.nDimension == 1 then
      return view, position(raw, 1, tonumber(key))
    else
      class.C.select(state, raw, raw, dim - 1, position(raw, dim, tonumber(key)) - 1)
    end
  end
  return view
end

-- What a key that is not a mask picks out, as `slice` gives it, or nil if it is no such key.
local function locate(class, tensor, key)
  local raw = class:check(tensor, 1, 'index')
  if type(key) == 'table' then
    return slice(class, raw, key)
  elseif tonumber(key) then
    local index = position(raw, 1, tonumber(key))
    if raw.nDimension == 1 then return tensor, index end
    return class:wrap(class.C.newSelect(state, raw, 0, index - 1))
  elseif types.Long.host_storage.pointers[key] then
    arguments.check(key:size() == raw.nDimension, 2, 'index', 'invalid size')
    return slice(class, raw, key:totable())
  end
end

-- Adds indexing to the metatable of tensors of the element type T.
return function(Tensor, T)
  local pointers, C = T.tensor.pointers, T.tensor.C

  local function is_mask(key)
    return types.Byte.tensor.pointers[key] or types.Byte.host_tensor.pointers[key] or pointers[key]
  end

  function Tensor:select(dim, index)
    local raw = T.tensor:check(self, 1, 'select')
    dim, index = arguments.integer(dim, 2, 'select'), arguments.integer(index, 3, 'select')
    if raw.nDimension == 1 and dim == 1 then
      return T.from_c(C.get1d(state, raw, index - 1))
    end
    return T.tensor:wrap(C.newSelect(state, raw, dim - 1, index - 1))
  end

  -- Takes the first and the last index of each of the leading dimensions.
  function Tensor:sub(...)
    local view, raw = new_view(T.tensor, T.tensor:check(self, 1, 'sub'))
    for i = 1, math.max(select('#', ...), 1), 2 do
      local first, last = select(i, ...)
      narrow_to_range(T.tensor, raw, (i + 1) / 2,
        arguments.integer(first, i + 1, 'sub'), arguments.integer(last, i + 2, 'sub'))
    end
    return view
  end

  -- As luaT asks, these two also say whether the key was theirs to handle.
  function Tensor:__index__(key)
    local view, index = locate(T.tensor, self, key)
    if index then return T.from_c(C.get1d(state, pointers[view], index - 1)), true end
    if view then return view, true end
    if is_mask(key) then return self:maskedSelect(key:cudaByte()), true end
    return false
  end

  function Tensor:__newindex__(key, value)
    local view, index = locate(T.tensor, self, key)
    if index and tonumber(value) then
      C.set1d(state, pointers[view], index - 1, T.to_c(value))
    elseif view then
      view = index and view:narrow(1, index, 1) or view
      if tonumber(value) then view:fill(value) else view:copy(value) end
    elseif not is_mask(key) then
      return false
    elseif tonumber(value) then
      self:maskedFill(key:cudaByte(), value)
    else
      self:maskedCopy(key:cudaByte(), value)
    end
    return true
  end
end
