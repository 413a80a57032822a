-- Graphs and fusion, from Lua.
require 'cutorch'
local check = require 'check'

local tests = {}

function tests.a_graph_runs_only_when_it_is_replayed()
  local x = torch.CudaTensor { 1, 2 }
  local graph = cutorch.recordGraph(function() x:add(1):mul(2) end)
  check.equal(x, { 1, 2 })
  graph:replay()
  graph:replay()
  check.equal(x, { 10, 14 })
end

function tests.a_failed_recording_is_over()
  local x = torch.CudaTensor { 1, 2 }
  local succeeded, problem = pcall(cutorch.recordGraph, function() return x:sum() end)
  assert(not succeeded and problem:find('cannot be recorded'), problem)
  check.equal(x:add(1), { 2, 3 })
end

function tests.an_address_shows_the_work_that_was_held_back()
  local x = torch.CudaTensor { 1, 2 }
  cutorch.setFusion(true)
  local data = x:add(1):mul(2):data()
  if require('ffi').string(require('cutorch.THC').C.rekindle_device_name()) == 'host CPU' then
    check.equal(data[1], 6)
  end
  cutorch.setFusion(false)
  check.equal(x, { 4, 6 })
end

check.run(tests)
