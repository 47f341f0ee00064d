// The console works without this. It adds copy buttons, ignores double clicks, and tells the server
// the time zone at sign-in.

/** @type {NodeListOf<HTMLButtonElement>} */
const buttons = document.querySelectorAll("button[data-copy]");

/**
 * @param {HTMLButtonElement} button
 * @returns {Promise<void>}
 */
async function copy(button) {
  await navigator.clipboard.writeText(button.previousElementSibling?.textContent ?? "");
  button.textContent = "Copied";
  setTimeout(() => {
    button.textContent = "Copy";
  }, 1500);
}

// Browsers offer the clipboard only over https, or on localhost.
for (const button of window.isSecureContext ? buttons : []) {
  button.hidden = false;
  button.addEventListener("click", () => copy(button));
}

/** @type {HTMLInputElement | null} */
const zone = document.querySelector("input[data-own-zone]");
if (zone) zone.value = Intl.DateTimeFormat().resolvedOptions().timeZone;

// A second click would replace the first one's page, which may hold a token that is shown only once.
let sentAt = Number.NEGATIVE_INFINITY;
document.addEventListener("submit", (event) => {
  const isPost = event.target instanceof Element && event.target.matches("[method=post]");
  if (!isPost || event.submitter?.matches("[formmethod=dialog]")) return;
  if (event.timeStamp - sentAt < 1000) event.preventDefault();
  else sentAt = event.timeStamp;
});

// Back then opens the page afresh, where it would ask to send the refused form again.
if (document.querySelector("main > .problem")) history.replaceState(null, "");
