// The menu of rules, and the diagram that switches single moves on and off.
/** @import { Setup } from "../../puzzle/puzzle.js" */
import { CLASSIC, listRules, NAMED_RULES, STANDARD } from "../../puzzle/puzzle.js";
import { addSaying, create } from "../../runtime/elements.js";
import { _, say } from "../../runtime/messages.js";
import { fetched } from "../../runtime/on-demand.js";
import { solvableRules } from "../../runtime/typed-rules.js";

const CUSTOM = "custom";

export class RulesField {
  /** As the reader has them, solvable or not. Moves to a peg that has gone come back with it. */
  #setup = STANDARD;
  #panel = create("details", { className: "rules-panel more-options", hidden: true });
  #diagram = create("div", { className: "rules-diagram", dir: "ltr" });

  /**
   * @param {HTMLElement} root
   * @param {(rules: string) => void} onChange
   */
  constructor(root, onChange) {
    /** An owner's copy of the form may have no menu. @type {HTMLSelectElement} */
    this.menu = root.querySelector("select[name=rules]") ?? create("select");
    addSaying(this.#panel, "summary", _("Choose the allowed moves"));
    this.#panel.append(this.#diagram);
    this.menu.closest(".fields")?.append(this.#panel);
    this.#panel.ontoggle = () => this.#draw();
    this.menu.oninput = () => {
      const isCustom = this.menu.value === CUSTOM;
      this.#panel.open = isCustom;
      this.#set(isCustom ? listRules(this.#setup) : this.menu.value);
      onChange(this.#setup.rules);
    };
    this.#diagram.oninput = () => {
      const chosen = [...this.#diagram.querySelectorAll("input")].filter(({ checked }) => checked);
      this.#set(chosen.map(({ value }) => value).join());
      onChange(this.#setup.rules);
    };
  }

  /** @param {Setup} setup */
  show({ pegs, rules }) {
    this.#set(rules, pegs);
  }

  /** Throws a Refusal if a peg is cut off. @param {number} pegs */
  read(pegs) {
    const { rules } = this.#setup;
    this.#set(rules, pegs);
    return rules in NAMED_RULES ? rules : solvableRules(pegs, rules);
  }

  /** @param {string} rules */
  #set(rules, pegs = this.#setup.pegs) {
    this.#setup = { pegs, rules };
    this.menu.value = rules in NAMED_RULES ? rules : CUSTOM;
    this.#panel.hidden = rules === CLASSIC;
    this.#draw();
  }

  #draw() {
    if (!this.#panel.open) return;
    const drawing = import("./rules-diagram.js").then(({ drawDiagram }) =>
      drawDiagram(this.#diagram, this.#setup),
    );
    fetched(drawing).catch((error) => say(this.#diagram, error.text));
  }
}
