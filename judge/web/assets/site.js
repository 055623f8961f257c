// Keeps a page up to date by fetching parts of it again when the server sends an event. The server
// renders all the HTML; layout.hpp describes the attributes that mark those parts.
"use strict";

const all = (selector, root = document) => [...root.querySelectorAll(selector)];

function decorate(root) {
  for (const time of all("time", root)) {
    const moment = new Date(time.dateTime);
    const isToday = moment.toDateString() === new Date().toDateString();
    time.title = time.textContent;
    time.textContent = moment.toLocaleString(
      [], isToday ? { timeStyle: "medium" } : { dateStyle: "medium", timeStyle: "short" });
  }
  for (const clock of all("[data-left]", root)) {
    clock.dataset.until = Date.now() + Number(clock.dataset.left);
  }
  for (const name of all("[data-language]", root)) {
    const code = name.dataset.language;
    try {
      name.textContent = new Intl.DisplayNames([code], { type: "language" }).of(code);
    } catch {
      // The text is not a valid language code, so it is shown unchanged.
    }
  }
  for (const formula of window.katex ? all("x-equation", root) : []) {
    window.katex.render(formula.textContent, formula,
      { displayMode: formula.getAttribute("type") === "display", throwOnError: false });
  }
}

function markUnread() {
  const mark = document.querySelector("#unread[data-latest]");
  if (!mark) return;
  const key = `read-${mark.dataset.user}`;
  if (document.getElementById("messages")) localStorage.setItem(key, mark.dataset.latest);
  mark.hidden = Number(mark.dataset.latest) <= Number(localStorage.getItem(key));
}

let toastTimer;
function toast(text, address) {
  const note = document.createElement(address ? "a" : "span");
  note.textContent = text.length > 200 ? `${text.slice(0, 200)}…` : text;
  if (address) note.href = address;
  document.getElementById("toast").replaceChildren(note);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => note.remove(), 20000);
}

// Replaces the element `old` with `fresh`, preserving the user's state: open <details> elements,
// scroll positions, edited text areas and checkboxes, and the keyboard focus.
function replaceRegion(old, fresh) {
  const placeOf = (field) => `${field.form?.getAttribute("action")} ${field.name}`;
  const focused = old.contains(document.activeElement) ? document.activeElement : null;
  const focusable = "a, button, summary, [tabindex]";
  const focusIndex = all(focusable, old).indexOf(focused);
  const open = all("details", old).map((details) => details.open);
  const scrolled = all(".scroll", old).map((box) => box.scrollLeft);
  const said = old.querySelector("[data-say]")?.textContent;
  const typed = new Map(all("textarea, [type=checkbox]", old)
    .filter((field) => field === focused || field.value !== field.defaultValue ||
      field.checked !== field.defaultChecked)
    .map((field) => [placeOf(field), field]));

  decorate(fresh);
  old.replaceWith(fresh);
  for (const field of all("textarea, [type=checkbox]", fresh)) {
    if (typed.has(placeOf(field))) field.replaceWith(typed.get(placeOf(field)));
  }
  all("details", fresh).forEach((details, index) => { details.open = open[index] ?? details.open; });
  all(".scroll", fresh).forEach((box, index) => { box.scrollLeft = scrolled[index] ?? 0; });
  (all(focusable, fresh)[focusIndex] ?? focused)?.focus({ preventScroll: true });
  const says = fresh.querySelector("[data-say]")?.textContent;
  if (says && says !== said) toast(says);
}

const asServed = new Map(all("[data-live]").map((region) => [region.id, region.outerHTML]));
const stale = new Set();
let isFetching = false;

