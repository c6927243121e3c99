// Starts the page. The build joins the scripts into one, with this one last.
/* global Cursor, Explorer, Scene, Solid, byId, download, inputById */

/**
 * Offers a scrolling view wherever the cells are too small for a finger.
 * @param {Scene} scene
 */
function offerZoom(scene) {
  const fingerWidth = 32;
  const board = byId("board");
  const zoom = inputById("zoom");
  const cellsAcross = scene.svg.viewBox.baseVal.width / scene.data.unit;
  board.style.setProperty("--enlarged-width", `${cellsAcross * fingerWidth}px`);
  zoom.addEventListener("change", () => board.classList.toggle("enlarged", zoom.checked));
  new ResizeObserver(() => {
    const cellWidth = /** @type {DOMMatrix} */ (scene.svg.getScreenCTM()).a * scene.data.unit;
    byId("zoomer").hidden = !zoom.checked && cellWidth > 0.75 * fingerWidth;
  }).observe(board);
}

function startPage() {
  const scene = new Scene(JSON.parse(byId("data").textContent || ""));
  const explorer = new Explorer(scene);
  const cursor = new Cursor(scene, explorer);
  if (scene.data.faces.length > 0) new Solid(scene, cursor);
  offerZoom(scene);
  byId("save-json").addEventListener("click", () => download(
    "bishops.json", "application/json", `${JSON.stringify(explorer.activity.toAnswer())}\n`));
  byId("save-svg").addEventListener("click", () =>
    download("bishops.svg", "image/svg+xml", scene.toSvg()));
}

startPage();
