// Ties the controls, the visitor's state and the picture together.
/* global Layout, Placing, Player, Session, Task, Touring, byId, inputById, offerCopy */
/* exported Explorer */

class Explorer {
  /** @param {Scene} scene */
  constructor(scene) {
    const { data } = scene;
    this.scene = scene;
    this.indices = new Map(data.squares.map((square, index) => [square, index]));
    /** @type {Partial<Record<Aim, Task>>} Those of the present layout. */
    this.tasks = {};
    /** @type {State} */
    const opening = {
      goal: data.goal || (data.moves ? "watch" : "free"),
      pieces: data.moves ? [] : data.start.filter((it) => data.squares[it].content === "free"),
      edits: {},
      move: data.moves ? data.moves.length : 0,
    };
    this.session = new Session(data, opening, () => this.show());
    this.player = data.moves && new Player(scene, data.moves, this.session);
    /** @type {Placing | Touring | Player} */
    this.activity = this.createActivity();
    this.listen();
    this.show();
  }

  listen() {
    const { session } = this;
    /** @type {Record<string, () => void>} */
    const buttons = {
      reset: () => session.change(session.opening),
      clear: () => session.change({ pieces: [] }),
      undo: () => session.undo(),
      redo: () => session.redo(),
      hint: () => this.hint(),
      solution: () => this.showSolution(),
      "copy-link": () => offerCopy(location.href),
      "copy-grid": () => offerCopy(`${this.rows("o").join("\n")}\n`),
      "copy-fen": () => this.copyFen(),
    };
    for (const [id, action] of Object.entries(buttons)) byId(id).addEventListener("click", action);
    byId(this.player ? "goal-free" : "goal-watch").remove();
    const { flat, honeycomb } = this.scene.data;
    byId("copy-grid").hidden = byId("copy-fen").hidden = !flat || honeycomb;
    inputById("diagonals").checked = this.scene.data.showDiagonals;
    byId("diagonals").addEventListener("change", () => this.show());
    byId("goal").addEventListener("change", () => {
      const goal = /** @type {Goal} */ (inputById("goal").value);
      session.change(goal === "watch" ? session.opening : { goal, pieces: [] });
    });
    document.addEventListener("keydown", (event) => this.press(event));
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !["y", "z"].includes(key)) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) this.session.redo();
    else this.session.undo();
  }

  /** Free play is measured against the maximum, unless the page is about another number. */
  task() {
    const { goal } = this.session.state;
    if (goal === "watch" || (goal === "free" && !this.scene.data.maximum)) return undefined;
    const aim = goal === "free" ? "most" : goal;
    this.tasks[aim] = this.tasks[aim] || new Task(this.scene.layout, aim);
    return this.tasks[aim];
  }

  createActivity() {
    const { scene, session: { state: { goal, edits, pieces } } } = this;
    if (JSON.stringify(edits) !== JSON.stringify(scene.layout.edits)) {
      scene.showLayout(new Layout(scene.data, edits));
      this.tasks = {};
    }
    if (goal === "watch" && this.player) return this.player;
    const squares = pieces.map((index) => scene.data.squares[index]);
    if (goal === "tour") return new Touring(scene, squares);
    return new Placing(scene, squares, goal, this.task());
  }

  /**
   * @param {Square} square
   * @param {string} [tool]  by default the one that is chosen
   */
  choose(square, tool = inputById("tool").value) {
    const { activity } = this;
    if (activity !== this.player && (tool === "hole" || tool === "wall")) {
      this.mark(square, tool);
      return;
    }
    const outcome = activity.choose(square);
    if (typeof outcome === "string") this.advise(outcome);
    else this.place(outcome);
  }

  /** @param {Square} square */
  describe(square) {
    return this.activity.describe(square);
  }

  /** @param {Square[]} squares */
  place(squares) {
    this.session.change({ pieces: squares.map((square) => this.indices.get(square) || 0) });
  }

  /**
   * @param {Square} square
   * @param {Content} mark  is taken away if it is there
   */
  mark(square, mark) {
    if (!square.editable) return;
    const { state } = this.session;
    const index = this.indices.get(square) || 0;
    const edits = { ...state.edits };
    edits[index] = this.scene.layout.content(square) === mark ? "free" : mark;
    if (edits[index] === square.content) delete edits[index];
    this.session.change({ edits, pieces: state.pieces.filter((piece) => piece !== index) });
  }

  /**
   * @param {string} text
   * @param {Square} [square]
   */
  advise(text, square) {
    byId("advice").textContent = text;
    this.scene.showHint(square);
  }

  hint() {
    const task = this.task();
    if (!task) return;
    const { text, square } = task.hint(this.activity.pieces);
    this.advise(text, square);
  }

  /** It keeps what the visitor has begun, if that leads to one. */
  showSolution() {
    const task = this.task();
    if (!task) return;
    const squares = task.complete(this.activity.pieces).squares || task.best.squares;
    if (squares) this.place(squares);
    else this.advise(task.best.proved ? "There is no solution." : "The search is too long.");
  }

  /** @param {string} otherColour */
  rows(otherColour) {
    const bishops = this.activity instanceof Placing ? this.activity.pieces : [];
    return this.scene.layout.rows(bishops, otherColour);
  }

  copyFen() {
    const fen = this.rows(".").join("/").replace(/#/g, "*").replace(/\.+/g, (it) => `${it.length}`);
    if (/[o^]/.test(fen)) this.advise("FEN has no way to write holes or gaps; copy the grid.");
    else offerCopy(fen);
  }

  show() {
    const { session, scene } = this;
    const { goal } = session.state;
    this.activity = this.createActivity();
    if (this.player && goal !== "watch") this.player.pause();
    document.body.dataset.goal = inputById("goal").value = goal;
    byId("scene").classList.toggle("playing", goal !== "watch");
    byId("board").classList.toggle("solved", this.activity.isSolved());
    byId("solution").textContent = goal === "free" ? "Show a maximum" : "Show a solution";
    byId("solution").hidden = goal === "free" && !scene.data.maximum;
    // A disabled button would lose the keyboard's focus.
    byId("undo").setAttribute("aria-disabled", String(session.past.length === 0));
    byId("redo").setAttribute("aria-disabled", String(session.future.length === 0));
    byId("copied").hidden = true;
    this.advise("");
    this.activity.show();
  }
}
