-- Runs a module on several GPUs at once, each with a share of the batch. The module itself lives
-- on the first GPU, which also gets the output and the sum of the parameters' gradients.
-- The fields are those of saved models.

local DataParallelTable, parent = torch.class('nn.DataParallelTable', 'nn.Container')
local replicas = require 'cunn.replicas'
local transfer = require 'cunn.transfer'

DataParallelTable.__version = 3

-- Each replica's share of the last batch.
local SHARE_FIELDS = { 'inputGpu', 'outputGpu', 'gradInputGpu', 'gradOutputGpu' }

local function clear_shares(fields)
  for _, name in ipairs(SHARE_FIELDS) do
    fields[name] = {}
  end
  fields.buffer = nil
end

local function on_first_gpu(self, action)
  return cutorch.withDevice(self.gpuAssignments[1], action)
end

local function drop_replicas(self)
  self.flattenedParams = nil
  self.impl:applyChanges()
end

-- The batch is split along `dimension`. With `flattenParams`, a replica's parameters travel in one
-- copy. A third argument, which asked for NCCL, is ignored.
function DataParallelTable:__init(dimension, flattenParams)
  assert(dimension, 'DataParallelTable needs the dimension along which to split a batch')
  parent.__init(self)
  self.dimension = dimension
  self.flattenParams = flattenParams or false
  self.typeStr = 'torch.CudaTensor'
  self.gpuAssignments = {}
  self.needsSync = false
  self.impl = replicas.Basic(self)
  clear_shares(self)
end

