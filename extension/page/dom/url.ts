// Where a link leads, as briefly as it can be said.
import { own } from "./members";
import { shorten } from "./strings";

const MAX_ADDRESS = 120;

/** Kept only until the running script returns, so that it cannot go stale. */
let here: { base: string; root: string; path: string } | undefined;

function whereWeAre(): NonNullable<typeof here> {
  if (!here) queueMicrotask(() => (here = undefined));
  here ??= { base: document.baseURI.replace(/#.*/, ""), root: `${location.origin}/`, path: location.pathname };
  return here;
}

/** Parsing an address costs more than all else about a link, and these two kinds come out of it as they went in. */
const PLAIN_FRAGMENT = /^#[\w/-]+$/;
const PLAIN_PATH = /^(\/[\w-][\w.-]*)+\/?(\?[\w=&.-]+)?$/;

export function addressOf(link: Element): string {
  const { base, root, path } = whereWeAre();
  const given = link.getAttribute("href") ?? "";
  // Such a link is a button that a script serves.
  if (given === "#" || !given) return "";
  const isPlain =
    given[0] === "#" ? base === root + path.slice(1) && PLAIN_FRAGMENT.test(given) : PLAIN_PATH.test(given);
  if (isPlain && base.startsWith(root)) return shorten(given, MAX_ADDRESS);
  const address = URL.parse(given, base)?.href;
  if (!address || /^(javascript|data):/.test(address)) return "";
  if (!address.startsWith(root)) return shorten(address, MAX_ADDRESS);
  const local = address.slice(root.length - 1).replace(/#$/, "");
  const hash = local.indexOf("#");
  const withinPage = hash > 0 && local.slice(0, hash) === path + location.search;
  return shorten(withinPage ? local.slice(hash) : local, MAX_ADDRESS);
}

/** The whole address of the link that an element is, lies in, or first holds. */
export function linkOf(element: Element): string {
  const LINK = 'a[href]:not([href="#"], [href=""], [href^="javascript:" i])';
  const link = own(element).closest(LINK) ?? own(element).querySelector(LINK);
  return (link && URL.parse(link.getAttribute("href") ?? "", document.baseURI)?.href) ?? "";
}
