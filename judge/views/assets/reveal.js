// Plays the reveal. The server has worked out every step and rendered every text, so this file knows no
// scoring rule. Only the rows on the screen are in the document.
/* global all */
"use strict";

/**
 * A row at the start: its rank, its total, its cells, and the columns that it solved first. A total or a cell is an
 * index among the children of its template.
 * @typedef {[number, number, number[], number[]]} StartingRow
 */

/**
 * A RevealStep of contest/reveal.hpp: its row, column, cell, position, first solver or -1, totals, changes of rank and
 * order. A step that announces a row holds only the row.
 * @typedef {[number, number?, number?, number?, number?, number[][]?, number[][]?, number[]?]} PlannedStep
 */

/** The standings after some of the steps. */
class RevealedTable {
  /** @param {StartingRow[]} start */
  constructor(start) {
    this.rows = start.map(([rank, total, cells, firstSolves]) =>
      ({ rank, total, cells: [...cells], firstSolves: [...firstSolves], isAnnounced: false }));
    this.order = start.map((_, row) => row);
    this.played = 0;
  }

  /** @param {PlannedStep} step */
  play([row, column, cell, position, firstSolver, totals, ranks, order]) {
    this.played += 1;
    if (column === undefined) {
      this.rows[row].isAnnounced = true;
      return;
    }
    this.rows[row].cells[column] = cell;
    this.rows[firstSolver]?.firstSolves.push(column);
    for (const [changed, total] of totals) this.rows[changed].total = total;
    this.order.splice(this.order.lastIndexOf(row), 1);
    this.order.splice(position, 0, row);
    if (order.length > 0) this.order = [...order];
    for (const [first, count, change] of ranks) {
      for (let line = first; line < first + count; line++) this.rows[this.order[line]].rank += change;
    }
  }
}

/** Shows a RevealedTable, and moves through the steps. One more place follows the last step: the ending. */
class RevealStage {
  constructor() {
    /** @param {string} id */
    const partsOf = (id) => [.../** @type {HTMLTemplateElement} */ (document.getElementById(id)).content.children];
    this.teams = /** @type {HTMLElement[]} */ (partsOf("teams"));
    this.totals = partsOf("totals");
    this.cells = partsOf("cells");
    const [star, honour] = partsOf("first-solve");
    this.star = star;
    this.honour = honour;
    this.labels = all(".problem-label").map((heading) => heading.textContent);
    /** @type {[StartingRow[], PlannedStep[]]} */
    const [start, steps] = JSON.parse(document.getElementById("teams").dataset.plan);
    this.start = start;
    this.steps = steps;
    this.table = new RevealedTable(start);
    this.place = 0;
    this.top = 0;
    this.lineCount = Number(getComputedStyle(document.body).getPropertyValue("--lines"));
    document.body.style.setProperty("--columns", String(Math.max(1, this.labels.length)));
  }

  /** @param {number} wanted */
  goTo(wanted) {
    const place = Math.max(0, Math.min(wanted, this.steps.length + 1));
    const isAnimated = place === this.place + 1 && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    const before = new Map(this.table.order.map((row, position) => [row, position - this.top]));
    const played = Math.min(place, this.steps.length);
    if (played < this.table.played) this.table = new RevealedTable(this.start);
    while (this.table.played < played) this.table.play(this.steps[this.table.played]);
    this.place = place;
    this.drawLines(isAnimated ? before : undefined);
    this.drawCaption();
    document.getElementById("opening").hidden = place > 0;
    document.getElementById("ending").hidden = place <= this.steps.length;
  }

  // Keeps the place in the address, for a reload.
  remember() {
    history.replaceState(null, "", `#${this.place}`);
  }

  /**
   * @param {string} tag
   * @param {string} className
   * @param {(Node | string)[]} children Each node is copied.
   */
  element(tag, className, ...children) {
    const made = document.createElement(tag);
    made.className = className;
    made.append(...children.map((child) => typeof child === "string" ? child : child.cloneNode(true)));
    return made;
  }

  /** @param {number} row */
  rankOf(row) {
    return "unofficial" in this.teams[row].dataset ? "–" : String(this.table.rows[row].rank);
  }

  /** @param {number} row */
  metalOf(row) {
    return this.table.rows[row].isAnnounced ? this.teams[row].dataset.metal ?? "" : "";
  }

  /** @param {number} row */
  lineOf(row) {
    const { total, cells, firstSolves, isAnnounced } = this.table.rows[row];
    const line = this.element("tr", `${this.metalOf(row)} ${isAnnounced ? "announced" : ""}`);
    const name = this.element("th", "team", this.teams[row]);
    name.setAttribute("scope", "row");
    line.append(this.element("td", "rank", this.rankOf(row)), name, this.element("td", "total", this.totals[total]));
    cells.forEach((cell, column) => {
      const box = this.element("td", firstSolves.includes(column) ? "first-solve" : "", this.cells[cell]);
      if (firstSolves.includes(column)) box.firstElementChild.prepend(this.star.cloneNode(true));
      line.append(box);
    });
    return line;
  }

