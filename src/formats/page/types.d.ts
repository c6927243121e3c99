// The data that page_data.cpp writes into the page, and what the scripts share.

type Content = "free" | "given" | "hole" | "wall" | "other colour" | "absent";
type Aim = "most" | "fewest" | "tour";
type Goal = Aim | "free" | "watch";

/** A square of the net. `x` and `y` are its top left corner, in cells. */
interface Square {
  x: number;
  y: number;
  /** The cell as JSON writes it. */
  cell: number[];
  /** Such as "c6"; empty on a cuboid. */
  name: string;
  /** What it holds when the page opens. */
  content: Content;
  /** It has the board's colour, and no given bishop. */
  editable: boolean;
}

/** The index of a square, and the step through it to the right and downward. */
type Pass = [number, number, number];

/** A diagonal of the board without its holes and walls. */
interface Track {
  closed: boolean;
  passes: Pass[];
}

/** A move of a path, as SVG paths. */
interface Move {
  /** As the figure draws it. */
  outline: string;
  /** Over all its seams. */
  way: string;
  leaves: string;
  comesBack: string;
}

/** A face of a cuboid: its place in the net, and the quarter turns that fold it from the front. */
interface Face {
  x: number;
  y: number;
  width: number;
  height: number;
  tilt: number;
  turn: number;
}

interface SavedBoard {
  shape: string;
  piece?: string;
  absent?: number[][];
  color?: string;
  holes?: number[][];
  walls?: number[][];
  bishops?: number[][];
}

/** An answer in the program's JSON form. */
interface SavedAnswer {
  format: number;
  problem: string;
  board: SavedBoard;
  closed?: boolean;
  size?: number | null;
  cells: number[][] | null;
}

interface PageData {
  /** A cell's side in the figure's units. */
  unit: number;
  squares: Square[];
  tracks: Track[];
  flat: boolean;
  honeycomb: boolean;
  piece: "bishop" | "rook";
  rows: number;
  /** SVG attributes for the lines that the bishops cover. */
  pens: Record<string, string>[];
  faces: Face[];
  /** The squares of the bishops, or of the path in its order. */
  start: number[];
  /** Null if the answer is not a path. */
  moves: Move[] | null;
  /** That of a puzzle. */
  goal: Aim | null;
  /** The squares of the best answers that the library knows. */
  solutions: Partial<Record<Aim, number[]>>;
  showDiagonals: boolean;
  /** Whether every cell must be attacked, the occupied ones too. */
  total: boolean;
  /** What the count is shown beside, such as "proved maximum". */
  best: { label: string; size: number } | null;
  /** Why the answer is not a proved one; empty if it is. */
  caveat: string;
  /** What the page opened with. */
  answer: SavedAnswer;
  /** A largest placement with its certificate, where the aim is to place bishops. */
  maximum: SavedAnswer | null;
}

/** By the index of a square, what it holds in place of its own content. */
type Edits = Record<number, Content>;

interface State {
  goal: Goal;
  /** The squares of the visitor's bishops, or of their tour, in order. */
  pieces: number[];
  edits: Edits;
  /** How many moves of a path that is watched are made. */
  move: number;
}

/** What a solver found. Unless it is proved, there may be a better answer, or one at all. */
interface Completion {
  squares?: Square[];
  proved: boolean;
}

type Solver = (layout: Layout, begun: Square[]) => Completion;
