// Runs the exact search off the page's thread. The page ends this worker to cancel it.
import { isClassic } from "../../puzzle/puzzle.js";
import { solveByParking } from "../../puzzle/solvers/parking.js";
import { searchShortest } from "../../puzzle/solvers/search.js";

/** Between reports, of which other rules could send thousands. A search that ends sooner needs no bar. */
const QUIET_MS = 100;

self.onmessage = ({ data: puzzle }) => {
  let reported = performance.now();
  let bound = 0;
  /** @type {(ruledOut: number, share: number) => void} */
  function report(ruledOut, share) {
    if (performance.now() - reported < QUIET_MS) return;
    reported = performance.now();
    if (!isClassic(puzzle)) return postMessage({ done: share });
    // Any legal solution bounds the depth, which gives the bar its end.
    bound ||= solveByParking(puzzle).length;
    postMessage({ done: ruledOut / bound });
  }
  try {
    postMessage({ answer: searchShortest(puzzle, report) });
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    postMessage({ answer: null }); // out of memory
  }
};
