// A form works without this. It keeps unsent answers in the browser, and brings them back after a reload,
// a closed tab or the browser's own Back. A visit is one way through a form, and its ticket names it.
// Each tab works from its own copy. The lasting copy only starts a new tab off.

/**
 * @typedef {object} Kept
 * @property {string} ticket
 * @property {string} page
 * @property {number} at
 * @property {[string, string][]} answers
 * @property {{link?: string, at?: string}} [saved] The save on the server that these answers go on from.
 */
/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

const LIFETIME_MS = 7 * 24 * 60 * 60 * 1000;
const PREFIX = "formgate:";

const device = /** @type {HTMLTemplateElement | null} */ (document.getElementById("device"));
const facts = device?.dataset ?? {};
const isLasting = "lasting" in facts;
const KEY = PREFIX + facts.path + facts.link;

/**
 * A browser may refuse storage, as in some frames, or have no room in it. Nothing is kept then.
 * @template T
 * @param {boolean} lasting
 * @param {(storage: Storage) => T} use
 * @returns {T | undefined}
 */
function withStorage(lasting, use) {
  try {
    return use(lasting ? localStorage : sessionStorage);
  } catch {
    return undefined;
  }
}

/** @type {(ticket: string) => string} */
const revisionOf = (ticket) => ticket.split(".")[0];
/** @type {(ticket: string) => string} */
const visitOf = (ticket) => ticket.split(".")[1];
/** @type {(name: string) => string} */
const fieldOf = (name) => name.split(".")[0];
/** @type {(name: string) => HTMLInputElement} */
const input = (name) => /** @type {HTMLInputElement} */ (document.getElementsByName(name)[0]);

/** The controls of this page's own questions. @returns {Control[]} */
function controls() {
  /** @type {NodeListOf<Control>} */
  const all = document.querySelectorAll("form .card [name]");
  return [...all];
}

/** @type {(lasting: boolean) => Kept | undefined} */
const read = (lasting) => withStorage(lasting, (it) => JSON.parse(it.getItem(KEY) ?? ""));
/** @type {(lasting: boolean, kept: Kept) => void} */
const write = (lasting, kept) =>
  withStorage(lasting, (it) => it.setItem(KEY, JSON.stringify(kept)));
/** @type {(ticket: string) => boolean} */
const wasSent = (ticket) =>
  withStorage(false, (it) => it.getItem("formgate-sent")) === visitOf(ticket);

/** @returns {Kept} */
function snapshot() {
  const ticket = input("_ticket").value;
  const earlier = read(false);
  /** @type {Kept} */
  const kept = { ticket, page: input("_page").value, at: Date.now(), answers: [] };
  if (facts.savedAt) kept.saved = { link: location.pathname, at: facts.savedAt };
  if (earlier?.saved && visitOf(earlier.ticket) === visitOf(ticket)) kept.saved = earlier.saved;
  new FormData(document.forms[0]).forEach((value, name) => {
    if (typeof value === "string" && value && !name.startsWith("_"))
      kept.answers.push([name, value]);
  });
  return kept;
}

/**
 * @param {Kept} [kept]
 * @returns {void}
 */
function keep(kept = snapshot()) {
  write(false, kept);
  if (isLasting) write(true, kept);
  remember(kept.ticket);
}

/**
 * Notes a blank page's visit in its history entry, since Back may fetch the page anew. On any other page
 * this would turn the entry's post into a request for a blank one.
 * @param {string} ticket
 * @returns {void}
 */
function remember(ticket) {
  if ("blank" in facts) history.replaceState({ ticket }, "");
}

/**
 * Replaces each copy of a visit's answers, or deletes it if `change` returns nothing. Deletes whatever has expired.
 * @param {string | undefined} visit
 * @param {(kept: Kept) => Kept | undefined} change
 * @returns {void}
 */
