// The browser may end this worker at any moment. Listeners register at once; state loads after.

import { connect, watchPairing } from "./bridge/connect";
import { attempt } from "./bridge/errors";
import { watchDebugger, watchNavigation, watchTabs } from "./browser-events";
import { resumeDelays } from "./cdp/mocks";
import { joinOnEachLink } from "./join";
import { serveBridge } from "./methods";
import { watchPages } from "./page-events";
import { serveBlocking } from "./tabs/blocking";
import { watchDownloads } from "./tabs/downloads";
import { watchRequests } from "./tabs/events";
import { sweep } from "./tabs/left";
import { resumeOrigins } from "./tabs/origins";
import { watchOwnership } from "./tabs/ownership";
import { watchPopups } from "./tabs/popups";
import { watchPosts } from "./tabs/posted";
import { guardRedirects } from "./tabs/redirects";
import { whenLoaded } from "./tabs/registry";
import { watchRestores } from "./tabs/restore";
import { servePerson } from "./tabs/sharing";
import { serveNotices } from "./ui/notices";
import { serveSurfaces } from "./ui/surfaces";
import { watchFocus } from "./window/focus";

declare function importScripts(file: string): void;

importScripts("evaluator.js");
serveBridge();
serveBlocking();
guardRedirects();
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
