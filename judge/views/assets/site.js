// Keeps a page up to date by fetching parts of it again when the server sends an event. The server
// renders all the HTML; web/pages/layout.hpp describes the attributes that mark those parts. Every text
// comes from an attribute too, so that it is in the page's language.
/* global tabStore, browserStore, drafts */
"use strict";

const settings = document.body.dataset;
const pageLanguage = document.documentElement.lang;
// The browser may prefer a regional form of the page's language, such as en-GB.
const locales = [...navigator.languages.filter((tag) => tag.startsWith(`${pageLanguage}-`)), pageLanguage];

/**
 * @param {string} selector
 * @param {ParentNode} root
 */
function all(selector, root = document) {
  return /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
}

/**
 * @param {string} selector
 * @param {ParentNode} root
 */
function allFields(selector, root = document) {
  return /** @type {HTMLInputElement[]} */ (all(selector, root));
}

/** @param {HTMLInputElement} field */
const placeOf = (field) => `${field.form?.getAttribute("action").split("?")[0]} ${field.name}`;

// What is typed into a field with data-draft is kept in this tab until its form is accepted.
/** @param {HTMLInputElement} field */
const draftKey = (field) => `draft ${settings.user} ${placeOf(field)}`;

// Forgets the drafts of the form that led to this page, unless the page is a refusal.
function settleDrafts() {
  const sent = JSON.parse(tabStore.get("sent") ?? "[]");
  tabStore.remove("sent");
  if (document.querySelector("[role=alert]")) return;
  for (const key of sent) tabStore.remove(key);
}

// Shows a time in a picker, in the browser's time zone. The field itself is hidden, and keeps its
// exact text until the picker is changed. A text that is no time stays in view, to be corrected.
/** @param {HTMLInputElement} field */
function addTimePicker(field) {
  if (field.value && !/^\d{4}-\d\d-\d\dT[\d:.]+Z$/.test(field.value)) return;
  const picker = document.createElement("input");
  picker.type = "datetime-local";
  picker.max = "9999-12-31T23:59";
  if (field.value) {
    const time = new Date(field.value);
    picker.value = new Date(time.getTime() - time.getTimezoneOffset() * 60000).toISOString().slice(0, 16);
  }
  picker.addEventListener("change", () => {
    field.value = picker.value ? new Date(picker.value).toISOString() : "";
  });
  field.before(picker);
  field.type = "hidden";
}

/** @param {ParentNode} root */
function decorate(root) {
  allFields("[data-time]", root).forEach(addTimePicker);
  for (const note of all("[data-zone]", root)) {
    note.lastElementChild.textContent = new Intl.DateTimeFormat().resolvedOptions().timeZone;
    note.hidden = false;
  }
  for (const time of all("time", root)) {
    const moment = new Date(time.getAttribute("datetime"));
    const isToday = moment.toDateString() === new Date().toDateString();
    time.title = time.textContent;
    time.textContent = moment.toLocaleString(
      locales, isToday ? { timeStyle: "medium" } : { dateStyle: "medium", timeStyle: "short" });
  }
  for (const clock of all("[data-left]", root)) {
    clock.dataset.until = String(Date.now() + Number(clock.dataset.left));
  }
  for (const name of all("[data-language]", root)) {
    const code = name.dataset.language;
    try {
      name.textContent = new Intl.DisplayNames([code], { type: "language" }).of(code);
    } catch {
      // The text is not a valid language code, so it is shown unchanged.
    }
  }
  for (const control of all("[data-reveal]", root)) control.hidden = false;
  for (const field of allFields("[data-draft]", root)) {
    const draft = tabStore.get(draftKey(field));
    if (!draft) continue;
    field.value = draft;
    field.closest("details")?.setAttribute("open", "");
  }
  const katex = Reflect.get(window, "katex");
  for (const formula of katex ? all("x-equation", root) : []) {
    katex.render(formula.textContent, formula,
      { displayMode: formula.getAttribute("type") === "display", throwOnError: false });
  }
}

function markUnread() {
  const [mark] = all("#unread[data-latest]");
  if (!mark) return;
  const key = `read ${settings.user} ${settings.messages}`;
  if (document.getElementById("messages")) browserStore.set(key, mark.dataset.latest);
  mark.hidden = Number(mark.dataset.latest) <= Number(browserStore.get(key));
}

