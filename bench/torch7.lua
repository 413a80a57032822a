-- What Lua costs: the time of a small call beside the same call from C, and the memory that dead
-- tensors hold. Run it with `th` or `luajit` in a Torch that has our modules. It needs `cc`.
jit.off(true, true)

local ffi = require 'ffi'
require 'cutorch'

local CALLS, ROUNDS = 20000, 15
local MIB = 2 ^ 20

local C_LOOP = [[
void THCudaTensor_add(void *state, void *result, void *x, float value);
void add_repeatedly(void *state, void *x, int calls) {
  while (calls--) THCudaTensor_add(state, x, x, 1);
}
]]

local function load_c_loop()
  local path = os.tmpname()
  local compiler = io.popen('cc -O2 -shared -fPIC -xc - -o ' .. path, 'w')
  compiler:write(C_LOOP)
  compiler:close()
  ffi.cdef 'void add_repeatedly(void *state, void *x, int calls);'
  local library = ffi.load(path)
  os.remove(path)
  return library
end

local function microseconds_per_call(loop)
  cutorch.synchronize()
  local timer = torch.Timer()
  loop()
  cutorch.synchronize()
  return timer:time().real / CALLS * 1e6
end

local x, c_loop = torch.CudaTensor(16):zero():add(1), load_c_loop()
local from_lua, from_c = math.huge, math.huge
for _ = 1, ROUNDS do
  from_lua = math.min(from_lua, microseconds_per_call(function()
    for _ = 1, CALLS do x:add(1) end
  end))
  from_c = math.min(from_c, microseconds_per_call(function()
    c_loop.add_repeatedly(cutorch.getState(), x:cdata(), CALLS)
  end))
end
print(cutorch.getDeviceProperties(1).name)
print(string.format('x:add(1), best of %d: %.2f us from Lua, %.2f us from C, ratio %.2f',
  ROUNDS, from_lua, from_c, from_lua / from_c))

for _ = 1, 200 do torch.CudaTensor(2 * MIB):fill(1) end
local most = require('cutorch.THC').C.THCCachingAllocator_maxMemoryCached(0)
print(string.format('200 dead tensors of 8 MiB: a peak of %.0f MiB', tonumber(most) / MIB))
