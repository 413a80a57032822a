-- The copies of a DataParallelTable's module, one for each of its GPUs. The first is the module
-- itself. `Basic` runs them from the calling thread, and `Threads` gives each a thread.
-- Saved models hold these classes' names and fields, and programs call `exec` themselves.

local replicas = {}

-- Saves all but the replicas, which are cloned again when next needed.
local function write_without(transient)
  return function(self, file)
    local fields = {}
    for name, value in pairs(self) do
      fields[name] = value
    end
    fields[transient] = nil
    file:writeObject(fields)
  end
end

local Basic = torch.class('nn.DataParallelTable.Basic', replicas)
Basic.write = write_without('modules')

function Basic:__init(dpt)
  self.dpt = dpt
end

function Basic:setup()
  if self.modules then return end
  local original = self.dpt.modules[1]
  local modules = { original }
  for i = 2, #self.dpt.gpuAssignments do
    modules[i] = cutorch.withDevice(self.dpt.gpuAssignments[i], function()
      return original:clone()
    end)
  end
  self.modules = modules
end

-- Lists `job(replica, i)` for the first `count` replicas, or all. Each runs on its own GPU.
function Basic:exec(job, count)
  self:setup()
  local results = {}
  for i = 1, count or #self.modules do
    cutorch.withDevice(self.dpt.gpuAssignments[i], function()
      results[i] = job(self.modules[i], i)
    end)
  end
  return results
end

-- Makes the replicas follow a change to the module or to the list of GPUs.
function Basic:applyChanges()
  self.modules = nil
end

function Basic:close()
  self.modules = nil
end

local Threads = torch.class('nn.DataParallelTable.Threads', replicas)
Threads.write = write_without('__threads')

-- Each thread starts with `initFunc`. With `syncCopies` they clone the module one at a time.
function Threads:__init(dpt, initFunc, syncCopies)
  self.dpt, self.initFunc, self.syncCopies = dpt, initFunc, syncCopies
end

function Threads:setup()
  if self.__threads then return end
  local Pool = require('threads').Threads
  Pool.serialization('threads.sharedserialize')
  self.__threads = Pool(#self.dpt.gpuAssignments, function() require 'cunn' end, self.initFunc)
  self.__threads:specific(true)
  self:applyChanges()
end

function Threads:exec(job, count)
  self:setup()
  local results = {}
  for i = 1, count or #self.dpt.gpuAssignments do
    self.__threads:addjob(
      i,
      function() return job(_G.module, i) end,
      function(result) results[i] = result end
    )
  end
  self.__threads:synchronize()
  return results
end

function Threads:applyChanges()
  local pool, original = self.__threads, self.dpt.modules[1]
  if not pool then return end
  if pool.N ~= #self.dpt.gpuAssignments then return self:close() end
  for i, gpu in ipairs(self.dpt.gpuAssignments) do
    pool:addjob(i, function()
      cutorch.setDevice(gpu)
      -- Programs' own jobs expect the thread's replica under this name.
      _G.module = i == 1 and original or original:clone()
      collectgarbage()
    end)
    if self.syncCopies then pool:synchronize() end
  end
  pool:synchronize()
end

function Threads:close()
  if self.__threads then self.__threads:terminate() end
  self.__threads = nil
end

return replicas
