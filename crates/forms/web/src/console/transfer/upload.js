// Sends an import's file without leaving the page, so that it shows progress and the file stays chosen.

/** @typedef {{phase: "reading" | "checking" | "storing", rows: number, of: number | null}} Progress */

/**
 * @param {HTMLFormElement} form
 * @param {string} words
 * @param {number | null} share
 * @returns {void}
 */
function showProgress(form, words, share) {
  const [status, bar] = [form.querySelector("[role=status]"), form.querySelector("progress")];
  if (status && status.textContent !== words) status.textContent = words;
  if (share === null) bar?.removeAttribute("value");
  else bar?.setAttribute("value", String(share));
}

/**
 * @param {HTMLFormElement} form
 * @param {boolean} busy
 * @returns {void}
 */
function setBusy(form, busy) {
  form.querySelector(".progress")?.toggleAttribute("hidden", !busy);
  for (const button of form.querySelectorAll("button")) button.disabled = busy;
}

/**
 * The last whole line of the reply so far, if it is in JSON Lines.
 * @param {XMLHttpRequest} request
 * @returns {{progress?: Progress, html?: string}}
 */
function lastLine(request) {
  if (request.getResponseHeader("content-type") !== "application/jsonl") return {};
  return JSON.parse(request.responseText.split("\n").at(-2) ?? "{}");
}

/**
 * Marks the box that the outcome's problem links to, and no other.
 * @param {HTMLFormElement} form
 * @param {HTMLElement} outcome
 * @returns {void}
 */
function markBoxAtFault(form, outcome) {
  for (const box of form.querySelectorAll("[aria-invalid]")) box.removeAttribute("aria-invalid");
  const id = outcome.querySelector("[role=alert] a")?.getAttribute("href");
  const box = id ? form.querySelector(id) : null;
  box?.setAttribute("aria-invalid", "true");
  box?.closest("details")?.setAttribute("open", "");
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement} outcome
 * @param {HTMLElement | null} button
 * @returns {void}
 */
function upload(form, outcome, button) {
  const request = new XMLHttpRequest();
  request.upload.onprogress = ({ loaded, total }) => showProgress(form, "Sending", loaded / total);
  request.onprogress = () => {
    const { progress } = lastLine(request);
    const words =
      progress && { reading: "Reading", checking: "Checking", storing: "Storing" }[progress.phase];
    if (words) showProgress(form, words, progress.of ? progress.rows / progress.of : null);
  };
  request.onloadend = () => {
    const { html } = lastLine(request);
    // The server has escaped whatever the file held.
    if (html) outcome.innerHTML = html;
    else
      outcome.textContent =
        "The import was not confirmed. Reload this page, and see History before you try again.";
    markBoxAtFault(form, outcome);
    setBusy(form, false);
    outcome.focus();
  };
  request.open("POST", form.action);
  request.setRequestHeader("Accept", "application/jsonl");
  request.send(new FormData(form, button));
  outcome.replaceChildren();
  setBusy(form, true);
}

/** @type {HTMLFormElement | null} */
const uploader = document.querySelector("form[data-upload]");
uploader?.addEventListener("submit", (event) => {
  const outcome = document.getElementById("outcome");
  if (!outcome) return;
  event.preventDefault();
  upload(uploader, outcome, event.submitter);
});

// A page that Back brings from memory may tell of an import that has since been undone.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted && uploader) document.getElementById("outcome")?.replaceChildren();
});
