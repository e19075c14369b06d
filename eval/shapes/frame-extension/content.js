// As password managers do, this offers its menu in a frame of its own once a field has focus.
addEventListener(
  "focusin",
  () => {
    const frame = document.createElement("iframe");
    frame.src = chrome.runtime.getURL("menu.txt");
    frame.onload = () => frame.toggleAttribute("data-loaded");
    document.forms[0].append(frame);
  },
  { once: true },
);
