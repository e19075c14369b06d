import URL from "core-js-pure/actual/url";
import URLSearchParams from "core-js-pure/actual/url-search-params";

for (const [name, value] of Object.entries({ URL, URLSearchParams }))
  Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
