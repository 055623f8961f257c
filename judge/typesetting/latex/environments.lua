-- The environments of common packages, and of the document classes of CMS, Kattis and Polygon.
local Scanner = require("scanner")
local expansion = require("expansion")
local page = require("page")

local environments, expand = expansion.environments, expansion.expand

-- `convert` gets the environment's name, its body and its arguments, which `signature` describes.
local function define(names, signature, convert)
  for name in names:gmatch("%S+") do
    environments[name] = function(scanner)
      local arguments = {scanner:arguments(signature)}
      return convert(name, scanner:body(name), table.unpack(arguments))
    end
  end
end

local function within(name, text) return ("\n\n\\begin{%s}%s\\end{%s}\n\n"):format(name, text, name) end

local function paragraphs(body, changes)
  changes = changes or {}
  changes.is_table = false
  return "\n\n{" .. expand(body, changes) .. "}\n\n"
end

local function plain(_, body) return paragraphs(body) end
local function quoted(_, body) return within("quote", paragraphs(body)) end

function expansion.commands.begin(scanner)
  local name = scanner:argument()
  local handler = expansion.own_environments[name] or environments[name]
  if handler then return handler(scanner) end
  page.warn("the environment " .. name .. " is not known, and is shown as plain text")
  return paragraphs(scanner:body(name))
end

-- An \end that is reached here comes from a macro, after its environment's body was read.
expansion.commands["end"] = function(scanner) scanner:argument() end

function environments.document(scanner)
  expansion.is_preamble = false
  local body = scanner:body("document")
  scanner:take(".*")
  return expand(body)
end

-- Polygon's has the title and four limits. Some classes add further arguments.
function environments.problem(scanner)
  page.title = scanner:argument()
  while scanner:sees("%s?{") do scanner:argument() end
  return expand(scanner:body("problem"))
end

function environments.comment(scanner) scanner:raw_until("\\end{comment}") end
define("solution tutorial editorial", "", function() end)

define("example examplewide flushleft flushright small footnotesize large samepage sloppypar abstract",
       "", plain)
define("multicols spacing adjustbox otherlanguage", "m", plain)
define("quote quotation verse warning danger framed shaded", "", quoted)
define("mdframed tcolorbox", "o", quoted)
define("center centering", "", function(_, body) return within("center", paragraphs(body)) end)
define("Input Output Interaction", "", function(name, body)
  return "\n\n\\section{" .. page.word(name) .. "}" .. paragraphs(body)
end)

define("minipage subfigure", "ooom", function(_, body, _, _, _, width)
  return paragraphs(body, {width = expansion.share_of_width(width)})
end)

local function float(name, body)
  return within("center", paragraphs(body, {float = name:find("table") and "Table" or "Figure"}))
end
define("figure figure* table table*", "o", float)
define("wrapfigure wraptable", "omom", float)

define("tikzpicture picture asy pspicture", "", function(name)
  page.warn("a drawing in the environment " .. name .. " is not shown; include it as a picture")
  return page.missing_picture(name)
end)

for name, signature in pairs({verbatim = "", Verbatim = "o", lstlisting = "o", minted = "om"}) do
  environments[name] = function(scanner)
    if not scanner:sees("[ \t]*\n") then scanner:arguments(signature) end
    return page.block(page.preformatted(scanner:raw_until("\\end{" .. name .. "}")))
  end
end

local function list(kind, body, options)
  local text = expand(body, {list = kind, is_table = false})
  local first = text:find("\\item%f[%A]")
  if not first then return text end
  local has_letters = kind == "enumerate" and (options:find("\\alph") or options:find("^%(?a[.)]$"))
  return text:sub(1, first - 1) .. within(kind, (has_letters and "[a.]" or "") .. text:sub(first))
end
define("itemize enumerate description", "o", list)
define("compactitem shortitems", "o", function(_, body) return list("itemize", body) end)
define("compactenum shortnums", "o", function(_, body, options) return list("enumerate", body, options) end)
define("list", "mm", function(_, body) return list("itemize", body) end)

-- Reduces a table's columns to one of "l", "c" and "r" for each.
local function alignments(columns)
  local scanner, letters = Scanner.new(columns), {}
  while not scanner:is_done() do
    if scanner:take("%*") then
      local count, repeated = scanner:arguments("mm")
      letters[#letters + 1] = alignments(repeated):rep(math.min(tonumber(count) or 1, 200))
    elseif not (scanner:take("%b{}") or scanner:comment()) then
      local letter = scanner:character():lower()
      if letter:find("%a") then letters[#letters + 1] = letter:match("[cr]") or "l" end
    end
  end
  return table.concat(letters)
end

local function tabular(columns, body)
  local rows = expand(body, {is_table = true}):gsub("\\\\{}%s*$", ""):gsub("\\\\{}%s*\\multicolumn", "\\\\ \\multicolumn")
  return within("tabular", "{" .. alignments(columns) .. "}" .. rows)
end
define("tabular longtable", "om", function(_, body, _, columns) return tabular(columns, body) end)
define("tabularx tabular* tabulary", "mom", function(_, body, _, _, columns) return tabular(columns, body) end)
define("signatures", "", function(_, body) return tabular("cl", body) end)

for names, format in pairs({
  ["equation equation* displaymath"] = "%s",
  ["align align* flalign flalign*"] = "\\begin{aligned}%s\\end{aligned}",
  ["gather gather* multline multline*"] = "\\begin{gathered}%s\\end{gathered}",
  ["eqnarray eqnarray*"] = "\\begin{array}{rcl}%s\\end{array}",
}) do
  define(names, "", function(_, body) return expansion.formula(format:format(body), true) end)
end
define("math", "", function(_, body) return expansion.formula(body, false) end)
