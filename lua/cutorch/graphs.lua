-- The functions of `cutorch` that Rekindle adds: graphs and fusion.
jit.off(true, true)

local arguments = require 'cutorch.arguments'
local ffi = require 'ffi'
local THC = require 'cutorch.THC'

local C, state = THC.C, THC.state

local graphs = {}

function graphs.setFusion(on)
  arguments.check(type(on) == 'boolean', 1, 'setFusion', 'boolean expected')
  C.rekindle_fusion_enable(state, on and 1 or 0)
end

-- Queues the calls that this thread is holding back for fusion.
function graphs.flush()
  C.rekindle_flush(state)
end

-- What a timer reads should not depend on work that has yet to be queued.
local Timer = torch.getmetatable('torch.Timer')
for _, name in ipairs(Timer and { 'time', 'stop', 'reset', 'resume' } or {}) do
  local method = Timer[name]
  Timer[name] = function(timer)
    graphs.flush()
    return method(timer)
  end
end

local Graph = {}
Graph.__index = Graph

function Graph:replay()
  C.rekindle_graph_replay(state, self.handle)
end

local free_graph = C.rekindle_graph_free

local function end_recording()
  return ffi.gc(C.rekindle_graph_end(state), function(handle) free_graph(state, handle) end)
end

-- Records the calls that `step` makes, without running them. The result's :replay() runs them.
function graphs.recordGraph(step)
  C.rekindle_graph_begin(state)
  local succeeded, problem = pcall(step)
  if not succeeded then
    pcall(end_recording)
    error(problem, 0)
  end
  return setmetatable({ handle = end_recording() }, Graph)
end

return graphs
