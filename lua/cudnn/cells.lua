-- The pointwise part of a time step, for each `mode` of cudnn.RNN. The order of gates is cuDNN's.
--
-- `forward` and `backward` take a step's rows of these:
--   input, hidden              the two matrix products, with their biases
--   h, c                       the states that the step makes; `h_before` and `c_before` it takes
--   saved                      `saved_width` values for each unit, kept for the backward pass
--   d_input, d_h, d_h_before…  their gradients. `d_hidden` is `d_input` unless `has_own_d_hidden`.
-- `backward` adds to `d_h_before` only what does not pass through the hidden product.

local thnn = require('cudnn.layer').thnn

local cells = {}

cells.CUDNN_RNN_RELU = {
  gates = 1,
  forward = function(step)
    thnn('Threshold_updateOutput', step.input:add(step.hidden), step.h, 0, 0, false)
  end,
  backward = function(step)
    thnn('Threshold_updateGradInput', step.h, step.d_h, step.d_input, 0, 0, false)
  end,
}

cells.CUDNN_RNN_TANH = {
  gates = 1,
  forward = function(step)
    thnn('Tanh_updateOutput', step.input:add(step.hidden), step.h)
  end,
  backward = function(step)
    thnn('Tanh_updateGradInput', step.input, step.d_h, step.d_input, step.h)
  end,
}

-- Input, forget, candidate and output. The gates' values replace `input`.
cells.CUDNN_LSTM = {
  gates = 4,
  has_cell_state = true,
  forward = function(step)
    thnn('LSTMFused_updateOutput', step.input, step.hidden, nil, nil, step.c_before, step.h, step.c)
  end,
  backward = function(step)
    thnn('LSTMFused_updateGradInput', step.input, step.d_input, step.c_before, step.c,
      step.d_h, step.d_c, step.d_c_before)
  end,
}

-- Reset, update and candidate.
cells.CUDNN_GRU = {
  gates = 3,
  saved_width = 5,
  has_own_d_hidden = true,
  forward = function(step)
    thnn('GRUFused_updateOutput', step.input, step.hidden, nil, nil, step.h_before, step.h,
      step.saved)
  end,
  backward = function(step)
    -- The step's own gradient has served once the kernel has read it, and takes the result.
    thnn('GRUFused_updateGradInput', step.d_input, step.d_hidden, step.d_h, step.d_h, step.saved)
    step.d_h_before:add(step.d_h)
  end,
}

return cells
