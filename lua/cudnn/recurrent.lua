-- cudnn.RNN and its kinds: stacks of recurrent layers, whose parameters are one vector.
--
-- The input is time x batch x features (batch first with `batchFirst`), or packed sequences.
-- A program may set `hiddenInput`, `cellInput`, `gradHiddenOutput` and `gradCellOutput`, and read
-- `hiddenOutput`, `cellOutput`, `gradHiddenInput` and `gradCellInput`. Each of those is
-- (layers * directions) x batch x units.

local Sweep = require 'cudnn.sweep'
local cells = require 'cudnn.cells'
local layer = require 'cudnn.layer'
local packing = require 'cudnn.packing'

local RNN, parent = layer.class('RNN', 'nn.Module')

-- Each module's last forward pass. It is kept apart, so that it is neither saved nor converted.
local passes = setmetatable({}, { __mode = 'k' })

local function initialize(self, inputSize, hiddenSize, numLayers, batchFirst, dropout, remember)
  parent.__init(self)
  self.inputSize, self.hiddenSize, self.numLayers = inputSize, hiddenSize, numLayers or 1
  self.batchFirst, self.dropout = batchFirst or false, dropout or 0
  self.rememberStates = remember or false
  self.inputMode, self.datatype = 'CUDNN_LINEAR_INPUT', 'CUDNN_DATA_FLOAT'
  self.train = true
  for _, name in ipairs {
    'weight', 'gradWeight', 'output', 'gradInput',
    'hiddenOutput', 'cellOutput', 'gradHiddenInput', 'gradCellInput',
  } do
    self[name] = torch.CudaTensor()
  end
end

local function cell_of(self)
  assert(self.inputMode == 'CUDNN_LINEAR_INPUT', 'the only inputMode is CUDNN_LINEAR_INPUT')
  return cells[self.mode] or error('no recurrent layer has the mode ' .. tostring(self.mode))
end

local function sweep_count(self)
  return self.numLayers * self.numDirections
end

-- cuDNN's layout: the input and the hidden matrix of every sweep, and then their two biases.
-- The sweeps are in order of layer, forward before reversed.
local function parameter_blocks(self)
  local width, units, blocks = cell_of(self).gates * self.hiddenSize, self.hiddenSize, {}
  for sweep = 1, sweep_count(self) do
    local inputs = sweep <= self.numDirections and self.inputSize or units * self.numDirections
    table.insert(blocks, { sweep = sweep, name = 'input', rows = width, columns = inputs })
    table.insert(blocks, { sweep = sweep, name = 'hidden', rows = width, columns = units })
  end
  for sweep = 1, sweep_count(self) do
    table.insert(blocks, { sweep = sweep, name = 'input_bias', rows = 1, columns = width })
    table.insert(blocks, { sweep = sweep, name = 'hidden_bias', rows = 1, columns = width })
  end
  local count = 0
  for _, block in ipairs(blocks) do
    block.first, count = count + 1, count + block.rows * block.columns
  end
  return blocks, count
end

-- For each sweep, the views of the weight or of its gradient by their names.
local function split(self, vector)
  local blocks, count = parameter_blocks(self)
  if vector:nElement() ~= count then
    local message = 'this module needs %d weights, but has %d. Call reset after changing it'
    error(message:format(count, vector:nElement()))
  end
  local sweeps = {}
  for _, block in ipairs(blocks) do
    sweeps[block.sweep] = sweeps[block.sweep] or {}
    sweeps[block.sweep][block.name] =
      vector:narrow(1, block.first, block.rows * block.columns):view(block.rows, block.columns)
  end
  return sweeps
end

function RNN:reset(bound)
  bound = bound or 1 / math.sqrt(self.hiddenSize)
  local _, count = parameter_blocks(self)
  self.weight:resize(count):uniform(-bound, bound)
  self.gradWeight:resize(count):zero()
end

-- For each sweep, a vector for every gate of the input's product and then of the hidden one's.
local function by_gate(self, suffix)
  local gates, sweeps = cell_of(self).gates, split(self, self.weight)
  for i, blocks in ipairs(sweeps) do
    sweeps[i] = {}
    for gate = 1, gates do
      sweeps[i][gate] = blocks['input' .. suffix]:view(gates, -1)[gate]
      sweeps[i][gates + gate] = blocks['hidden' .. suffix]:view(gates, -1)[gate]
    end
  end
  return sweeps
end

