local check = require 'check'
local ffi = require 'ffi'
require 'cutorch'

local equal, fails = check.equal, check.fails
local Cuda = torch.CudaTensor
local TYPES = { 'Byte', 'Char', 'Short', 'Int', 'Long', 'Half', '', 'Double' }
local MIB = 2 ^ 20

local function matrix()
  return Cuda { { 1, 5, 3 }, { 4, 2, 6 } }
end

local tests = {}

function tests.every_listed_function_exists()
  local directory, count = arg[0]:match('(.*/)') or '', 0
  -- Torch supplies these, and the mock does not.
  local borrowed = ' chunk split permute repeatTensor __concat __eq __le __lt __mod __pow '
  for line in io.lines(directory .. '../../ffi-tests/abi/torch7-lua.tsv') do
    local owner, part, name = line:match('^(%a+)%.?(%a*)\t(.*)')
    if owner ~= 'owner' and not (torch.mock and borrowed:find(' ' .. name .. ' ')) then
      local functions = owner == 'cutorch' and cutorch or torch.getmetatable('torch.' .. owner)
      assert(type((part == '' and functions or functions[part])[name]) == 'function', line)
      count = count + 1
    end
  end
  assert(count > 2300)
end

function tests.every_overload_compiles_and_explains_itself()
  for _, type_name in ipairs(TYPES) do
    local Tensor = torch.getmetatable('torch.Cuda' .. type_name .. 'Tensor')
    for name, compiled in pairs(Tensor.torch) do
      fails('invalid arguments: function\nexpected arguments: ', compiled, print)
      fails('invalid arguments: function\nexpected arguments: ', Tensor[name], print)
    end
  end
  fails('CudaTensor FloatTensor\nexpected arguments: *CudaTensor* [CudaTensor] float | ',
    Cuda.add, matrix(), torch.FloatTensor(6))
  fails('invalid arguments: CudaTensor nil', Cuda.sum, matrix(), nil)
end

function tests.methods_work_in_place_and_functions_do_not()
  local x, y = Cuda { 1, 2 }, Cuda { 10, 20 }
  equal(torch.add(x, 1), { 2, 3 })
  equal(torch.add(x, 2, y), { 21, 42 })
  assert(rawequal(x:add(1), x))
  equal(x, { 2, 3 })
  equal(x:add(y), { 12, 23 })
  equal(x:add(-1, y), { 2, 3 })
  equal(x:add(y, 1), { 11, 21 })
  equal(x:add(y, 2, y), { 30, 60 })
  equal(x:mul('0.5'), { 15, 30 })
  equal(torch.pow(2, Cuda { 1, 3 }), { 2, 8 })
  equal(torch.type(x:gt(20)), 'torch.CudaByteTensor')
  equal(Cuda():gt(x, 20), { 0, 1 })
end

function tests.products_take_their_scales_as_cutorch_does()
  local a, b = Cuda { { 1, 2 } }, Cuda { { 3 }, { 4 } }
  equal(Cuda { { 1 } }:addmm(a, b), { { 12 } })
  equal(Cuda { { 1 } }:addmm(2, a, b), { { 23 } })
  equal(Cuda { { 1 } }:addmm(5, 2, a, b), { { 27 } })
  equal(torch.addmm(5, Cuda { { 1 } }, a, b), { { 16 } })
  equal(Cuda { { 0 / 0 } }:mm(a, b), { { 11 } })
  equal(torch.ger(a[1], a[1]), { { 1, 2 }, { 2, 4 } })
  equal(torch.inverse(Cuda { { 2, 0 }, { 0, 4 } }), { { 0.5, 0 }, { 0, 0.25 } }, 1e-6)
  equal(torch.potrf(Cuda { { 4, 2 }, { 2, 2 } }, 'L'), { { 2, 0 }, { 1, 1 } }, 1e-6)
end

