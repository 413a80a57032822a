-- What each kind of parameter in `signatures.lua` means, as pieces of Lua source.
--
--   help     how a usage message shows it
--   test     whether the argument `$` fits
--   read     the parameter's value, from the argument `$`
--   default  its value when there is no argument
--   pass     what THC is given, from the value `$`
--
-- The pieces see the names in `environment`.
jit.off(true, true)

local ffi = require 'ffi'
local THC = require 'cutorch.THC'
local types = require 'cutorch.types'

local long_storages = types.Long.host_storage.pointers

local parameters = {}

local function are_sizes(...)
  if long_storages[...] then return select('#', ...) == 1 end
  for i = 1, select('#', ...) do
    if not tonumber((select(i, ...))) then return false end
  end
  return true
end

local function to_sizes(...)
  return long_storages[...] and ... or torch.LongStorage { ... }
end

-- The names that generated code sees, for tensors of the element type T.
function parameters.environment(T)
  local class = T.tensor
  local array_type = ffi.typeof('TH' .. class.short_name .. ' *[?]')
  local environment = {
    state = THC.state,
    to_c = T.to_c,
    from_c = T.from_c,
    host_longs = types.Long.host_tensor.pointers,
    long_storages = long_storages,
    are_sizes = are_sizes,
    to_sizes = to_sizes,
    select = select,
    tonumber = tonumber,
    type = type,
  }
  for _, U in ipairs(types) do
    environment[U.name] = U.tensor.pointers
  end
  function environment.new(type_name)
    local tensor = types[type_name].tensor
    return tensor:wrap(tensor.C.new(THC.state))
  end
  function environment.wrap(pointer)
    return class:wrap(pointer)
  end
  function environment.to_array(tensors)
    local array = array_type(#tensors)
    for i, tensor in ipairs(tensors) do
      array[i - 1] = class.pointers[tensor] or error(string.format(
        'expected %s in tensor array, got %s at %d', class.short_name, torch.type(tensor), i), 3)
    end
    return array
  end
  return environment
end

local function tensor(form)
  local name, class = form.type.name, form.type.tensor
  local parameter = { help = class.short_name, test = name .. '[$]', pass = name .. '[$]' }
  if form.dims then
    parameter.help = string.format('%s~%dD', parameter.help, form.dims)
    parameter.test = string.format('%s[$] and %s[$].nDimension == %d', name, name, form.dims)
  end
  return parameter
end

local function with(parameter, fields)
  for key, value in pairs(fields) do parameter[key] = value end
  return parameter
end

-- Each takes the parameter's `form`: { type, dims, default, in_method, last_operand }.
local KINDS = {}

function KINDS.Tensor(form)
  return with(tensor(form), { operand = true })
end

function KINDS.self(form)
  return with(tensor(form), { returned = true })
end

function KINDS.result(form)
  return with(KINDS.self(form), { default = string.format('new(%q)', form.type.name) })
end

function KINDS.target(form)
  return form.in_method and KINDS.self(form) or KINDS.result(form)
end

function KINDS.source(form)
  return with(KINDS.Tensor(form), { default = form.in_method and 'p1' or nil })
end

function KINDS.new(form)
  return with(KINDS.result(form), { hidden = true })
end

function KINDS.first(form)
  return with(tensor(form), { default = 'p1', hidden = true })
end

function KINDS.number(form)
  return { help = 'number', test = 'tonumber($)', pass = 'tonumber($)', default = form.default }
end

function KINDS.real(form)
  return with(KINDS.number(form), { help = form.type.element, pass = 'to_c($)' })
end

function KINDS.position(form)
  local default = form.default == 'last' and form.last_operand .. ':dim()' or form.default
  return { help = 'index', test = 'tonumber($)', pass = '$ - 1', default = default }
end

function KINDS.boolean(form)
  return { help = 'boolean', test = 'type($) == "boolean"', pass = '$', default = form.default }
end

function KINDS.sizes()
  return {
    help = '(LongStorage | dim1 [dim2...])',
    takes_rest = true,
    test = 'are_sizes($)',
    read = 'to_sizes($)',
    pass = 'long_storages[$]',
  }
end

function KINDS.tensors(form)
  return {
    help = '{' .. form.type.tensor.short_name .. '+}',
    test = 'type($) == "table" and $[1] ~= nil',
    pass = 'to_array($), #$',
  }
end

function KINDS.indices(form)
  return {
    help = '(CudaLongTensor | LongTensor | ' .. form.type.tensor.short_name .. ')',
    operand = true,
    test = '(Long[$] or host_longs[$] or ' .. form.type.name .. '[$])',
    read = 'Long[$] and $ or $:cudaLong()',
    pass = 'Long[$]',
  }
end

local function letter(choices)
  return {
    help = '(' .. choices .. ')',
    test = string.format('type($) == "string" and $:find("^[%s]")', (choices:gsub('|', ''))),
    pass = '$',
    default = string.format('%q', choices:sub(1, 1)),
  }
end

-- Parses a list of parameters. In generated code the value of the nth is named `pn`.
function parameters.parse(list, T, in_method)
  local parsed, last_operand = {}, nil
  for text in list:gmatch('[^, ]+') do
    local parameter
    if text == '...' then
      parsed.ignores_rest = true
      break
    elseif text:find('|') then
      parameter = letter(text)
    else
      parameter = KINDS[text:match('^%a+')] {
        type = types[text:match('<(%a+)>') or T.name],
        dims = text:match('%[(%d)%]'),
        default = text:match('[=:](.*)'),
        in_method = in_method,
        last_operand = last_operand,
      }
      parameter.hidden = parameter.hidden or text:find(':') ~= nil
    end
    parameter.name = 'p' .. #parsed + 1
    last_operand = parameter.operand and parameter.name or last_operand
    parsed[#parsed + 1] = parameter
  end
  return parsed
end

return parameters
