// The <code-editor> of site/parts/editor.html. It keeps a draft of its fields, and adds the
// highlighting and the Run button. Without this script, it is a part of a plain form.
/* global drafts, allFields, addHighlighting, RunPanel */
"use strict";

/** Stores each field with data-saved as it changes, and follows the changes made in other tabs. */
class Draft {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.fields = new Map(allFields("[data-saved]", root)
      .map((field) => [`${root.dataset.problem} ${field.dataset.saved}`, field]));
    /** The names of the fields whose text the browser did not store. */
    this.unsaved = new Set();
    this.isSubmitting = false;

    // The page of a refused submission holds what was sent.
    const wasRefused = allFields("[name=source]", root)[0].defaultValue !== "";
    for (const [name, field] of this.fields) {
      // Otherwise the Back button would restore an older text, unseen by the highlighting.
      field.autocomplete = "off";
      if (wasRefused && field.name) this.save(name);
      else this.restore(name);
      for (const event of ["input", "change"]) field.addEventListener(event, () => this.save(name));
    }
    window.addEventListener("storage", ({ key }) => this.follow(key));
    document.addEventListener("submit", (event) => { this.isSubmitting = !event.defaultPrevented; });
    window.addEventListener("beforeunload", (event) => {
      if (this.isAtRisk() && !this.isSubmitting) event.preventDefault();
    });
    this.showState();
  }

  isAtRisk() {
    return [...this.unsaved].map((name) => this.fields.get(name)).some((field) => field.name === "source");
  }

  showState() {
    document.getElementById("draft-kept").hidden = !drafts.areOwn() || this.unsaved.size > 0;
    document.getElementById("draft-lost").hidden = this.unsaved.size === 0;
  }

  /** @param {string} name */
  save(name) {
    const { value } = this.fields.get(name);
    if (drafts.write(name, value) || !value) this.unsaved.delete(name);
    else this.unsaved.add(name);
    this.showState();
  }

  /** @param {string} name */
  restore(name) {
    const field = this.fields.get(name);
    const text = drafts.read(name);
    if (text === null || text === field.value) return;
    if (field instanceof HTMLSelectElement && ![...field.options].some((option) => option.value === text)) return;
    field.value = text;
    // Like the server's choice, a restored language gives way to that of an uploaded file.
    if (field.name === "language") allFields("[name=hint]", field.form)[0].value = text;
    field.dispatchEvent(new Event("restore", { bubbles: true }));
  }

  /** @param {string | null} key The key that another tab has changed. */
  follow(key) {
    for (const [name, field] of this.fields) {
      if (key === drafts.keyOf(name) && !this.unsaved.has(name)) this.restore(name);
      // Logging out has erased the draft. It is stored again at the user's next change.
      if (key === drafts.ownerKey && !drafts.areOwn() && field.name === "source") this.save(name);
    }
    this.showState();
  }
}

class CodeEditor extends HTMLElement {
  // This is also called when site.js moves the element into a newer copy of the page.
  connectedCallback() {
    if (this.draft) {
      this.highlighted?.refresh();
      return;
    }
    const source = this.querySelector("textarea");
    const language = this.querySelector("select");
    this.draft = new Draft(this);
    this.highlighted = addHighlighting(source, language);
    document.getElementById("tab-key").hidden = !this.highlighted;
    this.addUploadSwitch(source);
    const panel = document.getElementById("run");
    if (panel) this.addRunKey(new RunPanel(panel, source, language));
  }

  /** @param {RunPanel} panel */
  addRunKey(panel) {
    this.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      if (!event.repeat && !panel.source.disabled) panel.run();
    }, { capture: true });
  }

  /**
   * A submission is either files or typed code. While files are chosen, the editor is put away and
   * its code is not sent, so a kept draft never gets in the way of an upload.
   * @param {HTMLTextAreaElement} source
   */
  addUploadSwitch(source) {
    const [files] = allFields("[type=file]", this);
    const note = document.getElementById("uploading");
    const update = () => {
      source.disabled = files.files.length > 0;
      document.getElementById("typing").hidden = source.disabled;
      note.hidden = !source.disabled;
    };
    files.addEventListener("change", update);
    window.addEventListener("pageshow", update);
    note.querySelector("button").addEventListener("click", () => {
      files.value = "";
      files.setCustomValidity("");
      update();
      (this.highlighted ?? source).focus();
    });
  }
}

customElements.define("code-editor", CodeEditor);
