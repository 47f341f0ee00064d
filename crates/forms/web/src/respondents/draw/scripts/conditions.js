// A form works without this. It asks the server, which alone decides, what to show as answers change.

const form = document.querySelector("form");
/** Counts requests, so that a slow reply never overrules a later one. */
let asked = 0;
let typing = 0;

/**
 * @param {HTMLFormElement} form
 * @returns {Promise<void>}
 */
async function refresh(form) {
  const turn = ++asked;
  const body = new URLSearchParams({ _go: "peek" });
  new FormData(form).forEach((value, name) => {
    if (typeof value === "string") body.append(name, value);
  });
  const reply = await fetch(`${document.getElementById("device")?.dataset.path}?_`, {
    method: "POST",
    body,
  });
  /** @type {{shown: string[], piped?: Record<string, string>, isLast: boolean}} */
  const { shown, piped, isLast } = await reply.json();
  if (turn !== asked) return;

  /** @type {NodeListOf<HTMLElement>} */
  const fields = document.querySelectorAll("[data-field]");
  for (const field of fields) {
    field.hidden = !shown.includes(field.dataset.field ?? "");
    field.querySelector("[name=_unseen]")?.toggleAttribute("disabled", !field.hidden);
  }
  for (const span of document.querySelectorAll("[data-pipe]")) {
    span.textContent = piped?.[span.getAttribute("data-pipe") ?? ""] ?? "";
  }
  /** @type {HTMLButtonElement | null} */
  const button = document.querySelector("button[data-next]");
  if (button) {
    button.value = isLast ? "submit" : "next";
    button.textContent = button.dataset[button.value] ?? "";
  }
}

/**
 * If the server is out of reach, the page behaves as it does without a script.
 * @param {number} delay
 * @returns {void}
 */
function refreshSoon(delay) {
  clearTimeout(typing);
  typing = window.setTimeout(() => form && refresh(form).catch(() => {}), delay);
}

document.addEventListener("input", (event) => {
  if (event.target instanceof Element && event.target.closest("[data-watched]")) {
    refreshSoon(event instanceof InputEvent ? 250 : 0);
  }
});

// The browser's own back button puts answers back without an event for each.
window.addEventListener("pageshow", () => {
  if (document.querySelector("[data-watched]")) refreshSoon(0);
});
