// Puts CodeMirror in the place of a text area. The text area stays the form's field: it gets each
// change with an "input" event. A script that sets its value tells the editor with a "restore" event.
/* exported addHighlighting */
"use strict";

// CodeMirror's modes, by a language's first extension. web/static_files.cpp lists their files.
const modeByExtension = new Map([
  ["c", "text/x-csrc"], ["cpp", "text/x-c++src"], ["cs", "text/x-csharp"], ["go", "text/x-go"],
  ["hs", "text/x-haskell"], ["java", "text/x-java"], ["js", "text/javascript"],
  ["kt", "text/x-kotlin"], ["pas", "text/x-pascal"], ["php", "text/x-php"], ["py", "text/x-python"],
  ["py2", "text/x-python"], ["rb", "text/x-ruby"], ["rs", "text/x-rustsrc"], ["sh", "text/x-sh"],
]);

/**
 * Tab indents only once the user has clicked or typed in the editor, and not after Escape. Somebody
 * who moves through the page with Tab therefore passes the editor like any other field.
 * @param {any} editor
 */
function manageTabKey(editor) {
  const box = editor.getWrapperElement();
  let indents = false;
  box.addEventListener("mousedown", () => { indents = true; });
  document.addEventListener("keydown", ({ key, target }) => {
    if (key === "Escape" || !box.contains(target)) indents = false;
    else if (!["Tab", "Shift", "Control", "Alt", "Meta"].includes(key)) indents = true;
  }, { capture: true });
  /** @param {string} command */
  const indent = (command) => indents ? editor.execCommand(command) : editor.constructor.Pass;
  editor.addKeyMap({
    "Tab": () => indent(editor.somethingSelected() ? "indentMore" : "insertSoftTab"),
    "Shift-Tab": () => indent("indentLess"),
  });
}

/**
 * Returns CodeMirror's object, or null if CodeMirror is not installed.
 * @param {HTMLTextAreaElement} field
 * @param {HTMLSelectElement} language
 */
function addHighlighting(field, language) {
  const CodeMirror = Reflect.get(window, "CodeMirror");
  if (!CodeMirror) return null;
  const mode = () => modeByExtension.get(language.selectedOptions[0]?.dataset.extension) ?? "text/plain";
  const editor = CodeMirror((/** @type {HTMLElement} */ box) => field.after(box), {
    value: field.value,
    mode: mode(),
    theme: "site",
    // Screen readers and a phone's selection handles can see the text only in this style.
    inputStyle: "contenteditable",
    screenReaderLabel: field.getAttribute("aria-label"),
    placeholder: field.placeholder,
    lineNumbers: true,
    indentUnit: 4,
    matchBrackets: true,
    extraKeys: { "Ctrl-/": "toggleComment", "Cmd-/": "toggleComment" },
  });
  // These are left to the browser, whose default would move the focus.
  CodeMirror.keyMap.basic.Tab = CodeMirror.keyMap.basic["Shift-Tab"] = false;
  manageTabKey(editor);
  field.hidden = true;
  const input = editor.getInputField();
  input.setAttribute("role", "textbox");
  input.setAttribute("aria-multiline", "true");
  input.setAttribute("aria-describedby", field.getAttribute("aria-describedby"));
  input.tabIndex = 0;

  editor.on("changes", () => {
    if (field.value === editor.getValue()) return;
    field.value = editor.getValue();
    field.dispatchEvent(new Event("input", { bubbles: true }));
  });
  field.addEventListener("restore", () => {
    const cursor = editor.getCursor();
    editor.operation(() => {
      editor.setValue(field.value);
      editor.setCursor(cursor, null, { scroll: false });
    });
  });
  for (const event of ["change", "restore"]) language.addEventListener(event, () => editor.setOption("mode", mode()));
  new ResizeObserver(() => editor.refresh()).observe(editor.getWrapperElement());
  return editor;
}
