// Tab until the focus is in the target's group, and then the arrows.
(habits) => {
  const target = habits
    .map((habit) => [...document.querySelectorAll(habit)].find((e) => e.checkVisibility()))
    .find(Boolean);
  const [now, group] = [document.activeElement, target.closest("[data-arrows]")];
  if (now === target) return "Enter";
  if (!group?.contains(now))
    return now.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_PRECEDING ? "Shift+Tab" : "Tab";
  const [from, to] = [now, target].map((e) => e.getBoundingClientRect());
  const down = to.top + to.bottom - from.top - from.bottom;
  if (group.dataset.arrows !== "map") return "ArrowRight";
  return Math.abs(down) > from.height
    ? down > 0
      ? "ArrowDown"
      : "ArrowUp"
    : to.x > from.x
      ? "ArrowRight"
      : "ArrowLeft";
};
