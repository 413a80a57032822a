-- Checks for the functions that are written by hand. Each blames that function's caller.
local arguments = {}

local function refuse(position, name, problem)
  error(string.format("bad argument #%d to '%s' (%s)", position, name, problem), 4)
end

function arguments.check(condition, position, name, problem)
  if not condition then refuse(position, name, problem) end
end

function arguments.number(value, position, name)
  return tonumber(value) or refuse(position, name, 'number expected, got ' .. torch.type(value))
end

-- Drops any fraction, as Torch does.
function arguments.integer(value, position, name)
  local number = tonumber(value)
    or refuse(position, name, 'number expected, got ' .. torch.type(value))
  return (math.modf(number))
end

return arguments
