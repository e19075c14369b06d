// The browser may end this worker at any moment. Listeners register at once; state loads after.

import { connect, watchPairing } from "./connect";
import { watchDownloads } from "./downloads";
import { watchDebugger, watchNavigation, watchTabs } from "./events";
import { attempt } from "./failure";
import { serveFence } from "./fence";
import { joinOnEachLink } from "./join";
import { serveBridge } from "./methods";
import { watchPages } from "./news";
import { resumeOrigins } from "./origins";
import { servePerson } from "./person";
import { watchPopups } from "./popups";
import { whenLoaded } from "./registry";
import { serveSurfaces } from "./surfaces";
import { sweep } from "./tabs";

serveBridge();
serveFence();
servePerson();
serveSurfaces();
joinOnEachLink();
watchTabs();
watchNavigation();
watchDebugger();
watchPopups();
watchDownloads();
watchPairing();
watchPages();
whenLoaded(resumeOrigins)();

// Each of these wakes a worker that the browser has ended; the placeholder's port does so at once.
chrome.runtime.onStartup.addListener(connect);
chrome.runtime.onConnect.addListener(connect);
chrome.alarms.onAlarm.addListener(whenLoaded(sweep));
void attempt(chrome.alarms.create("sweep", { periodInMinutes: 0.5 }));

connect();