function tests.operators()
  local x, v = matrix(), Cuda { 1, 0, 1 }
  equal(1 + v - v * 3, { -1, 1, -1 })
  equal(5 - v / 2, { 4.5, 5, 4.5 })
  equal(-v + v, { 0, 0, 0 })
  equal({ v * v, x * v, x * x:t() }, { 2, { 4, 10 }, { { 35, 32 }, { 32, 56 } } })
  equal(torch.CudaIntTensor { 6, 9 } / 3, { 2, 3 })
  equal(#x, { 2, 3 })
  fails('between 1D and 2D', function() return v * x end)
end

function tests.index_values_count_from_one()
  local x = matrix()
  equal({ x:max(2) }, { { { 5 }, { 6 } }, { { 2 }, { 3 } } })
  equal({ x[1]:sort() }, { { 1, 3, 5 }, { 1, 3, 2 } })
  equal(x:gt(4):nonzero(), { { 1, 2 }, { 2, 3 } })
  equal(torch.multinomial(Cuda { 0, 0, 1 }, 2, true), { 3, 3 })
  for _, Indices in ipairs { torch.LongTensor, torch.CudaLongTensor, Cuda } do
    equal(x:index(2, Indices { 3, 1 }), { { 3, 1 }, { 6, 4 } })
    equal(x:gather(2, Indices { { 1 }, { 3 } }), { { 1 }, { 6 } })
    equal(Cuda(3):zero():scatter(1, Indices { 3 }, 7), { 0, 0, 7 })
    local sums = Cuda(2):zero()
    sums:indexAdd(1, Indices { 1, 1 }, Cuda { 2, 3 })
    equal(sums, { 5, 0 })
  end
end

function tests.indexing_reads()
  local x = matrix()
  equal({ x[2][3], x[-1][-3], x[{ 1, 2 }], x[torch.LongStorage { 2, 2 }] }, { 6, 4, 5, 2 })
  equal(x[{ {}, 2 }], { 5, 2 })
  equal(x[{ { 2 }, { 2, -1 } }], { { 2, 6 } })
  equal(x:sub(1, 2, -1, -1), { { 3 }, { 6 } })
  x[{ {}, {} }]:resize(6) -- A slice of everything is still a tensor of its own.
  equal(x, matrix():totable())
  equal(x[x:gt(4)], { 5, 6 })
  equal(x[x:gt(4):byte()], { 5, 6 })
  equal(x.no_such_method, nil)
  fails('index 3 is out of range for dimension 1 of size 2', function() return x[3] end)
  fails('index 0 is out of range', function() return x[{ 1, 0 }] end)
  fails('too many indices', function() return x[{ 1, 1, 1 }] end)
  fails('empty tensor', function() return Cuda()[1] end)
end

function tests.indexing_writes()
  local x = matrix()
  x[1] = 0
  x[2][1] = 7
  x[{ {}, 2 }] = torch.DoubleTensor { 8, 9 }
  x[x:eq(0)] = -1
  equal(x, { { -1, 8, -1 }, { 7, 9, 6 } })
  x[x:lt(0):cuda()] = Cuda { 1, 2 }
  equal(x[1], { 1, 8, 2 })
end

function tests.constructors_and_views()
  local storage = torch.CudaStorage { 1, 2, 3, 4, 5, 6 }
  equal(Cuda(storage), { 1, 2, 3, 4, 5, 6 })
  equal(Cuda(storage, 2, 2, 3, 2, 1), { { 2, 3 }, { 5, 6 } })
  equal(Cuda(storage, 3, torch.LongStorage { 2, 2 }), { { 3, 4 }, { 5, 6 } })
  equal(Cuda(storage):view(-1, 2):t():stride(), { 1, 2 })
  local part = torch.CudaStorage(storage, 2, 2)
  part[2] = 9
  equal({ storage[3], part:size() }, { 9, 2 })
  equal(Cuda(1, 1):fill(4):squeeze(), 4)
  equal(Cuda(1, 1):fill(4):squeeze(1), { 4 })
  equal(torch.cat({ Cuda { 1, 2 }, Cuda { 3, 4 } }, 2), { { 1, 3 }, { 2, 4 } })
  fails('got torch.FloatTensor', Cuda, torch.FloatTensor(2))
  fails('number expected, got nil', Cuda.resize, Cuda(), 2, nil)
end

function tests.an_empty_tensor_has_no_storage()
  local a, b = Cuda(), Cuda()
  equal({ a:storage() == nil, a:getDevice(), a:data() == nil }, { true, 0, true })
  b:set(a)
  a:resize(2):fill(1)
  b:resize(2):fill(2)
  equal({ a, a:getDevice(), a:set():storage() == nil }, { {}, 1, true })
  equal(b, { 2, 2 })
end

function tests.every_type_converts_to_every_other()
  for _, from in ipairs(TYPES) do
    local x = torch['Cuda' .. from .. 'Tensor'] { 1, 2, 100 }
    equal({ x:max(), x:sum(), x[2], x:clone():add(1) }, { 100, 103, 2, { 2, 3, 101 } })
    for _, to in ipairs(TYPES) do
      local on_host = x[to == '' and 'float' or to:lower()](x)
      equal(torch.type(x['cuda' .. to](x)), 'torch.Cuda' .. to .. 'Tensor')
      equal(on_host['cuda' .. from](on_host), { 1, 2, 100 })
      equal(torch['Cuda' .. to .. 'Storage'](3):copy(x:storage()), { 1, 2, 100 })
    end
  end
  fails('cannot copy number to torch.CudaTensor', Cuda.copy, matrix(), 1)
  assert(tostring(matrix()):find('torch.CudaTensor'))
  equal(Cuda { 1, 2 }:apply(function(value) return value * value end), { 1, 4 })
end

function tests.saved_tensors_keep_their_layout_and_sharing()
  local x = matrix()
  local read = torch.deserialize(torch.serialize { x, x:t()[2], Cuda(), x:cudaHalf() })
  equal(read, { x, { 5, 2 }, {}, x })
  equal({ read[2]:stride(), read[3]:storage() == nil }, { { 3 }, true })
  read[2]:zero()
  equal(read[1], { { 1, 0, 3 }, { 4, 0, 6 } })
end

function tests.errors_are_caught_and_count_from_one()
  local x = matrix()
  -- Often enough for the loop to be compiled, if it could be.
  for _ = 1, 500 do
    fails('dimension 3 is out of range', x.sum, x, 3)
  end
  local _, message = pcall(x.narrow, x, 2, 3, 2)
  assert(not message:find('#0') and not message:find(':0'), message)
  fails('dimension 2', x.narrow, x, 2, 3, 2)
  fails('index 4', x.select, x, 2, 4)
  fails('no device 99', cutorch.setDevice, 99)
  fails('index 3 is out of range', function()
    x:index(1, torch.CudaLongTensor { 3 })
    cutorch.synchronize()
  end)
  cutorch.synchronize()
  equal(x:sum(), 21)
end

function tests.dead_temporaries_are_collected()
  local alive, peak = setmetatable({}, { __mode = 'v' }), 0
  collectgarbage()
  collectgarbage('stop')
  for i = 1, 200 do
    alive[i] = Cuda(2 * MIB)
    local count = 0
    for _ in pairs(alive) do count = count + 1 end
    peak = math.max(peak, count * 8)
  end
  collectgarbage('restart')
  assert(peak < 600, peak .. ' MiB')
end

function tests.streams_and_events_order_work()
  cutorch.reserveStreams(2, true)
  local x, copy = Cuda(MIB):zero(), Cuda(MIB)
  for step, wait in ipairs {
    function(event) event:waitOn() end,
    function() cutorch.streamWaitFor(2, { 1 }) end,
    function() cutorch.streamBarrier { 1, 2 } end,
    function() cutorch.streamBarrierMultiDevice { { 1, 2 } } end,
    function() cutorch.streamSynchronize(1) end,
  } do
    cutorch.synchronize()
    cutorch.setStream(1)
    cutorch._sleep(1e7)
    x:fill(step)
    local event = cutorch.Event()
    cutorch.setStream(2)
    wait(event)
    equal({ copy:copy(x):min(), cutorch.getStream() }, { step, 2 })
  end
  cutorch.setDefaultStream()
  fails('stream', cutorch.streamWaitFor, 1, { 99 })
end

function tests.devices_and_seeds()
  local properties = cutorch.getDeviceProperties(1)
  assert(#properties.name > 0 and properties.totalGlobalMem >= properties.freeGlobalMem)
  equal({ cutorch.withDevice(1, function() return cutorch.getDevice(), 5 end) }, { 1, 5 })
  fails('inside', cutorch.withDevice, 1, function() error('inside') end)
  cutorch.manualSeed(7)
  local saved = cutorch.getRNGState()
  local draws = Cuda(4):uniform()
  cutorch.setRNGState(saved)
  equal({ cutorch.initialSeed(), Cuda(4):uniform() }, { 7, draws })
end

function tests.pinned_and_managed_memory()
  local pinned = cutorch.createCudaHostTensor(2, 3)
  pinned:copyAsync(matrix())
  cutorch.synchronize()
  equal(Cuda(2, 3):copyAsync(pinned), matrix())
  local managed = cutorch.createCudaUVATensor(2)
  collectgarbage()
  equal({ cutorch.isManaged(managed), cutorch.isManaged(pinned) }, { true, false })
  equal(cutorch.toCudaUVATensor(managed:fill(3)), { 3, 3 })
end

function tests.the_pinned_block_that_was_freed_last_is_reused_first()
  local earlier, later = { cutorch.createCudaHostTensor(1) }, { cutorch.createCudaHostTensor(1) }
  local address = later[1]:data()
  for _, holder in ipairs { earlier, later } do
    holder[1] = nil
    collectgarbage()
  end
  assert(cutorch.createCudaHostTensor(1):data() == address)
end

function tests.other_rocks_reach_the_state_and_the_structs()
  ffi.cdef 'void THCudaTensor_fill(THCState *, THCudaTensor *, float);'
  local x = Cuda(2)
  ffi.C.THCudaTensor_fill(ffi.cast('THCState *', cutorch.getState()), x:cdata(), 3)
  equal({ x, type(cutorch.getState()) }, { { 3, 3 }, 'userdata' })
  equal(ffi.C.THC_half2float(ffi.C.THC_float2half(0.5)), 0.5)
  assert(ffi.cast('THCudaTensor **', x)[0] == x:cdata())
end

if not torch.mock then
  function tests.files_have_the_layout_of_cpu_tensors()
    local x = torch.range(1, 6):float():view(2, 3)
    local on_gpu = torch.serialize(x:cuda():t(), 'ascii')
    local expected = torch.serialize(x:t(), 'ascii'):gsub('(%d+)\ntorch.Float', function(length)
      return length - 1 .. '\ntorch.Cuda'
    end)
    equal(on_gpu, expected)
  end

  function tests.threads_share_tensors()
    local threads = require 'threads'
    threads.Threads.serialization('threads.sharedserialize')
    local pool, x = threads.Threads(2, function() require 'cutorch' end), Cuda(4):zero()
    local made
    for i = 1, 4 do
      pool:addjob(function()
        x[i] = i
        return torch.CudaTensor { i }
      end, function(tensor) made = made and made:add(tensor) or tensor end)
    end
    pool:terminate()
    collectgarbage()
    equal({ x, made }, { { 1, 2, 3, 4 }, { 10 } })
  end

  function tests.the_installed_self_test_passes()
    assert(cutorch.test(nil, 1))
  end
end

check.run(tests)
