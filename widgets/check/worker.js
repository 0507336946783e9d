// Checks a paste off the page's thread. The page ends this worker to cancel it.
/** @import { Puzzle } from "../../client/puzzle/position.js" */
/** @import { Setup } from "../../client/puzzle/puzzle.js" */
/** @import { Choice } from "./parser/reading.js" */
import { checkText } from "./check-text.js";
import { decodeFile } from "./parser/decode.js";

/**
 * @typedef {object} Request
 * @property {string | Blob} source
 * @property {Puzzle} [puzzle] settled from the paste if absent
 * @property {Setup} [setup] the rules for one that is settled
 * @property {Choice} [choice]
 * @property {number} mostShown characters of the text to send back
 */

/** `opening` is the text, cut to `mostShown`. @typedef {import("./check-text.js").Report & { opening: string, cut: boolean }} Report */

/** @type {(request: Request) => Promise<Report>} */
async function check({ source, puzzle, setup, choice, mostShown }) {
  const decoded =
    typeof source === "string" ? source : decodeFile(new Uint8Array(await source.arrayBuffer()));
  // As in a text box, so that a place in the text is the same place there.
  const text = decoded.replace(/\r\n?/g, "\n");
  return {
    ...checkText(text, puzzle, choice, setup),
    opening: text.slice(0, mostShown),
    cut: text.length > mostShown,
  };
}

// A rejection, unlike an error, would never reach the page.
self.onmessage = ({ data }) => check(data).then((answer) => postMessage({ answer }), reportError);
