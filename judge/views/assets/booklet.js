// Sets a booklet's formulas. It runs at the end of the page, so they are set before it is printed.
"use strict";

for (const formula of document.querySelectorAll("x-equation")) {
  Reflect.get(window, "katex").render(formula.textContent, formula,
    { displayMode: formula.getAttribute("type") === "display", throwOnError: false });
}
