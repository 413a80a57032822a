local check = require 'check'
local checks = require 'layer_checks'
require 'cudnn'

local equal, fails, random = check.equal, check.fails, checks.random
local ROUNDING = checks.ROUNDING
local FEATURES, UNITS, LAYERS, STEPS, BATCH = 3, 2, 2, 4, 3

local function make(name, ...)
  return cudnn[name](FEATURES, UNITS, LAYERS, ...):type(checks.DOUBLE)
end

-- cuDNN's equations. `x` and `r` list each gate's product with the input and the hidden state.
local function lstm(x, r, _, c)
  local next_c = torch.sigmoid(x[2] + r[2]):cmul(c)
    :addcmul(torch.sigmoid(x[1] + r[1]), torch.tanh(x[3] + r[3]))
  return torch.sigmoid(x[4] + r[4]):cmul(torch.tanh(next_c)), next_c
end

local function gru(x, r, h)
  local reset, update = torch.sigmoid(x[1] + r[1]), torch.sigmoid(x[2] + r[2])
  return torch.tanh(x[3] + reset:cmul(r[3])):cmul(-update + 1):addcmul(update, h)
end

local KINDS = {
  RNNReLU = { gates = 1, step = function(x, r) return (x[1] + r[1]):cmax(0) end },
  RNNTanh = { gates = 1, step = function(x, r) return (x[1] + r[1]):tanh() end },
  LSTM = { gates = 4, step = lstm },
  BLSTM = { gates = 4, step = lstm },
  GRU = { gates = 3, step = gru },
  BGRU = { gates = 3, step = gru },
}

-- Runs one sequence, given as a list of vectors, by the weights that the module lists.
local function reference(kind, rnn, vectors, sample)
  local weights, biases, finals = rnn:weights(), rnn:biases(), {}
  for sweep = 1, #weights, rnn.numDirections do
    local outputs = {}
    for i = sweep, sweep + rnn.numDirections - 1 do
      local h, c = rnn.hiddenInput[i][sample], rnn.cellInput[i][sample]
      for step = 1, #vectors do
        local t, x, r = i == sweep and step or #vectors + 1 - step, {}, {}
        for gate = 1, kind.gates do
          local hidden_gate = kind.gates + gate
          x[gate] = weights[i][gate]:view(UNITS, -1) * vectors[t] + biases[i][gate]
          r[gate] = weights[i][hidden_gate]:view(UNITS, -1) * h + biases[i][hidden_gate]
        end
        h, c = kind.step(x, r, h, c)
        outputs[t] = outputs[t] and torch.cat(outputs[t], h) or h
      end
      finals[i] = h
    end
    vectors = outputs
  end
  return vectors, finals
end

local function random_states(rnn)
  return random(LAYERS * rnn.numDirections, BATCH, UNITS)
end

local tests = {}

for name, kind in pairs(KINDS) do
  tests[name .. '_follows_its_equations_on_packed_sequences'] = function()
    local rnn, padded, lengths = make(name), random(STEPS, BATCH, FEATURES), { 4, 2, 1 }
    rnn.hiddenInput, rnn.cellInput = random_states(rnn), random_states(rnn)
    local packed = rnn:packPaddedSequence(padded, lengths)
    equal(packed[2], { 3, 2, 1, 1 })
    local output, output_lengths = rnn:padPackedSequence { rnn:forward(packed), packed[2] }
    equal(output_lengths, lengths)
    for sample, length in ipairs(lengths) do
      local vectors = {}
      for t = 1, length do vectors[t] = padded[t][sample] end
      local expected, finals = reference(kind, rnn, vectors, sample)
      equal(output:select(2, sample):narrow(1, 1, length), expected, ROUNDING)
      equal(rnn.hiddenOutput:select(2, sample), finals, ROUNDING)
    end
  end

  tests[name .. '_differentiates_inputs_weights_and_states'] = function()
    checks.gradients(make(name), random(STEPS, BATCH, FEATURES))
    local rnn = make(name)
    local packed = rnn:packPaddedSequence(random(STEPS, BATCH, FEATURES), { 4, 2, 2 })
    for _, field in ipairs { 'hiddenInput', 'cellInput', 'gradHiddenOutput', 'gradCellOutput' } do
      rnn[field] = random_states(rnn)
    end
    local gradOutput = random(rnn:forward(packed):size())
    rnn:backward(packed, gradOutput)
    local function loss()
      return rnn:forward(packed):dot(gradOutput) + rnn.hiddenOutput:dot(rnn.gradHiddenOutput)
        + rnn.cellOutput:dot(rnn.gradCellOutput)
    end
    checks.slope(loss, packed[1], rnn.gradInput)
    checks.slope(loss, rnn.weight, rnn.gradWeight)
    checks.slope(loss, rnn.hiddenInput, rnn.gradHiddenInput)
    checks.slope(loss, rnn.cellInput, rnn.gradCellInput)
  end
