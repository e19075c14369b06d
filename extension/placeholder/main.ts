/** Reconnecting wakes a worker that the browser has ended, long before its alarm would. */
function holdWorker(): void {
  chrome.runtime.connect({ name: "placeholder" }).onDisconnect.addListener(() => {
    void chrome.runtime.lastError; // Reading it marks it as handled.
    setTimeout(holdWorker, 100);
  });
}

holdWorker();
