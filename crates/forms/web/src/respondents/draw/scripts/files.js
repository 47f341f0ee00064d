// Files can be sent without this, along with their page. It uploads each as soon as it is chosen, and shows
// how far that has got.

/** @typedef {{name: string, reference: string}} Uploaded */
/** @typedef {{message: string, data?: {files?: Uploaded[], problems?: {message: string}[]}}} Reply */

/** Each box's latest upload, which says whether its files arrived. @type {Map<HTMLInputElement, Promise<boolean>>} */
const uploads = new Map();

/**
 * @param {HTMLInputElement} box
 * @param {string} selector
 * @returns {HTMLElement}
 */
function part(box, selector) {
  return /** @type {HTMLElement} */ (box.closest(".upload")?.querySelector(selector));
}

/**
 * Null if no reply came.
 * @param {HTMLInputElement} box
 * @param {File[]} files
 * @returns {Promise<Reply | null>}
 */
function send(box, files) {
  const body = new FormData();
  body.append("_go", "upload");
  new FormData(box.form ?? undefined).forEach((value, name) => {
    const isNeeded = ["_ticket", "_pass", box.name].includes(name);
    if (isNeeded && typeof value === "string") body.append(name, value);
  });
  for (const file of files) body.append(box.name, file);

  const bar = part(box, "progress");
  bar.removeAttribute("value");
  const request = new XMLHttpRequest();
  request.upload.onprogress = ({ loaded, total }) => bar.setAttribute("value", `${loaded / total}`);
  request.responseType = "json";
  request.open("POST", `${document.getElementById("device")?.dataset.path}?_`);
  request.send(body);
  return new Promise((resolve) => {
    request.onloadend = () => resolve(request.status < 500 ? request.response : null);
  });
}

/**
 * @param {HTMLInputElement} box
 * @param {Uploaded[]} files
 * @returns {void}
 */
function list(box, files) {
  const template = /** @type {HTMLTemplateElement} */ (part(box, "template"));
  const rows = files.map(({ name, reference }) => {
    const row = /** @type {Element} */ (template.content.children[0].cloneNode(true));
    Object.assign(row.children[0], { name: box.name, value: reference });
    row.children[1].textContent = name;
    return row;
  });
  part(box, ".files").replaceChildren(...rows);
  part(box, ".untick").hidden = files.length === 0;
}

/**
 * Returns whether all of the box's files arrived. If the network failed they stay in it, to be sent again.
 * @param {HTMLInputElement} box
 * @returns {Promise<boolean>}
 */
async function upload(box) {
  const chosen = [...(box.files ?? [])];
  const fitting = chosen.filter((file) => file.size <= Number(box.dataset.maxSize));
  const alert = part(box, "[role=alert]");
  alert.hidden = true;
  box.disabled = true;
  part(box, ".progress").hidden = false;
  const reply = await send(box, fitting);
  part(box, ".progress").hidden = true;
  box.disabled = false;

  let problem = box.dataset.notSent;
  if (reply) {
    box.value = "";
    const { files, problems } = reply.data ?? {};
    if (files) list(box, files);
    problem = files ? problems?.[0].message : reply.message;
    if (fitting.length < chosen.length) problem ??= box.dataset.tooLarge;
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }
  Object.assign(alert, { hidden: !problem, textContent: problem });
  if (problem) alert.scrollIntoView({ block: "nearest" });
  return !problem;
}

/**
 * @param {HTMLInputElement} box
 * @returns {Promise<boolean>}
 */
function uploadOnce(box) {
  const running = uploads.get(box) ?? upload(box).finally(() => uploads.delete(box));
  uploads.set(box, running);
  return running;
}

/** @type {(box: HTMLInputElement) => HTMLInputElement} */
const memo = (box) => /** @type {HTMLInputElement} */ (part(box, ".memo"));
/** @type {HTMLInputElement[]} */
const boxes = Array.from(document.querySelectorAll("input[type=file]"));

document.addEventListener("input", () => {
  for (const box of boxes) {
    const ticks = [...part(box, ".files").querySelectorAll("input")].filter((it) => it.checked);
    const files = ticks.map((it) => ({ name: it.labels?.[0].textContent, reference: it.value }));
    memo(box).value = JSON.stringify(files);
  }
});

// The browser restores controls just after this event.
window.addEventListener("pageshow", () =>
  setTimeout(() => {
    for (const box of boxes) if (memo(box).value) list(box, JSON.parse(memo(box).value));
  }),
);

document.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.files?.length) uploadOnce(target);
});

// A page is not left until its files have arrived.
document.addEventListener("submit", async (event) => {
  const waiting = boxes.filter((box) => box.files?.length);
  if (waiting.length === 0) return;
  event.preventDefault();
  const haveArrived = await Promise.all(waiting.map(uploadOnce));
  if (haveArrived.every(Boolean)) event.submitter?.click();
});
