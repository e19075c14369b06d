// The rig's eyes inside the browser. It never attaches a debugger, and touches a page only when asked to peek.
const counts = { focus: 0, switches: 0 };
const PEEK_LIMIT_MS = 5000;

chrome.windows.onFocusChanged.addListener(() => counts.focus++);

chrome.tabs.onActivated.addListener(({ windowId }) => {
  if (windowId === self.personWindow) counts.switches++;
});

self.readCounts = async () => {
  // A round trip to the browser lets the events that it has already sent arrive.
  await chrome.windows.getAll();
  return counts;
};

self.look = async (tabId) => {
  const { windowId } = await chrome.tabs.update(tabId, { active: true });
  const { focused } = await chrome.windows.get(windowId);
  if (!focused) await chrome.windows.update(windowId, { focused: true });
  return focused;
};

self.listTabs = async () => {
  const [tabs, targets] = await Promise.all([chrome.tabs.query({}), chrome.debugger.getTargets()]);
  return tabs.map((tab) => ({
    ...tab,
    attached: targets.some((target) => target.tabId === tab.id && target.attached),
  }));
};

async function evaluateInPage(js) {
  try {
    // biome-ignore lint/security/noGlobalEval: running a test's expression is this function's job.
    return { json: JSON.stringify(await globalThis.eval(js)) };
  } catch (error) {
    return { error: String(error) };
  }
}

self.peek = async (tabId, js) => {
  const [{ result }] = await Promise.race([
    chrome.scripting.executeScript({
      target: { tabId },
      world: "MAIN",
      injectImmediately: true,
      func: evaluateInPage,
      args: [js],
    }),
    new Promise((_, reject) => setTimeout(reject, PEEK_LIMIT_MS, new Error("the page does not answer"))),
  ]);
  if (!result || result.error) throw new Error(result?.error ?? "the page went away");
  return JSON.parse(result.json ?? "null");
};
