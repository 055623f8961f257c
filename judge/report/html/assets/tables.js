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
    if (!a.key || !b.key) return !a.key - !b.key;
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

function addSearch(table, rows) {
  const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();
  const names = rows.map((row) =>
    plain([...row.querySelectorAll("th, .id")].map((cell) => cell.textContent).join(" ")));
  const box = document.createElement("input");
  box.type = "search";
  box.placeholder = "Find by name or ID";
  box.setAttribute("aria-label", box.placeholder);
  box.addEventListener("input", () => {
    const wanted = plain(box.value);
    rows.forEach((row, index) => { row.hidden = !names[index].includes(wanted); });
  });
  table.closest("section").querySelector("h2").after(box);
}

for (const table of document.querySelectorAll("table.sortable")) {
  const rows = [...table.tBodies[0].rows];
  addSorting(table, rows);
  addSearch(table, rows);
}
