// Sets a booklet's formulas and lays out its samples. It runs at the end of the page, so that is
// done before the page is printed.
"use strict";

for (const formula of document.querySelectorAll("x-equation")) {
  Reflect.get(window, "katex").render(formula.textContent, formula,
    { displayMode: formula.getAttribute("type") === "display", throwOnError: false });
}

// A line of more than 42 characters would wrap in half of the page, and look like two lines.
for (const table of document.querySelectorAll("table:has(th + th):has(td > pre)")) {
  const isSample = table.querySelectorAll("th, td").length === 4;
  const lines = [...table.querySelectorAll("pre")].flatMap((block) => block.textContent.split("\n"));
  table.classList.toggle("wide", isSample && lines.some((line) => line.trimEnd().length > 42));
}
