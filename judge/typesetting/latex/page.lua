-- Holds the parts of the page that bypass pandoc, such as formulas, pictures and samples, and the
-- page's warnings. Each part leaves a mark in the LaTeX, which is replaced in pandoc's HTML.
local page = {warnings = {}, title = "", footnotes = {}}

local parts = {}
local warned = {}
local mark_pattern = "\u{E000}(%d+)\u{E001}"

-- The headings that document classes supply. A language that is not listed gets the English ones.
local words = {
  en = {Input = "Input", Output = "Output", Interaction = "Interaction", Example = "Example",
        Examples = "Examples", Explanation = "Explanation", Note = "Note", Notes = "Notes",
        Scoring = "Scoring", Constraints = "Constraints", Implementation = "Implementation",
        Specification = "Specification", Illustration = "Illustration", Subtask = "Subtask",
        SampleGrader = "Sample grader", Figure = "Figure", Table = "Table", points = "points",
        missing = "missing picture"},
  it = {Input = "Dati di input", Output = "Dati di output", Interaction = "Interazione",
        Example = "Esempio", Examples = "Esempi", Explanation = "Spiegazione", Note = "Nota",
        Notes = "Note", Scoring = "Assegnazione del punteggio", Constraints = "Assunzioni",
        Implementation = "Implementazione", Specification = "Descrizione",
        Illustration = "Illustrazione", SampleGrader = "Grader di prova", Figure = "Figura",
        Table = "Tabella", points = "punti", missing = "immagine mancante"},
  ru = {Input = "Входные данные", Output = "Выходные данные", Interaction = "Протокол взаимодействия",
        Example = "Пример", Examples = "Примеры", Explanation = "Пояснение", Note = "Замечание",
        Notes = "Замечания", Scoring = "Система оценки", Constraints = "Ограничения",
        Subtask = "Подзадача", Figure = "Рисунок", Table = "Таблица", points = "баллов"},
}

function page.word(key)
  return (words[os.getenv("STATEMENT_LANGUAGE")] or {})[key] or words.en[key]
end

function page.warn(message)
  if not warned[message] then table.insert(page.warnings, message) end
  warned[message] = true
end

function page.escape(text)
  return (text:gsub('[&<>"]', {["&"] = "&amp;", ["<"] = "&lt;", [">"] = "&gt;", ['"'] = "&quot;"}))
end

-- Returns the mark for some HTML, or for a function that gives it once all the source is read.
function page.inline(html)
  parts[#parts + 1] = html
  return "\u{E000}" .. #parts .. "\u{E001}"
end

page.line_break = page.inline("<br>")

function page.text(text) return page.inline(page.escape(text)) end

function page.block(html) return "\n\n" .. page.inline(html) .. "\n\n" end

function page.preformatted(text)
  return "<pre>\n" .. page.escape(text:gsub("^[ \t]*\n", ""):gsub("%s+$", "")) .. "</pre>"
end

function page.formula(tex, is_display)
  return page.inline((is_display and '<x-equation type="display">' or "<x-equation>") ..
                     page.escape(tex) .. "</x-equation>")
end

function page.sample(input, output)
  return page.block(("<table><tr><th>%s</th><th>%s</th></tr><tr><td>%s</td><td>%s</td></tr></table>"):format(
    page.escape(os.getenv("INPUT_FILE")), page.escape(os.getenv("OUTPUT_FILE")),
    page.preformatted(input), page.preformatted(output)))
end

function page.missing_picture(name)
  return page.inline("<i>[" .. page.word("missing") .. ": " .. page.escape(name) .. "]</i>")
end

function page.with_parts(html)
  local function part(number)
    local found = parts[tonumber(number)] or ""
    return type(found) == "function" and found() or found
  end
  html = html:gsub("<p>" .. mark_pattern .. "</p>", function(number)
    local found = part(number)
    return (found:find("^<pre>") or found:find("^<table>")) and found
  end)
  -- A line's end at the edge of a paragraph or a cell only made room on the printed page.
  html = html:gsub(mark_pattern, part):gsub(" *<br> *", "<br>")
  return (html:gsub("<p><br>", "<p>"):gsub("<br>(</[pt]d?>)", "%1"):gsub("<p> *</p>", ""))
end

return page
