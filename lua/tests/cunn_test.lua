local check = require 'check'
local checks = require 'layer_checks'
require 'cudnn'

local equal, fails, random = check.equal, check.fails, checks.random
local DOUBLE, ROUNDING = checks.DOUBLE, checks.ROUNDING

-- Three replicas, on as many GPUs as there are.
local GPUS = {}
for i = 1, 3 do GPUS[i] = (i - 1) % cutorch.getDeviceCount() + 1 end

local function convolution()
  return cudnn.SpatialConvolution(2, 3, 2, 2):type(DOUBLE)
end

local function parallel(module, flatten)
  return nn.DataParallelTable(1, flatten):add(module:clone(), GPUS):type(DOUBLE)
end

-- Both must compute and learn alike, whether or not the batch divides or fills the replicas.
local function train_together(single, dpt)
  for _, samples in ipairs { 7, 2, 6 } do
    local input, gradOutput = random(samples, 2, 3, 3), random(samples, 3, 2, 2)
    for _, module in ipairs { single, dpt } do
      module:zeroGradParameters()
      module:forward(input)
      module:backward(input, gradOutput, 0.5)
      module:updateGradInput(input, gradOutput)
      module:accGradParameters(input, gradOutput, 2)
      -- As an optimiser does, without telling the module.
      local weights, gradients = module:parameters()
      for i, weight in ipairs(weights) do weight:add(-0.1, gradients[i]) end
    end
    equal({ dpt.output, dpt.gradInput, dpt:parameters() },
      { single.output, single.gradInput, single:parameters() }, ROUNDING)
    equal({ cutorch.getDevice(), dpt.output:getDevice() }, { 1, 1 })
  end
end

local tests = {}

function tests.every_type_has_the_layers()
  for _, name in ipairs { 'CudaHalfTensor', 'CudaTensor', 'CudaDoubleTensor' } do
    local x, y = torch[name] { -1, 2 }, torch[name]()
    x.THNN.LeakyReLU_updateOutput(x:cdata(), y:cdata(), 0.25, false)
    equal(y, { -0.25, 2 })
    assert(require('nn.THNN').kernels['torch.' .. name] == x.THNN)
  end
  equal(torch.type(convolution():cudaHalf().weight), 'torch.CudaHalfTensor')
end

function tests.an_older_nn_may_leave_out_average_poolings_padding()
  local x = torch.CudaTensor { 1, 3 }:view(1, 2, 1, 1)
  local y, dx = x.new(), x.new()
  x.THNN.VolumetricAveragePooling_updateOutput(x:cdata(), y:cdata(), 2, 1, 1, 2, 1, 1)
  x.THNN.VolumetricAveragePooling_updateGradInput(x:cdata(), y:cdata(), dx:cdata(),
    2, 1, 1, 2, 1, 1)
  equal({ y:view(-1), dx:view(-1) }, { { 2 }, { 1, 1 } })
end

function tests.a_layers_error_is_caught_even_in_a_hot_loop()
  local x, wrong = random(2, 3), random(4)
  for _ = 1, 200 do
    assert(not pcall(x.THNN.Abs_updateGradInput, x:cdata(), wrong:cdata(), x:cdata()))
  end
end

function tests.replicas_train_as_one_module()
  for _, flatten in ipairs { false, true } do
    local single = convolution()
    local dpt = parallel(single, flatten)
    train_together(single, dpt)
    equal(dpt.impl:exec(function(replica) return replica.weight:getDevice() end), GPUS)
    train_together(single, checks.reloaded(dpt))
  end
end

function tests.replicas_train_on_a_stream()
  cutorch.reserveStreams(1)
  local single = convolution()
  local dpt = parallel(single, true)
  cutorch.synchronizeAll()
  cutorch.setStream(1)
  train_together(single, dpt)
  cutorch.setStream(0)
end

if not torch.mock then
  function tests.the_layers_match_the_cpus()
    assert(nn.testcuda(nil, false, 1, 1))
  end

  function tests.replicas_train_in_threads()
    local single = convolution()
    local dpt = parallel(single, true):threads(function() require 'cudnn' end)
    train_together(single, dpt)
    dpt.impl:close()
  end
end

function tests.flat_parameters_stay_the_modules_own()
  local dpt, input = parallel(convolution()), random(4, 2, 3, 3)
  local weights, gradients = dpt:getParameters()
  dpt:zeroGradParameters()
  dpt:backward(input, dpt:forward(input):clone():fill(1))
  equal(gradients:narrow(1, 25, 3), { 16, 16, 16 })
  dpt:apply(function() end)
  weights:zero()
  dpt:syncParameters()
  equal(dpt:forward(input):abs():max(), 0)
end

function tests.batches_may_be_nested_and_on_the_host()
  local Swap = torch.class('nn.SwapForTest', 'nn.Module')
  function Swap:updateOutput(input)
    return { input[2], { input[1] } }
  end
  local dpt = nn.DataParallelTable(2):add(nn.SwapForTest(), GPUS):type(DOUBLE)
  local a, b = random(2, 5), random(1, 5)
  -- The mock's CPU tensors cannot be sliced.
  equal(dpt:forward { torch.mock and a or a:double(), b }, { b, { a } })
  fails('but got a torch.CudaTensor', dpt.forward, dpt, { a:cuda(), b })
end

function tests.modes_and_changes_reach_every_replica()
  local dpt = parallel(convolution())
  dpt:evaluate()
  equal(dpt.impl:exec(function(replica) return replica.train end), { false, false, false })
  dpt:apply(function(module) module.mark = 7 end)
  equal(dpt.impl:exec(function(replica) return replica.mark end), { 7, 7, 7 })
end

function tests.a_model_from_more_gpus_says_how_to_load_it()
  local module, input = convolution(), random(3, 2, 3, 3)
  local saved = torch.serialize(nn.DataParallelTable(1):add(module, { 1, 99 }):type(DOUBLE))
  fails('Set nn.DataParallelTable.deserializeNGPUs', torch.deserialize, saved)
  nn.DataParallelTable.deserializeNGPUs = 1
  local loaded = torch.deserialize(saved)
  nn.DataParallelTable.deserializeNGPUs = nil
  equal(loaded:forward(input), module:forward(input))
end

check.run(tests)
