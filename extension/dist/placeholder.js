"use strict";
(() => {
  // placeholder/main.ts
  function holdWorker() {
    chrome.runtime.connect({ name: "placeholder" }).onDisconnect.addListener(() => {
      void chrome.runtime.lastError;
      setTimeout(holdWorker, 100);
    });
  }
  holdWorker();
})();
