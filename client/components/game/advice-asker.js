import { reportMissingFile } from "../../runtime/redeploy.js";

/**
 * Keeps a worker for as long as the goal stays the same. Only the last question is answered.
 * @template Answer
 */
export class AdviceAsker {
  /** @type {Worker | undefined} */
  #worker;
  #goal = "";
  #unanswered = 0;

  /**
   * @param {(answer: Answer) => void} onAnswer
   * @param {() => void} onFailure
   */
  constructor(onAnswer, onFailure) {
    this.onAnswer = onAnswer;
    this.onFailure = onFailure;
  }

  /**
   * @param {string} goal the same for all questions that one search can answer
   * @param {unknown} question
   */
  ask(goal, question) {
    if (goal !== this.#goal) this.stop();
    this.#goal = goal;
    try {
      this.#worker ??= this.#start();
    } catch {
      return this.onFailure();
    }
    this.#unanswered++;
    this.#worker.postMessage(question);
  }

  stop() {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#unanswered = 0;
  }

  #start() {
    const worker = new Worker(new URL("./advice-worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => {
      if (worker === this.#worker && !--this.#unanswered) this.onAnswer(data);
    };
    worker.onerror = () => {
      if (worker !== this.#worker) return;
      reportMissingFile();
      this.stop();
      this.onFailure();
    };
    return worker;
  }
}
