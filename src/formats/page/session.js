// What the visitor has done: its history, and its place in the URL.
/* exported Session */

/** @type {Content[]} */
const editedContents = ["hole", "wall", "free"];

class Session {
  /**
   * @param {PageData} data
   * @param {State} opening
   * @param {() => void} onChange
   */
  constructor(data, opening, onChange) {
    this.data = data;
    this.opening = opening;
    this.onChange = onChange;
    this.state = this.read(location.hash);
    /** @type {State[]} */
    this.past = [];
    /** @type {State[]} */
    this.future = [];
    window.addEventListener("hashchange", () => this.change(this.read(location.hash)));
  }

  /** @param {Partial<State>} changes */
  change(changes) {
    const next = { ...this.state, ...changes };
    if (this.write(next) === this.write(this.state)) return;
    this.past.push(this.state);
    this.future = [];
    this.enter(next);
  }

  undo() {
    this.travel(this.past, this.future);
  }

  redo() {
    this.travel(this.future, this.past);
  }

  /**
   * @param {State[]} from
   * @param {State[]} to
   */
  travel(from, to) {
    const state = from.pop();
    if (!state) return;
    to.push(this.state);
    this.enter(state);
  }

  /**
   * Changes the state, and leaves the history as it is.
   * @param {State} state
   */
  enter(state) {
    this.state = state;
    const hash = this.write(state);
    const address = location.href.split("#")[0];
    history.replaceState(null, "", hash === this.write(this.opening) ? address : address + hash);
    this.onChange();
  }

  /** @param {State} state */
  write({ goal, pieces, edits, move }) {
    const marked = editedContents.map((content) =>
      [content, Object.keys(edits).filter((index) => edits[Number(index)] === content).join(".")]);
    const fields = [["goal", goal], ["at", pieces.join(".")], ...marked, ["move", `${move}`]];
    const isNeeded = (/** @type {string[]} */ [key, value]) =>
      value !== "" && (key !== "move" || goal === "watch");
    return `#${fields.filter(isNeeded).map((field) => field.join("=")).join("&")}`;
  }

  /**
   * A link may hold anything, so what this board does not allow is left out.
   * @param {string} hash
   * @returns {State}
   */
  read(hash) {
    const { squares, moves } = this.data;
    const fields = new URLSearchParams(hash.slice(1));
    /** @type {Goal[]} */
    const goals = [moves ? "watch" : "free", "most", "fewest", "tour"];
    const goal = goals.find((it) => it === fields.get("goal"));
    if (!goal) return this.opening;
    const listed = (/** @type {string} */ key) =>
      [...new Set(((fields.get(key) || "").match(/\d+/g) || []).map(Number))];
    /** @type {Edits} */
    const edits = {};
    for (const content of goal === "watch" ? [] : editedContents) {
      listed(content).filter((it) => squares[it] && squares[it].editable)
        .filter((it) => squares[it].content !== content).forEach((it) => edits[it] = content);
    }
    const isFree = (/** @type {number} */ it) =>
      squares[it] && (edits[it] || squares[it].content) === "free";
    const [move = Infinity] = listed("move");
    const pieces = listed("at").filter(isFree);
    return { goal, pieces, edits, move: Math.min(move, this.opening.move) };
  }
}