-- `gpus` lists the GPUs, or is one more GPU for the module that was added first.
function DataParallelTable:add(module, gpus)
  if type(gpus) == 'number' then
    self.modules[1] = self.modules[1] or module
    table.insert(self.gpuAssignments, gpus)
  else
    assert(torch.type(gpus) == 'table' and #gpus > 0, 'expected a GPU or a list of GPUs')
    assert(#self.modules == 0, 'a list of GPUs can be added only once')
    self.modules[1], self.gpuAssignments = module, gpus
  end
  drop_replicas(self)
  return self
end

function DataParallelTable:threads(initFunc, syncCopies)
  self.impl:close()
  self.flattenedParams = nil
  self.impl = replicas.Threads(self, initFunc, syncCopies)
  return self
end

-- A vector over the tensors' elements, if they lie in one storage. It may run in another thread.
local function span(tensors)
  local storage = tensors[1]:storage()
  local first, last = math.huge, 0
  for _, tensor in ipairs(tensors) do
    if torch.pointer(tensor:storage()) ~= torch.pointer(storage) then return nil end
    first = math.min(first, tensor:storageOffset())
    last = math.max(last, tensor:storageOffset() + tensor:nElement() - 1)
  end
  return tensors[1].new(storage, first, last - first + 1)
end

-- Parameters that are flat already stay where they are, since an optimiser may hold them.
function DataParallelTable:flattenParameters()
  self.flattenParams = true
  self.flattenedParams = self.impl:exec(function(module)
    local weights, gradients = module:parameters()
    if weights and #weights > 0 then
      local flat = { span(weights), span(gradients) }
      if flat[1] and flat[2] then return flat end
    end
    return { module:getParameters() }
  end)
end

function DataParallelTable:getParameters()
  self:flattenParameters()
  return unpack(self.flattenedParams[1])
end

function DataParallelTable:parameters()
  return self.modules[1]:parameters()
end

-- Flattens again if the parameters have moved, as an outer `getParameters` moves them.
local function keep_flat(self)
  local weights = self:parameters()
  if not (self.flattenParams and weights and weights[1]) then return end
  local flat = self.flattenedParams and self.flattenedParams[1][1]
  if not flat or torch.pointer(flat:storage()) ~= torch.pointer(weights[1]:storage()) then
    self:flattenParameters()
  end
end

-- For each replica, `{ weights, gradients }`: two lists of tensors.
function DataParallelTable:moduleParameters()
  keep_flat(self)
  if not self.flattenedParams then
    return self.impl:exec(function(module)
      local weights, gradients = module:parameters()
      return { weights or {}, gradients or {} }
    end)
  end
  local lists = {}
  for i, flat in ipairs(self.flattenedParams) do
    lists[i] = { { flat[1] }, { flat[2] } }
  end
  return lists
end

-- Copies the module's parameters to the other replicas.
function DataParallelTable:syncParameters()
  local lists = self:moduleParameters()
  local originals = lists[1][1]
  for replica = 2, #lists do
    for i, weight in ipairs(lists[replica][1]) do
      transfer.copy(weight, originals[i])
    end
  end
  self.needsSync = false
end

-- Moves the other replicas' gradients into the module's.
local function sum_gradients(self)
  local lists = self:moduleParameters()
  local sums = lists[1][2]
  for replica = 2, #lists do
    for i, gradient in ipairs(lists[replica][2]) do
      on_first_gpu(self, function()
        self.buffer = self.buffer or gradient.new()
        sums[i]:add(transfer.copy(self.buffer:resize(gradient:size()), gradient))
      end)
      cutorch.withDevice(self.gpuAssignments[replica], function() gradient:zero() end)
    end
  end
  -- The caller is about to change the parameters.
  self.needsSync = true
end

local function scatter(self, shares, batch)
  for i = 1, self.maxUsedGpu do
    local share = { dimension = self.dimension, index = i, count = #self.gpuAssignments }
    cutorch.withDevice(self.gpuAssignments[i], function()
      shares[i] = transfer.scatter(shares[i], batch, self.typeStr, share)
    end)
  end
end

local function gather(self, old, shares)
  return on_first_gpu(self, function()
    return transfer.gather(old, shares, self.typeStr, self.dimension)
  end)
end

function DataParallelTable:updateOutput(input)
  keep_flat(self)
  if self.needsSync then self:syncParameters() end
  self.maxUsedGpu = math.min(#self.gpuAssignments, transfer.count_samples(input, self.dimension))
  local inputs = self.inputGpu
  scatter(self, inputs, input)
  self.outputGpu = self.impl:exec(function(module, i)
    return module:updateOutput(inputs[i])
  end, self.maxUsedGpu)
  self.output = gather(self, self.output, self.outputGpu)
  return self.output
end

-- Calls a backward method of each replica, with the shares of the last forward pass.
local function run_backward(self, method, gradOutput, scale)
  assert(self.maxUsedGpu, 'DataParallelTable needs a forward pass before a backward one')
  local inputs, gradients = self.inputGpu, self.gradOutputGpu
  scatter(self, gradients, gradOutput)
  return self.impl:exec(function(module, i)
    return module[method](module, inputs[i], gradients[i], scale)
  end, self.maxUsedGpu)
end

-- A program sets `gradInput` to nil when it has no use for it.
local function gather_grad_input(self, shares)
  self.gradInputGpu = shares
  self.gradInput = self.gradInput and gather(self, self.gradInput, shares)
  return self.gradInput
end

function DataParallelTable:updateGradInput(_, gradOutput)
  return gather_grad_input(self, run_backward(self, 'updateGradInput', gradOutput))
end

function DataParallelTable:accGradParameters(_, gradOutput, scale)
  run_backward(self, 'accGradParameters', gradOutput, scale)
  sum_gradients(self)
end

function DataParallelTable:backward(_, gradOutput, scale)
  local shares = run_backward(self, 'backward', gradOutput, scale)
  sum_gradients(self)
  return gather_grad_input(self, shares)
end

function DataParallelTable:zeroGradParameters()
  for replica, lists in ipairs(self:moduleParameters()) do
    cutorch.withDevice(self.gpuAssignments[replica], function()
      for _, gradient in ipairs(lists[2]) do
        gradient:zero()
      end
    end)
  end
end

for _, method in ipairs { 'updateParameters', 'reset' } do
  DataParallelTable[method] = function(self, amount)
    on_first_gpu(self, function() parent[method](self, amount) end)
    self:syncParameters()
  end
end

-- A thread has its own copy of the first replica's table, so `parent` must reach that one too.
for _, method in ipairs { 'training', 'evaluate' } do
  DataParallelTable[method] = function(self)
    self.impl:exec(function(module) module[method](module) end)
    parent[method](self)
  end
end

function DataParallelTable:clearState()
  self.impl:exec(function(module) module:clearState() end)
  clear_shares(self)
  self.maxUsedGpu = nil
  return parent.clearState(self)
end

function DataParallelTable:apply(callback)
  parent.apply(self, callback)
  drop_replicas(self)
end

function DataParallelTable:replace(callback)
  local replacement = parent.replace(self, callback)
  drop_replicas(self)
  return replacement
end

function DataParallelTable:type(tensor_type, cache)
  if not tensor_type then return self.typeStr end
  if not transfer.supports(tensor_type) then
    error('DataParallelTable takes only the CUDA floating-point types, not ' .. tensor_type)
  end
  if self.modules[1] then
    on_first_gpu(self, function() self.modules[1]:type(tensor_type, cache) end)
  end
  self.typeStr, self.buffer = tensor_type, nil
  drop_replicas(self)
  return self
end

function DataParallelTable:clone(...)
  assert(select('#', ...) == 0, 'a DataParallelTable cannot share its parameters')
  return parent.clone(self)
end

function DataParallelTable.share()
  error('a DataParallelTable cannot share its parameters')
end

function DataParallelTable.accUpdateGradParameters()
  error('a DataParallelTable has no accUpdateGradParameters: use backward and updateParameters')
end

function DataParallelTable:__tostring()
  return ('DataParallelTable: %d x %s'):format(#self.gpuAssignments, tostring(self.modules[1]))
end

-- The list of GPUs comes first, so that a reader can put the module on the right one.
function DataParallelTable:write(file)
  local fields = {}
  for name, value in pairs(self) do
    fields[name] = value
  end
  clear_shares(fields)
  fields.flattenedParams = nil
  file:writeObject(self.gpuAssignments)
  file:writeObject(fields)
end

-- Setting `nn.DataParallelTable.deserializeNGPUs` replaces the saved list with the first so many.
local function choose_gpus(saved)
  local gpus = saved
  if DataParallelTable.deserializeNGPUs then
    gpus = {}
    for gpu = 1, DataParallelTable.deserializeNGPUs do
      gpus[gpu] = gpu
    end
  end
  local needed, present = math.max(0, unpack(gpus)), cutorch.getDeviceCount()
  if needed > present then
    local message = 'this DataParallelTable needs %d GPUs, and the machine has %d. '
      .. 'Set nn.DataParallelTable.deserializeNGPUs = %d before loading it'
    error(message:format(needed, present, present))
  end
  return gpus
end

function DataParallelTable:read(file, version)
  if version < 2 then
    -- These files hold every replica, and the list of GPUs only among the fields.
    parent.read(self, file)
    self.modules, self.gpuAssignments = { self.modules[1] }, choose_gpus(self.gpuAssignments)
  else
    local gpus = choose_gpus(file:readObject())
    cutorch.withDevice(gpus[1] or cutorch.getDevice(), function() parent.read(self, file) end)
    self.gpuAssignments = gpus
  end
  self.typeStr = self.typeStr or 'torch.CudaTensor'
  self.impl = self.impl or replicas.Basic(self)
  self.flattenedParams = nil
  clear_shares(self)
end
