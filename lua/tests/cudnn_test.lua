local check = require 'check'
local checks = require 'layer_checks'
require 'cudnn'

local equal, fails, random = check.equal, check.fails, checks.random
local DOUBLE, ROUNDING = checks.DOUBLE, checks.ROUNDING
local Double = torch.CudaDoubleTensor

local function make(name, ...)
  return cudnn[name](...):type(DOUBLE)
end

-- A layer as a file or a conversion leaves it, with these fields and no others.
local function from_fields(name, fields)
  fields.output, fields.gradInput = Double(), Double()
  torch.setmetatable(fields, name)
  return checks.reloaded(fields)
end

local tests = {}

function tests.a_convolution_correlates_with_its_stride_and_padding()
  local conv = make('SpatialConvolution', 1, 1, 2, 1, 2, 1, 1, 0)
  conv.weight:copy(Double { 1, 10 })
  conv.bias:fill(0.5)
  local output = conv:forward(Double { { { 1, 2, 3 }, { 4, 5, 6 } } })
  equal(output, { { { 10.5, 32.5 }, { 40.5, 65.5 } } })
end

function tests.padding_defaults_are_the_originals()
  equal(cudnn.SpatialConvolution(1, 1, 3, 3, 1, 1, 2).padH, 0)
  local volume = cudnn.VolumetricConvolution(1, 1, 3, 3, 3, 1, 1, 1, 2)
  equal({ volume.padT, volume.padW, volume.padH }, { 2, 2, 2 })
end

-- Each takes its planes and then these, and the number of groups.
local WINDOWS = {
  SpatialConvolution = { 3, 2, 2, 1, 1, 0 },
  SpatialDilatedConvolution = { 3, 2, 1, 2, 1, 0, 2, 1 },
  SpatialFullConvolution = { 3, 2, 2, 1, 1, 0, 1, 0 },
  VolumetricConvolution = { 2, 3, 1, 1, 2, 1, 0, 1, 0 },
  VolumetricDilatedConvolution = { 2, 3, 1, 1, 2, 1, 0, 1, 0, 2, 1, 1 },
  VolumetricFullConvolution = { 2, 3, 1, 1, 2, 1, 0, 1, 0, 0, 1, 0 },
}

for name, window in pairs(WINDOWS) do
  local function convolution(inputs, outputs, groups)
    local arguments = { unpack(window) }
    table.insert(arguments, groups)
    return make(name, inputs, outputs, unpack(arguments))
  end

  tests[name .. '_in_groups_is_a_convolution_for_each'] = function()
    local input = name:find('Spatial') and random(2, 4, 5, 6) or random(2, 4, 4, 5, 6)
    -- Four groups are depthwise.
    for _, groups in ipairs { 1, 2, 4 } do
      local whole, parts = convolution(4, 8, groups), {}
      for g = 1, groups do
        local function share(tensor, dimension)
          local length = tensor:size(dimension) / groups
          return tensor:narrow(dimension, (g - 1) * length + 1, length)
        end
        local part = convolution(4 / groups, 8 / groups, 1)
        part.weight:copy(share(whole.weight, 1))
        part.bias:copy(share(whole.bias, 1))
        parts[g] = part:forward(share(input, 2))
      end
      local expected = torch.cat(parts, 2)
      equal(checks.reloaded(whole):forward(input), expected, ROUNDING)
      equal(whole:forward(input[2]), expected[2], ROUNDING)
      checks.gradients(whole, input)
      checks.gradients(whole:noBias(), input[1])
    end
  end
end

function tests.convolutions_refuse_what_does_not_fit()
  fails('3 groups do not divide 4 input planes',
    make, 'SpatialConvolution', 4, 6, 1, 1, 1, 1, 0, 0, 3)
  local conv = make('VolumetricConvolution', 4, 6, 1, 3, 3, 1, 1, 1, 0, 0, 0, 2)
  fails('4 planes x 3 more dimensions, but is 6 x 1 x 5 x 5',
    conv.forward, conv, random(6, 1, 5, 5))
  fails('too small', conv.forward, conv, random(4, 1, 2, 5))
  fails('but got a torch.FloatTensor', cudnn.ReLU.forward, cudnn.ReLU(), torch.FloatTensor(2))
end

function tests.benchmark_is_the_librarys_tuning()
  local THC = require 'cutorch.THC'
  for _, is_on in ipairs { true, false } do
    cudnn.benchmark = is_on
    equal({ cudnn.benchmark, THC.C.rekindle_get_tuning(THC.state) }, { is_on, is_on and 1 or 0 })
  end
end

function tests.raw_calls_are_refused()
  fails('no bindings', cudnn.errcheck, 'cudnnAddTensor')
  fails('no bindings', function() return cudnn.C.cudnnAddTensor end)
end

