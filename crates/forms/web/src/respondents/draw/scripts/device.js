// A form works without this. It keeps unsent answers in the browser, and brings them back after a reload,
// a closed tab or the browser's own Back. A visit is one way through a form, and its ticket names it.

/** @typedef {{ticket: string, link: string, page: string, at: number, answers: [string, string][]}} Kept */
/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

const LIFETIME_MS = 7 * 24 * 60 * 60 * 1000;
const PREFIX = "formgate:";

const device = /** @type {HTMLTemplateElement | null} */ (document.getElementById("device"));
const facts = device?.dataset ?? {};
const isLasting = "lasting" in facts;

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

/** @returns {Kept | undefined} */
function read() {
  /** @type {Kept | undefined} */
  const kept = withStorage(isLasting, (it) => JSON.parse(it.getItem(PREFIX + facts.path) ?? ""));
  return kept?.link === facts.link ? kept : undefined;
}

/** @returns {void} */
function keep() {
  /** @type {Kept} */
  const kept = {
    ticket: input("_ticket").value,
    link: facts.link ?? "",
    page: input("_page").value,
    at: Date.now(),
    answers: [],
  };
  new FormData(document.forms[0]).forEach((value, name) => {
    if (typeof value === "string" && value && !name.startsWith("_"))
      kept.answers.push([name, value]);
  });
  withStorage(isLasting, (it) => it.setItem(PREFIX + facts.path, JSON.stringify(kept)));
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
 * Deletes what `isOver` picks, and whatever has expired.
 * @param {(key: string, kept: Kept) => boolean} isOver
 * @returns {void}
 */
function forget(isOver) {
  for (const lasting of [true, false]) {
    withStorage(lasting, (storage) => {
      for (const key of Object.keys(storage).filter((it) => it.startsWith(PREFIX))) {
        /** @type {Kept} */
        const kept = JSON.parse(storage[key]);
        if (isOver(key, kept) || kept.at < Date.now() - LIFETIME_MS) storage.removeItem(key);
      }
    });
  }
}

/**
 * @param {string | undefined} path
 * @param {string | undefined} visit
 * @returns {void}
 */
function endVisit(path, visit) {
  forget((key, kept) => key === PREFIX + path && visitOf(kept.ticket) === visit);
}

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
    action: `${facts.path}?_`,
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
  const link = new URLSearchParams(kept.link);
  if (kept.answers.every(([name]) => link.has(name))) return;
  const [carryOn, startAgain] = show("restored")?.querySelectorAll("button") ?? [];
  if (Number(kept.page) <= Number(input("_page").value)) carryOn.remove();
  carryOn.onclick = () => redraw(read() ?? kept, kept.page);
  startAgain.onclick = () => {
    const button = Object.assign(document.createElement("button"), {
      name: "_go",
      value: "restart",
      hidden: true,
    });
    document.querySelector("form .buttons")?.appendChild(button).click();
  };
}

/** @returns {void} */
function arrive() {
  const { type } = /** @type {PerformanceNavigationTiming} */ (
    performance.getEntriesByType("navigation")[0]
  );
  const isBack = type === "back_forward";
  const ticket = input("_ticket");
  const kept = read();
  // On a shared device a blank page is a new person's, unless they have gone back to it.
  const begun = isBack ? (history.state?.ticket ?? kept?.ticket) : isLasting && kept?.ticket;
  const isNewTicket = "blank" in facts && begun && begun !== ticket.value;
  const fitsPage =
    !isNewTicket || (revisionOf(begun) === revisionOf(ticket.value) && !("shuffled" in facts));
  if (isNewTicket && fitsPage) ticket.value = begun;

  const isKeptNewer =
    "savedAt" in facts ? Number(kept?.at) > Number(facts.savedAt) : type !== "navigate";
  if (kept && (isNewTicket ? kept.ticket === begun : kept.ticket === ticket.value && isKeptNewer)) {
    remember(kept.ticket);
    const page = isNewTicket && !isBack ? kept.page : input("_page").value;
    if (!fitsPage || !fill(kept.answers)) redraw(kept, page);
    else if (!isBack) sayRestored(kept);
  } else if (type === "navigate" && (!("blank" in facts) || "shuffled" in facts)) {
    // The server has just drawn this page from all that was sent, so nothing that is kept is newer.
    endVisit(facts.path, visitOf(ticket.value));
    keep();
    const now = read();
    if (now && "restored" in facts) sayRestored(now);
  }
}

const ended = document.getElementById("ended")?.dataset;
endVisit(ended?.path, ended?.visit);

if (device) {
  // A page that the browser's Back has brought up does not have what was answered after it.
  document.addEventListener("formdata", (event) => {
    const kept = read();
    if (event.target !== document.forms[0] || kept?.ticket !== input("_ticket").value) return;
    const { formData } = /** @type {FormDataEvent} */ (event);
    const here = new Set(controls().map(({ name }) => fieldOf(name)));
    const isElsewhere = (/** @type {string} */ name) =>
      !name.startsWith("_") && !here.has(fieldOf(name));
    for (const name of [...formData.keys()].filter(isElsewhere)) formData.delete(name);
    for (const [name, value] of kept.answers) if (isElsewhere(name)) formData.append(name, value);
  });
  document.addEventListener("input", keep);
  document.addEventListener("submit", keep);
  document.addEventListener("sent", () => {
    const visit = visitOf(input("_ticket").value);
    endVisit(facts.path, visit);
    withStorage(false, (it) => it.setItem("formgate-sent", visit));
  });
  window.addEventListener("pageshow", () => {
    const sent = withStorage(false, (it) => it.getItem("formgate-sent"));
    if (sent === visitOf(input("_ticket").value)) {
      document.getElementById("restored")?.remove();
      show("sent-before");
    }
  });
  // An owner may have turned keeping off since this browser was last here.
  if (!isLasting) withStorage(true, (it) => it.removeItem(PREFIX + facts.path));
  arrive();
}
