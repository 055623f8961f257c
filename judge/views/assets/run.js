// The Run button, which tries the editor's code on the samples or on the user's own input.
/* global settings, copyOf, isUnchecked, showRun */
/* exported RunPanel */
"use strict";

// Each sample is one run of the user's allowance. The page shows no more samples than this either.
const mostSamples = 10;

/** A run that gave no result. `piece` names the translated explanation. */
class RunFailure extends Error {
  /** @param {string} piece */
  constructor(piece, detail = "", seconds = "") {
    super(detail);
    this.piece = piece;
    this.seconds = seconds;
  }

  explanation() {
    const note = copyOf(this.piece, this.seconds);
    if (this.message) note.appendChild(copyOf("detail")).textContent = this.message;
    return note;
  }
}

/**
 * @param {Response} answer
 * @param {{code: string, message: string} | undefined} error
 */
function failureOf(answer, error) {
  if (answer.status === 401 || error?.code === "csrf") return new RunFailure("logged-out");
  if (answer.status === 422) return new RunFailure("not-runnable", error?.message);
  const seconds = answer.headers.get("Retry-After") ?? "";
  if (answer.status === 429 && /^\d+$/.test(seconds)) {
    return new RunFailure(error?.code === "queue_full" ? "busy" : "too-often", "", seconds);
  }
  return new RunFailure("refused", error?.message ?? `HTTP ${answer.status}`);
}

class RunPanel {
  /**
   * @param {HTMLElement} root The element of site/parts/run_panel.html.
   * @param {HTMLTextAreaElement} source
   * @param {HTMLSelectElement} language
   */
  constructor(root, source, language) {
    this.root = root;
    this.source = source;
    this.language = language;
    this.target = root.querySelector("select");
    this.input = root.querySelector("textarea");
    this.status = document.getElementById("run-status");
    this.results = document.getElementById("run-results");
    this.outdated = document.getElementById("run-outdated");
    this.latest = new AbortController();
    /** What the shown results were made from, or "" if none are shown. */
    this.shownRequest = "";

    root.querySelector("button").addEventListener("click", () => this.run());
    for (const event of ["input", "change", "restore"]) {
      root.closest("code-editor").addEventListener(event, () => this.update());
    }
    root.hidden = false;
    this.update();
  }

  get usesOwnInput() {
    return this.target.value === "own";
  }

  update() {
    this.input.closest("label").hidden = !this.usesOwnInput;
    this.outdated.hidden = !this.shownRequest || this.shownRequest === JSON.stringify(this.request());
  }

  /** Names the file as Submit does, and leaves the language to the server only where that would. */
  request() {
    const { options, selectedIndex } = this.language;
    const { value: language, dataset: { extension } } = options[options.length === 2 ? 1 : selectedIndex];
    return {
      ...language && { language },
      filename: extension ? `solution.${extension}` : "solution",
      source: this.source.value,
      ...this.usesOwnInput && { input: this.input.value },
    };
  }

  /**
   * Returns the server's reply, or throws a RunFailure.
   * @param {object} request
   * @param {AbortSignal} signal
   */
  async send(request, signal) {
    let answer, body;
    try {
      answer = await fetch(this.root.dataset.address, {
        method: "POST",
        headers: { "Content-Type": "application/json", "X-CSRF-Token": settings.token },
        body: JSON.stringify(request),
        signal,
      });
      // A proxy's error page is not JSON.
      body = answer.headers.get("Content-Type")?.includes("json") ? await answer.json() : {};
    } catch {
      throw new RunFailure("offline");
    }
    if (!answer.ok || !body.verdict) throw failureOf(answer, body.error);
    return body;
  }

  /**
   * Runs once on the request's input, or else on one sample after another. Shows each reply as it
   * comes, and returns what to say of them all.
   * @param {{input?: string}} request
   * @param {AbortSignal} signal
   */
  async showReplies(request, signal) {
    let passed = 0;
    let areChecked = true;
    for (let sample = request.input === undefined ? 1 : 0; ; ++sample) {
      const reply = await this.send(sample ? { ...request, sample } : request, signal);
      if (signal.aborted) return [];
      showRun(this.results, reply, sample);
      this.shownRequest = JSON.stringify(request);
      this.update();
      if (reply.verdict === "CE") return [copyOf("CE")];
      if (!sample) return [copyOf(reply.verdict === "AC" ? "unchecked" : "failed")];
      if (reply.verdict === "AC") ++passed;
      areChecked = areChecked && !isUnchecked(reply);
      if (sample >= Math.min(reply.samples, mostSamples)) {
        const score = areChecked ? copyOf("score", `${passed} / ${sample}`) : copyOf("unchecked");
        return sample < reply.samples ? [score, copyOf("more", String(mostSamples))] : [score];
      }
    }
  }

  /** Cancels the run before, so that its reply can never replace this one's. */
  async run() {
    this.latest.abort();
    this.latest = new AbortController();
    const { signal } = this.latest;
    const request = this.request();
    this.results.replaceChildren();
    this.shownRequest = "";
    this.update();
    if (!request.source.trim()) {
      this.status.replaceChildren(copyOf("no-source"));
    } else if (!request.language && !request.source.startsWith("#!")) {
      this.status.replaceChildren(copyOf("no-language"));
      this.language.focus();
    } else {
      this.status.replaceChildren(copyOf("running"));
      const notes = await this.showReplies(request, signal).then(
        (summary) => [...summary, copyOf("not-submitted")],
        (error) => [(error instanceof RunFailure ? error : new RunFailure("refused", String(error))).explanation()]);
      if (!signal.aborted) this.status.replaceChildren(...notes);
    }
  }
}
