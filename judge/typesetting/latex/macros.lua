-- The commands that define macros and environments, test conditions and include files.
local Scanner = require("scanner")
local expansion = require("expansion")
local files = require("files")
local page = require("page")

local commands, macros = expansion.commands, expansion.macros

-- Statements define these with drawing or layout commands. The built-in handlers do their job.
local built_in = {circled = true, esempio = true, exmp = true, exmpfile = true, example = true,
                  warning = true, danger = true, solution = true, illustration = true,
                  begin = true, ["end"] = true, section = true, subsection = true,
                  tutorial = true, editorial = true}

local function substituted(body, values)
  return (body:gsub("(\\?%a*)#([#%d])", function(before, digit)
    if before == "\\" then return nil end
    if digit == "#" then return before .. "#" end
    local value = values[tonumber(digit)] or ""
    return before .. (before:find("^\\") and " " or "") .. value .. (value:find("\\%a+$") and " " or "")
  end))
end

-- Reads a definition's "[count][default]". Returns a function that reads the arguments of a use.
local function parameters(scanner)
  local count = tonumber(scanner:optional_argument() or "0") or 0
  local default = scanner:optional_argument()
  return function(use)
    local values = {}
    if default then values[1] = use:optional_argument() or default end
    for index = #values + 1, math.min(count, 9) do values[index] = use:argument() end
    if count == 0 then use:skip_spaces() end
    return values
  end
end

-- Returns whether the text opens or closes something, or ends with a macro that may take arguments.
local function depends_on_what_follows(text)
  local _, begins = text:gsub("\\begin%f[%A]", "")
  local _, ends = text:gsub("\\end%f[%A]", "")
  return begins ~= ends or text:find("^%s*\\%a+%s*$") ~= nil
end

local function define(name, read_arguments, body)
  if built_in[name] then return end
  local side, environment = body:match("^%s*\\(%a+){([%a*]+)}%s*$")
  Scanner.shorthands[name] = (side == "begin" or side == "end") and {side, environment} or nil
  macros[name] = function(use)
    local text = substituted(body, read_arguments(use))
    if not depends_on_what_follows(text) then return expansion.expand(text) end
    use:put_back(text:find("\\%a+$") and text .. " " or text)
  end
end

local function defined_name(scanner)
  scanner:take("%*")
  return scanner:argument():match("^%s*\\?(.-)%s*$")
end

function commands.newcommand(scanner)
  local name = defined_name(scanner)
  define(name, parameters(scanner), scanner:argument())
end
commands.renewcommand, commands.DeclareRobustCommand = commands.newcommand, commands.newcommand

function commands.providecommand(scanner)
  local name = defined_name(scanner)
  local read_arguments, body = parameters(scanner), scanner:argument()
  if not macros[name] and not commands[name] then define(name, read_arguments, body) end
end

function commands.def(scanner)
  local name = defined_name(scanner)
  local _, count = scanner:take("[^{]*"):gsub("#%d", "")
  define(name, parameters(Scanner.new("[" .. count .. "]")), scanner:argument())
end
commands.gdef, commands.edef, commands.xdef = commands.def, commands.def, commands.def

function commands.let(scanner)
  local name = defined_name(scanner)
  scanner:take("%s*=")
  local other = scanner:argument()
  macros[name] = macros[other:sub(2)] or function(use)
    local handler = (expansion.context.is_math and expansion.math_commands or commands)[other:sub(2)]
    if handler then return handler(use) end
    return other
  end
end

function commands.DeclareMathOperator(scanner)
  local name = defined_name(scanner)
  define(name, parameters(Scanner.new("")), "\\operatorname{" .. scanner:argument() .. "}")
end

function commands.createsection(scanner)
  local name = defined_name(scanner)
  define(name, parameters(Scanner.new("")), "\\section{" .. scanner:argument() .. "}")
end

function commands.newenvironment(scanner)
  local name = defined_name(scanner)
  local read_arguments = parameters(scanner)
  local opening, closing = scanner:arguments("mm")
  if built_in[name] then return end
  expansion.own_environments[name] = function(use)
    -- This is the verbatim package's way to define an environment that hides its body.
    if opening:find("\\comment%f[%A]") and not macros.comment then
      use:raw_until("\\end{" .. name .. "}")
      return
    end
    local start = substituted(opening, read_arguments(use))
    return "{" .. expansion.expand(start .. " " .. use:body(name) .. " " .. closing) .. "}"
  end
end
commands.renewenvironment = commands.newenvironment

function commands.NewEnviron(scanner)
  local name = defined_name(scanner)
  local read_arguments, definition = parameters(scanner), scanner:argument()
  if built_in[name] then return end
  expansion.own_environments[name] = function(use)
    local text, body = substituted(definition, read_arguments(use)), use:body(name)
    return expansion.expand((text:gsub("\\BODY%f[%A]", function() return body end)))
  end
end

function commands.excludecomment(scanner)
  local name = scanner:argument()
  expansion.own_environments[name] = function(use) use:raw_until("\\end{" .. name .. "}") end
end

local function conditional(holds)
  return function(scanner)
    local if_so, otherwise = scanner:branches()
    return expansion.expand(holds and if_so or otherwise)
  end
end
macros.iftrue, macros.iffalse = conditional(true), conditional(false)

function commands.unless(scanner)
  local condition = scanner:argument()
  if condition == "\\ifdefined" then condition = condition .. scanner:argument() end
  local if_so, otherwise = scanner:branches()
  return expansion.expand(condition .. " " .. otherwise .. "\\else " .. if_so .. "\\fi ")
end

function commands.newif(scanner)
  local name = defined_name(scanner)
  macros[name] = macros.iffalse
  macros[name:sub(3) .. "true"] = function() macros[name] = macros.iftrue end
  macros[name:sub(3) .. "false"] = function() macros[name] = macros.iffalse end
end

function commands.ifdefined(scanner)
  return conditional(macros[defined_name(scanner)] ~= nil)(scanner)
end

function commands.ifthenelse(scanner)
  scanner:arguments("mmm")
  page.warn("the text under \\ifthenelse is left out, because its condition is not known")
end

function commands.documentclass(scanner)
  scanner:arguments("om")
  expansion.is_preamble = true
end

-- Only a package that is beside the statement is read, for its definitions.
function commands.usepackage(scanner)
  local _, names = scanner:arguments("om")
  local was_preamble = expansion.is_preamble
  expansion.is_preamble = true
  for name in expansion.literal(names):gmatch("[^,%s]+") do
    expansion.expand(files.ask("package", name .. ".sty") or "")
  end
  expansion.is_preamble = was_preamble
end
commands.RequirePackage = commands.usepackage

function commands.input(scanner)
  local name = expansion.literal(scanner:take(" +[%w_./-]+") or scanner:argument())
  -- A preamble may include a file of TeX's own, which is not missed.
  if not expansion.is_preamble then return expansion.expand(files.ask("text", name) or "") end
  return expansion.expand(files.ask("package", name:find("%.%a+$") and name or name .. ".tex") or "")
end
commands.include, commands.subfile = commands.input, commands.input

function commands.endinput(scanner) scanner:take(".*") end
