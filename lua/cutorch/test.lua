-- `cutorch.test([names], [seed])`: runs operations on the device and on Torch's CPU tensors, and
-- compares the results.
local SIZE = 12
local TOLERANCES = { ['torch.CudaTensor'] = 1e-4, ['torch.CudaDoubleTensor'] = 1e-10 }

-- Each is given three square matrices with values in (0, 1), and the name that it is listed under.
local CASES = {
  ['abs acos asin atan ceil cinv cos cosh exp floor frac log log1p neg round rsqrt sigmoid sign'
    .. ' sin sinh sqrt tan tanh trunc'] = function(a, _, _, name) return a[name](a) end,
  ['add csub mul div pow fmod remainder cmax cmin lt le gt ge eq ne'] =
    function(a, _, _, name) return a[name](a, 0.375) end,
  ['cmul cdiv cpow atan2 dot dist cat'] = function(a, b, _, name) return a[name](a, b) end,
  ['addcmul addcdiv addmm'] = function(a, b, c, name) return a[name](a, 2, b, c) end,
  ['sum prod mean min max var std cumsum cumprod sort topk tril triu diag'] =
    function(a, _, _, name) return a[name](a, 1) end,
  ['norm trace'] = function(a, _, _, name) return a[name](a) end,
  renorm = function(a) return a:renorm(2, 1, 1) end,
  mm = function(a, b) return a * b end,
  mv = function(a, b) return a * b[1] end,
  gather = function(a, b) return a:gather(2, select(2, b:sort())) end,
  index = function(a) return a:index(2, torch.LongTensor { SIZE, 1, 1 }) end,
  maskedSelect = function(a, b) return a[b:gt(0.5)] end,
  inverse = function(a) return torch.inverse(a:add(torch.eye(SIZE):mul(SIZE):typeAs(a))) end,
}

local function compare(tester, name, case, device_type)
  local host, device = {}, {}
  for i = 1, 3 do
    -- Transposed, so that strides are tested too.
    device[i] = torch.rand(SIZE, SIZE):mul(0.98):add(0.01):type(device_type):t()
    host[i] = device[i]:double()
  end
  host[4], device[4] = name, name
  local got = { case(unpack(device)) }
  for i, want in ipairs { case(unpack(host)) } do
    local function widened(value)
      return torch.isTensor(value) and value:double() or torch.DoubleTensor { value }
    end
    tester:eq(widened(got[i]), widened(want), TOLERANCES[device_type] * (1 + widened(want):norm()),
      string.format('result %d on %s', i, device_type))
  end
end

-- Raises an error if a test fails.
return function(names, seed)
  seed = seed or os.time()
  print('seed: ' .. seed)
  torch.manualSeed(seed)
  local tester, suite = torch.Tester(), torch.TestSuite()
  for listed, case in pairs(CASES) do
    for name in listed:gmatch('%S+') do
      suite[name] = function()
        for device_type in pairs(TOLERANCES) do compare(tester, name, case, device_type) end
      end
    end
  end
  tester:add(suite):run(names)
  return true
end
