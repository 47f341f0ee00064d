// Draws a form again as soon as a menu with `data-redraws` changes, so that the boxes that depend on it
// show at once. Without this, the form's `_redraw` button does the same.

/**
 * @param {HTMLFormElement} form
 * @returns {string}
 */
function inputsOf(form) {
  const inputs = new URLSearchParams({ _redraw: "1" });
  for (const [name, value] of new FormData(form)) inputs.append(name, String(value));
  return inputs.toString();
}

/**
 * Gives `old` the content of `fresh`, but keeps the element that has the focus.
 * @param {Element} old
 * @param {Element} fresh
 * @param {Element} focused
 * @param {Element} twin Stands in `fresh` where `focused` does in `old`.
 * @returns {void}
 */
function replaceAround(old, fresh, focused, twin) {
  const kept = [...old.children].find((child) => child.contains(focused));
  const siblings = [...fresh.childNodes];
  const at = siblings.findIndex((child) => child.contains(twin));
  const same = siblings[at];
  if (!kept || !(same instanceof Element)) return;
  for (const child of [...old.childNodes]) if (child !== kept) child.remove();
  kept.before(...siblings.slice(0, at));
  kept.after(...siblings.slice(at + 1));
  replaceAround(kept, same, focused, twin);
}

/**
 * @param {HTMLFormElement} form
 * @param {Element} menu
 * @returns {Promise<void>}
 */
async function redraw(form, menu) {
  const body = inputsOf(form);
  const address = form.getAttribute("action") ?? "";
  const headers = { "Content-Type": "application/x-www-form-urlencoded" };
  const reply = await (form.method === "post"
    ? fetch(address, { method: "POST", headers, body })
    : fetch(`${address}?${body}`));
  const html = await reply.text();
  // Its head is left out, since this page may not load another's style sheet.
  const page = new DOMParser().parseFromString(html.slice(html.indexOf("<body")), "text/html");
  // What has been typed since must not be lost.
  if (inputsOf(form) !== body) return redraw(form, menu);
  const fresh = page.getElementById(form.getAttribute("id") ?? "");
  if (!fresh) throw new Error("The reply has no such form");

  for (const { id } of form.querySelectorAll("details[id][open]")) {
    page.getElementById(id)?.setAttribute("open", "");
  }
  const focused = document.activeElement;
  const twin = focused && form.contains(focused) ? page.getElementById(focused.id) : null;
  const isBeingUsed = focused === menu || !(focused instanceof HTMLSelectElement);
  if (focused && twin?.tagName === focused.tagName && isBeingUsed) {
    replaceAround(form, fresh, focused, twin);
    // A line above it may have gone, and then its name stands for another's value.
    if (focused instanceof HTMLSelectElement && twin instanceof HTMLSelectElement) {
      if (focused.value !== twin.value || focused.length !== twin.length) {
        focused.replaceChildren(...twin.children);
      }
    }
  } else {
    form.replaceChildren(...fresh.childNodes);
    twin?.focus({ preventScroll: true });
  }
  form.dispatchEvent(new Event("redrawn", { bubbles: true }));
}

document.addEventListener("change", async ({ target }) => {
  if (!(target instanceof HTMLSelectElement && target.form && "redraws" in target.dataset)) return;
  const { form } = target;
  form.setAttribute("aria-busy", "true");
  // If the server cannot be reached or the session has ended, the button is there to say so.
  await redraw(form, target).catch(() => form.classList.add("by-hand"));
  form.removeAttribute("aria-busy");
});
