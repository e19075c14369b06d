"use strict";
(() => {
  // tracker/channel.ts
  var ASK = "pillion-ask";
  var ANSWER = "pillion-answer";
  var EVENT = "pillion-news";
  var PICKER = "pillion-picker";
  var CAPTURE = "pillion-capture";
  var CLIPPED = "pillion-clipped";
  var EXPOSED = "pillion-exposed ";

  // page/dom/imagemap.ts
  function imageOf(element) {
    const map = element instanceof HTMLAreaElement && element.closest("map");
    if (!map) return void 0;
    const images = map.getRootNode().querySelectorAll("img[usemap]");
    return [...images].find(
      (image) => [`#${map.name}`, `#${map.id}`].includes(image.useMap) && image.checkVisibility({ visibilityProperty: true })
    );
  }
  function boxOfArea({ shape, coords }, image) {
    const whole = image.getBoundingClientRect();
    if (/^default$/i.test(shape)) return whole;
    let numbers = (coords.match(/-?[\d.]+/g) ?? []).map(Number);
    const [x = 0, y = 0, radius = 0] = numbers;
    if (/^circ/i.test(shape)) numbers = [x - radius, y - radius, x + radius, y + radius];
    const [xs, ys] = [numbers.filter((_, at2) => at2 % 2 === 0), numbers.filter((_, at2) => at2 % 2 === 1)];
    const [left2, top2] = [Math.min(...xs), Math.min(...ys)];
    return new DOMRect(whole.left + left2, whole.top + top2, Math.max(...xs) - left2, Math.max(...ys) - top2);
  }

  // page/dom/members.ts
  var PAST_FIELDS = {
    get(form, name) {
      const member = Reflect.get(FORM, name, form);
      return typeof member === "function" ? member.bind(form) : member;
    }
  };
  var FORM = HTMLFormElement.prototype;
  function own(node) {
    return Object.getPrototypeOf(node) === FORM ? new Proxy(node, PAST_FIELDS) : node;
  }
  function getter(prototype, name) {
    const get = Object.getOwnPropertyDescriptor(prototype, name)?.get;
    return (node) => get.call(node);
  }
  var tagOf = getter(Element.prototype, "localName");
  var nodeTypeOf = getter(Node.prototype, "nodeType");
  var parentNodeOf = getter(Node.prototype, "parentNode");
  var firstChildOf = getter(Node.prototype, "firstChild");
  var nextSiblingOf = getter(Node.prototype, "nextSibling");
  var textContentOf = getter(Node.prototype, "textContent");
  function textOf(node) {
    return textContentOf(node) ?? "";
  }
  function matches(element, selector) {
    return Element.prototype.matches.call(element, selector);
  }
  function nearest(element, selector) {
    return Element.prototype.closest.call(element, selector);
  }
  function contains(ancestor, node) {
    return Node.prototype.contains.call(ancestor, node);
  }
  function rootOf(node) {
    return Node.prototype.getRootNode.call(node);
  }

  // page/dom/tree.ts
  var MAY_HOST = new Set(
    "article aside blockquote body div footer h1 h2 h3 h4 h5 h6 header main nav p section span".split(" ")
  );
  function shadowOf(element) {
    const tag = tagOf(element);
    if (!MAY_HOST.has(tag) && !tag.includes("-")) return null;
    return own(element).shadowRoot ?? (element instanceof HTMLElement ? chrome.dom.openOrClosedShadowRoot(element) : null) ?? null;
  }
  function chosenChildren(element) {
    const tag = element.localName;
    if (tag === "slot" && element instanceof HTMLSlotElement) {
      const assigned = element.assignedNodes();
      return assigned.length ? assigned : void 0;
    }
    if (tag === "details" && element instanceof HTMLDetailsElement && !element.open)
      return [...element.children].filter((child) => child.localName === "summary");
    return void 0;
  }
  function holdsOnlyText(element) {
    return !own(element).childElementCount && !shadowOf(element) && !chosenChildren(element);
  }
  function childNodesOf(parent2) {
    const children = [];
    for (let child = firstChildOf(parent2); child; child = nextSiblingOf(child)) children.push(child);
    return children;
  }
  function childrenOf(element) {
    return chosenChildren(element) ?? childNodesOf(shadowOf(element) ?? element);
  }
  function parentOf(node) {
    const parent2 = parentNodeOf(node);
    if (parent2 instanceof ShadowRoot) return parent2.host;
    if (!(parent2 instanceof Element)) return null;
    const slots = shadowOf(parent2)?.querySelectorAll("slot");
    return (slots && [...slots].find((slot) => slot.assignedNodes().includes(node))) ?? parent2;
  }
  function* lineage(node) {
    for (let at2 = node instanceof Element ? node : parentOf(node); at2; at2 = parentOf(at2)) yield at2;
  }
  function closest(node, test) {
    let at2 = node instanceof Element ? node : parentOf(node);
    while (at2 && !test(at2)) at2 = parentOf(at2);
    return at2 ?? void 0;
  }
  function holds(ancestor, node) {
    if (contains(ancestor, node)) return true;
    return rootOf(ancestor) !== rootOf(node) && !!closest(node, (element) => element === ancestor);
  }
  function elementOf(node) {
    return node instanceof Element ? node : parentOf(node) ?? document.documentElement;
  }
  function queryDeep(root, selector) {
    const found = [...own(root).querySelectorAll(selector)];
    for (const element of [...root instanceof Element ? [root] : [], ...own(root).querySelectorAll("*")]) {
      const shadow = shadowOf(element);
      if (shadow) found.push(...queryDeep(shadow, selector));
    }
    return found;
  }
  function descend(top2, within) {
    let element = top2;
    while (element) {
      const shadow = shadowOf(element);
      const inner = shadow && within(shadow);
      if (!inner || inner === element || !shadow.contains(inner)) break;
      element = inner;
    }
    return element;
  }
  function elementAt(x, y) {
    const within = (root) => root.elementsFromPoint(x, y).find((hit) => root.contains(hit)) ?? null;
    return descend(document.elementFromPoint(x, y), within);
  }
  function focusedElement() {
    return descend(document.activeElement, (root) => root.activeElement);
  }
  function isFrame(node) {
    return node instanceof HTMLIFrameElement || node.nodeName === "FRAME";
  }
  function pageRoot() {
    return document.documentElement ?? document.createElement("html");
  }

  // page/dom/relay.ts
  var MIN_BOX = { width: 40, height: 12 };
  function hasEditContext(element) {
    return !!own(element).editContext;
  }
  function isRelay(element) {
    if (!(element instanceof HTMLTextAreaElement)) return hasEditContext(element) && !own(element).childElementCount;
    const { position, opacity, color } = getComputedStyle(element);
    if (position !== "absolute") return false;
    const isInvisible = opacity === "0" || /^rgba\(.*, 0\)$/.test(color) || isClippedAway(element);
    return isInvisible && element.offsetHeight < (boxAround(element)?.getBoundingClientRect().height ?? 0) * 0.9;
  }
  function isClippedAway({ parentElement: parent2 }) {
    return !!parent2 && parent2.clientHeight === 0 && getComputedStyle(parent2).overflow === "hidden";
  }
  function boxAround(field) {
    const isRoomy = (at2) => own(at2).clientWidth >= MIN_BOX.width && own(at2).clientHeight >= MIN_BOX.height;
    return lineage(field).drop(1).take(4).find(isRoomy);
  }
  function editorBoxOf(field) {
    return isRelay(field) ? boxAround(field) : void 0;
  }
  function hasGaps(editor) {
    const isGap = (child) => child instanceof HTMLDivElement && !child.firstChild && !!child.style.height;
    return [...own(editor).children].some(isGap);
  }

  // page/dom/legibility.ts
  var MAX_FAINT = 26;
  var MAX_CLIPPER = 100;
  var MAX_NEIGHBOURS = 200;
  var MEDIA = "img, picture, video, canvas, svg, iframe, object, embed";
  var EMPTY_PATH = /^(inset\((5\d|[6-9]\d|100)%|circle\(0(px|%)?[ )]|ellipse\(0(px|%)? |polygon\((0(px|%)? 0(px|%)?(, )?)+\))/;
  var colours = /* @__PURE__ */ new Map();
  var settings = /* @__PURE__ */ new Map();
  function colourOf(css) {
    let colour = colours.get(css);
    if (!colour) {
      const pen = new OffscreenCanvas(1, 1).getContext("2d", {
        willReadFrequently: true
      });
      pen.fillStyle = css;
      pen.fillRect(0, 0, 1, 1);
      const [red = 0, green = 0, blue = 0, alpha = 0] = pen.getImageData(0, 0, 1, 1).data;
      colour = [red, green, blue, alpha / 255];
      if (colours.size > 1e3) colours.clear();
      colours.set(css, colour);
    }
    return colour;
  }
  function over(top2, below2) {
    const mix = (at2) => top2[at2] * top2[3] + below2[at2] * (1 - top2[3]);
    return [mix(0), mix(1), mix(2), 1];
  }
  function canvasSetting() {
    const scheme = `${getComputedStyle(document.documentElement).colorScheme} ${document.querySelector("meta[name=color-scheme]")?.content}`;
    const isDark = scheme.includes("dark") && (!scheme.includes("light") || matchMedia("(prefers-color-scheme: dark)").matches);
    let backdrop = isDark ? [18, 18, 18, 1] : [255, 255, 255, 1];
    const around2 = [];
    for (let at2 = frameElement; at2; at2 = at2.parentElement) around2.unshift(at2);
    for (const element of around2) backdrop = over(colourOf(getComputedStyle(element).backgroundColor), backdrop);
    return { backdrop, opacity: 1 };
  }
  function opacityOf(element, style) {
    const { opacity, filter, transform, scale, clipPath } = style;
    if (opacity === "1" && filter === "none" && transform === "none" && scale === "none" && clipPath === "none") return 1;
    if (own(element).getAnimations().length) return 1;
    const { a, b, c, d } = new DOMMatrix(transform);
    const isCollapsed = Math.abs(a * d - b * c) < 0.01 || /^0(\.0\d*)?( |$)/.test(scale) || EMPTY_PATH.test(clipPath);
    return isCollapsed ? 0 : Number(opacity) * Number(/opacity\(([\d.]+)\)/.exec(filter)?.[1] ?? 1);
  }
  function settingWithin(outer, element) {
    const style = getComputedStyle(element);
    const setting = { ...outer, opacity: outer.opacity * opacityOf(element, style) };
    const paint = colourOf(style.backgroundColor);
    if (style.backgroundImage !== "none") setting.backdrop = void 0;
    else if (paint[3] === 1) Object.assign(setting, { backdrop: paint, painter: element });
    else if (paint[3] && outer.backdrop) setting.backdrop = over(paint, outer.backdrop);
    const overflow = style.overflowY;
    if (overflow === "visible") {
      if (outer.clipper && /absolute|fixed/.test(style.position)) setting.clipper = void 0;
    } else {
      const clips = /hidden|clip/.test(overflow) && style.display !== "inline" && element !== document.body && element !== document.documentElement;
      setting.clipper = clips && own(element).clientHeight < MAX_CLIPPER ? element : void 0;
    }
    return setting;
  }
  function settingOf(element) {
    if (!settings.size) queueMicrotask(() => settings.clear());
    const unknown = [];
    let at2 = element;
    for (; at2 && !settings.has(at2); at2 = parentOf(at2)) unknown.push(at2);
    let setting = at2 && settings.get(at2) || canvasSetting();
    for (const inner of unknown.reverse()) {
      setting = settingWithin(setting, inner);
      settings.set(inner, setting);
    }
    return setting;
  }
  function boxOfText(node) {
    const range = new Range();
    range.selectNodeContents(node);
    return range.getBoundingClientRect();
  }
  var overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  var paints = (style) => style.backgroundImage !== "none" || colourOf(style.backgroundColor)[3] > 0 || style.boxShadow.includes("inset");
  function hasLayerBehind(node, painter) {
    const box = boxOfText(node);
    const line = [...lineage(node)];
    let looked = 0;
    for (const holder of line) {
      const style = getComputedStyle(holder);
      const decorations = ["::before", "::after"].map((part) => getComputedStyle(holder, part));
      if (style.mixBlendMode !== "normal" || style.backdropFilter !== "none" || style.boxShadow.includes("inset"))
        return true;
      if (decorations.some((part) => part.content !== "none" && paints(part))) return true;
      for (const sibling of own(holder).children) {
        if (line.includes(sibling) || ++looked > MAX_NEIGHBOURS) continue;
        const place = own(sibling).getBoundingClientRect();
        if (place.height && !overlap(place, box)) continue;
        const layers = [sibling, ...Iterator.from(own(sibling).querySelectorAll("*")).take(20)];
        const liesBehind = (layer) => overlap(own(layer).getBoundingClientRect(), box) && (own(layer).matches(MEDIA) || paints(getComputedStyle(layer)));
        if (layers.some(liesBehind)) return true;
      }
      if (holder === painter) break;
    }
    return false;
  }
  function isClippedAway2(node, clipper, style) {
    const [box, frame] = [boxOfText(node), own(clipper).getBoundingClientRect()];
    const size = Number.parseFloat(style.fontSize);
    const shown2 = Math.min(box.bottom, frame.bottom) - Math.max(box.top, frame.top);
    const isPushedOut = style.textIndent !== "0px" && (box.left >= frame.right || box.right <= frame.left);
    return box.height > 0 && (shown2 < Math.min(size, box.height) / 3 || frame.width < size / 3 || isPushedOut);
  }
  function isIllegible(node, element, style) {
    const { backdrop, painter, opacity, clipper } = settingOf(element);
    if (opacity * 255 <= MAX_FAINT) return true;
    if (clipper && !element.isContentEditable && isClippedAway2(node, clipper, style)) return true;
    const ink = colourOf(style.webkitTextFillColor);
    const contrast = backdrop ? Math.max(...[0, 1, 2].map((at2) => Math.abs(ink[at2] - backdrop[at2]))) : 255;
    if (contrast * ink[3] * opacity > MAX_FAINT || element instanceof SVGElement) return false;
    const isOutlined = style.textShadow !== "none" || style.webkitTextStrokeWidth !== "0px";
    const showsBackground = ink[3] < 1 && lineage(element).some((at2) => getComputedStyle(at2).backgroundClip.includes("text"));
    if (isOutlined || showsBackground) return false;
    return ink[3] * opacity * 255 <= MAX_FAINT || !hasLayerBehind(node, painter);
  }

  // page/dom/visibility.ts
  var NEVER_SHOWN = /* @__PURE__ */ new Set([
    "script",
    "style",
    "template",
    "noscript",
    "head",
    "datalist",
    "title",
    "desc",
    "defs",
    "metadata"
  ]);
  var MAX_GUTTER = 100;
  function overflowOf(tag, style, display) {
    const unaffected = display === "table-row" || display === "inline" && (tag === "a" || tag === "span");
    return unaffected || display === "table-cell" && style.overflowX === "visible" ? "visible" : style.overflow;
  }
  function presenceOf(element, style, display, overflow) {
    if (display === "none") return imageOf(element) ? "shown" : "gone";
    if (NEVER_SHOWN.has(element.localName)) return "gone";
    const clips = overflow !== "visible";
    const floats2 = style.position !== "static";
    if ((clips || floats2) && element !== document.body && element !== document.documentElement && display !== "contents") {
      const box = own(element).getBoundingClientRect();
      if (clips && (box.width === 0 || box.height === 0) && !holdsEscapee(element))
        return hasEditContext(element) ? "unseen" : "gone";
      if (floats2 && isGutter(element, box)) return "gone";
      if (clips && box.width === 1 && box.height === 1) return "unseen";
      if (floats2 && isParked(element, box, style)) return "parked";
      if (floats2 && isOutOfReach(box, style)) return "unseen";
    }
    return style.opacity === "0" && !own(element).getAnimations().length ? "unseen" : "shown";
  }
  var MIN_PANEL = 30;
  function isParked(element, box, { position }) {
    const isBeside = box.left >= innerWidth || box.right <= 0;
    const isOutside = isBeside || box.top >= innerHeight || box.bottom <= 0;
    if (!isOutside || box.width < MIN_PANEL || box.height < MIN_PANEL || !/fixed|absolute/.test(position)) return false;
    if (own(element).getAnimations().length || holds(element, focusedElement() ?? document)) return false;
    for (const at2 of lineage(element)) {
      const style = getComputedStyle(at2);
      const overflow = at2 === element ? "visible" : isBeside ? style.overflowX : style.overflowY;
      const isPage = at2 === document.body || at2 === document.documentElement;
      if (/auto|scroll/.test(overflow) || overflow === "hidden" && !(isBeside && isPage)) return false;
      if (style.position === "fixed" || isBeside && box.left > 0 && overflow !== "visible") return true;
    }
    return false;
  }
  function isGutter(element, { width, height }) {
    const isStrip = width < MAX_GUTTER && own(element).childElementCount > 0 && own(element).ariaHidden === "true";
    if (!isStrip || !new RegExp("^\\P{L}*\\d\\P{L}*$", "u").test(textOf(element))) return false;
    const isOneLines = own(element).nextElementSibling?.localName === "pre" || element.contentEditable === "false";
    return isOneLines || height > width / 2 && !!own(element).querySelector(":scope > * > *");
  }
  function holdsEscapee(element) {
    const inside = [...own(element).querySelectorAll("*")].slice(0, 20);
    return (
      // So is the field of a code editor, in effect.
      inside[0] instanceof HTMLTextAreaElement && isRelay(inside[0]) || inside.some((child) => getComputedStyle(child).position === "fixed") || (own(element).shadowRoot?.childElementCount ?? 0) > 0
    );
  }
  function isOutOfReach(box, style) {
    if (/^rect\(([01]px,? ?){4}\)$/.test(style.clip) || /^inset\((50|100)%\)$/.test(style.clipPath)) return true;
    if (box.width === 0 || box.height === 0) return false;
    if (style.position === "fixed")
      return box.right <= 0 || box.bottom <= 0 || box.left >= innerWidth || box.top >= innerHeight;
    if (box.right > 0 && box.bottom > 0) return false;
    const pushedOut = Number.parseFloat(style.left) < -box.width || Number.parseFloat(style.top) < -box.height;
    return pushedOut && (box.right + scrollX <= 0 || box.bottom + scrollY <= 0);
  }
  function skipsItsContent(style, display) {
    return display !== "inline" && display !== "table-row" && style.contentVisibility === "hidden";
  }
  function hidesItsText(element, style, text2 = element) {
    const { fontSize, textIndent } = style;
    const isFarAway = textIndent[0] === "-" && Number.parseFloat(textIndent) < -500;
    return /^[01]\D/.test(fontSize) || isFarAway || isIllegible(text2, element, style);
  }
  var isVisible = (element) => own(element).checkVisibility({ visibilityProperty: true });
  function isRendered(element) {
    const drawn = imageOf(element) ?? element;
    if (isVisible(drawn)) return true;
    const boxed = closest(drawn, (at2) => getComputedStyle(at2).display !== "contents");
    return !!boxed && boxed !== drawn && isVisible(boxed);
  }
  function hasSurface(element) {
    const box = own(element).getBoundingClientRect();
    return box.width > 1 && box.height > 1 && isRendered(element) && !isOutOfReach(box, getComputedStyle(element));
  }

  // page/dom/roles.ts
  var words = (list) => new Set(list.split(" "));
  var CONTROLS = words(
    "button link checkbox radio switch textbox searchbox combobox listbox option slider spinbutton tab treeitem menuitem menuitemcheckbox menuitemradio clickable gridcell columnheader"
  );
  var NAMED_BY_CONTENT = words(
    "button link checkbox radio switch option tab treeitem menuitem menuitemcheckbox menuitemradio clickable gridcell columnheader heading"
  );
  var TOGGLES = words("checkbox radio switch menuitemcheckbox menuitemradio");
  var FIELDS = /* @__PURE__ */ new Set([...TOGGLES, ...words("textbox searchbox combobox listbox slider spinbutton")]);
  var STRUCTURE = words(
    "alert alertdialog article banner complementary contentinfo dialog form grid group heading img list log main menu menubar navigation progressbar radiogroup region row search status table tablist tabpanel toolbar tooltip tree treegrid"
  );
  var STRONG_CONTROL = "a[href], button, input, select, textarea, [role=button], [role=link], [role^=menuitem], [role=option], [role=tab], [role=treeitem], [contenteditable]";
  var TAG_ROLES = {
    article: "article",
    aside: "complementary",
    audio: "audio",
    button: "button",
    canvas: "canvas",
    dialog: "dialog",
    fieldset: "group",
    footer: "contentinfo",
    form: "form",
    frame: "iframe",
    h1: "heading",
    h2: "heading",
    h3: "heading",
    h4: "heading",
    h5: "heading",
    h6: "heading",
    header: "banner",
    iframe: "iframe",
    img: "img",
    main: "main",
    meter: "progressbar",
    nav: "navigation",
    ol: "list",
    progress: "progressbar",
    search: "search",
    summary: "button",
    table: "table",
    textarea: "textbox",
    tr: "row",
    ul: "list",
    video: "video"
  };
  var INPUT_ROLES = {
    button: "button",
    checkbox: "checkbox",
    file: "button",
    hidden: "",
    image: "button",
    number: "spinbutton",
    radio: "radio",
    range: "slider",
    reset: "button",
    search: "searchbox",
    submit: "button"
  };
  function isEditable(element) {
    return element?.isContentEditable === true;
  }
  function isEditor(element) {
    if (tagOf(element) === "body") return isEditable(element);
    return own(element).hasAttribute("contenteditable") && isEditable(element) && !isEditable(own(element).parentElement);
  }
  function hiddenInputOf(element) {
    if (element.localName !== "label") return void 0;
    const input = element.control;
    return input instanceof HTMLInputElement && /^(checkbox|radio|file)$/.test(input.type) && !hasSurface(input) ? input : void 0;
  }
  function cellRole(cell) {
    if (own(cell).hasAttribute("aria-sort")) return "columnheader";
    const canBeChosen = own(cell).hasAttribute("tabindex") || own(cell).hasAttribute("aria-selected");
    if (!canBeChosen || !nearest(cell, "[role=grid], [role=treegrid]")) return "";
    if (own(cell).querySelector("a[href], button, input, select, textarea")) return "";
    return matches(cell, "th, [role=columnheader]") ? "columnheader" : "gridcell";
  }
  function roleOf(element) {
    const declared = own(element).getAttribute("role")?.trim().split(/\s+/)[0]?.toLowerCase();
    if (declared === "gridcell" || declared === "columnheader") return cellRole(element);
    if (declared && (CONTROLS.has(declared) || STRUCTURE.has(declared))) return declared;
    switch (tagOf(element)) {
      case "td":
      case "th":
        return own(element).hasAttributes() ? cellRole(element) : "";
      case "section":
        return matches(element, "[aria-label], [aria-labelledby]") && !declared ? "region" : "";
      case "a":
      case "area":
        return own(element).hasAttribute("href") ? "link" : "";
      case "input":
        return INPUT_ROLES[element.type] ?? "textbox";
      case "select":
        return element.multiple || element.size > 1 ? "listbox" : "combobox";
      case "label": {
        const input = hiddenInputOf(element);
        return input ? roleOf(input) : "";
      }
    }
    if (isEditor(element) || hasEditContext(element)) return "textbox";
    const role = TAG_ROLES[tagOf(element)] ?? "";
    return (declared === "presentation" || declared === "none") && !CONTROLS.has(role) ? "" : role;
  }
  var GRABS = /^(pointer|grab|move)$/;
  var ICON_SIZE = 48;
  function isTitledIcon(element) {
    if (textOf(element).trim() || own(element).querySelector("a, button, input, select, textarea, [role]")) return false;
    const { width, height } = own(element).getBoundingClientRect();
    return width > 4 && height > 4 && width <= ICON_SIZE && height <= ICON_SIZE && !own(element).getAttribute("alt");
  }
  function asksForClicks(element) {
    return own(element).hasAttribute("onclick") || own(element).getAttribute("draggable") === "true";
  }
  function looksClickable(element, cursor, parentCursor) {
    const invites = cursor !== parentCursor && (GRABS.test(cursor) || cursor === "crosshair" && element instanceof SVGElement) || own(element).hasAttributes() && (asksForClicks(element) || // A wrapper takes the focus for the keys of the controls in it.
    own(element).getAttribute("tabindex") === "0" && !own(element).querySelector(STRONG_CONTROL) || !!own(element).getAttribute("title") && !GRABS.test(parentCursor) && isTitledIcon(element));
    return invites && !/^(body|label|slot)$/.test(tagOf(element));
  }
  function opensSomething(element) {
    return own(element).hasAttribute("aria-expanded") || own(element).hasAttribute("aria-haspopup");
  }
  function roleAlone(element) {
    const cursorOf = (at2) => at2 ? getComputedStyle(at2).cursor : "";
    const role = roleOf(element);
    if (CONTROLS.has(role) || role && (role === "row" || !opensSomething(element))) return role;
    return looksClickable(element, cursorOf(element), cursorOf(own(element).parentElement)) ? "clickable" : role;
  }
  function controlAround(node) {
    return closest(node, (element) => CONTROLS.has(roleOf(element))) ?? closest(node, (element) => roleAlone(element) === "clickable");
  }
  function isDisabled(element) {
    const subject = hiddenInputOf(element) ?? element;
    return tagOf(subject) !== "a" && matches(subject, ":disabled") || !!nearest(subject, '[aria-disabled="true"], button:disabled');
  }
  var TYPED_INPUTS = /^(text|search|email|url|tel|password|number|date|time|month|week|datetime-local)$/;
  function takesText(element) {
    if (element instanceof HTMLInputElement) return TYPED_INPUTS.test(element.type);
    return element instanceof HTMLTextAreaElement || isEditable(element) || hasEditContext(element);
  }
  function isPart(element) {
    return roleOf(element) === "spinbutton" && element.isContentEditable;
  }

  // page/dom/geometry.ts
  var SPOTS = [0.5, 0.25, 0.75, 0.08, 0.92];
  var FIELD_FRAME_HEIGHT = 100;
  function boxesOf(node) {
    const hasArea = (box) => box.width > 0 && box.height > 0;
    const image = imageOf(node);
    if (image) return [boxOfArea(node, image)].filter(hasArea);
    const boxes = node instanceof Element ? [...own(node).getClientRects()].filter(hasArea) : [];
    if (boxes.length) return boxes;
    const range = new Range();
    range.selectNodeContents(node);
    return [...range.getClientRects()].filter(hasArea);
  }
  function fieldFrameOf(field) {
    const isSmall2 = (element) => element !== document.body && own(element).getBoundingClientRect().height <= FIELD_FRAME_HEIGHT;
    let frame = field;
    for (const outer of lineage(field).drop(1).take(4)) {
      if (!isSmall2(outer) || own(outer).querySelectorAll("input:not([type=hidden]), select, textarea").length > 1) break;
      frame = outer;
    }
    return frame;
  }
  function reaches(target, hit) {
    const element = elementOf(target);
    if (holds(element, hit) || element instanceof HTMLSlotElement && holds(hit, element)) return true;
    const label = closest(hit, (at2) => at2 instanceof HTMLLabelElement);
    if (label?.control === element || element instanceof HTMLLabelElement && element.control === hit) return true;
    if (getComputedStyle(element).pointerEvents === "none" && !roleOf(element) && controlAround(element) === controlAround(hit) && holds(hit, element))
      return true;
    return FIELDS.has(roleOf(element)) && holds(fieldFrameOf(element), hit) && !closest(hit, (at2) => matches(at2, "button, a[href]"));
  }
  function reachOf(target) {
    const control = controlAround(target);
    const reach = {};
    for (const box of boxesOf(target).slice(0, 5)) {
      const left2 = Math.max(box.left, 0);
      const top2 = Math.max(box.top, 0);
      const width = Math.min(box.right, innerWidth) - left2;
      const height = Math.min(box.bottom, innerHeight) - top2;
      if (width <= 0 || height <= 0) continue;
      for (const down of SPOTS) {
        for (const across of SPOTS) {
          const point = { x: left2 + width * across, y: top2 + height * down };
          const hit = elementAt(point.x, point.y);
          if (!hit) continue;
          if (!reaches(target, hit)) reach.cover ??= hit;
          else if (controlAround(hit) === control || !holds(target, hit)) return { point };
          else reach.point ??= point;
        }
      }
    }
    return reach;
  }
  function frameMapping(frame) {
    const box = frame.getBoundingClientRect();
    const style = getComputedStyle(frame);
    const scale = { x: box.width / (frame.offsetWidth || 1), y: box.height / (frame.offsetHeight || 1) };
    const x = box.left + (frame.clientLeft + Number.parseFloat(style.paddingLeft)) * scale.x;
    const y = box.top + (frame.clientTop + Number.parseFloat(style.paddingTop)) * scale.y;
    return { origin: { x, y }, scale };
  }
  function outOfFrame(frame, inner) {
    const { origin: origin2, scale } = frameMapping(frame);
    return { x: origin2.x + inner.x * scale.x, y: origin2.y + inner.y * scale.y };
  }
  function intoFrame(frame, outer) {
    const { origin: origin2, scale } = frameMapping(frame);
    return { x: (outer.x - origin2.x) / scale.x, y: (outer.y - origin2.y) / scale.y };
  }

  // page/rpc/errors.ts
  var PageFault = class extends Error {
    constructor(code, message) {
      super(message);
      this.code = code;
    }
    code;
  };

  // page/dom/ids.ts
  var HELD_MS = 2e3;
  var ids = /* @__PURE__ */ new WeakMap();
  var nodes = /* @__PURE__ */ new Map();
  var held = /* @__PURE__ */ new Map();
  var collected = new FinalizationRegistry((id) => nodes.delete(id));
  var lastId = 0;
  function letGo() {
    for (const [id, node] of held) {
      nodes.set(id, new WeakRef(node));
      collected.register(node, id);
    }
    held.clear();
  }
  function idOf(node) {
    let id = ids.get(node);
    if (id === void 0) {
      id = ++lastId;
      ids.set(node, id);
      if (!held.size) setTimeout(letGo, HELD_MS);
      held.set(id, node);
    }
    return id;
  }
  function nodeOf(id) {
    const node = held.get(id) ?? nodes.get(id)?.deref();
    return node?.isConnected ? node : void 0;
  }
  function removedElementOf(id) {
    const node = held.get(id) ?? nodes.get(id)?.deref();
    return node instanceof Element && !node.isConnected ? node : void 0;
  }

  // page/dom/required.ts
  function required(id) {
    const node = nodeOf(id);
    if (!node) throw new PageFault("stale", "The element is no longer in the page.");
    return node;
  }
  function requiredElement(id) {
    return elementOf(required(id));
  }

  // page/dom/strings.ts
  function fold(text2) {
    const plain2 = /[^\s -~]/.test(text2) ? text2.normalize("NFKD").replace(/[\u0300-\u036f\u200b-\u200f\u00ad]/g, "") : text2;
    return plain2.toLowerCase().replace(/[‘’]/g, "'").replace(/\s+/g, " ").trim();
  }
  function wordsOf(text2) {
    return fold(text2).match(new RegExp("[\\p{L}\\p{N}\\p{M}]+|\\p{Extended_Pictographic}", "gu")) ?? [];
  }
  function isTypo(a, b) {
    if (Math.min(a.length, b.length) < 4 || Math.abs(a.length - b.length) > 1 || /\d/.test(a)) return false;
    if (a[0] !== b[0] && a.length !== b.length) return false;
    let at2 = 0;
    while (at2 < a.length && a[at2] === b[at2]) at2++;
    const same = (i, j) => a.slice(at2 + i) === b.slice(at2 + j);
    return same(1, 1) || same(0, 1) || same(1, 0) || a[at2] === b[at2 + 1] && a[at2 + 1] === b[at2] && same(2, 2);
  }
  function tidy(text2) {
    return (/[^\S ]| {2}/.test(text2) ? text2.replace(/\s+/g, " ") : text2).trim();
  }
  function shorten(text2, limit) {
    return text2.length > limit ? `${text2.slice(0, limit - 1).toWellFormed().replace(/\uFFFD$/, "")}\u2026` : text2;
  }

  // page/read/info.ts
  var BUSY_MARKS = ['[aria-busy="true"]', '[role="progressbar"]:not([aria-valuenow])', "progress:not([value])"];
  function isBusy() {
    const shows2 = (mark) => mark.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    return BUSY_MARKS.some((selector) => [...document.querySelectorAll(selector)].some(shows2));
  }
  function hiddenLeft() {
    const page = document.scrollingElement;
    const isRightToLeft = page && getComputedStyle(document.body ?? page).direction === "rtl";
    return isRightToLeft ? page.scrollWidth - page.clientWidth : 0;
  }
  function describePage(busy = isBusy()) {
    const [navigation] = performance.getEntriesByType("navigation");
    return {
      title: shorten(document.title, 500),
      url: shorten(location.href, 2e3),
      viewport: { width: innerWidth, height: innerHeight },
      hiddenLeft: hiddenLeft(),
      status: navigation?.responseStatus,
      type: document.contentType,
      loading: document.readyState !== "complete",
      pixelRatio: devicePixelRatio,
      activated: navigator.userActivation.hasBeenActive,
      busy,
      bare: !document.querySelector("a[href], button, input, select, textarea")
    };
  }

  // page/dom/labels.ts
  var indexes = /* @__PURE__ */ new Map();
  function labelsOf(field) {
    if (!("labels" in field)) return [];
    const root = field.getRootNode();
    let index = indexes.get(root);
    if (!index) {
      index = Map.groupBy(root.querySelectorAll("label"), (label) => label.control);
      indexes.set(root, index);
      queueMicrotask(() => indexes.delete(root));
    }
    return index.get(field) ?? [];
  }

  // page/secrets/fields.ts
  var MASK = "[masked]";
  var CARD_WORDS = /(?<!dis|post)card.?(num|no\b|nr)|credit.?card|\bcc.?(num|no\b|csc|exp)|\bcv[vc]2?\b|security.?code|^card$/i;
  var SECRET_WORDS = /pass.?(word|code|phrase)|passwd|\bpwd\b|\b[th]?otp\b|(verif\w*|auth(n|entic\w*|ori[sz]\w*)?|sms|one.?time).?code/i;
  var FILLERS = /\b(enter|your|the|new|again|confirm\w*|number|num|no|nr|input|field|box|txt|value|required|optional|\d+)\b/gi;
  var IN_CARD = /card|account|payment|billing|masked|digit/i;
  var IN_SIGN_IN = /code|digit|secur|secret|verif|\b(card|bank|sent|sms|token|key|log.?in|sign.?in|unlock)\b/i;
  var AMBIGUOUS_CARD_WORDS = [
    { word: /\bpan\b/i, context: IN_CARD, phrase: /^pan$/i, length: [16, 23] },
    { word: /\bcsc\b/i, context: /card|code|digit|back/i, phrase: /csc$/i, length: [3, 4] }
  ];
  var AMBIGUOUS_SECRET_WORDS = [
    { word: /\b(pin|2fa|mfa)\b/i, context: IN_SIGN_IN, phrase: /(pin|2fa|mfa)$/i, length: [4, 8] },
    { word: /\bone.?time/i, context: /code|digit|pin\b|pass\b|key\b|token/i, phrase: /one.?time$/i, length: [6, 8] }
  ];
  var seenSecret = /* @__PURE__ */ new WeakSet();
  var checked = /* @__PURE__ */ new WeakSet();
  function cluesOf(field) {
    const labels = labelsOf(field).map((label) => textOf(label));
    const attributes3 = ["name", "id", "aria-label", "placeholder"].map((name) => field.getAttribute(name) ?? "");
    return [...attributes3, ...labels].map((clue) => clue.replace(/([a-z])([A-Z])/g, "$1 $2").replaceAll("_", " "));
  }
  function takesDigits(field, [least, most]) {
    const isNumeric = field.inputMode === "numeric" || field.type === "tel" || /\\d|0-9/.test(field.pattern);
    const length = Number(/\{(?:\d+,)?(\d+)\}/.exec(field.pattern)?.[1] ?? field.maxLength);
    return isNumeric && length >= least && length <= most;
  }
  function meansSecret(field, clues, { word, context, phrase, length }) {
    const uses = clues.filter((clue) => word.test(clue));
    if (!uses.length || !(field instanceof HTMLInputElement) || !/^(text|tel|number|password)$/.test(field.type))
      return false;
    const isAcronym = (clue) => /\b(PIN|PAN)\b/.test(clue.match(word)?.[0] ?? "") && /[a-z]/.test(clue);
    const isBare = (clue) => phrase.test(clue.replace(FILLERS, "").replace(/^\W+|\W+$/g, ""));
    if (uses.every(isBare) || uses.some(isAcronym) || clues.some((clue) => context.test(clue))) return true;
    return takesDigits(field, length) && !labelsOf(field).some((label) => word.test(textOf(label)));
  }
  function isNamedBy(field, words2, ambiguous) {
    const clues = cluesOf(field);
    return clues.some((clue) => words2.test(clue)) || ambiguous.some((word) => meansSecret(field, clues, word));
  }
  function isCardNumber(value) {
    const digits = value.replace(/[ -]/g, "");
    if (!/^[2-6]\d{13,18}$/.test(digits)) return false;
    const weighted = [...digits].reverse().map((digit, at2) => Number(digit) * (at2 % 2 ? 2 : 1));
    return weighted.reduce((sum2, n) => sum2 + (n > 9 ? n - 9 : n), 0) % 10 === 0;
  }
  function isCardField(field) {
    if (!(field instanceof HTMLInputElement || field instanceof HTMLSelectElement) || /^(checkbox|radio|submit|button)$/.test(field.type))
      return false;
    return /\bcc-(number|csc|exp)/.test(field.getAttribute("autocomplete") ?? "") || isNamedBy(field, CARD_WORDS, AMBIGUOUS_CARD_WORDS);
  }
  function drawsDots(field) {
    const security = () => getComputedStyle(field).getPropertyValue("-webkit-text-security");
    return field.type === "password" || /^(disc|circle|square)$/.test(security());
  }
  function isSecret(field) {
    if (!(field instanceof HTMLInputElement)) return isCardField(field);
    if (/^(checkbox|radio|submit|button)$/.test(field.type)) return false;
    const secret = seenSecret.has(field) || field.type === "hidden" || drawsDots(field) || /password|one-time-code/.test(field.autocomplete) || isCardField(field) || isNamedBy(field, SECRET_WORDS, AMBIGUOUS_SECRET_WORDS);
    checked.add(field);
    if (secret) seenSecret.add(field);
    return secret || isCardNumber(field.value);
  }
  function noteIfSecret(field) {
    if (field instanceof HTMLInputElement && (!checked.has(field) || drawsDots(field))) isSecret(field);
  }

  // page/secrets/shown.ts
  var MAX_TEXT = 2e6;
  var MAX_MEASURED = 2e4;
  var NOT_DRAWN = /* @__PURE__ */ new Set(["script", "style", "noscript", "template", "head"]);
  function textIn(piece) {
    if (piece instanceof Text) return piece.data;
    return /^(hidden|password|checkbox|radio)$/.test(piece.type) ? "" : `
${piece.value}
`;
  }
  function piecesOfPage() {
    const pieces = [];
    const stack = [pageRoot()];
    for (let node = stack.pop(); node; node = stack.pop()) {
      if (node instanceof Text || node instanceof HTMLInputElement || node instanceof HTMLTextAreaElement)
        pieces.push(node);
      else if (node instanceof Element && !NOT_DRAWN.has(node.localName))
        for (const child of childrenOf(node).reverse()) stack.push(child);
    }
    return pieces;
  }
  function joined(pieces) {
    return pieces.map(textIn).join("").slice(0, MAX_TEXT).toWellFormed();
  }
  function boxesOfStretch({ piece, start, end }) {
    if (!(piece instanceof Text)) return [...piece.getClientRects()];
    const range = new Range();
    range.setStart(piece, start);
    range.setEnd(piece, end);
    return [...(piece.parentElement?.closest("select") ?? range).getClientRects()];
  }
  var isInViewport = ({ left: left2, top: top2, right, bottom }) => right > 0 && bottom > 0 && left2 < innerWidth && top2 < innerHeight && right > left2;
  function textInView(pieces) {
    const isInView2 = (piece) => {
      const element = piece instanceof Text ? piece.parentElement : piece;
      return !!element && isInViewport(Element.prototype.getBoundingClientRect.call(element));
    };
    const worded = pieces.filter((piece) => /\S/.test(textIn(piece))).slice(0, MAX_MEASURED);
    return worded.filter(isInView2).map(textIn).join(" ").slice(0, MAX_TEXT).toWellFormed();
  }
  function stretchesOf(wanted, pieces) {
    const text2 = joined(pieces);
    const places = wanted.flatMap((words2) => {
      const found = [];
      for (let at2 = text2.indexOf(words2); at2 >= 0; at2 = text2.indexOf(words2, at2 + 1)) found.push([at2, at2 + words2.length]);
      return found;
    });
    let offset = 0;
    return pieces.flatMap((piece) => {
      const [from, to] = [offset, offset + textIn(piece).length];
      offset = to;
      return places.filter(([start, end]) => start < to && end > from).map(([start, end]) => ({ piece, start: Math.max(start, from) - from, end: Math.min(end, to) - from }));
    });
  }

  // page/capture/undo.ts
  var LIMIT_MS = 9e4;
  var undoings = [];
  var timer;
  function later(undo) {
    undoings.push(undo);
    timer ??= setTimeout(restore, LIMIT_MS);
  }
  function restore() {
    clearTimeout(timer);
    timer = void 0;
    for (const undo of undoings.splice(0).reverse()) undo();
  }

  // page/capture/mask.ts
  var GREY = "#606060";
  var FIELD = {
    transition: "none",
    "-webkit-text-security": "disc",
    "-webkit-text-fill-color": GREY,
    "background-color": GREY,
    "background-image": "none",
    "-webkit-print-color-adjust": "exact"
  };
  var FRAME = { transition: "none", visibility: "hidden" };
  var masked = /* @__PURE__ */ new Set();
  function isMasked(element) {
    return masked.has(element);
  }
  function restyle(element, styles) {
    const { style } = element;
    const hadStyle = element.hasAttribute("style");
    const before = Object.keys(styles).map(
      (name) => [name, style.getPropertyValue(name), style.getPropertyPriority(name)]
    );
    for (const [name, value] of Object.entries(styles)) style.setProperty(name, value, "important");
    masked.add(element);
    later(() => {
      masked.delete(element);
      for (const [name, value, priority] of before.reverse()) {
        if (name === "transition") void getComputedStyle(element).color;
        style.setProperty(name, value, priority);
      }
      if (!hadStyle && !element.getAttribute("style")) element.removeAttribute("style");
    });
  }
  function maskFields() {
    const fields = queryDeep(document, "input:not([type=hidden]), select");
    const secret = fields.filter((field) => field.value && isSecret(field));
    for (const field of secret) if (!masked.has(field)) restyle(field, FIELD);
    return secret.length;
  }
  function maskStretch({ piece, start, end }) {
    const element = elementOf(piece);
    if (!(piece instanceof Text) || element.isContentEditable) {
      restyle(element, FIELD);
      return;
    }
    const before = piece.data;
    piece.replaceData(start, end - start, "\u2022".repeat(end - start));
    const after = piece.data;
    later(() => {
      if (piece.data === after) piece.data = before;
    });
  }
  function mask({ frames, hide }) {
    for (const frame of (frames ?? []).map(nodeOf)) if (frame instanceof Element) restyle(frame, FRAME);
    if (hide) stretchesOf(hide, piecesOfPage()).forEach(maskStretch);
    if (frames || hide) return { secrets: 0, frames: [] };
    const observer2 = new MutationObserver(maskFields);
    observer2.observe(document, { childList: true, subtree: true });
    later(() => observer2.disconnect());
    const all = queryDeep(document, "iframe, frame").filter(isFrame);
    return { secrets: maskFields(), frames: all.map(idOf), pixelRatio: devicePixelRatio, text: joined(piecesOfPage()) };
  }

  // page/capture/framing.ts
  function edgesOf(node, inner) {
    if (inner) {
      const start = outOfFrame(node, inner);
      const end = outOfFrame(node, { x: inner.x + inner.width, y: inner.y + inner.height });
      return { left: start.x, top: start.y, right: end.x, bottom: end.y };
    }
    const boxes = boxesOf(node);
    const extreme = (pick2, side) => pick2(...boxes.map((box) => box[side]));
    return {
      left: extreme(Math.min, "left"),
      top: extreme(Math.min, "top"),
      right: extreme(Math.max, "right"),
      bottom: extreme(Math.max, "bottom")
    };
  }
  function windowOf(scroller) {
    const { clientLeft, clientTop, clientWidth, clientHeight } = own(scroller);
    const box = scroller === document.scrollingElement ? { left: 0, top: 0 } : own(scroller).getBoundingClientRect();
    const [left2, top2] = [box.left + clientLeft, box.top + clientTop];
    return { left: left2, top: top2, right: left2 + clientWidth, bottom: top2 + clientHeight };
  }
  function clippersOf(element) {
    const clippers = [];
    let { position } = getComputedStyle(element);
    for (const ancestor of lineage(element).drop(1)) {
      const style = getComputedStyle(ancestor);
      if (position === "fixed" || ancestor === document.documentElement) break;
      if (position === "absolute" && style.position === "static") continue;
      const isPage = ancestor === document.body && getComputedStyle(document.documentElement).overflow === "visible";
      if (style.overflow !== "visible" && style.display !== "inline" && !isPage) clippers.push(ancestor);
      position = style.position;
    }
    return window === top || !document.scrollingElement ? clippers : [...clippers, document.scrollingElement];
  }
  function distance(start, end, from, to) {
    return start < from ? start - from : Math.max(0, Math.min(end - to, start - from));
  }
  function scrollTo2(scroller, wanted) {
    const view = windowOf(scroller);
    const { scrollLeft, scrollTop } = own(scroller);
    const left2 = distance(wanted.left, wanted.right, view.left, view.right);
    const top2 = distance(wanted.top, wanted.bottom, view.top, view.bottom);
    if (!left2 && !top2) return;
    own(scroller).scrollBy({ left: left2, top: top2, behavior: "instant" });
    later(() => own(scroller).scrollTo({ left: scrollLeft, top: scrollTop, behavior: "instant" }));
  }
  function scrollPageTo(wanted) {
    const page = document.scrollingElement;
    if (!page) return;
    const view = windowOf(page);
    const spare = view.bottom - (wanted.bottom - wanted.top);
    const isInView2 = wanted.top >= 0 && wanted.bottom <= view.bottom;
    const margin = isInView2 ? 0 : spare / 2;
    if (spare >= 0) scrollTo2(page, { ...wanted, top: wanted.top - margin, bottom: wanted.bottom + margin });
  }
  function framing({ id, inner }) {
    const node = required(id);
    const clippers = clippersOf(elementOf(node));
    for (const clipper of clippers) scrollTo2(clipper, edgesOf(node, inner));
    if (window === top) scrollPageTo(edgesOf(node, inner));
    const whole = edgesOf(node, inner);
    const all = [whole, ...clippers.map(windowOf)];
    const [x, y] = [Math.max(...all.map(({ left: left2 }) => left2)), Math.max(...all.map(({ top: top2 }) => top2))];
    const width = Math.min(...all.map(({ right }) => right)) - x;
    const height = Math.min(...all.map(({ bottom }) => bottom)) - y;
    if (!(width >= 1 && height >= 1) || !(isRendered(elementOf(node)) || isMasked(elementOf(node))))
      throw new PageFault("target", "That element is hidden or has no size, so there is nothing to picture.");
    const hidesSome = node instanceof Element && !inner && own(node).scrollHeight > own(node).clientHeight + 4 && getComputedStyle(node).overflowY !== "visible";
    const clipped = hidesSome || width < whole.right - whole.left - 2 || height < whole.bottom - whole.top - 2;
    const shift = window === top ? { x: scrollX + hiddenLeft(), y: scrollY } : { x: 0, y: 0 };
    return { box: { x: x + shift.x, y: y + shift.y, width, height }, clipped };
  }

  // page/rpc/tracker.ts
  var MAX_EVENT_TEXT = 2e6;
  var UNTRACKED = {
    pending: [],
    requests: [],
    unfollowed: [],
    promising: false,
    reached: false,
    background: false,
    restless: true
  };
  function parse(event) {
    try {
      return { ...JSON.parse(event.detail) };
    } catch {
      return {};
    }
  }
  function labelsIn(list) {
    return Array.isArray(list) ? list.slice(0, 20).map((label) => String(label).slice(0, 200)) : [];
  }
  function askTracker(question) {
    let status = UNTRACKED;
    const hear2 = (event) => {
      const { pending, requests, unfollowed, promising, reached, background, restless } = parse(event);
      const flags = { promising: !!promising, reached: !!reached, background: !!background, restless: !!restless };
      status = { pending: labelsIn(pending), requests: labelsIn(requests), unfollowed: labelsIn(unfollowed), ...flags };
    };
    addEventListener(ANSWER, hear2);
    dispatchEvent(new CustomEvent(ASK, { detail: question, cancelable: true }));
    removeEventListener(ANSWER, hear2);
    return status;
  }
  function onTrackerEvent(kind, listener, view = window) {
    view.addEventListener(EVENT, (event) => {
      const told3 = parse(event);
      if (told3.kind === kind && listener(String(told3.text ?? "").slice(0, MAX_EVENT_TEXT))) event.preventDefault();
    });
  }

  // page/rpc/worker.ts
  var sleepers = /* @__PURE__ */ new Map();
  var port;
  var lastSleep = 0;
  function isConnected() {
    return !!port;
  }
  function notifyWorker(event) {
    port?.postMessage(event);
  }
  function sleepInWorker(ms) {
    return new Promise((resolve) => {
      if (!port) return void setTimeout(resolve, ms);
      sleepers.set(++lastSleep, resolve);
      port.postMessage({ id: lastSleep, sleep: ms });
    });
  }
  function listenToWorker(onRequest, onRelease) {
    chrome.runtime.onConnect.addListener((opened) => {
      port = opened;
      opened.onDisconnect.addListener(() => {
        void chrome.runtime.lastError;
        if (port !== opened) return;
        port = void 0;
        for (const wake2 of sleepers.values()) wake2();
        sleepers.clear();
        onRelease();
      });
      opened.onMessage.addListener((request) => {
        if (request.method !== "wake") return onRequest(request, (answer) => port === opened && port.postMessage(answer));
        sleepers.get(request.id)?.();
        sleepers.delete(request.id);
      });
    });
  }

  // page/rpc/time.ts
  var FRAME_MS = 16;
  function sleep(ms) {
    return document.hidden ? sleepInWorker(ms) : new Promise((resolve) => setTimeout(resolve, ms));
  }
  var turns = [];
  var channel = new MessageChannel();
  channel.port1.onmessage = () => turns.shift()?.();
  function nextTask() {
    return new Promise((resolve) => {
      turns.push(resolve);
      channel.port2.postMessage(0);
    });
  }
  var simulated;
  function simulateFrame() {
    simulated ??= sleepInWorker(FRAME_MS).then(() => {
      simulated = void 0;
      if (document.hidden) askTracker("draw");
    });
  }
  async function frameWithin(limit) {
    if (document.hidden) return simulated ?? nextTask();
    await Promise.race([new Promise(requestAnimationFrame), sleep(limit)]);
    await nextTask();
  }
  function nextFrame() {
    return frameWithin(100);
  }
  async function until(test, timeout, every) {
    const deadline = performance.now() + timeout;
    for (; ; ) {
      const started = performance.now();
      if (test()) return true;
      const now = performance.now();
      if (now >= deadline) return false;
      await sleep(Math.min(deadline - now, Math.max(every, 2 * (now - started))));
    }
  }

  // page/capture/spread.ts
  var IMAGES_MS = 3e3;
  var MAX_IMAGES = 300;
  async function loadImages() {
    const waiting = queryDeep(document, "img[loading=lazy]").filter((image) => !image.complete);
    const images = waiting.filter((image) => image.checkVisibility()).slice(0, MAX_IMAGES);
    for (const image of images) {
      image.loading = "eager";
      later(() => image.setAttribute("loading", "lazy"));
    }
    await until(() => images.every((image) => image.complete), IMAGES_MS, 25);
  }
  function hideScrollbars() {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("* { scrollbar-width: none !important }");
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
    later(() => {
      document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== sheet);
    });
  }
  function scrollsWithin() {
    const scrolls3 = (element) => element !== document.scrollingElement && own(element).scrollHeight > own(element).clientHeight + 4 && /auto|scroll/.test(getComputedStyle(element).overflowY);
    const middle = elementAt(innerWidth / 2, innerHeight / 2);
    return !!middle && !!closest(middle, scrolls3);
  }
  function undrawnFrames() {
    const foreign = queryDeep(document, "iframe").filter(
      (frame) => isFrame(frame) && !frame.contentDocument && hasSurface(frame)
    );
    return foreign.map((frame) => frame.getBoundingClientRect()).filter(({ top: top2, left: left2, bottom, right }) => top2 < 0 || left2 < 0 || bottom > innerHeight + 1 || right > innerWidth + 1).map(({ x, y, width, height }) => ({ x: x + scrollX, y: y + scrollY, width, height }));
  }
  var MAX_SCREENS = 20;
  var REVEAL_MS = 1e3;
  function unrevealed() {
    const parts = Iterator.from(document.querySelectorAll("section, article, div, h2, p, img")).take(3e3);
    return parts.filter((part) => {
      const { top: top2, height } = own(part).getBoundingClientRect();
      if (top2 < innerHeight || height < 20) return false;
      const { opacity, position, pointerEvents } = getComputedStyle(part);
      return opacity === "0" && !/absolute|fixed/.test(position) && pointerEvents !== "none" && part.checkVisibility();
    }).toArray();
  }
  async function reveal() {
    const [left2, top2] = [scrollX, scrollY];
    const waiting = unrevealed();
    let screens = 0;
    for (const part of waiting) {
      const place = own(part).getBoundingClientRect();
      if (place.top >= 0 && place.top < innerHeight * 0.6 || ++screens > MAX_SCREENS) continue;
      scrollBy({ top: place.top - innerHeight / 4, behavior: "instant" });
      await nextFrame().then(nextFrame);
    }
    scrollTo({ left: left2, top: top2, behavior: "instant" });
    return !await until(() => waiting.every((part) => getComputedStyle(part).opacity === "1"), REVEAL_MS, 25);
  }
  async function spread() {
    hideScrollbars();
    const unrevealed2 = await reveal();
    await loadImages();
    return { unrevealed: unrevealed2, innerScroll: scrollsWithin(), undrawn: undrawnFrames() };
  }

  // page/dom/frames.ts
  var KEY = "pillionFrame";
  var TIMEOUT_MS = 500;
  var MAX_TOKENS = 200;
  var senders = /* @__PURE__ */ new Map();
  function listenForFrames() {
    const hear2 = (event) => {
      const token = event.data?.[KEY];
      if (typeof token !== "string" || !event.source) return;
      event.stopImmediatePropagation();
      if (senders.size > MAX_TOKENS) senders.clear();
      if (!senders.has(token)) senders.set(token, event.source);
    };
    addEventListener("message", hear2, true);
  }
  function announce({ token }) {
    parent.postMessage({ [KEY]: token }, "*");
  }
  async function frameOf({ token }) {
    await until(() => senders.has(token), TIMEOUT_MS, 2);
    const source = senders.get(token);
    senders.delete(token);
    const isSender = (element) => !!source && isFrame(element) && element.contentWindow === source;
    const frame = [...document.querySelectorAll("iframe, frame")].find(isSender) ?? queryDeep(document, "iframe").find(isSender);
    return { id: frame ? idOf(frame) : 0 };
  }

  // page/dom/marks.ts
  var MIN_GAP = 4;
  var MARK = /\[(?:struck|removed|added): ([^\]]*)\]/g;
  var NONE = ["", ""];
  function isStruck(style) {
    return style.textDecorationLine.includes("line-through");
  }
  function changeOf(tag, style) {
    if (tag === "ins") return "added";
    if (tag === "del") return "removed";
    return isStruck(style) ? "struck" : void 0;
  }
  var withChange = (change, words2) => change && /\S/.test(words2) ? words2.replace(/\S(?:.*\S)?/s, (text2) => `[${change}: ${text2.replaceAll("]", ")")}]`) : words2;
  var unmarked = (text2) => text2.replace(MARK, "$1");
  function hasGap(style, side) {
    return Number.parseFloat(style[`margin${side}`]) + Number.parseFloat(style[`padding${side}`]) >= MIN_GAP;
  }
  function figureMark(element, style) {
    const before = element.previousSibling;
    if (!before || !/^[\d−-]/.test(textOf(element))) return "";
    const followsDigit = /\d$/.test(textOf(before));
    const { verticalAlign, fontSize } = style;
    if (verticalAlign === "sub") return followsDigit ? "_" : "";
    if (verticalAlign === "super" || element.localName === "sup") return "^";
    const neighbour = before instanceof Element ? before : own(element).parentElement;
    const isSmaller = followsDigit && neighbour && Number.parseFloat(fontSize) < 0.9 * Number.parseFloat(getComputedStyle(neighbour).fontSize);
    return isSmaller ? "^" : "";
  }
  function marksOf(element, style) {
    const { previousSibling, nextSibling } = own(element);
    if (!previousSibling && !nextSibling) return NONE;
    const before = previousSibling ? figureMark(element, style) || (hasGap(style, "Left") ? " " : "") : "";
    return [before, nextSibling && hasGap(style, "Right") ? " " : ""];
  }
  var MAX_WORD_PICTURE = 64;
  function wordOfPicture(element, tag) {
    const isPicture = tag === "img" || own(element).getAttribute("role") === "img";
    const word = isPicture ? (own(element).getAttribute("alt") ?? own(element).getAttribute("aria-label") ?? "").trim() : "";
    if (!word || textOf(element).trim() || own(element).getBoundingClientRect().height > MAX_WORD_PICTURE) return "";
    const beside = own(element).parentElement;
    return new RegExp("\\p{L}", "u").test(word) && beside && textOf(beside).includes(word) ? "" : word;
  }

  // page/dom/generated.ts
  var isData = (attribute) => attribute.startsWith("data-");
  function generatedTextOf(element) {
    if (!own(element).hasAttributes() || !own(element).getAttributeNames().some(isData)) return "";
    const child = firstChildOf(element);
    const isEmpty = !child || child instanceof Element && !firstChildOf(child) && !nextSiblingOf(child);
    if (!isEmpty) return "";
    const data = Object.values(own(element).dataset ?? {});
    if (own(element).isContentEditable) return "";
    const text2 = drawnWordsOf(element);
    return data.includes(text2) ? text2 : "";
  }
  function drawnWordsOf(element) {
    for (const part of ["::before", "::after"]) {
      const { content, display, visibility, opacity } = getComputedStyle(element, part);
      const [, text2 = ""] = /^"([^"]*)"$/.exec(content) ?? [];
      const isShown3 = display !== "none" && visibility === "visible" && opacity !== "0";
      if (isShown3 && /[\p{L}\p{N}\p{Sm}\p{Pd}]/u.test(text2)) return text2;
    }
    return "";
  }

  // page/dom/table.ts
  var CELL_ROLES = /^(cell|gridcell|columnheader|rowheader)$/;
  var MAX_SPAN = 50;
  var MAX_ROWS_ABOVE = 200;
  function isCell(element, tag) {
    return tag === "td" || tag === "th" || CELL_ROLES.test(own(element).getAttribute("role") ?? "");
  }
  function spanOf(cell) {
    if (!own(cell).hasAttributes()) return 1;
    const span = Number(own(cell).getAttribute("colspan") ?? own(cell).getAttribute("aria-colspan"));
    return Math.min(Math.max(span || 1, 1), MAX_SPAN);
  }
  var spanning = /* @__PURE__ */ new Map();
  var covered = /* @__PURE__ */ new Map();
  function hasRowSpans(section) {
    if (!spanning.size) queueMicrotask(() => [spanning, covered].map((cache) => cache.clear()));
    if (!spanning.has(section)) {
      const mayHave = own(section).querySelector("[rowspan]");
      spanning.set(section, !!mayHave && !!own(section).querySelector(':scope > tr > [rowspan]:not([rowspan="1"])'));
    }
    return !!spanning.get(section);
  }
  function coverOf(row, above = MAX_ROWS_ABOVE) {
    const previous = row.previousElementSibling;
    if (!(previous instanceof HTMLTableRowElement) || !above) return [];
    let cover = covered.get(row);
    if (cover) return cover;
    const left2 = [...coverOf(previous, above - 1)];
    let column = 0;
    for (const cell of previous.cells) {
      while (left2[column]) column++;
      for (let span = spanOf(cell); span > 0; span--) left2[column++] = cell.rowSpan || Number.POSITIVE_INFINITY;
    }
    cover = Array.from(left2, (rows) => Math.max(0, (rows ?? 0) - 1));
    covered.set(row, cover);
    return cover;
  }
  var Columns = class _Columns {
    constructor(cover) {
      this.cover = cover;
    }
    cover;
    #column = 0;
    #next = 0;
    /** Undefined for what is no row, and for a row that only lays other tables out. */
    static of(element, tag) {
      if (tag !== "tr" && own(element).getAttribute("role") !== "row") return void 0;
      if (own(element).querySelector("tr, [role=row], pre")) return void 0;
      return _Columns.inRow(element, tag);
    }
    static inRow(element, tag) {
      const section = own(element).parentElement;
      return new _Columns(tag === "tr" && section && hasRowSpans(section) ? coverOf(element) : []);
    }
    /** The column of the latest cell. */
    get column() {
      return this.#column;
    }
    /** How many columns it takes. */
    get span() {
      return this.#next - this.#column;
    }
    /** Moves on to the row's next cell, and returns by how many columns. */
    advanceTo(cell) {
      while (this.cover[this.#next]) this.#next++;
      const moved = this.#next - this.#column;
      this.#column = this.#next;
      this.#next += spanOf(cell);
      return moved;
    }
  };

  // page/dom/headers.ts
  var FIELD2 = "input:not([type=hidden], [type=checkbox]), select, textarea";
  var MAX_HEADER = 60;
  var wordsIn = (cell) => cell && !own(cell).querySelector(FIELD2) ? tidy(cell.innerText ?? "") : "";
  function cellsOf(row) {
    const columns = Columns.inRow(row, tagOf(row));
    const cells = /* @__PURE__ */ new Map();
    const all = row instanceof HTMLTableRowElement ? row.cells : own(row).querySelectorAll("[role$=cell], [role$=header]");
    for (const cell of all) {
      columns.advanceTo(cell);
      cells.set(
        Number(own(cell).getAttribute("aria-colindex")) - 1 >= 0 ? Number(own(cell).getAttribute("aria-colindex")) - 1 : columns.column,
        cell
      );
    }
    return cells;
  }
  function isHeaderRow(row) {
    if (!(row instanceof HTMLTableRowElement)) return !!own(row).querySelector("[role=columnheader]");
    const worded = [...row.cells].filter((cell) => textOf(cell).trim());
    return worded.length > 1 && (row.parentElement?.localName === "thead" || worded.every(({ localName }) => localName === "th"));
  }
  function placeInTable(cell) {
    const row = closest(cell, (at3) => own(at3).matches("tr, [role=row]"));
    const table = row && closest(row, (at3) => own(at3).matches("table, [role=table], [role$=grid]"));
    if (!row || !table) return void 0;
    const all = table instanceof HTMLTableElement ? table.rows : own(table).querySelectorAll("[role=row]");
    const headers = Iterator.from(all).take(4).filter((one) => one !== row && isHeaderRow(one)).toArray();
    const cells = [...cellsOf(row)];
    const at2 = cells.find(([, one]) => one === cell)?.[0] ?? -1;
    const column = headers.map((header) => wordsIn(cellsOf(header).get(at2))).findLast(Boolean);
    if (!column) return void 0;
    const others = cells.map(([, one]) => one).filter((one) => one !== cell);
    const title = others.find((one) => own(one).matches("th, [role=rowheader]")) ?? others.slice(0, 2).find((one) => own(one).compareDocumentPosition(cell) & Node.DOCUMENT_POSITION_FOLLOWING && wordsIn(one));
    return { column, row: wordsIn(title) };
  }
  function placeInBoxes(field) {
    for (const cell of lineage(field).take(4)) {
      const row = own(cell).parentElement;
      const header = row && own(row).parentElement?.firstElementChild;
      if (!row || !header || header === row || own(row).childElementCount < 2) continue;
      if (own(header).childElementCount !== own(row).childElementCount || own(header).querySelector(`${FIELD2}, button, label`))
        continue;
      const titles = [...own(header).children];
      const at2 = [...own(row).children].indexOf(cell);
      const lefts = (parts) => parts.map((part) => Math.round(own(part).getBoundingClientRect().left / 4));
      const [above, here2] = [lefts(titles), lefts([...own(row).children])];
      const first = wordsIn(own(row).firstElementChild ?? void 0);
      const isTable = new Set(above).size === titles.length && above.join() === here2.join() && titles.every((title) => new RegExp("\\p{L}[^:]*$", "u").test(wordsIn(title)));
      if (!isTable || first.endsWith(":") || own(row).querySelector("label")) return void 0;
      return { column: wordsIn(titles[at2]), row: new RegExp("^\\p{Ll}", "u").test(first) ? "" : first };
    }
    return void 0;
  }
  function placeOf(element) {
    const cell = lineage(element).take(8).find((at2) => isCell(at2, tagOf(at2)));
    const place = cell ? placeInTable(cell) : placeInBoxes(element);
    return place && place.column.length <= MAX_HEADER ? { ...place, row: place.row.length <= MAX_HEADER ? place.row : "" } : void 0;
  }

  // page/dom/names.ts
  var MAX_NAME = 200;
  var HAS_NATIVE_LABEL = /^(button|input|select|textarea|meter|progress|output|fieldset|table)$|-/;
  var SILENT = /* @__PURE__ */ new Set(["script", "style", "template", "noscript", "input", "select", "textarea"]);
  function contentOf(root, limit = MAX_NAME) {
    if (holdsOnlyText(root)) {
      const words2 = textOf(root).trimStart();
      return shorten(tidy(words2.slice(0, limit * 50)), limit);
    }
    const skipHidden = own(root).checkVisibility();
    let text2 = "";
    const levels = [{ children: childrenOf(root).values(), gap: "" }];
    for (let level = levels.at(-1); level && text2.length <= limit * 4; level = levels.at(-1)) {
      const child = level.children.next().value;
      if (!child) text2 += levels.pop()?.gap;
      if (child instanceof Text) text2 += child.data.replace(/\s+/g, " ");
      if (!(child instanceof Element) || SILENT.has(tagOf(child))) continue;
      if (text2.trim() && /^(menu|listbox)$/.test(own(child).getAttribute("role") ?? "")) continue;
      const style = getComputedStyle(child);
      const { display, visibility } = style;
      if (skipHidden && tagOf(child) !== "title" && (display === "none" || visibility === "hidden")) continue;
      const label = own(child).getAttribute("aria-label") || own(child).getAttribute("alt");
      const gap = tagOf(child) === "br" || !/^(inline|contents|)$/.test(display) ? " " : "";
      const [before, after] = display.startsWith("inline") ? marksOf(child, style) : [];
      text2 += label ? ` ${label} ` : before || gap;
      if (!label) levels.push({ children: childrenOf(child).values(), gap: after || gap });
    }
    return shorten(tidy(text2), limit);
  }
  function labelledBy(element) {
    const ids2 = own(element).getAttribute("aria-labelledby");
    if (!ids2) return "";
    const root = rootOf(element);
    const labels = ids2.split(/\s+/).map((id) => root.getElementById?.(id));
    return labels.map((label) => label ? label.getAttribute("aria-label") || contentOf(label) : "").join(" ");
  }
  function nativeLabel(element) {
    if (!HAS_NATIVE_LABEL.test(tagOf(element))) return own(element).getAttribute("alt") ?? "";
    const labels = element instanceof HTMLButtonElement && own(element).textContent?.trim() ? [] : labelsOf(element);
    if (labels.length) return labels.map((label) => contentOf(label)).join(" ");
    if (element instanceof HTMLInputElement && /^(submit|reset|button)$/.test(element.type)) {
      return element.value || (element.type === "submit" ? "Submit" : element.type === "reset" ? "Reset" : "");
    }
    if (element instanceof HTMLFieldSetElement || element instanceof HTMLTableElement) {
      const caption = own(element).querySelector(":scope > legend, :scope > caption");
      return caption ? contentOf(caption) : "";
    }
    return own(element).getAttribute("alt") ?? "";
  }
  function isDecoration(element, field) {
    return own(element).ariaHidden === "true" && field.isContentEditable;
  }
  function textBeside(field, role) {
    const side = role === "checkbox" || role === "radio" ? "nextSibling" : "previousSibling";
    let at2 = field;
    for (let level = 0; at2 && at2 !== document.body && level < 5; level++) {
      for (let sibling = at2[side]; sibling; sibling = sibling[side]) {
        if (sibling instanceof Element && (!own(sibling).checkVisibility() || isDecoration(sibling, field))) continue;
        if (sibling instanceof Element && (matches(sibling, "a[href]") || own(sibling).querySelector(":scope > :is(td, th) + :is(td, th), :scope > tr")))
          return "";
        if (sibling instanceof Element && (matches(sibling, "input, select, textarea, button") || own(sibling).querySelector("input, select, textarea")))
          return "";
        const text2 = sibling instanceof Element ? contentOf(sibling) : sibling instanceof Text ? tidy(sibling.data) : "";
        if (text2) return text2.length <= 60 ? text2 : "";
      }
      const parent2 = parentNodeOf(at2);
      at2 = parent2 instanceof ShadowRoot ? parent2.host : parent2;
    }
    return "";
  }
  function nameInTable(field, role) {
    const place = placeOf(field);
    const cell = place && own(field).closest("td, [role=gridcell], [role=cell]");
    const hasOwnWords = cell && role !== "combobox" && contentOf(cell);
    return !place || hasOwnWords && TOGGLES.has(role) ? "" : place.row ? `${place.column} (${place.row})` : place.column;
  }
  function iconHint(element) {
    for (const part of [element, ...own(element).querySelectorAll("i, span, svg, use, img")].slice(0, 6)) {
      const hint = /\b(?:fa|bi|mdi|[a-z]*icons?|lucide|ti|ri)-(?!solid|regular|fw|lg|sm|btn|button|only)([a-z-]+)/.exec(
        part.getAttribute("class") ?? ""
      )?.[1] ?? part.getAttribute("data-icon") ?? (part.localName === "use" ? part.getAttribute("href")?.split("#")[1] : void 0);
      if (hint) return `${hint.replaceAll("-", " ")} icon`;
    }
    return "";
  }
  function tooltipOf(element) {
    const attribute = own(element).getAttributeNames().find((name) => /^data-(.+-)?(title|tooltip|tip)(-content|-text)?$/.test(name));
    return attribute ? own(element).getAttribute(attribute) : null;
  }
  var SOURCES = [
    labelledBy,
    (element) => own(element).getAttribute("aria-label"),
    nativeLabel,
    (element, role) => NAMED_BY_CONTENT.has(role) || role === "text" ? contentOf(element) : "",
    (element) => hiddenInputOf(element)?.getAttribute("aria-label"),
    (element) => own(element).getAttribute("title"),
    (element) => own(element).getAttribute("placeholder") || own(element).getAttribute("aria-placeholder") || own(element).getAttribute("data-placeholder"),
    (element, role) => FIELDS.has(role) ? rootOf(element).host?.getAttribute("aria-label") : "",
    (element, role) => FIELDS.has(role) || element.type === "file" ? nameInTable(element, role) || textBeside(element, role) || own(element).getAttribute("name") : "",
    (element, role) => NAMED_BY_CONTENT.has(role) ? tooltipOf(element) || drawnWordsOf(element) || iconHint(element) : ""
  ];
  function nameOf(element, role) {
    for (const source of SOURCES) {
      const given = source(element, role);
      const name = given && tidy(given);
      if (name) return shorten(name, MAX_NAME);
    }
    return "";
  }

  // page/dom/order.ts
  var virtualLists = /* @__PURE__ */ new Map();
  function placesItsChildren(parent2) {
    const last = own(parent2).lastElementChild;
    const other = last && own(last).previousElementSibling;
    if (!last || !other || tagOf(last) !== tagOf(other)) return false;
    if (!own(last).hasAttribute("style") && !own(other).hasAttribute("style")) return false;
    const [one, two] = [getComputedStyle(last), getComputedStyle(other)];
    const isAlike3 = own(last).getAttribute("role") === own(other).getAttribute("role");
    return one.order !== two.order || isAlike3 && one.position === "absolute" && two.position === "absolute";
  }
  function noteIfVirtual(parent2, boxes) {
    const [first, last] = [boxes[0], boxes.at(-1)];
    const isColumn = first && last && boxes.length > 3 && first.left === last.left && first.width === last.width;
    if (!isColumn || own(parent2).scrollHeight < 2 * (last.bottom - first.top) || own(parent2).scrollHeight < innerHeight)
      return;
    if (!virtualLists.size) queueMicrotask(() => virtualLists.clear());
    virtualLists.set(parent2, boxes.length);
  }
  function drawnChildren(parent2, style, display) {
    if (own(parent2).childElementCount < 2) return void 0;
    if (display.endsWith("flex") && style.flexDirection === "column-reverse")
      return [...own(parent2).childNodes].reverse();
    if (!placesItsChildren(parent2) || [...own(parent2).childNodes].some((node) => node instanceof Text && node.data.trim()))
      return void 0;
    const across = style.direction === "rtl" ? -1 : 1;
    const placed = [...own(parent2).children].map((child) => ({ child, box: own(child).getBoundingClientRect() }));
    placed.sort((a, b) => Math.round(a.box.top - b.box.top) || across * (a.box.left - b.box.left));
    noteIfVirtual(
      parent2,
      placed.map(({ box }) => box).filter(({ height }) => height)
    );
    return placed.map(({ child }) => child);
  }

  // page/dom/rendered-text.ts
  var OPAQUE = /* @__PURE__ */ new Set(["select", "textarea", "canvas", "video", "audio", "object"]);
  var UNSEEN = ["[unseen: ", "]"];
  var MIN_DRAWING = 100;
  var Writer = class {
    text = "";
    /** How many cells the current one lies in. Within one, a line break would start a false row. */
    #cells = 0;
    #gap = "";
    separate(by) {
      const wanted = this.#cells && by === "\n" ? " " : by;
      if (wanted === "\n" || wanted && !this.#gap) this.#gap = wanted;
    }
    breakLine() {
      if (this.#gap === "\n" && this.text && !this.#cells) this.text += "\n";
      this.separate("\n");
    }
    nextColumns(count) {
      if (count) this.write("	".repeat(count), this.#gap === "\n" ? "\n" : "");
    }
    inCell(by) {
      this.#cells += by;
    }
    write(words2, gap = this.#gap) {
      const isCellStart = gap === " " && this.text.endsWith("	");
      this.text += (this.text && !isCellStart ? gap : "") + words2;
      this.#gap = "";
    }
  };
  function separatorOf(display) {
    if (display === "inline" || display === "contents") return "";
    return display.startsWith("inline") ? " " : "\n";
  }
  function isPlaceholder(element, style = getComputedStyle(element)) {
    if (style.pointerEvents !== "none" || style.position !== "absolute" || !holdsOnlyText(element)) return false;
    return /\S/.test(textOf(element)) && getComputedStyle(own(element).parentElement ?? element).pointerEvents !== "none";
  }
  function isEmptyLine(element) {
    const neighbour = element.previousElementSibling ?? element.nextElementSibling;
    const isLine = neighbour?.className === element.className && own(element).getBoundingClientRect().height > 0;
    return isLine && !textOf(element) && !own(element).querySelector("br") && !!own(element).parentElement?.textContent;
  }
  function transcribe(roots, { limit = 5e6, labelUnseen, marks, skip } = {}) {
    const found = { frames: [], partial: false, canvas: false };
    const out = new Writer();
    const levels = [];
    const relays = roots.flatMap((root) => [...own(root).querySelectorAll("textarea, [role=textbox]")]);
    const editors = new Set(relays.map(editorBoxOf));
    const add = (data, { element, style, unseen, change }, node) => {
      const blank = !/\S/.test(data);
      if (!blank && style.visibility !== "visible") return;
      const keepsSpaces2 = /[\n\t]|^ | $| {2}/.test(data) && style.whiteSpaceCollapse !== "collapse";
      const verbatim = keepsSpaces2 || data.startsWith("\xA0\xA0");
      if (!verbatim && /^\s/.test(data)) out.separate(" ");
      if (blank && !verbatim) return;
      let words2 = (verbatim ? data : data.replace(/[ \t\n\r\f]+/g, " ").trim()).replaceAll("\xA0", " ");
      if (!blank && (unseen || hidesItsText(element, style, node))) {
        if (!labelUnseen) return;
        words2 = UNSEEN[0] + words2.replaceAll("]", ")") + UNSEEN[1];
      }
      out.write(withChange(change, words2));
      if (!verbatim && /\s$/.test(data)) out.separate(" ");
    };
    const enter = (element, outer) => {
      const style = getComputedStyle(element);
      const { display } = style;
      const tag = tagOf(element);
      const presence = presenceOf(element, style, display, overflowOf(tag, style, display));
      if (presence === "gone" || presence === "parked" && outer || skip?.includes(element)) return;
      found.canvas ||= tag === "canvas" && isDrawing(element);
      if (OPAQUE.has(tag)) return;
      if (isFrame(element)) return void (hasSurface(element) && found.frames.push(element));
      if (tag === "br") return out.breakLine();
      if (outer?.inEditor && isPlaceholder(element, style)) return;
      const inEditor = !!outer?.inEditor || editors.has(element);
      found.partial ||= inEditor || own(element).hasAttribute("contenteditable") && hasGaps(element);
      if (inEditor && display === "block" && isEmptyLine(element)) out.breakLine();
      const columns = outer?.row && isCell(element, tag) ? outer.row : void 0;
      if (columns) {
        out.nextColumns(columns.advanceTo(element));
        out.inCell(1);
      }
      const wrapsCells = !!outer?.row && !columns;
      const [before, after] = display.startsWith("inline") ? marksOf(element, style) : ["", ""];
      const isFigure = !!before.trim();
      const end = columns ? "	" : wrapsCells ? "" : display === "table-cell" ? " " : after || separatorOf(display);
      if (isFigure && marks) out.write(before, "");
      else if (!columns && !wrapsCells)
        out.separate(!isFigure && before || (display === "table-cell" ? " " : separatorOf(display)));
      const unseen = !!outer?.unseen || presence === "unseen";
      if (element instanceof HTMLInputElement && roleOf(element) === "button" && element.type !== "file")
        add(element.value, { element, style, unseen });
      const generated = generatedTextOf(element) || wordOfPicture(element, tag);
      if (generated) add(generated, { element, style, unseen });
      const children = skipsItsContent(style, display) ? [] : shadowOf(element) ? childrenOf(element) : drawnChildren(element, style, display) ?? childrenOf(element);
      const row = Columns.of(element, tag) ?? (wrapsCells ? outer?.row : void 0);
      levels.push({
        element,
        children: children.values(),
        change: marks ? outer?.change ?? changeOf(tag, style) : void 0,
        style,
        unseen,
        inEditor,
        end,
        row
      });
    };
    for (const root of roots) {
      enter(root);
      for (let level = levels.at(-1); level && out.text.length <= limit; level = levels.at(-1)) {
        const child = level.children.next().value;
        if (child instanceof Text) add(child.data, level, child);
        else if (child instanceof Element) enter(child, level);
        else if (!child && levels.pop()?.end === "	") out.inCell(-1);
        else if (!child) out.separate(level.end);
      }
      if (out.text.length > limit) break;
    }
    return { text: out.text, ...found };
  }
  function isDrawing(canvas) {
    return canvas.clientWidth >= MIN_DRAWING && canvas.clientHeight >= MIN_DRAWING;
  }
  function drawnTextOf(editor) {
    return transcribe([editorBoxOf(editor) ?? editor]).text;
  }

  // page/dom/url.ts
  var MAX_ADDRESS = 120;
  var here;
  function whereWeAre() {
    if (!here) queueMicrotask(() => here = void 0);
    here ??= { base: document.baseURI.replace(/#.*/, ""), root: `${location.origin}/`, path: location.pathname };
    return here;
  }
  var PLAIN_FRAGMENT = /^#[\w/-]+$/;
  var PLAIN_PATH = /^(\/[\w-][\w.-]*)+\/?(\?[\w=&.-]+)?$/;
  function addressOf(link) {
    const { base, root, path } = whereWeAre();
    const given = link.getAttribute("href") ?? "";
    if (given === "#" || !given) return "";
    const isPlain = given[0] === "#" ? base === root + path.slice(1) && PLAIN_FRAGMENT.test(given) : PLAIN_PATH.test(given);
    if (isPlain && base.startsWith(root)) return shorten(given, MAX_ADDRESS);
    const address = URL.parse(given, base)?.href;
    if (!address || /^(javascript|data):/.test(address)) return "";
    if (!address.startsWith(root)) return shorten(address, MAX_ADDRESS);
    const local = address.slice(root.length - 1).replace(/#$/, "");
    const hash = local.indexOf("#");
    const withinPage = hash > 0 && local.slice(0, hash) === path + location.search;
    return shorten(withinPage ? local.slice(hash) : local, MAX_ADDRESS);
  }
  function linkOf(element) {
    const LINK = 'a[href]:not([href="#"], [href=""], [href^="javascript:" i])';
    const link = own(element).closest(LINK) ?? own(element).querySelector(LINK);
    return (link && URL.parse(link.getAttribute("href") ?? "", document.baseURI)?.href) ?? "";
  }

  // page/dom/describe.ts
  var MAX_VALUE = 200;
  var MAX_OPTIONS = 25;
  var ARIA_STATES = ["expanded", "pressed", "selected", "current", "invalid", "busy", "sort"].map(
    (name) => [name, `aria-${name}`]
  );
  function isChecked(element) {
    const subject = hiddenInputOf(element) ?? element;
    if (subject instanceof HTMLInputElement) return subject.checked;
    return (own(subject).getAttribute("aria-checked") ?? own(subject).getAttribute("aria-pressed")) === "true";
  }
  function isMixed(element) {
    const subject = hiddenInputOf(element) ?? element;
    return subject.indeterminate === true || own(subject).getAttribute("aria-checked") === "mixed";
  }
  function rawValueOf(element, role) {
    if (role === "link" && element.localName === "a") return "";
    const subject = hiddenInputOf(element) ?? element;
    if (subject instanceof HTMLSelectElement)
      return [...subject.selectedOptions].map((option) => option.label).join(", ");
    if (subject instanceof HTMLInputElement && subject.type === "file")
      return [...subject.files ?? []].map((file) => file.name).join(", ");
    if (TOGGLES.has(role) || role === "button") return "";
    if (role === "textbox" && isRelay(subject)) return drawnTextOf(subject);
    if (subject instanceof HTMLInputElement || subject instanceof HTMLTextAreaElement) return subject.value;
    if (subject instanceof HTMLProgressElement || subject instanceof HTMLMeterElement) return String(subject.value);
    if (role === "textbox" && isEditor(subject)) return drawnTextOf(subject);
    if (role === "combobox" || role === "textbox") return contentOf(subject);
    return own(subject).getAttribute("aria-valuetext") ?? own(subject).getAttribute("aria-valuenow") ?? "";
  }
  function reportedValueOf(element, role) {
    const value = rawValueOf(element, role);
    return isSecret(element) && value ? MASK : shorten(value, MAX_VALUE);
  }
  function isAria(attribute) {
    return attribute.startsWith("aria-");
  }
  function ariaStateOf(element) {
    const state = [];
    for (const [name, attribute] of ARIA_STATES) {
      const given = own(element).getAttribute(attribute);
      if (given && (given !== "false" || name === "expanded" || name === "pressed")) state.push(name, shorten(given, 20));
    }
    const active = own(element).getAttribute("aria-activedescendant");
    const option = active && rootOf(element).getElementById?.(active);
    if (option && isRendered(option)) state.push("active", shorten(nameOf(option, "option"), 60));
    return state;
  }
  function stateOf(element, role) {
    const state = [];
    if (TOGGLES.has(role)) state.push("checked", isMixed(element) ? "mixed" : String(isChecked(element)));
    if (element.localName === "summary")
      state.push("expanded", String(!!own(element).parentElement?.hasAttribute("open")));
    if (own(element).getAttributeNames().some(isAria)) state.push(...ariaStateOf(element));
    if (CONTROLS.has(role) && isDisabled(element)) state.push("disabled", "true");
    return state;
  }
  function rowStateOf(row) {
    if (!own(row).hasAttributes()) return [];
    const { ariaLevel, ariaExpanded, ariaSelected } = own(row);
    const state = { level: ariaLevel, expanded: ariaExpanded, selected: ariaSelected === "true" && ariaSelected };
    return Object.entries(state).flatMap(([name, value]) => value ? [name, shorten(value, 10)] : []);
  }
  function struckIn(element, name) {
    const parts = own(element).childElementCount && /\d/.test(name) ? Iterator.from(own(element).querySelectorAll("*")).take(20) : [];
    const struck = [element, ...parts].find((part) => isStruck(getComputedStyle(part)));
    return struck ? shorten(tidy(textOf(struck)), 40) : "";
  }
  function limitsOf(field) {
    const aria = (name) => field.getAttribute(`aria-${name}`);
    const { required: required2, readOnly, multiple } = field;
    const flag = (native, name) => native === true || aria(name) === "true" ? "true" : "";
    const number = aria("valuetext") && aria("valuetext") !== aria("valuenow") && !isSecret(field) && aria("valuenow");
    return Object.entries({
      number,
      min: field.getAttribute("min") ?? aria("valuemin"),
      max: field.getAttribute("max") ?? aria("valuemax"),
      readonly: flag(readOnly, "readonly"),
      required: flag(required2, "required"),
      multiselectable: flag(field instanceof HTMLSelectElement && multiple, "multiselectable")
    }).flatMap(([name, value]) => value ? [name, shorten(value, 40)] : []);
  }
  function tellingClassOf(element) {
    const group = element instanceof SVGGeometryElement ? element.parentElement?.classList ?? [] : [];
    const [longest = ""] = [...own(element).classList, ...group].sort((a, b) => b.length - a.length);
    return shorten(longest, 40);
  }
  function factsOf(element, role, name) {
    const facts = [];
    const add = (key, value) => value && facts.push(key, value);
    const subject = hiddenInputOf(element) ?? element;
    if (role === "link") add("href", addressOf(element));
    if (name && NAMED_BY_CONTENT.has(role)) add("struck", struckIn(element, name));
    const drawnHint = role === "textbox" && [...editorBoxOf(element)?.querySelectorAll("*") ?? []].slice(0, 50).find((part) => isPlaceholder(part));
    add("placeholder", drawnHint && shorten(tidy(textOf(drawnHint)), 80));
    if (subject instanceof HTMLInputElement || subject instanceof HTMLTextAreaElement) {
      add("type", !/^(text|textarea|search|checkbox|radio|button|submit|range)$/.test(subject.type) && subject.type);
      add("placeholder", tidy(subject.placeholder) !== name && !subject.value && shorten(tidy(subject.placeholder), 80));
    }
    if (subject instanceof HTMLSelectElement) {
      const labels = [...subject.options].slice(0, MAX_OPTIONS).map((option) => shorten(option.label, 60));
      if (subject.length > MAX_OPTIONS) labels.push(`\u2026 ${subject.length - MAX_OPTIONS} more`);
      add("options", labels.join(" | "));
    }
    if (role === "heading" || role === "treeitem")
      add("level", own(element).getAttribute("aria-level") ?? /^h(\d)$/.exec(tagOf(element))?.[1]);
    if (role === "canvas" && isDrawing(element)) add("content", "a drawing; take a screenshot to see it");
    if (role === "textbox" && !drawnHint && (isRelay(element) || isEditor(element) && hasGaps(element)))
      add(
        "partial",
        document.hidden ? "its lines may not be drawn until a screenshot is taken" : "only the lines in view are read"
      );
    if (FIELDS.has(role) || /group$|grid$|^tree$|^progressbar$/.test(role)) facts.push(...limitsOf(subject));
    if (!name && (role === "clickable" || role === "button")) add("class", tellingClassOf(element));
    add("draggable", own(element).getAttribute("draggable") === "true" && "true");
    return facts;
  }
  function describeAs(element, role, name = nameOf(element, role)) {
    const value = reportedValueOf(element, role);
    const attrs = [...value ? ["value", value] : [], ...stateOf(element, role), ...factsOf(element, role, name)];
    return { id: idOf(element), role, name, attrs: attrs.length ? attrs : void 0 };
  }
  function describe(node) {
    if (!(node instanceof Element)) return { id: idOf(node), role: "text", name: shorten(tidy(textOf(node)), 80) };
    const role = roleAlone(node);
    if (role) return describeAs(node, role);
    const name = node === document.body || node === document.documentElement ? "" : shorten(nameOf(node, "text"), 80);
    return { id: idOf(node), role: name ? "text" : "generic", name, attrs: name ? void 0 : ["tag", selectorOf(node)] };
  }
  function selectorOf(element) {
    const id = own(element).getAttribute("id");
    const detail = id ? `#${id}` : own(element).classList[0] ? `.${own(element).classList[0]}` : "";
    return shorten(tagOf(element) + detail, 60);
  }

  // page/dom/focus.ts
  function focusOn(element, caretAtEnd = false) {
    const previous = focusedElement();
    if (previous === element || !(element instanceof HTMLElement || element instanceof SVGElement)) return;
    own(element).focus({ preventScroll: true });
    if (caretAtEnd) moveCaretToEnd(element);
    if (document.hasFocus() || focusedElement() === previous) return;
    const tell = (target, quiet, bubbling, relatedTarget) => {
      if (!target) return;
      own(target).dispatchEvent(new FocusEvent(quiet, { relatedTarget, composed: true }));
      own(target).dispatchEvent(new FocusEvent(bubbling, { relatedTarget, composed: true, bubbles: true }));
    };
    if (previous !== document.body) tell(previous, "blur", "focusout", element);
    tell(element, "focus", "focusin", previous);
  }
  function blurField(field) {
    field.blur();
    if (document.hasFocus()) return;
    field.dispatchEvent(new FocusEvent("blur", { composed: true }));
    field.dispatchEvent(new FocusEvent("focusout", { composed: true, bubbles: true }));
  }
  function moveCaretToEnd(element) {
    if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) {
      getSelection()?.modify("move", "forward", "documentboundary");
    } else if (element.isContentEditable) {
      getSelection()?.selectAllChildren(element);
      getSelection()?.collapseToEnd();
    }
  }

  // page/dom/rows.ts
  var ROWS = "tr, li, article, [role=row], [role=listitem], [role=article]";
  function isAlike(one, other) {
    return !!one && !!other && tagOf(one) === tagOf(other) && own(one).classList[0] === own(other).classList[0];
  }
  function isRow(element) {
    if (matches(element, ROWS)) return true;
    const { childElementCount, firstElementChild, previousElementSibling, nextElementSibling } = own(element);
    const isTwin = (other) => !!other && isAlike(element, other) && own(other).childNodes.length > 1 && isAlike(firstElementChild, own(other).firstElementChild);
    const isBuilt = childElementCount > 0 && own(element).childNodes.length > 1 && !/^t[dh]$/.test(tagOf(element));
    return isBuilt && (isTwin(previousElementSibling) || isTwin(nextElementSibling)) && !matches(element, "[role$=cell]");
  }

  // page/dom/twins.ts
  var SUBMITS = "button:not([type=button], [type=reset]), input[type=submit]";
  function doTheSame(one, other) {
    if (!(one instanceof Element && other instanceof Element)) return false;
    const marks = (element) => [...element.attributes].filter(({ name }) => /^(data-|on|form|name$|value$|download$)/.test(name)).map(({ name, value }) => `${name}=${value}`).sort().join();
    if (marks(one) !== marks(other)) return false;
    if (one instanceof HTMLAnchorElement && other instanceof HTMLAnchorElement)
      return /^(https?|file):/.test(one.href) && !/^#?!?\/?$/.test(one.getAttribute("href") ?? "") && one.href === other.href;
    const { form } = one;
    const inRows = [one, other].some((button) => button.closest("tr, li, [role=row]"));
    return !!form && !inRows && one.matches(SUBMITS) && other.matches(SUBMITS) && form === other.form;
  }
  var IDENTIFYING = ["name", "aria-label", "placeholder", "role", "type", "href"];
  function successorsOf(gone) {
    const isField2 = own(gone).matches("input, select, textarea, [contenteditable], [role=spinbutton]");
    const isBox2 = own(gone).matches("[type=checkbox], [type=radio]");
    const keyOf4 = (one) => [
      ...IDENTIFYING.map((name) => own(one).getAttribute(name)),
      isBox2 && own(one).getAttribute("value"),
      !isField2 && textOf(one)
    ].join("\n");
    const key = keyOf4(gone);
    const alike = queryDeep(document, CSS.escape(tagOf(gone))).filter((one) => keyOf4(one) === key && isRendered(one));
    const same = alike.filter((one) => own(gone).id && own(one).id === own(gone).id);
    return same.length ? same : alike;
  }

  // page/secrets/stored.ts
  var MAX_ITEMS = 200;
  var MAX_VALUE2 = 2e4;
  var CREDENTIAL = /token|auth|jwt|credential|session.?(id|key)|secret/i;
  var HOLDS_TOKEN = /eyJ[\w-]{8,}\.[\w-]{8,}\.|token"\s*:\s*"[^"]{8}/i;
  function itemsOf(store) {
    return Object.keys(store).slice(0, MAX_ITEMS).map((name) => ({ name, value: (Storage.prototype.getItem.call(store, name) ?? "").slice(0, MAX_VALUE2) }));
  }
  function unlessDenied(read3) {
    try {
      return read3();
    } catch {
      return [];
    }
  }
  var storedItems = () => unlessDenied(() => [...itemsOf(localStorage), ...itemsOf(sessionStorage)]);
  var cookies = () => unlessDenied(
    () => document.cookie.split("; ").map((pair) => {
      const equals = pair.indexOf("=");
      return { name: pair.slice(0, Math.max(equals, 0)), value: pair.slice(equals + 1) };
    })
  );
  function storesSignIn() {
    return storedItems().some(
      ({ name, value }) => CREDENTIAL.test(name) && value.length >= 8 || HOLDS_TOKEN.test(value)
    );
  }
  var tabStorage = () => ({
    origin,
    items: unlessDenied(() => Object.entries(sessionStorage).map(([name, value]) => ({ name, value })))
  });
  function setTabStorage(wanted) {
    if (wanted.origin !== origin) return false;
    for (const { name, value } of wanted.items) Storage.prototype.setItem.call(sessionStorage, name, value);
    return true;
  }

  // page/secrets/sign-in.ts
  var SIGN_IN = "sign.?(in|on)|log.?(in|on)|anmeld(en|ung)|einloggen|connexion|se connecter|iniciar sesi[o\xF3]n|acceder|entrar|accedi|inloggen|logga in|zaloguj( si\u0119)?|\u0432\u043E\u0439\u0442\u0438|\u30ED\u30B0\u30A4\u30F3|\u767B\u5F55|\u767B\u5165|\uB85C\uADF8\uC778";
  var SAYS_SIGN_IN = new RegExp(`(?<![a-z])(${SIGN_IN})`, "i");
  var IS_SIGN_IN = new RegExp(`^\\W*(${SIGN_IN})( (again|here|now))?\\W*$`, "i");
  var CODED_AS_SIGN_IN = /sign.?(in|on)|(?<![bc]a?t?a?)log.?(in|on)|\b(auth|authenticate|sessions?|sso)\b/i;
  var SIGN_OUT = /(sign|log)[\s_-]?(out|off)|abmelden|déconne|cerrar sesi|uitloggen|выйти|ログアウト|退出登录|로그아웃/i;
  var OTHER_PURPOSE = /sign.?up|regist|create|subscri|reset|forgot|recover|change|update|save|\badd\b|delete|remove|close|disable|transfer|\bpay|search/i;
  var USER = /user|mail|login|account|ident|benutzer|usuari/i;
  var CODE = /otp|2fa|mfa|two.?factor|one.?time|(verif|authenticat|security)\w*.?code|\d.digit/i;
  var SECOND_FACTOR = /(two|2|multi).?(factor|step)|\b[2m]fa\b|verify (it|your (identity|device))|check your (phone|e-?mail|device)|security key|authenticator|one.?time|verification/i;
  var WENT_WRONG = /wrong|incorrect|invalid|failed|denied|not (valid|recogni|match|correct)|unknown user|too many|locked|try again|falsch|ungültig|incorrec|inválid/i;
  var TEXT_FIELD = /^(text|email|tel|number|password)$/;
  var BUTTONS = "button, input[type=submit], input[type=image], input[type=button], [role=button]";
  var MESSAGES = "[role=alert], [class*=error i], [id*=error i], [class*=danger i], [class*=warning i]";
  var CAPTCHA = "iframe[src*=captcha i]:not([src*=invisible]), img[src*=captcha i], input[name*=captcha i]";
  var BARE_PAGE = 600;
  var MIN_BOXES = 4;
  var MAX_FIELDS = 8;
  var NEAR = 10;
  function isShown(element) {
    const { right, bottom } = own(element).getBoundingClientRect();
    const isOnPage = right + scrollX > 0 && bottom + scrollY > 0;
    return isRendered(element) && hasSurface(element) && isOnPage && !nearest(element, "[aria-hidden=true], [inert]");
  }
  var called = (element) => nameOf(element, roleOf(element));
  var attributes = (element, ...names) => names.map((name) => own(element).getAttribute(name) ?? "").join(" ");
  var cluesOf2 = (field) => `${attributes(field, "name", "id", "autocomplete", "placeholder")} ${called(field)}`;
  var shown = (root, selector) => queryDeep(root, selector).filter(isShown);
  var headingsIn = (root) => shown(root, "h1, h2, h3, h4, legend").slice(0, 3).map(textOf).join(" ");
  var aboutPage = () => `${document.title} ${headingsIn(document)}`;
  var pageText = () => tidy(pageRoot().innerText ?? "");
  function fieldsIn(root) {
    return queryDeep(root, "input").values().filter(
      (field) => TEXT_FIELD.test(field.type) && !field.disabled && isShown(field) && !nearest(field, "[role=search], search")
    ).take(5 * MAX_FIELDS).toArray();
  }
  function scopeOf(field) {
    if (field.form && fieldsIn(field.form).length <= MAX_FIELDS) return field.form;
    const hasButton = (holder) => queryDeep(holder, BUTTONS).slice(0, 20).some(sends);
    return lineage(field).take(2 * NEAR).find(hasButton) ?? pageRoot();
  }
  function sends(button) {
    const name = called(button);
    return matches(button, "form :default") || IS_SIGN_IN.test(name) || /^(next|continue|verify|submit)\b/i.test(name);
  }
  function submitIn(scope, field) {
    const outside = [...field.form?.elements ?? []].filter((one) => matches(one, BUTTONS) && isShown(one));
    const all = [...shown(scope, BUTTONS), ...outside].filter((one) => !/show|hide|reveal|\bwith\b/i.test(called(one)));
    return all.find((one) => IS_SIGN_IN.test(called(one))) ?? all.find(sends) ?? (all.length === 1 ? all[0] : void 0);
  }
  function isCode(field, all) {
    const isBox2 = field.maxLength === 1 && all.filter(({ maxLength }) => maxLength === 1).length >= MIN_BOXES;
    const isAlone = all.length === 1 && SECOND_FACTOR.test(aboutPage()) && /code|token|pin\b/i.test(cluesOf2(field));
    return CODE.test(cluesOf2(field)) || isBox2 || isAlone;
  }
  function formOf(scope) {
    const all = fieldsIn(scope);
    const codes = all.filter((field) => isCode(field, all));
    const rest2 = all.filter((field) => !codes.includes(field) && !matches(field, CAPTCHA));
    const password = rest2.find(({ type }) => type === "password");
    const texts = rest2.filter(({ type }) => type !== "password");
    const before = password ? texts.filter((field) => all.indexOf(field) < all.indexOf(password)) : texts;
    const user = texts.find(({ autocomplete }) => /username/.test(autocomplete)) ?? before.find((field) => field.type === "email" || USER.test(cluesOf2(field))) ?? (password && before.at(-1));
    const others = rest2.filter((field) => field !== user && field !== password);
    return { scope, user, password, code: codes[0], submit: all[0] && submitIn(scope, all[0]), others };
  }
  function offersSignOut() {
    const controls = queryDeep(document, "a, button, form, [role=menuitem], input[type=submit]");
    const wordsOf3 = (one) => matches(one, "form") || textOf(one).length > 200 ? "" : tidy(textOf(one));
    return controls.some((one) => {
      const path = attributes(one, "href", "action", "data-url").replace(/(redirect|return|next)\w*=[^&\s]*/gi, "");
      return SIGN_OUT.test(path) || wordsOf3(one).length < 30 && SIGN_OUT.test(`${wordsOf3(one)} ${attributes(one, "value")}`);
    });
  }
  function signsIn({ scope, user, password, code, submit, others }) {
    const button = submit ? called(submit) : "";
    if (!user && !password) return !!code && !others.length;
    if (others.some(({ type }) => type === "password") || !password && others.length) return false;
    if (IS_SIGN_IN.test(button)) return true;
    const heading = scope === pageRoot() ? "" : headingsIn(scope);
    const isOther = (words2) => OTHER_PURPOSE.test(words2) && !SAYS_SIGN_IN.test(words2);
    if (isOther(button) || isOther(heading || headingsIn(document)) || password?.autocomplete === "new-password")
      return false;
    if (SAYS_SIGN_IN.test(`${button} ${heading}`)) return true;
    if (offersSignOut()) return false;
    if (CODED_AS_SIGN_IN.test(attributes(scope, "id", "class", "name", "action"))) return true;
    const isBare = pageText().length < BARE_PAGE;
    const isOfPage = SAYS_SIGN_IN.test(aboutPage()) || CODED_AS_SIGN_IN.test(location.pathname);
    return password ? isOfPage || isBare && !!user : isOfPage && (isBare || /username/.test(user?.autocomplete ?? ""));
  }
  function findForm() {
    const fields = fieldsIn(document);
    const passwords = fields.filter(({ type }) => type === "password");
    const scopes = new Set((passwords.length ? passwords : fields).map(scopeOf));
    return [...scopes].map(formOf).find(signsIn);
  }
  var opens = (element) => textOf(element).length < 200 && IS_SIGN_IN.test(called(element));
  function obstacleIn({ scope, others }) {
    if (shown(scope, CAPTCHA).length) return "a CAPTCHA";
    const needed = others.find(({ required: required2, value }) => required2 && !value);
    return needed && shorten(called(needed) || needed.name, 60);
  }
  function complaint(hasForm) {
    const messages = shown(document, MESSAGES).map((one) => tidy(one.innerText ?? ""));
    const isShort = (text2) => !!text2 && text2.length < BARE_PAGE;
    const lines = isShort(pageText()) ? (pageRoot().innerText ?? "").split("\n") : [];
    const said = [...messages.filter(isShort), ...lines].find((text2) => WENT_WRONG.test(text2));
    return shorten(said ?? (hasForm ? messages.find(isShort) : "") ?? "", 200) || void 0;
  }
  function digestOfKept() {
    const text2 = JSON.stringify([cookies(), storedItems()]);
    return [...text2].reduce((sum2, character) => Math.imul(sum2, 31) + character.charCodeAt(0) | 0, 0);
  }
  function actionOf({ user, password, code, submit }) {
    const form = (password ?? user ?? code)?.form;
    const action2 = (submit && own(submit).getAttribute("formaction")) ?? (form && own(form).getAttribute("action"));
    const address = action2 ? URL.parse(action2, document.baseURI) : null;
    return address?.protocol.startsWith("http") ? address.origin : void 0;
  }
  function signInPage() {
    const form = findForm();
    const signsOut = offersSignOut();
    const opener = form || signsOut ? void 0 : queryDeep(document, `a, ${BUTTONS}`).find((one) => opens(one) && isShown(one));
    const [navigation] = performance.getEntriesByType("navigation");
    const id = (element) => element && idOf(element);
    return {
      origin,
      status: navigation?.responseStatus,
      user: form?.user?.readOnly ? void 0 : id(form?.user),
      password: id(form?.password),
      code: id(form?.code),
      submit: id(form?.submit),
      opener: id(opener),
      sendsTo: form && actionOf(form),
      obstacle: form && obstacleIn(form),
      unclear: !form && !signsOut && fieldsIn(document).some(({ type }) => type === "password"),
      complaint: complaint(!!form),
      wantsMore: pageText().length < 2 * BARE_PAGE && SECOND_FACTOR.test(aboutPage()),
      signsOut,
      kept: digestOfKept(),
      frames: shown(document, "iframe, frame").filter(isFrame).map(idOf)
    };
  }
  function formAround(element) {
    const holder = element.form ?? lineage(element).take(NEAR).find((one) => own(one).querySelector("input") && own(one).querySelector(BUTTONS));
    const inputs = holder ? [...own(holder).querySelectorAll("input:not([type=hidden])")] : [];
    const texts = inputs.filter(({ type, maxLength }) => TEXT_FIELD.test(type) && maxLength !== 1);
    const most = texts.some(({ type }) => type === "password") ? MAX_FIELDS : 1;
    const form = holder && inputs.length && inputs.length <= 2 * MAX_FIELDS && texts.length <= most && formOf(holder);
    return form && signsIn(form) ? form : void 0;
  }
  function signInPartOf(target) {
    const element = nearest(elementOf(target), `a, input, ${BUTTONS}`);
    if (!element) return void 0;
    const form = formAround(element);
    if (!form) return opens(element) ? "opener" : void 0;
    if (!form.user && !form.password) return "code";
    if (element === form.user) return "user";
    return element === form.submit || element instanceof HTMLInputElement ? "form" : void 0;
  }

  // page/read/listed.ts
  var MAX_PARTS = 8;
  var MAX_PART_LENGTH = 24;
  var PART_GAP = 12;
  function listedRole(element, role, cursor, outer) {
    if (CONTROLS.has(role)) {
      if (element instanceof HTMLTextAreaElement && element.readOnly && element.ariaHidden === "true") return "";
      const replaced = element instanceof HTMLInputElement && /^(checkbox|radio|file)$/.test(element.type) && !hasSurface(element);
      return replaced && labelsOf(element).some(hasSurface) ? "" : role;
    }
    if (outer.parts?.includes(element)) return "clickable";
    const mayBeClickable = !outer.inControl && role !== "row" && role !== "iframe" && role !== "canvas";
    if (mayBeClickable && looksClickable(element, cursor, outer.cursor)) {
      const standsOut = !outer.named || outer.inClickable && (asksForClicks(element) || cursor !== outer.cursor);
      if (standsOut && !wrapsOneControl(element))
        return role && role !== "img" && role !== "heading" && !opensSomething(element) ? role : "clickable";
    }
    if (role === "img")
      return outer.named || !(own(element).getAttribute("alt") || own(element).getAttribute("aria-label")) ? "" : role;
    if (role === "heading" && outer.named) return "";
    return role || (own(element).getAttribute("aria-busy") === "true" ? "region" : "");
  }
  function partsOf(clickable) {
    if (own(clickable).childElementCount < 2 || own(clickable).childElementCount > MAX_PARTS || asksForClicks(clickable))
      return void 0;
    const worded = [...clickable.children].filter((child) => new RegExp("\\p{L}", "u").test(textOf(child)));
    if (worded.length < 2 || worded.some((child) => tidy(textOf(child)).length > MAX_PART_LENGTH)) return void 0;
    const boxes = worded.map((child) => own(child).getBoundingClientRect());
    const standsApart = (box, before) => !before || Math.abs(box.top - before.top) < box.height / 2 && box.left - before.right >= PART_GAP;
    return boxes.every((box, at2) => standsApart(box, boxes[at2 - 1])) ? worded : void 0;
  }
  function wrapsOneControl(element) {
    const inner = own(element).querySelector(STRONG_CONTROL) ?? own(element).shadowRoot?.querySelector(STRONG_CONTROL);
    return !!inner && (!contains(element, inner) || tidy(textOf(inner)) === tidy(textOf(element)));
  }
  function givesItsTextAway(element, role) {
    if (!role && element.localName === "label" && element instanceof HTMLLabelElement) {
      const field = element.control;
      return !!field && !field.hasAttribute("aria-label") && hasSurface(field);
    }
    if (role === "combobox" || element.localName === "legend" || element.localName === "caption") return true;
    if (!NAMED_BY_CONTENT.has(role)) return false;
    const length = own(element).textContent?.trim().length ?? 0;
    return length < 200 && (role === "heading" || !labelHidesItsText(element));
  }
  function labelHidesItsText(element) {
    const label = own(element).getAttribute("aria-label");
    const text2 = label === null ? "" : tidy(textOf(element));
    return text2.length >= 4 && !label?.toLowerCase().includes(text2.toLowerCase());
  }

  // page/read/outline.ts
  var LONG_LIST = 200;
  var { ELEMENT_NODE, TEXT_NODE } = Node;
  var MAX_TEXT2 = 2e3;
  var MAX_ROW = 500;
  var LEAVES = /* @__PURE__ */ new Set([
    "input",
    "select",
    "textarea",
    "img",
    "iframe",
    "frame",
    "canvas",
    "video",
    "audio",
    "progress",
    "meter"
  ]);
  var HOLDS_TARGETS = /* @__PURE__ */ new Set(["clickable", "listbox", "gridcell", "columnheader"]);
  var NAMES_A_CELL = /* @__PURE__ */ new Set(["link", "clickable", "heading", "img"]);
  var MAX_CELL_NAME = 60;
  function isOneTarget(role) {
    return CONTROLS.has(role) && !HOLDS_TARGETS.has(role);
  }
  function nameOfItem(item) {
    item.name ??= nameOf(item.node, item.role);
    return item.name;
  }
  function rowName(cells, unseen) {
    const words2 = [];
    const marks = [];
    let at2 = 0;
    for (const item of cells) {
      const { role, text: text2 = "", column = at2 } = item;
      at2++;
      if (!item.unseen !== !unseen) continue;
      if (role === "text") words2[column] = words2[column] ? `${words2[column]} ${text2}` : text2;
      else if (NAMES_A_CELL.has(role)) words2[column] ||= cellName(item);
      else if (CONTROLS.has(role)) marks[column] ??= `[${role}]`;
    }
    const first = words2.length ? void 0 : cells.find(({ role }) => CONTROLS.has(role));
    if (first) return cellName(first);
    let name = words2[0] || marks[0] || "";
    for (let column = 1; column < words2.length; column++) {
      const text2 = words2[column] || marks[column];
      name += (name ? " |" : "|") + (text2 ? ` ${text2}` : "");
    }
    return name;
  }
  function cellName(item) {
    return shorten(nameOfItem(item), MAX_CELL_NAME);
  }
  function lineOf(item) {
    const { node, role, text: text2, cells, unseen } = item;
    const line = text2 === void 0 ? describeAs(node, role, nameOfItem(item)) : { id: idOf(node), role, name: shorten(cells ? rowName(cells, unseen) : text2, MAX_TEXT2) };
    if (unseen && text2 !== void 0) line.attrs = ["unseen", "true"];
    const state = role === "row" ? rowStateOf(node) : [];
    if (state.length) line.attrs = [...line.attrs ?? [], ...state];
    if (item.scrolls) line.attrs = [...line.attrs ?? [], "scrollable", "true"];
    line.depth = item.depth;
    return line;
  }
  function keepsSpaces({ whiteSpaceCollapse }) {
    return whiteSpaceCollapse === "preserve" || whiteSpaceCollapse === "break-spaces";
  }
  function isIndent(text2, style) {
    return /^[ \t]{2,}$/.test(text2) && keepsSpaces(style);
  }
  function wordsIn2(text2, style) {
    const words2 = tidy(text2);
    const mayBeCode = words2 !== text2 && /\S\s*\n\s*\S|^[ \t]{2}/.test(text2);
    return mayBeCode && keepsSpaces(style) ? text2.replace(/^\s*\n/, "").trimEnd() : words2;
  }
  function outline(root, walk) {
    const toward = pathTo(walk.from === root ? void 0 : walk.from);
    const levels = [];
    let seeking = toward.size > 0;
    let going = true;
    let run;
    let row;
    const emit = (item) => {
      if (row?.cell) item.column = row.columns.column;
      if (row) row.items.push(item);
      else going &&= walk.visit(item);
    };
    const flush = () => {
      if (!run) return;
      const { first, level, unseen } = run;
      const text2 = wordsIn2(run.text, level.style);
      run = void 0;
      if (!text2) return;
      const parent2 = first.nextSibling || first.previousSibling ? null : first.parentElement;
      const node = parent2 && !roleOf(parent2) ? parent2 : first;
      emit({ node, role: "text", depth: level.context.depth, text: text2, unseen });
    };
    const addText = (node, level) => {
      const { style, context } = level;
      if (context.named) return;
      const { data } = node;
      const blank = !/\S/.test(data);
      if (blank && !run && !isIndent(data, style) || style.visibility !== "visible") return;
      const unseen = context.unseen || !blank && hidesItsText(level.element, style, node);
      if (run && run.unseen !== unseen && !blank) flush();
      run ??= { first: node, text: "", level, unseen };
      run.text += withChange(context.change, data);
    };
    const emitText = (element, style, context) => {
      const text2 = withChange(context.change, wordsIn2(textOf(element), style));
      if (text2 && style.visibility === "visible")
        emit({
          node: element,
          role: "text",
          depth: context.depth,
          text: text2,
          unseen: context.unseen || hidesItsText(element, style)
        });
    };
    const descend2 = (level) => {
      const { element } = level;
      const shadow = shadowOf(element);
      if (shadow) walk.onShadowHost?.(element);
      const holder = shadow ?? element;
      const start = seeking ? toward.get(element) : void 0;
      let chosen = chosenChildren(element) ?? (shadow ? void 0 : drawnChildren(element, level.style, level.display));
      if (walk.sample && (chosen ?? own(holder).childNodes).length > LONG_LIST)
        chosen = walk.sample(element, chosen ?? childNodesOf(holder));
      if (chosen) level.chosen = chosen.values();
      else level.next = start && parentNodeOf(start) === holder ? start : firstChildOf(holder);
      levels.push(level);
    };
    const endRow = ({ element, items: items2, resumes }, { depth, unseen }) => {
      row = void 0;
      const isText = (item) => item.role === "text" && item.unseen === unseen;
      let text2 = "";
      for (const item of items2) if (isText(item)) text2 += text2 ? ` | ${item.text}` : item.text;
      const fits = text2.length <= MAX_ROW;
      if (resumes)
        items2.splice(
          0,
          items2.findIndex(({ node }) => node === walk.from)
        );
      else
        emit({
          node: element,
          role: "row",
          depth: depth - 1,
          text: fits ? text2 : "",
          unseen,
          cells: fits ? items2 : void 0
        });
      for (const item of items2) if (!fits || !isText(item)) emit(item);
    };
    const leave2 = ({ element, context, breaks, after }) => {
      if (run && after) run.text += after;
      if (breaks) flush();
      if (row?.element === element) endRow(row, context);
    };
    const enter = (element, outer) => {
      if (walk.skip?.has(element)) return;
      const style = getComputedStyle(element);
      const { display } = style;
      const tag = tagOf(element);
      const overflow = overflowOf(tag, style, display);
      const presence = presenceOf(element, style, display, overflow);
      if (presence === "gone" || presence === "parked" && !walk.thorough && element !== root) return;
      const given = roleOf(element);
      const cursor = outer.inControl || isOneTarget(given) ? outer.cursor : style.cursor;
      const scrolls3 = overflow !== "visible" && /auto|scroll/.test(overflow) && overflows(element);
      let role = listedRole(element, given, cursor, outer) || (scrolls3 ? "region" : "");
      if (role && style.visibility !== "visible") role = "";
      const [before, after] = role || outer.named || !display.startsWith("inline") ? [] : marksOf(element, style);
      const isFigure = !!run && !!before?.trim();
      const breaks = !!role || tag === "br" || display !== "inline" && display !== "contents" && !isFigure;
      if (run && before) run.text += before;
      if (breaks) flush();
      if (row && isCell(element, tag)) {
        row.columns.advanceTo(element);
        row.cell = element;
      }
      const edits = role === "textbox" && isEditor(element) && !walk.thorough;
      const context = {
        depth: outer.depth + (role ? 1 : 0),
        cursor,
        named: outer.named && !(outer.inClickable && labelHidesItsText(element)) && role !== "row" || edits || givesItsTextAway(element, role),
        inControl: outer.inControl || isOneTarget(role),
        inClickable: outer.inClickable || role === "clickable",
        unseen: outer.unseen || presence !== "shown",
        change: outer.change ?? changeOf(tag, style),
        parts: role === "clickable" && !outer.inClickable ? partsOf(element) : void 0
      };
      const columns = role === "row" && !row ? Columns.of(element, tag) : void 0;
      if (columns) {
        row = { element, columns, items: [], resumes: seeking };
        seeking = false;
      } else if (role && !seeking) {
        const unseen = context.unseen && !(role === "textbox" && editorBoxOf(element));
        emit({ node: element, role, depth: outer.depth, unseen, scrolls: scrolls3 });
      }
      const isLeaf = LEAVES.has(tag) || skipsItsContent(style, display);
      if (!columns && (isLeaf || edits && !own(element).querySelector(STRONG_CONTROL))) return;
      const generated = !context.named && !seeking && generatedTextOf(element);
      if (generated) {
        flush();
        emit({ node: element, role: "text", depth: context.depth, text: generated, unseen: context.unseen });
      }
      if (!breaks || role && !context.named || columns || seeking || !holdsOnlyText(element))
        descend2({ element, style, display, context, breaks, after });
      else if (!context.named) emitText(element, style, context);
    };
    enter(root, { depth: 0, cursor: "auto", named: false, inControl: false, inClickable: false, unseen: false });
    for (let level = levels.at(-1); level && going; level = levels.at(-1)) {
      const child = level.chosen ? level.chosen.next().value : level.next;
      if (!child) {
        levels.pop();
        leave2(level);
        continue;
      }
      level.next = nextSiblingOf(child);
      if (child === walk.from) seeking = false;
      if (seeking && !toward.has(child)) continue;
      const type = nodeTypeOf(child);
      if (type === TEXT_NODE) addText(child, level);
      else if (type === ELEMENT_NODE) enter(child, level.context);
    }
    flush();
    return going;
  }
  function pathTo(node) {
    const path = /* @__PURE__ */ new Map();
    for (let child = node, parent2 = node && parentOf(node); child && parent2; child = parent2, parent2 = parentOf(parent2))
      path.set(parent2, child);
    return path;
  }
  function overflows(element) {
    if (element === document.documentElement || element instanceof HTMLTextAreaElement) return false;
    return own(element).scrollHeight > own(element).clientHeight + 4 || own(element).scrollWidth > own(element).clientWidth + 4;
  }

  // page/recording/surroundings.ts
  var MAX_TEXT3 = 80;
  var MAX_ITEMS2 = 60;
  var MAX_SIBLINGS = 15;
  var DIALOGS = "dialog, [role=dialog], [role=alertdialog]";
  var HEADINGS = "h1, h2, h3, h4, h5, h6, legend, caption, [role=heading]";
  var FORM_FIELDS = "select, textarea, input:not([type=hidden], [type=checkbox], [type=radio], [type=submit], [type=button], [type=reset])";
  var TIMES = "time, [datetime]";
  var REGIONS = /^(region|form|group|radiogroup|tabpanel|menu|menubar|toolbar|navigation|complementary|table|grid|list)$/;
  function wordsOfItem({ node, role, text: text2, unseen }) {
    if (unseen || nearest(elementOf(node), TIMES)) return "";
    if (role === "text") return text2 ?? "";
    return /^(link|heading|clickable|gridcell)$/.test(role) ? nameOf(node, role) : "";
  }
  function withLabelsAsTexts(items2) {
    const labelOf = ({ node, role }) => TOGGLES.has(role) ? labelsOf(node).find((label) => label.offsetWidth > 1) : void 0;
    const labels = items2.flatMap((item) => {
      const label = labelOf(item);
      return label ? [{ ...item, node: label, role: "text", text: contentOf(label) }] : [];
    });
    const all = [...items2];
    for (const label of labels) {
      const follows = ({ node }) => label.node.compareDocumentPosition(node) & Node.DOCUMENT_POSITION_FOLLOWING;
      const next = all.findIndex(follows);
      all.splice(next < 0 ? all.length : next, 0, label);
    }
    return all;
  }
  function isOtherRow(element, holder) {
    return matches(holder, ROWS) ? matches(element, ROWS) : isRow(element);
  }
  function itemsOf2(root, most) {
    const items2 = /* @__PURE__ */ new Set();
    outline(root, {
      visit(item) {
        for (const part of [item, ...item.cells ?? []]) items2.add(part);
        return items2.size < most;
      }
    });
    return [...items2];
  }
  function placeIn(holder, node) {
    const element = elementOf(node);
    const cell = nearest(element, "td, th, [role$=cell]");
    if (cell && holds(holder, cell))
      return placeOf(element)?.column || `#${[...own(cell).parentElement?.children ?? []].indexOf(cell)}`;
    const path = [...lineage(element)].filter((at2) => at2 !== holder && holds(holder, at2));
    const alike = (at2) => [...own(at2).parentElement?.children ?? []].filter(
      (one) => one.localName === at2.localName && one.className === at2.className
    );
    return shorten(
      path.map((at2) => `${at2.localName}${alike(at2).indexOf(at2)}.${own(at2).classList[0] ?? ""}`).join("<"),
      MAX_TEXT3
    );
  }
  function textsIn(holder, target) {
    const path = new Set(lineage(target));
    const isOwn = (node) => path.has(closest(node, (at2) => path.has(at2) || isOtherRow(at2, holder)) ?? holder);
    const whole = target instanceof Element && editorBoxOf(target) || target;
    const texts = [];
    for (const item of withLabelsAsTexts(itemsOf2(holder, MAX_ITEMS2))) {
      const text2 = shorten(tidy(wordsOfItem(item)), MAX_TEXT3);
      const box = item.node instanceof HTMLLabelElement ? item.node.control : null;
      const isTarget = target !== holder && (holds(item.node, target) || holds(whole, item.node) || box === target);
      if (isTarget || !/[\p{L}\p{N}]/u.test(text2) || !isOwn(item.node)) continue;
      const title = nearest(elementOf(item.node), `${HEADINGS}, th, [role=rowheader]`);
      texts.push({
        text: text2,
        isTitle: !!title && holds(holder, title),
        isLink: item.role === "link",
        isLabel: !!box,
        place: placeIn(holder, item.node)
      });
    }
    return texts;
  }
  function firstWithTexts(target, holders) {
    for (const holder of holders) {
      const texts = textsIn(holder, target);
      if (texts.length) return [holder, texts];
    }
    return void 0;
  }
  function holdersOf(target) {
    const all = [...lineage(target)];
    const end = all.findIndex((element) => element === document.body || matches(element, DIALOGS));
    return end < 0 ? all : all.slice(0, end);
  }
  function rowOf(target) {
    return firstWithTexts(target, holdersOf(target).values().filter(isRow))?.[0];
  }
  function siblingsOf(row) {
    const all = row ? [...own(row).parentElement?.children ?? []] : [];
    const at2 = all.indexOf(row);
    const isHeader2 = (other) => matches(other, "tr") && !own(other).querySelector("td");
    return all.slice(Math.max(0, at2 - MAX_SIBLINGS), at2 + MAX_SIBLINGS).filter((other) => other !== row && other.localName === row?.localName && !isHeader2(other) && isRendered(other));
  }
  function beginsWithItsPlace(row, texts) {
    const place = [...own(row).parentElement?.children ?? []].indexOf(row);
    const first = texts.find(({ isLabel }) => !isLabel)?.text.replace(/^#|[.)]$/g, "");
    return first === String(place) || first === String(place + 1);
  }
  function rowTexts(target, keepsCount = false) {
    const [row, texts] = firstWithTexts(target, holdersOf(target).values().filter(isRow)) ?? [];
    if (!row || !texts || keepsCount || texts.length < 2 || !beginsWithItsPlace(row, texts)) return texts;
    const others = siblingsOf(row);
    const counted = others.filter((other) => beginsWithItsPlace(other, textsIn(other, other)));
    const count = texts.find(({ isLabel }) => !isLabel);
    return 2 * counted.length >= others.length ? texts.filter((text2) => text2 !== count) : texts;
  }
  function beginsItsRow(target) {
    const row = holdersOf(target).find(isRow);
    const first = row && itemsOf2(row, MAX_ITEMS2).find((item) => wordsOfItem(item));
    return !!first && (holds(first.node, target) || holds(target, first.node));
  }
  function nearTexts(target, rivals) {
    const holders = holdersOf(target).filter(
      (holder) => childrenOf(holder).length > 1 && !rivals.some((rival) => holds(holder, rival))
    );
    return firstWithTexts(target, holders)?.[1] ?? [];
  }
  function dialogOf(target) {
    return closest(target, (element) => matches(element, DIALOGS));
  }
  function titleOf(dialog) {
    const heading = own(dialog).querySelector(HEADINGS);
    return shorten(nameOf(dialog, "dialog") || (heading ? contentOf(heading) : ""), MAX_TEXT3);
  }
  function headingBefore(element) {
    for (let at2 = own(element).previousElementSibling; at2; at2 = own(at2).previousElementSibling) {
      const heading = matches(at2, HEADINGS) ? at2 : matches(at2, "header") && own(at2).querySelector(HEADINGS);
      if (heading && isRendered(heading)) return contentOf(heading);
    }
    return "";
  }
  function regionsOf(target) {
    const names = holdersOf(target).flatMap((holder) => {
      const role = roleOf(holder);
      return [holder !== target && REGIONS.test(role) ? nameOf(holder, role) : "", headingBefore(holder)];
    });
    return names.filter(Boolean).map((name) => shorten(name, MAX_TEXT3));
  }
  function formOf2(target, most) {
    const element = elementOf(target);
    const form = element.form ?? nearest(element, "form");
    if (!(form instanceof HTMLFormElement)) return [];
    return own(form).querySelectorAll(FORM_FIELDS).values().take(10 * most).filter((field) => field !== element && !nearest(field, ROWS) && isRendered(field)).map((field) => shorten(nameOf(field, roleOf(field)), MAX_TEXT3)).filter(Boolean).take(most).toArray();
  }
  function isInForm(target, names = []) {
    const has = names.length ? formOf2(target, MAX_ITEMS2).map(fold) : [];
    return !names.length || 2 * names.filter((name) => has.includes(fold(name))).length > names.length;
  }

  // page/recording/anchors.ts
  var MAX_TITLES = 8;
  var MAX_TEXT4 = 120;
  var YEAR = /\b(19|20)\d\d\b/;
  function textsAround(target) {
    return rowTexts(target, true) ?? nearTexts(target, []);
  }
  function titlesOver(target) {
    const dialog = dialogOf(target);
    const headings = queryDeep(pageRoot(), "h1, h2, [role=heading]").filter((one) => isRendered(one) && !rowOf(one));
    const texts = [
      ...dialog ? textsIn(dialog, target).slice(0, 3).map(({ text: text2 }) => text2) : [],
      ...headings.slice(0, MAX_TITLES).map((heading) => contentOf(heading))
    ];
    return texts.map((text2) => shorten(tidy(text2), MAX_TEXT4));
  }
  function captionOf(target) {
    for (const holder of lineage(target).drop(1).take(10)) {
      if (holder === document.body) break;
      const wordsOf3 = (part) => part instanceof HTMLSelectElement ? part.selectedOptions[0]?.text ?? "" : part instanceof HTMLInputElement ? part.value : textOf(part);
      const parts = [...own(holder).querySelectorAll("*")].slice(0, 300).filter(
        (part) => (matches(part, "select") || !own(part).childElementCount) && !matches(part, "option") && isRendered(part)
      ).map((part) => tidy(wordsOf3(part))).filter((words2) => words2.length < 40 && (YEAR.test(words2) || new RegExp("\\p{L}{3}", "u").test(words2)));
      const year = parts.findIndex((words2) => YEAR.test(words2));
      if (year >= 0)
        return new RegExp("\\p{L}", "u").test(parts[year] ?? "") ? parts[year] : parts.slice(Math.max(0, year - 1), year + 1).join(" ");
      const heading = own(holder).querySelector("caption, h1, h2, h3, h4, h5, h6, [role=heading]");
      if (heading && isRendered(heading)) return shorten(contentOf(heading), MAX_TEXT4);
    }
    return "";
  }
  var JOINED_BEFORE = /([\p{L}\p{N}]|[\p{L}\p{N}][-_./@,])$/u;
  var JOINED_AFTER = /^([\p{L}\p{N}]|[-_./@][\p{L}\p{N}]|,\d)/u;
  function standsIn({ text: wanted, openStart, openEnd }, text2) {
    const [part, whole] = [fold(wanted), fold(text2)];
    for (let at2 = whole.indexOf(part); at2 >= 0 && part; at2 = whole.indexOf(part, at2 + 1)) {
      const [before, after] = [whole.slice(0, at2), whole.slice(at2 + part.length)];
      if ((openStart ? !JOINED_BEFORE.test(before) : !before) && (openEnd ? !JOINED_AFTER.test(after) : !after))
        return true;
    }
    return false;
  }
  function bears(target, anchor) {
    if (anchor.where === "caption") return standsIn(anchor, captionOf(target));
    if (anchor.where === "title") return titlesOver(target).some((title) => standsIn(anchor, title));
    const texts = textsAround(target);
    const fitting = texts.filter(({ text: text2 }) => standsIn(anchor, text2));
    if (!anchor.place || !fitting.length || fitting.some(({ place }) => place === anchor.place))
      return fitting.length > 0;
    const others = siblingsOf(rowOf(target)).flatMap((row) => textsIn(row, row));
    return fitting.length === 1 && !/^\d*$/.test(anchor.text) && ![...texts, ...others].some(({ place }) => place === anchor.place);
  }

  // page/recording/form.ts
  var FIELDS2 = "select, textarea, input:not([type=hidden], [type=submit], [type=button], [type=reset], [type=image], [type=search]), [role=checkbox], [role=switch]";
  var MAX_FIELDS2 = 200;
  var withoutPlace = (name) => shorten(fold(name).replace(/\d+/g, ""), 60);
  var keyOf = (field) => withoutPlace(own(field).getAttribute("name") ?? "");
  function isOfRecord(field) {
    const row = nearest(field, "tr, li, [role=row]");
    const isTwin = (other) => keyOf(other) === keyOf(field) && roleOf(other) === roleOf(field);
    const isInTable = !!row?.closest("table")?.querySelector("thead, tr:first-child > th ~ th");
    const neighbours = row ? [row.previousElementSibling, row.nextElementSibling] : [];
    return isInTable || !!keyOf(field) && neighbours.some((other) => [...other?.querySelectorAll(FIELDS2) ?? []].some(isTwin));
  }
  function fieldsSentBy(target) {
    const element = elementOf(target);
    const { form } = element;
    if (!form && roleOf(element) !== "button") return [];
    const near = () => lineage(element).take(4).find((holder) => own(holder).querySelector(FIELDS2));
    const scope = form instanceof HTMLFormElement ? form : dialogOf(element) ?? near();
    const isThere = (field) => !matches(field, ":disabled") && (isRendered(field) || !!form);
    return [...scope ? own(scope).querySelectorAll(FIELDS2) : []].slice(0, MAX_FIELDS2).filter((field) => isThere(field) && !isOfRecord(field));
  }
  function namesOf(field) {
    const key = keyOf(field);
    const isOneOfSet = matches(field, "[type=checkbox][name$=']']");
    return [withoutPlace(nameOf(field, roleOf(field))), key && !isOneOfSet ? `=${key}` : ""].filter(Boolean);
  }
  function fieldNamesOf(target) {
    return [...new Set(fieldsSentBy(target).flatMap(namesOf))];
  }
  function unseenFieldOf(target, known) {
    const hasValue = (field) => TOGGLES.has(roleOf(field)) ? isChecked(field) : !!(field.value ?? rawValueOf(field, roleOf(field)));
    const isNew = (field) => namesOf(field).length > 0 && !namesOf(field).some((name) => known.includes(name));
    const unseen = fieldsSentBy(target).find((field) => hasValue(field) && isNew(field));
    return unseen && (nameOf(unseen, roleOf(unseen)) || keyOf(unseen));
  }
  function shortValuesWith(target) {
    const row = nearest(elementOf(target), "tr, li, [role=row]");
    const fields = [...fieldsSentBy(target), ...row?.querySelectorAll(FIELDS2) ?? []];
    const isSearch = (field) => !!nearest(field, "[role=search], search");
    return fields.filter((field) => !isSearch(field) && (!row || nearest(field, "form") || row.contains(field))).map((field) => field.value ?? "").filter((value) => value && value.length < 3);
  }

  // page/recording/identity.ts
  var MAX_NAME2 = 100;
  function identityOf(node) {
    if (!(node instanceof Element)) return { role: "text", name: shorten(tidy(textOf(node)), MAX_NAME2) };
    const role = roleAlone(node) || "text";
    const isWhole = node === document.body || node === document.documentElement;
    const isDropdown2 = role === "combobox" && !matches(node, "input, select, textarea, [contenteditable]");
    const name = isWhole ? "" : shorten(nameOf(node, role) || (isDropdown2 ? contentOf(node) : ""), MAX_NAME2);
    const isPlace = !!name && name === own(node).getAttribute("name") && /\d/.test(name);
    const isPressed = role === "clickable" || role === "button";
    return {
      role: role === "clickable" ? "text" : role,
      name: isPlace ? name.replace(/\d+/g, "") : name,
      group: role === "radio" ? groupOf(hiddenInputOf(node) ?? node) : void 0,
      class: !name && isPressed ? tellingClassOf(node) : void 0,
      link: /\d/.test(name) ? destinationOf(node) : void 0
    };
  }
  function radiosWith(radio) {
    if (roleAlone(radio) !== "radio") return void 0;
    const { name, form } = radio;
    const group = nearest(radio, "[role=radiogroup]");
    const all = name ? [...document.getElementsByName(name)].filter((one) => one.form === form) : [];
    return group ? [...own(group).querySelectorAll("[role=radio], [type=radio]")] : all;
  }
  function groupOf(radio) {
    const holder = nearest(radio, "[role=radiogroup], fieldset");
    if ((radiosWith(radio)?.length ?? 0) < 2 || nearest(radio, "table:has(> thead) tr")) return void 0;
    return shorten(holder && nameOf(holder, "group") || (own(radio).getAttribute("name") ?? ""), MAX_NAME2) || void 0;
  }
  function isDayOf(node, { name = "" }) {
    const isDay = (text2) => /^\d\d?$/.test(text2.trim());
    const cell = closest(node, (at2) => own(own(at2).parentElement ?? at2).childElementCount >= 7);
    const days = [...cell?.parentElement?.children ?? []].filter(
      (other) => isDay(textOf(other)) || !textOf(other).trim()
    );
    return isDay(name) && !!cell && isDay(textOf(cell)) && days.length >= 7;
  }
  function destinationOf(element) {
    const isPlain = element instanceof HTMLAnchorElement && element.origin === location.origin && !element.search;
    return isPlain && !own(element).getAttribute("href")?.startsWith("#") ? element.pathname : void 0;
  }
  function isSame(one = "", other = "") {
    return fold(one) === fold(other);
  }
  function isSameButForNumbers(one = "", other = "") {
    const plain2 = (text2) => text2.replace(/\d+/g, "0");
    return isSame(plain2(one), plain2(other));
  }
  function isCalled(found, wanted) {
    if (found.role !== wanted.role || (found.class ?? "") !== (wanted.class ?? "")) return false;
    if (wanted.group && !isSame(found.group, wanted.group)) return false;
    const isSameLink = !!wanted.link && found.link === wanted.link;
    return (isSameLink ? isSameButForNumbers : isSame)(found.name, wanted.name);
  }

  // page/recording/labels.ts
  var FIELD_LABELS = "label, legend, th, input, textarea, select";
  var LABELS = `${FIELD_LABELS}, button, summary, [role=button], [role=tab], [role=textbox]`;
  var OTHERS = "a, h1, h2, h3";
  var MAX_ELEMENTS = 400;
  var MAX_LENGTH = 80;
  var told = /* @__PURE__ */ new Set();
  function wordingOf(element) {
    const attributes3 = ["aria-label", "placeholder", "title"].map((name) => own(element).getAttribute(name) ?? "");
    const isField2 = own(element).matches("textarea, select, [role=textbox]");
    const isShort = own(element).childElementCount < 5;
    return isField2 || !isShort ? attributes3 : [...attributes3, textOf(element).trim()];
  }
  function newWording() {
    const labels = [];
    const texts = [];
    const first = (selector) => Iterator.from(document.querySelectorAll(selector)).take(MAX_ELEMENTS);
    for (const element of [...first(LABELS), ...first(OTHERS)]) {
      for (const text2 of wordingOf(element)) {
        if (!text2 || text2.length > MAX_LENGTH || told.has(text2)) continue;
        told.add(text2);
        const isLabel = own(element).matches(FIELD_LABELS) || own(element).matches(LABELS) && !own(element).closest(ROWS);
        (isLabel ? labels : texts).push(text2.toWellFormed());
      }
    }
    return { labels, texts };
  }
  function forgetWording() {
    told.clear();
  }

  // page/recording/locator.ts
  var MAX_COMPARED = 3e3;
  var MAX_NAMED = 40;
  var MAX_KEYS = 4;
  function rivalsOf(target, locator, dialog) {
    const element = elementOf(target);
    const root = rootOf(element);
    const all = root.querySelectorAll(CSS.escape(tagOf(element)));
    const at2 = Array.prototype.indexOf.call(all, element);
    const isByContent = !!locator.name && !FIELDS.has(locator.role);
    const looksOf = (one) => `${own(one).getAttribute("role")} ${own(one).getAttribute("aria-label")} ${own(one).getAttribute("type")}`;
    const [looks, words2, children] = [looksOf(element), textOf(element), own(element).childElementCount];
    const labelOf = (one) => one instanceof HTMLInputElement ? labelsOf(one).map(textOf).join().trim() : "";
    const label = labelOf(element);
    const couldBe = (other) => isByContent ? own(other).childElementCount === children && textOf(other) === words2 && looksOf(other) === looks : looksOf(other) === looks && labelOf(other) === label && (!locator.class || own(other).className === own(element).className || other instanceof SVGElement);
    const rivals = [];
    for (let step = 1, named = 0; step < Math.min(2 * all.length, MAX_COMPARED) && named < MAX_NAMED; step++) {
      const other = all[at2 + (step % 2 ? (step + 1) / 2 : -step / 2)];
      if (!other || !couldBe(other)) continue;
      named++;
      const isApart = !holds(other, target) && !holds(element, other) && !doTheSame(element, other);
      if (isApart && isRendered(other) && dialogOf(other) === dialog && isCalled(identityOf(other), locator))
        rivals.push(other);
    }
    return rivals;
  }
  var holdsAll = (texts, keys) => keys.every((key) => texts.some(({ text: text2 }) => isSame(text2, key)));
  function keysFor(target, { name = "", role }, rivals, others) {
    const textsOf = (node) => rowTexts(node) ?? nearTexts(
      node,
      [target, ...rivals].filter((other) => other !== node)
    );
    const start = closest(target, (element) => matches(element, ROWS))?.firstElementChild;
    const isLoneField = FIELDS.has(role) && (!start || !holds(start, target) && isSame(contentOf(start), name));
    const all = rivals.length ? textsOf(target) : isLoneField ? [] : rowTexts(target) ?? [];
    const texts = all.filter(({ text: text2 }) => !others.length || !others.every((other) => holdsAll(other, [text2])));
    const title = texts.find(({ isTitle }) => isTitle) ?? (others.length && texts[0]?.isLink ? texts[0] : void 0);
    const keys = (title ? [title] : texts.slice(0, others.length || !texts[0]?.isLink ? 2 : 3)).map(({ text: text2 }) => text2);
    const isOwnName = !others.some((other) => holdsAll(other, [name]));
    if (!rivals.length && isOwnName && (fold(name).includes(fold(keys[0] ?? "")) || name && others.length && beginsItsRow(target)))
      return [[], []];
    let alike = others.filter((other) => holdsAll(other, keys));
    for (const { text: text2 } of texts) {
      const without = alike.filter((other) => holdsAll(other, [text2]));
      if (without.length === alike.length || keys.length === MAX_KEYS) continue;
      keys.push(text2);
      alike = without;
    }
    const mayHold = (rival) => holdsAll(textsOf(rival), keys);
    let left2 = rivals.filter(mayHold);
    for (const { text: text2 } of texts) {
      const without = left2.filter((rival) => holdsAll(textsOf(rival), [text2]));
      if (without.length < left2.length && keys.length < MAX_KEYS) {
        keys.push(text2);
        left2 = without;
      }
    }
    return [keys, left2];
  }
  var KINDS = {
    number: "number",
    range: "number",
    date: "date",
    time: "time",
    checkbox: "switch"
  };
  var MAX_OPTIONS2 = 100;
  function optionsOf(field) {
    if (field instanceof HTMLSelectElement) return [...field.options].slice(0, MAX_OPTIONS2).map(({ text: text2 }) => text2);
    return radiosWith(field)?.map((radio) => nameOf(radio, "radio"));
  }
  function anchorsAround(target, others, isDay) {
    const isShared2 = ({ text: text2, place }) => others.some((other) => other.some((one) => one.place === place && isSame(one.text, text2)));
    const caption = isDay && captionOf(target);
    return [
      ...caption ? [{ text: caption, where: "caption" }] : [],
      ...(isDay ? [] : textsAround(target)).map((one) => ({
        text: one.text,
        place: one.place,
        where: "row",
        shared: isShared2(one)
      })),
      ...titlesOver(target).map((text2) => ({ text: text2, where: "title" }))
    ];
  }
  function targetInfoOf(target, isFilled) {
    const locator = identityOf(target);
    const dialog = dialogOf(target);
    const rivals = rivalsOf(target, locator, dialog);
    const form = formOf2(target, 3);
    const others = siblingsOf(rowOf(target)).map((other) => textsIn(other, other));
    const isDay = isDayOf(target, locator);
    const [row, left2] = isDay && !rivals.length ? [[], []] : keysFor(
      target,
      locator,
      rivals.filter((rival) => isInForm(rival, form)),
      others
    );
    const isOwn = (region2) => !left2.some((rival) => regionsOf(rival).includes(region2));
    const region = left2.length ? regionsOf(target).find(isOwn) : dialog && titleOf(dialog);
    const isBlank = /^(text|canvas|img|iframe)$/.test(locator.role) && !locator.name && !locator.class;
    const field = hiddenInputOf(elementOf(target)) ?? elementOf(target);
    const toggle = TOGGLES.has(locator.role) || own(field).hasAttribute("aria-pressed");
    return {
      locator: {
        ...locator,
        row: row.length ? row : void 0,
        form: form.length ? form : void 0,
        region,
        dialog: !!dialog,
        fields: isFilled ? void 0 : fieldNamesOf(target)
      },
      around: anchorsAround(target, others, isDay).filter(
        ({ where }) => where !== "row" || !isFilled || !!nearest(field, ROWS)
      ),
      own: shortValuesWith(target),
      kind: field instanceof HTMLSelectElement && !field.multiple ? "choice" : field instanceof HTMLInputElement ? KINDS[field.type] : void 0,
      options: optionsOf(field),
      ...FIELDS.has(locator.role) && newWording(),
      alone: !rivals.length,
      unsure: isBlank || locator.role === "canvas" || left2.length > 0 && !region,
      secret: isSecret(field),
      signIn: signInPartOf(target),
      toggle,
      flips: /^(checkbox|switch)$/.test(locator.role) && !isMixed(field) ? String(!isChecked(field)) : void 0,
      choice: field instanceof HTMLSelectElement || /^(radiogroup|group|listbox)$/.test(locator.role)
    };
  }
  function describeTarget(target, id = idOf(target), isFilled = false) {
    try {
      notifyWorker({ event: "target", target: { ...targetInfoOf(target, isFilled), id, tab: 0 } });
    } catch {
    }
  }

  // page/rpc/lease.ts
  var ACTIVATION_MS = 5e3;
  var Lease = class {
    constructor(id) {
      this.id = id;
    }
    id;
    acts = false;
    end = new AbortController();
  };
  var lease;
  var shared;
  var attached = false;
  var personHasTurn = false;
  var pressedAt = Number.NEGATIVE_INFINITY;
  var actedAt = Number.NEGATIVE_INFINITY;
  var Job = class {
    #lease;
    #gaveInput = false;
    constructor(request) {
      shared = !!request.shared;
      attached = !!request.attached;
      if (!request.lease) return;
      if (lease?.id !== request.lease.id || lease.end.signal.aborted) {
        endLease();
        lease = new Lease(request.lease.id);
      }
      lease.acts ||= !!request.lease.acts;
      this.#lease = lease;
    }
    get stopped() {
      return !isConnected() || !!this.#lease?.end.signal.aborted;
    }
    /** Throws once the call has been stopped. The code "cancelled" promises that the page got no input. */
    check() {
      if (!this.stopped) return;
      throw new PageFault(this.#gaveInput ? "internal" : "cancelled", "The call was stopped.");
    }
    /** Must be awaited just before input, with no other wait between the two. */
    async beginInput() {
      await nextTask();
      this.check();
      this.#gaveInput = true;
      personHasTurn = false;
      if (this.#lease) notifyWorker({ event: "input", lease: this.#lease.id });
    }
    /** Calls back if the call is stopped, until the returned function is called. */
    onStop(listener) {
      const signal = this.#lease?.end.signal;
      signal?.addEventListener("abort", listener);
      return () => signal?.removeEventListener("abort", listener);
    }
  };
  function endLease(id = lease?.id) {
    if (lease?.id === id) lease?.end.abort();
  }
  function markAction() {
    actedAt = performance.now();
  }
  function beginTurn() {
    markAction();
    personHasTurn &&= !!shared;
  }
  function hasActed() {
    return Number.isFinite(actedAt);
  }
  var actedLately = () => performance.now() - actedAt < ACTIVATION_MS;
  var isActing = () => !!lease?.acts && !lease.end.signal.aborted;
  function isDriving() {
    return isConnected() && !personHasTurn && (isActing() || !shared && actedLately());
  }
  function activationLeft() {
    return attached && !shared && isDriving() ? Math.max(0, ACTIVATION_MS - (performance.now() - actedAt)) : 0;
  }
  function isShared() {
    return !!shared;
  }
  function isUnattended() {
    return isDriving() || isConnected() && shared === false && document.hidden;
  }
  function isAttended() {
    return isConnected() && (!!shared || personHasTurn && performance.now() - pressedAt < ACTIVATION_MS);
  }
  function listenForPerson() {
    const hear2 = ({ isTrusted }) => {
      if (!isTrusted || !personHasTurn && !shared && isActing()) return;
      pressedAt = performance.now();
      if (personHasTurn) return;
      personHasTurn = true;
      if (isActing()) notifyWorker({ event: "person" });
    };
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, hear2, true);
  }

  // page/rpc/serve.ts
  var documentName = crypto.getRandomValues(new Uint32Array(2)).join("-");
  var deferred = [];
  function afterAnswering(work) {
    deferred.push(work);
  }
  function serveWorker(handlers2, { onRequest, beforeAnswer, onRelease, storesSignIn: storesSignIn2 }) {
    listenToWorker(
      async (request, send) => {
        if (request.method === "endLease") return endLease(request.id);
        onRequest(request);
        const answer = await serve(handlers2, request);
        beforeAnswer();
        send({ ...answer, signedIn: request.askSignedIn && storesSignIn2() });
        for (const work of deferred.splice(0)) work();
      },
      () => {
        endLease();
        onRelease();
      }
    );
  }
  async function serve(handlers2, request) {
    const { id, document: wanted, method, params } = request;
    const answer = { id, document: documentName, origin: self.origin };
    try {
      if (wanted && wanted !== documentName) throw new PageFault("stale", "The page was replaced.");
      const handler = handlers2[method];
      if (!handler)
        throw new PageFault("unknown_method", `The page script has no method ${method}. Reload the extension.`);
      return { ...answer, result: await handler(params, new Job(request)) };
    } catch (error) {
      const code = error instanceof PageFault ? error.code : "internal";
      return { ...answer, error: { code, message: error instanceof Error ? error.message : String(error) } };
    }
  }

  // page/read/pdf.ts
  var VIEWER_ORIGIN = "chrome-extension://mhjfbmdgcfjbbpaeojofohoefgiehjai";
  var LOAD_MS = 2e3;
  var ASK_EVERY_MS = 50;
  var text;
  var hasFailed = false;
  function isPdf() {
    return document.contentType === "application/pdf";
  }
  function hear({ origin: origin2, data }) {
    if (origin2 !== VIEWER_ORIGIN) return;
    if (data.type === "documentLoaded") hasFailed = data.load_state === "failed";
    if (data.type === "getSelectedTextReply") text = String(data.selectedText).replaceAll("\r\n", "\n");
  }
  async function pdfText() {
    if (!text) text = void 0;
    const hasAnswered = () => {
      if (text !== void 0 || hasFailed) return true;
      const [frame] = queryDeep(document, "iframe");
      for (const type of ["selectAll", "getSelectedText"]) frame?.contentWindow?.postMessage({ type }, "*");
      return false;
    };
    addEventListener("message", hear);
    await until(hasAnswered, LOAD_MS, ASK_EVERY_MS);
    return text;
  }
  var items = [];
  async function listPdf(request, passes) {
    const listing = { nodes: [], info: describePage(false) };
    if (request.interactive) return listing;
    if (!items.length) {
      const lines2 = (await pdfText())?.split("\n").filter(Boolean) ?? [];
      items = lines2.map((text2) => ({ node: new Text(), role: "text", depth: 0, text: text2 }));
    }
    const start = request.after ? items.findIndex(({ node }) => idOf(node) === request.after) + 1 : 0;
    const lines = items.slice(start).flatMap((item) => [lineOf(item)].filter((line) => passes(item, line)));
    const more = lines.length > request.maxNodes;
    return { ...listing, nodes: lines.slice(0, request.maxNodes), more, unreadPdf: !items.length };
  }
  var MAX_FILE = 40 << 20;
  async function pdfFile() {
    const response = await fetch(location.href, { cache: "force-cache" }).catch(() => void 0);
    const file = await response?.blob();
    if (!file || file.size > MAX_FILE || !(await file.slice(0, 1024).text()).includes("%PDF-"))
      throw new PageFault(
        "value",
        "The PDF could not be fetched again, or is over 40 MB, so nothing was saved. Use the site's own download link."
      );
    const reader = new FileReader();
    reader.readAsDataURL(file);
    await new Promise((resolve) => reader.addEventListener("loadend", resolve));
    return String(reader.result).replace(/^.*?,/, "");
  }

  // page/read/shorten.ts
  var MANY_LINKS = 150;
  function isCrowded() {
    return !!document.links[MANY_LINKS];
  }
  function shortener() {
    let row;
    return ({ node, role }, line) => {
      if (role !== "link" && role !== "button") return false;
      const words2 = tidy(textOf(node));
      if (row && contains(row.element, node)) {
        if (row.title && new RegExp("\\p{L}", "u").test(words2) && words2.length < (line.name ?? "").length && line.name?.includes(row.title))
          line.name = words2;
      } else {
        const element = nearest(node, "tr, [role=row]");
        row = element ? { element, title: words2 } : void 0;
      }
      const at2 = line.attrs?.findIndex((name, index) => index % 2 === 0 && name === "href") ?? -1;
      return at2 >= 0 && /^[/#]/.test(line.attrs?.[at2 + 1] ?? "") && !!line.attrs?.splice(at2, 2);
    };
  }

  // page/read/undrawn.ts
  var COUNTED = "[aria-rowcount], [aria-colcount]";
  var CELLS = "td, th, [role=gridcell], [role=cell], [role=columnheader], [role=rowheader]";
  function countOf(parts, index) {
    const numbers = new Set(parts.map((part) => own(part).getAttribute(index)).filter(Boolean));
    return numbers.size || parts.length;
  }
  function undrawnOf(grid) {
    const rows = [...own(grid).querySelectorAll("tr, [role=row]")];
    const columns = Math.max(
      countOf([...own(grid).querySelectorAll("[aria-colindex]")], "aria-colindex"),
      ...rows.slice(0, 5).map((row) => own(row).querySelectorAll(CELLS).length)
    );
    const total = (name) => Number(own(grid).getAttribute(name));
    return [
      { unit: "rows", drawn: countOf(rows, "aria-rowindex"), total: total("aria-rowcount") },
      { unit: "columns", drawn: columns, total: total("aria-colcount") }
    ].filter(({ drawn, total: total2 }) => total2 > drawn || total2 === -1);
  }
  function undrawnIn(root) {
    const grids = [...own(root).matches(COUNTED) ? [root] : [], ...own(root).querySelectorAll(COUNTED)].filter(
      isRendered
    );
    const lists = [...virtualLists].filter(([list]) => holds(root, list) && !grids.some((grid) => holds(grid, list)));
    const all = [...grids.flatMap(undrawnOf), ...lists.map(([, drawn]) => ({ unit: "rows", drawn, total: -1 }))];
    return all.length ? all : void 0;
  }

  // page/read/read.ts
  var LANDMARKS = /* @__PURE__ */ new Set(["iframe", "heading", "dialog", "alertdialog", "canvas"]);
  var LINE_OVERHEAD = 14;
  function mainContent() {
    const shown2 = (selector) => [...document.querySelectorAll(selector)].filter(isRendered);
    const [main] = shown2("main, [role=main]");
    const articles = main ? [] : shown2("article");
    return main ?? (articles.length === 1 ? articles[0] : void 0);
  }
  function openDialogs() {
    return [...document.querySelectorAll("dialog[open], [role=dialog], [role=alertdialog]")].filter(
      (dialog) => isRendered(dialog) && !matches(dialog, ":is(dialog, [role=dialog]) *")
    );
  }
  function wordFilter(filter) {
    const alternatives = filter.split("|").map((words2) => fold(words2).split(" ")).filter((words2) => words2[0]);
    let matchedRow;
    return (item, line) => {
      const text2 = fold([line.role, line.name, ...line.attrs ?? []].join(" "));
      const fits = alternatives.some((words2) => words2.every((word) => text2.includes(word)));
      if (item.role === "row") matchedRow = fits ? item.node : void 0;
      return fits || item.role === "iframe" || !!(matchedRow && contains(matchedRow, item.node));
    };
  }
  function read(request) {
    if (isPdf()) return listPdf(request, request.filter ? wordFilter(request.filter) : () => true);
    const listing = { nodes: [], info: describePage(!request.after && isBusy()) };
    const from = request.after ? required(request.after) : void 0;
    const passes = request.filter ? wordFilter(request.filter) : void 0;
    const isWanted = ({ role, text: text2, scrolls: scrolls3 }) => {
      if (CONTROLS.has(role) || role === "iframe" || scrolls3) return true;
      if (request.flat) return LANDMARKS.has(role) || !request.interactive && (!!text2 || role === "img");
      return !request.interactive;
    };
    const open2 = [];
    let room = request.maxChars;
    const shorten2 = request.interactive && !request.root && isCrowded() ? shortener() : void 0;
    const visit = (item) => {
      while ((open2.at(-1) ?? -1) >= item.depth) open2.pop();
      if (!isWanted(item) || item.node === from) return true;
      const depth = request.flat ? 0 : request.interactive ? open2.length : item.depth;
      if (depth >= request.depth) {
        listing.tooDeep = true;
        return true;
      }
      const line = lineOf(item);
      line.depth = depth;
      if (passes && !passes(item, line)) return true;
      if (room < 0 || listing.nodes.length >= request.maxNodes) return false;
      if (shorten2?.(item, line)) listing.brief = true;
      room -= LINE_OVERHEAD + depth + line.role.length + (line.name?.length ?? 0) + (line.attrs?.join("= ").length ?? 0);
      listing.nodes.push(line);
      open2.push(item.depth);
      return true;
    };
    const top2 = request.root ? elementOf(required(request.root)) : pageRoot();
    const first = request.flat && !request.root ? [...openDialogs(), mainContent()].filter((part) => !!part) : [];
    const parts = [.../* @__PURE__ */ new Set([...first, top2])];
    const start = from ? Math.max(
      0,
      parts.findIndex((part) => holds(part, from))
    ) : 0;
    listing.more = !parts.every((part, at2) => {
      return at2 < start || outline(part, { visit, from: at2 === start ? from : void 0, skip: new Set(parts.slice(0, at2)) });
    });
    return { ...listing, undrawn: request.after ? void 0 : undrawnIn(top2) };
  }

  // page/read/urgency.ts
  var DIALOGS2 = "dialog[open], [role=dialog], [role=alertdialog]";
  var MESSAGES2 = `[role=alert], [role=status], [aria-live=assertive], [aria-live=polite], ${"toast snackbar notification alert flash notice error warning success".split(" ").map((word) => `[class*=${word} i]`).join(", ")}`;
  var MAX_MESSAGE = 600;
  var ANSWERS = 4;
  var MESSAGE = 0;
  var DIALOG = 1;
  var QUESTION = 2;
  var ORDINARY = 3;
  function isMessage(element) {
    return !own(element).matches("html, body, form, a, button, input") && textOf(element).trim().length <= MAX_MESSAGE;
  }
  function isInMessage(node) {
    const holder = nearest(elementOf(node), MESSAGES2);
    return !!holder && isMessage(holder);
  }
  function messageKindOf(node) {
    if (!isInMessage(node)) return void 0;
    const holders = lineage(node).take(4).toArray();
    if (holders.some((one) => own(one).matches("[class*=error i], [class*=danger i], [class*=warn i]"))) return "warning";
    return nearest(elementOf(node), "[role=alert], [aria-live=assertive]") ? "alert" : "status";
  }
  function urgencies(items2) {
    let askedAt = Number.NEGATIVE_INFINITY;
    return items2.map(({ node, role, text: text2 }, at2) => {
      const isWords = role === "text" || role === "heading";
      if (isWords && isInMessage(node)) return MESSAGE;
      if (closest(node, (element) => own(element).matches(DIALOGS2))) return DIALOG;
      if (isWords && /[?？؟]["”»)]?(\s|$)/.test(text2 ?? textOf(node)) && (text2 ?? textOf(node)).length <= MAX_MESSAGE) {
        const isAnswered = items2.slice(at2 + 1, at2 + 1 + ANSWERS).some((later2) => later2.role === "button");
        if (isAnswered) askedAt = at2;
      }
      return at2 === askedAt || at2 - askedAt <= ANSWERS && CONTROLS.has(role) && role !== "link" ? QUESTION : ORDINARY;
    });
  }

  // page/settle/notices.ts
  var NOTICE = "[role=alert], [role=status], [aria-live], [class*=toast i], [class*=snackbar i], [class*=notification i]";
  var MAX_NOTICES = 5;
  var MAX_RECORDS = 20;
  function isInNotice(node) {
    return !!nearest(elementOf(node), NOTICE);
  }
  function collectNotices(records, notices) {
    for (const { type, target, addedNodes } of records.slice(0, MAX_RECORDS)) {
      const node = type === "characterData" ? target : addedNodes[0];
      const element = node instanceof Element ? node : node?.parentElement;
      if (!element || !isInNotice(element) || notices.size >= MAX_NOTICES || !isRendered(element)) continue;
      const text2 = tidy(element.innerText ?? "");
      if (text2) notices.set(text2, element);
    }
  }
  function vanishedNotices(notices) {
    return [...notices].filter(([, element]) => !element.isConnected || !isRendered(element) || !textOf(element).trim()).map(([text2]) => ({ id: 0, role: "text", name: shorten(text2, 300), attrs: ["shown", "briefly"] }));
  }

  // page/settle/ranking.ts
  var SURELY_REPORTED = 12;
  var LONG_RUN = 10;
  var ICONS_IN_ROW = 2;
  function isIcon({ node, role }) {
    const isWordless = !(node instanceof HTMLInputElement) && !new RegExp("\\p{L}{2}", "u").test(textOf(node));
    return /^(button|link|clickable)$/.test(role) && isWordless;
  }
  function lesserParts(items2) {
    let alike = 0;
    let row;
    return items2.map((item, at2) => {
      alike = item.role === items2[at2 - 1]?.role ? alike + 1 : 0;
      if (item.role === "row") row = { node: item.node, icons: 0, isFirst: !row };
      if (items2.length <= SURELY_REPORTED || !isIcon(item)) return +(alike >= LONG_RUN);
      if (!row || !contains(row.node, item.node)) return 2;
      return row.isFirst || ++row.icons <= ICONS_IN_ROW ? 0 : void 0;
    });
  }
  function ranked(items2, steps) {
    const stepOf = (item) => {
      let node = item.node;
      while (node && !steps.has(node)) node = node instanceof ShadowRoot ? node.host : parentNodeOf(node);
      return (node && steps.get(node)) ?? 0;
    };
    const [urgency, lesser] = [urgencies(items2), lesserParts(items2)];
    const all = items2.map((item, at2) => ({ item, urgency: urgency[at2] ?? ORDINARY, step: stepOf(item), lesser: lesser[at2] })).filter(({ lesser: lesser2 }) => lesser2 !== void 0).sort((a, b) => a.urgency - b.urgency || b.step - a.step || (a.lesser ?? 0) - (b.lesser ?? 0));
    return { items: all.map(({ item }) => item), urgent: all.filter(({ urgency: urgency2 }) => urgency2 < ORDINARY).length };
  }

  // page/settle/snapshot.ts
  var MAX_ITEMS3 = 15e3;
  var MAX_REPORTED = 40;
  var FEW_REDRAWN = 3;
  var MAX_KEYS2 = 500;
  var NOTEWORTHY = /* @__PURE__ */ new Set(["heading", "dialog", "alertdialog", "iframe", "img", "progressbar", "canvas"]);
  function wordsFor({ node, role, text: text2 }) {
    if (text2 !== void 0 || !(node instanceof Element)) return text2 ?? "";
    const content = role.endsWith("dialog") || role === "listbox" ? "" : textOf(node);
    return `${own(node).getAttribute("aria-label") ?? own(node).getAttribute("alt") ?? ""}${content}`;
  }
  function keyOf2(item, words2 = wordsFor(item)) {
    let key = 0;
    for (const character of `${item.role} ${words2.slice(0, 1e3).replace(/\s+/g, "").slice(0, 100)}`)
      key = Math.imul(key, 31) + character.charCodeAt(0) | 0;
    return key;
  }
  function keysOf({ seen }) {
    return [...seen.values().take(MAX_KEYS2)].map(({ item, words: words2 }) => keyOf2(item, words2));
  }
  function takeSnapshot(traces, onShadow) {
    const seen = /* @__PURE__ */ new Map();
    let nearAction;
    let row;
    const isWhole = outline(pageRoot(), {
      // Of a very long list, only the start and the entries that the action touched are compared.
      sample(_, children) {
        nearAction ??= new Set([...traces.touched].slice(0, 500).flatMap((node) => [...lineage(node)]));
        return children.filter((child, at2) => at2 < LONG_LIST / 2 || nearAction?.has(child));
      },
      onShadowHost: (host) => onShadow(shadowOf(host)),
      visit(item) {
        const { node, role, text: text2 } = item;
        if (role === "row") row = item;
        if (text2 && !item.unseen)
          seen.set(node, { item, words: text2, state: role === "row" ? rowStateOf(node).join() : "" });
        else if (node instanceof Element && (CONTROLS.has(role) || NOTEWORTHY.has(role)) && !(item.unseen && !FIELDS.has(role))) {
          if (role !== "link") noteIfSecret(node);
          const state = role === "link" ? own(node).getAttribute("aria-current") ?? "" : stateOf(node, role).join() + rawValueOf(node, role);
          seen.set(node, {
            item,
            words: wordsFor(item),
            state,
            row: row && contains(row.node, node) ? row.text : void 0
          });
        }
        return seen.size < MAX_ITEMS3;
      }
    });
    return { seen, focused: focusedElement(), isCut: !isWhole };
  }
  function brief(item) {
    const line = lineOf(item);
    return {
      ...line,
      depth: 0,
      name: shorten(line.name ?? "", 300),
      message: line.role === "text" ? messageKindOf(item.node) : void 0
    };
  }
  function twinned(these, those) {
    const counts = /* @__PURE__ */ new Map();
    const lineKey = ({ item, words: words2, state, row }) => `${item.role} ${words2} ${state} ${row}`;
    for (const other of those) counts.set(lineKey(other), (counts.get(lineKey(other)) ?? 0) + 1);
    const hasTwin = (entry) => {
      const twins = counts.get(lineKey(entry)) ?? 0;
      counts.set(lineKey(entry), twins - 1);
      return twins > 0;
    };
    return new Set(these.filter(hasTwin));
  }
  function newsAmong(appeared, left2, { steps }) {
    const twins = twinned(appeared, left2);
    const dialogs = appeared.filter((entry) => entry.item.role.endsWith("dialog") && !twins.has(entry));
    const isNews = (entry) => !twins.has(entry) || isInNotice(entry.item.node) || dialogs.some(({ item }) => holds(item.node, entry.item.node));
    const fresh = appeared.filter(isNews).map(({ item }) => item);
    const redrawn = appeared.filter((entry) => !isNews(entry) && CONTROLS.has(entry.item.role)).map(({ item }) => item);
    const { items: items2, urgent } = ranked(fresh, steps);
    const listed = redrawn.length <= FEW_REDRAWN ? redrawn : [];
    return {
      items: [...items2, ...listed],
      urgent,
      appearedCount: fresh.length + listed.length,
      redrawn: redrawn.length - listed.length
    };
  }
  function liesUntouchedIn(box, node, { touched }) {
    if (!contains(box, node)) return false;
    for (let at2 = node; at2 && at2 !== box; at2 = parentNodeOf(at2)) if (touched.has(at2)) return false;
    return true;
  }
  function compare(before, after, traces, explained) {
    const noisy = [...traces.noisy].filter((node) => !traces.touched.has(node)).slice(0, 50);
    const isNoise = (node) => noisy.some((source) => source === node || parentNodeOf(source) === node || liesUntouchedIn(source, node, traces));
    const appeared = [];
    const changed = [];
    const left2 = [];
    for (const [node, now] of after.seen) {
      const then = before.seen.get(node);
      if (then?.words === now.words && then.state === now.state || explained.has(node) || isNoise(node)) continue;
      (then && (now.item.text === void 0 || then.words === now.words) ? changed : appeared).push(now);
    }
    for (const [node, then] of before.seen) if (!after.seen.has(node) && !isNoise(node)) left2.push(then);
    for (const node of traces.removedFromLongLists) {
      const words2 = node instanceof Element ? contentOf(node) : tidy(textOf(node));
      if (words2 && !node.isConnected && !before.seen.has(node))
        left2.push({ item: { node, role: "text", depth: 0, text: words2 }, words: words2, state: "" });
    }
    const { items: fresh, ...counts } = newsAmong(appeared, left2, traces);
    const stateless = (entries) => entries.map((entry) => ({ ...entry, state: "" }));
    const departed = stateless(left2);
    const replaced = twinned(departed, stateless(appeared));
    const gone = departed.filter((entry) => !replaced.has(entry));
    const kept2 = (from, other) => [...from.seen.keys()].filter((node) => other.seen.has(node));
    const order = kept2(before, after);
    const { focused } = after;
    const focusMoved = focused && focused !== before.focused && focused !== document.body;
    return {
      appeared: fresh.slice(0, MAX_REPORTED).map(brief),
      changed: ranked(
        changed.map(({ item }) => item),
        traces.steps
      ).items.slice(0, MAX_REPORTED).map(brief),
      left: gone.slice(0, 6).map(({ item }) => brief(item)),
      ...counts,
      partial: before.isCut || after.isCut,
      leftCount: gone.length,
      focused: focusMoved && ![...explained].some((node) => holds(node, focused)) ? describe(focused) : void 0,
      reordered: kept2(after, before).some((node, at2) => node !== order[at2]),
      busy: isBusy()
    };
  }

  // page/settle/expected-text.ts
  var FEW = 5;
  var FEW_ITEMS = 60;
  var FEW_ROOTS = 20;
  var ALL = 1e3;
  var ALL_ITEMS = 15e3;
  var MAX_TEXT5 = 200;
  function itemsOf3(root, most) {
    const items2 = [];
    outline(root, { visit: (item) => items2.push(item) < most });
    return items2;
  }
  function textOfItem({ node, role, text: text2, unseen }) {
    const isNamed2 = CONTROLS.has(role) || role === "heading" || role.endsWith("dialog");
    const words2 = text2 ?? (isNamed2 ? nameOf(node, role) : "");
    return unseen || nearest(elementOf(node), "time, [datetime]") ? "" : shorten(tidy(unmarked(words2 ?? "")), MAX_TEXT5);
  }
  function expectedTextOf(items2, passing, all) {
    const textsOf = (some) => some.values().map(textOfItem).filter(Boolean).take(all ? ALL : FEW).toArray();
    const alerts = textsOf(items2.filter(({ node }) => nearest(elementOf(node), "[role=alert]")));
    const shown2 = textsOf(items2.filter(({ node }) => isInNotice(node)));
    const notices = shown2.length ? shown2 : [...passing.keys()].map((text2) => shorten(text2, MAX_TEXT5));
    const urgency = ({ node }) => ["status", "alert", "warning"].indexOf(messageKindOf(node));
    const messages = () => items2.slice(0, ALL).filter((item) => item.role === "text" && urgency(item) >= 0).sort((a, b) => urgency(b) - urgency(a));
    if (all) return { texts: [...textsOf(messages()), ...textsOf(items2), ...passing.keys()], alerts };
    const words2 = notices.length ? notices : textsOf(items2.filter(({ role }) => !CONTROLS.has(role)));
    return { texts: words2.length ? words2 : textsOf(items2), notices: notices.length > 0, alerts };
  }
  function expectedTextOfPage({ all = false, known = [] }) {
    const old = new Set(known);
    const first = [...openDialogs(), ...document.querySelectorAll("[role=alert], [role=status]")].slice(0, FEW_ROOTS);
    const roots = all ? [pageRoot()] : [...first, mainContent() ?? pageRoot()];
    const items2 = roots.flatMap((root) => itemsOf3(root, all ? ALL_ITEMS : 2 * FEW_ITEMS));
    const expected = expectedTextOf(
      items2.filter((item) => !old.has(keyOf2(item))),
      /* @__PURE__ */ new Map(),
      all
    );
    return all ? { ...expected, texts: expectedTextOf(items2, /* @__PURE__ */ new Map(), all).texts } : expected;
  }
  function expectedTextOfStep(touched, before, passing, all) {
    const isNew = (item) => before.seen.get(item.node)?.words !== wordsFor(item);
    const roots = [...new Set(touched.filter((node) => node.isConnected).map(elementOf))];
    if (all) {
      const touchedItems = roots.slice(0, FEW_ROOTS).flatMap((root) => itemsOf3(root, ALL));
      const fresh = itemsOf3(pageRoot(), ALL_ITEMS).filter(isNew);
      const { texts } = expectedTextOf([...touchedItems.filter(isNew), ...fresh, ...touchedItems], passing, all);
      return { texts, alerts: expectedTextOf(withoutRedrawn(fresh, before), /* @__PURE__ */ new Map(), all).alerts };
    }
    const items2 = [];
    for (const root of roots.slice(0, FEW_ROOTS))
      if (items2.length < FEW_ITEMS) items2.push(...itemsOf3(root, FEW_ITEMS).filter(isNew));
    for (const notice of roots.slice(0, FEW_ROOTS).flatMap((root) => [...own(root).querySelectorAll("[role=alert], [role=status]")]).slice(0, FEW))
      items2.push(
        ...itemsOf3(notice, FEW_ITEMS).filter((item) => isNew(item) && !items2.some(({ node }) => node === item.node))
      );
    const brought = withoutRedrawn(items2, before);
    return { ...expectedTextOf(brought, passing, all), opened: openedField(brought, before) };
  }
  function openedField(brought, before) {
    const field = focusedElement();
    if (!field || !takesText(field) || before.seen.has(field)) return void 0;
    const item = brought.find(({ node }) => node === field);
    const name = item && textOfItem(item);
    if (!name) return void 0;
    const dialogs = brought.filter(({ role }) => role.endsWith("dialog"));
    return [...dialogs.map(textOfItem).filter(Boolean).slice(0, FEW), name];
  }
  function withoutRedrawn(items2, before) {
    const fresh = new Set(items2.map(wordsFor));
    if (fresh.size) for (const { words: words2 } of before.seen.values()) fresh.delete(words2);
    return items2.filter((item) => fresh.has(wordsFor(item)));
  }

  // page/settle/news.ts
  var ANNOUNCED = `${DIALOGS2}, [role=alert], [role=status], [class*=toast i], [class*=snackbar i]`;
  var MAX_ANNOUNCED = 50;
  var MAX_LINES = 12;
  var told2;
  var shadows = /* @__PURE__ */ new Set();
  var hosts = /* @__PURE__ */ new WeakSet();
  function noteShadow(root) {
    if (hosts.has(root) || shadows.size >= 500) return;
    hosts.add(root);
    shadows.add(new WeakRef(root));
  }
  function announced() {
    for (const known of shadows) if (!known.deref()?.isConnected) shadows.delete(known);
    const roots = [document, ...[...shadows].flatMap((known) => known.deref() ?? [])];
    const all = roots.flatMap((root) => [...root.querySelectorAll(ANNOUNCED)]).slice(0, MAX_ANNOUNCED);
    const shown2 = all.filter((element) => hasSurface(element) && (own(element).matches(DIALOGS2) || isMessage(element)));
    return new Map(
      shown2.map((one) => [one, own(one).matches(DIALOGS2) ? "dialog" : textOf(one).trim().replace(/\d+/g, "0")])
    );
  }
  function markTold() {
    told2 = announced();
  }
  function untold() {
    const before = told2;
    const fresh = before ? [...announced()].filter(([element, text2]) => text2 && before.get(element) !== text2) : [];
    return fresh.map(([element]) => element).filter((one, _, all) => !all.some((outer) => outer !== one && holds(outer, one)));
  }
  function news() {
    const items2 = [];
    const visit = (item) => item.unseen || /^(alert|status|group|form)$/.test(item.role) || items2.push(item) <= MAX_LINES;
    for (const element of untold()) outline(element, { visit });
    markTold();
    const nodes2 = items2.map(lineOf).map((line) => ({ ...line, depth: 0, name: shorten(line.name ?? "", 300) }));
    return { nodes: nodes2.slice(0, MAX_LINES), more: nodes2.length > MAX_LINES, info: describePage(false) };
  }

  // page/settle/styles.ts
  var MAX_FOLLOWED = 30;
  var MAX_LISTED = 3;
  var LOOKS = /^(class|style|src|d|transform|fill|stroke|points|x|y|cx|cy|width|height)$/;
  function noteRestyling(records, restyling) {
    for (const { target, attributeName, oldValue } of records) {
      if (!attributeName || !LOOKS.test(attributeName)) continue;
      const before = restyling.get(target) ?? /* @__PURE__ */ new Map();
      if (!before.has(attributeName)) before.set(attributeName, oldValue ?? "");
      if (restyling.size < MAX_FOLLOWED) restyling.set(target, before);
    }
  }
  function difference(name, before, now) {
    if (name !== "class" && name !== "style") return before === now ? "" : "changed";
    const [then, current] = [before, now].map((list) => new Set(list.split(name === "class" ? /\s+/ : /;\s*/)));
    const marked = (parts, sign) => [...parts].filter(Boolean).map((part) => sign + part);
    return [...marked(current.difference(then), "+"), ...marked(then.difference(current), "-")].join(" ");
  }
  function restyled(restyling, explained) {
    const lines = [];
    for (const [element, before] of restyling) {
      if (lines.length === MAX_LISTED || explained.has(element) || !element.isConnected || !isRendered(element)) continue;
      const attrs = [...before].flatMap(([name2, value]) => {
        const changed = difference(name2, value, own(element).getAttribute(name2) ?? "");
        return changed ? [name2, shorten(changed, 60)] : [];
      });
      const { role, name, id } = describe(element);
      if (attrs.length) lines.push({ id, role, name: shorten(name ?? "", 40), attrs });
    }
    return lines;
  }
  function uncompared() {
    const shown2 = (selector) => [...document.querySelectorAll(selector)].filter(hasSurface).length;
    return { canvas: shown2("canvas") > 0, frames: shown2("iframe, frame") };
  }

  // page/settle/watch.ts
  var SETTLE_LIMIT_MS = 3e3;
  var GRACE_MS = 150;
  var MAX_ANIMATION_MS = 1e3;
  var MAX_TRACES = 5e3;
  var OBSERVED = { subtree: true, childList: true, attributeOldValue: true, characterData: true };
  var REST_MS = 40;
  var REVEALING = /opacity|transform|translate|scale|height|width|visibility|display|top|left|right|bottom|clip|grid/i;
  var action = {
    reacted: false,
    redrawn: false,
    scrolled: false,
    leaving: false,
    loadsFrame: false,
    /** Whether the page has opened a confirm or a prompt. */
    asked: false,
    /** What became of the press, if the action was one. */
    verdict: () => void 0,
    animationsBefore: /* @__PURE__ */ new Set()
  };
  var watch;
  var lastSeen;
  var events = [];
  var observer;
  var expiry;
  var settling = 0;
  var stirredAt = 0;
  var wake;
  function reacted() {
    action.reacted = true;
    wake?.();
  }
  function note(kind, text2) {
    if (events.length < 10) events.push({ kind, text: text2?.slice(0, 1e3) });
    reacted();
  }
  function countOf2(kind) {
    return events.filter((event) => event.kind === kind).length;
  }
  function explain(node) {
    watch?.explained.add(node);
  }
  function touchedByAction() {
    record(observer?.takeRecords() ?? []);
    return [...watch?.steps ?? []].filter(([, step]) => step === watch?.step).map(([node]) => node);
  }
  function isTypingIn(field) {
    return !!field && takesText(field) && !field.matches(":read-only, [role=combobox], [aria-haspopup]");
  }
  function noteFrameTarget({ target }) {
    const name = target instanceof Element && nearest(target, "a[target], form[target]")?.getAttribute("target");
    action.loadsFrame ||= !!name && [...document.getElementsByName(name)].some(isFrame);
  }
  function givesFrameAPage({ target, attributeName, addedNodes }) {
    const FRAMES = "iframe:is([src], [srcdoc]):not([loading=lazy])";
    if (attributeName) return /^src/.test(attributeName) && isFrame(target);
    return [...addedNodes].some(
      (node) => node instanceof Element && (matches(node, FRAMES) || own(node).querySelector(FRAMES))
    );
  }
  function listenForProgress() {
    onTrackerEvent("progress", () => {
      wake?.();
      return false;
    });
    onTrackerEvent("frame", () => {
      if (isDriving()) simulateFrame();
      return isDriving();
    });
    for (const type of ["input", "toggle", "hashchange", "popstate"]) addEventListener(type, reacted, true);
    document.addEventListener(
      "load",
      ({ target }) => isFrame(target) && watch?.loaded.add(target),
      true
    );
    for (const type of ["click", "formdata"]) addEventListener(type, noteFrameTarget, true);
    addEventListener("focusin", () => isTypingIn(focusedElement()) && reacted(), true);
  }
  function wasEntryOfLongList(node, list) {
    if (!(list instanceof Element) || own(list).childNodes.length <= LONG_LIST / 2) return false;
    const wasHidden = node instanceof Element && matches(node, "script, style, template, noscript, [hidden]");
    return !wasHidden && isRendered(list);
  }
  function record(records) {
    if (!watch || !records.length) return;
    const { background } = askTracker("status");
    const traces = background ? watch.noisy : watch.touched;
    for (const { type, target, addedNodes, removedNodes } of records) {
      if (traces.size > MAX_TRACES) break;
      const isOwn = type === "characterData" || type === "attributes" && !background;
      for (const node of isOwn ? [target] : addedNodes) {
        traces.add(node);
        if (!background) watch.steps.set(node, watch.step);
      }
      for (const node of removedNodes) {
        if (background) traces.add(node);
        else if (wasEntryOfLongList(node, target)) watch.removedFromLongLists.push(node);
      }
      if (background && type === "childList" && !target.childElementCount) traces.add(target);
    }
    if (background) return;
    watch.mutated = true;
    stirredAt = performance.now();
    noteRestyling(records, watch.restyling);
    collectNotices(records, watch.notices);
    action.loadsFrame ||= records.slice(0, MAX_TRACES).some(givesFrameAPage);
    action.redrawn ||= records.some(({ type }) => type !== "attributes");
    reacted();
  }
  function beginWatch(id, target, resume = false) {
    const fresh = new MutationObserver(record);
    observer = fresh;
    fresh.observe(document, OBSERVED);
    const touched = new Set(target ? [target] : []);
    const traces = { touched, noisy: /* @__PURE__ */ new Set(), steps: /* @__PURE__ */ new Map(), removedFromLongLists: [] };
    const now = takeSnapshot(traces, (root) => {
      fresh.observe(root, OBSERVED);
      noteShadow(root);
    });
    const before = resume && lastSeen || now;
    for (const fresh2 of untold().filter((element) => !target || !holds(element, target)))
      for (const node of before.seen.keys()) if (holds(fresh2, node)) before.seen.delete(node);
    watch = {
      ...traces,
      id,
      before,
      explained: /* @__PURE__ */ new Set(),
      mutated: false,
      notices: /* @__PURE__ */ new Map(),
      restyling: /* @__PURE__ */ new Map(),
      step: 0,
      noticesBefore: 0,
      loaded: /* @__PURE__ */ new Set()
    };
  }
  function beginAction(id, target, inputFollows = false) {
    clearTimeout(expiry);
    if (watch?.id !== id) {
      endWatch();
      if (inputFollows) afterAnswering(() => beginWatch(id, target));
      else beginWatch(id, target);
    } else {
      watch.step++;
      watch.noticesBefore = watch.notices.size;
    }
    stirredAt = performance.now();
    Object.assign(action, {
      reacted: false,
      redrawn: false,
      scrolled: false,
      asked: false,
      leaving: false,
      loadsFrame: false,
      verdict: () => void 0
    });
    beginTurn();
    action.animationsBefore = new Set(document.getAnimations());
    if (askTracker("begin").restless && document.hidden) simulateFrame();
  }
  function watchPage({ watch: id, resume }) {
    if (!resume || watch?.id === id) {
      beginAction(id);
      return;
    }
    clearTimeout(expiry);
    observer?.disconnect();
    beginWatch(id, void 0, true);
    Object.assign(action, {
      reacted: false,
      redrawn: false,
      leaving: false,
      loadsFrame: false,
      verdict: () => void 0
    });
    if (askTracker("status").background) askTracker("begin");
  }
  function forgetLastSeen() {
    lastSeen = void 0;
    markTold();
  }
  function tellShown() {
    if (watch && window === top) notifyWorker({ event: "shown", keys: keysOf(watch.before) });
  }
  function endWatch() {
    observer?.disconnect();
    watch = observer = void 0;
    askTracker("end");
  }
  function revealingAnimations() {
    if (document.hidden) return [];
    return document.getAnimations().filter((animation) => {
      const { effect } = animation;
      if (action.animationsBefore.has(animation) || animation.playState !== "running" || !(effect instanceof KeyframeEffect))
        return false;
      if (effect.pseudoElement || !effect.target || !(textOf(effect.target).trim() || effect.target.childElementCount))
        return false;
      const brief2 = Number(effect.getComputedTiming().endTime) <= MAX_ANIMATION_MS;
      return brief2 && effect.getKeyframes().some((frame) => Object.keys(frame).some((name) => REVEALING.test(name)));
    });
  }
  async function awaitIdle(turn, grace, job) {
    const started = performance.now();
    for (; ; ) {
      await nextTask();
      await nextTask();
      job.check();
      const { pending, reached, promising } = askTracker("status");
      const animations = revealingAnimations();
      const waited = performance.now() - started;
      action.reacted ||= reached;
      const isOwed = grace > 0 && promising && !action.redrawn && !isTypingIn(focusedElement());
      const idle = !pending.length && !animations.length && !isOwed;
      if (turn !== settling || action.leaving || idle && (action.reacted || waited >= grace)) return [];
      if (waited >= SETTLE_LIMIT_MS) return [...new Set(pending.length ? pending : animations.map(() => "an animation"))];
      const ended = animations.map(({ finished }) => finished.catch(() => void 0));
      await Promise.race([nextProgress((idle ? grace : SETTLE_LIMIT_MS) - waited), ...ended]);
    }
  }
  async function settle({ grace, report, expectedText: wantsText }, job) {
    const turn = ++settling;
    const verdict = action.verdict();
    if (verdict === "missed") return { missed: true };
    if (action.scrolled) await nextFrame().then(nextFrame);
    action.scrolled = false;
    const busy = await awaitIdle(turn, grace ? GRACE_MS : 0, job).finally(job.onStop(() => wake?.()));
    if (turn !== settling) return {};
    const settled = {
      reacted: action.reacted,
      redrawn: action.redrawn,
      busy,
      unfollowed: [...new Set(askTracker("status").unfollowed)],
      loadsFrame: action.loadsFrame,
      leaving: action.leaving,
      events
    };
    settled.unheard = verdict === "unheard" && !action.reacted;
    settled.dropped = settled.unheard && !navigator.userActivation.isActive;
    events = [];
    action.loadsFrame = false;
    if (isDriving()) markAction();
    if (wantsText && !action.leaving) settled.expectedText = expectedText({});
    return report ? { ...settled, changes: changes() } : settled;
  }
  function expectedText(request) {
    if (!watch) return expectedTextOfPage(request);
    const touched = touchedByAction();
    const { before, notices, noticesBefore } = watch;
    return expectedTextOfStep(touched, before, new Map([...notices].slice(noticesBefore)), !!request.all);
  }
  function changes() {
    if (!watch) return void 0;
    record(observer?.takeRecords() ?? []);
    clearTimeout(expiry);
    expiry = setTimeout(endWatch, ACTIVATION_MS);
    const after = takeSnapshot(watch, noteShadow);
    lastSeen = after;
    markTold();
    const changed = compare(watch.before, after, watch, watch.explained);
    const vanished = vanishedNotices(watch.notices);
    changed.appeared.unshift(...vanished.map((line) => ({ ...line, message: "status" })));
    changed.appearedCount += vanished.length;
    changed.urgent = (changed.urgent ?? 0) + vanished.length;
    changed.loaded = [...watch.loaded].filter(hasSurface).map(idOf);
    const isSilent = !changed.appearedCount && !changed.leftCount && !changed.changed.length;
    const beyond = isSilent && { styled: restyled(watch.restyling, watch.explained), ...uncompared() };
    return { ...changed, ...beyond, restyled: watch.mutated };
  }
  async function rest() {
    await sleep(REST_MS);
    if (revealingAnimations().length) stirredAt = performance.now();
    return Math.round(performance.now() - stirredAt);
  }
  function nextProgress(timeout) {
    return new Promise((resolve) => {
      wake = resolve;
      void sleep(timeout).then(resolve);
    });
  }

  // page/input/boxes.ts
  var MOVE_MS = 200;
  var HIDDEN_MOVE_MS = 1200;
  var MIN_BOXES2 = 3;
  var MAX_BOX_WIDTH = 80;
  function isBox(field) {
    if (!(field instanceof HTMLInputElement) || !/^(text|tel|number|password)$/.test(field.type)) return false;
    return field.maxLength === 1 || field.autocomplete === "one-time-code" && field.offsetWidth <= MAX_BOX_WIDTH;
  }
  function boxesOfCode(field) {
    if (!isBox(field)) return void 0;
    const rows = lineage(field).drop(1).take(4).map((holder) => [...own(holder).querySelectorAll("input")].filter(isBox));
    const all = rows.toArray().findLast((boxes) => boxes.length >= MIN_BOXES2);
    return all?.slice(all.indexOf(field));
  }
  async function awaitRoom() {
    const full = focusedElement();
    const hasNext = !!full && (boxesOfCode(full)?.length ?? 0) > 1;
    if (full && isBox(full) && full.value)
      await until(() => focusedElement() !== full, document.hidden && hasNext ? HIDDEN_MOVE_MS : MOVE_MS, 4);
  }

  // page/input/commit.ts
  var open;
  var left;
  function leaveOpen(field) {
    open = field;
  }
  function commit(field) {
    const focused = focusedElement();
    open = void 0;
    if (!(focused instanceof HTMLElement) || !holds(field, focused)) return false;
    blurField(focused);
    left = new WeakRef(focused);
    return true;
  }
  function returnFocus() {
    const field = left?.deref();
    if (field?.isConnected && (focusedElement() ?? document.body) === document.body) focusOn(field, true);
    left = open = void 0;
  }
  async function commitBefore(target, job) {
    const earlier = open;
    left = open = void 0;
    if (!earlier || focusedElement() !== earlier.field) return void 0;
    const isChoice = closest(target, (at2) => /^(option|menuitem|treeitem)/.test(roleOf(at2)));
    if (isChoice || [fieldFrameOf(earlier.field), ...earlier.layers].some((part) => holds(part, target)))
      return void 0;
    job.check();
    commit(earlier.field);
    left = void 0;
    await nextTask();
    await nextTask();
    if (!earlier.field.isConnected || await earlier.isKept()) return void 0;
    return { kind: "lost", cover: describe(earlier.field), details: [reportedValueOf(earlier.field, "textbox")] };
  }
  function formInUse() {
    const field = left?.deref() ?? focusedElement();
    return field && takesText(field) && field.value && field.form || void 0;
  }

  // page/input/drop.ts
  var STEPS = 8;
  var STRIDE = 6;
  var MAX_STROKE = 60;
  function dragPath(from, to, isStroke) {
    const points = Math.min(Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / STRIDE), MAX_STROKE);
    const along = (part) => ({ x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part });
    if (isStroke && points > STEPS) return Array.from({ length: points }, (_, at2) => along((at2 + 1) / points));
    const stride = Math.min(1 / STEPS, STRIDE / Math.hypot(to.x - from.x, to.y - from.y));
    return Array.from({ length: STEPS }, (_, at2) => {
      const part = at2 < STEPS / 2 ? (at2 + 1) * stride : 1 - (STEPS - at2 - 1) * stride;
      return along(part);
    });
  }
  function isAlike2(one, other) {
    return tagOf(one) === tagOf(other) && own(one).classList[0] === own(other).classList[0];
  }
  function listUnder(title, carried) {
    const [there, here2] = [title, carried].map((node) => [...lineage(node)].reverse());
    const fork = there.findIndex((element, depth) => element !== here2[depth]);
    const apart = there.findIndex((element, depth) => !here2[depth] || !isAlike2(element, here2[depth]));
    const [column, heading, ownList] = [there[apart - 1], there[apart], here2[apart]];
    if (apart <= fork || !column || !heading || !ownList || ownList === here2.at(-1)) return void 0;
    const { bottom } = own(heading).getBoundingClientRect();
    return [...own(column).children].find(
      (part) => isAlike2(part, ownList) && hasSurface(part) && own(part).getBoundingClientRect().top >= bottom - 1
    );
  }

  // page/input/meant.ts
  var MAX_OFFERED = 6;
  function staleObstacle(id) {
    const gone = removedElementOf(id);
    const meant = gone ? successorsOf(gone) : [];
    return { kind: "stale", meant: meant.length <= MAX_OFFERED ? meant.map(describe) : void 0 };
  }
  function noFieldObstacle(node) {
    const fieldsIn2 = (box) => queryDeep(box, "input, select, textarea, [role], [contenteditable]").filter(
      (one) => FIELDS.has(roleOf(one)) && isRendered(one)
    );
    const nearest2 = lineage(node).take(5).map(fieldsIn2).find((fields) => fields.length);
    return { kind: "no_field", meant: nearest2?.slice(0, MAX_OFFERED).map(describe) };
  }

  // page/input/paint.ts
  var FIRST_PAINT_MS = 700;
  var REPORT_MS = 300;
  var FRESH_MS = 2e3;
  function paintedAt() {
    return performance.getEntriesByType("paint")[0]?.startTime;
  }
  function loadedAt() {
    if (document.readyState !== "complete") return void 0;
    return performance.getEntriesByType("navigation")[0]?.duration ?? 0;
  }
  function isPainted() {
    return paintedAt() !== void 0;
  }
  var awaitedPaint = false;
  async function firstPaint() {
    if (awaitedPaint || document.hidden || window !== top) return;
    await until(isPainted, FIRST_PAINT_MS, 4);
    awaitedPaint = true;
  }
  var pictured = false;
  async function awaitFreshPaint() {
    if (pictured) return false;
    pictured = true;
    const since = paintedAt() ?? loadedAt();
    if (since !== void 0 && performance.now() - since > FRESH_MS) return false;
    if (isPainted()) return true;
    await frameWithin(FIRST_PAINT_MS);
    await until(isPainted, REPORT_MS, 4);
    return true;
  }

  // page/input/pan.ts
  function pan() {
    const view = window === top ? visualViewport : null;
    return { x: view?.offsetLeft ?? 0, y: view?.offsetTop ?? 0 };
  }
  function isShown2({ x, y }, { offsetLeft, offsetTop, width, height }) {
    return x >= offsetLeft && y >= offsetTop && x < offsetLeft + width && y < offsetTop + height;
  }
  async function panTo(checked3) {
    const view = visualViewport;
    if (window !== top || !view || view.width > innerWidth - 30 && view.height > innerHeight - 30 || checked3.obstacle)
      return checked3;
    const hit = elementAt(checked3.point.x, checked3.point.y);
    if (!hit || isShown2(checked3.point, view)) return { ...checked3, pan: pan() };
    const before = hit.getBoundingClientRect();
    hit.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
    await nextFrame().then(nextFrame);
    const after = hit.getBoundingClientRect();
    return {
      ...checked3,
      point: { x: checked3.point.x + after.x - before.x, y: checked3.point.y + after.y - before.y },
      pan: pan()
    };
  }

  // page/input/payments.ts
  var BUTTONS2 = "button, input[type=submit], input[type=image], input[type=button], [role=button], a";
  var PAYMENT_FRAME = /card|payment|secure.?field/i;
  var MAX_BUTTON_TEXT = 60;
  var MAX_BUTTONS = 300;
  var WORDS = [
    "\u5186",
    "\u5143",
    "\u5757",
    "\uC6D0",
    "kr",
    "kr.",
    "fr",
    "fr.",
    "rs",
    "rs.",
    "rp",
    "zl",
    "tl",
    "\u0440\u0443\u0431",
    "\u0440.",
    "\u0433\u0440\u043D",
    "\u062F.\u0625",
    "\u0631.\u0633",
    "\u0111",
    ",-"
  ];
  var sum;
  function currencyWords(codes) {
    const languages = [document.documentElement.lang, navigator.language, "en"].filter(
      (tag) => /^[a-z]{2,3}(-[a-z]{2})?$/i.test(tag)
    );
    return [...new Set(languages)].flatMap(
      (language) => codes.flatMap((currency) => {
        const written = (currencyDisplay, amount) => new Intl.NumberFormat(language, { style: "currency", currency, currencyDisplay, minimumFractionDigits: 0 }).formatToParts(amount).find(({ type }) => type === "currency")?.value ?? "";
        return [written("narrowSymbol", 5), written("name", 5), written("name", 1)];
      })
    );
  }
  var COMMON = "USD EUR GBP JPY CNY CHF INR BRL RUB PLN CZK HUF SEK TRY RON BGN MXN IDR MYR AED SAR".split(" ");
  function namesSum(text2) {
    if (!new RegExp("\\p{Nd}", "u").test(text2)) return false;
    if (!sum) {
      const units = (name) => name.split(/[\s-]/).filter((word) => word.length > 3 && word === word.toLowerCase());
      const names = currencyWords(COMMON).flatMap((name) => [name, ...units(name)]);
      const words2 = [.../* @__PURE__ */ new Set([...names, ...WORDS])].map((word) => word.replace(/[.*+?^${}()|[\]\\]/g, "\\$&")).join("|");
      sum = new RegExp(
        `\\p{Nd}\\s?(?:\\p{Sc}|${words2})(?![\\p{sc=Latn}\\p{sc=Cyrl}])|(?:\\p{Sc}|(?<!\\p{L})(?:kr|fr|rs|rp|rm)\\.?)\\s?\\p{Nd}`,
        "iu"
      );
    }
    const codes = [...text2.matchAll(new RegExp("\\p{Nd}\\s?([A-Z]{3})\\b|\\b([A-Z]{3})\\s?\\p{Nd}", "gu"))].map(
      (found) => found[1] ?? found[2]
    );
    return sum.test(text2) || codes.some((code) => Intl.supportedValuesOf("currency").includes(code ?? ""));
  }
  function takesCard(form) {
    return queryDeep(form, "input, select, iframe").some(
      (field) => isRendered(field) && (field instanceof HTMLIFrameElement ? PAYMENT_FRAME.test(`${field.title} ${field.name} ${field.allow}`) : isCardField(field))
    );
  }
  function isRealLink(element) {
    const href = element.localName === "a" ? own(element).getAttribute("href") : null;
    return href !== null && !/^\s*(#!?|javascript:.*)?\s*$/i.test(href) && roleOf(element) !== "button";
  }
  function buttonAround(node) {
    const button = closest(node, (at2) => own(at2).matches(BUTTONS2));
    if (button) return isRealLink(button) ? void 0 : button;
    const points = (at2) => !!at2 && getComputedStyle(at2).cursor === "pointer";
    const outer = closest(node, (at2) => !points(at2) || !points(own(at2).parentElement));
    const text2 = points(outer) && outer.innerText || "";
    const isPlain = text2 && text2.length <= MAX_BUTTON_TEXT && !/[\n\t]/.test(text2);
    return isPlain && outer && !roleOf(outer) && outer.localName !== "label" ? outer : void 0;
  }
  var submits = (button) => /^(submit|image)$/.test(button.type ?? "");
  function paying(button) {
    if (!button) return void 0;
    const shown2 = button.innerText ?? "";
    const name = describe(button).name || shown2;
    const { form } = button;
    if (!namesSum(`${name}
${shown2}`) && !(form && submits(button) && takesCard(form))) return void 0;
    return name.slice(0, 200) || "Submit";
  }
  var paidByPress = (node) => paying(buttonAround(node));
  function paidByKey(focused) {
    if (!(focused instanceof HTMLInputElement) || focused.matches(BUTTONS2)) return paidByPress(focused);
    const { form } = focused;
    const first = form && [...own(form).elements].find(submits);
    return first ? paying(first) : form && takesCard(form) ? "Enter, in a form with a card field" : void 0;
  }
  function paidAnywhere() {
    const within = closest(document.activeElement ?? elementOf(document), (at2) => at2.localName === "form") ?? document;
    const buttons = Iterator.from(own(within).querySelectorAll(BUTTONS2)).filter(
      (one) => !isRealLink(one) && isRendered(one)
    );
    return buttons.take(MAX_BUTTONS).map(paying).find(Boolean);
  }

  // page/input/press-guard.ts
  var PRESS_EVENTS = [
    "pointerdown",
    "mousedown",
    "pointerup",
    "mouseup",
    "click",
    "auxclick",
    "dblclick",
    "contextmenu"
  ];
  var guarded;
  function guardPress(target, mustPress) {
    const mine = { target, hovered: false };
    guarded = mine;
    action.verdict = () => {
      if (guarded === mine) guarded = void 0;
      return mustPress ? mine.verdict ?? "unheard" : void 0;
    };
  }
  function dropGuard() {
    guarded = void 0;
  }
  function isHovered() {
    return !!guarded?.hovered;
  }
  function landsOnTarget({ clientX, clientY }, target) {
    const hit = elementAt(clientX, clientY);
    return !!hit && target.isConnected && reaches(target, hit);
  }
  function listenForPresses() {
    addEventListener(
      "pointermove",
      (event) => {
        if (guarded) guarded.hovered ||= landsOnTarget(event, guarded.target);
      },
      { capture: true, passive: true }
    );
    const checkPress = (event) => {
      if (!guarded || !isDriving() || !guarded.verdict && event.type !== "pointerdown") return;
      guarded.verdict ??= landsOnTarget(event, guarded.target) ? "hit" : "missed";
      if (guarded.verdict === "hit") return;
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    for (const type of PRESS_EVENTS) addEventListener(type, checkPress, true);
  }

  // page/input/ready.ts
  var RETRY_MS = 30;
  var MAX_HOLDER_DISTANCE = 6;
  var SLOW_FRAME_MS = 1e3;
  var MOVING = /transform|translate|scale|rotate|top|left|right|bottom|margin|inset|width|height/i;
  function surfaceOf(node) {
    if (!(node instanceof Element)) return node;
    const editor = editorBoxOf(node);
    if (editor || hasSurface(node)) return editor ?? node;
    const label = [...node.labels ?? []].find(hasSurface);
    const isToggle2 = /^(checkbox|radio|file)$/.test(node.type);
    if (label && isToggle2) return label;
    return FIELDS.has(roleOf(node)) && isRendered(node) ? fieldFrameOf(node) : node;
  }
  function coveredBy(hit, target) {
    const apart = [...lineage(hit)].filter((element) => !holds(element, target));
    const layer = apart.findLast((element) => /fixed|absolute|sticky/.test(getComputedStyle(element).position));
    const modal = document.querySelector("dialog:modal");
    const cover = modal && !holds(modal, target) ? modal : layer ?? hit;
    const line = describe(cover);
    return {
      kind: "covered",
      cover: { ...line, name: line.name || describe(hit).name || textOf(cover).trim().slice(0, 80) }
    };
  }
  function isAnimated(element) {
    return document.getAnimations().some(({ effect, playState }) => {
      if (playState !== "running" || !(effect instanceof KeyframeEffect) || effect.pseudoElement || !effect.target)
        return false;
      return holds(effect.target, element) && effect.getKeyframes().some((frame) => Object.keys(frame).some((name) => MOVING.test(name)));
    });
  }
  async function isMoving(surface, scrolled) {
    if (!(scrolled || askTracker("status").restless || isAnimated(elementOf(surface)))) return false;
    const centre = () => {
      const box = boxesOf(surface)[0];
      return box ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : { x: Number.NaN, y: Number.NaN };
    };
    const before = centre();
    await frameWithin(SLOW_FRAME_MS);
    await frameWithin(SLOW_FRAME_MS);
    const after = centre();
    return !(Math.hypot(after.x - before.x, after.y - before.y) < 0.5);
  }
  function isInView(surface) {
    const box = boxesOf(surface)[0];
    return !!box && box.top >= 0 && box.left >= 0 && box.bottom <= innerHeight && box.right <= innerWidth;
  }
  function reachPastBars(surface, covered2) {
    const bar = covered2.cover && closest(covered2.cover, (at2) => /fixed|sticky/.test(getComputedStyle(at2).position));
    if (!bar || bar.getBoundingClientRect().height >= innerHeight) return covered2;
    const before = scrollY;
    for (const share of [0.8, 0.2, 0.95, 0.05]) {
      const { top: top2, height } = elementOf(surface).getBoundingClientRect();
      scrollBy({ top: top2 + height / 2 - innerHeight * share, behavior: "instant" });
      const reach = reachOf(surface);
      if (reach.point) return reach;
    }
    scrollTo({ top: before, behavior: "instant" });
    return covered2;
  }
  function reachPastPinned(surface, covered2) {
    const isPinned = covered2.cover && closest(covered2.cover, (at2) => /sticky|absolute/.test(getComputedStyle(at2).position));
    for (const place of isPinned ? ["center", "end", "start"] : []) {
      own(elementOf(surface)).scrollIntoView({ block: "center", inline: place, behavior: "instant" });
      const reach = reachOf(surface);
      if (reach.point) return reach;
    }
    return covered2;
  }
  async function check(node, intent) {
    if (!node.isConnected) return { obstacle: { kind: "stale" } };
    const surface = surfaceOf(node);
    const element = imageOf(surface) ?? elementOf(surface);
    const mustAct = intent === "press" || intent === "focus";
    if (!isRendered(element) || intent !== "view" && !boxesOf(surface).length) return { obstacle: { kind: "hidden" } };
    if (mustAct && isDisabled(controlAround(node) ?? elementOf(node))) return { obstacle: { kind: "disabled" } };
    let reach = intent === "view" ? {} : reachOf(surface);
    let scrolled = false;
    if (!reach.point || !isInView(surface) && own(element).getBoundingClientRect().height < innerHeight) {
      const { x, y } = own(element).getBoundingClientRect();
      own(element).scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
      reach = reachOf(surface);
      if (!reach.point) reach = reachPastPinned(surface, reach);
      if (!reach.point) reach = reachPastBars(surface, reach);
      const moved = own(element).getBoundingClientRect();
      scrolled = moved.x !== x || moved.y !== y;
    }
    if (intent === "view") return { point: reach.point ?? { x: 0, y: 0 }, surface, scrolled: true };
    if (!reach.point) {
      const { cover } = reach;
      const inert = closest(element, (at2) => own(at2).hasAttribute("inert")) || getComputedStyle(element).pointerEvents === "none";
      if (cover && (!holds(cover, surface) || document.querySelector("dialog:modal")))
        return { obstacle: coveredBy(cover, surface) };
      return { obstacle: { kind: inert ? "disabled" : cover ? "hidden" : "offscreen" } };
    }
    if (intent !== "focus" && await isMoving(surface, scrolled)) return { obstacle: { kind: "moving" } };
    return { point: reach.point, surface, scrolled };
  }
  function revealerOf(node) {
    if (isDisabled(controlAround(node) ?? elementOf(node))) return void 0;
    const takesPointer = (at2) => hasSurface(at2) && getComputedStyle(at2).pointerEvents !== "none";
    const holder = lineage(elementOf(node)).drop(1).take(MAX_HOLDER_DISTANCE).find((at2) => takesPointer(at2) && !isAway(at2));
    return holder && own(holder).getBoundingClientRect().height < innerHeight / 2 ? holder : void 0;
  }
  function isAway(element) {
    return own(element).getBoundingClientRect().right + scrollX <= 0;
  }
  async function makeReady(node, intent, timeout, job, reveal2 = false) {
    if (!node) return { obstacle: { kind: "stale" } };
    const deadline = performance.now() + timeout;
    for (; ; ) {
      job.check();
      const readiness = await check(node, intent);
      if (!readiness.obstacle || readiness.obstacle.kind === "stale" || performance.now() >= deadline) return readiness;
      const holder = reveal2 && /^(hidden|offscreen|disabled)$/.test(readiness.obstacle.kind) && revealerOf(node);
      if (holder) return { obstacle: { ...readiness.obstacle, holder: describe(holder) } };
      const focused = readiness.obstacle.kind === "disabled" && focusedElement();
      if (focused instanceof HTMLElement && takesText(focused)) blurField(focused);
      await sleep(RETRY_MS);
    }
  }

  // page/input/actionability.ts
  var ORIGIN = { x: 0, y: 0 };
  var GONE = { id: 0, role: "" };
  var scrolls = 0;
  var typedIn;
  function typedField() {
    return typedIn?.field;
  }
  function wasTypedIn() {
    return !typedIn || typedIn.heard || rawValueOf(typedIn.field, "textbox") !== typedIn.before;
  }
  function expectTyping(field) {
    const mine = { field, before: rawValueOf(field, "textbox"), heard: false };
    typedIn = mine;
    field.addEventListener(
      "input",
      () => {
        mine.heard = rawValueOf(field, "textbox") !== mine.before || !field.isConnected;
      },
      { once: true }
    );
  }
  async function checkActionable(request, job) {
    const checked3 = await checkTarget(request, job);
    const target = request.describe && !checked3.inner && !(request.id && request.point) && nodeOf(checked3.node.id);
    if (target) describeTarget(target);
    const node = !checked3.obstacle && !checked3.inner && nodeOf(checked3.node.id);
    if (node && request.intent === "press") checked3.pays = paidByPress(node);
    if (node && request.intent === "focus") checked3.pays = paidByKey(elementOf(node));
    return checked3;
  }
  async function checkTarget(request, job) {
    dropGuard();
    await firstPaint();
    job.check();
    const { id, point } = request;
    if (id)
      return panTo(await (point ? checkThroughFrame(request, nodeOf(id), point) : checkNode(request, nodeOf(id), job)));
    if (!point) return checkFocus(request);
    const from = pan();
    return { ...checkPoint(request, { x: point.x + from.x, y: point.y + from.y }), pan: from };
  }
  async function checkNode(request, node, job) {
    const { watch: watch2, intent, timeout, reveal: reveal2, offset, carrying } = request;
    const carried = carrying && !offset ? nodeOf(carrying) : void 0;
    const list = node && carried && listUnder(node, carried);
    if (intent === "view") beginAction(watch2, node);
    if (!node) return { node: GONE, point: ORIGIN, obstacle: staleObstacle(request.id ?? 0) };
    const lost = intent === "press" && await commitBefore(node, job);
    if (lost) return { node: describe(node), point: ORIGIN, obstacle: lost };
    if (intent === "press" && isForScreenReaders(node)) {
      beginAction(watch2, node);
      return { node: describe(node), point: ORIGIN, unreachable: true };
    }
    const readiness = await makeReady(list ?? node, intent, timeout, job, reveal2);
    const line = describe(node);
    if (readiness.obstacle) return { node: line, point: ORIGIN, obstacle: readiness.obstacle };
    if (intent !== "view") beginAction(watch2, node, intent !== "focus");
    action.scrolled = intent === "view";
    if (readiness.scrolled) scrolls++;
    if (intent === "press" || intent === "hover") guardPress(readiness.surface, intent === "press");
    if (offset) return { node: line, scroll: scrolls, ...atOffset(elementOf(node), offset) };
    if (intent !== "focus") return { node: line, point: readiness.point, scroll: scrolls };
    const element = elementOf(node);
    const field = takesText(element) ? element : queryDeep(element, "input, textarea, [contenteditable]").find((at2) => takesText(at2) && isRendered(at2));
    focusOn(field ?? element, true);
    return { ...describeFocus(), point: readiness.point };
  }
  function isForScreenReaders(node) {
    if (!(node instanceof HTMLElement) || own(node).getAttribute("role") !== "button" || !isRendered(node)) return false;
    const { width, height, right, bottom } = node.getBoundingClientRect();
    return width === 1 && height === 1 && (right <= 0 || bottom <= 0);
  }
  function atOffset(element, offset) {
    const { left: left2, top: top2 } = own(element).getBoundingClientRect();
    const point = { x: left2 + offset.x, y: top2 + offset.y };
    const hit = elementAt(point.x, point.y);
    return { point, obstacle: hit && holds(element, hit) ? void 0 : { kind: "offset" } };
  }
  function checkPoint({ watch: watch2, intent }, point) {
    const hit = point.x < innerWidth && point.y < innerHeight ? elementAt(point.x, point.y) ?? pageRoot() : null;
    if (!hit) return { node: GONE, point, obstacle: { kind: "offscreen" } };
    beginAction(watch2, hit);
    if (isFrame(hit)) return { node: describe(hit), point, inner: intoFrame(hit, point) };
    const control = controlAround(hit);
    const blocked = intent === "press" && control && isDisabled(control);
    return {
      node: describe(control ?? hit),
      point,
      scroll: scrolls,
      obstacle: blocked ? { kind: "disabled" } : void 0
    };
  }
  function describeFocus() {
    const focused = focusedElement() ?? pageRoot();
    const editable = takesText(focused);
    const checked3 = { node: describe(focused), point: ORIGIN, editable, card: isCardField(focused) };
    checked3.oneCharacter = !!boxesOfCode(focused);
    typedIn = void 0;
    if (editable) expectTyping(focused);
    if (isFrame(focused)) checked3.inner = ORIGIN;
    else if (editable && focused.readOnly) checked3.obstacle = { kind: "readonly" };
    else if (!editable && (focused === document.body || focused === pageRoot())) checked3.obstacle = { kind: "no_field" };
    return checked3;
  }
  function checkFocus({ watch: watch2 }) {
    returnFocus();
    beginAction(watch2, focusedElement() ?? void 0);
    return describeFocus();
  }
  async function checkThroughFrame({ watch: watch2, intent }, frame, inner) {
    if (!frame || !isFrame(frame)) return { node: GONE, point: ORIGIN, obstacle: { kind: "stale" } };
    const node = describe(frame);
    const probe = () => {
      const point2 = outOfFrame(frame, inner);
      return { point: point2, hit: elementAt(point2.x, point2.y) };
    };
    if (probe().hit !== frame) {
      frame.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
      if (probe().hit !== frame) scrollBy({ top: probe().point.y - innerHeight / 2, behavior: "instant" });
      await nextFrame().then(nextFrame);
    }
    const { point, hit } = probe();
    if (hit !== frame && intent !== "view") {
      return {
        node,
        point,
        obstacle: !isRendered(frame) ? { kind: "hidden" } : hit ? coveredBy(hit, frame) : { kind: "offscreen" }
      };
    }
    beginAction(watch2, frame);
    return { node, point };
  }

  // page/input/caret.ts
  var CARET_MOVES = {
    ArrowLeft: ["left", "character", "word", "lineboundary"],
    ArrowRight: ["right", "character", "word", "lineboundary"],
    ArrowUp: ["backward", "line", "line", "documentboundary"],
    ArrowDown: ["forward", "line", "line", "documentboundary"],
    Home: ["backward", "lineboundary", "documentboundary", "documentboundary"],
    End: ["forward", "lineboundary", "documentboundary", "documentboundary"],
    Backspace: ["backward", "character", "word", "lineboundary"],
    Delete: ["forward", "character", "word", "lineboundary"]
  };
  function caretMove(key, { ctrlKey, altKey, metaKey }) {
    const move = CARET_MOVES[key];
    return move && [move[0], move[metaKey ? 3 : ctrlKey || altKey ? 2 : 1]];
  }
  function nextOption(key, selected2, usable) {
    const after = usable.indexOf(true, selected2 + 1);
    const before = usable.findLastIndex((can, at2) => can && at2 < selected2);
    const byKey = {
      ArrowDown: after,
      ArrowRight: after,
      ArrowUp: before,
      ArrowLeft: before,
      Home: usable.indexOf(true),
      End: usable.lastIndexOf(true)
    };
    return byKey[key] === -1 ? selected2 : byKey[key];
  }

  // page/input/keys.ts
  var CHORD_COMMANDS = { a: "selectAll", z: "undo", y: "redo" };
  var MARK_CODES = { ",": 188, "-": 189, ".": 190, "/": 191 };
  var IS_MAC = /Mac/.test(navigator.platform);
  var COMMAND_KEY = IS_MAC ? 4 : 2;
  function modifiersOf(bits = 0) {
    return { altKey: !!(bits & 1), ctrlKey: !!(bits & 2), metaKey: !!(bits & 4), shiftKey: !!(bits & 8) };
  }
  function edit(target, inputType, command, data) {
    if (own(target).dispatchEvent(
      new InputEvent("beforeinput", { inputType, data, bubbles: true, cancelable: true, composed: true })
    )) {
      if (hasEditContext(target) && (data || inputType === "insertParagraph")) paste(target, data ?? "\n");
      else document.execCommand(command, false, data);
    }
  }
  function paste(editor, text2) {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text2);
    return offerClipboard(editor, "paste", clipboardData);
  }
  function offerClipboard(target, type, clipboardData) {
    return !own(target).dispatchEvent(
      new ClipboardEvent(type, { clipboardData, bubbles: true, cancelable: true, composed: true })
    );
  }
  function keyEvent(type, { key, code, keyCode, text: text2, modifiers }) {
    const charCode = type === "keypress" ? text2?.codePointAt(0) ?? 0 : 0;
    const legacy = { keyCode: charCode || keyCode, which: charCode || keyCode, charCode };
    return new KeyboardEvent(type, {
      key,
      code,
      ...legacy,
      ...modifiersOf(modifiers),
      bubbles: true,
      cancelable: true,
      composed: true
    });
  }
  function relayKey(widget, key) {
    const unhandled = widget.dispatchEvent(keyEvent("keydown", key));
    widget.dispatchEvent(keyEvent("keyup", key));
    return unhandled;
  }
  function keyFor(character) {
    const upper = character.toUpperCase();
    const isKnown = /^[A-Z\d ]$/.test(upper);
    const code = character === " " ? "Space" : !isKnown ? "" : /\d/.test(upper) ? `Digit${upper}` : `Key${upper}`;
    const keyCode = isKnown ? upper.charCodeAt(0) : MARK_CODES[character] ?? 0;
    return { key: character, code, keyCode, text: character, modifiers: /^[A-Z]$/.test(character) ? 8 : 0 };
  }
  function pressKey(key) {
    const target = focusedElement() ?? pageRoot();
    const isLeftAlone = own(target).dispatchEvent(keyEvent("keydown", key)) && (!key.text || own(target).dispatchEvent(keyEvent("keypress", key)));
    if (isLeftAlone) actOut(focusedElement() ?? target, key);
    own(focusedElement() ?? target).dispatchEvent(keyEvent("keyup", key));
    return isLeftAlone;
  }
  function actOut(target, { key, text: text2, modifiers }) {
    const held2 = modifiersOf(modifiers);
    const { ctrlKey, metaKey, shiftKey } = held2;
    const command = shiftKey && key === "Z" ? "redo" : CHORD_COMMANDS[key.toLowerCase()];
    const move = caretMove(key, held2);
    if ((ctrlKey || metaKey) && !move) return void (command && document.execCommand(command));
    if (key === "Tab") return moveFocus(target, shiftKey ? -1 : 1);
    if (key === "Escape") return document.querySelector("dialog:modal")?.close();
    if (key === "Enter" && target instanceof HTMLInputElement && takesText(target)) return submitImplicitly(target);
    if (!takesText(target)) {
      const activates = key === "Enter" ? "a[href], button, summary, input" : key === " " ? "button, summary, input" : void 0;
      return void (activates && target.matches(activates) && target.click());
    }
    if (key === "Enter")
      edit(target, "insertParagraph", target instanceof HTMLTextAreaElement ? "insertLineBreak" : "insertParagraph");
    else if (move && (key === "Backspace" || key === "Delete")) erase(target, ...move);
    else if (move) getSelection()?.modify(shiftKey ? "extend" : "move", ...move);
    else if (text2) edit(target, "insertText", "insertText", text2);
  }
  function erase(target, direction, reach) {
    if (reach !== "character" && !String(getSelection())) getSelection()?.modify("extend", direction, reach);
    if (direction === "backward") edit(target, "deleteContentBackward", "delete");
    else edit(target, "deleteContentForward", "forwardDelete");
  }
  function submitImplicitly({ form }) {
    const parts = [...form?.elements ?? []];
    const button = parts.find(({ type }) => type === "submit");
    if (button) button.click();
    else if (parts.filter((part) => part instanceof HTMLInputElement && takesText(part)).length === 1)
      form?.requestSubmit();
  }
  function moveFocus(from, by) {
    const stops = queryDeep(
      document,
      "a[href], button, input, select, textarea, summary, [tabindex], [contenteditable]"
    ).filter(
      (element) => element === from || element.tabIndex >= 0 && !matches(element, ":disabled") && isRendered(element)
    );
    const next = stops.at((stops.indexOf(from) + by) % stops.length);
    if (next) focusOn(next);
  }

  // page/dom/values.ts
  var NUMBER = /^(?<before>\D*?)(?<digits>[.,]?\d(?:[\d.,'’\s]*\d)?)(?<after>\D*)$/u;
  var GROUPED = /^[1-9]\d{0,2}(?<mark>[.,'’\s])(?:\d{2,3}\k<mark>)*\d{3}$/u;
  function readingsOf(text2) {
    const { before = "", digits, after = "" } = NUMBER.exec(text2.trim())?.groups ?? {};
    if (!digits) return [];
    const isNegative = /[-−]/.test(before) || /^\s*[-−]$/.test(after) || before.includes("(") && after.includes(")");
    const splits = [[digits, "0"], /^(.*)[.,](\d+)$/su.exec(digits)?.slice(1) ?? []];
    return splits.flatMap(([whole, fraction]) => {
      if (whole === void 0 || !(/^\d*$/.test(whole) || GROUPED.test(whole))) return [];
      if (whole !== digits && whole.includes(digits.charAt(whole.length))) return [];
      return [Number(`${isNegative ? "-" : ""}0${whole.replace(/\D/g, "")}.${fraction}`)];
    });
  }
  function isSameNumber(shown2, given) {
    if (new RegExp("\\p{L}|^\\s*0\\d\\d", "u").test(given) || /^\s*\+\d+\s/.test(shown2)) return void 0;
    const meant = /^-?\d*\.\d+$/.test(given.trim()) ? [Number(given)] : readingsOf(given);
    const held2 = readingsOf(shown2);
    return meant.length && held2.length ? meant.some((number) => held2.includes(number)) : void 0;
  }
  function isSubsequence(part, whole) {
    let at2 = 0;
    for (const character of whole) if (part.startsWith(character, at2)) at2 += character.length;
    return at2 === part.length;
  }
  var numbersIn = (text2) => (text2.match(/\d+/g) ?? []).map(Number);
  function isSameDate(shown2, given) {
    const [held2, meant] = [numbersIn(shown2), numbersIn(given)];
    if (/^\d{1,4}([./:-]\d{1,4}){1,2}$/.test(given) && !/^\d+\.\d+$/.test(given) && held2.join() === meant.join() && !new RegExp("\\p{L}", "u").test(shown2))
      return true;
    if (!/^\d{4}-\d\d-\d\d$/.test(given)) return false;
    const names = [globalThis.document?.documentElement.lang || "en", "en"].map(
      (language) => fold(
        new Date(given).toLocaleString(/^[a-z]{2}(-[a-z]{2})?$/i.test(language) ? language : "en", {
          month: "short",
          timeZone: "UTC"
        })
      ).slice(0, 3)
    );
    const withMonth = names.some((name) => fold(shown2).includes(name)) && held2.length === 2 ? [...held2, meant[1]] : held2;
    return withMonth.toSorted().join() === meant.toSorted().join();
  }
  function addsNoNumber(shown2, given) {
    const [held2, meant] = [shown2, given].map((text2) => text2.replace(/\D/g, ""));
    const code = /^\s*\+(\d{1,3})\D/.exec(shown2)?.[1] ?? "";
    return held2 === meant || !!code && held2 === code + meant && !/^\s*(\+|00)/.test(given) && !(code === "1" && meant.startsWith("1"));
  }
  function keeps(shown2, given) {
    if (shown2 === given || isSameDate(shown2, given)) return true;
    if (shown2.includes("\n") && given.includes("\n")) return hasSameLines(shown2, given);
    const asNumbers = isSameNumber(shown2, given);
    if (asNumbers !== void 0) return asNumbers;
    if (fold(shown2) === fold(given)) return true;
    const [held2, meant] = [shown2, given].map((text2) => wordsOf(text2).join(""));
    if (!given) return !held2 || /_/.test(shown2) && !/[\p{L}\d]/u.test(shown2.replace(/^\s*\+\d{1,3}/, ""));
    const marks = (text2) => new RegExp("\\p{L}", "u").test(given) ? text2.replace(/[\p{L}\p{M}\d\s()_-]/gu, "") : "";
    const isWithin = !!meant && held2.includes(meant) && held2.length - meant.length <= 4;
    return isWithin && addsNoNumber(shown2, given) && isSubsequence(marks(given), marks(shown2));
  }
  function linesOf(text2) {
    return text2.replaceAll("\xA0", " ").replace(/[\u200b\ufeff]/g, "").split(/\r?\n/).map((line) => line.trimEnd()).filter(Boolean);
  }
  function hasSameLines(shown2, given) {
    return linesOf(shown2).join("\n") === linesOf(given).join("\n");
  }
  function listOf(value) {
    try {
      const parsed = JSON.parse(value);
      return Array.isArray(parsed) ? parsed.map(String) : void 0;
    } catch {
      return void 0;
    }
  }

  // page/fill/options.ts
  var MAX_LISTED2 = 30;
  function matching(options, text2) {
    const phrase = (words2) => ` ${wordsOf(words2).join(" ")} `;
    const tiers = [
      options.filter(({ label }) => label.trim() === text2.trim()).slice(0, 1),
      options.filter(({ value }) => value === text2).slice(0, 1),
      options.filter(({ label, value }) => fold(label) === fold(text2) || fold(value) === fold(text2)).slice(0, 1),
      options.filter(({ label }) => !!text2.trim() && phrase(label).includes(phrase(text2)))
    ];
    return tiers.find((found) => found.length) ?? [];
  }
  function optionsNamed(options, value, multiple) {
    const list = listOf(value);
    const isOne = !!value && matching(options, value).length > 0;
    const texts = multiple ? list ?? (isOne ? [value] : value.split(",").filter(Boolean)) : [value];
    if (!multiple && !isOne && list) {
      if (list.length !== 1) return { kind: "format", details: ["one option"] };
      texts[0] = list[0] ?? "";
    }
    const labels = (some) => some.slice(0, MAX_LISTED2).map(({ label }) => label);
    const chosen = /* @__PURE__ */ new Set();
    for (const text2 of texts) {
      const found = matching(options, text2);
      if (found.length > 1) return { kind: "ambiguous", details: labels(found) };
      if (!found[0] || found[0].disabled)
        return { kind: "no_option", details: labels(options.filter(({ disabled }) => !disabled)) };
      chosen.add(found[0].element);
    }
    return chosen;
  }

  // page/fill/plan.ts
  function announce2(field, ...types) {
    for (const type of types) field.dispatchEvent(new Event(type, { bubbles: true, composed: type === "input" }));
  }

  // page/fill/choices.ts
  function planToggle(field, value) {
    const word = fold(value);
    const isOwnName = [describe(field).name, field.getAttribute("value")].some((name) => name && fold(name) === word);
    const wanted = /^(false|0|no|off|unchecked)$/.test(word) ? false : /^(true|1|yes|on|checked)$/.test(word) || isOwnName || void 0;
    if (wanted === void 0) return { kind: "format", details: ["true or false"] };
    const holds2 = () => !isMixed(field) && isChecked(field) === wanted;
    if (holds2()) return { holds: holds2 };
    if (roleOf(field) === "radio" && !wanted)
      return { kind: "format", details: ["true; to clear a radio button, choose another"] };
    if (!(field instanceof HTMLInputElement)) return { needs: "click", holds: holds2 };
    return {
      set() {
        const wasMixed = field.indeterminate;
        field.click();
        if (wasMixed && !holds2()) field.click();
      },
      holds: holds2
    };
  }
  function planSelect(field, value) {
    const options = [...field.options].map((element) => ({
      element,
      label: element.label,
      value: element.value,
      disabled: element.matches(":disabled")
    }));
    const chosen = optionsNamed(options, value, field.multiple);
    if ("kind" in chosen) return chosen;
    const values = (some) => [...some].map((option) => option.value).sort().join("\n");
    const rested = field.selectedIndex === 0;
    const hasActed2 = () => rested && field.selectedIndex === 0 && action.redrawn && !touchedByAction().some((node) => nearest(elementOf(node), "[role=alert], [class*=error i]"));
    const current = () => {
      const [successor, another] = field.isConnected ? [field] : successorsOf(field);
      return another ? void 0 : successor;
    };
    return {
      current,
      set() {
        for (const option of field.options)
          if (field.multiple || chosen.has(option)) option.selected = chosen.has(option);
        announce2(field, "input", "change");
      },
      holds: () => values(current()?.selectedOptions ?? []) === values(chosen) || hasActed2() && "reset"
    };
  }
  function membersOf(group) {
    const kinds = roleOf(group) === "listbox" ? /^option$/ : /^(radio|checkbox)$/;
    const members = queryDeep(group, "input, label, [role]").filter((at2) => kinds.test(roleOf(at2)) && hasSurface(at2));
    return new Set(members.map(roleOf)).size === 1 ? members : [];
  }
  function isChosen(member) {
    return isChecked(member) || member.ariaSelected === "true";
  }
  function planGroup(group, value) {
    const members = membersOf(group);
    const kind = members[0] && roleOf(members[0]);
    if (!kind || kind === "option" && !members.some((at2) => at2.ariaSelected ?? at2.ariaChecked)) return void 0;
    const multiple = kind === "checkbox" || group.getAttribute("aria-multiselectable") === "true";
    const labelOf = (member) => nameOf(member, kind);
    const options = members.map((element) => {
      const label = labelOf(element);
      return { element, label, value: element.getAttribute("value") ?? label, disabled: isDisabled(element) };
    });
    const chosen = optionsNamed(options, value, multiple);
    if ("kind" in chosen) return chosen;
    const wrong = members.filter((member) => isChosen(member) !== chosen.has(member) && (multiple || chosen.has(member)));
    const wanted = [...chosen].map(labelOf).sort().join(", ");
    const held2 = () => membersOf(group).filter(isChosen).map(labelOf);
    return {
      needs: wrong.length ? "options" : void 0,
      options: wrong,
      // In some lists a plain click clears the other options.
      modifiers: multiple && kind === "option" ? COMMAND_KEY : 0,
      holds: () => held2().sort().join(", ") === wanted,
      value: () => held2().join(", ")
    };
  }

  // page/fill/dropdown.ts
  var LISTS = "[role=listbox], [role=menu], [role=tree]";
  var foreignLists = [];
  var stopListening = () => void 0;
  function listsOf(field) {
    const root = field.getRootNode();
    const owners = [
      field,
      ...lineage(field).drop(1).take(2).filter((at2) => roleOf(at2) === "combobox")
    ];
    const ids2 = owners.flatMap(
      (at2) => ["aria-controls", "aria-owns"].flatMap((name) => own(at2).getAttribute(name) ?? [])
    );
    const named = ids2.flatMap((list) => list.split(/\s+/)).flatMap((id) => root.getElementById?.(id) ?? []);
    if (named.length) return named;
    return roleOf(field) === "listbox" ? [field] : [...own(field).querySelectorAll(LISTS)];
  }
  function isForeignOption(option) {
    return foreignLists.some((list) => holds(list, option));
  }
  function openLists() {
    return queryDeep(document, LISTS).filter((list) => list.childElementCount > 0 && isRendered(list));
  }
  function countOf3(phrase, text2) {
    return ` ${wordsOf(text2).join("  ")} `.split(` ${wordsOf(phrase).join("  ")} `).length - 1;
  }
  function planDropdown(field, value) {
    const lists = () => [...listsOf(field), ...openLists()];
    const mentions = (root) => countOf3(value, transcribe([root], { skip: lists() }).text);
    const mentionsBefore = mentions(pageRoot());
    const isOpen = field.ariaExpanded === "true" || roleOf(field) === "listbox";
    foreignLists = isOpen ? [] : openLists();
    let clicked2;
    const hear2 = (event) => {
      const [target] = event.composedPath();
      const option = lineage(target).find((at2) => /^(option|menuitem\w*|treeitem|link)$/.test(roleOf(at2)));
      if (option) clicked2 = { option, markup: option.outerHTML, name: nameOf(option, "option") };
    };
    stopListening();
    addEventListener("pointerdown", hear2, true);
    stopListening = () => removeEventListener("pointerdown", hear2, true);
    const verdict = () => {
      stopListening();
      const typed = field instanceof HTMLInputElement ? rawValueOf(field, "combobox") : "";
      if (countOf3(value, typed) || mentions(fieldFrameOf(field)) || mentions(pageRoot()) > mentionsBefore) return true;
      if (!clicked2) return false;
      const { option, markup } = clicked2;
      if (option.ariaSelected === "true" || option.ariaChecked === "true") return true;
      return isRendered(option) && option.outerHTML !== markup && option.ariaSelected !== "false" && "unconfirmed";
    };
    return { needs: "choice", holds: verdict, value: () => verdict() === true ? clicked2?.name : void 0 };
  }

  // page/input/insert.ts
  var DRAW_MS = 2e3;
  var withoutSpace = (text2) => text2.replace(/\s/g, "");
  async function insert({ typed, text: text2 }, job) {
    await job.beginInput();
    const field = typedField();
    if (!field || field !== focusedElement()) return false;
    const isTextArea = field instanceof HTMLTextAreaElement && hasSurface(field) && !isRelay(field);
    if (!isTextArea && !isEditor(field)) return false;
    const content = () => isTextArea ? field.value : field.textContent ?? "";
    const before = content();
    if (!withoutSpace(before).includes(withoutSpace(typed))) return false;
    if (isTextArea) return field.value[field.selectionStart - 1] === "\n" && insertInTextArea(field, text2);
    if (!paste(field, text2)) return document.execCommand("insertHTML", false, markupOf(text2));
    const changed = await until(() => content() !== before, DRAW_MS, 5);
    if (changed) reacted();
    return changed;
  }
  async function pasteInEditor(editor, text2) {
    const before = drawnTextOf(editor);
    if (!paste(editor, text2)) return false;
    if (!hasSameLines(before, text2)) await until(() => drawnTextOf(editor) !== before, DRAW_MS, 5);
    return true;
  }
  async function pasteText({ text: text2 }, job) {
    const field = focusedElement() ?? pageRoot();
    if ((field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) && !hasRoom(field, text2) && !boxesOfCode(field))
      return false;
    await job.beginInput();
    const isHandled = isRelay(field) || isEditor(field) ? await pasteInEditor(field, text2) : paste(field, text2);
    if (!isHandled) insertPasted(field, text2);
    else reacted();
    return true;
  }
  function insertPasted(field, text2) {
    const isLong = text2.includes("\n");
    if (field instanceof HTMLTextAreaElement && isLong && hasRoom(field, text2)) insertInTextArea(field, text2);
    else if (isEditor(field) && isLong) document.execCommand("insertHTML", false, markupOf(text2));
    else edit(field, "insertFromPaste", "insertText", text2);
  }
  function hasRoom(field, text2) {
    const replaced = (field.selectionEnd ?? 0) - (field.selectionStart ?? 0);
    return field.maxLength < 0 || field.value.length - replaced + text2.length <= field.maxLength;
  }
  function insertInTextArea(field, text2) {
    const { selectionStart: start, selectionEnd: end, value } = field;
    const init = { inputType: "insertText", data: text2, bubbles: true, composed: true };
    if (!hasRoom(field, text2)) return false;
    if (!field.dispatchEvent(new InputEvent("beforeinput", { ...init, cancelable: true }))) return field.value !== value;
    field.setRangeText(text2, start, end, "end");
    field.dispatchEvent(new InputEvent("input", init));
    field.dispatchEvent(new Event("change", { bubbles: true }));
    return true;
  }
  function markupOf(text2) {
    const block = document.createElement("div");
    const lineOf3 = (line) => {
      block.textContent = line.replace(/^ | $|(?<= ) /g, "\xA0");
      return line ? block.outerHTML : "<div><br></div>";
    };
    return text2.split("\n").map(lineOf3).join("");
  }

  // page/fill/editors.ts
  var TELLING_TAIL = 10;
  async function selectAll(editor) {
    if (editor.dispatchEvent(keyEvent("keydown", { key: "a", code: "KeyA", keyCode: 65, modifiers: COMMAND_KEY }))) {
      if (editor instanceof HTMLTextAreaElement) editor.select();
      else getSelection()?.selectAllChildren(editor);
      document.dispatchEvent(new Event("selectionchange"));
    }
    await nextTask();
  }
  async function copyOf(editor) {
    await selectAll(editor);
    const clipboardData = new DataTransfer();
    editor.dispatchEvent(new ClipboardEvent("copy", { clipboardData, bubbles: true, cancelable: true, composed: true }));
    const selected2 = editor instanceof HTMLTextAreaElement ? editor.value : void 0;
    if (relayKey(editor, { key: "ArrowRight", code: "ArrowRight", keyCode: 39 }))
      getSelection()?.modify("move", "forward", "character");
    return clipboardData.types.includes("text/plain") ? clipboardData.getData("text/plain") : selected2;
  }
  function isCode2(editor) {
    const { whiteSpaceCollapse, textWrapMode, fontFamily } = getComputedStyle(editor);
    return isRelay(editor) || /mono/i.test(fontFamily) || whiteSpaceCollapse === "preserve" && textWrapMode === "nowrap";
  }
  function planEditor(editor, value) {
    const withoutSpace2 = (text2) => fold(text2).replaceAll(" ", "");
    const isValue = (text2) => isCode2(editor) ? hasSameLines(text2, value) : withoutSpace2(text2) === withoutSpace2(value);
    let held2;
    return {
      async set() {
        await selectAll(editor);
        if (value) return await pasteInEditor(editor, value) || edit(editor, "insertText", "insertText", value);
        const erase2 = { key: "Backspace", code: "Backspace", keyCode: 8 };
        return relayKey(editor, erase2) && edit(editor, "deleteContentBackward", "delete");
      },
      async holds() {
        const drawn = drawnTextOf(editor);
        if (isValue(drawn) && !isRelay(editor)) return true;
        held2 = value ? await copyOf(editor) : drawn;
        if (held2 !== void 0) return isValue(held2);
        const tail = linesOf(drawn);
        const isTail = tail.length >= TELLING_TAIL && hasSameLines(drawn, linesOf(value).slice(-tail.length).join("\n"));
        if (isTail) held2 = value;
        return isTail || isValue(drawn);
      },
      value: () => held2?.replaceAll("\r\n", "\n")
    };
  }

  // page/fill/inputs.ts
  var FORMATS = {
    date: "YYYY-MM-DD",
    time: "HH:MM",
    month: "YYYY-MM",
    week: "YYYY-Www",
    "datetime-local": "YYYY-MM-DDTHH:MM",
    color: "#rrggbb",
    range: "a number",
    number: "a number"
  };
  function planFormatted(field, value) {
    const copy2 = field.cloneNode();
    const text2 = value.trim().replace(/^#(\w)(\w)(\w)$/, "#$1$1$2$2$3$3");
    copy2.value = text2;
    const kept2 = field.type === "range" ? Number(copy2.value) === Number(text2) : field.type === "color" ? copy2.value === text2.toLowerCase() : !!copy2.value || !text2;
    if (!kept2 || copy2.validity.rangeOverflow || copy2.validity.rangeUnderflow) {
      const bounds = ["min", "max", "step"].filter((name) => field.hasAttribute(name)).map((name) => `${name} ${field.getAttribute(name)}`);
      return { kind: "format", details: [FORMATS[field.type] ?? "", ...bounds] };
    }
    return {
      set() {
        field.value = text2;
        announce2(field, "input", "change");
      },
      holds: () => field.value === copy2.value
    };
  }
  var MAX_PRESSES = 1e3;
  var ARROWS = { ArrowUp: 38, ArrowDown: 40, ArrowRight: 39, ArrowLeft: 37 };
  async function slide(slider, wanted, job) {
    const now = () => Number(slider.ariaValueNow);
    const up = wanted > now();
    for (const key of up ? ["ArrowUp", "ArrowRight"] : ["ArrowDown", "ArrowLeft"]) {
      for (let presses = 0; (up ? now() < wanted : now() > wanted) && presses < MAX_PRESSES; presses++) {
        job.check();
        const last = now();
        relayKey(slider, { key, code: key, keyCode: ARROWS[key] });
        await nextTask();
        if (now() === last) await nextFrame();
        if (now() === last) break;
      }
    }
  }
  function planSlider(slider, value) {
    const wanted = Number(value);
    const { ariaValueMin: min, ariaValueMax: max, ariaValueNow: before } = slider;
    if (!value.trim() || !(wanted >= Number(min ?? -Infinity) && wanted <= Number(max ?? Infinity)))
      return { kind: "format", details: ["a number", ...min ? [`min ${min}`] : [], ...max ? [`max ${max}`] : []] };
    return {
      set: (job) => slide(slider, wanted, job),
      holds: () => slider.ariaValueNow !== null && Number(slider.ariaValueNow) === wanted,
      async undo(job) {
        if (slider.ariaValueNow === before) return false;
        await slide(slider, Number(before), job);
        return slider.ariaValueNow === before;
      }
    };
  }

  // page/fill/parts.ts
  function partsOf2(group) {
    return queryDeep(group, "[role=spinbutton]").filter((part) => isPart(part) && isRendered(part));
  }
  var latest = (part) => part.isConnected ? part : successorsOf(part)[0];
  var shownBy = (part) => part ? textOf(part).replace(new RegExp("\\p{Cf}", "gu"), "").trim() : "";
  function shows(part, text2) {
    if (!/^\d+$/.test(text2)) return shownBy(part).toLowerCase().startsWith(text2.toLowerCase());
    return [shownBy(part), part?.ariaValueNow].some((held2) => held2 && Number(held2) === Number(text2));
  }
  async function typeInto(part, text2, job) {
    if (!part) return;
    job.check();
    part.blur();
    focusOn(part);
    await nextFrame();
    for (const character of /^\d/.test(text2) ? text2 : text2.slice(0, 3)) {
      getSelection()?.selectAllChildren(latest(part) ?? part);
      pressKey(keyFor(character));
      await nextTask();
      await nextTask();
      if (!/^\d/.test(text2) && shows(latest(part), text2)) return;
    }
  }
  function inOrderOf(parts, texts) {
    const placeOf2 = (part) => {
      const most = Number(part.ariaValueMax);
      const name = part.ariaLabel ?? "";
      if (most > 999 || !most && /year/i.test(name)) return 0;
      return most === 12 || !most && /month/i.test(name) ? 1 : 2;
    };
    const places = parts.slice(0, 3).map(placeOf2);
    const isISO = texts[0]?.length === 4 && new Set(places).size === 3;
    return isISO ? [...places.map((at2) => texts[at2] ?? ""), ...texts.slice(3)] : texts;
  }
  function planParts(parts, value) {
    const given = value.replace(/(?<=\d)T(?=\d)/, " ").match(new RegExp("\\d+|\\p{L}+", "gu")) ?? [];
    if (given.length !== parts.length)
      return { kind: "format", details: [parts.map((part) => part.ariaLabel ?? "a number").join(", ")] };
    const before = parts.map(shownBy);
    const writeAll = async (texts2, job) => {
      for (const [at2, part] of parts.entries())
        if (!shows(latest(part), texts2[at2] ?? "")) await typeInto(latest(part), texts2[at2] ?? "", job);
    };
    const showAll = (texts2) => parts.every((part, at2) => shows(latest(part), texts2[at2] ?? ""));
    const texts = inOrderOf(parts, given);
    return {
      set: (job) => writeAll(texts, job),
      current: () => latest(parts[0]),
      holds: () => showAll(texts),
      value: () => parts.map((part) => shownBy(latest(part))).join(" "),
      async undo(job) {
        if (showAll(before) || !before.every((text2) => /^\d/.test(text2))) return false;
        await writeAll(before, job);
        return showAll(before);
      }
    };
  }

  // page/fill/suggestions.ts
  var floats = (element) => /absolute|fixed/.test(getComputedStyle(element).position);
  function suggestionsFor(field, value) {
    const start = fold(value).slice(0, 3);
    const brought = touchedByAction().slice(0, 100).filter((node) => node.isConnected).map(elementOf);
    const layers = [
      ...new Set(brought.map((element) => closest(element, (at2) => floats(at2) || roleOf(at2) === "listbox")))
    ];
    const offering = layers.filter((layer) => !!layer).filter((layer) => start && !holds(layer, field) && fold(textOf(layer)).includes(start));
    const expanded = closest(field, (at2) => own(at2).ariaExpanded === "true" && roleOf(at2) === "combobox") ? [fieldFrameOf(field)] : [];
    return [...listsOf(field), ...offering, ...expanded].filter(
      (list) => isRendered(list) && (textOf(list).trim() || expanded.includes(list))
    );
  }

  // page/fill/text.ts
  var MAX_TYPED = 64;
  var MAX_TYPING_MS = 1e3;
  var MAX_EDIT = 1e4;
  var BACKSPACE = { key: "Backspace", code: "Backspace", keyCode: 8 };
  function put(field, value) {
    const stroke = { key: "Unidentified", code: "", keyCode: 229 };
    field.select();
    field.dispatchEvent(keyEvent("keydown", stroke));
    if (focusedElement() === field && value.length < MAX_EDIT) {
      edit(field, value ? "insertText" : "deleteContentBackward", value ? "insertText" : "delete", value);
    } else if (field.value !== value) {
      field.value = value;
      announce2(field, "input", "change");
    }
    field.dispatchEvent(keyEvent("keyup", stroke));
  }
  var Typist = class {
    constructor(field, job) {
      this.field = field;
      this.job = job;
    }
    field;
    job;
    /** Whether the page has kept a key from the field, to deal with it itself. */
    tookKeys = false;
    /** Kept here too, since the next action may begin before the next key. */
    openedDialog = false;
    check() {
      this.job.check();
      if (action.asked || this.openedDialog) throw new PageFault("internal", "The call was stopped.");
    }
    async press(key) {
      this.check();
      if (focusedElement() !== this.field) return false;
      if (!pressKey(key)) this.tookKeys = true;
      this.openedDialog = action.asked;
      await nextTask();
      const focused = focusedElement();
      if (!this.field.isConnected && focused && successorsOf(this.field).includes(focused))
        this.field = focused;
      return true;
    }
    async type(text2) {
      const began = performance.now();
      const left2 = [...text2];
      while (left2.length) {
        this.check();
        if (performance.now() - began > MAX_TYPING_MS && !this.tookKeys && focusedElement() === this.field)
          return void edit(this.field, "insertText", "insertText", left2.join(""));
        if (!await this.press(keyFor(left2.shift()))) return;
      }
    }
    async overtype(text2) {
      this.field.select();
      await (text2 ? this.type(text2) : this.press(BACKSPACE));
    }
    /** For a mask that knows nothing of a selection. */
    async eraseAndType(text2) {
      getSelection()?.modify("move", "forward", "documentboundary");
      for (let before = "", left2 = MAX_TYPED; this.field.value !== before && left2; left2--) {
        before = this.field.value;
        if (!await this.press(BACKSPACE)) return;
      }
      await this.type(text2);
    }
  };
  async function write(typist, text2) {
    const canType = typist.field instanceof HTMLInputElement && text2.length <= MAX_TYPED && /^[^\p{C}\p{M}\p{Extended_Pictographic}]*$/u.test(text2);
    if (!canType || focusedElement() !== typist.field) return put(typist.field, text2);
    const before = typist.field.value;
    const isDone = () => keeps(typist.field.value, text2) || focusedElement() !== typist.field || !typist.field.value;
    await typist.overtype(text2);
    if (isDone() || /[,; ]/.test(text2) && text2.endsWith(typist.field.value)) return;
    if (before) await typist.eraseAndType(text2);
    if (isDone()) return;
    if (!typist.tookKeys) put(typist.field, text2);
  }
  function planCode(boxes, value) {
    const code = value.replace(/[\s-]/g, "");
    if (code.length > boxes.length) return { kind: "too_long", details: [String(boxes.length)] };
    const held2 = () => boxes.map((box) => box.value).join("");
    return {
      async set(job) {
        for (const [at2, character] of [...code].entries()) {
          const box = boxes[at2];
          if (!box.isConnected) return;
          focusOn(box);
          await new Typist(box, job).overtype(character);
          if (at2 < code.length - 1) await awaitRoom();
        }
      },
      holds: () => held2().toLowerCase() === code.toLowerCase(),
      value: held2
    };
  }
  function planText(first, value) {
    const boxes = value.length > 1 && boxesOfCode(first);
    if (boxes) return planCode(boxes, value);
    if (first.maxLength >= 0 && value.length > first.maxLength)
      return { kind: "too_long", details: [String(first.maxLength)] };
    const offers = roleOf(first) === "combobox" || /list|both/.test(first.ariaAutoComplete ?? "");
    const searches = first.type === "search" || first.closest("[role=search], search") || /^(q|query|search)$/.test(first.name);
    const dropdown = offers && !searches && value ? planDropdown(first, value) : void 0;
    const before = first.value;
    let typist;
    const current = () => {
      const field = typist?.field ?? first;
      const [successor, another] = field.isConnected ? [field] : successorsOf(field);
      return another ? void 0 : successor;
    };
    const held2 = () => current()?.value ?? "";
    return {
      set(job) {
        typist = new Typist(first, job);
        return write(typist, value);
      },
      current,
      holds: () => keeps(held2(), value) || (dropdown?.holds() ?? false),
      value: () => held2() ? void 0 : dropdown?.value?.(),
      async undo(job) {
        const field = current();
        if (!field || held2() === before || !held2() || dropdown) return false;
        focusOn(field);
        await write(new Typist(field, job), before);
        return held2() === before;
      },
      needs: dropdown && "suggestion"
    };
  }

  // page/fill/fill.ts
  var underWay;
  function isField(element) {
    return FIELDS.has(roleOf(element)) || own(element).hasAttribute("aria-pressed") || matches(element, "input[type=file], [aria-haspopup=listbox]");
  }
  function isGroup(element) {
    return /^(radio)?group$/.test(roleOf(element)) && membersOf(element).length > 1;
  }
  function fieldOf(node) {
    const element = elementOf(node);
    if (element instanceof HTMLLabelElement && element.control) return element.control;
    const parent2 = matches(element, "input[aria-hidden=true]") && own(element).parentElement;
    if (parent2 && partsOf2(parent2).length > 1) return parent2;
    if (isGroup(element) || !isField(element) && partsOf2(element).length > 1) return element;
    const [box] = own(element).querySelectorAll("input");
    if (box && !isField(element) && boxesOfCode(box)) return box;
    if (isField(element) && (matches(element, "input, select, textarea") || roleOf(element) !== "combobox"))
      return element;
    const inside = queryDeep(element, "*").filter(
      (inner) => isField(inner) && isRendered(inner) && !(roleOf(inner) === "listbox" && isField(element))
    );
    if (inside.length === 1) return inside[0];
    return isField(element) ? element : closest(element, isEditor);
  }
  function isToggle(field) {
    return TOGGLES.has(roleOf(field)) || own(field).hasAttribute("aria-pressed");
  }
  function planFor(field, value) {
    const role = roleOf(field);
    if (field instanceof HTMLSelectElement) return planSelect(field, value);
    if (isToggle(field)) return planToggle(field, value);
    const parts = isPart(field) ? [field] : isField(field) ? [] : partsOf2(field);
    if (parts.length) return planParts(parts, value);
    if (isRelay(field) || isEditor(field))
      return matches(field, "[readonly], [aria-readonly=true]") ? { kind: "readonly" } : planEditor(field, value);
    if (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) {
      if (field.type === "file") return { kind: "file_input" };
      if (field.readOnly) return role === "combobox" ? planDropdown(field, value) : { kind: "readonly" };
      return field instanceof HTMLInputElement && FORMATS[field.type] ? planFormatted(field, value) : planText(field, value);
    }
    if (role === "slider" || role === "spinbutton") return planSlider(field, value);
    if (role === "textbox") return { kind: "readonly" };
    return (role === "listbox" || isGroup(field)) && planGroup(field, value) || planDropdown(field, value);
  }
  function shownValue(field, plan) {
    const known = isSecret(field) ? void 0 : plan.value?.();
    if (known !== void 0) return shorten(known, MAX_VALUE);
    if (isToggle(field)) return isMixed(field) ? "mixed" : String(isChecked(field));
    const role = roleOf(field);
    return reportedValueOf(field, role === "button" ? "combobox" : role);
  }
  function mentionsOf(value) {
    return value.trim() ? fold(transcribe([pageRoot()]).text).split(fold(value)).length - 1 : 0;
  }
  async function judge(field, plan, value, leftOnBlur) {
    if (field.isConnected || plan.current?.()) return plan.holds();
    if (takesText(field) && mentionsOf(value)) return true;
    return leftOnBlur && value && !askTracker("status").reached ? false : "gone";
  }
  async function finishTyping(field, isKept, request, typed, job) {
    const layers = suggestionsFor(field, request.value);
    if (layers.length && !request.keysFollow) leaveOpen({ field, isKept, layers });
    if (request.keysFollow || layers.length || typed.leaving || !commit(field)) return typed;
    const left2 = await settle({}, job);
    return {
      ...left2,
      events: [...typed.events ?? [], ...left2.events ?? []],
      loadsFrame: typed.loadsFrame || left2.loadsFrame
    };
  }
  async function fill(request, job) {
    dropGuard();
    const node = nodeOf(request.id);
    if (!node) return { node: GONE, value: "", obstacle: staleObstacle(request.id) };
    const earlier = request.check && underWay && holds(node, underWay.field) ? underWay : void 0;
    const field = earlier?.field ?? fieldOf(node);
    if (!field) return { node: describe(node), value: "", obstacle: noFieldObstacle(node) };
    const shown2 = node instanceof Element && hiddenInputOf(node) ? node : field;
    if (request.describe && !request.check) describeTarget(shown2, request.id, true);
    const untouched = { node: describe(shown2), value: "" };
    const obstacle = request.check ? void 0 : await commitBefore(shown2, job) ?? (await makeReady(shown2, "focus", request.timeout, job)).obstacle;
    const plan = obstacle ?? earlier?.plan ?? planFor(field, request.value);
    if ("kind" in plan) return { ...untouched, obstacle: plan };
    const needs = request.check ? void 0 : plan.needs;
    underWay = needs && { field, plan };
    if (!request.check && !request.card && request.value && isCardField(field)) return { ...untouched, needs: "card" };
    if (needs && !plan.set)
      return { ...untouched, needs, options: plan.options?.map(describe), modifiers: plan.modifiers };
    if (!request.check) {
      await job.beginInput();
      if (!field.isConnected) return { ...untouched, obstacle: staleObstacle(request.id) };
      beginAction(request.watch, field);
      if (!holds(field, focusedElement() ?? document)) focusOn(field);
      leaveOpen(takesText(field) ? { field, isKept: plan.holds, layers: [] } : void 0);
      await plan.set?.(job);
      leaveOpen(void 0);
      reacted();
    }
    explain(shown2);
    let waited = await settle({}, job);
    const typedIn2 = plan.current?.() ?? field;
    const wasThere = typedIn2.isConnected;
    const early = wasThere && (isRelay(field) || isEditor(field)) && !isPart(field) ? await plan.holds() : void 0;
    if (!needs && wasThere && takesText(typedIn2))
      waited = await finishTyping(isPart(typedIn2) ? field : typedIn2, () => early ?? plan.holds(), request, waited, job);
    const verdict = !!needs || !!waited.leaving || (early ?? await judge(field, plan, request.value, wasThere));
    const now = plan.current?.() ?? field;
    explain(now);
    const filled = {
      ...untouched,
      value: needs || !now.isConnected ? request.value : shownValue(now, plan),
      needs
    };
    if (!now.isConnected && isSecret(field)) filled.value = MASK;
    if (!needs && !untouched.node.name && field.isConnected) filled.node = describe(shown2);
    if (!verdict) {
      job.check();
      filled.obstacle = { kind: "rejected" };
      if (now.isConnected) filled.restored = await plan.undo?.(job);
      else filled.doubt = "gone";
      if (filled.restored) commit(now);
    }
    const report = request.report && !needs ? changes() : void 0;
    return {
      ...filled,
      doubt: typeof verdict === "string" ? verdict : filled.doubt,
      settled: { ...waited, changes: report }
    };
  }

  // page/read/table.ts
  var TABLES = "table:not([role=presentation], [role=none]), [role=table], [role=grid], [role=treegrid]";
  var ROWS2 = "tr, [role=row]";
  var MAX_COLUMNS = 16384;
  function* below(parent2, isWanted) {
    const style = getComputedStyle(parent2);
    for (const child of !shadowOf(parent2) && drawnChildren(parent2, style, style.display) || childrenOf(parent2)) {
      if (!(child instanceof Element) || getComputedStyle(child).display === "none") continue;
      if (isWanted(child)) yield child;
      else yield* below(child, isWanted);
    }
  }
  var rowsIn = (table) => below(table, (element) => matches(element, ROWS2));
  function fieldText(field) {
    const role = roleOf(field);
    if (TOGGLES.has(role)) return String(isChecked(field));
    const value = role === "button" ? "" : rawValueOf(field, role);
    return value && isSecret(field) ? MASK : value;
  }
  var VALUED = "input, select, textarea, [role=checkbox], [role=switch]";
  function cellText(cell, isHeader2 = false) {
    if (matches(cell, VALUED)) return fieldText(cell);
    const { text: text2 } = transcribe([cell], { marks: true });
    if (!own(cell).childElementCount || isHeader2 && text2.trim()) return text2.trim();
    const shown2 = (selector) => [...own(cell).querySelectorAll(selector)].filter(isRendered);
    const besideWords = (field) => TOGGLES.has(roleOf(field)) ? `[${isChecked(field) ? "x" : " "}]` : fieldText(field);
    const words2 = [text2, ...isHeader2 ? [] : shown2(VALUED).map(text2.trim() ? besideWords : fieldText)];
    const pictures = () => shown2("img, [role=img]").map((picture) => nameOf(picture, "img"));
    return words2.filter(Boolean).join(" ").trim() || tidy(pictures().join(" "));
  }
  function numberOf(element, attribute) {
    const place = Number(own(element).getAttribute(attribute));
    return place >= 1 ? place - 1 : void 0;
  }
  function isHeader(row, cells) {
    const heads = (cell) => matches(cell, "th:not([scope=row]), [role=columnheader]");
    const isBlank = (cell) => !own(cell).textContent?.trim();
    return !!own(row).closest("thead") || cells.some(heads) && cells.every((cell) => heads(cell) || isBlank(cell));
  }
  function tableSource(root) {
    const names = [];
    const rows = () => {
      const drawn = [];
      const heads = [];
      const hasTiers = rowsIn(root).take(2).filter((row) => isHeader(row, [...row.children])).toArray().length > 1;
      for (const element of rowsIn(root).filter(isRendered)) {
        const parts = [...below(element, (part) => isCell(part, tagOf(part)))];
        const isHead = isHeader(element, parts);
        const columns = Columns.inRow(element, tagOf(element));
        const cells = [];
        for (const part of parts) {
          columns.advanceTo(part);
          const column = Math.min(numberOf(part, "aria-colindex") ?? columns.column, MAX_COLUMNS);
          const text2 = cellText(part, isHead);
          cells[column] = text2;
          for (let span = isHead && !drawn.length ? hasTiers ? columns.span : 1 : 0; span--; ) {
            heads[column + span] ??= [];
            heads[column + span]?.push(tidy(text2));
          }
        }
        const isNamed2 = (text2) => !text2 || heads.some((words2) => words2.includes(tidy(text2)));
        const repeatsNames = isHead ? cells.every((cell, at2) => !cell || !!heads[at2]?.includes(tidy(cell))) : !!own(element).closest("tfoot") && parts.every((part) => isNamed2(cellText(part, true)));
        if (!repeatsNames && parts.length) drawn.push({ element, cells, index: numberOf(element, "aria-rowindex") });
      }
      heads.forEach((words2, at2) => {
        names[at2] = [...new Set(words2)].join(" ").trim();
      });
      return drawn;
    };
    return { root, rows, names };
  }

  // page/find/details.ts
  var MAX_ALL = 1e4;
  var MAX_TEXT6 = 2e4;
  function detailsOf(node) {
    if (!(node instanceof Element)) return { text: tidy(textOf(node)) };
    const role = roleOf(node);
    return {
      text: shorten(transcribe([node], { limit: MAX_TEXT6, marks: true }).text.trim(), MAX_TEXT6),
      value: FIELDS.has(role) ? cellText(node) || reportedValueOf(node, role) : "",
      href: linkOf(node)
    };
  }

  // page/find/tokens.ts
  var LETTERS = { \u00DF: "ss", \u00F8: "o", \u0142: "l", \u0111: "d", \u00E6: "ae", \u0153: "oe", \u0131: "i", \u03C2: "\u03C3" };
  var OPTIONAL_MARKS = /[\u0591-\u05c7]|[\u064b-\u065f]|\u0670|\u0640|\ufe0f/g;
  var UNSPACED = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}\\p{sc=Thai}\u30FC";
  var UNSPACED_START = new RegExp(`^[${UNSPACED}]`, "u");
  var TOKEN = new RegExp(
    `[${UNSPACED}]+|(?:(?![${UNSPACED}])[\\p{L}\\p{M}])+|\\p{N}+|[\\p{So}\\p{Sc}\u2039\u203A\xAB\xBB]|(?<!\\w)\\p{Sm}|^(?:-|\\?|\\.\\.\\.)$`,
    "gu"
  );
  function plain(text2) {
    const folded = fold(text2);
    if (!/[^ -~]/.test(folded)) return folded;
    return folded.replace(OPTIONAL_MARKS, "").replace(/[ßøłđæœıς]/g, (letter) => LETTERS[letter] ?? letter).normalize("NFC");
  }
  function isUnspaced(token) {
    return UNSPACED_START.test(token);
  }
  function isWord(token) {
    return /^[\p{L}\p{N}]/u.test(token);
  }
  function tokensOf(text2) {
    const tokens = [];
    for (const token of plain(text2).replace(/'s\b/g, "").match(TOKEN) ?? []) {
      if (token.length <= 2 || !isUnspaced(token)) tokens.push(token);
      else for (let at2 = 0; at2 < token.length - 1; at2++) tokens.push(token.slice(at2, at2 + 2));
    }
    return tokens;
  }
  function spaced(identifier) {
    return identifier.replace(/([a-z])([A-Z])/g, "$1 $2");
  }
  function singular(word) {
    if (word.length < 4 || !word.endsWith("s") || /(ss|us|is|^news)$/.test(word)) return word;
    return word.replace(/(?<=[^aeiou]{2}|..[^aeiouvk])ies$/, "y").replace(/(?<=ss|x|ch|sh)es$|s$/, "");
  }
  function stem(word) {
    return word.replace(/(?<=.{3})(ing|ed|e)$|(?<=.{4})(ation|ion|ment|ure|er|y)$/, "").replace(/(.)\1$/, "$1");
  }

  // page/find/clues.ts
  var LABELS2 = ["title", "aria-description", "data-tooltip", "data-original-title", "data-bs-title"];
  var IDENTIFIERS = ["id", "name", "class", "data-testid", "data-test", "data-action", "data-icon", "icon", "rel"];
  var MAX_CLUE = 300;
  var MAX_OPTIONS3 = 300;
  function attributes2(element, names) {
    if (!own(element).hasAttributes()) return "";
    return names.map((name) => own(element).getAttribute(name)?.slice(0, MAX_CLUE) ?? "").join(" ");
  }
  function identifiersOf(element) {
    const utilities = /\S*[:[]\S*|\b(text|font|bg|border|flex|items|justify|overflow|max|min|top|bottom|left|right|select)-\S+/g;
    return spaced(attributes2(element, IDENTIFIERS).replace(utilities, "")).trim();
  }
  function iconsOf(element) {
    if (!own(element).firstElementChild) return "";
    const parts = [...own(element).querySelectorAll("i, span, svg, use, img, [icon], [name]")].slice(0, 6);
    const fileOf = (part) => /[^/#]{0,60}$/.exec(attributes2(part, ["src", "href", "xlink:href"]).trim())?.[0] ?? "";
    return parts.map((part) => `${identifiersOf(part)} ${fileOf(part)}`).join(" ");
  }
  function purposeOf(element, role) {
    const words2 = [];
    if (element instanceof HTMLInputElement) {
      if (!/^(text|button|submit|checkbox|radio)$/.test(element.type)) words2.push(element.type);
      if (element.type === "file") words2.push("upload");
      if (element.name === "q") words2.push("search");
      words2.push(element.autocomplete.replace(/^(on|off)$/, ""));
    }
    const { type, form } = element;
    if (form && (type === "submit" || type === "image")) words2.push("submit");
    if (role === "link" && own(element).getAttribute("href") === "/") words2.push("home logo");
    if (role === "link" && own(element).hasAttribute("download")) words2.push("download");
    if (element.localName === "h1") words2.push("main page title");
    if (element.localName === "time") words2.push("date time");
    if (role === "alert" || role === "status") words2.push("message");
    if (role === "checkbox" && element.closest("th, thead, [role=columnheader]")) words2.push("select all");
    if (role === "searchbox") words2.push("search");
    else if (!CONTROLS.has(role) && role !== "text") words2.push(role);
    if (matches(element, "[aria-current]:not([aria-current=false]), [aria-selected=true], :checked"))
      words2.push("current selected active checked");
    return words2.join(" ");
  }
  function columnOf(element) {
    return element.closest("td, [role=gridcell], [role=cell]") && placeOf(element)?.column || "";
  }
  function valueClue(element) {
    if (element instanceof HTMLSelectElement)
      return [...element.options].slice(0, MAX_OPTIONS3).map((option) => option.label).join(" | ");
    const isTyped = element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement;
    if (!isTyped || /^(checkbox|radio)$/.test(element.type) || !element.value || isSecret(element)) return "";
    return element.value.slice(0, MAX_CLUE);
  }
  function cluesOf3({ node, role }) {
    const shown2 = node instanceof Element ? node : own(node).parentElement;
    if (!shown2) return [];
    const element = hiddenInputOf(shown2) ?? shown2;
    const clues = [];
    const add = (text2, trust, why) => text2.trim() && clues.push({ text: text2, trust, why });
    add(identifiersOf(element), 0.62, "markup");
    if (node === shown2) add(purposeOf(element, role), 0.75, "type");
    add(attributes2(shown2, LABELS2), 0.9, "tooltip");
    if (role === "text" || CONTROLS.has(role))
      add(columnOf(shown2), /^(text|gridcell)$/.test(role) ? 0.95 : 0.65, "column");
    if (!CONTROLS.has(role)) return clues;
    if (FIELDS.has(role)) {
      add(attributes2(element, ["placeholder", "aria-placeholder", "data-placeholder"]), 0.85, "placeholder");
      add(valueClue(element), 0.6, "value");
    }
    const hidesItsWords = role === "combobox" || shown2.hasAttribute("aria-label") || shown2.hasAttribute("aria-labelledby");
    if (hidesItsWords && !shown2.matches("select, textarea, [contenteditable], [role=listbox], [role=textbox]"))
      add(contentOf(shown2), 0.9, "text");
    add(iconsOf(shown2), 0.72, "icon");
    if (role === "link") add(attributes2(shown2, ["href"]), 0.55, "address");
    return clues;
  }

  // page/find/surroundings.ts
  var PLACES = /^(header|footer|nav|aside|main|form|dialog|table|article|search)$/;
  function strongest(a, b, scale = 1) {
    return b ? b.map((strength, at2) => Math.max(strength * scale, a?.[at2] ?? 0)) : a;
  }
  function placer(terms, read3) {
    const boxes = /* @__PURE__ */ new Map();
    let previous;
    let heading;
    const boxOf5 = (node) => {
      const unplaced = [];
      let at2 = node;
      for (; at2 && !boxes.has(at2) && (at2 === node || at2 !== document.documentElement); at2 = parentOf(at2))
        unplaced.push(at2);
      return unplaced.reduceRight(addBox, at2 ? boxes.get(at2) : void 0);
    };
    const addBox = (parent2, node) => {
      const box = { node, parent: parent2, size: 0, called: parent2?.called, inDialog: !!parent2?.inDialog };
      if (parent2 && node instanceof Element) {
        const place = own(node).getAttribute("role") ?? (PLACES.test(tagOf(node)) ? tagOf(node) : "");
        box.inDialog ||= /dialog$/.test(place);
        box.called = strongest(box.called, read3(place)?.strengths);
        box.called = strongest(box.called, read3(identifiersOf(node))?.strengths, 0.75);
      }
      boxes.set(node, box);
      return box;
    };
    return (item, name) => {
      const box = boxOf5(item.node);
      const reading2 = read3(name);
      const isControl = CONTROLS.has(item.role);
      const lent = reading2?.strengths.map(
        (strength, at2) => isControl && item.role !== "link" && !terms[at2]?.qualifies ? strength / 2 : strength
      );
      for (let at2 = box; at2; at2 = at2.parent) {
        at2.size++;
        at2.describes ||= /^(text|row|heading|link)$/.test(item.role);
        at2.inside = strongest(at2.inside, lent);
      }
      if (!isControl && item.text === void 0) box.called = strongest(box.called, reading2?.strengths, 0.9);
      previous = { item, name, reading: reading2, box, heading, previous };
      if (item.role === "heading") heading = previous;
      return previous;
    };
  }
  function intimacy({ size, parent: parent2 }) {
    const near = 1 / (1 + Math.max(0, size - 2) / 25);
    return parent2 ? near : near / 2;
  }
  function isUnder(candidate, heading) {
    let section = heading.box;
    while (section.parent && section.size <= heading.box.size) section = section.parent;
    for (let at2 = candidate.box; at2; at2 = at2.parent) if (at2 === section) return true;
    return false;
  }
  function around(candidate, visibleOnly = false) {
    const { box, heading, previous } = candidate;
    let found = visibleOnly ? void 0 : strongest(void 0, box.parent?.called, 0.85);
    for (let at2 = box; at2; at2 = at2.parent) {
      const isRow2 = at2.node instanceof HTMLTableRowElement && at2.size < 30;
      found = strongest(found, at2.inside, isRow2 ? Math.max(0.95, intimacy(at2)) : intimacy(at2));
      if (isRow2 && visibleOnly) break;
    }
    if (heading?.reading && isUnder(candidate, heading)) found = strongest(found, heading.reading.strengths, 0.92);
    if (previous?.item.role === "text") found = strongest(found, previous.reading?.strengths, 0.8);
    return found;
  }

  // page/find/lacks.ts
  var NEAR2 = 0.55;
  function namesIn(query, { terms, noun }) {
    const words2 = query.trim().match(new RegExp(`(?<![\\p{L}\\d])\\d+(?![\\p{L}\\d])|(?<=[\\s"\u201C'])\\p{Lu}[\\p{L}\\d]+`, "gu")) ?? [];
    return [...new Set(words2)].flatMap((word) => {
      const token = singular(tokensOf(word)[0] ?? "");
      const term = terms.findIndex((at2) => at2 !== noun && !at2.kind && at2.weight >= 1 && at2.word === token);
      return term < 0 ? [] : [{ word, term }];
    });
  }
  function lacking(names, candidate) {
    if (!names.length) return void 0;
    const { node, role } = candidate.item;
    const value = node instanceof Element && !isSecret(node) ? tokensOf(rawValueOf(node, role)) : [];
    const near = around(candidate, true);
    const shows2 = ({ word, term }) => Math.max(candidate.reading?.strengths[term] ?? 0, near?.[term] ?? 0) >= NEAR2 || value.includes(tokensOf(word)[0] ?? "");
    return names.filter((name) => !shows2(name)).map(({ word }) => word);
  }

  // page/find/vocabulary.ts
  var SYNONYMS = `
log in, sign in, log on, sign on, anmelden, connexion, iniciar sesion, entrar, \u767B\u5F55, \u767B\u5165, \u0432\u043E\u0439\u0442\u0438
log out, sign out, log off, sign off, abmelden, deconnexion, \u9000\u51FA
sign up, register, registration, create account, join, enroll, get started, registrieren, \u6CE8\u518C
subscribe, sign up, join, follow
search, find, look up, magnifying, magnifier, query, \u{1F50D}, \u{1F50E}, suche, suchen, rechercher, buscar, \u641C\u7D22, \u691C\u7D22, \uAC80\uC0C9, \u043F\u043E\u0438\u0441\u043A, \u0628\u062D\u062B
filter, refine, funnel
filter, search
sort, order by
close, dismiss, x, \xD7, \u2715, \u2716, \u274C, times, xmark, cross, exit, schliessen, fermer, cerrar, \u5173\u95ED
cancel, abort, discard, never mind, abbrechen, annuler, cancelar, \u53D6\u6D88
delete, remove, trash, bin, discard, erase, \u{1F5D1}, loschen, supprimer, eliminar, \u5220\u9664, \u524A\u9664
edit, modify, change, amend, update, rename, pencil, pen, \u270F, \u270E, bearbeiten, modifier, editar, \u7F16\u8F91, \u7DE8\u96C6
add, new, create, plus, +, \u2795
compose, write, new message
increase, increment, plus, +, more
decrease, decrement, minus, \u2212, -, fewer, less, reduce
save, apply, update, \u{1F4BE}, speichern, enregistrer, guardar, \u4FDD\u5B58
submit, send, post, publish, go, absenden, envoyer, enviar, \u63D0\u4EA4, \u9001\u4FE1
confirm, ok, okay, yes, done, \u2713, \u2714
accept, agree, allow, approve, consent, ok, got it, akzeptieren, accepter, aceptar
reject, decline, deny, refuse, disagree, no thanks, ablehnen, refuser
next, forward, continue, proceed, \u203A, \xBB, >, \u2192, \u276F, chevron right, arrow right, weiter, suivant, siguiente
previous, prev, back, \u2039, \xAB, <, \u2190, \u276E, chevron left, arrow left, zuruck
reset, clear, start over
refresh, reload, sync, retry, try again, \u21BB, \u27F3
settings, preferences, options, configuration, config, gear, cog, \u2699, einstellungen, \u8BBE\u7F6E, \u8A2D\u5B9A
menu, hamburger, burger, bars, \u2630, \u2261, toggler
more, options, actions, overflow, ellipsis, kebab, dots, ..., \u22EE, \u22EF
load, show, see, view, display, reveal
open, view, details
expand, show more, unfold
collapse, hide, minimize
help, support, faq, ?, question
info, information, about, details
home, home page, house, \u{1F3E0}
select all, check all, toggle all
account, profile, user, avatar, \u{1F464}
user name, user id, login, handle
password, passcode, passphrase, pwd, passwort, contrasena, \u5BC6\u7801, \u043F\u0430\u0440\u043E\u043B\u044C
forgot, forgotten, lost, recover, reset
remember, stay, keep
otp, one time, verification, 2fa
email, mail, envelope, \u2709, \u90AE\u7BB1
phone, telephone, tel, mobile, cell, phone number
first name, given name, forename, fname, vorname, prenom
last name, surname, family name, lname, nachname
zip, zip code, postcode, postal code, postal, plz
city, town, locality
state, province, region, county
street, address
company, organization, organisation, business, employer
birthday, birth, dob, born
website, url, site, home page
bio, biography, about
description, details, notes, summary
comment, reply, discussion, respond
message, body, content
recipient, to, payee, beneficiary
from, origin, source, sender
to, destination, target
start, begin, from
end, until, finish
depart, departure, leaving, outbound
cart, shopping cart, basket, bag, trolley, \u{1F6D2}, warenkorb, panier, carrito
buy, purchase, check out, pay, place order
coupon, promo, promotion, discount, voucher
price, cost, amount, fee, $, \u20AC, \xA3, \xA5, \u20B9
quantity, qty, count
shipping, delivery
card, cc, credit
cvv, cvc, csc, security code
expiry, expiration, expires, exp
terms, conditions, tos, agreement
policy, notice, statement
favorite, favourite, wish list, heart, like, \u2661, \u2665, \u2764
bookmark, save, \u{1F516}
star, favorite, \u2605, \u2606, \u2B50
like, thumbs up, up vote, \u{1F44D}
dislike, thumbs down, down vote, \u{1F44E}
notification, alert, bell, \u{1F514}
error, alert, warning, invalid
attach, attachment, paper clip, \u{1F4CE}
upload, attach, import, browse, choose file
download, export, \u2B07
copy, duplicate, clone, clipboard, \u{1F4CB}
print, printer, \u{1F5A8}
photo, picture, image, avatar, camera, \u{1F4F7}
calendar, date, \u{1F4C5}
play, resume, \u25B6, \u25BA
pause, \u23F8
volume, sound, audio, speaker, \u{1F50A}
mute, silence, \u{1F507}
captions, subtitles, cc
speed, rate
progress, seek, scrubber, timeline
full screen, maximize, \u26F6
theme, mode, appearance
dark, night, moon, \u{1F319}
font, text
language, locale, lang, globe, \u{1F310}
max, maximum, highest
min, minimum, lowest
title, headline, heading, subject
author, byline, writer
member, people, user, person
pagination, pager, paging, page
docs, documentation
header, banner, masthead, top
footer, contentinfo, bottom
side bar, side, aside, complementary, drawer
navigation, nav, nav bar, menu bar
dialog, modal, pop up, alertdialog, overlay`;
  var keyOf3 = (phrase) => singular(tokensOf(phrase).join(""));
  var groups;
  function synonymsOf(word) {
    if (!groups) {
      groups = /* @__PURE__ */ new Map();
      for (const line of SYNONYMS.trim().split("\n")) {
        const keys = line.split(", ").map(keyOf3);
        for (const key of keys) groups.set(key, [...groups.get(key) ?? [], ...keys]);
      }
    }
    return groups.get(word);
  }
  var setOf = (list) => new Set(list.split(" ").map(singular));
  var PREPOSITIONS = setOf(
    "for in of on under inside within near beside from with at about below above by nextto containing mentioning"
  );
  var FILLERS2 = setOf(
    "a an the to and or that this which is are it its my your any all every each please element labeled labelled called named titled says saying click where i can enter type used"
  );
  var VAGUE = setOf(
    "main primary top bottom left right corner header footer sidebar navigation nav navbar toolbar dialog modal popup section area panel column row card item entry result product list table form page site screen"
  );

  // page/find/matcher.ts
  var SYNONYM = 0.8;
  var isSmall = (word) => FILLERS2.has(word) || PREPOSITIONS.has(word);
  function likeness({ word, parts }, token) {
    if (token === word) return 1;
    if (/^\d/.test(word)) return Number(word) === Number(token) ? 0.9 : 0;
    const synonyms = synonymsOf(word);
    if (synonyms?.includes(token)) return isSmall(token) || isSmall(word) ? 0.6 : SYNONYM;
    if (isUnspaced(word)) return token.includes(word) ? 0.8 : 0;
    if (isSmall(word) || isSmall(token)) return 0;
    if (stem(word) === stem(token)) return 0.85;
    if (Math.max(word.length, token.length) > 4 && !(synonyms && synonymsOf(token)) && isTypo(word, token)) return 0.75;
    const [short, long] = word.length < token.length ? [word, token] : [token, word];
    if (parts.length > 1)
      return parts.includes(token) && !parts.some((part) => /^(in|on|out|off|up)$/.test(part)) ? 0.45 : 0;
    if (short.length >= 4 && long.startsWith(short)) return 0.6;
    return word.length >= (/^[a-z]/.test(word) ? 5 : 3) && token.includes(word) ? 0.55 : 0;
  }
  function remembering(compute) {
    const known = /* @__PURE__ */ new Map();
    return (key) => {
      if (!known.has(key)) known.set(key, compute(key));
      return known.get(key);
    };
  }
  function matcherFor(terms) {
    const joined2 = /* @__PURE__ */ new Map();
    const join = (word, at2, strength) => {
      const strengths = joined2.get(word) ?? terms.map(() => 0);
      joined2.set(word, strengths.with(at2, Math.max(strengths[at2] ?? 0, strength)));
    };
    for (const [at2, term] of terms.entries()) {
      join(term.word, at2, /^\d/.test(term.word) ? 0.7 : 1);
      for (const synonym of synonymsOf(term.word) ?? []) join(synonym, at2, SYNONYM);
      const next = terms[at2 + 1];
      if (next)
        for (const side of [at2, at2 + 1]) join(term.parts.join("") + next.word, side, /^\d/.test(term.word) ? 0.9 : 1);
    }
    const ofToken = remembering((token) => {
      const word = singular(token);
      const strengths = terms.map((term, at2) => Math.max(likeness(term, word), joined2.get(word)?.[at2] ?? 0));
      return strengths.some(Boolean) ? strengths : void 0;
    });
    return remembering((text2) => {
      const tokens = tokensOf(text2);
      const strengths = terms.map(() => 0);
      const used = tokens.map(() => 0);
      const note2 = (found, from, to) => {
        for (const [at2, strength] of found?.entries() ?? []) {
          strengths[at2] = Math.max(strengths[at2] ?? 0, strength);
          for (let token = from; token <= to; token++) used[token] = Math.max(used[token] ?? 0, strength);
        }
      };
      for (const [at2, token] of tokens.entries()) {
        note2(ofToken(token), at2, at2);
        if (at2 > 0) note2(joined2.get(singular(tokens[at2 - 1] + token)), at2 - 1, at2);
      }
      if (!strengths.some(Boolean)) return void 0;
      const sizes = tokens.map(
        (token, at2) => isSmall(token) || !used[at2] && (!isWord(token) || /^\d/.test(token)) ? 0.2 : 1
      );
      const total = sizes.reduce((sum2, size) => sum2 + size, 0);
      return { strengths, share: sizes.reduce((sum2, size, at2) => sum2 + size * (used[at2] ?? 0), 0) / total };
    });
  }

  // page/find/position.ts
  var ABOUT_EQUAL = 0.9;
  function slotOf({ candidate: { box, item } }) {
    let slot = item.role;
    if (item.role !== "row" && item.role !== "clickable" && item.node instanceof Element) {
      const isTwin = item.node.previousElementSibling?.localName === item.node.localName;
      slot += isTwin ? " later" : " first";
    }
    for (let at2 = box; at2; at2 = at2.parent) slot += ` ${at2.node.nodeName}`;
    return slot;
  }
  var isHeaderRow2 = ({ candidate: { item } }) => item.node instanceof Element && !!nearest(item.node, "tr, [role=row]")?.matches(":has(> th):not(:has(> td)), :has(> [role=columnheader])");
  var wordiness = (series) => series.reduce((sum2, { candidate }) => sum2 + Math.min(candidate.name.length, 40), 0);
  function pick(found, position) {
    const best = found.reduce((most, { fit }) => Math.max(most, fit), 0);
    const equals = found.filter((one) => one.fit >= best * ABOUT_EQUAL && !isHeaderRow2(one));
    const nth = (series2) => series2.at(position > 0 ? position - 1 : position);
    const exact = equals.filter(({ fit }) => fit >= best * 0.97);
    if (new Set(exact.map(({ candidate }) => candidate.name)).size === 1 && exact.length > 1) return nth(exact);
    const slots = [...Map.groupBy(equals, slotOf).entries()];
    const series = slots.filter(([slot, members]) => members.length > 1 && !slot.includes(" later")).map(([, members]) => members).sort((a, b) => wordiness(b) - wordiness(a))[0];
    return nth(series ?? (exact.length > 1 ? exact : equals));
  }

  // page/find/kinds.ts
  var PRESSED = { button: 0.85, clickable: 0.85, link: 0.8, menuitem: 0.8 };
  var TYPED = { textbox: 1, searchbox: 1, spinbutton: 1, combobox: 0.95 };
  var TICKED = { checkbox: 0.9, switch: 0.9, menuitemcheckbox: 0.9, radio: 0.7, button: 0.65, clickable: 0.65 };
  var CHOSEN = { combobox: 1, listbox: 1, opener: 0.97, button: 0.75, clickable: 0.75, textbox: 0.65 };
  var TABLE = [
    ["button btn cta", { ...PRESSED, button: 1, clickable: 0.97, link: 0.88, tab: 0.8, switch: 0.7, radio: 0.7 }],
    ["link hyperlink anchor", { ...PRESSED, link: 1, tab: 0.8, treeitem: 0.8 }],
    ["icon iconbutton", { wordless: 1, button: 0.85, clickable: 0.85, link: 0.8, img: 0.9, checkbox: 0.8, switch: 0.8 }],
    [
      "input field box inputfield inputbox formfield",
      { ...TYPED, listbox: 0.85, checkbox: 0.75, radio: 0.7, slider: 0.75, opener: 0.7, file: 1 }
    ],
    ["textbox textfield textinput", TYPED],
    ["bar", { ...TYPED, slider: 1, progressbar: 1, toolbar: 0.9, navigation: 0.9, button: 0.7 }],
    ["textarea editor", { multiline: 1, textbox: 0.85 }],
    ["dropdown select combobox listbox selectbox dropdownmenu dropdownlist dropdownbutton", CHOSEN],
    ["picker selector chooser switcher", { ...CHOSEN, textbox: 0.95, radiogroup: 0.9, button: 0.85, spinbutton: 0.9 }],
    ["menu", { ...PRESSED, menu: 1, menubar: 1, opener: 1, combobox: 0.95, navigation: 0.95, button: 0.9 }],
    ["checkbox tickbox", { ...TICKED, checkbox: 1, menuitemcheckbox: 1 }],
    ["toggle switch togglebutton toggleswitch", { ...TICKED, switch: 1, checkbox: 0.97, button: 0.85, clickable: 0.85 }],
    ["radio radiobutton", { ...TICKED, radio: 1, menuitemradio: 1, checkbox: 0.7, switch: 0.7 }],
    [
      "option choice menuitem",
      { ...PRESSED, option: 1, radio: 1, menuitem: 1, menuitemradio: 1, menuitemcheckbox: 1, checkbox: 0.95 }
    ],
    ["slider", { slider: 1 }],
    ["spinner stepper spinbutton", { spinbutton: 1, progressbar: 0.9 }],
    ["tab", { ...PRESSED, tab: 1, link: 0.88 }],
    ["heading headline", { heading: 1, text: 0.7, link: 0.7 }],
    ["columnheader columnheading", { clickable: 1, button: 1, link: 0.9, row: 0.8, text: 0.8 }],
    ["image img thumbnail", { img: 1, canvas: 0.8, ...PRESSED }],
    ["cell", { cell: 1, gridcell: 1, columnheader: 0.9, text: 0.85, row: 0.7, link: 0.8, textbox: 0.8 }],
    ["text paragraph label sentence", { text: 1, heading: 0.9, row: 0.9, alert: 0.9, status: 0.9 }],
    ["row", { row: 1, clickable: 0.8, option: 0.8, text: 0.6 }],
    ["table grid", { table: 1, grid: 1, treegrid: 1 }],
    ["form", { form: 1, search: 0.9 }],
    ["dialog modal popup", { dialog: 1, alertdialog: 1 }],
    ["iframe frame", { iframe: 1 }]
  ];
  var KINDS2 = new Map(TABLE.flatMap(([words2, kind]) => words2.split(" ").map((word) => [word, kind])));
  var HOLDERS = new Set("row table grid form dialog modal popup menu bar tab iframe frame text".split(" "));
  var IN_OTHER_LANGUAGES = [
    [
      /ボタン|按钮|按鈕|버튼|кнопка|\b(schaltflache|knopf|bouton|boton|botao|pulsante)\b|(^| )(زر|כפתור)(?= |$)/g,
      " button "
    ],
    [/リンク|链接|連結|링크|ссылка|\b(lien|enlace)\b/g, " link "],
    [/入力欄|输入框|欄|框|입력란|\b(feld|eingabefeld|champ|campo)\b/g, " field "]
  ];
  function withEnglishKinds(query) {
    return IN_OTHER_LANGUAGES.reduce((text2, [words2, english]) => text2.replace(words2, english), query);
  }
  function traitsOf(node, role) {
    if (role === "text" && nearest(elementOf(node), "td, th, [role$=cell]")) return ["cell"];
    if (node instanceof HTMLInputElement && node.type === "file") return ["file"];
    if (!(node instanceof HTMLElement) || !CONTROLS.has(role)) return [];
    if (node instanceof HTMLTextAreaElement || node.isContentEditable) return ["multiline"];
    const traits = [];
    if (matches(node, "summary, [aria-haspopup]:not([aria-haspopup=false]), [aria-expanded]")) traits.push("opener");
    if (!FIELDS.has(role) && !new RegExp("\\p{L}{2}", "u").test(textOf(node))) traits.push("wordless");
    return traits;
  }
  function listedFit(kind, role, traits) {
    return Math.max(kind[role] ?? 0, ...traits.map((trait) => kind[trait] ?? 0));
  }
  function otherFit(kind, role) {
    if (kind) return CONTROLS.has(role) ? 0.46 : 0.4;
    if (CONTROLS.has(role)) return FIELDS.has(role) ? 0.99 : 1;
    return /^(heading|row|text|img|alert|status)$/.test(role) ? 0.85 : 0.75;
  }

  // page/find/query.ts
  var TELLING = 0.45;
  var FILLER_WEIGHT = 0.05;
  var VAGUE_WEIGHT = 0.35;
  var ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split(" ");
  function positionOf(word) {
    if (word === "last" || word === "final") return -1;
    if (word === "secondlast" || word === "secondtolast" || word === "penultimate") return -2;
    return ORDINALS.indexOf(word) + 1 || Number(/^(\d+)(st|nd|rd|th)$/.exec(word)?.[1]) || void 0;
  }
  function isPhrase(parts, following) {
    const word = singular(parts.join(""));
    if (following === "the" && PREPOSITIONS.has(parts.at(-1) ?? "") && word !== "nextto") return false;
    return KINDS2.has(word) || PREPOSITIONS.has(word) || !!synonymsOf(word) || !!positionOf(word);
  }
  function phrasesOf(tokens) {
    const phrases = [];
    for (let at2 = 0; at2 < tokens.length; ) {
      const fits = (count) => at2 + count <= tokens.length && isPhrase(tokens.slice(at2, at2 + count), tokens[at2 + count]);
      const length = [3, 2].find(fits) ?? 1;
      phrases.push(tokens.slice(at2, at2 + length));
      at2 += length;
    }
    return phrases;
  }
  function weightOf(word) {
    if (PREPOSITIONS.has(word) || FILLERS2.has(word)) return FILLER_WEIGHT;
    if (VAGUE.has(word)) return VAGUE_WEIGHT;
    if (KINDS2.has(word) || isUnspaced(word)) return 0.6;
    return /^\d/.test(word) ? 1.2 : 1;
  }
  function parse2(text2, literal = false) {
    const quotes = text2.match(/"[^"]+"|“[^”]+”|(?<!\w)'[^']+'(?!\w)/g) ?? [];
    const quoted = new Set(quotes.flatMap(tokensOf));
    const wish = { terms: [], positionWords: [] };
    const phrases = phrasesOf(tokensOf(withEnglishKinds(plain(text2))));
    let qualifies = false;
    for (const [at2, parts] of phrases.entries()) {
      const word = singular(parts.join(""));
      if (parts.every((part) => quoted.has(part))) {
        wish.terms.push({ word, parts, weight: 1, qualifies });
      } else if (!literal && !wish.position && positionOf(word)) {
        wish.position = positionOf(word);
        wish.positionWords = [...parts, ...phrases[at2 + 1] ?? []];
      } else {
        qualifies ||= at2 > 0 && PREPOSITIONS.has(word);
        const term = { word, parts, weight: weightOf(word), qualifies, kind: KINDS2.get(word) };
        wish.terms.push(term);
        const mayName = !qualifies || !HOLDERS.has(word) && (!wish.noun || wish.noun.qualifies);
        if (term.kind && mayName) wish.noun = term;
      }
    }
    if (wish.noun) wish.noun.weight = 0;
    if (!wish.position && wish.terms.every(({ weight }) => weight <= FILLER_WEIGHT)) {
      const isPlural = wish.noun?.parts.at(-1)?.endsWith("s");
      for (const term of wish.terms)
        if (term !== wish.noun && !isPlural && !/^(the|an?)$/.test(term.word)) term.weight = 1;
    }
    return wish;
  }

  // page/find/sample.ts
  var BEST_KEPT = 25;
  var ENDS_KEPT = 21;
  var MAX_VARIANTS = 30;
  var RARE = 10;
  var markupOf2 = (row) => row instanceof Element ? row.outerHTML : textOf(row);
  function spacedText(node) {
    const first = firstChildOf(node);
    if (!first) return textOf(node);
    let text2 = "";
    for (let child = first; child; child = own(child).nextSibling) text2 += ` ${spacedText(child)}`;
    return text2;
  }
  function samplerFor({ terms, position = 0 }, read3, by) {
    const typed = terms.filter(({ weight }) => weight >= TELLING).map(({ word, parts }) => parts.length > 1 ? parts[0] ?? word : word.replace(/(?<=...)y$/, ""));
    const variants = (texts) => {
      const words2 = new Set(texts.join(" ").match(/[a-z]+|[^ -~]+/g));
      const tells = (strength, at2) => strength >= 0.5 && (terms[at2]?.weight ?? 0) >= TELLING;
      return [...words2].filter((word) => read3(word)?.strengths.some(tells)).slice(0, MAX_VARIANTS);
    };
    const standouts = (rows, quick, exact) => {
      if (!typed.length) return [];
      const texts = rows.map((row) => plain(quick(row)));
      const needles = by === "text" ? typed : [...typed, ...variants(texts)];
      const hits = needles.map((needle) => [...texts.keys()].filter((at2) => texts[at2]?.includes(needle))).filter((holders) => holders.length < rows.length - RARE);
      const rare = hits.filter((holders) => holders.length > 0 && holders.length <= BEST_KEPT);
      const worth = (at2) => read3(exact(rows[at2]))?.strengths.reduce(
        (sum2, strength, term) => sum2 + strength * (terms[term]?.weight ?? 0),
        0
      ) ?? 0;
      return [...new Set((rare.length ? rare : hits).flat())].map((at2) => ({ at: at2, worth: worth(at2) })).sort((a, b) => b.worth - a.worth || (position < 0 ? b.at - a.at : a.at - b.at)).map(({ at: at2 }) => at2);
    };
    const sampler = {
      cut: false,
      incomplete: false,
      sample(parent2, children) {
        const rows = children.filter((child) => child instanceof Element || /\S/.test(child.nodeValue ?? ""));
        const middle = rows[rows.length >> 1];
        if (rows.length <= LONG_LIST || middle instanceof Element && shadowOf(middle)) return children;
        const best = by === "text" ? standouts(rows, textOf, spacedText) : standouts(rows, markupOf2, markupOf2);
        sampler.cut = true;
        sampler.incomplete ||= middle instanceof Element && [...middle.querySelectorAll("*")].some(shadowOf);
        const reach = Math.abs(position);
        const kept2 = /* @__PURE__ */ new Set([...rows.slice(0, ENDS_KEPT + reach), ...rows.slice(position < 0 ? -ENDS_KEPT : -3)]);
        for (const at2 of best.slice(0, BEST_KEPT + reach))
          for (const row of rows.slice(Math.max(0, at2 - 1), at2 + 3)) kept2.add(row);
        for (const alike of Map.groupBy(rows, (row) => row.nodeName).values())
          if (alike.length < RARE) for (const row of alike) kept2.add(row);
        for (const frame of own(parent2).querySelectorAll("iframe, dialog[open], [role=dialog]")) {
          let row = frame;
          for (let up = parentNodeOf(row); up && up !== parent2; up = parentNodeOf(up)) row = up;
          kept2.add(row);
        }
        return children.filter(
          (child) => kept2.has(child) || child instanceof Text && kept2.has(own(child).previousSibling)
        );
      }
    };
    return sampler;
  }

  // page/find/score.ts
  var MIN_COVERAGE = 0.25;
  var EXACTNESS = 0.2;
  var CONTENT = /^(link|row|clickable|option|heading)$/;
  function ownEvidence({ item, reading: reading2 }, read3, count) {
    const strengths = reading2 ? [...reading2.strengths] : new Array(count).fill(0);
    const sources = strengths.map(() => item.text === void 0 ? "name" : "text");
    for (const { text: text2, trust, why } of cluesOf3(item)) {
      for (const [at2, strength] of read3(text2)?.strengths.entries() ?? []) {
        if (strength * trust <= (strengths[at2] ?? 0)) continue;
        strengths[at2] = strength * trust;
        sources[at2] = why;
      }
    }
    return { strengths, sources };
  }
  function standing({ item, box }) {
    const isOff = CONTROLS.has(item.role) && isDisabled(item.node);
    return (box.inDialog ? 1.12 : 1) * (item.unseen ? 0.85 : 1) * (isOff ? 0.95 : 1);
  }
  function scorer({ terms, noun, position }, read3) {
    const total = terms.reduce((sum2, { weight }) => sum2 + weight, 0);
    const isTelling = terms.some(({ weight }) => weight >= TELLING);
    const hasSubject = terms.some(({ weight, qualifies }) => weight >= TELLING && !qualifies);
    const base = !isTelling && (noun || position) ? 0.4 : 0;
    return (candidate) => {
      const { role, node } = candidate.item;
      const traits = traitsOf(node, role);
      const own2 = ownEvidence(candidate, read3, terms.length);
      const near = around(candidate);
      const why = /* @__PURE__ */ new Set();
      let roleFit = noun?.kind ? listedFit(noun.kind, role, traits) : 0;
      if (roleFit >= 0.85) why.add("role");
      const borrowing = FIELDS.has(role) && roleFit >= 0.9 ? 0.7 : 0.6;
      let [complete, isSubject] = [true, !hasSubject];
      let [covered2, ownBest, nearBest] = [0, 0, 0];
      for (const [at2, term] of terms.entries()) {
        const mine = own2.strengths[at2] ?? 0;
        if (term === noun) {
          if (CONTROLS.has(role) && candidate.reading?.strengths[at2] === 1) roleFit = Math.max(roleFit, 0.9);
          continue;
        }
        const byRole = term.kind && !term.qualifies && listedFit(term.kind, role, traits) > 0.9 ? 0.8 : 0;
        const fromMe = term.qualifies && hasSubject ? mine * 0.85 : mine;
        const fromNear = (near?.[at2] ?? 0) * (term.qualifies || term.weight < TELLING ? 0.85 : borrowing);
        covered2 += term.weight * (Math.max(fromMe, fromNear, byRole) + 0.03 * Math.min(fromMe, fromNear));
        if (term.weight < TELLING && isTelling) continue;
        complete &&= Math.max(mine, byRole, near?.[at2] ?? 0) >= 0.5;
        isSubject ||= !term.qualifies && mine > 0;
        ownBest = Math.max(ownBest, mine, byRole);
        nearBest = Math.max(nearBest, near?.[at2] ?? 0);
        if (mine && fromMe >= fromNear) why.add(own2.sources[at2] ?? "name");
        else if (fromNear >= 0.35) why.add("nearby text");
      }
      const coverage = (covered2 + base) / (total + base || 1);
      const stands = ownBest >= 0.4 || roleFit >= 0.8 && (base > 0 || nearBest >= 0.6) || !noun && base > 0;
      if (!stands || coverage < MIN_COVERAGE) return void 0;
      const unasked = noun || isSubject ? otherFit(noun?.kind, role) : CONTENT.test(role) ? 0.9 : 0.75;
      const fit = coverage * Math.max(roleFit, unasked) * standing(candidate);
      return {
        candidate,
        fit,
        complete,
        score: fit * (1 + EXACTNESS * exactness(candidate, terms, hasSubject)),
        why: [...why]
      };
    };
  }
  function exactness({ reading: reading2 }, terms, hasSubject) {
    const namesSubject = terms.some((term, at2) => !term.qualifies && reading2?.strengths[at2]);
    return reading2 && (namesSubject || !hasSubject) ? reading2.share : 0;
  }

  // page/find/find.ts
  var MAX_MATCHES = 20;
  var TIE = 0.97;
  var MAX_RUNNERS_UP = 4;
  var CLOSE = 0.7;
  var MAX_CONTEXT = 80;
  var CONVINCING = 0.6;
  function find({ text: text2, details }) {
    let wish = parse2(text2);
    let ranking = search(wish);
    if (wish.position && ranking.candidates.some((candidate) => isNamed(candidate, wish.positionWords))) {
      wish = parse2(text2, true);
      ranking = search(wish);
    }
    const frames = ranking.candidates.filter(({ item }) => item.role === "iframe" && hasSurface(item.node)).map(({ item }) => idOf(item.node));
    const chosen = wish.position ? pick(ranking.found, wish.position) : void 0;
    const ranked2 = ranking.found.sort((a, b) => b.score - a.score);
    const names = namesIn(text2, wish);
    const withLacks = (listed) => listed.map((scored) => ({
      ...matchOf(scored, listed),
      lacks: lacking(names, scored.candidate),
      ...details && detailsOf(scored.candidate.item.node)
    }));
    if (!chosen) return { frames, matches: withLacks(shortlist(ranked2)) };
    const first = { ...chosen, score: (ranked2[0]?.score ?? 0) * 1.1, why: [...chosen.why, "position"] };
    const others = shortlist(ranked2.filter((other) => other !== chosen)).slice(0, 2);
    return { frames, matches: withLacks([first, ...others]) };
  }
  function isNamed({ item, name }, words2) {
    if (!CONTROLS.has(item.role) || name.length > 60) return false;
    const tokens = tokensOf(name).filter((token) => /^\w/.test(token));
    const isPager = tokens.length === 1 && tokens[0] === words2[0] && /^(page|button|link|)$/.test(words2[1] ?? "");
    return isPager || ` ${tokens.join(" ")} `.includes(` ${words2.join(" ")} `);
  }
  function search(wish) {
    const read3 = matcherFor(wish.terms);
    const byText = samplerFor(wish, read3, "text");
    const quick = rank(wish, read3, byText.sample);
    if (!byText.cut || quick.found.some(({ complete, fit }) => complete && fit >= CONVINCING)) return quick;
    return rank(wish, read3, byText.incomplete ? void 0 : samplerFor(wish, read3, "markup").sample);
  }
  function rank(wish, read3, sample) {
    const place = placer(wish.terms, read3);
    const candidates2 = [];
    const wantsCell = wish.terms.some(({ word }) => word === "cell");
    outline(pageRoot(), {
      sample,
      thorough: wantsCell,
      visit(item) {
        candidates2.push(place(item, item.text ?? nameOf(item.node, item.role)));
        for (const cell of wantsCell && item.cells || [])
          if (cell.role === "text") candidates2.push(place(cell, cell.text ?? ""));
        return true;
      }
    });
    const found = candidates2.map(scorer(wish, read3)).filter((scored) => scored !== void 0);
    return { candidates: candidates2, found };
  }
  function shortlist(ranked2) {
    const best = ranked2[0]?.score ?? 0;
    return ranked2.slice(0, MAX_MATCHES).filter(({ score }, at2) => score >= best * (at2 > MAX_RUNNERS_UP ? TIE : CLOSE));
  }
  function matchOf({ candidate, score, why }, listed) {
    const { item, name } = candidate;
    const hasTwin = listed.some((other) => other.candidate !== candidate && other.candidate.name === name);
    const needsContext = item.role !== "row" && (hasTwin || !name || why.includes("nearby text") || why.includes("position"));
    const node = { ...lineOf(item), depth: 0 };
    if (/^(alert|status)$/.test(item.role)) node.name ||= contentOf(item.node, 300);
    return { node, score, why, context: needsContext ? contextAround(candidate) : void 0 };
  }
  function contextAround({ box, name }) {
    let holder = box.parent;
    while (holder?.parent && !holder.describes) holder = holder.parent;
    const text2 = holder?.parent ? contentOf(holder.node, MAX_CONTEXT) : "";
    return text2 === name ? "" : text2;
  }

  // wire.ts
  var ScorePreferred = 1e3;
  var ScoreSameWords = 200;

  // page/find/locate.ts
  var MAX_MATCHES2 = 10;
  var PLACES2 = /^(dialog|alertdialog|region|form|group|radiogroup|tabpanel|menu|toolbar|navigation|complementary|table|grid|list|tree|article|iframe)$/;
  var UNITS = "tr, li, dialog, form, fieldset, section, article, [role=row], [role=listitem], [role$=dialog], [role=tabpanel]";
  function locate(query) {
    const within = query.within ? nodeOf(query.within) : void 0;
    if (query.within && !within) throw new PageFault("stale", "The element is no longer in the page.");
    const isSelector = !query.literal && query.text.startsWith("css:");
    const search2 = (root) => isSelector ? bySelector(query.text.slice(4), root, query.all) : byName(query, [root]);
    if (!within) return search2(pageRoot());
    if (query.prefer !== "option") return searchAround(elementOf(within), search2, query.all);
    const lists = listsOf(elementOf(within)).filter(isRendered);
    return lists.length ? byName({ ...query, prefer: "any" }, lists) : search2(pageRoot());
  }
  function isUnit(element) {
    const isTwin = (other) => other && tagOf(other) === tagOf(element) && own(other).className === own(element).className;
    const { childElementCount, previousElementSibling, nextElementSibling } = own(element);
    const { parentElement } = own(element);
    const isColumn = !!parentElement && !isRow(element) && isRow(parentElement);
    const isPartOfRow = isColumn || !!nearest(element, "tr, [role=row]");
    const repeats = childElementCount > 1 && (isTwin(previousElementSibling) || isTwin(nextElementSibling));
    return matches(element, UNITS) || PLACES2.test(roleOf(element)) || !!repeats && !isPartOfRow;
  }
  function searchAround(start, search2, wantsAll) {
    let found = { matches: [], frames: [] };
    for (const root of lineage(start)) {
      if (root !== start && root === document.body) break;
      found = search2(root);
      if (found.invalid || isUnit(root) || wantsAll && found.matches.length || found.matches.some(({ clickable }) => clickable))
        break;
    }
    return found;
  }
  function bySelector(selector, root, wantsAll) {
    let found;
    try {
      found = selector === ":scope" ? [root] : queryDeep(root === pageRoot() ? document : root, selector);
    } catch {
      return { matches: [], frames: [], invalid: true };
    }
    const frames = queryDeep(root, "iframe, frame").filter(hasSurface).map(idOf);
    if (wantsAll) {
      const shown2 = found.filter(
        (element) => isRendered(matches(element, "option") ? element.closest("select") ?? element : element)
      );
      return {
        matches: shown2.slice(0, MAX_ALL + 1).map((one) => ({ node: describe(one), score: 1, ...detailsOf(one) })),
        frames
      };
    }
    const all = found.slice(0, 200).map((element) => ({
      node: describe(element),
      score: isRendered(element) ? 2 : 1,
      hidden: !hasSurface(element) || !own(element).checkVisibility({ opacityProperty: true })
    }));
    return { matches: all.sort((a, b) => b.score - a.score).slice(0, MAX_MATCHES2), frames };
  }
  function closeness(wanted, name) {
    if (name === wanted) return 3;
    const [ours, theirs] = [wordsOf(wanted), wordsOf(name)];
    if (!ours.length) return fold(name) === fold(wanted) ? 2 : void 0;
    if (theirs.join(" ") === ours.join(" ")) return 2;
    if (` ${theirs.join(" ")} `.includes(` ${ours.join(" ")} `) || /[^ -~]/.test(fold(wanted)) && fold(name).includes(fold(wanted)))
      return 1;
    return ours.some((word) => theirs.some((other) => other === word && word.length > 2 || isTypo(word, other))) ? 0 : void 0;
  }
  function namesOf2({ node, role, text: text2 }, prefer) {
    if (text2 !== void 0) return [unmarked(text2)];
    const element = node;
    const showsOtherWords = role === "combobox" || role !== "listbox" && own(element).hasAttribute("aria-label");
    const visible = CONTROLS.has(role) && showsOtherWords && tagOf(element) !== "select" ? contentOf(element) : "";
    const name = nameOf(element, role);
    const words2 = role === "link" || role === "button" ? tidy(textOf(element)) : "";
    const column = FIELDS.has(role) && name.endsWith(")") ? placeOf(element)?.column : "";
    return [
      name,
      own(element).getAttribute("placeholder") ?? "",
      visible,
      name.includes(words2) ? words2 : "",
      column ?? "",
      // A row of fields is known by what they hold.
      prefer === "scope" && role === "textbox" && nearest(element, ROWS) ? reportedValueOf(element, role) : ""
    ];
  }
  function isPreferred(role, prefer) {
    if (prefer === "field") return FIELDS.has(role) || role === "radiogroup";
    if (prefer === "scope") return PLACES2.test(role);
    if (prefer === "any") return !/^(listbox|menu|tree|textbox|searchbox|combobox)$/.test(role);
    return prefer === "option" && /^(option|menuitem|treeitem)/.test(role);
  }
  function scoreOf(item, close, prefer, dialogs) {
    const isControl = CONTROLS.has(item.role);
    const preferred = isPreferred(item.role, prefer);
    if (!close || prefer === "option" && (!preferred || isForeignOption(item.node))) return 0;
    const inDialog = dialogs.some((dialog) => holds(dialog, item.node));
    const isWritten = item.role === "text" && elementOf(item.node).isContentEditable;
    const usable = !(isControl && isDisabled(item.node)) && !item.unseen && !isWritten;
    return (preferred && (close > 1 || prefer !== "scope") ? ScorePreferred : 0) + (close > 1 ? ScoreSameWords : ScoreSameWords / 2) + (isControl && prefer !== "scope" ? 50 : 0) + (inDialog ? 20 : 0) + (usable ? 10 : 0) + (item.role === "button" && item.node.form === formInUse() && formInUse() ? 5 : 0) + close;
  }
  function contextOf(node, name) {
    const holder = closest(
      node,
      (element) => element !== node && element !== document.body && contentOf(element, 100).length > name.length + 2
    );
    return holder ? contentOf(holder, 100) : "";
  }
  function byName({ text: text2, prefer, all: wantsAll }, roots) {
    const wanted = text2.trim();
    const dialogs = openDialogs();
    const frames = [];
    let found = [];
    const consider = (item) => {
      const close = Math.max(...namesOf2(item, prefer).map((name) => name ? closeness(wanted, name) ?? -1 : -1));
      const offered = (prefer === "option" || prefer === "any") && item.role === "option" && !isForeignOption(item.node);
      if (close < 0 && !offered) return;
      const around2 = found.slice(wantsAll ? -20 : 0).filter(({ item: other }) => other.text === void 0 && holds(other.node, item.node));
      if (item.role === "text" && around2.some((other) => CONTROLS.has(roleOf(elementOf(other.item.node))) && other.item.role !== "textbox"))
        return;
      const score = scoreOf(item, Math.max(close, 0), prefer, dialogs);
      if (around2.length) found = found.filter((other) => other.score !== score || !around2.includes(other));
      if (wantsAll) return void (close > 0 && !item.unseen && found.push({ item, score, close }));
      if (found.some((other) => other.score === score && doTheSame(other.item.node, item.node))) return;
      found.push({ item, score, close });
      if (found.length > 200) found.sort((a, b) => b.score - a.score).length = 50;
    };
    const visit = (item) => {
      if (item.role === "iframe" && hasSurface(item.node)) frames.push(idOf(item.node));
      for (const part of item.cells?.filter(({ role, unseen }) => role === "text" && unseen === item.unseen) ?? [item])
        consider(part);
      return true;
    };
    for (const root of roots) outline(root, { visit, thorough: true });
    if (wantsAll) {
      const best2 = found.some(({ close }) => close > 1) ? found.filter(({ close }) => close > 1) : found;
      const listed = best2.slice(0, MAX_ALL + 1).map(({ item }) => ({
        node: lineOf(item),
        score: 1,
        ...detailsOf(item.node),
        ...item.text && { text: item.text }
      }));
      return { matches: listed, frames };
    }
    const best = found.sort((a, b) => b.score - a.score).slice(0, MAX_MATCHES2);
    const all = best.map(({ item, score, close }) => {
      const exact = item.role === "clickable" && close === 1 && prefer !== "field" ? partNamed(item, wanted) : void 0;
      const node = exact ? describe(exact) : { ...lineOf(item), depth: 0 };
      return {
        node,
        score,
        context: best.length > 1 && score === best[1]?.score ? contextOf(item.node, node.name ?? "") : void 0,
        clickable: close > 1 && CONTROLS.has(item.role),
        hidden: item.unseen
      };
    });
    return { matches: all, frames };
  }
  function partNamed({ node }, wanted) {
    const parts = [...own(node).querySelectorAll("*")].slice(0, 100);
    return parts.findLast((part) => (closeness(wanted, contentOf(part)) ?? 0) > 1 && hasSurface(part));
  }

  // page/input/echo.ts
  var LINES_IN_VIEW = 3;
  function echo({ text: text2 }) {
    const field = typedField();
    if (!field?.isConnected || /date|time|month|week/.test(field.type) || isPart(field) || text2.includes("	"))
      return {};
    const boxes = boxesOfCode(field);
    const value = boxes ? boxes.map((box) => box.value).join("") : rawValueOf(field, "textbox");
    const shown2 = isSecret(field) ? MASK : void 0;
    const isOneLine = field instanceof HTMLInputElement;
    if (!boxes && field !== focusedElement() && text2.startsWith(value)) return {};
    if (!value.trim() && !text2.includes("\n") && isOffScreen(field)) return { relayed: true };
    if (text2.endsWith("\n") && linesOf(text2).length === 1 && (isOneLine || !value.trim())) return {};
    const last = text2.slice(text2.lastIndexOf("\n") + 1);
    const taken = linesOf(text2).length - linesOf(last).length;
    if (taken > 0 && value.trim() === last.trim() && !isRelay(field))
      return { taken, value: shown2 ?? shorten(value, MAX_VALUE) };
    if (isOneLine && text2.includes("\n")) return {};
    const held2 = linesOf(value).join("\n");
    const given = linesOf(text2);
    const lastDrawn = Math.max(LINES_IN_VIEW, Math.floor(linesOf(value).length / 2));
    const wanted = isRelay(field) || hasGaps(field) ? given.slice(-lastDrawn) : given;
    const startsLine = text2.startsWith("\n") || wanted.length < given.length;
    if (`
${held2}`.includes((startsLine ? "\n" : "") + wanted.join("\n")))
      return isOneLine && value !== text2 ? { joined: true, value: shown2 ?? shorten(value, MAX_VALUE) } : {};
    return { altered: true, value: shown2 ?? aroundDifference(held2, wanted) };
  }
  function isOffScreen(field) {
    return innerHeight < 20 || innerWidth < 20 || !hasSurface(field);
  }
  function aroundDifference(held2, wanted) {
    if (held2.length <= MAX_VALUE) return held2;
    const first = wanted.findIndex((_, at2) => !held2.includes(wanted.slice(0, at2 + 1).join("\n")));
    const agreed = wanted.slice(0, first).join("\n");
    const from = first > 0 ? held2.indexOf(agreed) + agreed.lastIndexOf("\n") + 1 : 0;
    return (from ? "\u2026" : "") + shorten(held2.slice(from), MAX_VALUE);
  }

  // page/input/gestures.ts
  var CATCH_UP_MS = 1200;
  var STILL_MS = 300;
  var MAX_REST_MS = 1500;
  var FOCUSABLE = "a[href], button, input, select, textarea, summary, [tabindex], [contenteditable]";
  var hovered = [];
  function under({ x, y }) {
    return elementAt(x, y) ?? pageRoot();
  }
  function at({ x, y }, more) {
    const base = {
      bubbles: true,
      cancelable: true,
      composed: true,
      view: window,
      pointerId: 1,
      pointerType: "mouse",
      isPrimary: true
    };
    return { ...base, clientX: x, clientY: y, screenX: x, screenY: y, ...more };
  }
  function both(target, type, init) {
    const allowed = own(target).dispatchEvent(new PointerEvent(`pointer${type}`, init));
    return (allowed || type !== "down") && own(target).dispatchEvent(new MouseEvent(`mouse${type}`, init));
  }
  function moveTo(point, more, target = under(point)) {
    const chain = [...lineage(target)];
    const [previous] = hovered;
    if (previous !== target) {
      if (previous) both(previous, "out", at(point, { ...more, relatedTarget: target }));
      for (const left2 of hovered) if (!chain.includes(left2)) both(left2, "leave", at(point, { bubbles: false }));
      both(target, "over", at(point, { ...more, relatedTarget: previous }));
      for (const entered of chain.toReversed())
        if (!hovered.includes(entered)) both(entered, "enter", at(point, { bubbles: false }));
      hovered = chain;
    }
    both(target, "move", at(point, more));
    return target;
  }
  function moveFocusTo(pressed2, { x, y }) {
    const focusable = closest(pressed2, (element) => matches(element, FOCUSABLE));
    const focused = focusedElement();
    if (focusable) focusOn(focusable, true);
    else if (focused instanceof HTMLElement && focused !== document.body) blurField(focused);
    const caret = pressed2.isContentEditable && document.caretPositionFromPoint(x, y);
    if (caret && holds(pressed2, caret.offsetNode)) getSelection()?.collapse(caret.offsetNode, caret.offset);
  }
  async function click({ point, right, clicks = 0, modifiers, hold: hold2 }) {
    moveTo(point);
    for (let detail = 1; detail <= clicks; detail++) {
      const init = at(point, { ...modifiersOf(modifiers), detail, button: right ? 2 : 0 });
      const pressed2 = under(point);
      if (both(pressed2, "down", { ...init, buttons: right ? 2 : 1, pressure: 0.5 })) moveFocusTo(pressed2, point);
      if (right) own(pressed2).dispatchEvent(new PointerEvent("contextmenu", init));
      await (hold2 ? sleep(hold2) : Promise.resolve());
      const released = pressed2.isConnected ? pressed2 : under(point);
      both(released, "up", init);
      if (!right) own(released).dispatchEvent(new PointerEvent("click", init));
      if (detail === 2) own(released).dispatchEvent(new MouseEvent("dblclick", init));
      if (detail === 3 && takesText(released)) document.execCommand("selectAll");
    }
  }
  function hold(pressed2, init) {
    let captor;
    const hear2 = (event) => {
      const { relatedTarget } = event;
      if (relatedTarget instanceof Element) captor = relatedTarget;
    };
    addEventListener(CAPTURE, hear2);
    const allowed = both(pressed2, "down", init);
    removeEventListener(CAPTURE, hear2);
    return { allowed, captor };
  }
  async function drag(from, to, job) {
    const held2 = { buttons: 1, pressure: 0.5 };
    const pressed2 = moveTo(from);
    const { allowed, captor } = hold(pressed2, at(from, held2));
    const source = allowed && closest(pressed2, (element) => element.draggable);
    const dataTransfer = new DataTransfer();
    const fire = (target, type, point) => own(target).dispatchEvent(new DragEvent(type, { ...at(point, held2), dataTransfer }));
    const native = source && fire(source, "dragstart", from);
    let over2;
    let accepted = false;
    const move = (point) => {
      if (job.stopped) return;
      if (!native) return void moveTo(point, held2, captor);
      if (under(point) !== over2) fire(under(point), "dragenter", point);
      over2 = under(point);
      accepted = !fire(over2, "dragover", point);
    };
    const catchUp = () => until(() => job.stopped || !askTracker("status").pending.length, CATCH_UP_MS, 8);
    await catchUp();
    for (const point of dragPath(from, to, pressed2 === under(to))) {
      await nextTask();
      move(point);
    }
    await catchUp();
    const deadline = performance.now() + MAX_REST_MS;
    do
      move(to);
    while (!job.stopped && await rest() < STILL_MS && performance.now() < deadline);
    if (native) {
      if (accepted && over2 && !job.stopped) fire(over2, "drop", to);
      fire(source, "dragend", to);
    } else if (job.stopped) own(pressed2).dispatchEvent(new PointerEvent("pointercancel", at(to)));
    else both(captor ?? under(to), "up", at(to));
    job.check();
  }
  async function perform(gesture, job) {
    await job.beginInput();
    if (gesture.id) return required(gesture.id).click();
    if (gesture.to) return drag(gesture.point, gesture.to, job);
    if (!gesture.keys) return click(gesture);
    for (const key of gesture.keys) {
      pressKey(key);
      if (key.text) await awaitRoom();
      await Promise.resolve();
    }
  }

  // page/input/scroll.ts
  function scrolls2(element, sideways) {
    const range = sideways ? own(element).scrollWidth - own(element).clientWidth : own(element).scrollHeight - own(element).clientHeight;
    const style = getComputedStyle(element);
    return range > 1 && (element === document.scrollingElement || /auto|scroll/.test(sideways ? style.overflowX : style.overflowY));
  }
  function mainScroller(sideways) {
    const page = document.scrollingElement ?? pageRoot();
    const modal = document.querySelector("dialog:modal, [aria-modal=true]");
    if (!modal && scrolls2(page, sideways)) return [page];
    const within = modal ?? pageRoot();
    const area = (element) => own(element).clientWidth * own(element).clientHeight;
    const boxes = [within, ...within.querySelectorAll("*")].filter(
      (element) => own(element).scrollHeight > own(element).clientHeight || sideways
    );
    return [
      ...boxes.filter((element) => scrolls2(element, sideways)).sort((a, b) => area(b) - area(a)).slice(0, 1),
      page
    ];
  }
  async function scroll({ point: given, by, modifiers }, job) {
    await job.beginInput();
    const sideways = by.y === 0;
    const point = given ?? (modifiers ? { x: innerWidth / 2, y: innerHeight / 2 } : void 0);
    const under2 = point && elementAt(point.x, point.y);
    action.scrolled = true;
    const wheel = {
      ...modifiersOf(modifiers),
      deltaX: by.x,
      deltaY: by.y,
      clientX: point?.x,
      clientY: point?.y,
      bubbles: true,
      cancelable: true,
      composed: true
    };
    if (under2 && !own(under2).dispatchEvent(new WheelEvent("wheel", wheel)))
      return { moved: 0, position: 0, range: 0, handled: true };
    if (modifiers) return { moved: 0, position: 0, range: 0 };
    const position = (element) => Math.round(sideways ? element.scrollLeft : element.scrollTop);
    let outcome;
    for (const element of under2 ? [...lineage(under2), document.scrollingElement ?? pageRoot()] : mainScroller(sideways)) {
      if (!scrolls2(element, sideways)) continue;
      const before = position(element);
      element.scrollBy({ left: by.x, top: by.y, behavior: "instant" });
      const range = sideways ? own(element).scrollWidth - own(element).clientWidth : own(element).scrollHeight - own(element).clientHeight;
      outcome = { moved: Math.abs(position(element) - before), position: position(element), range };
      if (outcome.moved) break;
    }
    return outcome ?? { moved: 0, position: 0, range: 0 };
  }

  // page/input/select.ts
  function occurrences(words2, text2) {
    const pattern = words2.trim().split(/\s+/).map(literally).join("\\s*");
    const found = (flags) => [...text2.matchAll(new RegExp(pattern, flags))];
    const exact = found("g");
    return (exact.length ? exact : found("gi")).map((match) => [match.index, match.index + match[0].length]);
  }
  function literally(word) {
    return word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  }
  function placesInField(field, words2) {
    if (isSecret(field) || isRelay(field) || field.selectionStart === null)
      throw new PageFault("bad_request", "Words cannot be selected in that field. Use keys, such as shift+End.");
    return occurrences(words2, field.value).map(([start, end]) => ({
      select() {
        focusOn(field);
        field.setSelectionRange(start, end);
        return field.value.slice(start, end);
      }
    }));
  }
  function placesInText(root, words2) {
    const pieces = [];
    let text2 = "";
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node instanceof Text; node = walker.nextNode()) {
      if (!node.parentElement || node.parentElement.localName === "textarea" || !isRendered(node.parentElement)) continue;
      pieces.push({ node, start: text2.length });
      text2 += node.data;
    }
    return occurrences(words2, text2).map(([start, end]) => ({
      select() {
        const from = pieces.findLast((piece) => piece.start <= start);
        const to = pieces.findLast((piece) => piece.start < end);
        if (!from || !to) return "";
        const editor = closest(from.node, isEditor);
        if (editor && !document.hasFocus() && window !== top) window.focus();
        if (editor) focusOn(editor);
        elementOf(from.node).scrollIntoView({ block: "nearest", behavior: "instant" });
        getSelection()?.setBaseAndExtent(from.node, start - from.start, to.node, end - to.start);
        return getSelection()?.toString() ?? "";
      }
    }));
  }
  function placesIn(root, words2) {
    const isField2 = root instanceof HTMLInputElement || root instanceof HTMLTextAreaElement;
    return isField2 ? placesInField(root, words2) : placesInText(root, words2);
  }
  async function selectWords({ text: text2, id }, job) {
    const named = id ? nodeOf(id) : void 0;
    if (id && !named) throw new PageFault("stale", "The element is no longer in the page.");
    const focused = focusedElement();
    let places = named ? placesIn(elementOf(named), text2) : [];
    if (!named && focused && takesText(focused) && !isSecret(focused)) places = placesIn(focused, text2);
    if (!named && !places.length) places = placesIn(pageRoot(), text2);
    const [place] = places;
    if (!place || places.length > 1) return { count: places.length };
    await job.beginInput();
    const selected2 = place.select();
    document.dispatchEvent(new Event("selectionchange"));
    reacted();
    return { count: 1, text: selected2 };
  }

  // page/input/upload.ts
  var staged = [];
  var picking;
  function stage({ first, index, name, type, data }) {
    if (first) staged = [];
    const binary = atob(data ?? "");
    const bytes = new Uint8Array(binary.length);
    for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
    staged[index] ??= { name, type, parts: [] };
    staged[index].parts.push(bytes);
  }
  function dropStaged() {
    staged = [];
    picking = void 0;
  }
  function transfer() {
    const files = new DataTransfer();
    for (const { name, type, parts } of staged) files.items.add(new File(parts, name, { type }));
    return files;
  }
  function giveTo(input) {
    if (staged.length > 1 && !input.multiple) return false;
    input.files = transfer().files;
    for (const type of ["input", "change"])
      input.dispatchEvent(new Event(type, { bubbles: true, composed: type === "input" }));
    reacted();
    return true;
  }
  function pickerOpened(input) {
    if (picking !== "waiting") {
      note("picker");
      return;
    }
    reacted();
    void nextTask().then(() => {
      picking = giveTo(input) ? "given" : "one_file";
    });
  }
  function inputOf(element) {
    const direct = element instanceof HTMLLabelElement ? element.control : element;
    const inputs = direct && matches(direct, "input[type=file]") ? [direct] : queryDeep(element, "input[type=file]");
    return inputs.length === 1 ? inputs[0] : void 0;
  }
  function dropOn(element) {
    const { x, y, width, height } = own(element).getBoundingClientRect();
    const init = {
      dataTransfer: transfer(),
      clientX: x + width / 2,
      clientY: y + height / 2,
      bubbles: true,
      cancelable: true,
      composed: true
    };
    const fire = (type) => !own(element).dispatchEvent(new DragEvent(type, init));
    fire("dragenter");
    if (fire("dragover")) return fire("drop");
    fire("dragleave");
    return false;
  }
  async function upload({ watch: watch2, id, afterClick, describe: wantsDescription }, job) {
    const node = nodeOf(id);
    const outcome = { node: node ? describe(node) : GONE, value: "" };
    const finish = (more) => {
      dropStaged();
      return { ...outcome, ...more };
    };
    if (afterClick && picking !== "waiting") return finish(picking === "given" ? {} : { obstacle: { kind: "one_file" } });
    if (!node) return finish({ obstacle: { kind: "stale" } });
    if (wantsDescription && !afterClick) describeTarget(node);
    const element = elementOf(node);
    const input = inputOf(element);
    if (input?.disabled) return finish({ obstacle: { kind: "disabled" } });
    if (input) {
      await job.beginInput();
      beginAction(watch2, input);
      return finish(giveTo(input) ? { settled: await settle({}, job) } : { obstacle: { kind: "one_file" } });
    }
    if (/^(button|link|menuitem)$/.test(roleOf(element)) === !!afterClick) {
      const { obstacle } = await makeReady(node, "hover", 2e3, job);
      if (obstacle) return finish({ obstacle });
      await job.beginInput();
      beginAction(watch2, node);
      const settled = dropOn(element) ? await settle({ grace: true }, job) : void 0;
      if (settled?.reacted) return finish({ settled });
    }
    if (afterClick) return finish({ obstacle: { kind: "rejected" } });
    picking = "waiting";
    job.onStop(dropStaged);
    return { ...outcome, needs: "click" };
  }

  // page/inspect/audit.ts
  var MAX_ELEMENTS2 = 15e3;
  var MAX_NAMED2 = 8;
  function violationOf({ id, impact, help, nodes: nodes2 }) {
    const measured = nodes2[0]?.any.find(({ data }) => data?.contrastRatio)?.data;
    return {
      rule: id,
      impact: impact ?? "minor",
      help,
      count: nodes2.length,
      nodes: nodes2.slice(0, MAX_NAMED2).flatMap(({ element }) => element ? [describe(element)] : []),
      detail: measured && `${measured.fgColor} on ${measured.bgColor} is ${measured.contrastRatio}:1, for ${measured.expectedContrastRatio}`
    };
  }
  async function audit({ id }) {
    const root = id ? requiredElement(id) : pageRoot();
    const count = own(root).querySelectorAll("*").length;
    if (count > MAX_ELEMENTS2)
      throw new PageFault(
        "too_large",
        `That has ${count} elements, over the limit of ${MAX_ELEMENTS2} for one check. Give the ref of a part of it.`
      );
    const options = {
      elementRef: true,
      iframes: false,
      preload: false,
      selectors: false,
      resultTypes: ["violations"]
    };
    const { violations, incomplete } = await axe.run(
      id ? root : window === top ? document : document.body ?? root,
      options
    );
    return {
      violations: violations.filter((each) => window === top || each.id !== "region").map(violationOf),
      undecided: incomplete.filter((each) => each.id !== "frame-tested").length,
      frames: queryDeep(root, "iframe, frame").filter(isFrame).filter(hasSurface).map(idOf)
    };
  }

  // page/inspect/box.ts
  var SHARED = {
    display: /^$/,
    position: /^static$/,
    padding: /^0px$/,
    "border-width": /^0px$/,
    overflow: /^visible$/
  };
  var OWN = {
    margin: /^0px$/,
    inset: /^(auto|0px)$/,
    "box-sizing": /^content-box$/,
    transform: /^none$/,
    "z-index": /^auto$/,
    "align-self": /^auto$/,
    "vertical-align": /^baseline$/,
    float: /^none$/,
    opacity: /^1$/,
    visibility: /^visible$/,
    color: /^$/,
    "background-color": /^rgba\(0, 0, 0, 0\)$/,
    "font-size": /^$/
  };
  var OF_PARENT = {
    "flex-flow": /^row( nowrap)?$/,
    "grid-template-columns": /^none$/,
    "align-items": /^normal$/,
    "justify-content": /^normal$/,
    gap: /^normal$/,
    "text-align": /^start$/
  };
  function stylesOf(element, wanted) {
    const style = getComputedStyle(element);
    return Object.entries({ ...SHARED, ...wanted }).flatMap(([name, usual]) => {
      const value = style.getPropertyValue(name);
      return usual.test(value) ? [] : [name, value.slice(0, 80)];
    });
  }
  function boxOf(element) {
    const { x, y, width, height } = own(element).getBoundingClientRect();
    return { x: x + scrollX, y: y + scrollY, width, height };
  }
  function sidesOf({ writingMode, direction }) {
    const isVertical = writingMode !== "horizontal-tb";
    const inline = isVertical ? ["top", "bottom"] : ["left", "right"];
    const block = !isVertical ? ["top", "bottom"] : writingMode.endsWith("rl") ? ["right", "left"] : ["left", "right"];
    if (direction === "rtl") inline.reverse();
    const sizes = isVertical ? ["height", "width"] : ["width", "height"];
    const names = ["inline-start", "inline-end", "block-start", "block-end", "inline-size", "block-size"];
    return Object.fromEntries([...inline, ...block, ...sizes].map((side, at2) => [names[at2], side]));
  }
  function boxModel({ id }) {
    const element = requiredElement(id);
    const parent2 = lineage(element).drop(1).find((at2) => getComputedStyle(at2).display !== "contents") ?? element;
    return {
      node: describe(element),
      box: boxOf(element),
      styles: stylesOf(element, OWN),
      parent: selectorOf(parent2),
      parentBox: boxOf(parent2),
      parentStyles: stylesOf(parent2, OF_PARENT),
      sides: sidesOf(getComputedStyle(element))
    };
  }

  // page/inspect/storage.ts
  var MAX_ITEMS4 = 500;
  var MAX_VALUE3 = 400;
  function itemsOf4(store) {
    return Object.keys(store).sort().slice(0, MAX_ITEMS4).map((key) => {
      const value = Storage.prototype.getItem.call(store, key) ?? "";
      return { key: shorten(key, 200), value: shorten(value, MAX_VALUE3), length: value.length };
    });
  }
  async function storage() {
    const none = { origin, local: [], session: [], databases: [], caches: [] };
    try {
      return {
        ...none,
        local: itemsOf4(localStorage),
        session: itemsOf4(sessionStorage),
        databases: (await indexedDB.databases()).slice(0, MAX_ITEMS4).map(({ name }) => shorten(name ?? "", 100)),
        // A page that is not secure has neither of these.
        caches: (await globalThis.caches?.keys() ?? []).slice(0, MAX_ITEMS4).map((name) => shorten(name, 100)),
        worker: navigator.serviceWorker?.controller?.scriptURL
      };
    } catch {
      return { ...none, denied: true };
    }
  }

  // page/inspect/vitals.ts
  var MAX_RESOURCES = 300;
  var SHIFT_GAP_MS = 1e3;
  var SHIFT_RUN_MS = 5e3;
  function kept(type) {
    const observer2 = new PerformanceObserver(() => void 0);
    observer2.observe({ type, buffered: true });
    const entries = observer2.takeRecords();
    observer2.disconnect();
    return entries;
  }
  var lineOf2 = (node) => node?.isConnected ? describe(node) : void 0;
  var longestFirst = (entries) => entries.toSorted((a, b) => b.duration - a.duration);
  function layoutShifts() {
    const sum2 = (run2) => run2.reduce((total, { value }) => total + value, 0);
    let worst = [];
    let run = [];
    for (const shift of kept("layout-shift").filter(({ hadRecentInput }) => !hadRecentInput)) {
      const since = (earlier) => shift.startTime - (earlier?.startTime ?? 0);
      run = since(run.at(-1)) < SHIFT_GAP_MS && since(run[0]) < SHIFT_RUN_MS ? [...run, shift] : [shift];
      if (sum2(run) > sum2(worst)) worst = run;
    }
    const [largest] = worst.toSorted((a, b) => b.value - a.value);
    return { cls: sum2(worst), shift: largest && { start: largest.startTime, node: lineOf2(largest.sources[0]?.node) } };
  }
  function slowestInteraction() {
    const entries = [
      ...kept("event").filter((entry) => entry.interactionId),
      ...kept("first-input")
    ];
    const [slowest] = longestFirst(entries);
    return {
      interactions: performance.interactionCount ?? entries.length,
      inp: slowest && {
        start: slowest.startTime,
        took: slowest.duration,
        kind: slowest.name,
        node: lineOf2(slowest.target)
      }
    };
  }
  function longTasks() {
    const scripts = longestFirst(kept("long-animation-frame").flatMap((frame) => frame.scripts));
    return kept("longtask").map(({ startTime: start, duration: took }) => {
      const script = scripts.find(
        ({ startTime, duration }) => startTime < start + took && startTime + duration > start + 1
      );
      const kind = script?.sourceFunctionName || (script?.invoker === script?.sourceURL ? void 0 : script?.invoker);
      return { start, took, url: script && shorten(script.sourceURL, 500), kind: kind && shorten(kind, 60) };
    });
  }
  function resources() {
    return longestFirst(performance.getEntriesByType("resource")).slice(0, MAX_RESOURCES).map((entry) => ({
      start: entry.startTime,
      took: entry.duration,
      kind: entry.initiatorType,
      url: shorten(entry.name, 500),
      size: entry.transferSize,
      blocking: entry.renderBlockingStatus === "blocking"
    }));
  }
  function vitals() {
    const [navigation] = performance.getEntriesByType("navigation");
    const paint = kept("largest-contentful-paint").at(-1);
    return {
      firstByte: navigation?.responseStart ?? 0,
      load: navigation?.loadEventEnd,
      fcp: performance.getEntriesByName("first-contentful-paint")[0]?.startTime,
      lcp: paint && { start: paint.startTime, url: shorten(paint.url, 500), node: lineOf2(paint.element) },
      ...layoutShifts(),
      ...slowestInteraction(),
      tasks: longTasks(),
      resources: resources()
    };
  }

  // page/intercept/defaults.ts
  function atDefault(type, act, concerns) {
    const follow = (event) => {
      if (!isDriving()) return;
      const path = event.composedPath();
      const [first] = path;
      if (!(first instanceof Element)) return;
      const tell = (listener) => listener(event, trueTarget(event, first));
      if (concerns && !tell(concerns)) return;
      const done = new AbortController();
      const last = ({ currentTarget }) => {
        if (!event.cancelBubble && currentTarget !== window && event.bubbles) return;
        done.abort();
        if (!event.defaultPrevented) tell(act);
      };
      for (const stop of path)
        own(stop).addEventListener(type, (seen) => seen === event && last(seen), { signal: done.signal });
      setTimeout(() => done.abort());
    };
    addEventListener(type, follow, true);
  }
  function trueTarget(event, seen) {
    if (!shadowOf(seen)) return seen;
    return (event instanceof MouseEvent && event.detail ? elementAt(event.clientX, event.clientY) : focusedElement()) ?? seen;
  }

  // page/intercept/clipboard.ts
  var WITH_COMMAND_KEY = { c: "copy", insert: "copy", x: "cut", v: "paste" };
  var WITH_SHIFT = { insert: "paste", delete: "cut" };
  var clip = null;
  function setClip(given) {
    clip = given;
  }
  function keepCopy(data) {
    clip = { data, origin };
    notifyWorker({ event: "copied", clip });
    reacted();
  }
  function selected(target) {
    if (target instanceof HTMLInputElement && target.type === "password") return void 0;
    const selection = getSelection();
    const isField2 = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
    const inField = isField2 && target.value.slice(target.selectionStart ?? 0, target.selectionEnd ?? 0);
    const text2 = inField || String(selection ?? "");
    if (!text2) return void 0;
    if (isField2 || !selection?.rangeCount) return { "text/plain": text2 };
    const markup = document.createElement("div");
    markup.append(selection.getRangeAt(0).cloneContents());
    for (const hidden of markup.querySelectorAll("script, style, input, [hidden]")) hidden.remove();
    return { "text/plain": text2, "text/html": markup.innerHTML };
  }
  function copy(command) {
    const target = focusedElement() ?? pageRoot();
    const transfer2 = new DataTransfer();
    if (offerClipboard(target, command, transfer2)) {
      const types = transfer2.types.filter((type) => type !== "Files");
      if (types.length) keepCopy(Object.fromEntries(types.map((type) => [type, transfer2.getData(type)])));
      return;
    }
    const data = selected(target);
    if (!data) return;
    keepCopy(data);
    if (command === "cut" && takesText(target)) edit(target, "deleteByCut", "delete");
  }
  function paste2(target, asText) {
    reacted();
    if (!clip) {
      notifyWorker({ event: "emptyPaste" });
      return;
    }
    const transfer2 = new DataTransfer();
    for (const [type, text3] of Object.entries(clip.data))
      if (!asText || type === "text/plain") transfer2.setData(type, text3);
    const text2 = clip.data["text/plain"];
    if (!offerClipboard(target, "paste", transfer2) && text2 && takesText(target)) insertPasted(target, text2);
  }
  function commandOf({ key, ctrlKey, metaKey, shiftKey, altKey }) {
    if (altKey) return void 0;
    const command = (ctrlKey || metaKey ? WITH_COMMAND_KEY : shiftKey ? WITH_SHIFT : {})[key?.toLowerCase()];
    return (ctrlKey || metaKey) && shiftKey && command !== "paste" ? void 0 : command;
  }
  function pressed(event, target) {
    const command = commandOf(event);
    if (!command) return;
    event.preventDefault();
    if (command === "paste") paste2(focusedElement() ?? target, event.shiftKey && event.key !== "Insert");
    else copy(command);
  }
  function interceptClipboard() {
    atDefault("keydown", pressed, commandOf);
    onTrackerEvent("copy", (command) => {
      if (isUnattended()) copy(command === "cut" ? "cut" : "copy");
      return isUnattended();
    });
    onTrackerEvent("paste", () => {
      if (clip?.origin === origin) dispatchEvent(new CustomEvent(CLIPPED, { detail: clip.data["text/plain"] ?? "" }));
      return false;
    });
  }

  // page/intercept/edits.ts
  var KEPT = 200;
  var edited = [];
  function holdsEdit(field) {
    if (!field?.isConnected) return false;
    const isField2 = field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement;
    return isField2 ? !!field.value || field.offsetWidth < 20 : !!textOf(field).trim();
  }
  function listenForEdits() {
    const hear2 = (event) => {
      const [target] = event.composedPath();
      if (!(target instanceof Element)) return;
      const field = target.closest("[contenteditable]") ?? target;
      if (edited.at(-1)?.deref() !== field) edited = [...edited.slice(-KEPT), new WeakRef(field)];
    };
    for (const type of ["beforeinput", "input", "change", "paste", "drop"]) addEventListener(type, hear2, true);
    globalThis.pillionHasEdits = () => edited.some((field) => holdsEdit(field.deref()));
  }

  // page/rpc/protocol.ts
  var POPUP_PROMPT = "Pillion is waiting to open a popup.";
  var HELD = "held";

  // page/intercept/natives.ts
  var MAX_TABS_PER_ACTION = 3;
  var OPENING_MS = 800;
  var HAS_PICKER = /^(color|date|time|month|week|datetime-local)$/;
  function openLink({ url, id, severed, storage: storage2 }, kind) {
    if (!isDriving() || !/^(https?:|about:blank$)/.test(url)) return false;
    if (countOf2("opened") + countOf2("popup") < MAX_TABS_PER_ACTION) {
      notifyWorker({ event: "link", url, id, severed, storage: storage2, origin });
      note(kind, url);
    }
    return true;
  }
  function submitted(event, form) {
    const { submitter } = event;
    if (!(form instanceof HTMLFormElement)) return;
    const setting = (name) => submitter?.getAttribute(`form${name}`) ?? own(form).getAttribute(name) ?? "";
    const url = URL.parse(setting("action") || document.URL, document.baseURI);
    const method = setting("method").toLowerCase();
    if (!url || method === "dialog" || !namesNewTab(setting("target"))) return;
    if (method === "post" || setting("target") !== "_blank" || document.characterSet !== "UTF-8") {
      if (holdsPopupBack()) event.preventDefault();
      else notePopup();
      return;
    }
    const fields = [...new FormData(form, submitter)].map(([name, value]) => [
      name,
      value instanceof File ? value.name : value
    ]);
    url.search = String(new URLSearchParams(fields));
    if (openLink({ url: url.href }, "opened")) event.preventDefault();
  }
  function holdsPopupBack() {
    const wait = activationLeft() - OPENING_MS;
    if (wait <= 0 || !navigator.userActivation.isActive || prompt(POPUP_PROMPT, String(Math.round(wait))) !== HELD)
      return false;
    note("held");
    return true;
  }
  function notePopup() {
    note("window");
    notifyWorker({ event: "popup" });
  }
  function noteDownload(url) {
    if (isDriving()) note("download", url);
    if (isDriving() || !isShared()) notifyWorker({ event: "download", url });
  }
  function namesNewTab(given) {
    const target = given || document.querySelector("base")?.target || "_self";
    const namesNoFrame = window === top && !target.startsWith("_") && target !== window.name && !document.getElementsByName(target).length;
    return target.toLowerCase() === "_blank" || namesNoFrame;
  }
  function opensNewTab(link, event) {
    return namesNewTab(link.target) || event.ctrlKey || event.metaKey || event.shiftKey;
  }
  function clicked(event, target) {
    const link = closest(target, (element) => matches(element, "a[href], area[href]"));
    if (target instanceof HTMLInputElement && (target.type === "file" || target.type === "color")) {
      event.preventDefault();
      offerPicker(target);
    } else if (link && typeof link.href === "string") {
      if (link.hasAttribute("download")) noteDownload(link.href);
      else if (!/^(https?|file|blob|data|about|javascript):$/.test(link.protocol)) {
        event.preventDefault();
        note("external", link.href);
      } else if (opensNewTab(link, event)) {
        const isPlain = link.protocol.startsWith("http") && !link.relList.contains("opener");
        if (isPlain && openLink({ url: link.href }, "opened")) event.preventDefault();
        else if (isShared()) notifyWorker({ event: "popup" });
        else if (holdsPopupBack()) event.preventDefault();
      }
    }
  }
  function offerPicker(input) {
    if (input.type === "file") pickerOpened(input);
    else note("list");
  }
  function isDropdown(element) {
    return element instanceof HTMLSelectElement && !element.multiple && element.size <= 1;
  }
  function stepOption(event, select) {
    const usable = [...select.options].map((option) => !option.matches(":disabled, [hidden]"));
    const next = nextOption(event.key, select.selectedIndex, usable);
    if (next === void 0) return;
    event.preventDefault();
    if (next === select.selectedIndex) return;
    select.selectedIndex = next;
    for (const type of ["input", "change"])
      select.dispatchEvent(new Event(type, { bubbles: true, composed: type === "input" }));
  }
  function hasPicker(element) {
    return isDropdown(element) || element instanceof HTMLInputElement && HAS_PICKER.test(element.type);
  }
  function dropdownPressed(event, target) {
    if (!isDropdown(target)) return;
    event.preventDefault();
    target.focus();
    note("list");
  }
  function keyPressedOnPicker(event, target) {
    const opens2 = event.key === " " || event.key === "F4" || event.altKey && event.key.startsWith("Arrow");
    if (isDropdown(target) && !opens2 && (IS_MAC || !event.isTrusted)) stepOption(event, target);
    if (!hasPicker(target) || !(opens2 || event.key === "Enter" && isDropdown(target))) return;
    event.preventDefault();
    note("list");
  }
  function interceptNatives() {
    atDefault("click", clicked);
    atDefault("submit", submitted);
    atDefault("contextmenu", (event) => event.preventDefault());
    atDefault("mousedown", dropdownPressed, (_, target) => isDropdown(target));
    atDefault("keydown", keyPressedOnPicker, (_, target) => hasPicker(target));
    addEventListener(PICKER, (event) => {
      const input = event.relatedTarget;
      if (!isDriving() || !(input instanceof HTMLInputElement)) return;
      event.preventDefault();
      offerPicker(input);
    });
    addEventListener(
      "invalid",
      ({ target }) => {
        const field = target;
        if (isDriving() && field.form && matches(field.form, ":has(:user-invalid)"))
          note("invalid", `${describe(field).name}: ${field.validationMessage}`);
      },
      true
    );
    onTrackerEvent("open", (opening) => openLink(JSON.parse(opening), "popup"));
    onTrackerEvent("driving", isDriving);
    onTrackerEvent("unattended", isUnattended);
    onTrackerEvent("attended", isAttended);
    onTrackerEvent("report", (told3) => {
      const { kind, text: text2 } = JSON.parse(told3);
      if (kind === "copied" && isUnattended()) keepCopy({ "text/plain": String(text2) });
      else notifyWorker({ event: "report", kind, text: text2, origin });
      reacted();
      return isConnected();
    });
    const intercept = (kind, applies) => onTrackerEvent(kind, (text2) => {
      const standsIn2 = isDriving() && applies();
      if (standsIn2) note(kind, text2);
      return standsIn2;
    });
    intercept("threw", () => document.hidden);
    intercept("confirm", () => {
      action.asked ||= !document.hidden;
      return document.hidden;
    });
    onTrackerEvent("focus", isDriving);
    onTrackerEvent("hold", holdsPopupBack);
    onTrackerEvent("window", () => {
      if (!isDriving()) return false;
      notePopup();
      return true;
    });
  }

  // page/intercept/leaving.ts
  var CLEARED_MS = 3e3;
  var shielded = /* @__PURE__ */ new WeakSet();
  var clearedAt = Number.NEGATIVE_INFINITY;
  var heldBack;
  var lastSubmit;
  var isSentByThisKey = false;
  function isCleared() {
    return performance.now() - clearedAt < CLEARED_MS;
  }
  function sameOriginFrames(view) {
    const frames = Array.from({ length: view.length }, (_, at2) => view[at2]);
    return frames.flatMap(
      (frame) => Object.getPrototypeOf(frame) ? [frame, ...sameOriginFrames(frame)] : sameOriginFrames(frame)
    );
  }
  function objectsIn(view) {
    if (view !== window && !shielded.has(view.document)) {
      shielded.add(view.document);
      onTrackerEvent("unload", isCleared, view);
    }
    const event = view.document.createEvent("BeforeUnloadEvent");
    event.initEvent("beforeunload", false, true);
    view.dispatchEvent(event);
    return event.defaultPrevented || !!event.returnValue;
  }
  function objects() {
    const objections = [window, ...sameOriginFrames(window)].map(objectsIn);
    const used = navigator.userActivation.hasBeenActive || hasActed();
    return used && objections.includes(true);
  }
  async function leave({ force, resume, history: entries }, job) {
    if (objects() && !force) return { objects: true };
    if (resume || entries) await job.beginInput();
    clearedAt = performance.now();
    const carryOn = resume ? heldBack : void 0;
    heldBack = void 0;
    if (carryOn) setTimeout(carryOn);
    if (entries) history.go(entries);
    return { objects: false };
  }
  function navigating(event) {
    const { url, sameDocument } = event.destination;
    if (event.downloadRequest !== null) noteDownload(url);
    if (!isDriving() || sameDocument || event.downloadRequest !== null) return;
    if (!/^(https?|file|blob|data|about):/.test(url)) return;
    if (event.cancelable && !isCleared() && objects()) {
      event.preventDefault();
      const form = event.formData ? lastSubmit?.target : void 0;
      const submitter = lastSubmit?.submitter;
      heldBack = () => {
        if (form) form.requestSubmit(submitter);
        else if (event.navigationType === "reload") location.reload();
        else location.assign(url);
      };
      action.leaving = false;
      note("objected", url);
    } else {
      clearedAt = performance.now();
      action.leaving = true;
      tellShown();
      reacted();
    }
  }
  function watchDepartures() {
    const { navigation } = window;
    navigation?.addEventListener("navigate", (event) => navigating(event));
    navigation?.addEventListener("currententrychange", () => {
      action.leaving = false;
      reacted();
    });
  }
  function dropAfterSubmission(event) {
    const form = isSentByThisKey && !lastSubmit?.defaultPrevented && own(lastSubmit?.target);
    const leaves = form && form.method !== "dialog" && /^(_self|_top)?$/.test(form.target);
    if (leaves && event.key === "Enter" && isDriving()) event.stopImmediatePropagation();
  }
  function watchSubmissions() {
    addEventListener(
      "submit",
      (event) => {
        lastSubmit = event;
        isSentByThisKey = true;
      },
      true
    );
    addEventListener("keydown", () => isSentByThisKey = false, true);
    addEventListener("keyup", dropAfterSubmission, true);
    onTrackerEvent("unload", isCleared);
  }

  // page/read/cards.ts
  var ALIGNED = 12;
  var SAMPLE = 5;
  var elementsIn = (parent2) => childrenOf(parent2).filter((child) => child instanceof Element);
  var boxOf2 = (element) => own(element).getBoundingClientRect();
  var hasOwnText = (element) => childrenOf(element).some((node) => node instanceof Text && node.data.trim());
  function makeOf(element) {
    return `${tagOf(element)} ${own(element).getAttribute("role") ?? ""} ${Math.min(own(element).childElementCount, 1)}`;
  }
  function partsOf3(row) {
    const parts = hasOwnText(row) ? [] : elementsIn(row).filter(isRendered);
    return parts.length === 1 ? partsOf3(parts[0]) : parts;
  }
  function linesUp(one, other) {
    const isLine = (parts) => parts.every(
      (part, at2) => !at2 || boxOf2(part).top < boxOf2(parts[0]).bottom + ALIGNED / 2 - 1 && boxOf2(part).left !== boxOf2(parts[0]).left
    );
    const meets = (part, at2) => ["left", "right"].some(
      (edge) => Math.abs(boxOf2(part)[edge] - boxOf2(other[at2])[edge]) <= ALIGNED
    );
    return one.length > 1 && one.length === other.length && isLine(one) && one.every(meets);
  }
  function headerOf(rows) {
    const [first, second = first, third = second] = rows;
    const lookOf = (row) => {
      const { fontWeight, textTransform } = getComputedStyle(partsOf3(row)[0] ?? row);
      return [fontWeight, textTransform, own(row).className, partsOf3(row).map(tagOf)].join();
    };
    const isNames = (row) => partsOf3(row).every((part) => !/^[\d\W]+$/.test(tidy(textOf(part))));
    const holdsFigures = rows.slice(1, SAMPLE).every((row) => !isNames(row)) && rows.length > 1;
    const standsOut = lookOf(first) !== lookOf(second) && lookOf(first) !== lookOf(third);
    if (isNames(first) && (standsOut || holdsFigures)) return first;
    let at2 = first;
    for (let up = 0; at2 && up < 4; up++, at2 = own(at2).parentElement) {
      const before = own(at2).previousElementSibling;
      if (before && linesUp(partsOf3(before), partsOf3(first))) return before;
    }
    return void 0;
  }
  function nameOfField(field, row) {
    const term = matches(field, "dd") && own(field).previousElementSibling;
    const given = ["data-label", "itemprop", "name"].map((name) => own(field).getAttribute(name)).find(Boolean);
    if (term || given) return tidy(term ? textOf(term) : given ?? "");
    for (let at2 = field; at2 && at2 !== row; at2 = own(at2).parentElement) {
      const [word] = own(at2).classList.length <= 2 ? /[a-z-]{3,}$/.exec(own(at2).classList[0] ?? "") ?? [] : [];
      if (word) return word;
      if (/^h\d$/.test(tagOf(at2))) return "title";
    }
    return { a: "link", time: "time", button: "button" }[tagOf(field)] ?? "text";
  }
  function* fieldsOf(element, path) {
    if (hasOwnText(element) || matches(element, VALUED)) return yield [path, element];
    for (const child of elementsIn(element).filter((one) => isRendered(one) && !matches(one, "dt, script, style"))) {
      const term = matches(child, "dd") ? textOf(own(child).previousElementSibling ?? child) : "";
      yield* fieldsOf(child, `${path}/${tagOf(child)}.${own(child).classList[0] ?? ""}${term}`);
    }
  }
  function cardReader(names) {
    const columns = /* @__PURE__ */ new Map();
    return (row) => {
      const cells = [];
      for (let [path, field] of fieldsOf(row, "")) {
        const isOneOfMany = matches(field, "li, a[class], span[class]");
        while (!isOneOfMany && cells[columns.get(path) ?? -1] !== void 0) path += "+";
        const column = columns.get(path) ?? names.push(nameOfField(field, row)) - 1;
        columns.set(path, column);
        cells[column] = [cells[column], cellText(field)].filter(Boolean).join(", ");
      }
      return cells;
    };
  }
  function cardSource(root, make) {
    const members = () => {
      const style = getComputedStyle(root);
      const children = drawnChildren(root, style, style.display) ?? childrenOf(root);
      return children.filter(
        (child) => child instanceof Element && makeOf(child) === make && isRendered(child)
      );
    };
    const sample = members().slice(0, SAMPLE);
    const isGrid = sample.length > 1 && sample.every((row) => linesUp(partsOf3(row), partsOf3(sample[0])));
    const header = isGrid ? headerOf(sample) : void 0;
    const names = header ? partsOf3(header).map((part) => tidy(cellText(part, true))) : [];
    const cellsOf2 = header ? (row) => partsOf3(row).map((part) => cellText(part)) : cardReader(names);
    const rows = () => members().filter((element) => element !== header).map((element) => ({ element, cells: cellsOf2(element), index: Number(own(element).ariaPosInSet) || void 0 }));
    return { root, rows, names };
  }

  // page/read/collections.ts
  var FURNITURE = "nav, aside, body > header, body > footer, [role=navigation], [role=banner], [role=contentinfo], [role=complementary]";
  var MENUS = "[role=menu], [role=menubar], [role=tablist], [role=toolbar]";
  var NO_RECORDS = `${TABLES}, select, datalist, svg, script, pre, ${MENUS}`;
  var CLEARLY = 3;
  var WIDENINGS = 4;
  var FEW2 = 5;
  var lengthOf = (element) => textOf(element).replace(/\s+/g, "").length;
  var dataLengthOf = (element) => [...own(element).querySelectorAll(`:is(${MENUS}):not(:is(${MENUS}) *)`)].reduce(
    (rest2, menu) => rest2 - lengthOf(menu),
    lengthOf(element)
  );
  var standing2 = (element, root) => nearest(element, FURNITURE) && !nearest(root, FURNITURE) ? 0.05 : 1;
  function tableWeight(table) {
    const rows = rowsIn(table).take(1e3).toArray();
    const hasHeader = !!rows[0] && !!own(rows[0]).querySelector(":scope > th, [role=columnheader]");
    const holdsData = hasHeader || rows.length > 1 && !own(table).querySelector(TABLES);
    return holdsData ? lengthOf(table) * Math.log2(rows.length + 1) : 0;
  }
  function* setsIn(parent2) {
    const makes = Map.groupBy(own(parent2).children, makeOf);
    for (const [make, members] of makes) {
      if (members.length < 2 || matches(members[0], "script, style, br, option")) continue;
      if (2 * members.filter((one) => own(one).querySelector(TABLES) || matches(one, TABLES)).length >= members.length)
        continue;
      const builds = Map.groupBy(
        members,
        (one) => `${own(one).childElementCount} ${own(one).firstElementChild?.className}`
      );
      if (members.length < FEW2 && builds.size === members.length && !matches(members[0], "li, article"))
        continue;
      const lengths = members.map(dataLengthOf);
      const total = lengths.reduce((sum2, length) => sum2 + length, 0);
      const largest = lengths.reduce((most, length) => Math.max(most, length), 0);
      const isRunningText = matches(members[0], "p") || getComputedStyle(members[0]).display === "inline";
      yield {
        element: parent2,
        make,
        weight: (total - largest) * Math.log2(members.length + 1) * (isRunningText ? 0.1 : 1)
      };
    }
  }
  function candidatesIn(root) {
    const all = [root, ...queryDeep(root, "*")];
    const weighed = (found) => found.filter(
      ({ element, weight }) => weight > 0 && (element === root || hasSurface(element) || hasSurface(own(element).lastElementChild ?? element))
    ).map((one) => ({ ...one, weight: one.weight * standing2(one.element, root) })).sort((a, b) => b.weight - a.weight);
    const tables = weighed(
      all.filter((one) => matches(one, TABLES)).map((element) => ({ element, weight: tableWeight(element) }))
    );
    const parents = all.filter((one) => own(one).childElementCount > 1 && !nearest(one, NO_RECORDS));
    return { tables, sets: weighed(parents.flatMap((parent2) => [...setsIn(parent2)])) };
  }
  function recordsAt(start) {
    const table = closest(start, (element) => matches(element, TABLES));
    if (table && (table === start || !own(start).querySelector(TABLES))) return tableSource(table);
    if (matches(start, "ul, ol, [role=list], [role=listbox]"))
      return cardSource(start, makeOf(own(start).firstElementChild ?? start));
    for (const root of lineage(start).take(WIDENINGS)) {
      const { tables, sets } = candidatesIn(root);
      const [main, next] = tables;
      const [set] = sets;
      if (set?.make && set.weight > CLEARLY * (main?.weight ?? 0)) return cardSource(set.element, set.make);
      if (main && main.weight >= CLEARLY ** 2 * (next?.weight ?? 0)) return tableSource(main.element);
      if (main) return tables.map(({ element }) => element);
      const [only, another] = queryDeep(root, TABLES).filter(hasSurface);
      if (only && !another) return tableSource(only);
    }
    return [];
  }

  // page/read/sweep.ts
  var ROWS_MS = 3e3;
  var FIRST_ROWS_MS = 1e3;
  var COLUMNS_MS = 200;
  var HEADER = 120;
  var boxOf3 = (element) => own(element).getBoundingClientRect();
  var wordsOf2 = ({ cells }) => cells.join("	");
  var viewport = () => document.scrollingElement ?? pageRoot();
  function scrollerOf(start, axis) {
    return lineage(start).find((element) => {
      const { scrollHeight, clientHeight, scrollWidth, clientWidth } = own(element);
      const range = axis === "Y" ? scrollHeight - clientHeight : scrollWidth - clientWidth;
      return range > 1 && element !== viewport() && element !== document.body && /auto|scroll/.test(getComputedStyle(element)[`overflow${axis}`]);
    });
  }
  var Sweep = class {
    constructor(source, limit, drawn = source.rows()) {
      this.source = source;
      this.limit = limit;
      this.drawn = drawn;
      const row = drawn.at(-1)?.element ?? source.root;
      this.#width = undrawnIn(source.root)?.find(({ unit }) => unit === "columns")?.total ?? 0;
      const cell = [...own(row).querySelectorAll("[aria-colindex]")].at(-1) ?? row;
      this.#down = scrollerOf(row, "Y") ?? viewport();
      this.#across = this.#width ? scrollerOf(cell, "X") : void 0;
      this.#home = [this.#down.scrollTop, this.#across?.scrollLeft ?? 0];
    }
    source;
    limit;
    drawn;
    #rows = /* @__PURE__ */ new Map();
    #last;
    #down;
    #across;
    /** How many columns a grid counts, if it draws only some. */
    #width;
    #isRagged = false;
    #home;
    /** Set if rows that the list has room for never came. */
    gaveUp = false;
    hasScrolled = false;
    get #view() {
      const top2 = this.#down === viewport() ? 0 : boxOf3(this.#down).top;
      return { top: top2, bottom: top2 + this.#down.clientHeight };
    }
    /** Where the rows would be if all were drawn: the outermost box that holds little else. */
    get #extent() {
      const { top: top2 } = this.#view;
      const parent2 = own(this.drawn.at(-1)?.element ?? this.source.root).parentElement ?? this.source.root;
      const holdsLittleElse = (box) => box !== document.body && textOf(box).length < 1.5 * textOf(parent2).length + 200;
      let extent = parent2;
      for (const box of lineage(parent2)) {
        if (box === this.#down) return { top: top2 - box.scrollTop, bottom: top2 - box.scrollTop + box.scrollHeight };
        if (!holdsLittleElse(box)) break;
        extent = box;
      }
      return boxOf3(extent);
    }
    /** The rows in and next to the view. A grid may keep a far one drawn, for its focus. */
    get #run() {
      const { top: top2, bottom } = this.#view;
      const boxes = this.drawn.map(({ element }) => boxOf3(element)).sort((a, b) => a.top - b.top);
      const near = boxes.filter((box) => box.bottom > top2 - HEADER);
      const gap = near.findIndex(
        (box, at2) => box.top > bottom && box.top > (near[at2 - 1]?.bottom ?? bottom) + box.height
      );
      return gap < 0 ? near : near.slice(0, gap);
    }
    get #isVirtual() {
      const [first, last] = [this.drawn[0], this.drawn.at(-1)];
      if (!first || !last) return false;
      const { top: top2, bottom } = this.#extent;
      const unused = bottom - top2 - (boxOf3(last.element).bottom - boxOf3(first.element).top);
      const isCounted = undrawnIn(this.source.root)?.some(({ unit }) => unit === "rows");
      return this.#down.scrollHeight > this.#down.clientHeight + 1 && unused > (isCounted ? HEADER : this.#down.clientHeight);
    }
    /** A row that is still to be fetched is blank, or says what its neighbour says. */
    #hasPlaceholders() {
      const figures = (row) => wordsOf2(row).replace(/\t+$/, "");
      return this.drawn.some((row, at2) => {
        const before = this.drawn[at2 - 1];
        return own(row.element).ariaBusy === "true" || !figures(row).trim() || !!before && figures(before) === figures(row);
      });
    }
    #isCovered() {
      this.drawn = this.source.rows();
      const [run, view, extent] = [this.#run, this.#view, this.#extent];
      const [first, last] = [run[0], run.at(-1)];
      if (!first || !last) return false;
      return first.top <= Math.max(view.top, extent.top) + HEADER + first.height && last.bottom >= Math.min(view.bottom, extent.bottom) - Math.max(HEADER / 2, last.height / 2);
    }
    async #scroll(scroller, to) {
      const before = [scroller.scrollTop, scroller.scrollLeft].join();
      scroller.scrollTo({ ...to, behavior: "instant" });
      if ([scroller.scrollTop, scroller.scrollLeft].join() === before) return false;
      this.hasScrolled = true;
      (scroller === viewport() ? document : scroller).dispatchEvent(
        new Event("scroll", { bubbles: scroller === viewport() })
      );
      if (document.hidden) simulateFrame();
      await nextFrame();
      return true;
    }
    #take() {
      if (this.drawn.every(({ index }) => index !== void 0)) {
        for (const row of this.drawn) {
          const cells = Object.assign(this.#rows.get(row.index)?.cells ?? [], row.cells);
          this.#rows.set(row.index, { ...row, cells });
        }
        return;
      }
      const offsetOf = ({ element }) => boxOf3(element).top - this.#view.top + this.#down.scrollTop;
      const last = this.#last;
      const distance2 = (row) => Math.abs(offsetOf(row) - (last?.offset ?? 0));
      const [anchor] = last ? this.drawn.filter((row) => wordsOf2(row) === last.words).sort((a, b) => distance2(a) - distance2(b)) : [];
      const at2 = anchor ? this.drawn.indexOf(anchor) : this.drawn.findLastIndex((row) => !!last && offsetOf(row) <= last.offset + 2);
      const first = this.#rows.size - 1 - at2;
      for (const [place, row] of this.drawn.entries()) if (first + place >= 0) this.#rows.set(first + place, row);
      const end = this.drawn.at(-1);
      if (end && at2 < this.drawn.length - 1) this.#last = { words: wordsOf2(end), offset: offsetOf(end) };
    }
    async #passAcross(across, patience) {
      const columnsOf = ({ index, cells }) => `${index}:${Object.keys(cells)}`;
      const moveTo2 = async (left2) => {
        const before = new Set(this.drawn.map(columnsOf));
        if (!await this.#scroll(across, { left: left2 })) return false;
        const isDrawn = () => {
          this.drawn = this.source.rows();
          return this.drawn.filter((row) => before.has(columnsOf(row))).length <= (this.drawn.length > 1 ? 1 : 0);
        };
        await until(isDrawn, patience, 8);
        this.#take();
        return true;
      };
      await moveTo2(0);
      const step = (getComputedStyle(across).direction === "rtl" ? -0.6 : 0.6) * across.clientWidth;
      while (await moveTo2(across.scrollLeft + step)) ;
    }
    /** How many cells the drawn rows still lack. */
    get #missing() {
      const lacks = ({ index = -1 }) => this.#width - Object.keys(this.#rows.get(index)?.cells ?? {}).length;
      return this.drawn.reduce((sum2, row) => sum2 + Math.max(0, lacks(row)), 0);
    }
    async #takeAllColumns() {
      this.#take();
      if (!this.#across) return;
      await this.#passAcross(this.#across, COLUMNS_MS);
      for (let missing2 = this.#missing; missing2 && !this.#isRagged; missing2 = this.#missing) {
        await this.#passAcross(this.#across, FIRST_ROWS_MS);
        this.#isRagged = this.#missing >= missing2;
      }
    }
    /** Yields between screens, so that the caller can answer meanwhile. */
    async *run() {
      if (!this.#isVirtual) return await this.#takeAllColumns();
      let expectsPlaceholders = true;
      let top2 = this.#down.scrollTop + this.#extent.top - this.#view.top;
      for (let screen = 0; this.#rows.size <= this.limit; screen++) {
        if (!await this.#scroll(this.#down, { top: top2 }) && screen) return;
        const isReady = await until(
          () => this.#isCovered() && !(expectsPlaceholders && this.#hasPlaceholders()),
          screen > 1 ? ROWS_MS : FIRST_ROWS_MS,
          8
        );
        const [had, isCovered] = [this.#rows.size, isReady || this.#isCovered()];
        if (!isReady && isCovered) expectsPlaceholders = false;
        await this.#takeAllColumns();
        if (!isCovered && screen && this.#rows.size === had) {
          this.gaveUp = screen > 1 && this.#extent.bottom - this.#view.bottom > this.#down.clientHeight;
          return;
        }
        if (this.#extent.bottom <= this.#view.bottom + 1) return;
        const last = this.#run.at(-1)?.top ?? 0;
        top2 = this.#down.scrollTop + Math.max(last - this.#view.top - HEADER, this.#down.clientHeight / 2);
        yield;
      }
    }
    async putBack() {
      const [top2, left2] = this.#home;
      const moved = await Promise.all([
        this.#scroll(this.#down, { top: top2 }),
        this.#across && this.#scroll(this.#across, { left: left2 })
      ]);
      if (moved.some(Boolean)) await until(() => this.#isCovered(), COLUMNS_MS, 8);
    }
    /** In order. A list uses its elements again for other rows, so a row keeps one only if that shows it now. */
    result() {
      const all = [...this.#rows].sort(([a], [b]) => a - b).map(([, row]) => row);
      if (!this.hasScrolled) return all;
      const keyOf4 = (row) => row.index ?? wordsOf2(row);
      const counts = Map.groupBy(all, keyOf4);
      const shown2 = new Map(this.source.rows().map((row) => [keyOf4(row), row.element]));
      return all.map((row) => ({
        ...row,
        element: counts.get(keyOf4(row))?.length === 1 ? shown2.get(keyOf4(row)) : void 0
      }));
    }
  };

  // page/read/records.ts
  var MAX_CHOICES = 10;
  var TURN_MS = 1e3;
  var CELLS_IN_ANSWER = 5e4;
  var MAX_REFS = 1e4;
  var reading;
  var abandon;
  function missing(source, rows, columns, gaveUp) {
    const headers = own(source.root).querySelectorAll("tr:has(> th), [role=row]:has([role=columnheader])").length;
    const counted = (undrawnIn(source.root) ?? []).map((part) => ({ ...part, drawn: part.unit === "rows" ? rows + Math.min(headers, 3) : columns })).filter(({ drawn, total }) => drawn < total);
    return gaveUp && !counted.length ? [{ unit: "rows", drawn: rows, total: -1 }] : counted;
  }
  function largestFrameIn(root) {
    const areaOf = (frame) => frame.clientWidth * frame.clientHeight;
    const frames = isFrame(root) ? [root] : queryDeep(root, "iframe, frame").filter(hasSurface);
    const [largest] = frames.sort((a, b) => areaOf(b) - areaOf(a));
    return largest && idOf(largest);
  }
  async function* read2(source, limit) {
    const sweep = new Sweep(source, limit);
    try {
      let turnEnds = performance.now() + TURN_MS;
      for await (const _ of sweep.run()) {
        if (performance.now() < turnEnds) continue;
        yield { rows: [], more: true };
        turnEnds = performance.now() + TURN_MS;
      }
    } finally {
      await sweep.putBack();
    }
    const found = sweep.result().filter(({ cells }) => cells.some(Boolean));
    const width = found.reduce((most, { cells }) => Math.max(most, cells.length), source.names.length);
    const all = found.slice(0, limit);
    const size = Math.ceil(CELLS_IN_ANSWER / (width + 1));
    for (let from = 0; from === 0 || from < all.length; from += size) {
      const part = all.slice(from, from + size);
      yield {
        found: true,
        columns: Array.from({ length: width }, (_, at2) => source.names[at2] ?? ""),
        rows: part.map(({ cells }) => Array.from({ length: width }, (_, at2) => cells[at2] ?? "")),
        ids: part.map(({ element }, at2) => element && from + at2 < MAX_REFS ? idOf(element) : 0),
        links: part.map(({ link }) => link ?? ""),
        more: from + size < all.length,
        cut: found.length > limit,
        undrawn: found.length > limit ? void 0 : missing(source, sweep.result().length, width, sweep.gaveUp)
      };
    }
  }
  async function readRecords({ id, limit, resume }) {
    clearTimeout(abandon);
    if (!resume) {
      await reading?.return(void 0);
      const root = id ? requiredElement(id) : pageRoot();
      const source = isFrame(root) ? [] : recordsAt(root);
      const choice = (table) => ({
        ...describe(table),
        name: shorten(tidy(transcribe([table], { limit: 80 }).text), 80)
      });
      if (Array.isArray(source))
        return {
          rows: [],
          choices: source.length ? source.slice(0, MAX_CHOICES).map(choice) : void 0,
          frame: largestFrameIn(root)
        };
      reading = read2(
        { ...source, rows: () => source.rows().map((row) => ({ ...row, link: linkOf(row.element) })) },
        limit
      );
    }
    const next = await reading?.next();
    if (!next || next.done) throw new PageFault("timeout", "The reading of the rows was cut off. Repeat it.");
    abandon = setTimeout(() => reading?.return(void 0), 3 * TURN_MS);
    return next.value;
  }

  // page/read/text.ts
  var MAX_LOOKED_AT = 1e3;
  var FURNITURE2 = "nav, header, footer, [role=navigation], [role=banner], [role=contentinfo]";
  function overlaysOf(main) {
    const area = own(main).getBoundingClientRect();
    const overlays = openDialogs().filter((dialog) => !contains(main, dialog) && !contains(dialog, main));
    const liesOver = (element) => {
      const { position } = getComputedStyle(element);
      if (position !== "absolute") return position === "fixed";
      const box = own(element).getBoundingClientRect();
      return box.left < area.right && box.right > area.left && box.top < area.bottom && box.bottom > area.top;
    };
    const queue = [document.body];
    for (const element of queue.values().take(MAX_LOOKED_AT)) {
      if (element === main || overlays.includes(element) || matches(element, FURNITURE2)) continue;
      const isWhole = !contains(element, main) && !overlays.some((overlay) => contains(element, overlay));
      if (isWhole && (matches(element, "[role=alert], [role=status], dialog[open]") || liesOver(element) && !own(element).querySelector("nav")))
        overlays.push(element);
      else if (getComputedStyle(element).display !== "none")
        queue.push(...childrenOf(element).filter((child) => child instanceof Element));
    }
    return overlays;
  }
  function shownOptions(select) {
    const shown2 = select.multiple || select.size > 1 ? select.options : select.selectedOptions;
    return [...shown2].map(({ label }) => label).join("\n");
  }
  function transcribePage(limit, root) {
    const how = { limit, labelUnseen: true, marks: true };
    if (root instanceof HTMLSelectElement) return { ...transcribe([root], how), text: shownOptions(root), source: root };
    if (root) return { ...transcribe([root], how), source: root };
    const main = mainContent();
    const transcript = main && transcribe([...overlaysOf(main), main], how);
    if (main && transcript && (transcript.text || transcript.frames.length)) return { ...transcript, source: main };
    const source = document.body ?? pageRoot();
    return { ...transcribe([source], how), source };
  }
  async function transcribePdf() {
    return { text: await pdfText() ?? "", frames: [], partial: false, canvas: false, source: document.body };
  }
  async function readText({ offset, max, root }) {
    const part = root ? requiredElement(root) : void 0;
    const { text: text2, frames, partial, canvas, source } = isPdf() ? await transcribePdf() : transcribePage(offset + max, part);
    const more = text2.length > offset + max;
    let end = Math.min(text2.length, offset + max);
    if (more) {
      const lineEnd = text2.lastIndexOf("\n", end - 1) + 1;
      if (lineEnd > offset + max / 2) end = lineEnd;
      else if (/[\uD800-\uDBFF]/.test(text2.charAt(end - 1))) end--;
    }
    return {
      text: text2.slice(offset, end).toWellFormed(),
      end,
      more,
      source: tagOf(source),
      frames: frames.map(idOf),
      info: describePage(),
      partial,
      canvas,
      unreadPdf: isPdf() && !text2,
      undrawn: undrawnIn(source)
    };
  }
  var POLL_MS = 50;
  async function awaitText({ text: text2, timeout, gone }) {
    const wanted = fold(text2);
    const isShown3 = () => fold(transcribe([pageRoot()]).text).includes(wanted);
    return gone ? !await until(() => !isShown3(), timeout, POLL_MS) : until(isShown3, timeout, POLL_MS);
  }

  // page/recording/relocate.ts
  var MAX_ITEMS5 = 1e5;
  var MAX_MATCHES3 = 10;
  function innermost(nodes2) {
    return nodes2.filter((node, at2) => !(nodes2[at2 + 1] && holds(node, nodes2[at2 + 1])));
  }
  function unlisted({ role, name = "" }) {
    const start = fold(name).slice(0, 20);
    return queryDeep(pageRoot(), "*").filter(
      (element) => matches(element, "input[type=file]") || role === "text" && !!start && fold(textOf(element).slice(0, 500)).startsWith(start) && isRendered(element)
    );
  }
  function isInDialog(node, wanted) {
    return !!dialogOf(node) === !!wanted.dialog;
  }
  function isInRegion(node, { region }) {
    const dialog = dialogOf(node);
    if (!region || dialog && isSameButForNumbers(titleOf(dialog), region)) return true;
    return regionsOf(node).some((name) => isSame(name, region));
  }
  function hasKeys(texts, keys) {
    return keys.every((key) => texts.some(({ text: text2 }) => isSame(text2, key)));
  }
  function isInRow(node, { row }, named) {
    if (!row) return true;
    const all = rowTexts(node, true);
    if (all) return hasKeys(all, row) && hasKeys(rowTexts(node) ?? [], row);
    const rivals = named.filter((other) => other !== node);
    return hasKeys(nearTexts(node, rivals), row);
  }
  function isVague(node, wanted) {
    const { compared, row = [], anchors } = wanted;
    if (compared || anchors) return false;
    if (isDayOf(node, wanted)) return !wanted.region;
    const others = siblingsOf(rowOf(node)).map((other) => textsIn(other, other));
    const own2 = rowTexts(node) ?? [];
    const links = own2.filter(({ isLink, isTitle }) => isLink && !isTitle);
    const isOnlyLinks = own2.length > row.length && hasKeys(links, row);
    return row.length > 0 && (others.length ? others.every((texts) => hasKeys(texts, row)) : isOnlyLinks);
  }
  function matchOf2(node, wanted) {
    const unseen = wanted.fields && unseenFieldOf(node, wanted.fields);
    return { node: describe(node), score: 1, vague: isVague(node, wanted), unseen };
  }
  function atFocus(wanted) {
    const focused = focusedElement() ?? pageRoot();
    if (isFrame(focused)) return { matches: [], frames: [idOf(focused)] };
    const fits = isCalled(identityOf(focused), wanted) && isInDialog(focused, wanted);
    return { matches: fits ? [matchOf2(focused, wanted)] : [], frames: [] };
  }
  function relocate({ locator: wanted, focused }) {
    if (!wanted) return { matches: [], frames: [], invalid: true };
    if (focused) return atFocus(wanted);
    const items2 = itemsOf2(pageRoot(), MAX_ITEMS5);
    const frames = items2.filter(({ node }) => isFrame(node) && hasSurface(node)).map(({ node }) => idOf(node));
    const called2 = (nodes2) => innermost([...new Set(nodes2)].filter((node) => isCalled(identityOf(node), wanted) && isInDialog(node, wanted)));
    const ofRole = items2.filter(({ role }) => role === wanted.role || wanted.role === "text" || role === "clickable");
    let named = called2(ofRole.map(({ node }) => node));
    if (!named.length) named = called2(unlisted(wanted));
    const found = named.filter((node) => (wanted.anchors ?? []).every((anchor) => bears(node, anchor))).filter((node) => isInRow(node, wanted, named) && isInRegion(node, wanted) && isInForm(node, wanted.form)).filter((node, at2, all) => !at2 || !doTheSame(node, all[0]));
    const first = wanted.row?.[0] ?? wanted.anchors?.find(({ where }) => where === "row")?.text;
    if (found.length || !first)
      return { matches: found.slice(0, MAX_MATCHES3).map((node) => matchOf2(node, wanted)), frames };
    const key = items2.find(({ node }) => isSame(identityOf(node).name, first));
    const row = key && closest(key.node, isRow);
    return { matches: row ? [{ node: describe(row), score: 0 }] : [], frames };
  }

  // page/secrets/exposure.ts
  var MAX_FIELDS3 = 300;
  var MAX_VALUE4 = 4e3;
  var plainBox = ({ x, y, width, height }) => ({ x, y, width, height });
  var boxOf4 = (element) => plainBox(element.getBoundingClientRect());
  function frameBox(frame) {
    const start = outOfFrame(frame, { x: 0, y: 0 });
    const end = outOfFrame(frame, { x: frame.clientWidth, y: frame.clientHeight });
    const width = end.x - start.x;
    return { id: idOf(frame), ...start, width, height: end.y - start.y, scale: width / (frame.clientWidth || 1) };
  }
  function exposure({ text: text2, hide }) {
    const pieces = piecesOfPage();
    const inText = hide ? stretchesOf(hide, pieces).flatMap(boxesOfStretch).filter(isInViewport) : [];
    const all = queryDeep(document, "input, select, iframe, frame").filter(
      (element) => isInViewport(element.getBoundingClientRect())
    );
    const filled = all.filter((field) => field.value && isSecret(field));
    const isPassword = (field) => field.matches("[type=password]");
    return {
      secrets: [...filled.filter((field) => !isPassword(field)).map(boxOf4), ...inText.map(plainBox)],
      inView: textInView(pieces),
      text: text2 ? joined(pieces) : void 0,
      passwords: filled.filter(isPassword).map(boxOf4),
      frames: all.filter(isFrame).filter(hasSurface).map(frameBox),
      cards: [...all, ...[...document.querySelectorAll("input")].slice(0, MAX_FIELDS3)].some(isCardField)
    };
  }
  function secretsIn(fields) {
    const secret = fields.filter(
      (field) => field instanceof HTMLInputElement && !!field.value && field.value.length <= MAX_VALUE4 && isSecret(field)
    );
    return {
      typed: secret.filter(({ type }) => type !== "hidden").map(({ value }) => value),
      hidden: secret.filter(({ type }) => type === "hidden").map(({ name, id, value }) => ({ name: name || id, value }))
    };
  }
  function heldSecrets() {
    const all = queryDeep(document, "input, iframe, frame");
    const tokens = [...document.querySelectorAll("meta[name*=token i]")];
    return {
      tab: 0,
      ...secretsIn(all),
      stored: [...cookies(), ...storedItems(), ...tokens.map(({ name, content }) => ({ name, value: content }))],
      frames: all.filter(isFrame).map(idOf)
    };
  }
  var checked2 = /* @__PURE__ */ new WeakMap();
  function noteSecrets() {
    if (!isConnected()) return;
    const changed = [];
    for (const field of [focusedElement(), ...Iterator.from(document.getElementsByTagName("input")).take(MAX_FIELDS3)]) {
      if (!(field instanceof HTMLInputElement) || checked2.get(field) === field.value) continue;
      checked2.set(field, field.value);
      changed.push(field);
    }
    const { typed, hidden } = secretsIn(changed);
    if (typed.length || hidden.length) notifyWorker({ event: "secrets", typed, hidden });
  }
  function forgetSecrets() {
    checked2 = /* @__PURE__ */ new WeakMap();
  }
  function listenForSecrets() {
    for (const type of ["change", "click", "formdata"]) addEventListener(type, noteSecrets, true);
    addEventListener("keydown", ({ key }) => key === "Enter" && noteSecrets(), true);
  }

  // page/settle/arrive.ts
  var EXTRAS_MS = 1500;
  var CURTAIN_POLL_MS = 50;
  function nextReadyState(timeout) {
    return Promise.race([
      new Promise((resolve) => document.addEventListener("readystatechange", resolve, { once: true })),
      sleep(timeout)
    ]);
  }
  function pendingRequests() {
    return askTracker("status").requests;
  }
  function isCurtained() {
    const hit = elementAt(innerWidth / 2, innerHeight / 2);
    const isCurtain = (layer) => {
      const { position, backgroundColor } = getComputedStyle(layer);
      const { width, height } = own(layer).getBoundingClientRect();
      const fills = width >= innerWidth * 0.95 && height >= innerHeight * 0.95;
      const isOpaque = /^(fixed|absolute)$/.test(position) && backgroundColor.startsWith("rgb(");
      return fills && isOpaque && !new RegExp("\\p{L}", "u").test(transcribe([layer], { limit: 100 }).text) && !hasContent(layer);
    };
    return !!hit && lineage(hit).some(isCurtain);
  }
  function hasContent(layer) {
    const content = `${STRONG_CONTROL}, canvas, iframe, video`;
    return matches(layer, content) || queryDeep(layer, content).length > 0;
  }
  async function awaitSplash({ timeout }) {
    await nextFrame();
    return until(() => !isCurtained(), timeout, CURTAIN_POLL_MS);
  }
  async function arrive({ timeout }) {
    let deadline = performance.now() + timeout;
    const left2 = () => Math.max(0, deadline - performance.now());
    if (document.readyState === "loading") await nextReadyState(left2());
    deadline = Math.min(deadline, performance.now() + EXTRAS_MS);
    if (document.readyState === "interactive") await nextReadyState(left2());
    await nextTask();
    while (pendingRequests().length && left2()) {
      await nextProgress(left2());
      await nextTask();
      await nextTask();
    }
    return { busy: pendingRequests(), info: describePage() };
  }

  // page/settle/first-look.ts
  var MAX_WALKED = 300;
  var MAX_MESSAGES = 10;
  var MAX_LINKS = 3;
  var MAX_TEXT7 = 240;
  var INLINE = "a, b, i, em, strong, code, span";
  var ROOM = 700;
  var FORM_ROOM = 1500;
  function candidates(root) {
    const found = /* @__PURE__ */ new Map();
    const walk = (part) => {
      const limit = found.size + MAX_WALKED;
      const isWanted = ({ role, text: text2, unseen }) => (!unseen || FIELDS.has(role)) && (!!text2 || CONTROLS.has(role) || /^(heading|iframe|canvas)$|dialog$/.test(role));
      return outline(part, { visit: (item) => !isWanted(item) || found.set(item.node, item).size < limit });
    };
    const messages = Iterator.from(document.querySelectorAll(MESSAGES2)).take(MAX_WALKED).filter(hasSurface).take(MAX_MESSAGES).toArray();
    const parts = [...openDialogs(), mainContent() ?? [], root, ...messages].flat().filter((part) => holds(root, part));
    const isWhole = parts.map(walk)[parts.indexOf(root)] ?? true;
    return { items: [...found.values()], isWhole };
  }
  function ranksOf(items2, known) {
    const main = mainContent();
    const isNew = (item) => !known.has(keyOf2(item));
    const formOf3 = ({ node }) => nearest(elementOf(node), "form");
    const changedForms = new Set(items2.filter(isNew).map(formOf3));
    let links = 0;
    return urgencies(items2).map((urgency, at2) => {
      const item = items2[at2];
      if (item.role === "text" && !/[\p{L}\p{N}]/u.test(item.text ?? "")) return void 0;
      links = item.role === "link" ? links + 1 : 0;
      const inMain = !!main && holds(main, item.node);
      const isAside = links > MAX_LINKS || !!nearest(elementOf(item.node), FURNITURE) || !!main && !inMain;
      if (urgency < ORDINARY && (!isAside || isNew(item) || item.role !== "text")) return urgency;
      const isRowsOwn = !/^(text|combo|search)box$/.test(item.role) && !!nearest(elementOf(item.node), "tr:has(~ tr ~ tr), tr ~ tr ~ tr");
      const isFormPart = (item.role === "button" || FIELDS.has(item.role)) && !isRowsOwn;
      const isNeeded = isFormPart && !isAside && (inMain || !!formOf3(item) && changedForms.has(formOf3(item)));
      if (!isNew(item) && !isNeeded) return void 0;
      return ORDINARY + (isAside ? 2 - +FIELDS.has(item.role) : 0);
    });
  }
  function sentenceOf({ node, role }) {
    const holder = elementOf(node);
    const parts = [...own(holder).children];
    const isSentence = parts.some((part) => matches(part, "a")) && parts.every((part) => matches(part, INLINE));
    return role === "text" && isSentence ? holder : void 0;
  }
  function firstLook(request) {
    markTold();
    const { items: items2, isWhole } = candidates(pageRoot());
    const ranks = ranksOf(items2, new Set(request.known));
    const chosen = items2.map((item, at2) => ({ item, rank: ranks[at2] ?? -1 })).filter(({ rank: rank2 }) => rank2 >= 0);
    if (!chosen.length && request.known?.length) return firstLook({ ...request, known: void 0 });
    chosen.sort((a, b) => a.rank - b.rank);
    const hasForm = chosen.slice(0, 30).some(({ item, rank: rank2 }) => rank2 <= ORDINARY && /^(textbox|combobox)$/.test(item.role));
    let room = hasForm ? FORM_ROOM : ROOM;
    const nodes2 = [];
    const told3 = /* @__PURE__ */ new Set();
    let seen = 0;
    for (const { item, rank: rank2 } of chosen) {
      if (room <= 0) break;
      seen++;
      const line = lineOf(item);
      const sentence = rank2 === MESSAGE ? sentenceOf(item) : void 0;
      if (sentence && told3.has(sentence)) continue;
      if (sentence) {
        told3.add(sentence);
        line.name = tidy(transcribe([sentence], { labelUnseen: true, marks: true }).text);
      }
      nodes2.push({
        ...line,
        depth: 0,
        name: shorten(line.name ?? "", MAX_TEXT7),
        message: rank2 === MESSAGE ? messageKindOf(item.node) : void 0
      });
      const length = 14 + line.role.length + Math.min(line.name?.length ?? 0, MAX_TEXT7) + (line.attrs?.join("= ").length ?? 0);
      room -= rank2 < ORDINARY ? length / 3 : length;
    }
    return { nodes: nodes2, more: seen < chosen.length || !isWhole, info: describePage(false) };
  }

  // page/main.ts
  var numbering = [];
  var handlers = {
    "page.describe": () => describePage(),
    "page.read": (request) => {
      if (request.firstLook && !isPdf()) return firstLook(request);
      if (!request.interactive && !request.root && !request.filter) forgetLastSeen();
      return read(request);
    },
    "page.text": (request) => {
      if (!request.root) forgetLastSeen();
      return readText(request);
    },
    "page.news": news,
    "page.find": find,
    "page.locate": locate,
    "page.relocate": relocate,
    "page.expectedText": expectedText,
    "page.await": awaitText,
    "page.watch": watchPage,
    "page.actionability": checkActionable,
    "page.hovered": isHovered,
    "page.frame": nextFrame,
    "page.awaitRoom": awaitRoom,
    "page.typed": wasTypedIn,
    "page.gesture": perform,
    "page.insert": insert,
    "page.echo": echo,
    "page.paste": pasteText,
    "page.select": selectWords,
    "page.rest": rest,
    "page.settle": settle,
    "page.arrive": arrive,
    "page.awaitSplash": awaitSplash,
    "page.exposure": (request) => ({ ...exposure(request), pays: request.pays ? paidAnywhere() : void 0 }),
    "page.secrets": heldSecrets,
    "page.signIn": signInPage,
    "page.tabStorage": tabStorage,
    "page.setTabStorage": setTabStorage,
    "page.painted": awaitFreshPaint,
    "page.fill": fill,
    "page.scroll": scroll,
    "page.stage": stage,
    "page.upload": upload,
    "page.leave": leave,
    "page.announce": announce,
    "page.frameOf": frameOf,
    "page.mask": mask,
    "page.framing": framing,
    "page.spread": spread,
    "page.file": pdfFile,
    "page.restore": restore,
    "page.table": readRecords,
    "page.audit": audit,
    "page.box": boxModel,
    "page.vitals": vitals,
    "page.storage": storage,
    // The debugger gets a handle on whatever is logged. The page's own console hears nothing of it.
    "page.expose": ({ id, token }) => console.debug(EXPOSED + token, requiredElement(id)),
    "page.remember": ({ pairs }) => void numbering.push(pairs),
    "page.recall": () => ({ pairs: numbering.flat() })
  };
  var PROBE = "pillion-listening";
  function isListening() {
    return !dispatchEvent(new Event(PROBE, { cancelable: true }));
  }
  function listen() {
    addEventListener(PROBE, (event) => event.preventDefault());
    listenForPerson();
    listenForPresses();
    listenForProgress();
    listenForFrames();
    listenForSecrets();
    interceptNatives();
    interceptClipboard();
    listenForEdits();
    watchSubmissions();
  }
  var world = globalThis;
  if (!world.pillionRuntime?.id) {
    world.pillionRuntime = chrome.runtime;
    listen();
    watchDepartures();
    new MutationObserver(() => isListening() || listen()).observe(document, { childList: true });
    serveWorker(handlers, {
      onRequest: ({ clip: clip2 }) => clip2 === void 0 || setClip(clip2),
      beforeAnswer: noteSecrets,
      storesSignIn,
      onRelease() {
        forgetSecrets();
        forgetWording();
        restore();
        dropGuard();
        dropStaged();
        endWatch();
        setClip(null);
      }
    });
  }
})();
