import { say } from "./messages.js";

/** Input that cannot be used. */
export class Refusal extends Error {
  /** @param {string} text a translated message that names the cause */
  constructor(text) {
    super(text);
    // Unlike `message`, this keeps the language of a text that has fallen back to English.
    this.text = text;
  }
}

/**
 * @param {ParentNode} root
 * @param {string} selector
 * @returns {HTMLElement}
 */
export function find(root, selector) {
  const element = root.querySelector(selector);
  if (!element) throw new Error(`No element matches ${selector}`);
  return /** @type {HTMLElement} */ (element);
}

/** @type {(root: ParentNode, name: string) => HTMLInputElement} */
export const field = (root, name) => /** @type {HTMLInputElement} */ (find(root, `[name=${name}]`));

/** @type {(root: ParentNode, name: string) => HTMLElement} */
export const control = (root, name) => find(root, `[data-action=${name}]`);

/**
 * A link to another page. If the site leaves that page out, this gives one that is shown nowhere.
 * @type {(root: ParentNode, selector: string) => HTMLAnchorElement}
 */
export const pageLink = (root, selector) => root.querySelector(selector) ?? document.createElement("a");

/** @type {(input: HTMLInputElement) => string} */
export const labelOf = (input) => input.labels?.[0].textContent?.trim() ?? input.name;

/**
 * Whether an element belongs to the page's first widget, which owns the address.
 * @type {(element: Element) => boolean}
 */
export const isInMain = (element) => Boolean(document.querySelector("[data-hanoi]")?.contains(element));

/**
 * Whether an event is for this widget. One that happens outside every widget is for the first.
 * @type {(root: HTMLElement, event: Event) => boolean}
 */
export function isFor(root, { target }) {
  const inside = target instanceof Element && target.closest("[data-hanoi]");
  return inside ? root.contains(inside) : isInMain(root);
}

/**
 * Unlike `disabled`, this lets a control keep the focus, so the keys go on working.
 * @type {(element: HTMLElement, applies: boolean) => void}
 */
export const enable = (element, applies) => element.setAttribute("aria-disabled", `${!applies}`);

/**
 * @param {ParentNode} root
 * @param {string} name
 * @param {() => unknown} act
 */
export function onAction(root, name, act) {
  const button = control(root, name);
  button.addEventListener("click", () => button.getAttribute("aria-disabled") !== "true" && act());
}

/**
 * For a button that a site may leave out.
 * @type {(root: ParentNode, name: string, act: (button: HTMLElement) => unknown) => void}
 */
export function onOptionalAction(root, name, act) {
  if (root.querySelector(`[data-action=${name}]`)) onAction(root, name, () => act(control(root, name)));
}

/**
 * @param {HTMLElement} root
 * @param {"ready" | "working" | "error"} status
 * @param {string} message for an error
 */
export function setStatus(root, status, message = "") {
  const alert = find(root, "[role=alert]");
  root.dataset.status = status;
  alert.hidden = !message;
  say(alert, message);
  // In a frame, this would scroll the page around it.
  if (message && top === self) alert.scrollIntoView({ block: "nearest" });
}

/** @type {(root: HTMLElement, error: Error & { text?: string }) => void} */
export const showError = (root, error) => setStatus(root, "error", error.text ?? error.message);

/**
 * Runs something that reads input, and shows its refusal if there is one.
 * @param {HTMLElement} root
 * @param {() => unknown} act
 * @returns {boolean} whether the input was accepted
 */
export function attempt(root, act) {
  try {
    act();
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    setStatus(root, "error", error.text);
    return false;
  }
}