async function fetchStale() {
  const ids = [...stale];
  stale.clear();
  let pause = ids.includes("standings") ? 1000 + 2000 * Math.random() : 300;
  try {
    const answer = await fetch(document.body.dataset.address);
    if (answer.redirected) {
      toast("You have been logged out.", answer.url);
      return;
    }
    if (!answer.ok) throw new Error(answer.statusText);
    const page = new DOMParser().parseFromString(await answer.text(), "text/html");
    for (const id of ids) {
      const fresh = page.getElementById(id);
      if (!fresh || fresh.outerHTML === asServed.get(id)) continue;
      asServed.set(id, fresh.outerHTML);
      replaceRegion(document.getElementById(id), document.adoptNode(fresh));
    }
    markUnread();
  } catch {
    for (const id of ids) stale.add(id);
    pause = 5000;
  }
  setTimeout(() => {
    isFetching = stale.size > 0;
    if (isFetching) fetchStale();
  }, pause);
}

function refresh(selector) {
  for (const region of all(selector)) stale.add(region.id);
  if (isFetching || stale.size === 0) return;
  isFetching = true;
  fetchStale();
}

const refreshFor = (event) => refresh(`[data-live~="${event}"]`);

let stream;
let hasListened = document.hidden;

// Opens the event stream if the tab is visible, and closes it if the tab is hidden. A browser
// allows only six connections to one site, so background tabs must not hold any.
function listen() {
  stream?.close();
  if (document.hidden || !("events" in document.body.dataset)) return;
  stream = new EventSource("/api/v1/events");
  stream.onopen = () => {
    refresh(hasListened ? "[data-live]" : "[data-pending]");
    hasListened = true;
  };
  stream.onerror = () => {
    if (stream.readyState === EventSource.CLOSED) {
      refresh("#unread");  // This fetch detects whether the session has ended.
      setTimeout(listen, 5000 + 5000 * Math.random());
    }
  };
  for (const name of ["standings", "problems", "queue"]) {
    stream.addEventListener(name, () => refreshFor(name));
  }
  stream.addEventListener("submission", ({ data }) =>
    refresh(`[data-live~="submission"], [data-live~="submission:${JSON.parse(data).id}"]`));
  stream.addEventListener("message", ({ data }) => {
    const { answer, question } = JSON.parse(data);
    if (!document.getElementById("messages")) toast(answer ?? question, "/messages");
    refreshFor("message");
  });
}

function tick() {
  const clock = document.querySelector("[data-until]");
  if (!clock) return;
  const left = Math.max(0, Math.ceil((clock.dataset.until - Date.now()) / 1000));
  const twoDigits = (number) => String(Math.floor(number)).padStart(2, "0");
  const days = left >= 86400 ? `${Math.floor(left / 86400)} d ` : "";
  clock.textContent =
    `${days}${Math.floor(left / 3600) % 24}:${twoDigits(left / 60 % 60)}:${twoDigits(left % 60)}`;
  if (left === 0) refreshFor("phase");
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  const isRepeat = event.timeStamp - (form.dataset.sent ?? -Infinity) < 1500;
  if (isRepeat || (form.dataset.warning && !confirm(form.dataset.warning))) {
    event.preventDefault();
  } else {
    form.dataset.sent = event.timeStamp;
  }
});

document.addEventListener("change", ({ target }) => {
  if (target.name !== "files") return;
  const { language } = target.form.elements;
  const isUsual = ({ name }) =>
    target.dataset.usual.split(" ").includes(name.split(".").pop().toLowerCase());
  if (language?.selectedOptions[0].defaultSelected && ![...target.files].some(isUsual)) {
    language.value = "";
  }
  const size = [...target.files].reduce((sum, file) => sum + file.size, 0);
  const limit = Number(target.form.querySelector("[data-limit]").dataset.limit);
  target.setCustomValidity(size > limit ? "This is larger than the limit." : "");
  target.reportValidity();
});

decorate(document);
markUnread();
tick();
setInterval(tick, 500);
setInterval(() => document.hidden || refreshFor("tick"), 5000);
document.addEventListener("visibilitychange", listen);
window.addEventListener("pagehide", () => stream?.close());
listen();
