-- One direction of one recurrent layer, over packed rows (see packing.lua). The input's product and
-- the weights' gradients are single matrix products, so a time step is one product and one cell.
-- A sweep keeps its buffers, and what the backward pass needs, from call to call.

local Sweep = {}
Sweep.__index = Sweep

-- A reversed sweep turns each sequence round, runs forward in time, and turns the result back.
function Sweep.new(cell, is_reversed)
  return setmetatable({ cell = cell, is_reversed = is_reversed, buffers = {} }, Sweep)
end

function Sweep:buffer(name)
  self.buffers[name] = self.buffers[name] or self.new_tensor()
  return self.buffers[name]
end

function Sweep:in_order(name, rows)
  return self.is_reversed and self:buffer(name):index(rows, 1, self.layout.reversal) or rows
end

-- The views that a cell works on, by the names in cells.lua, each made when it is first read.
local STATES = { h = true, c = true, d_h = true, d_c = true }
local StepViews = {
  __index = function(views, name)
    local whole, first = name:match('^(.*)_before$'), views.step.previous
    if not whole then
      whole, first = name, STATES[name] and views.step.state or views.step.first
    end
    views[name] = views.buffers[whole]:narrow(1, first, views.step.count)
    return views[name]
  end,
}

function Sweep:views(step)
  return setmetatable({ step = step, buffers = self.buffers }, StepViews)
end

function Sweep:state_names()
  return self.cell.has_cell_state and { 'h', 'c' } or { 'h' }
end

-- `weights` has the matrices `input` and `hidden`, and the vectors `input_bias` and `hidden_bias`.
-- `initial` and `final` have a matrix `h` and one `c`; an initial one may be nil, for zeros.
function Sweep:forward(layout, weights, x, initial, final)
  self.layout, self.new_tensor = layout, x.new
  self.x = self:in_order('x', x)
  local rows, width, units = layout.rows, weights.hidden:size(1), weights.hidden:size(2)
  for _, name in ipairs { 'input', 'hidden' } do
    local bias = weights[name .. '_bias']:view(1, width):expand(rows, width)
    self:buffer(name):resize(rows, width):copy(bias)
  end
  self.buffers.input:addmm(self.x, weights.input:t())
  if self.cell.saved_width then self:buffer('saved'):resize(rows, self.cell.saved_width * units) end
  for _, name in ipairs(self:state_names()) do
    local first = self:buffer(name):resize(layout.batch + rows, units):narrow(1, 1, layout.batch)
    if initial[name] then first:copy(initial[name]) else first:zero() end
  end

  local hidden_weight = weights.hidden:t()
  for _, step in ipairs(layout.steps) do
    local views = self:views(step)
    views.hidden:addmm(views.h_before, hidden_weight)
    self.cell.forward(views)
  end

  for _, name in ipairs(self:state_names()) do
    final[name]:index(self.buffers[name], 1, layout.last)
  end
  return self:in_order('y', self.buffers.h:narrow(1, layout.batch + 1, rows))
end

-- Takes the gradients of the output and of the final states, which may be nil. It fills those of
-- the initial states, and returns the input's.
function Sweep:backward(weights, d_y, d_final, d_initial)
  local layout, buffers = self.layout, self.buffers
  for _, name in ipairs(self:state_names()) do
    self:buffer('d_' .. name):resizeAs(buffers[name]):zero()
  end
  buffers.d_h:narrow(1, layout.batch + 1, layout.rows):copy(self:in_order('d_y', d_y))
  for _, name in ipairs(self:state_names()) do
    if d_final[name] then buffers['d_' .. name]:indexAdd(1, layout.last, d_final[name]) end
  end
  self:buffer('d_input'):resizeAs(buffers.input)
  if not self.cell.has_own_d_hidden then buffers.d_hidden = buffers.d_input end
  self:buffer('d_hidden'):resizeAs(buffers.input)

  for t = #layout.steps, 1, -1 do
    local views = self:views(layout.steps[t])
    self.cell.backward(views)
    views.d_h_before:addmm(views.d_hidden, weights.hidden)
  end

  for _, name in ipairs(self:state_names()) do
    d_initial[name]:copy(buffers['d_' .. name]:narrow(1, 1, layout.batch))
  end
  local d_x = self:buffer('d_x'):resizeAs(self.x):zero():addmm(buffers.d_input, weights.input)
  return self:in_order('d_x_in_order', d_x)
end

-- Adds to `gradients`, which is laid out as the weights are. It follows `backward`.
function Sweep:accumulate(gradients, scale)
  local h_before = self:buffer('h_of_rows'):index(self.buffers.h, 1, self.layout.previous)
  for name, operand in pairs { input = self.x, hidden = h_before } do
    local d_product = self.buffers['d_' .. name]
    gradients[name]:addmm(scale, d_product:t(), operand)
    gradients[name .. '_bias']:add(scale, self:buffer('d_bias'):sum(d_product, 1))
  end
end

return Sweep
