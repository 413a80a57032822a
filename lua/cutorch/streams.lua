-- The functions of `cutorch` on streams, events and cuBLAS handles. Stream 0 is the default one.
jit.off(true, true)

local arguments = require 'cutorch.arguments'
local devices = require 'cutorch.devices'
local ffi = require 'ffi'
local THC = require 'cutorch.THC'

local C, state = THC.C, THC.state

local streams = {}

local GETTERS = {
  getStream = C.THCState_getCurrentStreamIndex,
  getNumStreams = C.THCState_getNumStreams,
  getBlasHandle = C.THCState_getCurrentBlasHandleIndex,
  getNumBlasHandles = C.THCState_getNumBlasHandles,
}
for name, get in pairs(GETTERS) do
  streams[name] = function() return (get(state)) end
end

local SETTERS = {
  setStream = C.THCState_setCurrentStreamIndex,
  setBlasHandle = C.THCState_setCurrentBlasHandleIndex,
  reserveBlasHandles = C.THCState_reserveBlasHandles,
  _sleep = C.THC_sleep,
}
for name, set in pairs(SETTERS) do
  streams[name] = function(number) set(state, arguments.integer(number, 1, name)) end
end

function streams.setDefaultStream()
  streams.setStream(0)
end

function streams.reserveStreams(count, non_blocking)
  count = arguments.integer(count, 1, 'reserveStreams')
  C.THCState_reserveStreams(state, count, non_blocking and 1 or 0)
end

local function numbered(device, stream)
  if not tonumber(stream) then
    error('a stream is named by a number, not by ' .. torch.type(stream), 0)
  end
  return (C.THCState_getDeviceStream(state, device - 1, tonumber(stream)))
end

function streams.streamSynchronize(stream)
  C.rekindle_synchronize_stream(state, numbered(devices.getDevice(), stream))
end

local EVENT = 'cutorch.Event'
local event_payload = ffi.typeof('RekindleEvent **')
local free_event = C.rekindle_event_free

local function record(stream)
  return torch.pushudata(C.rekindle_event_record(state, stream), EVENT)
end

local function wait(stream, event)
  arguments.check(type(event) == 'userdata' and torch.typename(event) == EVENT, 1, 'waitOn',
    EVENT .. ' expected')
  C.rekindle_event_wait(state, event_payload(event)[0], stream)
end

-- cutorch.Event() marks the work that is now on the current stream.
local Event = torch.newmetatable(EVENT, nil,
  function() return record(C.THCState_getCurrentStream(state)) end,
  function(event) free_event(state, event_payload(event)[0]) end,
  nil, streams)

-- Makes the current stream wait for the marked work.
function Event:waitOn()
  wait(C.THCState_getCurrentStream(state), self)
end

-- Calls `action` on each stream in { [device] = { stream, ... } }, with its device current.
local function for_each_stream(groups, action)
  if type(groups) ~= 'table' then error('expecting table of gpu={streams...}', 0) end
  for device, group in pairs(groups) do
    if type(group) ~= 'table' then error('expecting a table of streams', 0) end
    devices.withDevice(device, function()
      for _, stream in pairs(group) do action(numbered(device, stream)) end
    end)
  end
end

-- Makes each stream of `waiting` wait for the work that is now on each stream of `awaited`.
local function order(waiting, awaited)
  local events = {}
  for_each_stream(awaited, function(stream) events[#events + 1] = record(stream) end)
  for_each_stream(waiting, function(stream)
    for _, event in ipairs(events) do wait(stream, event) end
  end)
end

function streams.streamWaitForMultiDevice(device, stream, awaited)
  device = arguments.integer(device, 1, 'streamWaitForMultiDevice')
  order({ [device] = { arguments.integer(stream, 2, 'streamWaitForMultiDevice') } }, awaited)
end

function streams.streamWaitFor(stream, awaited)
  local device = devices.getDevice()
  order({ [device] = { arguments.integer(stream, 1, 'streamWaitFor') } },
    { [device] = awaited or false })
end

function streams.streamBarrierMultiDevice(groups)
  order(groups, groups)
end

function streams.streamBarrier(group)
  streams.streamBarrierMultiDevice { [devices.getDevice()] = group or false }
end

return streams