end

function tests.all_matrices_come_before_all_biases()
  local rnn = make('BGRU')
  local next_offset = 1
  for _, sweeps in ipairs { rnn:weights(), rnn:biases() } do
    for _, gates in ipairs(sweeps) do
      for _, gate in ipairs(gates) do
        equal(gate:storageOffset(), next_offset)
        next_offset = next_offset + gate:nElement()
      end
    end
  end
  -- Per direction and gate: 2 x (3 + 2 + 2) in the first layer, and 2 x (4 + 2 + 2) in the second.
  equal({ next_offset - 1, rnn.weight:nElement() }, { 180, 180 })
end

function tests.batch_first_swaps_two_dimensions()
  local rnn, input = make('BLSTM'), random(STEPS, BATCH, FEATURES)
  local swapped = checks.reloaded(rnn)
  swapped.batchFirst = true
  equal(swapped:forward(input:transpose(1, 2)), rnn:forward(input):transpose(1, 2))
  checks.gradients(swapped, input)
end

function tests.states_carry_from_call_to_call()
  local whole, input = make('LSTM'), random(STEPS, BATCH, FEATURES)
  local remembering, by_hand = whole:clone(), whole:clone()
  local early, late = input:narrow(1, 1, 2), input:narrow(1, 3, 2)
  local expected = whole:forward(input):narrow(1, 3, 2)
  remembering.rememberStates = true
  remembering:forward(early)
  equal(remembering:forward(late), expected, ROUNDING)
  remembering:resetStates()
  equal(remembering:forward(input), whole.output, ROUNDING)
  by_hand:forward(early)
  by_hand.hiddenInput, by_hand.cellInput = by_hand.hiddenOutput, by_hand.cellOutput
  equal(by_hand:forward(late), expected, ROUNDING)
end

function tests.dropout_acts_between_layers_in_training()
  local rnn, input = make('BGRU', false, 0.5), random(STEPS, BATCH, FEATURES)
  local function seeded_output()
    cutorch.manualSeed(1)
    return rnn:forward(input)
  end
  local trained = seeded_output():clone()
  local gradOutput = random(trained:size())
  checks.slope(function() return seeded_output():dot(gradOutput) end, input,
    rnn:backward(input, gradOutput))
  rnn:evaluate()
  local evaluated = rnn:forward(input):clone()
  assert(not trained:equal(evaluated) and trained:ne(0):all())
  rnn.dropout = 0
  equal(rnn:forward(input), evaluated)
end

function tests.mistakes_are_named()
  local rnn, input = make('GRU'), random(STEPS, BATCH, FEATURES)
  fails('needs a forward pass', rnn.backward, rnn, input, input)
  fails('must be time x batch x 3', rnn.forward, rnn, random(STEPS, BATCH, 5))
  fails('decreasing order', rnn.packPaddedSequence, rnn, input, { 2, 3, 1 })
  fails('do not add up', rnn.forward, rnn, { random(4, FEATURES), { 2, 1 } })
  rnn.hiddenInput = random(1, BATCH, UNITS)
  fails('hiddenInput must be 2 x 3 x 2', rnn.forward, rnn, input)
  rnn.numLayers = 1
  fails('Call reset', rnn.forward, rnn, input)
end

check.run(tests)
