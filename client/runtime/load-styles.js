import { create } from "./elements.js";

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/**
 * Adds a stylesheet to the page, once. One that failed is tried again.
 * @param {URL} address
 */
export function loadStyles({ href }) {
  const loading =
    sheets.get(href) ??
    new Promise((onload, onerror) => {
      document.head.append(create("link", { rel: "stylesheet", href, onload, onerror }));
    });
  sheets.set(href, loading);
  loading.catch(() => sheets.delete(href));
  return loading;
}
