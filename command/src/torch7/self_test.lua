-- Run by `rekindle doctor` in a Torch7 prefix. It prints what it found to work.

require 'cutorch'
local x = torch.CudaTensor(3):fill(1)
x[2] = -4
local _, position = x:min(1)
assert(position[1] == 2, 'indices do not count from 1')

local has_cunn = package.searchpath('nn', package.path) and package.searchpath('cunn', package.path)
if has_cunn then
  require 'cunn'
  local y = x.new()
  x.THNN.Abs_updateOutput(x:cdata(), y:cdata())
  assert(y:sum() == 6, 'a layer gives a wrong result')
end
io.write(has_cunn and 'cutorch and cunn work' or 'cutorch works', ' under ')
io.write(jit and jit.version or _VERSION)
