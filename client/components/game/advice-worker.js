// Builds the distance table for one goal off the page's thread, then answers questions in order.
/** @import { DistanceOracle } from "../../puzzle/distance-oracle.js" */

import { oracleFor } from "../../puzzle/distance-oracle.js";
import { PileSearch } from "../../puzzle/piles/search.js";
import { advise } from "./advice.js";

/** @type {DistanceOracle | undefined} */
let oracle;
/** @type {PileSearch | undefined} */
let search;

self.onmessage = ({ data: question }) => {
  if (question.family) {
    search ??= new PileSearch(question.family, question.goal);
    postMessage(search.measure(question.start, question.steps));
  } else {
    oracle ??= oracleFor(question.puzzle);
    postMessage(oracle && advise(oracle, question));
  }
};
