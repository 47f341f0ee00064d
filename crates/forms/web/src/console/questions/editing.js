// Shows the open question in the preview as it is typed, and keeps what is typed from being left behind.

const frame = document.querySelector("iframe.beside");
/** @type {HTMLFormElement | null} */
const form = document.querySelector("form#question");
let isEdited = Boolean(document.querySelector("main > .problem"));
let requests = 0;
let timer = 0;

/**
 * Scrolls the preview, and not the page, to a question.
 * @param {Element | null | undefined} card
 * @returns {void}
 */
function bringIntoView(card) {
  const view = card?.ownerDocument.defaultView;
  if (card && view) view.scrollBy(0, card.getBoundingClientRect().top - view.innerHeight / 4);
}

/** @returns {Promise<void>} */
async function preview() {
  if (!(frame instanceof HTMLIFrameElement) || frame.offsetWidth === 0) return;
  const shown = frame.contentDocument;
  if (!form) {
    const row = document.getElementById(location.hash.slice(1))?.closest("li");
    return bringIntoView(row && shown?.querySelector(`[data-key="${row.id}"]`));
  }
  const request = ++requests;
  const body = new URLSearchParams({ do: "preview" });
  for (const [name, value] of new FormData(form)) body.append(name, String(value));
  const reply = await fetch(form.getAttribute("action") ?? "", { method: "POST", body }).catch(() => null);
  const html = (await reply?.text()) ?? "";
  // Its head is left out, since this page may not load that style sheet.
  const page = new DOMParser().parseFromString(html.slice(html.indexOf("<body")), "text/html");
  // While the boxes cannot be read, the last preview stays.
  const fresh = page.querySelector("main:has(.marked)");
  if (!fresh || request !== requests) return;
  shown?.querySelector("main")?.replaceWith(fresh);
  bringIntoView(fresh.querySelector(".marked"));
}

frame?.addEventListener("load", preview);
preview();

for (const type of ["input", "redrawn"]) {
  form?.addEventListener(type, () => {
    isEdited = true;
    clearTimeout(timer);
    timer = setTimeout(preview, 250);
  });
}

form?.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  form.requestSubmit(form.querySelector("button[value=another]"));
});

// A link to another question saves this one on its way there. A row's button saves it and stops.
document.querySelector("#questions")?.addEventListener("click", (event) => {
  const control = event.target instanceof Element ? event.target.closest("a, button") : null;
  if (!form || !isEdited || !control || form.contains(control)) return;
  event.preventDefault();
  const button = Object.assign(document.createElement("button"), { name: "then", hidden: true });
  button.value = control.getAttribute("href") ?? "";
  form.append(button);
  form.requestSubmit(button);
  button.remove();
});
