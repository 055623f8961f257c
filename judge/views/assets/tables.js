// Adds sorting and a search box to each table.sortable. The tables also work without JavaScript.
"use strict";

const collator = new Intl.Collator(undefined, {numeric: true, sensitivity: "base"});

// Sorts the rows by a column, reversing the order on each further click. A numeric column sorts
// in descending order first. Cells with no value come last in both directions.
function sortBy(table, rows, heading) {
  const numeric = heading.classList.contains("number");
  const before = heading.getAttribute("aria-sort");
  const descending = before ? before === "ascending" : numeric;
  for (const other of heading.parentElement.cells) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", descending ? "descending" : "ascending");

  const keyed = rows.map((row) => {
    const cell = row.cells[heading.cellIndex];
    return {row, key: numeric ? cell.dataset.value : cell.textContent};
  });
  const compare = numeric ? (a, b) => a - b : collator.compare;
  keyed.sort((a, b) => {
    if (!a.key || !b.key) return Number(!a.key) - Number(!b.key);
    return descending ? compare(b.key, a.key) : compare(a.key, b.key);
  });
  table.tBodies[0].replaceChildren(...keyed.map(({row}) => row));
}

function addSorting(table, rows) {
  for (const heading of table.tHead.rows[0].cells) {
    const button = document.createElement("button");
    button.type = "button";
    button.append(...heading.childNodes);
    button.addEventListener("click", () => sortBy(table, rows, heading));
    heading.append(button);
  }
}

// These letters do not decompose into a plain letter and an accent.
const plainLetters = {
  ß: "ss", æ: "ae", œ: "oe", þ: "th", ð: "d", đ: "d", ħ: "h", ı: "i", ł: "l", ø: "o", ς: "σ",
};

// Returns text in lower case, without accents and apostrophes.
function plain(text) {
  const letters = text.normalize("NFKD").toLowerCase().replace(/[\p{M}'’]/gu, "");
  return [...letters].map((letter) => plainLetters[letter] ?? letter).join("");
}

// Adds a box that shows only the rows that have each word typed in it, in any order.
function addSearch(table, rows) {
  const names = rows.map((row) =>
    plain([...row.querySelectorAll("th, .id")].map((cell) => cell.textContent).join(" ")));
  const box = document.createElement("input");
  box.type = "search";
  box.placeholder = table.dataset.search;
  box.setAttribute("aria-label", box.placeholder);
  box.autocomplete = "off";
  const filter = () => {
    const wanted = plain(box.value).split(/[\s,]+/);
    rows.forEach((row, index) => {
      row.hidden = !wanted.every((word) => names[index].includes(word));
    });
  };
  box.addEventListener("input", filter);
  // After Back, a browser may restore or clear the box's text without sending an input event.
  addEventListener("pageshow", () => setTimeout(filter));
  table.closest("section").querySelector("h2").after(box);
}

for (const table of document.querySelectorAll("table.sortable")) {
  const rows = [...table.querySelector("tbody").rows];
  addSorting(table, rows);
  addSearch(table, rows);
}
