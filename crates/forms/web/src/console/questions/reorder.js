// Moves a question by dragging its grip or with Alt and an arrow, and the focus with an arrow alone.
// Without this, each row's buttons move it.

const ROW = ".questions > [data-position]";
let timer = 0;

/**
 * Sends the row's own form, as its buttons do.
 * @param {HTMLElement} row
 * @param {number} position
 * @returns {void}
 */
function move(row, position) {
  const form = row.querySelector("form");
  if (!form || position === Number(row.dataset.position)) return;
  const button = Object.assign(document.createElement("button"), { name: "pos", hidden: true });
  button.value = String(position);
  form.append(button);
  button.click();
}

/**
 * The row's place among the saved questions, from 1.
 * @param {Element} row
 * @returns {number}
 */
function positionOf(row) {
  return [...document.querySelectorAll(".questions > [id]")].indexOf(row) + 1;
}

document.addEventListener("keydown", (event) => {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  const row = event.target instanceof Element ? event.target.closest(ROW) : null;
  if (!step || !(row instanceof HTMLElement)) return;
  event.preventDefault();
  if (timer && !event.altKey) return;
  const rows = [...document.querySelectorAll(ROW)];
  const next = rows[rows.indexOf(row) + step];
  if (!next || !event.altKey) return next?.querySelector("a")?.focus();
  // The other row is the one that moves, so that the focus stays. Several presses are sent as one move.
  if (step < 0) row.after(next);
  else row.before(next);
  row.scrollIntoView({ block: "nearest" });
  clearTimeout(timer);
  timer = setTimeout(() => {
    timer = 0;
    move(row, positionOf(row));
  }, 400);
});

document.addEventListener("pointerdown", (start) => {
  const grip = start.target instanceof Element ? start.target.closest(".grip") : null;
  const row = grip?.closest(ROW);
  if (!(row instanceof HTMLElement) || start.button !== 0) return;
  start.preventDefault();
  const home = row.nextElementSibling;
  const dragging = new AbortController();
  const { signal } = dragging;
  row.classList.add("dragged");

  /**
   * @param {PointerEvent} event
   * @returns {void}
   */
  const follow = ({ clientY }) => {
    const others = [...(row.parentElement?.children ?? [])].filter((other) => other !== row);
    const below = others.find((other) => {
      const { top, height } = other.getBoundingClientRect();
      return clientY < top + height / 2;
    });
    if (row.nextElementSibling !== (below ?? null))
      row.parentElement?.insertBefore(row, below ?? null);
    if (clientY < 60) scrollBy(0, -20);
    if (clientY > innerHeight - 60) scrollBy(0, 20);
  };
  /**
   * @param {PointerEvent} event
   * @returns {void}
   */
  const drop = ({ type }) => {
    dragging.abort();
    row.classList.remove("dragged");
    const position = positionOf(row);
    // The row moves for good only on the page that the server sends back.
    row.parentElement?.insertBefore(row, home);
    if (type === "pointerup") move(row, position);
  };
  document.addEventListener("pointermove", follow, { signal });
  document.addEventListener("pointerup", drop, { signal });
  document.addEventListener("pointercancel", drop, { signal });
});
