import { failureSection, start } from "./model";
import { headerSection, profileSection, statusSection } from "./profile";
import { requestsSection } from "./requests";
import { leftSection, sharingSection, windowSection } from "./sharing";
import { siteSection } from "./site";

/** The popup, top to bottom. A new section is one function and one name here. */
const sections = [
  headerSection,
  failureSection,
  requestsSection,
  statusSection,
  profileSection,
  sharingSection,
  siteSection,
  leftSection,
  windowSection,
];

void chrome.tabs.query({ active: true, currentWindow: true }).then(([tab]) => start(sections, tab));