function RNN:weights()
  return by_gate(self, '')
end

function RNN:biases()
  return by_gate(self, '_bias')
end

function RNN:resetStates()
  self.hiddenInput, self.cellInput, self.gradHiddenOutput, self.gradCellOutput = nil, nil, nil, nil
  self.hiddenOutput:zero()
  self.cellOutput:zero()
end

function RNN.packPaddedSequence(_, padded, lengths, batchFirst)
  return packing.pack(batchFirst and padded:transpose(1, 2) or padded, lengths)
end

function RNN.padPackedSequence(_, packed, batchFirst)
  local padded, lengths = packing.pad(packed[1], packed[2])
  return batchFirst and padded:transpose(1, 2) or padded, lengths
end

-- Programs call these after changing a field, which here takes effect by itself.
for _, method in ipairs {
  'setSync', 'resetDropoutDescriptor', 'resetRNNDescriptor', 'resetWeightDescriptor',
} do
  RNN[method] = function() end
end

function RNN:clearState()
  passes[self] = nil
  nn.utils.clear(self, { '_input', '_gradOutput', 'reserve', 'dropoutStates' })
  return parent.clearState(self)
end

local function time_first(self, sequences)
  return self.batchFirst and sequences:transpose(1, 2) or sequences
end

-- The input as packed rows, and the size of each step's batch.
local function pack_input(self, input)
  local is_packed = torch.type(input) == 'table'
  local data, dimensions = is_packed and input[1] or input, is_packed and 2 or 3
  if data:dim() ~= dimensions or data:size(dimensions) ~= self.inputSize then
    local shape = is_packed and 'rows' or self.batchFirst and 'batch x time' or 'time x batch'
    error(('the input must be %s x %d'):format(shape, self.inputSize))
  end
  if is_packed then return data, input[2] end
  local sequences, batch_sizes = time_first(self, input), {}
  for t = 1, sequences:size(1) do
    batch_sizes[t] = sequences:size(2)
  end
  return sequences:contiguous():view(-1, self.inputSize), batch_sizes
end

-- Copies packed rows into `result`, in the arrangement that the input had.
local function unpack_rows(self, result, rows, input)
  if torch.type(input) == 'table' then return result:resizeAs(rows):copy(rows) end
  time_first(self, result:resize(input:size(1), input:size(2), rows:size(2))):copy(rows)
  return result
end

-- The last pass, whose buffers serve again, or a new one if the module or the GPU has changed.
local function prepare_pass(self, batch_sizes)
  local form = table.concat({
    self.mode, self.numLayers, self.numDirections, torch.type(self.weight), cutorch.getDevice(),
  }, ' ')
  local pass = passes[self]
  if not pass or pass.form ~= form then
    pass = { form = form, sweeps = {}, outputs = {}, masks = {} }
    for i = 1, sweep_count(self) do
      pass.sweeps[i] = Sweep.new(cell_of(self), self.numDirections == 2 and i % 2 == 0)
    end
    passes[self] = pass
  end
  local shape = table.concat(batch_sizes, ' ')
  if pass.shape ~= shape then pass.layout, pass.shape = packing.layout(batch_sizes), shape end
  pass.is_differentiated = false
  return pass
end

local function state_size(self)
  return torch.LongStorage { sweep_count(self), self.miniBatch, self.hiddenSize }
end

-- One sweep's part of a hidden state and a cell state, or of their gradients.
local function states(self, hidden_field, cell_field, sweep)
  local function part(field)
    if self[field] and not self[field]:isSize(state_size(self)) then
      error(('%s must be %s'):format(field, table.concat(state_size(self):totable(), ' x ')))
    end
    return self[field] and self[field][sweep]
  end
  return { h = part(hidden_field), c = cell_of(self).has_cell_state and part(cell_field) or nil }
end

local function recall_states(self)
  local fits = self.hiddenOutput:isSize(state_size(self))
  self.hiddenInput = fits and self.hiddenOutput:clone() or nil
  self.cellInput = fits and self.cellOutput:clone() or nil
end

local function direction_columns(self, rows, direction)
  return rows:narrow(2, (direction - 1) * self.hiddenSize + 1, self.hiddenSize)
end

