// Small helpers for the document.
/* exported byId, inputById, setAttributes, plural, nameOf, showStatus, offerCopy, download */

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no element ${id}`);
  return element;
}

/** @param {string} id */
function inputById(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/**
 * @param {Element} element
 * @param {Record<string, string | number>} attributes
 */
function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
}

/**
 * @param {number} count
 * @param {string} noun
 */
function plural(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {Square} square */
function nameOf(square) {
  return square.name || `[${square.cell.join(", ")}]`;
}

/** @param {{text: string, tone?: string}[]} parts  those without text are left out */
function showStatus(parts) {
  const spans = parts.filter((part) => part.text).map((part) =>
    Object.assign(document.createElement("span"), {
      textContent: part.text,
      className: part.tone || "",
    }));
  byId("status").replaceChildren(...spans);
}

/**
 * A browser may refuse the clipboard, so the text is shown too.
 * @param {string} text
 */
function offerCopy(text) {
  const box = inputById("copied");
  const advise = (/** @type {string} */ words) => () => byId("advice").textContent = words;
  const rows = Math.min(text.split("\n").length + 1, 9);
  Object.assign(box, { hidden: false, value: text, rows });
  box.select();
  Promise.resolve().then(() => navigator.clipboard.writeText(text))
    .then(advise("Copied."), advise("Copy the text below."));
}

/**
 * @param {string} name
 * @param {string} type
 * @param {string} text
 */
function download(name, type, text) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // The browser reads the address after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
