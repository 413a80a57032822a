-- Compiles the entries of `signatures.lua` into Lua functions, each when it is first called.
--
-- A function has one branch for each way of leaving out optional arguments. For `x:add(1)`:
--
--   if count == 2 and Float[a1] and tonumber(a2) then
--     local p1 = a1; local p2 = p1; local p3 = a2
--     symbol1(state, Float[p1], Float[p2], to_c(p3))
--     return p1
--   end
local bit = require 'bit'
local parameters = require 'cutorch.parameters'
local signatures = require 'cutorch.signatures'

-- No overload takes more, apart from a list of sizes.
local ARGUMENTS = 'a1, a2, a3, a4, a5, a6, a7'

-- How the value that a C function returns reaches Lua.
local RESULTS = {
  number = 'tonumber($)',
  real = 'from_c($)',
  boolean = '$ ~= 0',
  Tensor = 'wrap($)',
}

local function fill(template, value)
  return (template:gsub('%$', value))
end

local function is_optional(parameter)
  return parameter.default and not parameter.hidden
end

local function names_of(list, wanted)
  local names = {}
  for _, parameter in ipairs(list) do
    if not wanted or parameter[wanted] then names[#names + 1] = parameter.name end
  end
  return table.concat(names, ', ')
end

-- The statements that call THC and return, once every parameter has its value.
local function call_source(overload, entry)
  local list, passed, lines = overload.parameters, { 'state' }, {}
  for _, parameter in ipairs(list) do
    passed[#passed + 1] = fill(parameter.pass, parameter.name)
  end
  if entry.shape then
    lines[1] = fill('if p1:dim() == 0 then p1:resize(shape($)) end', names_of(list, 'operand'))
  end
  lines[#lines + 1] = 'local value = ' .. overload.name .. fill('($)', table.concat(passed, ', '))
  local results = names_of(list, 'returned')
  if overload.result then
    results = fill(RESULTS[overload.result], 'value')
  elseif entry.finish then
    results = fill('finish($)', names_of(list))
  end
  lines[#lines + 1] = 'return ' .. results
  return table.concat(lines, '\n')
end

-- The branch for calls that give the optional parameters whose bits are set in `given`.
local function branch_source(overload, given, call)
  local tests, values, count = {}, {}, 0
  local at_least = overload.parameters.ignores_rest
  for _, parameter in ipairs(overload.parameters) do
    local has_argument = not parameter.hidden
    if is_optional(parameter) then
      has_argument = bit.band(given, 1) == 1
      given = bit.rshift(given, 1)
    end
    local value = parameter.default
    if has_argument then
      count = count + 1
      at_least = at_least or parameter.takes_rest
      local argument = fill(parameter.takes_rest and 'select($, ...)' or 'a$', count)
      tests[#tests + 1] = fill(parameter.test, argument)
      value = fill(parameter.read or '$', argument)
    end
    values[#values + 1] = string.format('local %s = %s', parameter.name, value)
  end
  table.insert(tests, 1, string.format('count %s %d', at_least and '>=' or '==', count))
  return string.format('if %s then\n%s\n%s\nend',
    table.concat(tests, ' and '), table.concat(values, '; '), call)
end

local function usage(overload)
  local words = {}
  for _, parameter in ipairs(overload.parameters) do
    if not parameter.hidden then
      local word = parameter.returned and '*' .. parameter.help .. '*' or parameter.help
      words[#words + 1] = parameter.default and '[' .. word .. ']' or word
    end
  end
  return table.concat(words, ' ')
end

local function refusal(name, usages)
  return function(...)
    local given = {}
    for i = 1, select('#', ...) do
      given[i] = torch.type((select(i, ...))):gsub('^torch%.', '')
    end
    error(string.format('%s: invalid arguments: %s\nexpected arguments: %s', name,
      #given > 0 and table.concat(given, ' ') or 'no arguments provided',
      table.concat(usages, ' | ')), 3)
  end
end

-- Loads a function's body, with the names in `environment` as its upvalues.
local function load_function(name, body, environment)
  local source = { 'jit.off(true, true); local environment = ...' }
  for key in pairs(environment) do
    source[#source + 1] = string.format('local %s = environment.%s', key, key)
  end
  source[#source + 1] = 'return function(...)'
  -- On one line, so that an error names the function and no line of this source.
  local text = table.concat(source, ' ') .. ' ' .. body:gsub('\n', ' ') .. ' end'
  return assert(loadstring(text, '=' .. name))(environment)
end

local function compile(name, entry, T, in_method)
  local environment, usages = parameters.environment(T), {}
  local body = { 'local count = select("#", ...)', 'local ' .. ARGUMENTS .. ' = ...' }
  for number, text in ipairs(in_method and entry.method or { unpack(entry, 2) }) do
    local overload = {
      name = 'symbol' .. number,
      parameters = parameters.parse(text:match('%((.*)%)'), T, in_method),
      result = text:match('%-> (%a+)'),
    }
    environment[overload.name] = T.tensor.C[fill(text:match('^[^(]+'), name)]
    local call, variants = call_source(overload, entry), 1
    for _, parameter in ipairs(overload.parameters) do
      variants = variants * (is_optional(parameter) and 2 or 1)
    end
    for given = 0, variants - 1 do
      body[#body + 1] = branch_source(overload, given, call)
    end
    usages[number] = usage(overload)
  end
  body[#body + 1] = 'refuse(...)'
  environment.shape, environment.finish = entry.shape, entry.finish
  environment.refuse = refusal(name, usages)
  return load_function(T.tensor.short_name .. '.' .. name, table.concat(body, '\n'), environment)
end

-- Puts a placeholder in `owner`, which replaces itself unless the program has done so.
local function define_lazily(owner, name, entry, T, in_method)
  local compiled
  local function placeholder(...)
    compiled = compiled or compile(name, entry, T, in_method)
    if owner[name] == placeholder then owner[name] = compiled end
    return compiled(...)
  end
  owner[name] = placeholder
end

-- Adds the methods and the `torch` table to the metatable of tensors of the element type T.
return function(metatable, T)
  metatable.torch = {}
  for _, entry in ipairs(signatures) do
    if not entry.types or entry.types:find(T.name) then
      for name in entry[1]:gmatch('%S+') do
        define_lazily(metatable, name, entry, T, true)
        if not entry.method_only then define_lazily(metatable.torch, name, entry, T, false) end
      end
    end
  end
end
