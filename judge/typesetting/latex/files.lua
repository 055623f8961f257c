-- Gets the texts and pictures that a statement asks for. See typesetting/latex.hpp.
--
-- A request is "text NAME", "package NAME" or "picture NAME". The file `answered` lists the requests
-- of earlier runs. The answer to its Nth line is the file answer-N, which is absent if the request
-- was refused. It holds the text, or the picture's address.
local files = {requests = {}}

function files.read(name)
  local file = io.open(name, "rb")
  if not file then return nil end
  local text = file:read("a")
  file:close()
  return text
end

function files.write(name, text)
  local file = assert(io.open(name, "wb"))
  assert(file:write(text))
  assert(file:close())
end

local numbers = {}
local count = 0
for request in files.read("answered"):gmatch("[^\n]+") do
  count = count + 1
  numbers[request] = count
end

-- Returns the answer, or nil if there is none yet or the request was refused.
function files.ask(kind, name)
  local request = kind .. " " .. name:gsub("%c", " "):match('^[%s"]*(.-)[%s"]*$')
  if numbers[request] == nil then
    numbers[request] = false
    table.insert(files.requests, request)
  end
  return numbers[request] and files.read("answer-" .. numbers[request]) or nil
end

return files
