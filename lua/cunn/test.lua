-- `nn.testcuda([names], ...)`: runs layers forward and backward on the device and on Torch's CPU
-- tensors, and compares the results.

local TOLERANCES = { ['torch.CudaTensor'] = 1e-4, ['torch.CudaDoubleTensor'] = 1e-10 }
local ROWS, IMAGES, VOLUMES = { 5, 6 }, { 2, 6, 9, 8 }, { 2, 6, 5, 7, 6 }

-- Each names layers, and gives their constructors' arguments and the size of their input.
local CASES = {
  { 'Abs ELU HardTanh LeakyReLU LogSigmoid LogSoftMax ReLU Sigmoid SoftMax SoftPlus Square Tanh',
    {}, ROWS },
  { 'BatchNormalization PReLU', { 6 }, ROWS },
  { 'Linear', { 6, 4 }, ROWS },
  { 'TemporalConvolution', { 6, 4, 2 }, ROWS },
  { 'TemporalMaxPooling', { 2 }, ROWS },
  { 'SpatialConvolution SpatialDilatedConvolution SpatialFullConvolution',
    { 6, 4, 3, 2, 2, 1, 1, 0 }, IMAGES },
  { 'SpatialAveragePooling SpatialMaxPooling', { 3, 2, 2, 1 }, IMAGES },
  { 'SpatialAdaptiveAveragePooling SpatialAdaptiveMaxPooling', { 3, 4 }, IMAGES },
  { 'SpatialReflectionPadding SpatialReplicationPadding', { 1, 2, 0, 3 }, IMAGES },
  { 'SpatialUpSamplingNearest SpatialCrossMapLRN', { 3 }, IMAGES },
  { 'SpatialBatchNormalization', { 6 }, IMAGES },
  { 'VolumetricConvolution', { 6, 4, 2, 3, 2 }, VOLUMES },
  { 'VolumetricAveragePooling VolumetricMaxPooling', { 2, 3, 2 }, VOLUMES },
}

-- Lists the output, the input's gradient and the parameters' gradients.
local function run(module, input, gradOutput)
  module:zeroGradParameters()
  local output = module:forward(input)
  local _, gradients = module:parameters()
  return { output, module:backward(input, gradOutput), unpack(gradients or {}) }
end

local function compare(tester, host_module, size)
  local input = torch.randn(unpack(size)):double()
  local gradOutput = host_module:clone():forward(input):clone():normal()
  local expected = run(host_module:clone(), input, gradOutput)
  for device_type, tolerance in pairs(TOLERANCES) do
    local module = host_module:clone():type(device_type)
    for i, got in ipairs(run(module, input:type(device_type), gradOutput:type(device_type))) do
      tester:eq(got:double(), expected[i], tolerance * (1 + expected[i]:norm()),
        string.format('result %d on %s', i, device_type))
    end
  end
end

-- Raises an error if a test fails. The original's second and third arguments were for timing.
return function(names, _, _, seed)
  seed = seed or os.time()
  print('seed: ' .. seed)
  torch.manualSeed(seed)
  local tester, suite = torch.Tester(), torch.TestSuite()
  for _, case in ipairs(CASES) do
    local listed, arguments, size = unpack(case)
    for name in listed:gmatch('%S+') do
      suite[name] = function() compare(tester, nn[name](unpack(arguments)):double(), size) end
    end
  end
  tester:add(suite):run(names)
  return true
end
