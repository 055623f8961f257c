-- The commands of common packages, and of the document classes of CMS, Kattis and Polygon.
local expansion = require("expansion")
local files = require("files")
local page = require("page")

local commands, math_commands, expand = expansion.commands, expansion.math_commands, expansion.expand

local function each(names, handler, target)
  for name in names:gmatch("%S+") do (target or commands)[name] = handler end
end

-- Returns a handler that reads arguments by `signature`, and passes them to `convert`.
local function taking(signature, convert)
  return function(scanner) return convert(scanner:arguments(signature)) end
end

local function constant(text) return function() return text end end

local function last_argument(signature, format)
  return taking(signature, function(...)
    return (format or "%s"):format(expand(select(-1, ...), {is_table = false}))
  end)
end

-- These only affect the layout, or are notes among the setters. The keys are their signatures.
for signature, names in pairs({
  [""] = [[noindent indent centering raggedright raggedleft frenchspacing makeatletter makeatother
           relax protect selectfont normalsize small footnotesize scriptsize tiny large sf sffamily
           rm rmfamily normalfont sc scshape upshape mdseries hline toprule midrule bottomrule
           arraybackslash nextsample remainingsamples maketitle unskip ignorespaces sloppy strut
           leavevmode nobreak allowbreak FloatBarrier onecolumn twocolumn columnbreak endhead
           endfirsthead nopagecolor global long boldmath null displaystyle - / @]],
  m = [[pagestyle thispagestyle cline hhline fontfamily fontencoding lstset usetikzlibrary tikzset
        SetUnicodeOption hypersetup geometry selectlanguage vphantom hphantom author date
        graphicspath setContestDay setContestLogo setProblemAuthor linespread hyphenation newlength
        needspace Needspace noalign index pagecolor]],
  mm = "setlength addtolength setcounter addtocounter fontsize pdfglyphtounicode",
  ["*m"] = "vspace enlargethispage",
  o = "nopagebreak addlinespace",
  om = "color rowcolor cellcolor arrayrulecolor captionsetup setlist todo fixme",
  omm = "rule",
  mmm = "definecolor",
  mom = "newcolumntype",
}) do
  each(names, taking(signature, constant("")))
end
each("parindent parskip itemsep tabcolsep columnsep leftmargin labelwidth fboxsep vskip hskip kern",
     function(scanner) scanner:take("%s*=?%s*%-?[%d.]*%s*\\?%a+") end)
commands.cmidrule = function(scanner) scanner:take("%b()") scanner:argument() end

each("par smallskip medskip bigskip vfill newpage clearpage", constant("\n\n"))
commands.pagebreak = taking("o", constant("\n\n"))
each("hfill quad qquad enspace space", constant(" "))
commands.hspace = taking("*m", constant(" "))
commands.phantom = taking("m", constant("\u{2007}"))
each("Large LARGE huge Huge", constant("\\bfseries"))
each("newline linebreak", constant(page.line_break))
commands.xspace = constant(" ")

commands["\\"] = function(scanner)
  scanner:take("%*")
  scanner:take("%s*%[%-?[%d.]+%s*%a%a%]")
  return expansion.context.is_table and "\\\\{}" or page.line_break
end
commands.tabularnewline = commands["\\"]

each("mbox fbox hbox text textsf textrm textnormal textup textsc centerline afterpage frame num numprint np",
     last_argument("m"))
each("makebox framebox", last_argument("oom"))
each("colorbox textcolor", last_argument("omm"))
each("scalebox rotatebox", last_argument("omom"))
each("shortstack makecell", last_argument("om"))
commands.fcolorbox = last_argument("mmm")
commands.resizebox = last_argument("*mmm")
commands.raisebox = last_argument("moom")
commands.parbox = last_argument("ooomm")
commands.circled = last_argument("m", "(%s)")
commands.ensuremath = taking("m", expansion.formula)

-- Pandoc refuses these around whole paragraphs.
for name, known in pairs({textbf = "textbf", textit = "textit", emph = "emph", texttt = "texttt",
                          underline = "underline", uline = "underline", file = "texttt"}) do
  commands[name] = taking("m", function(source)
    local text = expand(source, {is_table = false})
    return text:find("\n\n") and text or "\\" .. known .. "{" .. text .. "}"
  end)
end

-- In Polygon's class, \t sets code. LaTeX's own \t, an accent, is hardly used.
commands.t = commands.texttt

for name, symbol in pairs({texttrademark = "™", textdegree = "°", euro = "€", checkmark = "✓",
                           textvisiblespace = "␣", textbar = "|", textunderscore = "_",
                           textendash = "–", textemdash = "—", textbullet = "•", No = "№"}) do
  commands[name] = function() return page.text(symbol) end
