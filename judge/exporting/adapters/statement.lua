-- A pandoc filter for a statement that `arbitro export` converts from HTML. In LaTeX, it avoids the
-- packages that the document classes of Kattis's tools do not load.
local is_latex = FORMAT == "latex"

local function raw(text) return pandoc.RawInline(is_latex and "latex" or "markdown", text) end

local function latex_of(blocks)
  return (pandoc.write(pandoc.Pandoc(blocks), "latex"):gsub("%s+", " "))
end

function Code(code)
  if code.classes:includes("formula") then return raw("$" .. code.text .. "$") end
  if code.classes:includes("display-formula") then return raw("$$" .. code.text .. "$$") end
end

function Header(header)
  if not is_latex then return nil end
  local command = header.level <= 2 and "\\section*{" or "\\subsection*{"
  return pandoc.RawBlock("latex", command .. latex_of({pandoc.Plain(header.content)}) .. "}")
end

function Image(image)
  image.src = image.src:gsub("^%./", "")
  if not is_latex then return image end
  return raw("\\begin{center}\\includegraphics[width=0.5\\textwidth]{" .. image.src ..
             "}\\end{center}")
end

function Table(element)
  if not is_latex then return nil end
  local simple = pandoc.utils.to_simple_table(element)
  local lines = {"\\begin{center}\\begin{tabular}{" .. ("|l"):rep(#simple.aligns) .. "|}\\hline"}
  local function add(row)
    local cells = {}
    for index, cell in ipairs(row) do cells[index] = latex_of(cell) end
    if #cells > 0 then lines[#lines + 1] = "{}" .. table.concat(cells, " & ") .. "\\\\ \\hline" end
  end
  add(simple.headers)
  for _, row in ipairs(simple.rows) do add(row) end
  return pandoc.RawBlock("latex", table.concat(lines, "\n") .. "\n\\end{tabular}\\end{center}")
end
