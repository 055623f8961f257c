-- Reads LaTeX source piece by piece: commands, their arguments and the bodies of environments.
local Scanner = {}
Scanner.__index = Scanner

local verbatim_environments = {verbatim = true, Verbatim = true, lstlisting = true, minted = true}

function Scanner.new(text) return setmetatable({text = text, at = 1}, Scanner) end

function Scanner:is_done() return self.at > #self.text end

function Scanner:sees(pattern) return self.text:find("^" .. pattern, self.at) ~= nil end

-- Consumes and returns what `pattern` matches here, or returns nil.
function Scanner:take(pattern)
  local first, last = self.text:find("^" .. pattern, self.at)
  if not first then return nil end
  self.at = last + 1
  return self.text:sub(first, last)
end

function Scanner:character() return self:take(".[\128-\191]*") or "" end

-- Makes `text` the next thing to read.
function Scanner:put_back(text)
  self.text, self.at = text .. self.text:sub(self.at), 1
end

-- Consumes a command, and returns its name. Returns nil if there is no command here.
function Scanner:command()
  if not self:take("\\") then return nil end
  return self:take("[A-Za-z@]+") or self:character()
end

-- Consumes a comment and its line's end, unless that end is needed to make a blank line.
function Scanner:comment()
  if not self:take("%%[^\n]*") then return false end
  if not self:sees("\n[ \t]*\n") then self:take("\n[ \t]*") end
  return true
end

-- Skips spaces and comments, but not the end of a paragraph.
function Scanner:skip_spaces()
  repeat
    self:take("[ \t]*")
    if not self:sees("\n[ \t]*\n") then self:take("\n[ \t]*") end
  until not self:comment()
end

-- Returns the text before `ending`, or else all that is left, and consumes both.
function Scanner:raw_until(ending)
  local first = self.text:find(ending, self.at, true) or #self.text + 1
  local text = self.text:sub(self.at, first - 1)
  self.at = first + #ending
  return text
end

-- Returns an argument in which no character is special, such as that of \verb or \url.
function Scanner:verbatim()
  local braced = self:take("%b{}")
  return braced and braced:sub(2, -2) or self:raw_until(self:character())
end

-- Skips one piece of source. Returns a command's name, and for \begin and \end the environment's.
function Scanner:skip_piece()
  if self:take("[^\\%%{}%]$]+") or self:comment() then return nil end
  local name = self:command()
  if not name then
    self.at = self.at + 1
  elseif name == "verb" then
    self:take("%*")
    self:raw_until(self:character())
  elseif name == "url" or name == "href" then
    self:take("%b{}")
  elseif name == "begin" or name == "end" then
    local environment = (self:take("%s*{[^{}]*}") or ""):match("{(.*)}")
    if name == "end" or not verbatim_environments[environment] then return name, environment end
    self:raw_until("\\end{" .. environment .. "}")
  else
    return name
  end
  return nil
end

-- Returns the source before the pattern `ending`, which does not count inside braces.
function Scanner:balanced_until(ending)
  local first, depth = self.at, 0
  while not self:is_done() do
    local last = self.at - 1
    if depth == 0 and self:take(ending) then return self.text:sub(first, last) end
    if self:sees("{") then depth = depth + 1 elseif self:sees("}") then depth = depth - 1 end
    self:skip_piece()
  end
  local start = self.text:sub(first, utf8.offset(self.text, 0, math.min(first + 30, #self.text + 1)) - 1)
  error({message = "a brace, a bracket or a formula is not closed before '" ..
                   start:gsub("%%.*", ""):gsub("%s+", " ") .. "'"})
end

function Scanner:argument()
  self:skip_spaces()
  if self:take("{") then return self:balanced_until("}") end
  if self:sees("}") then return "" end
  local name = self:command()
  return name and "\\" .. name or self:character()
end

function Scanner:optional_argument()
  local start = self.at
  self:skip_spaces()
  if self:take("%[") then return self:balanced_until("%]") end
  self.at = start
  return nil
end

-- Reads arguments by a signature, in which "m" is one in braces, "o" one in brackets and "*" a star.
-- An absent optional argument is "", and stars are not returned.
function Scanner:arguments(signature)
  local values = {}
  for kind in signature:gmatch(".") do
    if kind == "*" then
      self:take("%*")
    else
      values[#values + 1] = kind == "m" and self:argument() or self:optional_argument() or ""
    end
  end
  return table.unpack(values)
end

-- Returns the source up to the environment's \end, or else all that is left.
function Scanner:body(environment)
  local first, depth = self.at, 0
  while not self:is_done() do
    local last = self.at - 1
    local name, found = self:skip_piece()
    if found == environment then
      depth = depth + (name == "begin" and 1 or -1)
      if depth < 0 then return self.text:sub(first, last) end
    end
  end
  return self.text:sub(first)
end

-- Reads a conditional up to its \fi, and returns the source of its two branches.
function Scanner:branches()
  local first, depth, branches = self.at, 0, {}
  while not self:is_done() do
    local last = self.at - 1
    local name = self:skip_piece() or ""
    if name:find("^if") and name ~= "iff" and name ~= "ifthenelse" then
      depth = depth + 1
    elseif depth == 0 and (name == "else" or name == "fi") then
      branches[#branches + 1], first = self.text:sub(first, last), self.at
      if name == "fi" then break end
    elseif name == "fi" then
      depth = depth - 1
    end
  end
  return branches[1] or "", branches[2] or ""
end

return Scanner