end
commands.ding = taking("m", function(code) return ({["51"] = "✓", ["55"] = "✗"})[code] or "•" end)
commands.char = function(scanner)
  local code = tonumber(scanner:take("%d+") or "")
  if code and code < 128 then return page.text(string.char(code)) end
  scanner:take("`\\?")
  return page.text(scanner:character())
end

commands["("] = function(scanner) return expansion.formula(scanner:balanced_until("\\%)"), false) end
commands["["] = function(scanner) return expansion.formula(scanner:balanced_until("\\%]"), true) end

local function code(text) return page.inline("<code>" .. page.escape(text) .. "</code>") end
commands.verb = function(scanner)
  scanner:take("%*")
  return code(scanner:raw_until(scanner:character()))
end
commands.lstinline = function(scanner) scanner:arguments("o") return code(scanner:verbatim()) end
commands.mintinline = function(scanner) scanner:arguments("om") return code(scanner:verbatim()) end

local function link(address, text)
  return page.inline('<a href="' .. page.escape(address:gsub("\\", "")) .. '">') .. text ..
         page.inline("</a>")
end
commands.url = function(scanner)
  local address = scanner:verbatim()
  return link(address, page.text(address))
end
commands.href = function(scanner) return link(scanner:verbatim(), expand(scanner:argument())) end

local function heading(level)
  return taking("*om", function(_, title) return "\n\n\\" .. level .. "{" .. expand(title) .. "}\n\n" end)
end
for level in ("section subsection subsubsection paragraph"):gmatch("%S+") do
  commands[level] = heading(level)
end
for name, word in pairs({InputFile = "Input", OutputFile = "Output", Interaction = "Interaction",
                         Example = "Example", Examples = "Examples", Explanation = "Explanation",
                         Explanations = "Explanation", Note = "Note", Notes = "Notes",
                         Scoring = "Scoring", Constraints = "Constraints",
                         Implementation = "Implementation", Specification = "Specification",
                         Illustration = "Illustration", SampleGrader = "SampleGrader"}) do
  commands[name] = constant("\n\n\\section{" .. page.word(word) .. "}\n\n")
end
each("problemname title", taking("m", function(title) page.title = title end))

commands.item = function(scanner)
  local label = scanner:optional_argument()
  if not label then return "\\item{}" end
  if expansion.context.list == "description" then return "\\item[{" .. expand(label) .. "}]" end
  return "\\item{}" .. expand(label) .. " "
end
commands.multicolumn = taking("mmm", function(count, _, text)
  local columns = expansion.literal(count):match("^%d%d?%d?$") or "1"
  return ("\\multicolumn{%s}{c}{%s}"):format(columns, expand(text, {is_table = false}))
end)
commands.multirow = last_argument("omomom")

local function text_of(name) return files.ask("text", expansion.literal(name)) or "" end
local function listing(...) return page.block(page.preformatted(text_of(select(-1, ...)))) end
each("verbatiminput VerbatimInput lstinputlisting", taking("*om", listing))
commands.inputminted = taking("omm", listing)

-- Returns the text of a sample that is typed in the statement, where a blank line is a line's end.
local function typed_sample(source)
  local name = source:match("^%s*\\%a*input%s*{(.-)}%s*$")
  if name then return text_of(name) end
  local text = expand(source:gsub("\\%%", "\\percent "):gsub("%%[^\n]*\n?[ \t]*", ""):gsub("\n", "\1"),
                      {is_math = true})
  text = text:gsub("\\\\", "\1"):gsub("\\newline ?", "\1"):gsub("\\percent ?", "%%")
  text = text:gsub("\\phantom{.-}", " "):gsub("\\textbackslash ?", "\2"):gsub("\\%a+ ?", "")
  text = text:gsub("\\?[{}$~]", function(found) return found == "~" and " " or found:sub(2) end)
  return (text:gsub("\\(.)", "%1"):gsub("\2", "\\"):gsub(" *\1[\1 ]-\1", "\n"):gsub("\1", "\n"))
end
each("exmp esempio", taking("mm", function(input, output)
  return page.sample(typed_sample(input), typed_sample(output))
end))
commands.exmpfile = taking("omm", function(_, input, output)
  return page.sample(text_of(input), text_of(output))
end)

local page_width = 640

