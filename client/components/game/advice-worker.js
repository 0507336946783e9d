// Builds the distance table for one goal off the page's thread, then answers questions in order.
/** @import { DistanceOracle } from "../../puzzle/distance-oracle.js" */

import { oracleFor } from "../../puzzle/distance-oracle.js";
import { advise } from "./advice.js";

/** @type {DistanceOracle | undefined} */
let oracle;

self.onmessage = ({ data: question }) => {
  oracle ??= oracleFor(question.puzzle);
  postMessage(oracle && advise(oracle, question));
};
