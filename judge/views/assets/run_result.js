// Shows the reply to one run. What a program wrote gets into the page only as text.
/* global locales */
/* exported copyOf, isUnchecked, showRun */
"use strict";

// A browser takes seconds to lay out a megabyte of text.
const mostShownCharacters = 20000;

/**
 * Returns a copy of a translated piece of site/parts/run_pieces.html.
 * @param {string} name
 */
function copyOf(name, number = "") {
  const pieces = /** @type {HTMLTemplateElement} */ (document.getElementById("run-pieces")).content;
  const copy = /** @type {HTMLElement} */ (pieces.querySelector(`[data-piece="${name}"]`).cloneNode(true));
  if (number) copy.textContent = copy.textContent.replace("#", number);
  return copy;
}

/**
 * Returns the start and end, in each text, of the first word that differs, or null if none does. A
 * text that has run out of words gets an empty range after its last word.
 * @param {string[]} texts
 */
function firstDifference(texts) {
  const streams = texts.map((text) => text.matchAll(/[^ \t\r\n]+/g));
  for (;;) {
    /** @type {(RegExpMatchArray | undefined)[]} */
    const words = streams.map((stream) => stream.next().value);
    if (!words[0] && !words[1]) return null;
    if (words[0]?.[0] === words[1]?.[0]) continue;
    return words.map((word, side) => {
      const start = word?.index ?? texts[side].trimEnd().length;
      return [start, start + (word?.[0].length ?? 0)];
    });
  }
}

/**
 * Returns a figure with the text or, if that is long, with its start or the part around the range.
 * @param {string} name
 * @param {string} text
 * @param {number[]} [range] The part to mark.
 */
function figureOf(name, text, range, wasCut = false) {
  const figure = copyOf(name);
  if (!text && !range) {
    figure.append(copyOf("empty"));
    return figure;
  }
  const box = figure.appendChild(copyOf("text"));
  const first = range && range[1] > mostShownCharacters ? Math.max(0, range[0] - mostShownCharacters / 2) : 0;
  const last = first + mostShownCharacters;
  if (range) {
    const mark = copyOf(range[0] === range[1] ? "gap" : "mark");
    mark.textContent = text.slice(range[0], Math.min(range[1], last));
    box.append(text.slice(first, range[0]), mark, text.slice(range[1], last));
  } else {
    box.append(text.slice(0, last));
  }
  if (wasCut || text.length > mostShownCharacters) figure.append(copyOf("shortened"));
  return figure;
}

/** @param {any} reply */
function usageOf(reply) {
  const format = new Intl.NumberFormat(locales, { maximumFractionDigits: 1 }).format;
  return `${format(Math.round(reply.cpu_ms))} ms · ${format(reply.memory_kib / 1024)} MiB`;
}

/** @param {any} reply */
function textsOf(reply) {
  const isWrong = ["WA", "PA"].includes(reply.verdict);
  const ranges = isWrong && reply.expected ? firstDifference([reply.output, reply.expected]) : null;
  const panels = copyOf("panels");
  if (reply.input) panels.append(figureOf("input", reply.input));
  panels.append(reply.transcript
    ? figureOf("transcript", reply.transcript) : figureOf("output", reply.output, ranges?.[0], reply.output_truncated));
  if (reply.expected) panels.append(figureOf("answer", reply.expected, ranges?.[1]));
  const parts = [panels];
  if (ranges) parts.push(copyOf("difference"));
  if (reply.stderr) parts.push(figureOf("stderr", reply.stderr));
  return parts;
}

/**
 * Returns whether the program ended normally, but nothing judged its output. That is so for the
 * user's own input, and for a public grader whose output the problem's checker may not understand.
 * @param {any} reply
 */
const isUnchecked = (reply) => reply.verdict === "AC" && !reply.judged;

/** @param {HTMLElement} row */
function scrollToMarks(row) {
  for (const mark of row.querySelectorAll("mark")) {
    const box = mark.parentElement;
    box.scrollTop = mark.offsetTop - box.clientHeight / 2;
  }
}

/**
 * Appends a row for the reply to `list`. It is open unless it is a passed sample, or one is open.
 * @param {HTMLElement} list
 * @param {any} reply
 * @param {number} sample The sample's number, or 0 for the user's own input.
 */
function showRun(list, reply, sample) {
  if (reply.verdict === "CE") {
    list.append(figureOf("errors", reply.compile.log || reply.message));
    return;
  }
  if (sample <= 1 && reply.compile.log) {
    list.appendChild(copyOf("warnings")).append(figureOf("log", reply.compile.log));
  }
  const row = copyOf("row");
  // "Accepted" is kept for submissions.
  const verdict = reply.verdict !== "AC" ? reply.verdict : isUnchecked(reply) ? "finished" : "passed";
  const summary = row.querySelector("summary");
  summary.prepend(sample ? copyOf("sample", String(sample)) : copyOf("own"), copyOf(verdict));
  summary.querySelector("small").textContent = usageOf(reply);
  if (reply.message && reply.verdict !== "AC") row.appendChild(copyOf("message")).textContent = reply.message;
  row.append(...textsOf(reply));
  row.addEventListener("toggle", () => scrollToMarks(row));
  row.toggleAttribute("open", verdict !== "passed" && !list.querySelector("[open]"));
  list.append(row);
}
