// A form works without this. It tries each post in the background before leaving the page, so that a
// dropped network leaves the answers in view. The server stores one response however often it is sent.

const PATIENCE_MS = 30_000;

/** Whether the next submission is one that has been tried, and may go ahead. */
let hasBeenTried = false;
/** @type {Element | undefined} */
let notice;

/**
 * The reply, or null if none came or it was a proxy's or the server's own failure.
 * @param {FormData} inputs
 * @returns {Promise<Response | null>}
 */
async function post(inputs) {
  const body = new URLSearchParams();
  inputs.forEach((value, name) => {
    if (typeof value === "string") body.append(name, value);
  });
  const path = document.getElementById("device")?.dataset.path;
  const signal = AbortSignal.timeout(PATIENCE_MS);
  try {
    const reply = await fetch(`${path}?_`, { method: "POST", body, redirect: "error", signal });
    await reply.arrayBuffer();
    return reply.status < 500 ? reply : null;
  } catch {
    return null;
  }
}

/** @returns {void} */
function sayNotSent() {
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById("not-sent"));
  notice = /** @type {Element} */ (template.content.children[0].cloneNode(true));
  template.after(notice);
  notice.scrollIntoView({ block: "nearest" });
}

document.addEventListener("submit", async (event) => {
  const { target: form, submitter: button } = event;
  if (hasBeenTried || event.defaultPrevented || !(form instanceof HTMLFormElement) || !button)
    return;
  event.preventDefault();
  if (document.querySelector("[aria-busy]")) return;

  notice?.remove();
  button.setAttribute("aria-busy", "true");
  const reply = await post(new FormData(form, button));
  button.removeAttribute("aria-busy");
  const thanks = reply?.headers.get("content-location");
  if (thanks) {
    document.dispatchEvent(new Event("sent"));
    location.assign(thanks);
  } else if (reply) {
    hasBeenTried = true;
    // A field's id may hide any property of its form.
    HTMLFormElement.prototype.requestSubmit.call(form, button);
    hasBeenTried = false;
  } else {
    sayNotSent();
  }
});

// In a frame on another site, browsers ignore `autofocus`.
/** @type {HTMLElement | null} */
const summary = document.querySelector("[autofocus]");
summary?.focus();
