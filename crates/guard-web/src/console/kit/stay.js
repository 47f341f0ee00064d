// Keeps the page still across an action inside `data-stays`. The next page is scrolled so that the same
// element is at the same height. Without this, the address's fragment still takes the focus and the view.

const KEY = "formgate-place";

/** @typedef {{ id: string, top: number }} Anchor */

/**
 * @param {(Element | null)[]} elements The first that the next page has is kept in place.
 * @returns {void}
 */
function remember(elements) {
  const places = elements.flatMap((it) =>
    it?.id ? [{ id: it.id, top: it.getBoundingClientRect().top }] : [],
  );
  if (places.length > 0) sessionStorage.setItem(KEY, JSON.stringify(places));
}

document.addEventListener("submit", ({ target }) => {
  if (target instanceof Element) remember([target.closest("[data-stays]")]);
});

document.addEventListener("click", ({ target }) => {
  const link = target instanceof Element ? target.closest("[data-stays] a") : null;
  if (link) remember([link.closest("li"), link.closest("[data-stays]")]);
});

/** @type {Anchor[]} */
const anchors = JSON.parse(sessionStorage.getItem(KEY) ?? "[]");
// A confirmation comes between an action and its page.
if (!document.querySelector("[name=_confirmed]")) sessionStorage.removeItem(KEY);

/** @returns {void} */
function restore() {
  const anchor = anchors.find(({ id }) => document.getElementById(id));
  const element = anchor && document.getElementById(anchor.id);
  if (element) scrollBy(0, element.getBoundingClientRect().top - anchor.top);

  const named = document.getElementById(location.hash.slice(1));
  const atFault = named && document.querySelector("[aria-invalid=true], #marked-group");
  const target = atFault ?? (element && named);
  if (!(target instanceof HTMLElement)) return;
  target.focus({ preventScroll: true });
  const { top, bottom } = target.getBoundingClientRect();
  if (top < 0 || bottom > innerHeight) target.scrollIntoView({ block: "center" });
}

// Any sooner, the browser would go to the fragment afterwards.
addEventListener("load", restore);
