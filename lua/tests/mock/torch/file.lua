-- The mock's serialization. A file is a list of Lua values, not Torch's format.
local File = torch.class('torch.MemoryFile')

function File:__init()
  self.items, self.count, self.position = {}, 0, 1
  self.written, self.objects = {}, {}
end

local function put(file, item)
  file.count = file.count + 1
  file.items[file.count] = item
end

local function take(file)
  file.position = file.position + 1
  return file.items[file.position - 1]
end

function File:binary()
  return self
end
File.close = File.binary

function File:seek(position)
  self.position = position
end

File.writeInt, File.readInt = put, take

function File:writeLong(numbers)
  put(self, tonumber(numbers) or numbers:totable())
end

function File:readLong(count)
  return count and torch.LongStorage(take(self)) or take(self)
end

-- An object that is written twice is read as one.
function File:writeObject(object)
  if type(object) ~= 'table' and type(object) ~= 'userdata' then return put(self, object) end
  local id, name = torch.pointer(object), torch.typename(object)
  put(self, { id = id, name = name, version = name and torch.version(object) })
  if self.written[id] then return end
  self.written[id] = object
  if name and object.write then return object:write(self) end
  if name then
    local fields = {}
    for key, value in pairs(object) do fields[key] = value end
    return self:writeObject(fields)
  end
  for key, value in pairs(object) do
    self:writeObject(key)
    self:writeObject(value)
  end
  self:writeObject(nil)
end

function File:readObject()
  local header = take(self)
  if type(header) ~= 'table' then return header end
  if self.objects[header.id] then return self.objects[header.id] end
  local object = header.name and torch.factory(header.name)() or {}
  self.objects[header.id] = object
  if header.name and object.read then
    object:read(self, header.version)
  elseif header.name then
    for key, value in pairs(self:readObject()) do object[key] = value end
  else
    for key in self.readObject, self do object[key] = self:readObject() end
  end
  return object
end

function torch.serialize(object)
  local file = torch.MemoryFile()
  file:writeObject(object)
  return file.items
end

function torch.deserialize(items)
  local file = torch.MemoryFile()
  file.items = items
  return file:readObject()
end
