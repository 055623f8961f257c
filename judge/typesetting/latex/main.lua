-- A pandoc filter that ignores its document, and turns statement.tex into html.out, title.out and
-- warnings.out. It writes requests.out instead if it needs further files, or error.out if it fails.
--
-- Pandoc alone does not know the judges' document classes, drops what it does not know without a
-- word, and reads any file that a statement names. So expansion.lua rewrites the source first, and
-- pandoc is left with paragraphs, lists, tables, fonts, accents and punctuation.
local expansion = require("expansion")
local files = require("files")
local page = require("page")
require("macros")
require("commands")
require("environments")

-- The handlers leave none of these, but a macro could bring one back.
local reads_files = {input = "", include = "", subfile = "", usepackage = "", RequirePackage = "",
                     lstinputlisting = "", inputminted = ""}

local function parse(source)
  local latex = source:gsub("\\(%a+)", reads_files)
  local is_read, document = pcall(pandoc.read, latex, "latex+raw_tex-latex_macros")
  if is_read then return document end
  local found = tostring(document):match("unexpected [^\n]-%f[\n]") or "an error"
  error({message = "pandoc cannot read it, and found " .. found .. "; check its braces and tables"})
end

local filter = {}

local function blocks_of(latex) return pandoc.walk_block(pandoc.Div(parse(latex).blocks), filter).content end

-- Warns of a command that pandoc does not know, and returns the blocks of its arguments.
local function unknown(raw)
  local name, rest = raw.text:match("^(\\[%a@]+)(.*)$")
  page.warn("the command " .. (name or raw.text:sub(1, 2)) .. " is not known, and is left out")
  return blocks_of((rest or ""):gsub("^%*?%s*%b[]", ""))
end

function filter.RawInline(raw) return pandoc.utils.blocks_to_inlines(unknown(raw)) end
filter.RawBlock = unknown

function filter.Span(span) return span.content end
filter.SmallCaps = filter.Span

function filter.Div(div)
  if not div.classes:includes("center") then return div.content end
  local blocks = div.content
  blocks:insert(1, pandoc.RawBlock("html", "<center>"))
  blocks:insert(pandoc.RawBlock("html", "</center>"))
  return blocks
end

-- The page's title is its only first-level heading.
function filter.Header(header) return pandoc.Header(math.min(header.level + 1, 6), header.content) end

local function html_of(latex)
  local options = {wrap_text = "wrap-none"}
  return page.with_parts(pandoc.write(pandoc.Pandoc(blocks_of(latex)), "html4", options))
end

local function convert()
  local is_expanded, latex = pcall(expansion.expand, files.read("statement.tex"))
  if #files.requests > 0 then return files.write("requests.out", table.concat(files.requests, "\n")) end
  if not is_expanded then error(latex) end
  local title = html_of(expansion.expand(page.title)):gsub("<.->", " "):gsub("%s+", " ")
  title = title:gsub("&(%a+);", {amp = "&", lt = "<", gt = ">", quot = '"'})
  files.write("title.out", title:find("\\") and "" or title)
  local notes = #page.footnotes > 0 and "<hr>" .. html_of(table.concat(page.footnotes, "\n\n")) or ""
  files.write("html.out", html_of(latex) .. notes)
  files.write("warnings.out", table.concat(page.warnings, "\n"))
end

function Pandoc()
  local is_converted, failure = pcall(convert)
  if is_converted then return end
  if type(failure) ~= "table" then error(failure) end
  files.write("error.out", failure.message)
end
