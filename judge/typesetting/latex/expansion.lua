-- Rewrites a statement as the plain LaTeX that pandoc reads. It drops comments, expands macros, and
-- calls the handlers that macros.lua, commands.lua and environments.lua put in its tables. A handler
-- takes the scanner, which is just past the name, and returns LaTeX that needs no further rewriting.
local Scanner = require("scanner")
local page = require("page")

local expansion = {
  commands = {},       -- The handlers in text.
  math_commands = {},  -- The handlers in formulas.
  environments = {},
  macros = {},         -- The statement's own definitions, which come before both kinds of handlers.
  own_environments = {},
  -- What surrounds the text that is being read: `is_math`, `is_table`, `list`, `float`, and `width`,
  -- which is the share of the page's width that \textwidth stands for.
  context = {width = 1},
  is_preamble = false,
}

local most_steps, deepest_nesting = 1000000, 150
local steps, depth = 0, 0

local function command(scanner)
  local name = scanner:command()
  steps = steps + 1
  if steps > most_steps then error({message = "the macro \\" .. name .. " never ends"}) end
  local is_math = expansion.context.is_math
  local handler = expansion.macros[name] or
                  (is_math and expansion.math_commands or expansion.commands)[name]
  if handler then return handler(scanner) or "" end
  if is_math or not name:find("^if%a*$") then return "\\" .. name end
  -- Either branch may be one that contestants must not see.
  scanner:branches()
  if not expansion.is_preamble then
    page.warn("the text under \\" .. name .. " is left out, because its condition is not known")
  end
  return ""
end

local function piece(scanner)
  local plain = scanner:take("[^\\%%$\n]+")
  if plain then return plain end
  if scanner:comment() then return "" end
  if scanner:take("\n[ \t]*\n%s*") then return "\n\n" end
  if scanner:take("\n[ \t]*") then return " " end
  if scanner:sees("\\") then return command(scanner) end
  if expansion.context.is_math then return scanner:character() end
  if scanner:take("%$%$") then return expansion.formula(scanner:balanced_until("%$%$"), true) end
  scanner:take("%$")
  return expansion.formula(scanner:balanced_until("%$"), false)
end

-- Returns `source` rewritten. `changes` overrides parts of the context meanwhile.
function expansion.expand(source, changes)
  depth = depth + 1
  if depth > deepest_nesting then error({message = "a macro or a file uses itself without end"}) end
  local outer = expansion.context
  if changes then expansion.context = setmetatable(changes, {__index = outer}) end
  local scanner, pieces, follows_name = Scanner.new(source), {}, false
  while not scanner:is_done() do
    local text = piece(scanner)
    if text ~= "" and (depth > 1 or not expansion.is_preamble) then
      -- A command's name must not run into the letters that a macro puts after it.
      pieces[#pieces + 1] = follows_name and text:find("^%a") and " " .. text or text
      follows_name = text:sub(-40):find("\\%a+$") ~= nil
    end
  end
  expansion.context, depth = outer, depth - 1
  return table.concat(pieces)
end

function expansion.formula(source, is_display)
  return page.formula(expansion.expand(source, {is_math = true}), is_display)
end

-- Returns a name, a number or a length, with its macros expanded.
function expansion.literal(source)
  return (expansion.expand(source, {is_math = true}):gsub("\\([_&#%%])", "%1"):gsub("[{}]", "")
          :match("^%s*(.-)%s*$"))
end

-- Returns a length as a share of the page's width, or nil if it is not understood.
function expansion.share_of_width(length)
  local number, unit = expansion.literal(length):match("^([%d.]*)%s*\\?(%a+)$")
  local share = ({cm = 1 / 17, mm = 1 / 170, ["in"] = 0.15, pt = 1 / 484, px = 1 / 640, em = 1 / 44,
                  textwidth = expansion.context.width, linewidth = expansion.context.width,
                  columnwidth = expansion.context.width, textheight = 1.4})[unit]
  return share and share * (tonumber(number) or 1)
end

return expansion
