-- Moves batches and parameters between GPUs. A batch is a tensor, or nested lists of tensors.

local transfer = {}

-- The host type that `copyAsync` takes for each CUDA type.
local HOST_TYPES = {
  ['torch.CudaHalfTensor'] = 'torch.HalfTensor',
  ['torch.CudaTensor'] = 'torch.FloatTensor',
  ['torch.CudaDoubleTensor'] = 'torch.DoubleTensor',
}

function transfer.supports(tensor_type)
  return HOST_TYPES[tensor_type] ~= nil
end

-- Makes one GPU's current stream wait for another's. Copies on the default stream do so anyway.
local function wait_for(waiting_gpu, other_gpu)
  local stream = cutorch.getStream()
  if stream ~= 0 and waiting_gpu ~= other_gpu then
    cutorch.streamWaitForMultiDevice(waiting_gpu, stream, { [other_gpu] = { stream } })
  end
end

-- Copies between CUDA tensors, in order with the work on both their GPUs.
function transfer.copy(target, source)
  local target_gpu, source_gpu = target:getDevice(), source:getDevice()
  wait_for(source_gpu, target_gpu)
  target:copy(source)
  wait_for(target_gpu, source_gpu)
  return target
end

local function reuse_tensor(old, tensor_type)
  return torch.type(old) == tensor_type and old or torch.getmetatable(tensor_type).new()
end

local function reuse_list(old, length)
  return torch.type(old) == 'table' and #old == length and old or {}
end

-- The most samples that any tensor of the batch has.
function transfer.count_samples(batch, dimension)
  if torch.isTensor(batch) then
    return batch:dim() > 0 and batch:size(dimension) or 0
  end
  assert(torch.type(batch) == 'table', 'a batch must be a tensor or a table of tensors')
  local most = 0
  for _, item in ipairs(batch) do
    most = math.max(most, transfer.count_samples(item, dimension))
  end
  return most
end

-- Copies share `share.index` of `share.count` of the batch to the current GPU, into `old` if that
-- fits. Shares are taken along `share.dimension`, and the earlier ones get the odd samples.
function transfer.scatter(old, batch, tensor_type, share)
  if not torch.isTensor(batch) then
    local list = reuse_list(old, #batch)
    for i, item in ipairs(batch) do
      list[i] = transfer.scatter(list[i], item, tensor_type, share)
    end
    return list
  end
  local is_on_host = torch.type(batch) == HOST_TYPES[tensor_type]
  if not is_on_host and torch.type(batch) ~= tensor_type then
    local message = 'expected a %s or a %s, but got a %s'
    error(message:format(tensor_type, HOST_TYPES[tensor_type], torch.type(batch)))
  end
  local samples = transfer.count_samples(batch, share.dimension)
  local each, odd = math.floor(samples / share.count), samples % share.count
  local length = each + (share.index <= odd and 1 or 0)
  local part = reuse_tensor(old, tensor_type)
  if length == 0 then return part:set() end

  local first = (share.index - 1) * each + math.min(share.index - 1, odd) + 1
  local slice = batch:narrow(share.dimension, first, length)
  part:resize(slice:size())
  if not is_on_host then return transfer.copy(part, slice) end
  return slice:isContiguous() and part:copyAsync(slice) or part:copy(slice)
end

-- Joins a list of batches along `dimension` on the current GPU, into `old` if that fits.
function transfer.gather(old, batches, tensor_type, dimension)
  if torch.type(batches[1]) == 'table' then
    local list = reuse_list(old, #batches[1])
    for i = 1, #batches[1] do
      local items = {}
      for replica, batch in ipairs(batches) do
        items[replica] = batch[i]
      end
      list[i] = transfer.gather(list[i], items, tensor_type, dimension)
    end
    return list
  end
  local whole = reuse_tensor(old, tensor_type)
  if not batches[1] or batches[1]:dim() == 0 then return whole:set() end

  local size = batches[1]:size()
  for i = 2, #batches do
    size[dimension] = size[dimension] + transfer.count_samples(batches[i], dimension)
  end
  whole:resize(size)
  local first = 1
  for _, part in ipairs(batches) do
    local length = transfer.count_samples(part, dimension)
    if length > 0 then transfer.copy(whole:narrow(dimension, first, length), part) end
    first = first + length
  end
  return whole
end

return transfer