function tests.a_temporal_convolution_sums_padded_frames()
  local conv = make('TemporalConvolution', 2, 2, 2, 1, 1)
  conv.weight:copy(Double { { 1, 0, 0, 10 }, { 0, 1, 0, 0 } })
  conv.bias:copy(Double { 0, 0.5 })
  equal(conv:forward(Double { { 1, 2 }, { 3, 4 } }), { { 20, 0.5 }, { 41, 2.5 }, { 3, 4.5 } })
  checks.gradients(make('TemporalConvolution', 3, 4, 2, 2, 1), random(2, 5, 3))
  checks.gradients(make('TemporalConvolution', 3, 4, 2), random(5, 3))
end

function tests.saved_layers_need_only_the_originals_fields()
  equal(from_fields('cudnn.ReLU', {}):forward(Double { -1, 2 }), { 0, 2 })
  local old = from_fields('cudnn.SpatialConvolution', {
    nInputPlane = 1, nOutputPlane = 1, kW = 2, kH = 2, dW = 2, dH = 2, padding = 1,
    weight = Double { { 1, 2, 3, 4 } },
  })
  equal(old:forward(Double { { { 1, 10 }, { 100, 1000 } } }), { { { 4, 30 }, { 200, 1000 } } })
  local pool = from_fields('cudnn.SpatialMaxPooling', { kW = 2, kH = 1, dW = 2, dH = 1 })
  equal(pool:forward(Double { { { 1, 2, 4, 3 } } }), { { { 2, 4 } } })
  local unused = from_fields('cudnn.LogSoftMax', { algorithm = 'CUDNN_SOFTMAX_ACCURATE' })
  equal(unused:forward(Double { 3, 3 }), { -math.log(2), -math.log(2) }, ROUNDING)
end

function tests.activations_work_in_place_too()
  local values = { -2, 0.5, 3 }
  for name, activate in pairs {
    ReLU = function(x) return math.max(x, 0) end,
    ClippedReLU = function(x) return math.min(math.max(x, 0), 1) end,
    Tanh = math.tanh,
    Sigmoid = function(x) return 1 / (1 + math.exp(-x)) end,
  } do
    for _, inplace in ipairs { false, true } do
      local module = name == 'ClippedReLU' and make(name, 1, inplace) or make(name, inplace)
      local input = Double(values)
      local output = module:forward(input)
      equal(output, { activate(values[1]), activate(values[2]), activate(values[3]) }, ROUNDING)
      equal(input, inplace and output or values)
      checks.gradients(module, Double(values))
    end
  end
end

function tests.pooling_strides_by_its_window_and_counts_padding()
  local row = Double { { { 1, 5, 2, 4, 9 } } }
  equal(make('SpatialMaxPooling', 2, 1):forward(row), { { { 5, 4 } } })
  equal(make('SpatialMaxPooling', 2, 1):ceil():forward(row), { { { 5, 4, 9 } } })
  equal(make('SpatialAveragePooling', 2, 1, 2, 1, 1):forward(row), { { { 0.5, 3.5, 6.5 } } })
  local column = row:view(1, 5, 1, 1)
  equal(make('VolumetricAveragePooling', 2, 1, 1, 2, 1, 1, 1):forward(column):view(-1),
    { 0.5, 3.5, 6.5 })
  for _, kind in ipairs { 'Max', 'Average' } do
    checks.gradients(make('Spatial' .. kind .. 'Pooling', 3, 2, 2, 1, 1, 0), random(2, 2, 5, 6))
    checks.gradients(make('Volumetric' .. kind .. 'Pooling', 2, 3, 2), random(2, 2, 4, 5, 6))
  end
end

function tests.softmax_sums_over_planes_or_over_samples()
  local images, volumes = random(2, 3, 4, 5), random(2, 3, 2, 4, 5)
  for _, case in ipairs {
    { name = 'Spatial', input = images, summed = images },
    { name = 'Volumetric', input = volumes, summed = volumes },
    { name = '', input = images, summed = images:view(2, -1) },
  } do
    local powers = torch.exp(case.summed)
    local expected = powers:cdiv(powers:sum(2):expandAs(powers)):viewAs(case.input)
    local plain, logarithmic = make(case.name .. 'SoftMax'), make(case.name .. 'LogSoftMax')
    equal(plain:forward(case.input), expected, ROUNDING)
    equal(plain:forward(case.input[2]), expected[2], ROUNDING)
    equal(logarithmic:forward(case.input), expected:log(), ROUNDING)
    checks.gradients(plain, case.input)
    checks.gradients(logarithmic, case.input)
  end
end

function tests.cross_entropy_is_the_mean_over_positions()
  for name, input in pairs { Spatial = random(2, 3, 2, 2), Volumetric = random(2, 3, 2, 2, 2) } do
    local criterion = make(name .. 'CrossEntropyCriterion')
    local target = input:select(2, 1):cudaLong():fill(3)
    local function loss()
      return criterion:forward(input, target)
    end
    equal(loss(), torch.exp(input):sum(2):log():mean() - input:select(2, 3):mean(), ROUNDING)
    checks.slope(loss, input, criterion:updateGradInput(input, target))
  end
end

