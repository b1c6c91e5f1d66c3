// Keeps an invisible element over the canvas for each node of the app's accessibility tree.
// See docs/accessibility.md.
// @ts-check
(() => {
  "use strict";

  /** AccessKit's roles that ARIA has under the same name. */
  const SAME_ROLES = new Set(
    `alert alertdialog application article banner button cell checkbox code columnheader complementary contentinfo dialog figure form
    group heading link list listbox listitem main menu menubar menuitem menuitemcheckbox menuitemradio navigation note paragraph
    radiogroup region row rowheader search spinbutton status switch tab table tablist tabpanel toolbar tooltip tree treeitem`.split(/\s+/),
  );
  /** @type {Record<string, string>} */
  const OTHER_ROLES = {
    Canvas: "application",
    // It opens a menu, and nothing is typed into it.
    ComboBox: "button",
    Image: "img",
    ListBoxOption: "option",
    ProgressIndicator: "progressbar",
    RadioButton: "radio",
    Splitter: "separator",
  };
  /** The roles whose words are their content. Any other has them as a label. */
  const WORDED = /^(|alert|status|button|.*cell|.*header|checkbox|code|heading|link|listitem|menuitem.*|option|paragraph|radio|switch|tab|tooltip)$/;

  window.WhypixelElements = class {
    /** @type {Map<string, Mirrored>} */
    #byId = new Map();
    /** @type {WeakMap<EventTarget, Mirrored>} */
    #byElement = new WeakMap();

    /** @param {HTMLElement} root */
    constructor(root) {
      this.root = root;
    }

    /** @param {string} id */
    get(id) {
      return this.#byId.get(id);
    }

    /** @param {EventTarget | null} element */
    of(element) {
      return element ? this.#byElement.get(element) : undefined;
    }

    /** @param {MirrorChanges} changes */
    apply({ state, changed, removed }) {
      for (const id of removed) {
        this.#byId.get(id)?.element.remove();
        this.#byId.delete(id);
      }
      const entries = changed.map((node) => this.#entryFor(node, node.id === state.root));
      for (const { element, node } of entries) {
        if (element !== this.root) this.#describe(element, node);
        if (node.children.length) this.#arrange(element, node.children);
      }
      this.#confineToDialog();
    }

    /**
     * @param {MirrorNode} node
     * @param {boolean} isRoot
     */
    #entryFor(node, isRoot) {
      const tag = node.role === "MultilineTextInput" ? "textarea" : /Input$|^SpinButton$|^Slider$/.test(node.role) ? "input" : "div";
      const known = this.#byId.get(node.id)?.element;
      const element = isRoot ? this.root : known?.localName === tag ? known : document.createElement(tag);
      if (known && known !== element) known.replaceWith(element);
      const entry = Object.assign(this.of(element) ?? {}, { element, node });
      this.#byId.set(node.id, entry);
      this.#byElement.set(element, entry);
      return entry;
    }

    /** @param {MirrorNode} node */
    #roleOf({ role, toggled, label, children }) {
      if (role === "MenuItem" && toggled !== null) return "menuitemcheckbox";
      if (SAME_ROLES.has(role.toLowerCase())) return role.toLowerCase();
      return OTHER_ROLES[role] ?? (label && children.length ? "group" : "");
    }

    /**
     * @param {HTMLElement} element
     * @param {MirrorNode} node
     */
    #describe(element, node) {
      const role = this.#roleOf(node);
      const isField = element.localName !== "div";
      const isWorded = !isField && WORDED.test(role);
      const isRange = node.role === "Slider";
      const isText = isField && !isRange;
      const hasNumber = /^(spinbutton|separator|progressbar)$/.test(role);
      const isChecked = /checkbox|radio$|switch/.test(role);
      const [left, top, right, bottom] = (node.rect ?? [0, 0, 0, 0]).map(Math.round);
      const attributes = {
        role: role || null,
        style: `left:${left}px;top:${top}px;width:${right - left}px;height:${bottom - top}px`,
        tabindex: node.focusable && !node.disabled ? 0 : (isField || element.hasAttribute("tabindex") ? -1 : null),
        lang: node.language,
        type: isRange ? "range" : node.role === "SearchInput" ? "search" : null,
        min: isRange ? node.min : null,
        max: isRange ? node.max : null,
        step: isRange ? node.step || "any" : null,
        placeholder: isText ? node.placeholder || null : null,
        readonly: isText && node.readOnly ? "" : null,
        // iOS types curly quotes and dashes in a field that it checks the spelling of.
        spellcheck: isText ? false : null,
        autocapitalize: isText ? "off" : null,
        "aria-label": isWorded && (!node.children.length || !node.focusable) ? null : node.label,
        "aria-description": node.description,
        "aria-roledescription": node.roleDescription,
        "aria-level": role === "heading" ? (node.level ?? 2) : null,
        "aria-checked": isChecked ? Boolean(node.toggled ?? node.selected) : null,
        "aria-pressed": role === "button" ? node.toggled : null,
        "aria-selected": /^(tab|option|treeitem)$/.test(role) ? Boolean(node.selected ?? node.toggled) : null,
        "aria-expanded": node.expanded,
        "aria-haspopup": node.popup?.toLowerCase() ?? (node.role === "ComboBox" ? "menu" : null),
        "aria-current": node.current?.toLowerCase() ?? null,
        "aria-valuenow": hasNumber ? node.number : null,
        "aria-valuemin": hasNumber ? node.min : null,
        "aria-valuemax": hasNumber ? node.max : null,
        "aria-valuetext": hasNumber || isRange ? node.value : null,
        "aria-disabled": (node.disabled && role !== "") || null,
        "aria-modal": node.modal || null,
        // The app's one live region says what these have to say.
        "aria-live": /^(status|alert)$/.test(role) ? "off" : null,
      };
      for (const [name, value] of Object.entries(attributes)) {
        if (value === null) element.removeAttribute(name);
        else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
      }
      if (isField || node.children.length) return;
      const words = isWorded ? (node.label ?? node.value ?? "") : "";
      if (element.textContent !== words || element.firstElementChild) element.textContent = words;
    }

    /**
     * Moves as little as it can, since an element that is moved loses the keyboard and the reader's place.
     * @param {HTMLElement} parent
     * @param {string[]} ids
     */
    #arrange(parent, ids) {
      const wanted = new Set(/** @type {Node[]} */ (ids.flatMap((id) => this.#byId.get(id)?.element ?? [])));
      for (const child of [...parent.childNodes]) if (!wanted.has(child)) child.remove();
      let next = parent.firstChild;
      for (const child of wanted) {
        if (child === next) next = next.nextSibling;
        else parent.insertBefore(child, next);
      }
    }

    /** Whatever lies outside a modal dialog can be neither reached nor read. */
    #confineToDialog() {
      const outside = new Set();
      /** @type {Element | null} */
      let inside = this.root.querySelector("[aria-modal]");
      for (; inside && inside !== this.root; inside = inside.parentElement) {
        for (const sibling of inside.parentElement?.children ?? []) if (sibling !== inside) outside.add(sibling);
      }
      for (const element of [...this.root.querySelectorAll("[inert]"), ...outside]) element.toggleAttribute("inert", outside.has(element));
    }
  };
})();
