// Files as the texts that the worker checks.
/** @import { Text } from "./worker.js" */
import { readHtmlText } from "./gradebook/html-text.js";

/** @type {(file: Blob, encoding: string) => Promise<string>} */
const decode = (file, encoding) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file, encoding);
  });

/**
 * @param {File} file
 * @param {string} [encoding] as the reader chose it, for a file that is not UTF-8
 * @returns {Promise<Text>}
 */
export async function readFile(file, encoding) {
  const { name } = file;
  let text = await decode(file, "utf-8");
  if (text.includes("\ufffd") || text.includes("\0")) {
    if (!encoding) return { name, text: "", fault: { about: "encoding" } };
    text = await decode(file, encoding);
  }
  return { name, text: /\.html?$/i.test(name) ? readHtmlText(text) : text };
}
