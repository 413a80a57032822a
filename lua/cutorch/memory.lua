-- The functions of `cutorch` on garbage collection, and on pinned and managed memory.
jit.off(true, true)

local arguments = require 'cutorch.arguments'
local devices = require 'cutorch.devices'
local ffi = require 'ffi'
local THC = require 'cutorch.THC'
local types = require 'cutorch.types'

local C, state = THC.C, THC.state

local memory = {
  CudaHostAllocator = torch.pushudata(C.THCState_getCudaHostAllocator(state), 'torch.Allocator'),
  CudaUVAAllocator = torch.pushudata(C.THCState_getCudaUVAAllocator(state), 'torch.Allocator'),
}

-- Lua sees only the few bytes of a tensor's userdata, so THC tells it when to collect.
function memory.setHeapTracking(enabled)
  arguments.check(type(enabled) == 'boolean', 1, 'setHeapTracking', 'boolean expected')
  THC.track_heap(THC.state_userdata, enabled)
end

function memory.isCachingAllocatorEnabled()
  return C.THCState_isCachingAllocatorEnabled(state) ~= 0
end

-- Sizes come as numbers, a table or a LongStorage. Returns them, and the number of elements.
local function read_sizes(first, ...)
  if first == nil then return torch.LongStorage { 0 }, 0 end
  local sizes = first
  if not torch.isStorage(first) then
    sizes = torch.LongStorage(type(first) == 'table' and first or { first, ... })
  end
  local count = 1
  for d = 1, sizes:size() do count = count * sizes[d] end
  return sizes, count
end

for _, T in ipairs(types) do
  memory['createCudaHost' .. T.name .. 'Tensor'] = function(...)
    local sizes, count = read_sizes(...)
    local storage = torch[T.host_storage.short_name](memory.CudaHostAllocator, count)
    return torch[T.host_tensor.short_name](storage, 1, sizes)
  end
end
memory.createCudaHostTensor = memory.createCudaHostFloatTensor

function memory.isManagedPtr(address)
  address = arguments.number(address, 1, 'isManagedPtr')
  return C.rekindle_is_managed(ffi.cast('void *', address)) ~= 0
end

local function address_of(object)
  return tonumber(ffi.cast('uintptr_t', object:data()))
end

function memory.isManaged(object)
  arguments.check(torch.isTensor(object) or torch.isStorage(object), 1, 'isManaged',
    'tensor or storage expected, got ' .. torch.type(object))
  return memory.isManagedPtr(address_of(object))
end

-- Managed tensors are vectors, whatever the sizes.
function memory.createFloatUVATensor(...)
  local _, count = read_sizes(...)
  -- Some GPUs forbid the host to touch managed memory while they are busy.
  devices.synchronize()
  return torch.FloatTensor(torch.FloatStorage(memory.CudaUVAAllocator, count))
end

function memory.createCudaUVATensor(...)
  local _, count = read_sizes(...)
  devices.synchronize()
  local class = types.Float.storage
  local raw = class.C.newWithAllocator(state, count, C.rekindle_managed_allocator(), nil)
  return torch.CudaTensor(class:wrap(raw))
end

-- Makes the function that views a managed tensor's storage from the other side. The view does not
-- keep the memory alive.
local function managed_view(name, Tensor, Storage)
  return function(tensor)
    arguments.check(torch.isTensor(tensor) and tensor:storage() and memory.isManaged(tensor),
      1, name, 'tensor in managed memory expected')
    local storage = tensor:storage()
    return torch[Tensor](torch[Storage](storage:size(), address_of(storage)))
  end
end
memory.toFloatUVATensor = managed_view('toFloatUVATensor', 'FloatTensor', 'FloatStorage')
memory.toCudaUVATensor = managed_view('toCudaUVATensor', 'CudaTensor', 'CudaStorage')

return memory