function tests.batch_normalization_normalises_even_one_sample()
  local norm = make('SpatialBatchNormalization', 1, 1e-12, 0.5)
  norm.weight:fill(2)
  equal(norm:forward(Double { 1, 5 }:view(1, 1, 1, 2)):view(-1), { -2, 2 }, ROUNDING)
  equal({ norm.running_mean, norm.running_var }, { { 1.5 }, { 4.5 } }, ROUNDING)
  norm:evaluate()
  equal(norm:forward(Double { 4.5 }:view(1, 1, 1, 1)):view(-1), { 6 / math.sqrt(4.5) }, ROUNDING)
  fails('4 dimensions, but got 3', norm.forward, norm, random(1, 2, 2))
  checks.gradients(make('BatchNormalization', 3), random(5, 3))
  checks.gradients(make('VolumetricBatchNormalization', 3, nil, nil, false), random(2, 3, 2, 2, 2))
end

function tests.half_batch_normalization_keeps_float_statistics()
  local single = cudnn.BatchNormalization(3):cuda()
  local half, input, gradOutput = single:clone():cudaHalf(), random(8, 3), random(8, 3)
  equal(torch.type(half.running_var), 'torch.CudaTensor')
  equal(half:forward(input:cudaHalf()), single:forward(input:cuda()), 1e-2)
  equal(torch.type(half.output), 'torch.CudaHalfTensor')
  equal(half:backward(input:cudaHalf(), gradOutput:cudaHalf()),
    single:backward(input:cuda(), gradOutput:cuda()), 1e-2)
end

function tests.response_normalization_divides_by_neighbouring_planes()
  local lrn = make('SpatialCrossMapLRN', 3, 3, 1, 2)
  equal(lrn:forward(Double { 1, 2, 3 }:view(3, 1, 1)):view(-1), { 1 / 7, 2 / 16, 3 / 15 }, ROUNDING)
  checks.gradients(lrn, random(2, 4, 2, 2))
end

function tests.conversion_goes_both_ways_and_shares_weights()
  local conv = make('SpatialConvolution', 2, 2, 1, 1)
  local net = nn.Container():add(conv):add(make('ReLU', true))
    :add(make('SpatialAveragePooling', 2, 2))
    :add(make('SpatialConvolution', 2, 2, 1, 1, 1, 1, 0, 0, 2))
  local function types()
    local names = {}
    for i, module in ipairs(net.modules) do names[i] = torch.type(module) end
    return table.concat(names, ' '):gsub('Spatial', '')
  end
  cudnn.convert(net, nn)
  equal((types()), 'nn.Convolution nn.ReLU nn.AveragePooling cudnn.Convolution')
  assert(net:get(1).weight == conv.weight)
  equal({ net:get(2).threshold, net:get(2).inplace, net:get(3).count_include_pad },
    { 0, true, true })
  cudnn.convert(net, cudnn, function(module) return torch.type(module) == 'nn.ReLU' end)
  equal((types()), 'cudnn.Convolution nn.ReLU cudnn.AveragePooling cudnn.Convolution')
  local input = random(2, 3, 3)
  equal(net:get(1):forward(input):clone(), conv:forward(input))
  fails('to nn or to cudnn', cudnn.convert, net, {})
end

function tests.conversion_reaches_the_nodes_of_a_graph()
  local graph = nn.Container():add(nn.ReLU())
  graph.forwardnodes = { { data = {} }, { data = { module = graph:get(1) } } }
  cudnn.convert(graph, cudnn)
  equal(torch.type(graph:get(1)), 'cudnn.ReLU')
  assert(graph.forwardnodes[2].data.module == graph:get(1))
end

function tests.functions_match_the_layers()
  local functional, handle = cudnn.functional, cudnn.getHandle()
  local conv, input = make('SpatialConvolution', 2, 3, 3, 2, 2, 1, 1, 0), random(2, 2, 5, 6)
  local output, gradInput, gradOutput = Double(), Double(), random(conv:forward(input):size())
  conv:zeroGradParameters()
  conv:backward(input, gradOutput, 2)
  functional.Convolution2D_updateOutput(handle, input, conv.weight, output, 1, 2, 0, 1)
  functional.bias2D_updateOutput(handle, conv.bias, output)
  functional.Convolution2D_updateGradInput(handle, input, conv.weight, output, gradOutput,
    gradInput, 1, 2, 0, 1)
  local gradWeight, gradBias = random(conv.weight:size()), random(3)
  functional.Convolution2D_accGradParameters(handle, input, gradWeight, gradOutput,
    1, 2, 0, 1, 2, 0)
  functional.bias2D_accGradParameters(handle, gradOutput, gradBias, 2, 0)
  equal({ output, gradInput, gradWeight, gradBias },
    { conv.output, conv.gradInput, conv.gradWeight, conv.gradBias }, ROUNDING)

  for name, module in pairs {
    MaxPooling2D = make('SpatialMaxPooling', 3, 2), Sigmoid = make('Sigmoid'),
  } do
    gradOutput = random(module:forward(input):size())
    functional[name .. '_updateOutput'](handle, input, output, 2, 3, 2, 3)
    functional[name .. '_updateGradInput'](handle, input, output, gradOutput, gradInput, 2, 3, 2, 3)
    equal({ output, gradInput }, { module.output, module:backward(input, gradOutput) })
  end
end

check.run(tests)
