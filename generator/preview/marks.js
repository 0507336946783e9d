// Finds the messages that scripts put on the page, and keeps those that the server has marked up to date.
/** @import { Message } from "./translate.js" */

const CONTROL = "a[href], button, summary";

/** @type {(message: Message, text: string) => { message: Message, pattern: RegExp, names: string[], weight: number }} */
function matcher(message, text) {
  const parts = text.replace(/\s+/g, " ").split(/\{(\w+)\}/);
  const [words, names] = [0, 1].map((side) => parts.filter((_part, index) => index % 2 === side));
  const literal = words.map((each) => each.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  return {
    message,
    pattern: new RegExp(`^${literal.join("(.{1,200}?)")}$`),
    names,
    weight: words.join("").trim().length,
  };
}

/** Without the marks that keep English in order on a right-to-left page. @param {Text} text */
const wordsOf = ({ data }) =>
  data
    .replace(/^\u2066(.*)\u2069$/s, "$1")
    .replace(/\s+/g, " ")
    .trim();

/** Keeps `data-message` on each element whose text is one, and lets the keyboard reach it. @param {Message[]} messages */
export function markMessages(messages) {
  const matchers = messages
    .filter(({ isScript, isHere }) => isScript && isHere)
    .flatMap((message) =>
      (message.shown.length ? message.shown : message.english).map((text) => matcher(message, text)),
    )
    .filter(({ weight }) => weight)
    .sort((one, other) => other.weight - one.weight);

  /** @param {Element} element */
  function mark(element) {
    if (!(element instanceof HTMLElement) || element.closest(".translator, script, select, textarea")) return;
    const own = element.firstChild instanceof Text ? wordsOf(element.firstChild) : "";
    const isServers = "message" in element.dataset && !("matched" in element.dataset);
    if (!isServers && !element.parentElement?.closest("[data-message]:not([data-matched])")) {
      const { message, pattern, names } = (own && matchers.find((each) => each.pattern.test(own))) || {};
      for (const name of ["message", "matched", "values"]) delete element.dataset[name];
      const values = Object.fromEntries(
        names?.map((name, index) => [name, pattern?.exec(own)?.[index + 1]]) ?? [],
      );
      if (message)
        Object.assign(element.dataset, { message: message.id, matched: "", values: JSON.stringify(values) });
    }
    // A link or a button takes the focus for its first message.
    const control = element.closest(CONTROL);
    if (
      element.dataset.message &&
      element !== control &&
      element !== control?.querySelector("[data-message]")
    )
      element.tabIndex = 0;
  }

  /** @param {Node} node */
  function markAll(node) {
    if (node instanceof Element) for (const each of [node, ...node.querySelectorAll("*")]) mark(each);
  }
  markAll(document.body);
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      if (target instanceof Element) mark(target);
      addedNodes.forEach(markAll);
    }
  }).observe(document.body, { childList: true, subtree: true });
}

/** Shows the latest text of the server's messages without a reload. */
export async function refreshMessages() {
  const page = new DOMParser().parseFromString(await (await fetch(location.href)).text(), "text/html");
  const selector = "[data-message][data-values]:not([data-matched])";
  /** @type {(element: Element) => string} */
  const keyOf = (element) => `${element.getAttribute("data-message")} ${element.getAttribute("data-values")}`;
  const latest = new Map([...page.querySelectorAll(selector)].map((element) => [keyOf(element), element]));
  for (const element of document.querySelectorAll(selector)) {
    const fresh = latest.get(keyOf(element));
    if (fresh && fresh.innerHTML !== element.innerHTML) element.innerHTML = fresh.innerHTML;
  }
}
