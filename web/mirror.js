// Joins the mirrored elements to the app: the keyboard's focus, keys and a screen reader's actions one way,
// and changes and announcements the other. See docs/accessibility.md.
// @ts-check
(() => {
  "use strict";

  /** After an announcement the next waits until the app has been quiet for this long. */
  const PAUSE_MS = 600;

  /** Speaks through the page's one live region. One that comes into being with its text is often missed. */
  class Announcer {
    #region = /** @type {HTMLElement} */ (document.querySelector("#announcement"));
    /** @type {Map<string, string>} The words of each live node. */
    #known = new Map();
    /** @type {Set<string>} */
    #waiting = new Set();
    /** @type {string[]} The nodes whose words are in the region. */
    #said = [];
    /** @type {number | undefined} */
    #pause;

    /**
     * @param {string} id
     * @param {string} words Empty if the node has gone.
     * @param {boolean} [isHeard] Whether the reader has it already, as it has what takes the keyboard.
     */
    note(id, words, isHeard = false) {
      if (words === (this.#known.get(id) ?? "")) return;
      this.#waiting.delete(id);
      if (words) this.#known.set(id, words);
      else this.#known.delete(id);
      if (this.#said.includes(id)) {
        this.#region.replaceChildren();
        this.#said = [];
      }
      if (!words || isHeard) return;
      this.#waiting.add(id);
      if (this.#pause !== undefined) this.#wait();
    }

    speak() {
      if (this.#pause !== undefined || !this.#waiting.size) return;
      this.#said = [...this.#waiting];
      this.#waiting.clear();
      this.#region.textContent = this.#said.map((id) => this.#known.get(id)).join("\n");
      this.#wait();
    }

    #wait() {
      clearTimeout(this.#pause);
      this.#pause = setTimeout(() => {
        this.#pause = undefined;
        this.speak();
      }, PAUSE_MS);
    }
  }

  /** @param {MirrorRequest | null} request */
  const isFocus = (request) => request instanceof Object && "focus" in request;
  /** @param {MirrorRequest | null} request */
  const isRelease = (request) => request instanceof Object && "key" in request && !request.key[2];

  /** Ends the listening of the mirror before this one, whose graphics device was lost. */
  let listening = new AbortController();

  class Mirror {
    #root = Object.assign(document.createElement("div"), { id: "mirror", tabIndex: -1 });
    #elements = new window.WhypixelElements(this.#root);
    #announcer = new Announcer();
    /** @type {(MirrorRequest | null)[]} What follows a null waits for another frame. */
    #queue = [];
    /** @type {Set<Mirrored>} The fields and sliders whose value may differ from the app's. */
    #unsettled = new Set();
    /** @type {MirrorChanges["state"] | undefined} */
    #state;
    /** The node that has the app's keyboard, or will when the queue is empty. */
    #focus = "";
    /** Escape lets go of a control, though the user's place stays there. */
    #isHeld = false;
    /** While a mouse or a finger leads, the keyboard stays with eframe, whose own field calls up a phone's. */
    #isPointing = false;
    #isShowing = false;
    /** @type {Mirrored | undefined} A new page's title, or the verdict in place of an answer. It takes the focus unless the app moves that itself. */
    #landing;
    #canvas;
    #eframeField;
    #wake;

    /**
     * @param {HTMLCanvasElement} canvas
     * @param {() => void} wake Asks for a frame.
     */
    constructor(canvas, wake) {
      this.#canvas = canvas;
      this.#eframeField = /** @type {HTMLElement} */ (canvas.nextElementSibling);
      this.#wake = wake;
      // eframe counts the app as focused while anything in this container is, and leaves the keyboard there.
      canvas.parentElement?.querySelector("[data-egui-embedded-view-container]")?.append(this.#root);
      for (const element of [canvas, this.#eframeField]) Object.assign(element, { tabIndex: -1, ariaHidden: "true" });
      listening.abort();
      listening = new AbortController();
      this.#listen();
    }

    #listen() {
      /**
       * @template {keyof DocumentEventMap} Name
       * @param {Name[]} names
       * @param {(event: DocumentEventMap[Name]) => unknown} listener
       */
      const on = (names, listener) => {
        for (const name of names) document.addEventListener(name, listener, { capture: true, signal: listening.signal });
      };
      on(["pointerdown", "touchstart"], ({ target }) => target === this.#canvas && this.#onPoint());
      on(["keydown", "keyup"], (event) => this.#onKey(event));
      on(["focusin"], ({ target }) => this.#isShowing || this.#giveFocus(this.#elements.of(target)));
      on(["focusin", "focusout"], this.#wake);
      on(["click"], ({ target }) => this.#onClick(this.#elements.of(target)));
      on(["input", "change"], ({ target }) => this.#onValue(this.#elements.of(target)));
      on(["selectionchange"], () => this.#sendSelection());
      on(["paste", "copy"], (event) => this.#onClipboard(event));
    }

    /** @param {(MirrorRequest | null)[]} requests */
    #send(...requests) {
      this.#queue.push(...requests);
      this.#wake();
    }

    #active() {
      return this.#elements.of(document.activeElement);
    }

    /** Whether a key or a paste is one that eframe does not hear, and that no other part of the page wants. */
    #hasKeyboard() {
      return document.activeElement === document.body || this.#root.contains(document.activeElement);
    }

    /** @param {Mirrored | undefined} entry */
    #giveFocus(entry) {
      if (!entry) return;
      this.#isPointing = false;
      if (!entry.node.focusable || (entry.node.id === this.#focus && this.#isHeld)) return;
      [this.#focus, this.#isHeld] = [entry.node.id, true];
      // Stops that Tab has only passed through would each cost frames, and leave the app ever further behind.
      const last = this.#queue.findLastIndex((request) => request && !isFocus(request) && !isRelease(request));
      this.#queue = this.#queue.filter((request, index) => index <= last || isRelease(request));
      // A control takes the arrow keys only from its second frame with the keyboard.
      this.#send(...(last < 0 ? [] : [null]), { focus: entry.node.id }, null, null);
    }

    #sendSelection() {
      const active = this.#active();
      if (this.#isHeld && active?.node.id === this.#focus) active.field?.sendSelection();
    }

    #onPoint() {
      this.#isPointing = true;
      if (this.#root.contains(document.activeElement)) this.#canvas.focus({ preventScroll: true });
    }

    /** @param {KeyboardEvent} event */
    #onKey(event) {
      const { key, code, altKey, ctrlKey, shiftKey, metaKey } = event;
      const isPress = event.type === "keydown";
      const isShortcut = ctrlKey || metaKey;
      if (!this.#hasKeyboard()) {
        const leaves = event.target === this.#eframeField ? /^(Tab|Escape)$/.test(key) && !event.isComposing : key !== "Shift";
        if (isPress && leaves && !isShortcut) this.#isPointing = false;
        return;
      }
      const active = this.#active();
      const field = active?.field;
      if (isPress) {
        const isForApp = field ? field.isForApp(event) : key !== "Tab";
        // Every other key tells of these.
        if (/^(Shift|Control|Alt|Meta)$/.test(key)) return;
        if (key !== "Escape" && (isForApp || key !== "Tab")) this.#giveFocus(active);
        if (!isForApp) return;
        field?.handOver();
        if (isShortcut ? field && !/^[cvxrltwn\d=+-]$/i.test(key) : !/^F\d/.test(key)) event.preventDefault();
        if (!isShortcut && [...key].length === 1) this.#send({ type: key });
      }
      this.#send({ key: [key, code, isPress, [altKey, ctrlKey, shiftKey, metaKey]] });
    }

    /** @param {Mirrored | undefined} entry */
    #onClick(entry) {
      if (!entry?.node.clickable || entry.node.disabled) return;
      this.#isPointing = false;
      if (entry.element.localName === "div") this.#send({ click: entry.node.id }, null);
      else entry.element.focus({ preventScroll: true });
    }

    /** @param {Mirrored | undefined} entry */
    #onValue(entry) {
      if (!entry) return;
      const { id, role } = entry.node;
      const { value } = /** @type {HTMLInputElement} */ (entry.element);
      this.#unsettled.add(entry);
      if (entry.field && entry === this.#active()) {
        this.#giveFocus(entry);
        entry.field.sendEdit();
      } else if (/Input$/.test(role)) {
        if (value !== entry.node.value) this.#send({ setText: [id, value] });
      } else if (value.trim() && Number.isFinite(Number(value))) this.#send({ setNumber: [id, Number(value)] });
      // The reply puts back a value that the app did not take.
      this.#send(null);
    }

    /** @param {ClipboardEvent} event */
    #onClipboard(event) {
      if (!this.#hasKeyboard()) return;
      const field = this.#active()?.field;
      if (event.type === "paste") {
        event.preventDefault();
        field?.handOver();
        this.#send({ paste: event.clipboardData?.getData("text") ?? "" });
      } else if (!field && getSelection()?.isCollapsed) this.#send("copy");
    }

    /** The app calls this before each frame. */
    take() {
      this.#sendSelection();
      if (!this.#queue.length) return undefined;
      const end = this.#queue.indexOf(null);
      const requests = this.#queue.splice(0, end < 0 ? Infinity : end + 1);
      if (this.#queue.length) this.#wake();
      return JSON.stringify(requests.filter(Boolean));
    }

    /**
     * The app calls this after a frame that changed something, or that took requests.
     * @param {string} json
     */
    show(json) {
      /** @type {MirrorChanges} */
      const changes = JSON.parse(json);
      const before = this.#state;
      this.#state = changes.state;
      /** @type {Element[]} */
      const lineage = [];
      for (let at = document.activeElement; at && this.#root.contains(at); at = at.parentElement) lineage.push(at);
      const title = this.#title();
      const news = changes.changed.filter(({ id, live }) => live && !this.#elements.get(id)?.node.live);
      this.#isShowing = true;
      this.#elements.apply(changes);
      const hasArrived = this.#title() !== title;
      if (hasArrived) this.#landing = this.#title();
      else if (lineage[0]?.isConnected === false) {
        const holder = lineage.find((element) => element.isConnected);
        this.#landing = news.map(({ id }) => this.#elements.get(id)).find((entry) => entry && holder?.contains(entry.element));
      }
      for (const { id } of changes.changed) {
        const entry = this.#elements.get(id);
        if (entry && entry.element.localName !== "div") this.#unsettled.add(entry);
      }
      // Until the app has heard everything, it is the page that knows better.
      if (!this.#queue.some(Boolean)) {
        this.#followFocus(changes.state, lineage);
        this.#showValues(changes.state);
      }
      this.#isShowing = false;
      this.#announce(changes, before, hasArrived);
    }

    /** Each page has another. */
    #title() {
      return this.#elements.of(this.#root.querySelector('[aria-level="1"]'));
    }

    /**
     * @param {MirrorChanges["state"]} state
     * @param {Element[]} lineage What had the keyboard before this frame's changes, and its ancestors.
     */
    #followFocus({ focus, isHeld, root }, lineage) {
      const hasMoved = focus !== this.#focus && focus !== root;
      [this.#focus, this.#isHeld] = [focus, isHeld];
      const landing = hasMoved ? undefined : this.#landing;
      this.#landing = undefined;
      const wanted = this.#elements.get(focus);
      const name = wanted?.node.label ?? document.title;
      if (this.#eframeField.ariaLabel !== name && (wanted?.field || !this.#eframeField.ariaLabel)) this.#eframeField.ariaLabel = name;
      // An embed never takes the keyboard from the page around it.
      if (this.#isPointing || (window !== window.top && !document.hasFocus())) return;
      const active = document.activeElement;
      const isAstray = active === this.#canvas || active === this.#eframeField || (lineage.length > 0 && active !== lineage[0]);
      if (!hasMoved && !isAstray && !landing) return;
      // A control that the last page had too must let go of the keys.
      if (landing && isHeld) this.#send({ focus: landing.node.id }, null);
      const nearest = lineage.find((element) => element.isConnected) ?? this.#title()?.element ?? this.#root;
      const target = landing?.element ?? (focus === root ? nearest : wanted?.element);
      if (!(target instanceof HTMLElement)) return;
      if (!target.hasAttribute("tabindex")) target.tabIndex = -1;
      target.focus({ preventScroll: true });
    }

    /** @param {MirrorChanges["state"]} state */
    #showValues({ focus, selection }) {
      const active = this.#active();
      if (active?.field) this.#unsettled.add(active);
      for (const entry of this.#unsettled) {
        const { id, role, value, number } = entry.node;
        const element = /** @type {HTMLInputElement} */ (entry.element);
        if (role === "Slider") element.value = String(number);
        else {
          entry.field ??= new window.WhypixelField(element, (request) => this.#send(request));
          entry.field.show(value ?? String(number ?? ""), entry === active && id === focus ? selection : null);
        }
      }
      this.#unsettled.clear();
    }

    /**
     * @param {MirrorChanges} changes
     * @param {MirrorChanges["state"] | undefined} before
     * @param {boolean} hasArrived
     */
    #announce({ changed, removed }, before, hasArrived) {
      const active = this.#active();
      if (hasArrived) this.#announcer.note("page", document.title, !before || active === this.#title());
      for (const id of removed) this.#announcer.note(id, "");
      for (const { id, live, value, label } of changed) {
        // A page opens with its old verdicts and hints, which are no news. A notice lies outside its regions.
        const isOld = live && hasArrived && Boolean(this.#elements.get(id)?.element.closest('[role="region"]'));
        this.#announcer.note(id, live ? (value ?? label ?? "") : "", isOld || id === active?.node.id);
      }
      this.#announcer.speak();
    }
  }

  window.whypixelMirror = (canvas, wake) => new Mirror(canvas, wake);
})();
