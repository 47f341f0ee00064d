// Fills in the browser's own time zone, where a page has no better guess.

/** @type {HTMLInputElement | null} */
const zone = document.querySelector("[data-guess-zone] input");
if (zone) zone.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
