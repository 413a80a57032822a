-- Assertions and a runner for the Lua tests. A test file ends with `check.run(tests)`.
local check = {}

local function plain(value)
  return type(value) == 'userdata' and value.totable and value:totable() or value
end

local function show(value)
  value = plain(value)
  if type(value) ~= 'table' then return tostring(value) end
  local items = {}
  for i, item in ipairs(value) do items[i] = show(item) end
  return '{' .. table.concat(items, ', ') .. '}'
end

local function agree(got, want, tolerance)
  got, want = plain(got), plain(want)
  if type(got) == 'number' and type(want) == 'number' then
    return got == want or math.abs(got - want) <= tolerance * (1 + math.abs(want))
  elseif type(got) ~= 'table' or type(want) ~= 'table' then
    return got == want
  end
  for i = 1, math.max(#got, #want) do
    if not agree(got[i], want[i], tolerance) then return false end
  end
  return true
end

-- Compares values, tensors, storages, or nested lists of them. Numbers may differ by `tolerance`.
function check.equal(got, want, tolerance)
  if not agree(got, want, tolerance or 0) then
    error(string.format('got %s, expected %s', show(got), show(want)), 2)
  end
end

-- The call must fail with a message that has `text` in it.
function check.fails(text, action, ...)
  local succeeded, message = pcall(action, ...)
  if succeeded then error('expected an error with: ' .. text, 2) end
  if not message:find(text, 1, true) then
    error(string.format('expected an error with: %s\ngot: %s', text, message), 2)
  end
end

-- Runs the tests named on the command line, or all, and exits with 1 if any fails.
function check.run(tests)
  local names, failed = { unpack(arg) }, 0
  if #names == 0 then
    for name in pairs(tests) do names[#names + 1] = name end
    table.sort(names)
  end
  for _, name in ipairs(names) do
    local succeeded, message = xpcall(tests[name], debug.traceback)
    if not succeeded then
      failed = failed + 1
      print(string.format('FAIL %s: %s', name, message))
    end
  end
  print(string.format('%d passed, %d failed', #names - failed, failed))
  if failed > 0 then os.exit(1) end
end

return check