let toastTimer;
/** @param {string} text */
function toast(text, address = "") {
  const note = document.createElement(address ? "a" : "span");
  note.textContent = text.length > 200 ? `${text.slice(0, 200)}…` : text;
  if (address) note.setAttribute("href", address);
  document.getElementById("toast").replaceChildren(note);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => note.remove(), 20000);
}

// Names an element by the nearest ancestor that has an id, and by its position among the elements of
// its kind there. The name then stays the same when the cards of a list change places.
/** @param {HTMLElement} element */
function nameOf(element) {
  const card = element.parentElement.closest("[id]");
  return `${card.id} ${element.tagName} ${all(element.tagName, card).indexOf(element)}`;
}

/** @param {HTMLInputElement} field */
const isEdited = (field) => field.value !== field.defaultValue && field.type !== "checkbox" ||
  field.checked !== field.defaultChecked;

// Replaces the element `old` with `fresh`, preserving the user's state: open <details> elements,
// scroll positions, edited fields, and the keyboard focus with its place on the screen. An element
// with data-keep stays as it is.
/**
 * @param {HTMLElement} old
 * @param {HTMLElement} fresh
 */
function replaceRegion(old, fresh) {
  const fields = "textarea, input:not([type=hidden])";
  const [focused] = all(":scope *", old).filter((element) => element === document.activeElement);
  const focusedName = focused && nameOf(focused);
  const focusedTop = focused?.getBoundingClientRect().top;
  const open = new Set(all("details[open]", old).map(nameOf));
  const scrolled = all(".scroll", old).map((box) => box.scrollLeft);
  const said = old.querySelector("[data-say]")?.textContent;
  const typed = new Map(allFields(fields, old)
    .filter((field) => (field === focused || isEdited(field)) && !field.closest("[data-keep]"))
    .map((field) => [placeOf(field), field]));

  decorate(fresh);
  for (const kept of all("[data-keep]", old)) fresh.querySelector(`#${kept.id}`)?.replaceWith(kept);
  old.replaceWith(fresh);
  for (const field of allFields(fields, fresh)) {
    if (!typed.has(placeOf(field))) continue;
    field.closest("details")?.setAttribute("open", "");
    field.replaceWith(typed.get(placeOf(field)));
  }
  for (const details of all("details", fresh)) {
    if (open.has(nameOf(details))) details.setAttribute("open", "");
  }
  all(".scroll", fresh).forEach((box, index) => { box.scrollLeft = scrolled[index] ?? 0; });
  if (focused) {
    const heir = focused.isConnected
      ? focused : all(focused.tagName, fresh).find((element) => nameOf(element) === focusedName);
    heir?.focus({ preventScroll: true });
    if (heir) window.scrollBy(0, heir.getBoundingClientRect().top - focusedTop);
  }
  const says = fresh.querySelector("[data-say]")?.textContent;
  if (says && says !== said) toast(says);
}

const asServed = new Map(all("[data-live]").map((region) => [region.id, region.outerHTML]));
const stale = new Set();
let isFetching = false;
let isLoggedOut = false;

// Compares the session in a newly fetched page with this page's, and returns whether it is still
// the same user's. Logging in again, perhaps in another tab, changes the token of every form.
/** @param {DOMStringMap} fresh */
function followSession(fresh) {
  if (fresh.user && fresh.user !== settings.user) {
    location.assign(settings.address);
  } else if (fresh.user !== settings.user) {
    if (!isLoggedOut) {
      toast(settings.loggedOut, `${settings.login}?next=${encodeURIComponent(settings.address)}`);
    }
    isLoggedOut = true;
  } else if (fresh.token !== settings.token) {
    for (const field of allFields(`[value="${settings.token}"]`)) field.value = fresh.token;
    settings.token = fresh.token;
    isLoggedOut = false;
    listen();
  }
  return fresh.user === settings.user;
}

