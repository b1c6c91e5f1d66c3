// Stands in for a screen reader: it knows the page only from Chromium's accessibility tree, and has no mouse.
// @ts-check

import { createRequire } from "node:module";

/**
 * @typedef {object} Heard
 * @property {string} role
 * @property {string} name
 * @property {unknown} value
 * @property {Record<string, unknown>} states Such as `checked`, `focused` and `level`.
 * @property {Heard[]} children
 * @property {number} element Chromium's number for it, which lasts as long as the element does.
 */

const MOST_TABS = 150;
const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

/**
 * @param {Heard} node
 * @returns {Heard[]} It and all that it holds, in reading order.
 */
export const flatten = (node) => [node, ...node.children.flatMap(flatten)];

/**
 * @param {Heard} node
 * @returns {string} The words in it, without the names of fields and groups.
 */
export const wordsOf = (node) => flatten(node).map(({ role, name }) => (role === "StaticText" ? name : "")).join("");

/**
 * @param {Heard | undefined} node
 * @param {string} role
 * @param {string | RegExp} name
 */
const is = (node, role, name) => node?.role === role && (typeof name === "string" ? node.name === name : name.test(node.name));

export class Reader {
  /** @param {import("./app.js").App} app */
  static async of(app) {
    await app.settle();
    await app.page.evaluate(() => {
      const said = (window.said = []);
      const region = document.querySelector('[aria-live="polite"]');
      new MutationObserver(() => region.textContent && said.push(region.textContent)).observe(region, { childList: true });
    });
    return new Reader(app, await app.page.context().newCDPSession(app.page));
  }

  /**
   * @param {import("./app.js").App} app
   * @param {import("playwright-core").CDPSession} session
   */
  constructor(app, session) {
    this.app = app;
    this.session = session;
  }

  /** @returns {Promise<Heard>} */
  async tree() {
    const { nodes } = await this.session.send("Accessibility.getFullAXTree");
    const byId = new Map(nodes.map((node) => [node.nodeId, node]));
    /** @returns {Heard[]} */
    const hear = (/** @type {string} */ id) => {
      const node = byId.get(id);
      if (!node || node.role?.value === "InlineTextBox") return [];
      const children = (node.childIds ?? []).flatMap(hear);
      if (node.ignored) return children;
      const states = Object.fromEntries((node.properties ?? []).map(({ name, value }) => [name, value.value]));
      return [{ role: node.role?.value, name: node.name?.value ?? "", value: node.value?.value, states, children, element: node.backendDOMNodeId }];
    };
    return hear(nodes[0].nodeId)[0];
  }

  /**
   * @param {string} role
   * @param {string | RegExp} [name]
   */
  async all(role, name = /(?:)/) {
    return flatten(await this.tree()).filter((node) => is(node, role, name));
  }

  /**
   * @param {string} role
   * @param {string | RegExp} [name]
   */
  async find(role, name) {
    const [found] = await this.all(role, name);
    if (found) return found;
    const heard = flatten(await this.tree()).map((node) => `${node.role}: ${node.name}`);
    throw new Error(`There is no ${role} named ${name} among:\n${heard.join("\n")}`);
  }

  async focused() {
    return flatten(await this.tree()).slice(1).find(({ states }) => states.focused);
  }

  /** @param {string[]} keys */
  async press(...keys) {
    for (const key of keys) await this.app.page.keyboard.press(key);
    await this.app.settle();
  }

  /**
   * @param {string} role
   * @param {string | RegExp} name
   */
  async tabTo(role, name, key = "Tab") {
    for (let presses = 0; presses < MOST_TABS; presses++) {
      const focused = await this.focused();
      if (is(focused, role, name)) return focused;
      await this.app.page.keyboard.press(key);
    }
    throw new Error(`${key} does not lead to a ${role} named ${name}.`);
  }

  /**
   * Acts on an element as a reader's browse mode does, with no key and no pointer.
   * @param {Heard} node
   * @param {(element: any) => unknown} action It runs in the page.
   */
  async act(node, action) {
    const { object } = await this.session.send("DOM.resolveNode", { backendNodeId: node.element });
    const functionDeclaration = `function () { return (${action})(this); }`;
    const { result } = await this.session.send("Runtime.callFunctionOn", { objectId: object.objectId, functionDeclaration, returnByValue: true });
    await this.app.settle();
    return result.value;
  }

  /**
   * @param {RegExp} words
   * @returns {Promise<string[]>} All that was announced since the last call, once those words have been.
   */
  async hears(words) {
    await this.app.page.waitForFunction((words) => window.said.some((said) => words.test(said)), words);
    return this.app.page.evaluate(() => window.said.splice(0));
  }
}

/**
 * @param {import("playwright-core").Page} page
 * @returns {Promise<string[]>} What axe-core objects to, with its usual rules.
 */
export async function violations(page) {
  await page.addScriptTag({ path: AXE });
  const { violations } = await page.evaluate(() => window.axe.run());
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 300)}`));
}
