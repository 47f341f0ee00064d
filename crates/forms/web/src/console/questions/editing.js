// Shows the open question in the preview as it is typed, and keeps what is typed from being left behind.

const frame = document.querySelector("iframe.beside");
/** @type {HTMLFormElement | null} */
const form = document.querySelector("form#question");
let isEdited = Boolean(document.querySelector("main > .problem"));
let requests = 0;
let timer = 0;

/**
 * @param {HTMLFormElement} open
 * @returns {URLSearchParams}
 */
function inputsOf(open) {
  return new URLSearchParams([...new FormData(open)].map(([name, value]) => [name, String(value)]));
}

/**
 * @param {HTMLFormElement} open
 * @returns {string}
 */
function addressOf(open) {
  return open.getAttribute("action") ?? "";
}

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
  const body = inputsOf(form);
  body.append("do", "preview");
  const reply = await fetch(addressOf(form), { method: "POST", body }).catch(() => null);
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

/**
 * Sends the open question without leaving the page.
 * @param {HTMLFormElement} open
 * @returns {Promise<boolean>} False if it was refused, or needs a confirmation.
 */
async function save(open) {
  const request = { method: "POST", body: inputsOf(open) };
  const reply = await fetch(addressOf(open), { ...request, redirect: "manual" }).catch(() => null);
  return reply?.type === "opaqueredirect";
}

// Any link or button outside the open question saves that first.
document.addEventListener("click", async (event) => {
  const control = event.target instanceof Element ? event.target.closest("a, button") : null;
  if (!form || !isEdited || !(control instanceof HTMLElement) || form.contains(control)) return;
  const staysHere = event.ctrlKey || event.metaKey || control.matches("[target], [href^='#']");
  const boxes = [...form.querySelectorAll("input[type=text], textarea")];
  if (staysHere || !boxes.some((box) => "value" in box && box.value)) return;
  event.preventDefault();
  // A second click must not save it twice.
  if (form.inert || !form.reportValidity()) return;
  form.inert = true;
  isEdited = !(await save(form));
  form.inert = false;
  if (isEdited) form.requestSubmit();
  else control.click();
});
