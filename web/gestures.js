// Keeps from the app the presses, keys and swipes that belong to the browser or to a host page.
// eframe cancels the browser's own response to whatever it hears, so these must never reach it.
// @ts-check
(() => {
  "use strict";

  const isEmbedded = new URLSearchParams(location.search).has("embed");
  const isMac = /Mac|iPhone|iPad/.test(navigator.platform);
  const MOUSE_BACK = 3;
  const MOUSE_FORWARD = 4;

  /**
   * @template {keyof WindowEventMap} Name
   * @param {Name[]} names
   * @param {(event: WindowEventMap[Name]) => boolean} isWithheld
   */
  function withhold(names, isWithheld) {
    for (const name of names) {
      addEventListener(name, (event) => isWithheld(event) && event.stopImmediatePropagation(), { capture: true, passive: true });
    }
  }

  /** @param {KeyboardEvent} event */
  function isBrowserShortcut({ key, altKey, ctrlKey, metaKey, target }) {
    if (ctrlKey || metaKey) {
      // An embed has no search of its own, so there the find is the host page's.
      if (["p", "s", ","].includes(key) || (key === "f" && isEmbedded)) return !altKey;
      const isTyping = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
      return isMac && metaKey && !isTyping && ["ArrowLeft", "ArrowRight"].includes(key);
    }
    // On a Mac, Option types characters and moves the caret by words.
    return altKey && !isMac && key !== "Alt";
  }

  withhold(["keydown"], isBrowserShortcut);
  withhold(["pointerdown", "pointerup"], ({ button }) => button === MOUSE_BACK || button === MOUSE_FORWARD);
  // A finger's press is heard again as `touchstart`, and only then can the app tell it from a mouse's.
  withhold(["pointerdown"], ({ pointerType }) => pointerType === "touch");

  if (!isEmbedded) return;

  // An embed leaves scrolling to its host page until it is clicked, and again once that page is.
  const { classList } = document.documentElement;
  const isAsleep = () => classList.contains("asleep");
  classList.add("asleep");
  withhold(["wheel", "touchstart", "touchmove", "touchend", "touchcancel"], isAsleep);
  withhold(["pointerup"], ({ pointerType }) => isAsleep() && pointerType === "touch");
  addEventListener("pointerdown", () => classList.remove("asleep"), { capture: true });
  addEventListener("blur", () => classList.add("asleep"));
  addEventListener("click", ({ target, clientX, clientY }) => {
    if (!isAsleep() || !(target instanceof HTMLCanvasElement)) return;
    // The app has heard nothing of the tap that wakes it, so it is told as a mouse would tell it.
    for (const name of ["pointerdown", "pointerup"]) {
      target.dispatchEvent(new PointerEvent(name, { clientX, clientY, pointerType: "mouse", bubbles: true }));
    }
  });
})();