function revise(visit, change) {
  for (const lasting of [true, false]) {
    withStorage(lasting, (storage) => {
      for (const key of Object.keys(storage).filter((it) => it.startsWith(PREFIX))) {
        /** @type {Kept} */
        const old = JSON.parse(storage[key]);
        const kept = visitOf(old.ticket) === visit ? change(old) : old;
        if (!kept || kept.at < Date.now() - LIFETIME_MS) storage.removeItem(key);
        else if (kept !== old) storage.setItem(key, JSON.stringify(kept));
      }
    });
  }
}

/** @type {(visit: string | undefined) => void} */
const endVisit = (visit) => revise(visit, () => undefined);

/**
 * Puts answers into this page's controls. Returns false if some have no control to go in, such as a file,
 * or an option that has filled up.
 * @param {[string, string][]} answers
 * @returns {boolean}
 */
function fill(answers) {
  const names = new Set(controls().map(({ name }) => name));
  const left = answers.filter(([name]) => names.has(name));
  for (const control of controls().filter((it) => it.type !== "file" && !it.disabled)) {
    const isTick = control instanceof HTMLInputElement && /radio|checkbox/.test(control.type);
    const at = left.findIndex(
      ([name, value]) => name === control.name && (!isTick || value === control.value),
    );
    if (isTick) control.checked = at >= 0;
    else control.value = left[at]?.[1] ?? "";
    if (at >= 0 && !control.querySelector(":checked:disabled")) left.splice(at, 1);
  }
  return left.length === 0;
}

/**
 * Has the server draw a page from kept answers, in place of this one.
 * @param {Kept} kept
 * @param {string} page
 * @returns {void}
 */
function redraw({ ticket, answers }, page) {
  const form = Object.assign(document.createElement("form"), {
    method: "post",
    action: facts.action,
    hidden: true,
  });
  const own = { _ticket: ticket, _pass: input("_pass")?.value ?? "", _page: page, _go: "restore" };
  for (const [name, value] of [...Object.entries(own), ...answers]) {
    Element.prototype.append.call(
      form,
      Object.assign(document.createElement("input"), { type: "hidden", name, value }),
    );
  }
  document.body.append(form);
  HTMLFormElement.prototype.submit.call(form);
}

/**
 * @param {string} id
 * @returns {Element | undefined}
 */
function show(id) {
  const notice = /** @type {Element | undefined} */ (
    device?.content.getElementById(id)?.cloneNode(true)
  );
  if (notice && !document.getElementById(id)) device?.after(notice);
  return notice;
}

/**
 * @param {Kept} kept
 * @returns {void}
 */
function sayRestored(kept) {
  const link = new URLSearchParams(facts.link);
  if (kept.answers.every(([name]) => link.has(name))) return;
  const [carryOn, startAgain] = show("restored")?.querySelectorAll("button") ?? [];
  if (Number(kept.page) <= Number(input("_page").value)) carryOn.remove();
  carryOn.onclick = () => redraw(read(false) ?? kept, kept.page);
  startAgain.onclick = () => {
    const button = Object.assign(document.createElement("button"), {
      name: "_go",
      value: "restart",
      hidden: true,
    });
    document.querySelector("form .buttons")?.appendChild(button).click();
  };
}

/**
 * Goes on with kept answers, on `page` if the server has to draw it.
 * @param {Kept} kept
 * @param {string} page
 * @param {boolean} isBack
 * @returns {void}
 */
function restore(kept, page, isBack) {
  write(false, kept);
  remember(kept.ticket);
  if (kept.ticket !== input("_ticket").value || !fill(kept.answers)) redraw(kept, page);
  else if (!isBack) sayRestored(kept);
}

/**
 * A blank page has a new ticket. It takes that of the visit that it goes on with, if it was drawn alike.
 * @param {string} begun
 * @returns {void}
 */
function adopt(begun) {
  const ticket = input("_ticket");
  if (revisionOf(begun) === revisionOf(ticket.value) && !("shuffled" in facts))
    ticket.value = begun;
}

