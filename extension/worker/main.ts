// The browser may end this worker at any moment. Listeners register at once; state loads after.

import { connect, watchPairing } from "./connect";
import { watchDownloads } from "./downloads";
import { watchDebugger, watchNavigation, watchTabs } from "./events";
import { attempt } from "./failure";
import { serveFence } from "./fence";
import { watchFocus } from "./focus";
import { watchRequests } from "./incidents";
import { joinOnEachLink } from "./join";
import { sweep } from "./left";
import { serveBridge } from "./methods";
import { resumeDelays } from "./mocks";
import { watchPages } from "./news";
import { serveNotices } from "./notices";
import { resumeOrigins } from "./origins";
import { watchOwnership } from "./ownership";
import { servePerson } from "./person";
import { watchPopups } from "./popups";
import { watchPosts } from "./posted";
import { whenLoaded } from "./registry";
import { watchRestores } from "./restore";
import { serveSurfaces } from "./surfaces";

declare function importScripts(file: string): void;

importScripts("evaluator.js");
serveBridge();
serveFence();
serveNotices();
servePerson();
serveSurfaces();
joinOnEachLink();
watchTabs();
// The bridge must know that a page answers a form by the time that it hears of the page.
watchPosts();
watchNavigation();
watchDebugger();
watchFocus();
watchPopups();
watchDownloads();
watchPairing();
watchPages();
watchRequests();
watchOwnership();
watchRestores();
whenLoaded(resumeOrigins)();
whenLoaded(resumeDelays)();

// Each of these wakes a worker that the browser has ended; the placeholder's port does so at once.
chrome.runtime.onStartup.addListener(connect);
chrome.runtime.onConnect.addListener(connect);
chrome.alarms.onAlarm.addListener(whenLoaded(sweep));
void attempt(chrome.alarms.create("sweep", { periodInMinutes: 0.5 }));

connect();
