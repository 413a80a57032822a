-- Loads the library and makes this Lua state's THCState.
--
-- THC reports errors and asks for garbage collection by calling back into Lua, which LuaJIT does
-- not allow from compiled code. So every file that calls THC turns the JIT off for itself. None
-- tail-calls THC either: that would drop the references that keep the operands alive.
if not jit then
  error("Rekindle's cutorch needs LuaJIT, and this Torch runs on " .. _VERSION, 0)
end
jit.off(true, true)

local ffi = require 'ffi'
require 'torch'

local LIBRARY = 'librekindle-torch7'

local path = package.searchpath(LIBRARY, package.cpath)
if not path then
  error(LIBRARY .. '.so is not on package.cpath; run `rekindle torch7 install`', 0)
end
-- Globally, since other rocks look for THC's functions in ffi.C.
local library = ffi.load(path, true)

ffi.cdef [[
typedef struct THCState THCState;
typedef struct THCDeviceAllocator THCDeviceAllocator;
typedef struct RekindleEvent RekindleEvent;
typedef struct RekindleGraph RekindleGraph;
typedef struct CUstream_st *cudaStream_t;
typedef struct cublasContext *cublasHandle_t;
typedef struct THCStream { cudaStream_t stream; int device; int refcount; } THCStream;
typedef struct { unsigned short x; } __half;
typedef __half half;
typedef int cudaError_t;

const char *rekindle_prototypes(void);
]]

-- The library carries its own prototypes, so the two cannot disagree.
local prototypes = {}
for line in ffi.string(library.rekindle_prototypes()):gmatch('[^\n]+') do
  prototypes[line:match('([%w_]+)%(')] = line
end

local THC = {}

-- The library's functions, each declared when it is first used.
THC.C = setmetatable({}, {
  __index = function(functions, name)
    if not prototypes[name] then
      error(string.format('%s has no function %s', LIBRARY, name), 2)
    end
    ffi.cdef(prototypes[name])
    functions[name] = library[name]
    return functions[name]
  end,
})

-- Lists what `pattern` captures from each function name that it matches.
function THC.names(pattern)
  local names = {}
  for name in pairs(prototypes) do
    names[#names + 1] = name:match(pattern)
  end
  table.sort(names)
  return names
end

local C = THC.C

-- Other rocks expect cutorch to have declared these.
for _, name in ipairs { 'THCState_getCurrentStream', 'THC_float2half', 'THC_half2float' } do
  ffi.cdef(prototypes[name])
end

-- When Lua closes, this runs after the finalizers of all tensors.
local free_state, shut_down = C.THCState_free, C.THCudaShutdown
THC.state = ffi.gc(C.THCState_alloc(), function(state)
  shut_down(state)
  free_state(state)
end)

if os.getenv('THC_CACHING_ALLOCATOR') ~= '0' then
  C.THCState_setDeviceAllocator(THC.state, C.THCCachingAllocator_get())
end
C.THCudaInit(THC.state)

-- What takes Lua's C API is in the library too.
local function lua_function(name)
  return assert(package.loadlib(path, 'rekindle_lua_' .. name))
end
THC.state_userdata = lua_function('light_userdata')(tonumber(ffi.cast('uintptr_t', THC.state)))
THC.track_heap = lua_function('track_heap')

return THC