/** @returns {void} */
function comeBackToBlankPage() {
  const kept = read(false);
  const begun = history.state?.ticket ?? kept?.ticket;
  if (begun) adopt(begun);
  if (kept && kept.ticket === begun) restore(kept, input("_page").value, true);
}

/** On a shared device, a blank page is a new person's. @returns {void} */
function openBlankPage() {
  const inTab = read(false);
  const kept = isLasting && (inTab && !wasSent(inTab.ticket) ? inTab : read(true));
  if (kept && !kept.saved) {
    adopt(kept.ticket);
    restore(kept, kept.page, false);
  } else if (kept) {
    // They may have gone on elsewhere since, so only their link knows which answers are the newest.
    show("saved-before")
      ?.querySelector("a")
      ?.setAttribute("href", kept.saved?.link ?? "");
  }
}

/** @returns {void} */
function arrive() {
  const { type } = /** @type {PerformanceNavigationTiming} */ (
    performance.getEntriesByType("navigation")[0]
  );
  const isBack = type === "back_forward";
  if ("blank" in facts) return isBack ? comeBackToBlankPage() : openBlankPage();

  const ticket = input("_ticket").value;
  const isOfThisSave = (/** @type {Kept | undefined} */ it) => it?.saved?.at === facts.savedAt;
  const isSaved = facts.savedAt && !isBack;
  const kept = isSaved
    ? [read(false), read(true)].find(isOfThisSave)
    : type !== "navigate" && read(false);
  if (kept && kept.ticket === ticket) return restore(kept, input("_page").value, isBack);
  if (type !== "navigate" && !isSaved) return;

  // The server has just drawn this page from the newest answers.
  const earlier = read(false);
  withStorage(false, (it) => it.removeItem(KEY));
  const drawn = snapshot();
  if (earlier && visitOf(earlier.ticket) === visitOf(ticket)) drawn.saved ??= earlier.saved;
  keep(drawn);
  if ("restored" in facts) sayRestored(drawn);
}

endVisit(document.getElementById("ended")?.dataset.visit);
const sent = document.getElementById("sent")?.dataset.visit;
if (sent) withStorage(false, (it) => it.setItem("formgate-sent", sent));
const saved = document.getElementById("saved")?.dataset;
if (saved) revise(saved.visit, (kept) => ({ ...kept, saved: { link: saved.link, at: saved.at } }));

if (device) {
  // A page that the browser's Back has brought up does not have what was answered after it.
  document.addEventListener("formdata", (event) => {
    const kept = read(false);
    if (event.target !== document.forms[0] || kept?.ticket !== input("_ticket").value) return;
    const { formData } = /** @type {FormDataEvent} */ (event);
    const here = new Set(controls().map(({ name }) => fieldOf(name)));
    const isElsewhere = (/** @type {string} */ name) =>
      !name.startsWith("_") && !here.has(fieldOf(name));
    for (const name of [...formData.keys()].filter(isElsewhere)) formData.delete(name);
    for (const [name, value] of kept.answers) if (isElsewhere(name)) formData.append(name, value);
  });
  document.addEventListener("input", () => keep());
  document.addEventListener("submit", () => keep());
  document.addEventListener("sent", () => {
    const visit = visitOf(input("_ticket").value);
    endVisit(visit);
    document.getElementById("sent-before")?.remove();
    withStorage(false, (it) => it.setItem("formgate-sent", visit));
  });
  window.addEventListener("pageshow", () => {
    if (!wasSent(input("_ticket").value)) return;
    document.getElementById("restored")?.remove();
    show("sent-before");
  });
  // Someone who goes back from the thanks passes the last page, which alone still has all their answers.
  window.addEventListener("pagehide", () => {
    if (document.getElementById("sent-before") && !read(false)) write(false, snapshot());
  });
  // An owner may have turned keeping off since this browser was last here.
  if (!isLasting) withStorage(true, (it) => it.removeItem(KEY));
  arrive();
}
