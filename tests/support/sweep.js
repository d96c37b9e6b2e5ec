// A target's size is that of the largest cross that a finger could hit, so overlapping cards count as they are.
(least) => {
  const faults = [],
    dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const within = (selector) =>
    [...(dialog ?? document).querySelectorAll(selector)].filter((e) => e.checkVisibility({ visibilityProperty: true }));
  const nameOf = (e) => `${e.getAttribute("class") ?? e.id}: ${(e.ariaLabel ?? e.textContent).slice(0, 40)}`;
  const scroller = (e) =>
    e &&
    e !== document.body &&
    (/auto|scroll/.test(getComputedStyle(e).overflowY) && e.scrollHeight > e.clientHeight + 1
      ? e
      : scroller(e.parentElement));
  const longest = (from, to, hits) => {
    let [best, start] = [[0, from], from];
    for (let at = from; at < to; at++) {
      if (!hits(at + 0.5)) start = at + 1;
      else if (at + 1 - start > best[0]) best = [at + 1 - start, (start + at + 1) / 2];
      if (best[0] > least) break;
    }
    return best;
  };
  const aside = document.querySelector(".research"); // it covers the piles on purpose, and has a button that hides it
  for (const control of within("button, [role=button], select, a.button")) {
    const box = control.getBoundingClientRect();
    if (
      scroller(control) ||
      control.closest("[inert]") ||
      (aside && !aside.contains(control) && control.closest(".piles, .own, .others"))
    )
      continue;
    const hits = (x, y) => control.contains(document.elementFromPoint(x, y));
    const reach = (share) => {
      const y = box.y + box.height * share;
      const [across, x] = longest(Math.floor(box.left), box.right, (x) => hits(x, y));
      return Math.min(across, longest(Math.floor(box.top), box.bottom, (y) => hits(x, y))[0]);
    };
    if (box.left < -2 || box.top < -2 || box.right > innerWidth + 2 || box.bottom > innerHeight + 8)
      faults.push(`off the screen: ${nameOf(control)}`);
    else if (![0.5, 0.25, 0.75].some((share) => reach(share) >= least - 1))
      faults.push(`${reach(0.5)} px: ${nameOf(control)}`);
  }
  for (const words of within(
    "#prompt, #goal p, #advice > div, .button, .offer, .owner, .name, .hint, .news, .caption, .who b",
  )) {
    const isCut = words.scrollWidth > words.clientWidth + 1 || words.scrollHeight > words.clientHeight + 3;
    if (words.clientWidth && isCut) faults.push(`clipped: ${nameOf(words)}`);
  }
  for (const picker of within("#replay select")) if (picker.offsetWidth < 80) faults.push("the seat picker is clipped");
  for (const card of within(".spot"))
    if (card.offsetWidth < 44) faults.push(`a trick's card is ${card.offsetWidth} px wide`);
  const { scrollWidth, scrollHeight } = document.body;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");
  return [...new Set(faults)];
};