function RNN:updateOutput(input)
  local x, batch_sizes = pack_input(self, input)
  local pass, weights = prepare_pass(self, batch_sizes), split(self, self.weight)
  assert(x:size(1) == pass.layout.rows, 'the batch sizes do not add up to the packed rows')
  self.seqLength, self.miniBatch = #batch_sizes, batch_sizes[1]
  if self.rememberStates then recall_states(self) end
  -- A program may have made the last final states the initial ones.
  for _, kind in ipairs { 'hidden', 'cell' } do
    local initial, final = self[kind .. 'Input'], self[kind .. 'Output']
    if initial and initial:isSetTo(final) then self[kind .. 'Input'] = initial:clone() end
    final:resize(state_size(self)):zero()
  end

  pass.has_dropout = self.train and self.dropout > 0
  for depth = 1, self.numLayers do
    pass.outputs[depth] = pass.outputs[depth] or x.new()
    local y = pass.outputs[depth]:resize(x:size(1), self.numDirections * self.hiddenSize)
    for direction = 1, self.numDirections do
      local i = (depth - 1) * self.numDirections + direction
      local initial = states(self, 'hiddenInput', 'cellInput', i)
      local final = states(self, 'hiddenOutput', 'cellOutput', i)
      direction_columns(self, y, direction)
        :copy(pass.sweeps[i]:forward(pass.layout, weights[i], x, initial, final))
    end
    if pass.has_dropout and depth < self.numLayers then
      local kept = 1 - self.dropout
      pass.masks[depth] = (pass.masks[depth] or y.new()):resizeAs(y):bernoulli(kept)
      y:cmul(kept > 0 and pass.masks[depth]:div(kept) or pass.masks[depth])
    end
    x = y
  end
  return unpack_rows(self, self.output, x, input)
end

function RNN:updateGradInput(input, gradOutput)
  local pass = assert(passes[self], 'a recurrent layer needs a forward pass before a backward one')
  assert(gradOutput:isSameSizeAs(self.output), 'gradOutput must have the size of the output')
  local weights = split(self, self.weight)
  self.gradHiddenInput:resize(state_size(self))
  self.gradCellInput:resize(state_size(self))
  if not cell_of(self).has_cell_state then self.gradCellInput:zero() end

  local d_y = gradOutput:dim() == 2 and gradOutput
    or time_first(self, gradOutput):contiguous():view(pass.layout.rows, -1)
  for depth = self.numLayers, 1, -1 do
    if pass.has_dropout and depth < self.numLayers then d_y:cmul(pass.masks[depth]) end
    local d_x
    for direction = 1, self.numDirections do
      local i = (depth - 1) * self.numDirections + direction
      local d_final = states(self, 'gradHiddenOutput', 'gradCellOutput', i)
      local d_initial = states(self, 'gradHiddenInput', 'gradCellInput', i)
      local part = pass.sweeps[i]
        :backward(weights[i], direction_columns(self, d_y, direction), d_final, d_initial)
      d_x = d_x and d_x:add(part) or part
    end
    d_y = d_x
  end
  pass.is_differentiated = true
  return self.gradInput and unpack_rows(self, self.gradInput, d_y, input)
end

function RNN:accGradParameters(input, gradOutput, scale)
  if not (passes[self] and passes[self].is_differentiated) then
    self:updateGradInput(input, gradOutput)
  end
  for i, gradients in ipairs(split(self, self.gradWeight)) do
    passes[self].sweeps[i]:accumulate(gradients, scale or 1)
  end
end

local function set_constructor(class, mode, directions)
  function class:__init(...)
    initialize(self, ...)
    self.mode, self.numDirections = mode, directions
    self.bidirectional = directions == 2 and 'CUDNN_BIDIRECTIONAL' or 'CUDNN_UNIDIRECTIONAL'
    self:reset()
  end
end

set_constructor(RNN, 'CUDNN_RNN_RELU', 1)
set_constructor(torch.class('cudnn.RNNReLU', 'cudnn.RNN'), 'CUDNN_RNN_RELU', 1)
set_constructor(torch.class('cudnn.RNNTanh', 'cudnn.RNN'), 'CUDNN_RNN_TANH', 1)
set_constructor(torch.class('cudnn.LSTM', 'cudnn.RNN'), 'CUDNN_LSTM', 1)
set_constructor(torch.class('cudnn.GRU', 'cudnn.RNN'), 'CUDNN_GRU', 1)
set_constructor(torch.class('cudnn.BLSTM', 'cudnn.RNN'), 'CUDNN_LSTM', 2)
set_constructor(torch.class('cudnn.BGRU', 'cudnn.RNN'), 'CUDNN_GRU', 2)
