-- Packed sequences: the rows of the first time step, then those of the second, and so on. The
-- sequences are in order of decreasing length, so step `t` has the first `batch_sizes[t]` of them.

local packing = {}

-- `{ rows, batch_sizes }` from a tensor of time x batch x ..., and each sequence's length.
function packing.pack(padded, lengths)
  if #lengths ~= padded:size(2) then
    error(('got %d lengths for %d sequences'):format(#lengths, padded:size(2)))
  end
  local steps, batch_sizes = {}, {}
  for sequence, length in ipairs(lengths) do
    local most = lengths[sequence - 1] or padded:size(1)
    assert(length >= 1 and length <= most, 'the lengths must fit the input, in decreasing order')
    for t = 1, length do
      batch_sizes[t] = sequence
    end
  end
  for t, count in ipairs(batch_sizes) do
    steps[t] = padded[t]:narrow(1, 1, count)
  end
  return { torch.cat(steps, 1), batch_sizes }
end

local function lengths_of(batch_sizes)
  local lengths = {}
  for t, count in ipairs(batch_sizes) do
    for sequence = 1, count do
      lengths[sequence] = t
    end
  end
  return lengths
end

-- The inverse of `pack`, with zeros after the end of each sequence.
function packing.pad(rows, batch_sizes)
  local size = rows:size():totable()
  size[1] = batch_sizes[1]
  local padded = rows.new(#batch_sizes, unpack(size)):zero()
  local first = 1
  for t, count in ipairs(batch_sizes) do
    padded[t]:narrow(1, 1, count):copy(rows:narrow(1, first, count))
    first = first + count
  end
  return padded, lengths_of(batch_sizes)
end

-- Where everything lies in packed rows, and in a matrix of states, which has the initial state of
-- each sequence and then a state for each row.
--   batch, rows   the number of sequences and of rows
--   steps         for each: `count` rows from `first`, whose states start at `state` and whose
--                 states of the step before start at `previous`
--   previous      for each row, the state before it
--   last          for each sequence, its final state
--   reversal      the order of rows that turns each sequence round. It is its own inverse.
function packing.layout(batch_sizes)
  local batch, steps, rows = batch_sizes[1], {}, 0
  for t, count in ipairs(batch_sizes) do
    local before = steps[t - 1] or { state = 1, count = batch }
    assert(count >= 1 and count <= before.count, 'the batch sizes must be in decreasing order')
    steps[t] =
      { first = rows + 1, count = count, state = batch + rows + 1, previous = before.state }
    rows = rows + count
  end
  local previous, last, reversal = {}, {}, {}
  local lengths = lengths_of(batch_sizes)
  for t, step in ipairs(steps) do
    for offset = 0, step.count - 1 do
      previous[step.first + offset] = step.previous + offset
      reversal[step.first + offset] = steps[lengths[offset + 1] + 1 - t].first + offset
      last[offset + 1] = step.state + offset
    end
  end
  return {
    batch = batch,
    rows = rows,
    steps = steps,
    previous = torch.CudaLongTensor(previous),
    last = torch.CudaLongTensor(last),
    reversal = torch.CudaLongTensor(reversal),
  }
end

return packing
