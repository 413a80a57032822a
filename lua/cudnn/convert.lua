-- `cudnn.convert(net, cudnn)` and `cudnn.convert(net, nn)` swap a network's layers for their
-- namesakes in the other package. The new layers share the old ones' tensors.

local layer = require 'cudnn.layer'

local SHARED_NAMES = {
  'BatchNormalization', 'SpatialBatchNormalization', 'VolumetricBatchNormalization',
  'SpatialConvolution', 'SpatialDilatedConvolution', 'SpatialFullConvolution',
  'VolumetricConvolution', 'VolumetricDilatedConvolution', 'VolumetricFullConvolution',
  'SpatialMaxPooling', 'SpatialAveragePooling', 'VolumetricMaxPooling', 'VolumetricAveragePooling',
  'ReLU', 'Tanh', 'Sigmoid', 'SoftMax', 'LogSoftMax', 'SpatialCrossMapLRN',
}

local TO_NN = {}
local TO_CUDNN = {
  ['nn.SpatialConvolutionMM'] = 'cudnn.SpatialConvolution',
  ['inn.SpatialCrossResponseNormalization'] = 'cudnn.SpatialCrossMapLRN',
}
for _, name in ipairs(SHARED_NAMES) do
  TO_NN['cudnn.' .. name], TO_CUDNN['nn.' .. name] = 'nn.' .. name, 'cudnn.' .. name
end

-- What a layer of `nn` needs in order to compute as its namesake here does.
local NN_FIELDS = {
  ['nn.ReLU'] = { threshold = 0, val = 0 },
  ['nn.SpatialAveragePooling'] = { divide = true, count_include_pad = true },
}

-- Whether the other package has no layer that computes the same.
local function must_stay(module)
  local name = torch.type(module)
  if name == 'cudnn.VolumetricAveragePooling' then
    return module.ceil_mode or (module.padT or 0) + (module.padW or 0) + (module.padH or 0) > 0
  elseif name == 'nn.SpatialAveragePooling' then
    local is_padded = (module.padW or 0) + (module.padH or 0) > 0
    return not module.divide or is_padded and module.count_include_pad == false
  end
  return name:find('Convolution') and (module.groups or 1) > 1
end

local function converted(module, class_name)
  local result = layer.as_instance({}, class_name)
  for _, fields in ipairs { module, NN_FIELDS[class_name] } do
    for name, value in pairs(fields) do
      result[name] = value
    end
  end
  if class_name:find('^cudnn.*Convolution') then
    result.groups = 1
  elseif class_name == 'nn.VolumetricFullConvolution' then
    -- It takes its scratch tensors for granted.
    result.finput, result.fgradInput = result.weight.new(), result.weight.new()
  end
  return result
end

-- Layers for which `is_excluded` returns true are left as they are.
return function(net, target, is_excluded)
  assert(target == nn or target == cudnn, 'cudnn.convert converts to nn or to cudnn')
  local class_names = target == nn and TO_NN or TO_CUDNN
  local replacements, graphs = {}, {}
  local result = net:replace(function(module)
    if module.forwardnodes then table.insert(graphs, module) end
    local class_name = class_names[torch.type(module)]
    if not class_name or must_stay(module) or is_excluded and is_excluded(module) then
      return module
    end
    replacements[module] = replacements[module] or converted(module, class_name)
    return replacements[module]
  end)
  -- A graph of `nngraph` also holds its layers in its nodes.
  for _, graph in ipairs(graphs) do
    for _, node in ipairs(graph.forwardnodes) do
      node.data.module = replacements[node.data.module] or node.data.module
    end
  end
  return result
end