local function picture(options, source)
  local name = expansion.literal(source)
  local address = files.ask("picture", name)
  if not address then return page.missing_picture(name) end
  local size = ""
  for _, side in ipairs({"height", "width"}) do
    local share = expansion.share_of_width(options:match("%f[%a]" .. side .. "%s*=([^,]*)") or "")
    if share then size = (' %s="%d"'):format(side, math.floor(math.min(share, 2) * page_width)) end
  end
  return page.inline(('<img src="%s" alt="%s"%s>'):format(address, page.escape(name), size))
end
commands.includegraphics = taking("*om", picture)
commands.illustration = taking("mmm", function(width, name, caption)
  return "\n\n\\begin{center}" .. picture("width=" .. width .. "\\textwidth", name) .. "\n\n" ..
         expand(caption) .. "\\end{center}\n\n"
end)
commands.tikz = function(scanner)
  scanner:arguments("o")
  if scanner:sees("%s*{") then scanner:argument() else scanner:raw_until(";") end
  page.warn("a drawing in TikZ is not shown; include it as a picture")
  return page.missing_picture("TikZ")
end

local counts, labels = {Figure = 0, Table = 0, Subtask = 0}, {}
local last_number = "?"

commands.caption = taking("*om", function(_, text)
  local kind = expansion.context.float or "Figure"
  counts[kind] = counts[kind] + 1
  last_number = tostring(counts[kind])
  return ("\n\n%s %s: %s\n\n"):format(page.word(kind), last_number, expand(text))
end)
commands.label = taking("m", function(name)
  if expansion.context.float then labels[name] = last_number end
end)
each("ref autoref cref eqref", taking("m", function(name)
  return page.inline(function()
    if not labels[name] then page.warn("the reference to " .. name .. " is shown as ?") end
    return labels[name] or "?"
  end)
end))

local function footnote_mark(number) return page.inline("<sup>" .. number .. "</sup>") end
commands.footnotemark = taking("o", function() return footnote_mark(#page.footnotes + 1) end)
commands.footnotetext = taking("om", function(_, source)
  local text = expand(source, {is_table = false})
  table.insert(page.footnotes, footnote_mark(#page.footnotes + 1) .. " " .. text)
end)
commands.footnote = function(scanner)
  commands.footnotetext(scanner)
  return footnote_mark(#page.footnotes)
end

local points = {}
for value in os.getenv("SUBTASK_POINTS"):gmatch("%S+") do points[#points + 1] = value end

local function next_subtask(score)
  counts.Subtask = counts.Subtask + 1
  return ("\\textbf{%s %d [%s %s]}"):format(page.word("Subtask"), counts.Subtask,
                                            score or points[counts.Subtask] or "?", page.word("points"))
end
commands.subtask = function() return next_subtask() .. ": " end
commands.SubtaskWithScore = taking("m", function(score)
  return "\n\n" .. next_subtask(expand(score)) .. "\n\n"
end)
commands.OISubtask = taking("mmm", function(score, _, text)
  return "\n\n" .. next_subtask(expand(score)) .. ": " .. expand(text) .. "\n\n"
end)
commands.IIOTsubtask = commands.OISubtask

local function setting(variable, description)
  local value = os.getenv(variable)
  if not value then page.warn(description .. " is not known, and is shown as ?") end
  return value or "?"
end
for name, variable in pairs({inputfile = "INPUT_FILE", outputfile = "OUTPUT_FILE",
                             timelimit = "TIME_LIMIT", memorylimit = "MEMORY_LIMIT"}) do
  commands[name] = function() return page.text(setting(variable, "\\" .. name)) end
end
math_commands.constant = taking("m", function(name)
  return setting("CONSTANT_" .. expansion.literal(name), "the constant " .. name)
end)
commands.constant = function(scanner) return page.text(math_commands.constant(scanner)) end

-- The class of CMS statements gets these values by running Python.
for _, target in ipairs({commands, math_commands}) do
  each("pynum limiti limitist constraints stconstraints", taking("om", function(_, name)
    page.warn("the value of " .. name .. " comes from a program, and is shown as its name")
    return "\\texttt{" .. name:gsub("[^%w]", " ") .. "}"
  end), target)
end

-- KaTeX lacks these commands.
each("mbox hbox textsc", last_argument("m", "\\text{%s}"), math_commands)
each("num numprint np ensuremath", last_argument("m", "{%s}"), math_commands)
math_commands.makebox = last_argument("oom", "\\text{%s}")
math_commands.emph = last_argument("m", "\\textit{%s}")
each("t file", last_argument("m", "\\texttt{%s}"), math_commands)
each("label vspace", taking("*m", constant("")), math_commands)
each("nonumber notag hfill xspace", constant(""), math_commands)
