(() => {
  const roots = [document];
  for (const root of roots)
    for (const host of root.querySelectorAll("*")) if (host.shadowRoot) roots.push(host.shadowRoot);
  const isShown = (element) => {
    const { width, height, right, bottom } = element.getBoundingClientRect();
    const isDrawn = element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    return isDrawn && width > 4 && height > 4 && right > 0 && bottom > 0;
  };
  const shown = (selector) => roots.flatMap((root) => [...root.querySelectorAll(selector)]).filter(isShown);
  const linesOf = (element) => (element.innerText.match(/\S.*/g) ?? []).map((line) => line.slice(0, 20));
  const items = [
    { what: `the address ${location.href}`, words: [location.pathname] },
    ...shown("[role=alert]")
      .filter((alert) => linesOf(alert).length)
      .map((alert) => ({ what: `the alert "${linesOf(alert)}"`, words: linesOf(alert) })),
    ...shown("dialog, [role$=dialog]").map((dialog, at) => ({
      what: `dialog ${at + 1}`,
      words: ["dialog", ...linesOf(dialog)],
    })),
    ...shown("iframe").map((frame) => ({ what: `the frame at "${frame.src}"`, words: ["frame", "read the page for"] })),
  ];
  return { items, size: location.href.length + (document.documentElement?.outerHTML.length ?? 0) };
})();
