// A platform's .html file as the text that it shows. hanoi_site/commands/html_text.py does the same.

const BLOCKS = "p, div, li, tr, pre, h1, h2, h3, h4, h5, h6, blockquote";

/** @param {string} html */
export function readHtmlText(html) {
  // Under their own names, styles would be reported to the page's policy even here.
  const unstyled = html
    .replace(/(?<=<\/?)style\b/gi, "script")
    .replace(/(?<=\s)style(?=\s*=)/gi, "data-style");
  const { body } = new DOMParser().parseFromString(unstyled, "text/html");
  for (const each of body.querySelectorAll("script")) each.remove();
  const texts = document.createTreeWalker(body, NodeFilter.SHOW_TEXT);
  for (let node = texts.nextNode(); node; node = texts.nextNode())
    if (!node.parentElement?.closest("pre"))
      node.textContent = `${node.textContent}`.replace(/[ \t\r\n]+/g, " ");
  // A link's text may be cut short, and what is struck out must not pass for a move.
  for (const each of body.querySelectorAll("a[href*='handin=']"))
    each.replaceWith(` ${each.getAttribute("href")} `);
  /** @type {(selector: string, before: string, after: string) => void} */
  function wrap(selector, before, after) {
    for (const each of body.querySelectorAll(selector)) {
      each.before(before);
      each.after(after);
    }
  }
  wrap("s, del, strike, [data-style*=line-through]", "~~", "~~");
  wrap(`br, ${BLOCKS}`, "\n", "\n");
  wrap("td + td, th + th, th + td", "\t", "");
  const lines = `${body.textContent}`.split("\n").map((line) => line.trim());
  return lines.filter(Boolean).join("\n");
}
