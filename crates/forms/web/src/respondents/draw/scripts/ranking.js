// A ranking works without this. Tapping an option gives it the next place, or takes its place away.

for (const hint of document.querySelectorAll("[data-with-script]")) hint.removeAttribute("hidden");

document.addEventListener("click", (event) => {
  const { target } = event;
  if (!(target instanceof Element) || target.closest("select")) return;
  const tapped = target.closest(".ranking .option")?.querySelector("select");
  if (!tapped) return;
  event.preventDefault();

  const all = [...(target.closest(".ranking")?.querySelectorAll("select") ?? [])];
  const place = Number(tapped.value);
  if (place) {
    tapped.value = "";
    for (const later of all.filter((it) => Number(it.value) > place)) later.selectedIndex -= 1;
  } else {
    const free = [...tapped.options].find(
      ({ value }) => value && all.every((it) => it.value !== value),
    );
    tapped.value = free?.value ?? "";
  }
  tapped.dispatchEvent(new Event("input", { bubbles: true }));
});