  /** @param {Map<number, number>} [before] Each row's line on the screen before this step, if it is animated. */
  drawLines(before) {
    const { order } = this.table;
    const [lastRow, lastColumn] = this.steps[this.place - 1] ?? [];
    const [nextRow, nextColumn] = this.steps[this.place] ?? [];
    const focus = lastColumn === undefined ? lastRow ?? nextRow : nextRow;
    // The caption of a medal covers the last lines, so the focus stays above them.
    const linesAbove = this.lineCount - 3;
    const lowestTop = focus !== undefined && this.metalOf(focus) ? Infinity : order.length - this.lineCount;
    this.top = Math.max(0, Math.min(order.indexOf(focus) - linesAbove, lowestTop));
    /** @param {number} line */
    const isInView = (line) => line >= 0 && line < this.lineCount;
    /** @param {number} line */
    const offsetOf = (line) => `translateY(${100 * Math.max(-1, Math.min(line, this.lineCount))}%)`;
    const body = document.getElementById("lines");
    body.replaceChildren();
    order.forEach((row, position) => {
      const now = position - this.top;
      if (!isInView(now) && !isInView(before?.get(row))) return;
      const line = body.appendChild(this.lineOf(row));
      const boxes = [...line.children].slice(3);
      line.style.transform = offsetOf(now);
      line.classList.toggle("focus", row === focus);
      if (row === nextRow) boxes[nextColumn]?.classList.add("next");
      if (!before) return;
      if (row === lastRow && lastColumn !== undefined) {
        line.classList.add("moving");
        boxes[lastColumn].animate({ transform: ["rotateX(90deg)", "none"] }, 250);
      }
      line.animate({ transform: [offsetOf(before.get(row)), offsetOf(now)] },
        { delay: lastColumn === undefined ? 0 : 450, duration: 650, easing: "ease-in-out", fill: "backwards" });
    });
  }

  // Tells of the last step, since its row may have left the screen.
  drawCaption() {
    const caption = document.getElementById("caption");
    const [row, column, cell, , firstSolver] = this.steps[this.place - 1] ?? [];
    caption.replaceChildren();
    caption.className = row !== undefined && column === undefined ? `announced ${this.metalOf(row)}` : "";
    if (row === undefined) return;
    const { total, firstSolves } = this.table.rows[row];
    caption.append(this.element("div", "rank", this.rankOf(row)), this.element("div", "team", this.teams[row]));
    /** @param {string} text */
    const addHonour = (text) =>
      caption.appendChild(this.element("div", "", this.honour)).firstElementChild.append(text);
    if (column === undefined) {
      if (firstSolves.length > 0) addHonour(this.labels.filter((_, one) => firstSolves.includes(one)).join(", "));
    } else {
      if (firstSolver >= 0) addHonour(this.teams[firstSolver].firstElementChild.textContent);
      caption.append(this.element("b", "", this.labels[column]), this.element("div", "outcome", this.cells[cell]));
    }
    caption.append(this.element("div", "total", this.totals[total]));
  }
}

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}

function startReveal() {
  const stage = new RevealStage();
  /** @type {Record<string, number>} */
  const moves = {
    " ": 1, ArrowRight: 1, ArrowDown: 1, PageDown: 1, End: Infinity,
    Backspace: -1, ArrowLeft: -1, ArrowUp: -1, PageUp: -1, Home: -Infinity,
  };
  document.addEventListener("keydown", (event) => {
    const pressesButton = event.key === " " && document.activeElement.closest("form");
    if (event.ctrlKey || event.altKey || event.metaKey || pressesButton) return;
    if (event.key.toLowerCase() === "f" && !event.repeat && document.fullscreenEnabled) toggleFullScreen();
    if (!(event.key in moves)) return;
    event.preventDefault();
    stage.goTo(stage.place + moves[event.key]);
  });
  // Browsers limit how often the address may change, so a key that is held down changes it only once.
  document.addEventListener("keyup", () => stage.remember());
  for (const [id, move] of Object.entries({ back: -1, forward: 1 })) {
    document.getElementById(id).addEventListener("click", () => {
      stage.goTo(stage.place + move);
      stage.remember();
    });
  }
  document.getElementById("full-screen").hidden = !document.fullscreenEnabled;
  document.getElementById("full-screen").addEventListener("click", toggleFullScreen);
  const followAddress = () => stage.goTo(parseInt(location.hash.slice(1), 10) || 0);
  window.addEventListener("hashchange", followAddress);
  followAddress();
}

startReveal();
