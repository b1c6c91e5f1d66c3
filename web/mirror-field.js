// Keeps a real text field and the app's own in step, both ways. The browser edits and moves the caret,
// so that a screen reader hears what it expects, and the app is told the outcome.
// @ts-check
(() => {
  "use strict";

  /** What the browser does with Ctrl or Cmd in a field. Any other such key is the app's. */
  const BROWSER_SHORTCUTS = /^([acvx]|Arrow.*|Home|End|Backspace|Delete|Insert)$/i;

  window.WhypixelField = class {
    /** The text and the selection that the app will have, once it has heard all that was sent. */
    #text = "";
    #selection = "";
    /** The app is changing the text itself, so places in ours mean nothing until it has replied. */
    #isOutdated = false;
    #isComposing = false;
    /** Tab indents code, unless it comes straight after Escape. */
    #hasEscaped = false;
    #element;
    #send;

    /**
     * @param {HTMLInputElement | HTMLTextAreaElement} element
     * @param {(request: MirrorRequest) => void} send
     */
    constructor(element, send) {
      this.#element = element;
      this.#send = send;
      element.addEventListener("compositionstart", () => this.#startComposing());
      element.addEventListener("compositionupdate", (event) => send({ compose: /** @type {CompositionEvent} */ (event).data }));
      element.addEventListener("compositionend", () => {
        this.#isComposing = false;
        send({ compose: "" });
        this.sendEdit();
      });
    }

    /**
     * Takes the app's text, and its selection if it has the keyboard.
     * @param {string} text
     * @param {[number, number] | null} selection In characters, of which one may be two of a string's units.
     */
    show(text, selection) {
      if (this.#isComposing) return;
      const element = this.#element;
      if (element.value !== text) {
        const isFirst = element.value === "";
        element.value = text;
        if (isFirst) element.setSelectionRange(0, 0);
      }
      this.#text = element.value;
      this.#isOutdated = false;
      if (selection && String(selection) !== String(this.#selected())) {
        const [anchor, caret] = selection.map((count) => [...this.#text].slice(0, count).join("").length);
        element.setSelectionRange(Math.min(anchor, caret), Math.max(anchor, caret), caret < anchor ? "backward" : "forward");
      }
      this.#selection = selection ? String(this.#selected()) : "";
    }

    /** @returns {[number, number]} The anchor and the caret, in characters. */
    #selected() {
      const { value, selectionStart, selectionEnd, selectionDirection } = this.#element;
      const [start, end] = [selectionStart, selectionEnd].map((units) => [...value.slice(0, units ?? 0)].length);
      return selectionDirection === "backward" ? [end, start] : [start, end];
    }

    sendSelection() {
      if (!this.#isComposing && this.#element.value === this.#text) this.#select(this.#selected());
    }

    /** @param {[number, number]} select */
    #select(select) {
      if (this.#isOutdated || String(select) === this.#selection) return;
      this.#selection = String(select);
      this.#send({ select });
    }

    /** Sends the one stretch in which the element's text differs from the app's. */
    sendEdit() {
      if (this.#isComposing || this.#element.value === this.#text) return;
      const [before, after] = [[...this.#text], [...this.#element.value]];
      // What was typed ends at the caret, which settles where it lies among repeated letters.
      const mostKept = Math.min(before.length, after.length - Math.max(...this.#selected()));
      let [head, tail] = [0, 0];
      while (tail < mostKept && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
      while (head + tail < Math.min(before.length, after.length) && before[head] === after[head]) head++;
      const typed = after.slice(head, after.length - tail).join("");
      this.#select([head, before.length - tail]);
      if (typed) this.#send({ type: typed });
      else for (const isPress of [true, false]) this.#send({ key: ["Backspace", "", isPress, [false, false, false, false]] });
      this.#text = this.#element.value;
      this.#selection = String([after.length - tail, after.length - tail]);
    }

    /** The app drops the selected text when the first uncommitted letter arrives. */
    #startComposing() {
      this.sendSelection();
      const { value, selectionStart, selectionEnd } = this.#element;
      this.#text = value.slice(0, selectionStart ?? 0) + value.slice(selectionEnd ?? 0);
      this.#selection = "";
      this.#isComposing = true;
    }

    /** Call it before sending something that the app will edit the text by. */
    handOver() {
      this.sendSelection();
      this.#isOutdated = true;
    }

    /**
     * @param {KeyboardEvent} event A press.
     * @returns {boolean} Whether the app deals with it. If not, the browser does.
     */
    isForApp({ key, altKey, ctrlKey, metaKey, isComposing, keyCode }) {
      // An input method, or a keyboard on the screen, has taken it.
      if (isComposing || keyCode === 229) return false;
      const isCode = this.#element instanceof HTMLTextAreaElement;
      const hadEscaped = this.#hasEscaped;
      if (key !== "Shift") this.#hasEscaped = key === "Escape";
      if (key === "Tab") return isCode && !this.#element.readOnly && !hadEscaped;
      // Windows gives AltGr as Ctrl and Alt.
      if ((ctrlKey || metaKey) && !altKey && !BROWSER_SHORTCUTS.test(key)) return true;
      return this.#isOutdated || /^(Enter|Escape|F\d+)$/.test(key) || (!isCode && /^(Arrow|Page)(Up|Down)$/.test(key));
    }
  };
})();
