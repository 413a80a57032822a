-- The functions of `cutorch` on devices, which count from 1.
jit.off(true, true)

local arguments = require 'cutorch.arguments'
local ffi = require 'ffi'
local THC = require 'cutorch.THC'

local C, state = THC.C, THC.state

local devices = {}

function devices.getDeviceCount()
  return (C.THCState_getNumDevices(state))
end

function devices.getDevice()
  return C.rekindle_get_device() + 1
end

function devices.setDevice(device)
  C.rekindle_set_device(arguments.integer(device, 1, 'setDevice') - 1)
end

local function return_to(device, succeeded, ...)
  devices.setDevice(device)
  if not succeeded then error((...), 0) end
  return ...
end

function devices.withDevice(device, action)
  local previous = devices.getDevice()
  devices.setDevice(device)
  return return_to(previous, pcall(action))
end

-- Waits for all the work on the current device, and reports a bad index that it met.
function devices.synchronize()
  C.rekindle_synchronize_device(state)
end

function devices.synchronizeAll()
  for device = 1, devices.getDeviceCount() do
    devices.withDevice(device, devices.synchronize)
  end
end

-- The free bytes, which include the allocator's cache, and the total.
function devices.getMemoryUsage(device)
  if device then return devices.withDevice(device, devices.getMemoryUsage) end
  local bytes = ffi.new('size_t[2]')
  C.__THCudaCheck(C.THCudaMemGetInfo(state, bytes, bytes + 1), 'cutorch.getMemoryUsage', 0)
  return tonumber(bytes[0]), tonumber(bytes[1])
end

-- On the host back end, all is 0 but the name and the memory.
function devices.getDeviceProperties(device)
  return devices.withDevice(arguments.integer(device, 1, 'getDeviceProperties'), function()
    local properties = { name = ffi.string(C.rekindle_device_name()) }
    properties.freeGlobalMem, properties.totalGlobalMem = devices.getMemoryUsage()
    local value = ffi.new('int[1]')
    for number = 0, math.huge do
      local name = C.rekindle_device_property(state, number, value)
      if name == nil then return properties end
      properties[ffi.string(name)] = value[0]
    end
  end)
end

function devices.getDriverVersion()
  return (C.rekindle_driver_version(state))
end

-- No CUDA runtime is loaded, so this is the newest version that the driver would run.
devices.getRuntimeVersion = devices.getDriverVersion

function devices.deviceReset()
  print('WARNING: cutorch.deviceReset is deprecated, and does nothing.')
end

function devices.hasHalfInstructions()
  return C.THC_nativeHalfInstructions(state) ~= 0
end

function devices.hasFastHalfInstructions()
  return C.THC_fastHalfInstructions(state) ~= 0
end

local function device_pair(name, device, peer)
  return arguments.integer(device, 1, name) - 1, arguments.integer(peer, 2, name) - 1
end

function devices.getPeerToPeerAccess(device, peer)
  device, peer = device_pair('getPeerToPeerAccess', device, peer)
  return C.THCState_getPeerToPeerAccess(state, device, peer) ~= 0
end

function devices.setPeerToPeerAccess(device, peer, enable)
  device, peer = device_pair('setPeerToPeerAccess', device, peer)
  C.THCState_setPeerToPeerAccess(state, device, peer, enable and 1 or 0)
end

function devices.getKernelPeerToPeerAccess()
  return C.THCState_getKernelPeerToPeerAccessEnabled(state) ~= 0
end

function devices.setKernelPeerToPeerAccess(enable)
  C.THCState_setKernelPeerToPeerAccessEnabled(state, enable and 1 or 0)
end

return devices