async function fetchStale() {
  const ids = [...stale];
  stale.clear();
  let pause = ids.includes("standings") ? 1000 + 2000 * Math.random() : 300;
  try {
    const answer = await fetch(settings.address);
    const isWaiting = document.getElementById("waiting") !== null;
    if (isWaiting && answer.status !== 403 && answer.status < 500) location.reload();
    if (!answer.ok && !isWaiting) throw new Error(answer.statusText);
    const page = new DOMParser().parseFromString(await answer.text(), "text/html");
    if (!followSession(page.body.dataset)) throw new Error("the session has ended");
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

/** @param {string} selector */
function refresh(selector) {
  for (const region of all(selector)) stale.add(region.id);
  if (isFetching || stale.size === 0) return;
  isFetching = true;
  fetchStale();
}

const refreshFor = (event) => refresh(`[data-live~="${event}"]`);

/** @type {EventSource | undefined} */
let stream;
let hasListened = document.hidden;

// Opens the event stream if the tab is visible, and closes it if the tab is hidden. A browser
// allows only six connections to one site, so background tabs must not hold any.
function listen() {
  stream?.close();
  if (document.hidden || !settings.events) return;
  stream = new EventSource(settings.events);
  stream.onopen = () => {
    refresh(hasListened ? "[data-live]" : "[data-pending]");
    hasListened = true;
  };
  stream.onerror = () => {
    if (stream.readyState === EventSource.CLOSED) {
      refresh("#clock");  // This fetch detects whether the session has ended.
      setTimeout(listen, 5000 + 5000 * Math.random());
    }
  };
  for (const name of ["standings", "problems", "queue"]) {
    stream.addEventListener(name, () => refreshFor(name));
  }
  stream.addEventListener("contest", () => refresh("[data-live]"));
  stream.addEventListener("messages", () => refreshFor("message"));
  stream.addEventListener("submission", ({ data }) =>
    refresh(`[data-live~="submission"], [data-live~="submission:${JSON.parse(data).id}"]`));
  stream.addEventListener("message", ({ data }) => {
    const { answer, question } = JSON.parse(data);
    if (!document.getElementById("messages")) toast(answer ?? question, settings.messages);
    refreshFor("message");
  });
}

function tick() {
  const [clock] = all("[data-until]");
  if (!clock) return;
  const left = Math.max(0, Math.ceil((Number(clock.dataset.until) - Date.now()) / 1000));
  const twoDigits = (number) => String(Math.floor(number)).padStart(2, "0");
  const pattern = document.getElementById("clock").dataset.days;
  const days = left >= 86400 ? `${pattern.replace("#", String(Math.floor(left / 86400)))} ` : "";
  clock.textContent =
    `${days}${Math.floor(left / 3600) % 24}:${twoDigits(left / 60 % 60)}:${twoDigits(left % 60)}`;
  if (left === 0) refreshFor("phase");
}

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  const isRepeat = event.timeStamp - Number(form.dataset.sent ?? -Infinity) < 1500;
  if (isRepeat || (form.dataset.warning && !confirm(form.dataset.warning))) {
    event.preventDefault();
  } else {
    form.dataset.sent = String(event.timeStamp);
    tabStore.set("sent", JSON.stringify(allFields("[data-draft]", form).map(draftKey)));
    if (form.id === "logout") {
      tabStore.clear();
      drafts.erase();
    }
  }
});

document.addEventListener("input", (event) => {
  const field = /** @type {HTMLInputElement} */ (event.target);
  if ("draft" in field.dataset) tabStore.set(draftKey(field), field.value);
});

document.addEventListener("change", (event) => {
  const box = /** @type {HTMLInputElement} */ (event.target);
  if (!box.closest("[data-reveal]")) return;
  for (const field of allFields("[autocomplete$=password]", box.form)) {
    field.type = box.checked ? "text" : "password";
  }
});

document.addEventListener("change", (event) => {
  const target = /** @type {HTMLInputElement} */ (event.target);
  if (target.type !== "file" || !target.form.dataset.limit) return;
  const size = [...target.files].reduce((sum, file) => sum + file.size, 0);
  const limit = Number(target.form.dataset.limit);
  target.setCustomValidity(size > limit ? target.form.dataset.tooLarge : "");
  target.reportValidity();
});

if (settings.user) drafts.claim();
settleDrafts();
decorate(document);
markUnread();
tick();
setInterval(tick, 500);
setInterval(() => document.hidden || refreshFor("tick"), 5000);
document.addEventListener("visibilitychange", listen);
window.addEventListener("pagehide", () => stream?.close());
listen();
