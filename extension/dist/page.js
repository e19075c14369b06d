"use strict";
(() => {
  // page/ids.ts
  var ids = /* @__PURE__ */ new WeakMap();
  var nodes = /* @__PURE__ */ new Map();
  var collected = new FinalizationRegistry((id) => nodes.delete(id));
  var lastId = 0;
  function idOf(node) {
    let id = ids.get(node);
    if (id === void 0) {
      id = ++lastId;
      ids.set(node, id);
      nodes.set(id, new WeakRef(node));
      collected.register(node, id);
    }
    return id;
  }
  function nodeOf(id) {
    const node = nodes.get(id)?.deref();
    return node?.isConnected ? node : void 0;
  }

  // page/tree.ts
  var MAY_HOST = new Set(
    "article aside blockquote body div footer h1 h2 h3 h4 h5 h6 header main nav p section span".split(" ")
  );
  function shadowOf(element) {
    const tag = element.localName;
    if (!MAY_HOST.has(tag) && !tag.includes("-")) return null;
    return element.shadowRoot ?? (element instanceof HTMLElement ? chrome.dom.openOrClosedShadowRoot(element) : null) ?? null;
  }
  function childrenOf(element) {
    if (element instanceof HTMLSlotElement) {
      const assigned = element.assignedNodes();
      if (assigned.length) return assigned;
    }
    const children = [];
    for (let child = (shadowOf(element) ?? element).firstChild; child; child = child.nextSibling) children.push(child);
    if (element instanceof HTMLDetailsElement && !element.open)
      return children.filter((child) => child.nodeName === "SUMMARY");
    return children;
  }
  function parentOf(node) {
    const parent2 = node.parentNode;
    if (parent2 instanceof ShadowRoot) return parent2.host;
    if (!(parent2 instanceof Element)) return null;
    const slots = shadowOf(parent2)?.querySelectorAll("slot") ?? [];
    return [...slots].find((slot) => slot.assignedNodes().includes(node)) ?? parent2;
  }
  function* lineage(node) {
    for (let at2 = node instanceof Element ? node : parentOf(node); at2; at2 = parentOf(at2)) yield at2;
  }
  function closest(node, test) {
    return lineage(node).find(test);
  }
  function holds(ancestor, node) {
    return ancestor.contains(node) || !!closest(node, (element) => element === ancestor);
  }
  function elementOf(node) {
    return node instanceof Element ? node : parentOf(node) ?? document.documentElement;
  }
  function queryDeep(root, selector) {
    const found = [...root.querySelectorAll(selector)];
    for (const element of [...root instanceof Element ? [root] : [], ...root.querySelectorAll("*")]) {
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

  // page/visibility.ts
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
  function presenceOf(element, style) {
    if (NEVER_SHOWN.has(element.localName) || style.display === "none") return "gone";
    const clips = style.overflow !== "visible";
    const floats = style.position !== "static";
    if ((clips || floats) && element !== document.body && element !== document.documentElement && style.display !== "contents") {
      const box = element.getBoundingClientRect();
      if (clips && (box.width === 0 || box.height === 0) && !holdsEscapee(element)) return "gone";
      if (clips && box.width === 1 && box.height === 1) return "unseen";
      if (floats && isOutOfReach(box, style)) return "unseen";
    }
    return style.opacity === "0" && !element.getAnimations().length ? "unseen" : "shown";
  }
  function holdsEscapee(element) {
    const inside = [...element.querySelectorAll("*")].slice(0, 20);
    return inside.some((child) => getComputedStyle(child).position === "fixed") || (element.shadowRoot?.childElementCount ?? 0) > 0;
  }
  function isOutOfReach(box, style) {
    if (/^rect\(([01]px,? ?){4}\)$/.test(style.clip) || /^inset\((50|100)%\)$/.test(style.clipPath)) return true;
    if (box.width === 0 || box.height === 0) return false;
    if (style.position === "fixed")
      return box.right <= 0 || box.bottom <= 0 || box.left >= innerWidth || box.top >= innerHeight;
    const pushedOut = Number.parseFloat(style.left) < -box.width || Number.parseFloat(style.top) < -box.height;
    return pushedOut && (box.right + scrollX <= 0 || box.bottom + scrollY <= 0);
  }
  function hidesItsText(style) {
    const transparent = /^rgba\(.*, 0(\.0\d*)?\)$/.test(style.color) && !style.backgroundClip.includes("text");
    return transparent || Number.parseFloat(style.fontSize) < 2 || Number.parseFloat(style.textIndent) < -500;
  }
  function isRendered(element) {
    const boxed = lineage(element).find((at2) => getComputedStyle(at2).display !== "contents");
    return !!boxed?.checkVisibility({ visibilityProperty: true });
  }
  function hasSurface(element) {
    const { width, height } = element.getBoundingClientRect();
    return width > 1 && height > 1 && isRendered(element) && !isOutOfReach(element.getBoundingClientRect(), getComputedStyle(element));
  }

  // page/roles.ts
  var words = (list) => new Set(list.split(" "));
  var CONTROLS = words(
    "button link checkbox radio switch textbox searchbox combobox listbox option slider spinbutton tab treeitem menuitem menuitemcheckbox menuitemradio clickable"
  );
  var NAMED_BY_CONTENT = words(
    "button link checkbox radio switch option tab treeitem menuitem menuitemcheckbox menuitemradio clickable heading"
  );
  var TOGGLES = words("checkbox radio switch menuitemcheckbox menuitemradio");
  var FIELDS = /* @__PURE__ */ new Set([...TOGGLES, ...words("textbox searchbox combobox listbox slider spinbutton")]);
  var STRUCTURE = words(
    "alert alertdialog article banner complementary contentinfo dialog form grid group heading img list log main menu menubar navigation progressbar radiogroup region row search status table tablist tabpanel toolbar tooltip tree treegrid"
  );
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
  function isEditor(element) {
    const editable = element instanceof HTMLElement && element.isContentEditable;
    return editable && (element === document.body || element.hasAttribute("contenteditable") && !element.parentElement?.isContentEditable);
  }
  function hiddenInputOf(element) {
    const input = element instanceof HTMLLabelElement ? element.control : null;
    return input instanceof HTMLInputElement && /^(checkbox|radio|file)$/.test(input.type) && !hasSurface(input) ? input : void 0;
  }
  function roleOf(element) {
    const declared = element.getAttribute("role")?.trim().split(/\s+/)[0]?.toLowerCase();
    if (declared && (CONTROLS.has(declared) || STRUCTURE.has(declared))) return declared;
    switch (element.localName) {
      case "a":
      case "area":
        return element.hasAttribute("href") ? "link" : "";
      case "input":
        return INPUT_ROLES[element.type] ?? "textbox";
      case "select":
        return element.multiple || element.size > 1 ? "listbox" : "combobox";
      case "label": {
        const input = hiddenInputOf(element);
        return input ? roleOf(input) : "";
      }
    }
    if (isEditor(element)) return "textbox";
    const role = TAG_ROLES[element.localName] ?? "";
    return (declared === "presentation" || declared === "none") && !CONTROLS.has(role) ? "" : role;
  }
  var GRABS = /^(pointer|grab|move)$/;
  function looksClickable(element, cursor, parentCursor) {
    if (element === document.body || element instanceof HTMLLabelElement || element instanceof HTMLSlotElement)
      return false;
    if (cursor !== parentCursor && GRABS.test(cursor)) return true;
    if (!element.hasAttributes()) return false;
    return element.hasAttribute("onclick") || element.getAttribute("draggable") === "true" || element.getAttribute("tabindex") === "0";
  }
  function roleAlone(element) {
    const cursorOf = (at2) => at2 ? getComputedStyle(at2).cursor : "";
    return roleOf(element) || (looksClickable(element, cursorOf(element), cursorOf(element.parentElement)) ? "clickable" : "");
  }
  function controlAround(node) {
    return closest(node, (element) => CONTROLS.has(roleOf(element))) ?? closest(node, (element) => roleAlone(element) === "clickable");
  }
  function isDisabled(element) {
    const subject = hiddenInputOf(element) ?? element;
    return subject.matches(":disabled") || !!subject.closest('[aria-disabled="true"], button:disabled');
  }
  var TYPED_INPUTS = /^(text|search|email|url|tel|password|number|date|time|month|week|datetime-local)$/;
  function takesText(element) {
    if (element instanceof HTMLInputElement) return TYPED_INPUTS.test(element.type);
    return element instanceof HTMLTextAreaElement || element instanceof HTMLElement && element.isContentEditable;
  }

  // page/names.ts
  var MAX_NAME = 200;
  var SILENT = /* @__PURE__ */ new Set(["script", "style", "template", "noscript", "input", "select", "textarea"]);
  function tidy(text) {
    return text.replace(/\s+/g, " ").trim();
  }
  function shorten(text, limit) {
    return text.length > limit ? `${text.slice(0, limit - 1).toWellFormed().replace(/\uFFFD$/, "")}\u2026` : text;
  }
  function contentOf(root, limit = MAX_NAME) {
    const skipHidden = root.checkVisibility();
    let text = "";
    const visit = (element) => {
      for (const child of childrenOf(element)) {
        if (text.length > limit * 4) return;
        if (child instanceof Text) text += child.data.replace(/\s+/g, " ");
        if (!(child instanceof Element) || SILENT.has(child.localName)) continue;
        const { display, visibility } = getComputedStyle(child);
        if (skipHidden && child.localName !== "title" && (display === "none" || visibility === "hidden")) continue;
        const label = child.getAttribute("aria-label") || child.getAttribute("alt");
        const gap = label || child.localName === "br" || !/^(inline|contents|)$/.test(display) ? " " : "";
        text += gap;
        if (label) text += label;
        else visit(child);
        text += gap;
      }
    };
    visit(root);
    return shorten(tidy(text), limit);
  }
  function labelledBy(element) {
    const ids2 = element.getAttribute("aria-labelledby");
    if (!ids2) return "";
    const root = element.getRootNode();
    const labels = ids2.split(/\s+/).map((id) => root.getElementById?.(id));
    return labels.map((label) => label ? label.getAttribute("aria-label") || contentOf(label) : "").join(" ");
  }
  function nativeLabel(element) {
    const labels = element instanceof HTMLButtonElement && element.textContent?.trim() ? null : element.labels;
    if (labels?.length) return [...labels].map((label) => contentOf(label)).join(" ");
    if (element instanceof HTMLInputElement && /^(submit|reset|button)$/.test(element.type)) {
      return element.value || (element.type === "submit" ? "Submit" : element.type === "reset" ? "Reset" : "");
    }
    if (element instanceof HTMLFieldSetElement || element instanceof HTMLTableElement) {
      const caption = element.querySelector(":scope > legend, :scope > caption");
      return caption ? contentOf(caption) : "";
    }
    return element.getAttribute("alt") ?? "";
  }
  function textBeside(field, role) {
    const side = role === "checkbox" || role === "radio" ? "nextSibling" : "previousSibling";
    let at2 = field;
    for (let level = 0; at2 && at2 !== document.body && level < 5; level++) {
      for (let sibling = at2[side]; sibling; sibling = sibling[side]) {
        if (sibling instanceof Element && (sibling.matches("input, select, textarea, button") || sibling.querySelector("input, select, textarea")))
          return "";
        const text = sibling instanceof Element ? sibling.checkVisibility() ? contentOf(sibling) : "" : sibling instanceof Text ? tidy(sibling.data) : "";
        if (text) return text.length <= 60 ? text : "";
      }
      at2 = at2.parentNode instanceof ShadowRoot ? at2.parentNode.host : at2.parentNode;
    }
    return "";
  }
  function iconHint(element) {
    for (const part of [element, ...element.querySelectorAll("i, span, svg, use, img")].slice(0, 6)) {
      const hint = /\b(?:fa|bi|mdi|icon|glyphicon|lucide|ti|ri)-(?!solid|regular|fw|lg|sm|btn|button)([a-z-]+)/.exec(
        part.getAttribute("class") ?? ""
      )?.[1] ?? part.getAttribute("data-icon") ?? (part.localName === "use" ? part.getAttribute("href")?.split("#")[1] : void 0);
      if (hint) return `${hint.replaceAll("-", " ")} icon`;
    }
    return "";
  }
  function nameOf(element, role) {
    const standsFor = hiddenInputOf(element);
    const sources = [
      () => labelledBy(element),
      () => element.getAttribute("aria-label"),
      () => nativeLabel(element),
      () => NAMED_BY_CONTENT.has(role) || role === "text" ? contentOf(element) : "",
      () => standsFor?.getAttribute("aria-label"),
      () => element.getAttribute("title"),
      () => element.getAttribute("placeholder") || element.getAttribute("aria-placeholder") || element.getAttribute("data-placeholder"),
      () => FIELDS.has(role) ? element.getRootNode().host?.getAttribute("aria-label") : "",
      () => FIELDS.has(role) || element.type === "file" ? textBeside(element, role) || element.getAttribute("name") : "",
      () => NAMED_BY_CONTENT.has(role) ? iconHint(element) : ""
    ];
    for (const source of sources) {
      const name = tidy(source() ?? "");
      if (name) return shorten(name, MAX_NAME);
    }
    return "";
  }

  // page/secrets.ts
  var MASK = "[masked]";
  var CARD_WORDS = /card.?(num|no\b|nr)|credit.?card|\bcc.?(num|no\b|csc|exp)|\bcv[vc]2?\b|\bcsc\b|security.?code|\bpan\b|^card$/i;
  var SECRET_WORDS = /pass.?(word|code|phrase)|passwd|\bpwd\b|\b[th]?otp\b|one.?time|\b(2fa|mfa|pin)\b|(verif\w*|auth\w*|sms).?code/i;
  var seenSecret = /* @__PURE__ */ new WeakSet();
  function cluesOf(field) {
    const labels = [...field.labels ?? []].map((label) => label.textContent ?? "");
    const attributes = ["name", "id", "aria-label", "placeholder"].map((name) => field.getAttribute(name) ?? "");
    return [...attributes, ...labels].map((clue) => clue.replace(/([a-z])([A-Z])/g, "$1 $2").replaceAll("_", " "));
  }
  function isCardNumber(value) {
    const digits = value.replace(/[ -]/g, "");
    if (!/^[2-6]\d{13,18}$/.test(digits)) return false;
    const weighted = [...digits].reverse().map((digit, at2) => Number(digit) * (at2 % 2 ? 2 : 1));
    return weighted.reduce((sum, n) => sum + (n > 9 ? n - 9 : n), 0) % 10 === 0;
  }
  function isCardField(field) {
    if (!(field instanceof HTMLInputElement || field instanceof HTMLSelectElement) || /^(checkbox|radio|submit|button)$/.test(field.type))
      return false;
    return /\bcc-(number|csc|exp)/.test(field.getAttribute("autocomplete") ?? "") || cluesOf(field).some((clue) => CARD_WORDS.test(clue));
  }
  function isSecret(field) {
    if (!(field instanceof HTMLInputElement)) return isCardField(field);
    if (/^(checkbox|radio|submit|button)$/.test(field.type)) return false;
    const secret = seenSecret.has(field) || /^(password|hidden)$/.test(field.type) || /password|one-time-code/.test(field.autocomplete) || isCardField(field) || cluesOf(field).some((clue) => SECRET_WORDS.test(clue)) || /^(disc|circle|square)$/.test(getComputedStyle(field).getPropertyValue("-webkit-text-security"));
    if (secret) seenSecret.add(field);
    return secret || isCardNumber(field.value);
  }

  // page/describe.ts
  var MAX_VALUE = 200;
  var MAX_OPTIONS = 25;
  function isChecked(element) {
    const subject = hiddenInputOf(element) ?? element;
    if (subject instanceof HTMLInputElement) return subject.checked;
    return (subject.getAttribute("aria-checked") ?? subject.getAttribute("aria-pressed")) === "true";
  }
  function rawValueOf(element, role) {
    const subject = hiddenInputOf(element) ?? element;
    if (subject instanceof HTMLSelectElement)
      return [...subject.selectedOptions].map((option) => option.label).join(", ");
    if (subject instanceof HTMLInputElement && subject.type === "file")
      return [...subject.files ?? []].map((file) => file.name).join(", ");
    if (TOGGLES.has(role) || role === "button") return "";
    if (subject instanceof HTMLInputElement || subject instanceof HTMLTextAreaElement) return subject.value;
    if (subject instanceof HTMLProgressElement || subject instanceof HTMLMeterElement) return String(subject.value);
    if (role === "textbox" && isEditor(subject)) return subject.innerText.trim();
    if (role === "combobox" || role === "textbox") return contentOf(subject);
    return subject.getAttribute("aria-valuetext") ?? subject.getAttribute("aria-valuenow") ?? "";
  }
  function reportedValueOf(element, role) {
    const value = rawValueOf(element, role);
    return isSecret(element) && value ? MASK : shorten(value, MAX_VALUE);
  }
  function stateOf(element, role) {
    const state = [];
    const value = reportedValueOf(element, role);
    if (value) state.push("value", value);
    if (TOGGLES.has(role)) {
      const mixed = element.indeterminate || element.getAttribute("aria-checked") === "mixed";
      state.push("checked", mixed ? "mixed" : String(isChecked(element)));
    }
    if (element.localName === "summary") state.push("expanded", String(!!element.parentElement?.hasAttribute("open")));
    for (const name of ["expanded", "pressed", "selected", "current", "invalid", "busy"]) {
      const given = element.getAttribute(`aria-${name}`);
      if (given && (given !== "false" || name === "expanded" || name === "pressed")) state.push(name, shorten(given, 20));
    }
    if (CONTROLS.has(role) && isDisabled(element)) state.push("disabled", "true");
    return state;
  }
  function addressOf(link) {
    const url = URL.parse(link.getAttribute("href") ?? "", document.baseURI);
    if (!url || /^(javascript|data):/.test(url.protocol)) return "";
    if (url.origin !== location.origin) return shorten(url.href, 120);
    return shorten(url.pathname === location.pathname && url.hash ? url.hash : url.pathname + url.search + url.hash, 120);
  }
  function factsOf(element, role, name) {
    const facts = [];
    const add = (key, value) => value && facts.push(key, value);
    const subject = hiddenInputOf(element) ?? element;
    if (role === "link") add("href", addressOf(element));
    if (subject instanceof HTMLInputElement || subject instanceof HTMLTextAreaElement) {
      add("type", !/^(text|textarea|search|checkbox|radio|button|submit|range)$/.test(subject.type) && subject.type);
      add("placeholder", tidy(subject.placeholder) !== name && !subject.value && shorten(tidy(subject.placeholder), 80));
      add("min", subject.getAttribute("min"));
      add("max", subject.getAttribute("max"));
      add("readonly", subject.readOnly && "true");
    }
    if (subject instanceof HTMLSelectElement) {
      const labels = [...subject.options].slice(0, MAX_OPTIONS).map((option) => shorten(option.label, 60));
      if (subject.length > MAX_OPTIONS) labels.push(`\u2026 ${subject.length - MAX_OPTIONS} more`);
      add("options", labels.join(" | "));
    }
    add("required", subject.required === true && "true");
    add("draggable", element.getAttribute("draggable") === "true" && "true");
    return facts;
  }
  function describeAs(element, role, name = nameOf(element, role)) {
    const attrs = [...stateOf(element, role), ...factsOf(element, role, name)];
    return { id: idOf(element), role, name, attrs: attrs.length ? attrs : void 0 };
  }
  function describe(node) {
    if (!(node instanceof Element))
      return { id: idOf(node), role: "text", name: shorten(tidy(node.textContent ?? ""), 80) };
    const role = roleAlone(node);
    if (role) return describeAs(node, role);
    const name = node === document.body || node === document.documentElement ? "" : shorten(nameOf(node, "text"), 80);
    return { id: idOf(node), role: name ? "text" : "generic", name, attrs: name ? void 0 : ["tag", tagOf(node)] };
  }
  function tagOf(element) {
    const detail = element.id ? `#${element.id}` : element.classList[0] ? `.${element.classList[0]}` : "";
    return shorten(element.localName + detail, 60);
  }
  function isBusy() {
    const marks = document.querySelectorAll(
      '[aria-busy="true"], [role="progressbar"]:not([aria-valuenow]), progress:not([value])'
    );
    return [...marks].some((mark) => mark.checkVisibility({ visibilityProperty: true, opacityProperty: true }));
  }
  function describePage() {
    const [navigation] = performance.getEntriesByType("navigation");
    return {
      title: shorten(document.title, 500),
      url: shorten(location.href, 2e3),
      viewport: { width: innerWidth, height: innerHeight },
      scrollY: Math.round(scrollY),
      scrollHeight: document.scrollingElement?.scrollHeight ?? 0,
      status: navigation?.responseStatus,
      type: document.contentType,
      loading: document.readyState !== "complete",
      busy: isBusy()
    };
  }

  // page/focus.ts
  function focusOn(element, caretAtEnd = false) {
    const previous = focusedElement();
    if (previous === element || !(element instanceof HTMLElement || element instanceof SVGElement)) return;
    element.focus({ preventScroll: true });
    if (caretAtEnd) moveCaretToEnd(element);
    if (document.hasFocus() || focusedElement() === previous) return;
    const tell = (target, quiet, bubbling, relatedTarget) => {
      target?.dispatchEvent(new FocusEvent(quiet, { relatedTarget, composed: true }));
      target?.dispatchEvent(new FocusEvent(bubbling, { relatedTarget, composed: true, bubbles: true }));
    };
    if (previous !== document.body) tell(previous, "blur", "focusout", element);
    tell(element, "focus", "focusin", previous);
  }
  function moveCaretToEnd(element) {
    if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) {
      getSelection()?.modify("move", "forward", "documentboundary");
    } else if (element.isContentEditable) {
      getSelection()?.selectAllChildren(element);
      getSelection()?.collapseToEnd();
    }
  }

  // page/geometry.ts
  var SPOTS = [0.5, 0.25, 0.75, 0.08, 0.92];
  var FIELD_FRAME_HEIGHT = 100;
  function boxesOf(node) {
    const hasArea = (box) => box.width > 0 && box.height > 0;
    const own = node instanceof Element ? [...node.getClientRects()].filter(hasArea) : [];
    if (own.length) return own;
    const range = new Range();
    range.selectNodeContents(node);
    return [...range.getClientRects()].filter(hasArea);
  }
  function fieldFrameOf(field) {
    const isSmall = (element) => element !== document.body && element.getBoundingClientRect().height <= FIELD_FRAME_HEIGHT;
    let frame = field;
    for (const outer of lineage(field).drop(1).take(4)) {
      if (!isSmall(outer) || outer.querySelectorAll("input:not([type=hidden]), select, textarea").length > 1) break;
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
    return FIELDS.has(roleOf(element)) && holds(fieldFrameOf(element), hit) && !closest(hit, (at2) => at2.matches("button, a[href]"));
  }
  function reachOf(target) {
    const own = controlAround(target);
    const reach = {};
    for (const box of boxesOf(target).slice(0, 5)) {
      const left = Math.max(box.left, 0);
      const top2 = Math.max(box.top, 0);
      const width = Math.min(box.right, innerWidth) - left;
      const height = Math.min(box.bottom, innerHeight) - top2;
      if (width <= 0 || height <= 0) continue;
      for (const down of SPOTS) {
        for (const across of SPOTS) {
          const point = { x: left + width * across, y: top2 + height * down };
          const hit = elementAt(point.x, point.y);
          if (!hit) continue;
          if (!reaches(target, hit)) reach.cover ??= hit;
          else if (controlAround(hit) === own || !holds(target, hit)) return { point };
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
    const { origin, scale } = frameMapping(frame);
    return { x: origin.x + inner.x * scale.x, y: origin.y + inner.y * scale.y };
  }
  function intoFrame(frame, outer) {
    const { origin, scale } = frameMapping(frame);
    return { x: (outer.x - origin.x) / scale.x, y: (outer.y - origin.y) / scale.y };
  }

  // page/outline.ts
  var LONG_LIST = 200;
  var MAX_TEXT = 2e3;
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
  var STRONG_CONTROL = "a[href], button, input, select, textarea, [role=button], [role=link], [contenteditable]";
  function lineOf(item) {
    const line = item.text === void 0 ? describeAs(item.node, item.role) : { id: idOf(item.node), role: item.role, name: shorten(item.text, MAX_TEXT) };
    if (item.unseen && item.text !== void 0) line.attrs = ["unseen", "true"];
    if (item.scrolls) line.attrs = [...line.attrs ?? [], "scrollable", "true"];
    line.depth = item.depth;
    return line;
  }
  function outline(root, walk) {
    const above = new Set(walk.from && walk.from !== root ? lineage(parentOf(walk.from) ?? root) : []);
    let seeking = above.size > 0;
    let going = true;
    let run;
    let row;
    const emit = (item) => {
      if (row) row.push(item);
      else going &&= walk.visit(item);
    };
    const flush = () => {
      if (!run) return;
      const { first, context, unseen } = run;
      const text = tidy(run.text);
      run = void 0;
      const parent2 = first.parentElement;
      const node = parent2 && parent2.childNodes.length === 1 && !roleOf(parent2) ? parent2 : first;
      emit({ node, role: "text", depth: context.depth, text, unseen });
    };
    const addText = (node, style, context) => {
      if (context.named || !run && !/\S/.test(node.data) || style.visibility !== "visible") return;
      const unseen = context.unseen || hidesItsText(style);
      if (run && run.unseen !== unseen && /\S/.test(node.data)) flush();
      run ??= { first: node, text: "", context, unseen };
      run.text += node.data;
    };
    const enterChildren = (element, style, context) => {
      let children = childrenOf(element);
      if (children[0] && children[0].parentNode instanceof ShadowRoot) walk.onShadowHost?.(element);
      if (children.length > LONG_LIST && walk.sample) children = walk.sample(element, children);
      for (const child of children) {
        if (!going) return;
        if (child === walk.from) seeking = false;
        if (seeking && !above.has(child)) continue;
        if (child.nodeType === Node.TEXT_NODE) addText(child, style, context);
        else if (child instanceof Element) enter(child, context);
      }
    };
    const enterRow = (element, style, context) => {
      const items = [];
      row = items;
      enterChildren(element, style, context);
      flush();
      row = void 0;
      const isCell = (item) => item.role === "text" && item.unseen === context.unseen;
      const text = items.filter(isCell).map((item) => item.text).join(" | ");
      const fits = text.length <= MAX_ROW;
      emit({ node: element, role: "row", depth: context.depth - 1, text: fits ? text : "", unseen: context.unseen });
      for (const item of items) if (!fits || !isCell(item)) emit(item);
    };
    const enter = (element, outer) => {
      if (walk.skip?.has(element)) return;
      const style = getComputedStyle(element);
      const presence = presenceOf(element, style);
      if (presence === "gone") return;
      const { cursor, display } = style;
      const scrolls3 = /auto|scroll/.test(style.overflow) && overflows(element);
      let role = listedRole(element, cursor, outer) || (scrolls3 ? "region" : "");
      if (role && style.visibility !== "visible") role = "";
      const breaks = !!role || element.localName === "br" || display !== "inline" && display !== "contents";
      if (breaks) flush();
      const context = {
        depth: outer.depth + (role ? 1 : 0),
        cursor,
        named: outer.named || givesItsTextAway(element, role),
        inControl: outer.inControl || CONTROLS.has(role) && role !== "clickable" && role !== "listbox",
        unseen: outer.unseen || presence === "unseen"
      };
      if (role === "row" && !seeking && !row && !element.querySelector("tr, [role=row]"))
        return enterRow(element, style, context);
      if (role && !seeking) emit({ node: element, role, depth: outer.depth, unseen: context.unseen, scrolls: scrolls3 });
      if (!LEAVES.has(element.localName) && !(role === "textbox" && isEditor(element)) && style.contentVisibility !== "hidden") {
        enterChildren(element, style, context);
      }
      if (breaks) flush();
    };
    enter(root, { depth: 0, cursor: "auto", named: false, inControl: false, unseen: false });
    flush();
    return going;
  }
  function overflows(element) {
    if (element === document.documentElement || element instanceof HTMLTextAreaElement) return false;
    return element.scrollHeight > element.clientHeight + 4 || element.scrollWidth > element.clientWidth + 4;
  }
  function listedRole(element, cursor, outer) {
    const role = roleOf(element);
    if (CONTROLS.has(role)) {
      const replaced = element instanceof HTMLInputElement && /^(checkbox|radio|file)$/.test(element.type) && !hasSurface(element);
      return replaced && [...element.labels ?? []].some(hasSurface) ? "" : role;
    }
    if (!outer.inControl && role !== "row" && role !== "iframe" && role !== "canvas" && looksClickable(element, cursor, outer.cursor)) {
      if (!outer.named && !wrapsOneControl(element))
        return role && role !== "img" && role !== "heading" ? role : "clickable";
    }
    if (role === "img")
      return outer.named || !(element.getAttribute("alt") || element.getAttribute("aria-label")) ? "" : role;
    if (role === "heading" && outer.named) return "";
    return role || (element.getAttribute("aria-busy") === "true" ? "region" : "");
  }
  function wrapsOneControl(element) {
    const inner = element.querySelector(STRONG_CONTROL) ?? element.shadowRoot?.querySelector(STRONG_CONTROL);
    return !!inner && (!element.contains(inner) || tidy(inner.textContent ?? "") === tidy(element.textContent ?? ""));
  }
  function givesItsTextAway(element, role) {
    if (element instanceof HTMLLabelElement && !role) {
      const field = element.control;
      return !!field && !field.hasAttribute("aria-label") && hasSurface(field);
    }
    if (role === "combobox" || element.localName === "legend" || element.localName === "caption") return true;
    if (!NAMED_BY_CONTENT.has(role)) return false;
    const length = element.textContent?.trim().length ?? 0;
    return length < 200 && (length < 4 || role === "heading" || !element.hasAttribute("aria-label") || sameWords(element));
  }
  function sameWords(element) {
    return (element.getAttribute("aria-label") ?? "").toLowerCase().includes(tidy(element.textContent ?? "").toLowerCase());
  }

  // page/survey.ts
  var MAX_ITEMS = 15e3;
  var MAX_REPORTED = 40;
  var NOTEWORTHY = /* @__PURE__ */ new Set(["heading", "dialog", "alertdialog", "iframe", "img", "progressbar", "canvas"]);
  function survey(traces, onShadow) {
    const seen = /* @__PURE__ */ new Map();
    let nearAction;
    outline(pageRoot(), {
      // Of a very long list, only the start and the entries that the action touched are compared.
      sample(_, children) {
        nearAction ??= new Set([...traces.touched].slice(0, 500).flatMap((node) => [...lineage(node)]));
        return children.filter((child, at2) => at2 < LONG_LIST / 2 || nearAction?.has(child));
      },
      onShadowHost: (host) => onShadow(shadowOf(host)),
      visit(item) {
        const { node, role, text } = item;
        if (text && !item.unseen) seen.set(node, { item, words: text, state: "" });
        else if (node instanceof Element && (CONTROLS.has(role) || NOTEWORTHY.has(role)) && !(item.unseen && !FIELDS.has(role))) {
          const content = role.endsWith("dialog") || role === "listbox" ? "" : node.textContent;
          const label = node.getAttribute("aria-label") ?? node.getAttribute("alt") ?? "";
          const state = role === "link" ? node.getAttribute("aria-current") ?? "" : stateOf(node, role).join() + rawValueOf(node, role);
          seen.set(node, { item, words: `${label}${content}`, state });
        }
        return seen.size < MAX_ITEMS;
      }
    });
    return { seen, focused: focusedElement() };
  }
  function brief(item) {
    const line = lineOf(item);
    return { ...line, depth: 0, name: shorten(line.name ?? "", 300) };
  }
  function withoutTwins(these, those, keepControls) {
    const counts = /* @__PURE__ */ new Map();
    const keyOf = ({ item, words: words2 }) => `${item.role} ${words2}`;
    for (const other of those) counts.set(keyOf(other), (counts.get(keyOf(other)) ?? 0) + 1);
    return these.filter((entry) => {
      const twins = counts.get(keyOf(entry)) ?? 0;
      counts.set(keyOf(entry), twins - 1);
      return twins <= 0 || keepControls && CONTROLS.has(entry.item.role);
    });
  }
  function compare(before, after, traces, explained) {
    const noisy = [...traces.noisy].filter((node) => !traces.touched.has(node)).slice(0, 50);
    const isNoise = (node) => noisy.some((source) => source === node || source.parentNode === node || source.contains(node));
    const appeared = [];
    const changed = [];
    const left = [];
    for (const [node, now] of after.seen) {
      const then = before.seen.get(node);
      if (then?.words === now.words && then.state === now.state || explained.has(node) || isNoise(node)) continue;
      (then && now.item.text === void 0 ? changed : appeared).push(now);
    }
    for (const [node, then] of before.seen) if (!after.seen.has(node) && !isNoise(node)) left.push(then);
    for (const node of traces.removedFromLongLists) {
      const words2 = tidy(node.textContent ?? "");
      if (words2 && !node.isConnected && !before.seen.has(node))
        left.push({ item: { node, role: "text", depth: 0, text: words2 }, words: words2, state: "" });
    }
    const fresh = withoutTwins(appeared, left, true);
    const gone = withoutTwins(left, appeared, false);
    const kept = (from, other) => [...from.seen.keys()].filter((node) => other.seen.has(node));
    const order = kept(before, after);
    const { focused } = after;
    const focusMoved = focused && focused !== before.focused && focused !== document.body;
    return {
      appeared: fresh.slice(0, MAX_REPORTED).map(({ item }) => brief(item)),
      changed: changed.slice(0, MAX_REPORTED).map(({ item }) => brief(item)),
      left: gone.slice(0, 6).map(({ item }) => brief(item)),
      appearedCount: fresh.length,
      leftCount: gone.length,
      focused: focusMoved && ![...explained].some((node) => holds(node, focused)) ? describe(focused) : void 0,
      reordered: kept(after, before).some((node, at2) => node !== order[at2]),
      busy: isBusy()
    };
  }

  // page/fault.ts
  var PageFault = class extends Error {
    constructor(code, message) {
      super(message);
      this.code = code;
    }
    code;
  };

  // page/worker.ts
  var documentName = crypto.getRandomValues(new Uint32Array(2)).join("-");
  var sleepers = /* @__PURE__ */ new Map();
  var port;
  var lastSleep = 0;
  function isConnected() {
    return !!port;
  }
  function openInBackground(url) {
    port?.postMessage({ open: url });
  }
  function sleepInWorker(ms) {
    return new Promise((resolve) => {
      if (!port) return void setTimeout(resolve, ms);
      sleepers.set(++lastSleep, resolve);
      port.postMessage({ id: lastSleep, sleep: ms });
    });
  }
  function serveWorker(handlers2, onRelease) {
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
      opened.onMessage.addListener(async (request) => {
        if (request.method === "wake") {
          sleepers.get(request.id)?.();
          return void sleepers.delete(request.id);
        }
        const answer = await serve(handlers2, request);
        if (port === opened) opened.postMessage(answer);
      });
    });
  }
  async function serve(handlers2, { id, document: wanted, method, params }) {
    try {
      if (wanted && wanted !== documentName) throw new PageFault("stale", "The page was replaced.");
      const handler = handlers2[method];
      if (!handler)
        throw new PageFault("unknown_method", `The page script has no method ${method}. Reload the extension.`);
      return { id, document: documentName, result: await handler(params) };
    } catch (error) {
      const code = error instanceof PageFault ? error.code : "internal";
      return {
        id,
        document: documentName,
        error: { code, message: error instanceof Error ? error.message : String(error) }
      };
    }
  }

  // page/time.ts
  function sleep(ms) {
    return document.hidden ? sleepInWorker(ms) : new Promise((resolve) => setTimeout(resolve, ms));
  }
  function nextTask() {
    return new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        port1.close();
        resolve();
      };
      port2.postMessage(0);
    });
  }
  async function nextFrame() {
    if (document.hidden) return nextTask();
    await Promise.race([new Promise(requestAnimationFrame), sleep(100)]);
    await nextTask();
  }
  async function until(test, patience, every) {
    const deadline = performance.now() + patience;
    for (; ; ) {
      const started = performance.now();
      if (test()) return true;
      const now = performance.now();
      if (now >= deadline) return false;
      await sleep(Math.min(deadline - now, Math.max(every, 2 * (now - started))));
    }
  }

  // tracker/channel.ts
  var ASK = "pillion-ask";
  var ANSWER = "pillion-answer";
  var NEWS = "pillion-news";
  var PICKER = "pillion-picker";

  // page/tracking.ts
  var UNTRACKED = { pending: [], reached: false, background: false, restless: true };
  function parse(event) {
    try {
      return { ...JSON.parse(event.detail) };
    } catch {
      return {};
    }
  }
  function askTracker(question) {
    let status = UNTRACKED;
    const hear = (event) => {
      const { pending, reached, background, restless } = parse(event);
      const labels = Array.isArray(pending) ? pending.slice(0, 20).map((label) => String(label).slice(0, 200)) : [];
      status = { pending: labels, reached: !!reached, background: !!background, restless: !!restless };
    };
    addEventListener(ANSWER, hear);
    dispatchEvent(new CustomEvent(ASK, { detail: question, cancelable: true }));
    removeEventListener(ANSWER, hear);
    return status;
  }
  function onNews(kind, listener) {
    addEventListener(NEWS, (event) => {
      const news = parse(event);
      if (news.kind === kind && listener(String(news.text ?? "").slice(0, 8e3))) event.preventDefault();
    });
  }

  // page/watch.ts
  var SETTLE_LIMIT_MS = 3e3;
  var GRACE_MS = 150;
  var DRIVING_MS = 5e3;
  var MAX_ANIMATION_MS = 1e3;
  var MAX_TRACES = 5e3;
  var OBSERVED = { subtree: true, childList: true, attributes: true, characterData: true };
  var REVEALING = /opacity|transform|translate|scale|height|width|visibility|display|top|left|right|bottom|clip|grid/i;
  var action = {
    reacted: false,
    redrawn: false,
    scrolled: false,
    leaving: false,
    /** What became of the press, if the action was one. */
    verdict: () => void 0,
    startedAt: Number.NEGATIVE_INFINITY,
    animationsBefore: /* @__PURE__ */ new Set()
  };
  var watch;
  var happenings = [];
  var observer;
  var expiry;
  var settling = 0;
  var wake;
  function isDriving() {
    return isConnected() && performance.now() - action.startedAt < DRIVING_MS;
  }
  function reacted() {
    action.reacted = true;
    wake?.();
  }
  function note(deed, text) {
    if (happenings.length < 10) happenings.push({ deed, text: text?.slice(0, 1e3) });
    reacted();
  }
  function countOf(deed) {
    return happenings.filter((happening) => happening.deed === deed).length;
  }
  function explain(node) {
    watch?.explained.add(node);
  }
  function listenForProgress() {
    onNews("progress", () => {
      wake?.();
      return false;
    });
    for (const type of ["input", "toggle", "hashchange", "popstate"]) addEventListener(type, reacted, true);
  }
  function record(records) {
    if (!watch || !records.length) return;
    const { background } = askTracker("status");
    const traces = background ? watch.noisy : watch.touched;
    for (const { type, target, addedNodes, removedNodes } of records) {
      if (traces.size > MAX_TRACES) break;
      if (type === "characterData" || type === "attributes" && !background) traces.add(target);
      for (const node of addedNodes) traces.add(node);
      for (const node of removedNodes) {
        if (background) traces.add(node);
        else if (target.childNodes.length > LONG_LIST / 2) watch.removedFromLongLists.push(node);
      }
      if (background && type === "childList" && !target.childElementCount) traces.add(target);
    }
    if (background) return;
    watch.mutated = true;
    action.redrawn ||= records.some(({ type }) => type !== "attributes");
    reacted();
  }
  function beginAction(id, target) {
    clearTimeout(expiry);
    if (watch?.id !== id) {
      endWatch();
      const fresh = new MutationObserver(record);
      observer = fresh;
      fresh.observe(document, OBSERVED);
      const traces = { touched: new Set(target ? [target] : []), noisy: /* @__PURE__ */ new Set(), removedFromLongLists: [] };
      const before = survey(traces, (root) => fresh.observe(root, OBSERVED));
      watch = { ...traces, id, before, explained: /* @__PURE__ */ new Set(), mutated: false };
    }
    Object.assign(action, {
      reacted: false,
      redrawn: false,
      scrolled: false,
      leaving: false,
      verdict: () => void 0,
      startedAt: performance.now()
    });
    action.animationsBefore = new Set(document.getAnimations());
    askTracker("begin");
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
      if (effect.pseudoElement || !(effect.target?.textContent?.trim() || effect.target?.childElementCount)) return false;
      const brief2 = Number(effect.getComputedTiming().endTime) <= MAX_ANIMATION_MS;
      return brief2 && effect.getKeyframes().some((frame) => Object.keys(frame).some((name) => REVEALING.test(name)));
    });
  }
  async function quiesce(turn, grace) {
    const started = performance.now();
    for (; ; ) {
      await nextTask();
      await nextTask();
      const { pending, reached } = askTracker("status");
      const animations = revealingAnimations();
      const waited = performance.now() - started;
      action.reacted ||= reached;
      const idle = !pending.length && !animations.length;
      if (turn !== settling || action.leaving || !isConnected() || idle && (action.reacted || waited >= grace))
        return [];
      if (waited >= SETTLE_LIMIT_MS) return [...new Set(pending)];
      const ended = animations.map(({ finished }) => finished.catch(() => void 0));
      await Promise.race([nextProgress((idle ? grace : SETTLE_LIMIT_MS) - waited), ...ended]);
    }
  }
  async function settle({ grace, report }) {
    const turn = ++settling;
    const verdict = action.verdict();
    if (verdict === "missed") return { missed: true };
    if (action.scrolled) await nextFrame().then(nextFrame);
    action.scrolled = false;
    const busy = await quiesce(turn, grace ? GRACE_MS : 0);
    if (turn !== settling) return {};
    const settled = {
      reacted: action.reacted,
      redrawn: action.redrawn,
      busy,
      leaving: action.leaving,
      happenings
    };
    settled.unheard = verdict === "unheard" && !action.reacted;
    happenings = [];
    if (isDriving()) action.startedAt = performance.now();
    return report ? { ...settled, changes: changes() } : settled;
  }
  function changes() {
    if (!watch) return void 0;
    record(observer?.takeRecords() ?? []);
    clearTimeout(expiry);
    expiry = setTimeout(endWatch, DRIVING_MS);
    const after = survey(watch, () => void 0);
    return { ...compare(watch.before, after, watch, watch.explained), restyled: watch.mutated };
  }
  function nextProgress(patience) {
    return new Promise((resolve) => {
      wake = resolve;
      void sleep(patience).then(resolve);
    });
  }

  // page/guard.ts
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
  var aimed;
  function guardPress(target, mustPress) {
    const mine = { target, hovered: false };
    aimed = mine;
    action.verdict = () => {
      if (aimed === mine) aimed = void 0;
      return mustPress ? mine.verdict ?? "unheard" : void 0;
    };
  }
  function dropGuard() {
    aimed = void 0;
  }
  function isHovered() {
    return !!aimed?.hovered;
  }
  function landsOnTarget({ clientX, clientY }, target) {
    const hit = elementAt(clientX, clientY);
    return !!hit && target.isConnected && reaches(target, hit);
  }
  function listenForPresses() {
    addEventListener(
      "pointermove",
      (event) => {
        if (aimed) aimed.hovered ||= landsOnTarget(event, aimed.target);
      },
      { capture: true, passive: true }
    );
    const judge = (event) => {
      if (!aimed || !isDriving() || !aimed.verdict && event.type !== "pointerdown") return;
      aimed.verdict ??= landsOnTarget(event, aimed.target) ? "hit" : "missed";
      if (aimed.verdict === "hit") return;
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    for (const type of PRESS_EVENTS) addEventListener(type, judge, true);
  }

  // page/ready.ts
  var RETRY_MS = 30;
  var MOVING = /transform|translate|scale|rotate|top|left|right|bottom|margin|inset|width|height/i;
  function surfaceOf(node) {
    if (!(node instanceof Element) || hasSurface(node)) return node;
    const label = [...node.labels ?? []].find(hasSurface);
    const isToggle = /^(checkbox|radio|file)$/.test(node.type);
    if (label && isToggle) return label;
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
      cover: { ...line, name: line.name || describe(hit).name || cover.textContent?.trim().slice(0, 80) }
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
    if (document.hidden || !(scrolled || askTracker("status").restless || isAnimated(elementOf(surface)))) return false;
    const centre = () => {
      const box = boxesOf(surface)[0];
      return box ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : { x: Number.NaN, y: Number.NaN };
    };
    const before = centre();
    await nextFrame();
    await nextFrame();
    const after = centre();
    return !(Math.hypot(after.x - before.x, after.y - before.y) < 0.5);
  }
  function isInView(surface) {
    const box = boxesOf(surface)[0];
    return !!box && box.top >= 0 && box.left >= 0 && box.bottom <= innerHeight && box.right <= innerWidth;
  }
  async function check(node, intent) {
    if (!node.isConnected) return { obstacle: { kind: "stale" } };
    const surface = surfaceOf(node);
    const element = elementOf(surface);
    const mustAct = intent === "press" || intent === "focus";
    if (!isRendered(element) || intent !== "view" && !boxesOf(surface).length) return { obstacle: { kind: "hidden" } };
    if (mustAct && isDisabled(controlAround(node) ?? elementOf(node))) return { obstacle: { kind: "disabled" } };
    let reach = intent === "view" ? {} : reachOf(surface);
    let scrolled = false;
    if (!reach.point || !isInView(surface) && element.getBoundingClientRect().height < innerHeight) {
      const { x, y } = element.getBoundingClientRect();
      element.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
      const moved = element.getBoundingClientRect();
      scrolled = moved.x !== x || moved.y !== y;
      reach = reachOf(surface);
    }
    if (intent === "view") return { point: reach.point ?? { x: 0, y: 0 }, surface, scrolled: true };
    if (!reach.point) {
      const { cover } = reach;
      const inert = closest(element, (at2) => at2.hasAttribute("inert")) || getComputedStyle(element).pointerEvents === "none";
      if (cover && (!holds(cover, surface) || document.querySelector("dialog:modal")))
        return { obstacle: coveredBy(cover, surface) };
      return { obstacle: { kind: inert ? "disabled" : cover ? "hidden" : "offscreen" } };
    }
    if (intent !== "focus" && await isMoving(surface, scrolled)) return { obstacle: { kind: "moving" } };
    return { point: reach.point, surface, scrolled };
  }
  async function makeReady(node, intent, patience) {
    if (!node) return { obstacle: { kind: "stale" } };
    const deadline = performance.now() + patience;
    for (; ; ) {
      const readiness = await check(node, intent);
      if (!readiness.obstacle || readiness.obstacle.kind === "stale" || performance.now() >= deadline) return readiness;
      await sleep(RETRY_MS);
      if (!isConnected()) throw new PageFault("cancelled", "The call was stopped.");
    }
  }

  // page/aim.ts
  var ORIGIN = { x: 0, y: 0 };
  var GONE = { id: 0, role: "" };
  var scrolls = 0;
  var typedIn;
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
  function aim(request) {
    dropGuard();
    if (request.id && request.point) return aimThroughFrame(request, nodeOf(request.id), request.point);
    if (request.id) return aimAtNode(request, nodeOf(request.id));
    return request.point ? aimAtPoint(request, request.point) : aimAtFocus(request);
  }
  async function aimAtNode({ watch: watch2, intent, patience }, node) {
    if (intent === "view") beginAction(watch2, node);
    const readiness = await makeReady(node, intent, patience);
    const line = node ? describe(node) : GONE;
    if (!node || readiness.obstacle) return { node: line, point: ORIGIN, obstacle: readiness.obstacle };
    if (intent !== "view") beginAction(watch2, node);
    action.scrolled = intent === "view";
    if (readiness.scrolled) scrolls++;
    if (intent === "press" || intent === "hover") guardPress(readiness.surface, intent === "press");
    if (intent !== "focus") return { node: line, point: readiness.point, scroll: scrolls };
    const element = elementOf(node);
    const field = takesText(element) ? element : queryDeep(element, "input, textarea, [contenteditable]").find((at2) => takesText(at2) && isRendered(at2));
    focusOn(field ?? element, true);
    return { ...describeFocus(), point: readiness.point };
  }
  function aimAtPoint({ watch: watch2, intent }, point) {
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
    const aimed2 = { node: describe(focused), point: ORIGIN, editable, card: isCardField(focused) };
    typedIn = void 0;
    if (editable) expectTyping(focused);
    if (isFrame(focused)) aimed2.inner = ORIGIN;
    else if (editable && focused.readOnly) aimed2.obstacle = { kind: "readonly" };
    else if (!editable && (focused === document.body || focused === pageRoot())) aimed2.obstacle = { kind: "no_field" };
    return aimed2;
  }
  function aimAtFocus({ watch: watch2 }) {
    beginAction(watch2, focusedElement() ?? void 0);
    return describeFocus();
  }
  async function aimThroughFrame({ watch: watch2, intent }, frame, inner) {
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

  // page/arrive.ts
  var EXTRAS_MS = 1500;
  function nextReadyState(patience) {
    return Promise.race([
      new Promise((resolve) => document.addEventListener("readystatechange", resolve, { once: true })),
      sleep(patience)
    ]);
  }
  function pendingRequests() {
    return askTracker("status").pending.filter((label) => /^a (request|response)/.test(label));
  }
  async function arrive({ patience }) {
    let deadline = performance.now() + patience;
    const left = () => Math.max(0, deadline - performance.now());
    if (document.readyState === "loading") await nextReadyState(left());
    deadline = Math.min(deadline, performance.now() + EXTRAS_MS);
    if (document.readyState === "interactive") await nextReadyState(left());
    await nextTask();
    while (pendingRequests().length && left()) {
      await nextProgress(left());
      await nextTask();
      await nextTask();
    }
    return { busy: pendingRequests(), info: describePage() };
  }

  // page/keys.ts
  var CARET_MOVES = {
    ArrowLeft: ["left", "character"],
    ArrowRight: ["right", "character"],
    ArrowUp: ["backward", "line"],
    ArrowDown: ["forward", "line"],
    Home: ["backward", "lineboundary"],
    End: ["forward", "lineboundary"]
  };
  var CHORD_COMMANDS = { a: "selectAll", z: "undo", y: "redo" };
  function modifiersOf(bits = 0) {
    return { altKey: !!(bits & 1), ctrlKey: !!(bits & 2), metaKey: !!(bits & 4), shiftKey: !!(bits & 8) };
  }
  function edit(target, inputType, command, data) {
    if (target.dispatchEvent(
      new InputEvent("beforeinput", { inputType, data, bubbles: true, cancelable: true, composed: true })
    )) {
      document.execCommand(command, false, data);
    }
  }
  function keyEvent(type, { key, code, keyCode, text, modifiers }) {
    const charCode = type === "keypress" ? text?.codePointAt(0) ?? 0 : 0;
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
  function pressKey(key) {
    const target = focusedElement() ?? pageRoot();
    if (target.dispatchEvent(keyEvent("keydown", key)) && (!key.text || target.dispatchEvent(keyEvent("keypress", key)))) {
      actOut(focusedElement() ?? target, key);
    }
    (focusedElement() ?? target).dispatchEvent(keyEvent("keyup", key));
  }
  function actOut(target, { key, text, modifiers }) {
    const { ctrlKey, metaKey, shiftKey } = modifiersOf(modifiers);
    const command = CHORD_COMMANDS[key.toLowerCase()];
    const caretMove = CARET_MOVES[key];
    if (ctrlKey || metaKey) return void (command && document.execCommand(command));
    if (key === "Tab") return moveFocus(target, shiftKey ? -1 : 1);
    if (key === "Escape") return document.querySelector("dialog:modal")?.close();
    if (key === "Enter" && target instanceof HTMLInputElement && takesText(target)) return submitImplicitly(target);
    if (!takesText(target)) {
      const activates = key === "Enter" ? "a[href], button, summary, input" : key === " " ? "button, summary, input" : void 0;
      return void (activates && target.matches(activates) && target.click());
    }
    if (key === "Enter")
      edit(target, "insertParagraph", target instanceof HTMLTextAreaElement ? "insertLineBreak" : "insertParagraph");
    else if (key === "Backspace") edit(target, "deleteContentBackward", "delete");
    else if (key === "Delete") edit(target, "deleteContentForward", "forwardDelete");
    else if (caretMove) getSelection()?.modify(shiftKey ? "extend" : "move", ...caretMove);
    else if (text) edit(target, "insertText", "insertText", text);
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
      (element) => element === from || element.tabIndex >= 0 && !element.matches(":disabled") && isRendered(element)
    );
    const next = stops.at((stops.indexOf(from) + by) % stops.length);
    if (next) focusOn(next);
  }

  // page/words.ts
  function fold(text) {
    const plain = /[^\s -~]/.test(text) ? text.normalize("NFKD").replace(/[\u0300-\u036f\u200b-\u200f\u00ad]/g, "") : text;
    return plain.toLowerCase().replace(/[‘’]/g, "'").replace(/\s+/g, " ").trim();
  }
  function wordsOf(text) {
    return fold(text).match(new RegExp("[\\p{L}\\p{N}\\p{M}]+|\\p{Extended_Pictographic}", "gu")) ?? [];
  }
  function isTypo(a, b) {
    if (Math.min(a.length, b.length) < 4 || Math.abs(a.length - b.length) > 1 || /\d/.test(a)) return false;
    let at2 = 0;
    while (at2 < a.length && a[at2] === b[at2]) at2++;
    const same = (i, j) => a.slice(at2 + i) === b.slice(at2 + j);
    return same(1, 1) || same(0, 1) || same(1, 0) || a[at2] === b[at2 + 1] && a[at2 + 1] === b[at2] && same(2, 2);
  }

  // page/fill.ts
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
  function isField(element) {
    return FIELDS.has(roleOf(element)) || element.hasAttribute("aria-pressed") || element.matches("input[type=file], [aria-haspopup=listbox]");
  }
  function fieldOf(node) {
    const element = elementOf(node);
    if (element instanceof HTMLLabelElement && element.control) return element.control;
    if (isField(element) && (element.matches("input, select, textarea") || roleOf(element) !== "combobox"))
      return element;
    const inside = queryDeep(element, "*").filter((inner) => isField(inner) && isRendered(inner));
    if (inside.length === 1) return inside[0];
    return isField(element) ? element : closest(element, isEditor);
  }
  function announce(field, ...types) {
    for (const type of types) field.dispatchEvent(new Event(type, { bubbles: true, composed: type === "input" }));
  }
  function planToggle(field, value) {
    const word = fold(value);
    const isOwnName = word === fold(describe(field).name ?? "") || word === fold(field.value ?? "");
    const wanted = /^(false|0|no|off|unchecked)$/.test(word) ? false : /^(true|1|yes|on|checked)$/.test(word) || isOwnName || void 0;
    if (wanted === void 0) return { kind: "format", details: ["true or false"] };
    const holdsIt = () => isChecked(field) === wanted;
    if (holdsIt()) return { holds: holdsIt };
    if (roleOf(field) === "radio" && !wanted)
      return { kind: "format", details: ["true; to clear a radio button, choose another"] };
    return field instanceof HTMLInputElement ? { set: () => field.click(), holds: holdsIt } : { needs: "click", holds: holdsIt };
  }
  function listOf(value) {
    try {
      const parsed = JSON.parse(value);
      return Array.isArray(parsed) ? parsed.map(String) : void 0;
    } catch {
      return void 0;
    }
  }
  function planSelect(field, value) {
    const options = [...field.options];
    const matching = (text) => [
      options.filter((option) => option.label.trim() === text.trim()).slice(0, 1),
      options.filter((option) => option.value === text).slice(0, 1),
      options.filter((option) => fold(option.label) === fold(text) || fold(option.value) === fold(text)).slice(0, 1),
      options.filter(
        (option) => !!text.trim() && ` ${wordsOf(option.label).join(" ")} `.includes(` ${wordsOf(text).join(" ")} `)
      )
    ].find((found) => found.length) ?? [];
    const texts = field.multiple ? listOf(value) ?? (matching(value).length ? [value] : value.split(",").filter(Boolean)) : [value];
    const labels = (some) => some.slice(0, 30).map((option) => option.label);
    const chosen = /* @__PURE__ */ new Set();
    for (const text of texts) {
      const found = matching(text);
      if (found.length > 1) return { kind: "ambiguous", details: labels(found) };
      if (!found[0] || found[0].matches(":disabled"))
        return { kind: "no_option", details: labels(options.filter((option) => !option.matches(":disabled"))) };
      chosen.add(found[0]);
    }
    const values = (some) => [...some].map((option) => option.value).sort().join("\n");
    return {
      set() {
        for (const option of options) if (field.multiple || chosen.has(option)) option.selected = chosen.has(option);
        announce(field, "input", "change");
      },
      holds: () => values(field.selectedOptions) === values(chosen)
    };
  }
  function planFormatted(field, value) {
    const copy = field.cloneNode();
    const text = value.trim().replace(/^#(\w)(\w)(\w)$/, "#$1$1$2$2$3$3");
    copy.value = text;
    const kept = field.type === "range" ? Number(copy.value) === Number(text) : field.type === "color" ? copy.value === text.toLowerCase() : !!copy.value || !text;
    if (!kept || copy.validity.rangeOverflow || copy.validity.rangeUnderflow) {
      const bounds = ["min", "max", "step"].filter((name) => field.hasAttribute(name)).map((name) => `${name} ${field.getAttribute(name)}`);
      return { kind: "format", details: [FORMATS[field.type] ?? "", ...bounds] };
    }
    return {
      set() {
        field.value = text;
        announce(field, "input", "change");
      },
      holds: () => field.value === copy.value
    };
  }
  function keeps(shown, given) {
    const essence = (text) => wordsOf(text).join("");
    return fold(shown) === fold(given) || !!essence(given) && essence(shown).includes(essence(given)) && essence(shown).length - essence(given).length <= 4;
  }
  function planText(field, value) {
    if (field.maxLength >= 0 && value.length > field.maxLength)
      return { kind: "too_long", details: [String(field.maxLength)] };
    const suggests = roleOf(field) === "combobox" && field.type !== "search" && !field.closest("[role=search], search") && !/^(q|query|search)$/.test(field.name);
    return {
      set() {
        const stroke = { key: "Unidentified", code: "", keyCode: 229 };
        const before = field.value;
        field.select();
        field.dispatchEvent(keyEvent("keydown", stroke));
        if (focusedElement() === field && value.length < 1e4) {
          edit(field, value ? "insertText" : "deleteContentBackward", value ? "insertText" : "delete", value);
        } else if (before !== value) {
          field.value = value;
          announce(field, "input");
        }
        field.dispatchEvent(keyEvent("keyup", stroke));
        announce(field, "change");
      },
      holds: () => keeps(field.value, value) || suggests && fold(contentOf(fieldFrameOf(field))).includes(fold(value)) || keeps(spreadValue(field), value),
      needs: suggests && value ? "suggestion" : void 0
    };
  }
  function spreadValue(field) {
    return field.value.length === 1 ? [...field.parentElement?.querySelectorAll("input") ?? []].map((box) => box.value).join("") : field.value;
  }
  function planEditor(editor, value) {
    return {
      async set() {
        const modifiers = /Mac/.test(navigator.platform) ? 4 : 2;
        if (editor.dispatchEvent(keyEvent("keydown", { key: "a", code: "KeyA", keyCode: 65, modifiers }))) {
          getSelection()?.selectAllChildren(editor);
          document.dispatchEvent(new Event("selectionchange"));
        }
        await nextTask();
        if (!value) {
          const erase = { key: "Backspace", code: "Backspace", keyCode: 8 };
          return editor.dispatchEvent(keyEvent("keydown", erase)) && edit(editor, "deleteContentBackward", "delete");
        }
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", value);
        const paste = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true, composed: true });
        return editor.dispatchEvent(paste) && edit(editor, "insertText", "insertText", value);
      },
      holds() {
        const [shown, wanted] = [editor.innerText, value].map((text) => fold(text).replaceAll(" ", ""));
        return shown === wanted || shown.length > 500 && wanted.includes(shown.slice(-200));
      }
    };
  }
  function planSlider(slider, value) {
    const wanted = Number(value);
    const now = () => Number(slider.getAttribute("aria-valuenow"));
    if (!value.trim() || Number.isNaN(wanted)) return { kind: "format", details: ["a number"] };
    return {
      async set() {
        const up = wanted > now();
        const key = up ? { key: "ArrowUp", code: "ArrowUp", keyCode: 38 } : { key: "ArrowDown", code: "ArrowDown", keyCode: 40 };
        for (let last = Number.NaN, presses = 0; last !== now() && (up ? now() < wanted : now() > wanted) && presses < 1e3; presses++) {
          last = now();
          for (const type of ["keydown", "keyup"]) slider.dispatchEvent(keyEvent(type, key));
          await nextTask();
        }
      },
      holds: () => now() === wanted
    };
  }
  function planFor(field, value) {
    const role = roleOf(field);
    if (field instanceof HTMLSelectElement) return planSelect(field, value);
    if (TOGGLES.has(role) || field.hasAttribute("aria-pressed")) return planToggle(field, value);
    const chooses = {
      needs: "choice",
      holds: () => fold(`${rawValueOf(field, "combobox")} ${contentOf(fieldFrameOf(field))}`).includes(fold(value))
    };
    if (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) {
      if (field.type === "file") return { kind: "file_input" };
      if (field.readOnly) return role === "combobox" ? chooses : { kind: "readonly" };
      return field instanceof HTMLInputElement && FORMATS[field.type] ? planFormatted(field, value) : planText(field, value);
    }
    if (isEditor(field)) return planEditor(field, value);
    if (role === "slider" || role === "spinbutton") return planSlider(field, value);
    return role === "textbox" ? { kind: "readonly" } : chooses;
  }
  function shownValue(field) {
    const role = roleOf(field);
    if (TOGGLES.has(role) || field.hasAttribute("aria-pressed")) return String(isChecked(field));
    return reportedValueOf(field, role === "button" ? "combobox" : role);
  }
  async function fill(request) {
    dropGuard();
    const node = nodeOf(request.id);
    if (!node) return { node: GONE, value: "", obstacle: { kind: "stale" } };
    const field = fieldOf(node);
    const standIn = node instanceof Element && hiddenInputOf(node) ? node : void 0;
    const line = describe(standIn ?? field ?? node);
    if (!field) return { node: line, value: "", obstacle: { kind: "no_field" } };
    const { obstacle } = request.check ? { obstacle: void 0 } : await makeReady(standIn ?? field, "focus", request.patience);
    const plan = obstacle ?? planFor(field, request.value);
    if ("kind" in plan) return { node: line, value: "", obstacle: plan };
    if (!request.check) {
      if (plan.needs && !plan.set) return { node: line, value: "", needs: plan.needs };
      beginAction(request.watch, field);
      if (!holds(field, focusedElement() ?? document)) focusOn(field);
      await plan.set?.();
      reacted();
    }
    explain(standIn ?? field);
    const waited = await settle({});
    const needs = request.check ? void 0 : plan.needs;
    const failed = field.isConnected && !needs && !waited.leaving && !plan.holds();
    const settled = { ...waited, changes: request.report && !needs ? changes() : void 0 };
    return { node: line, value: shownValue(field), needs, settled, obstacle: failed ? { kind: "rejected" } : void 0 };
  }

  // page/read.ts
  var LANDMARKS = /* @__PURE__ */ new Set(["iframe", "heading", "dialog", "alertdialog", "canvas"]);
  var LINE_OVERHEAD = 14;
  function mainContent() {
    const shown = (selector) => [...document.querySelectorAll(selector)].filter(isRendered);
    const [main] = shown("main, [role=main]");
    const articles = main ? [] : shown("article");
    return main ?? (articles.length === 1 ? articles[0] : void 0);
  }
  function openDialogs() {
    return [...document.querySelectorAll("dialog[open], [role=dialog], [role=alertdialog]")].filter(
      (dialog) => isRendered(dialog) && !dialog.parentElement?.closest("dialog, [role=dialog]")
    );
  }
  function required(id) {
    const node = nodeOf(id);
    if (!node) throw new PageFault("stale", "The element is no longer in the page.");
    return node;
  }
  function wordFilter(filter) {
    const alternatives = filter.split("|").map((words2) => fold(words2).split(" ")).filter((words2) => words2[0]);
    let matchedRow;
    return (item, line) => {
      const text = fold([line.role, line.name, ...line.attrs ?? []].join(" "));
      const matches = alternatives.some((words2) => words2.every((word) => text.includes(word)));
      if (item.role === "row") matchedRow = matches ? item.node : void 0;
      return matches || item.role === "iframe" || !!matchedRow?.contains(item.node);
    };
  }
  function read(request) {
    const listing = { nodes: [], info: describePage() };
    const from = request.after ? required(request.after) : void 0;
    const matches = request.filter ? wordFilter(request.filter) : void 0;
    const isWanted = ({ role, text, scrolls: scrolls3 }) => {
      if (CONTROLS.has(role) || role === "iframe" || scrolls3) return true;
      if (request.flat) return LANDMARKS.has(role) || !request.interactive && (!!text || role === "img");
      return !request.interactive;
    };
    const open = [];
    let room = request.maxChars;
    const visit = (item) => {
      while ((open.at(-1) ?? -1) >= item.depth) open.pop();
      if (!isWanted(item) || item.node === from) return true;
      const depth = request.flat ? 0 : request.interactive ? open.length : item.depth;
      if (depth >= request.depth) {
        listing.tooDeep = true;
        return true;
      }
      const line = { ...lineOf(item), depth };
      if (matches && !matches(item, line)) return true;
      if (room < 0 || listing.nodes.length >= request.maxNodes) return false;
      room -= LINE_OVERHEAD + depth + line.role.length + (line.name?.length ?? 0) + (line.attrs?.join("= ").length ?? 0);
      listing.nodes.push(line);
      open.push(item.depth);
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
    return listing;
  }

  // page/locate.ts
  var MAX_MATCHES = 10;
  function locate(query) {
    return query.text.startsWith("css:") ? bySelector(query.text.slice(4)) : byName(query);
  }
  function bySelector(selector) {
    let found;
    try {
      found = queryDeep(document, selector);
    } catch {
      return { matches: [], frames: [], invalid: true };
    }
    const matches = found.slice(0, 200).map((element) => ({ node: describe(element), score: isRendered(element) ? 2 : 1 }));
    const frames = queryDeep(document, "iframe, frame").filter(hasSurface).map(idOf);
    return { matches: matches.sort((a, b) => b.score - a.score).slice(0, MAX_MATCHES), frames };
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
  function namesOf({ node, role, text }) {
    if (text !== void 0) return role === "row" ? text.split(" | ") : [text];
    const element = node;
    const visible = CONTROLS.has(role) && role !== "listbox" && element.hasAttribute("aria-label") ? contentOf(element) : "";
    return [nameOf(element, role), element.getAttribute("placeholder") ?? "", visible];
  }
  function scoreOf(item, close, prefer, dialogs) {
    const isControl = CONTROLS.has(item.role);
    const preferred = prefer === "field" ? FIELDS.has(item.role) : prefer === "option" && /^(option|menuitem|treeitem)/.test(item.role);
    if (!close || prefer === "option" && !preferred) return 0;
    const inDialog = dialogs.some((dialog) => holds(dialog, item.node));
    const usable = !(isControl && isDisabled(item.node)) && !item.unseen;
    return (preferred ? 1e3 : 0) + (close > 1 ? 200 : 100) + (isControl ? 50 : 0) + (inDialog ? 20 : 0) + (usable ? 10 : 0) + close;
  }
  function contextOf(node, name) {
    const holder = closest(
      node,
      (element) => element !== node && element !== document.body && contentOf(element, 100).length > name.length + 2
    );
    return holder ? contentOf(holder, 100) : "";
  }
  function byName({ text, prefer }) {
    const wanted = text.trim();
    const dialogs = openDialogs();
    const frames = [];
    const found = [];
    outline(pageRoot(), {
      visit(item) {
        if (item.role === "iframe" && hasSurface(item.node)) frames.push(idOf(item.node));
        const close = Math.max(...namesOf(item).map((name) => name ? closeness(wanted, name) ?? -1 : -1));
        const offered = prefer === "option" && item.role === "option";
        const isEcho = item.role === "text" && found.some(
          ({ item: other }) => other.text === void 0 && CONTROLS.has(roleOf(elementOf(other.node))) && holds(other.node, item.node)
        );
        if ((close >= 0 || offered) && !isEcho)
          found.push({ item, score: scoreOf(item, Math.max(close, 0), prefer, dialogs) });
        if (found.length > 200) found.sort((a, b) => b.score - a.score).length = 50;
        return true;
      }
    });
    const best = found.sort((a, b) => b.score - a.score).slice(0, MAX_MATCHES);
    const matches = best.map(({ item, score }) => {
      const node = { ...lineOf(item), depth: 0 };
      return {
        node,
        score,
        context: best.length > 1 && score === best[1]?.score ? contextOf(item.node, node.name ?? "") : void 0
      };
    });
    return { matches, frames };
  }

  // page/find/find.ts
  var MAX_MATCHES2 = 20;
  function find({ text }) {
    const wanted = wordsOf(text);
    const frames = [];
    const found = [];
    let row;
    const share = (words2) => wanted.filter((word) => words2.some((other) => other === word || isTypo(word, other))).length;
    outline(pageRoot(), {
      visit(item) {
        if (item.role === "iframe" && hasSurface(item.node)) frames.push(idOf(item.node));
        if (item.role === "row") row = item;
        const name = item.text ?? nameOf(item.node, item.role);
        const own = wordsOf(name);
        const around = row !== item && row?.node.contains(item.node) ? wordsOf(row.text ?? "") : [];
        const named = share(own) || (fold(name).includes(fold(text)) ? wanted.length : 0);
        const score = 2 * named + share([item.role]) + 1.5 * share(around);
        if (score) found.push({ item, score: score + (CONTROLS.has(item.role) ? 0.5 : 0) + named / (own.length + 1) });
        return true;
      }
    });
    const best = found.sort((a, b) => b.score - a.score).slice(0, MAX_MATCHES2);
    return {
      frames,
      matches: best.map(({ item, score }) => {
        const node = { ...lineOf(item), depth: 0 };
        return {
          node,
          score,
          why: ["name"],
          context: item.role === "row" ? void 0 : contextOf(item.node, node.name ?? "")
        };
      })
    };
  }

  // page/frames.ts
  var KEY = "pillionFrame";
  var PATIENCE_MS = 500;
  var MAX_TOKENS = 200;
  var senders = /* @__PURE__ */ new Map();
  function listenForFrames() {
    const hear = (event) => {
      const token = event.data?.[KEY];
      if (typeof token !== "string" || !event.source) return;
      event.stopImmediatePropagation();
      if (senders.size > MAX_TOKENS) senders.clear();
      if (!senders.has(token)) senders.set(token, event.source);
    };
    addEventListener("message", hear, true);
  }
  function announce2({ token }) {
    parent.postMessage({ [KEY]: token }, "*");
  }
  async function frameOf({ token }) {
    await until(() => senders.has(token), PATIENCE_MS, 2);
    const source = senders.get(token);
    senders.delete(token);
    const isSender = (element) => !!source && isFrame(element) && element.contentWindow === source;
    const frame = [...document.querySelectorAll("iframe, frame")].find(isSender) ?? queryDeep(document, "iframe").find(isSender);
    return { id: frame ? idOf(frame) : 0 };
  }

  // page/gestures.ts
  var DRAG_STEPS = 8;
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
    const allowed = target.dispatchEvent(new PointerEvent(`pointer${type}`, init));
    return (allowed || type !== "down") && target.dispatchEvent(new MouseEvent(`mouse${type}`, init));
  }
  function moveTo(point, more) {
    const target = under(point);
    const chain = [...lineage(target)];
    const [previous] = hovered;
    if (previous !== target) {
      if (previous) both(previous, "out", at(point, { ...more, relatedTarget: target }));
      for (const left of hovered) if (!chain.includes(left)) both(left, "leave", at(point, { bubbles: false }));
      both(target, "over", at(point, { ...more, relatedTarget: previous }));
      for (const entered of chain.toReversed())
        if (!hovered.includes(entered)) both(entered, "enter", at(point, { bubbles: false }));
      hovered = chain;
    }
    both(target, "move", at(point, more));
    return target;
  }
  async function click({ point, right, clicks = 0, modifiers }) {
    moveTo(point);
    for (let detail = 1; detail <= clicks; detail++) {
      const init = at(point, { ...modifiersOf(modifiers), detail, button: right ? 2 : 0 });
      const pressed = under(point);
      const focusable = closest(pressed, (element) => element.matches(FOCUSABLE));
      if (both(pressed, "down", { ...init, buttons: right ? 2 : 1, pressure: 0.5 }) && focusable)
        focusOn(focusable, true);
      if (right) pressed.dispatchEvent(new PointerEvent("contextmenu", init));
      await Promise.resolve();
      const released = pressed.isConnected ? pressed : under(point);
      both(released, "up", init);
      if (!right) released.dispatchEvent(new PointerEvent("click", init));
      if (detail === 2) released.dispatchEvent(new MouseEvent("dblclick", init));
      if (detail === 3 && takesText(released)) document.execCommand("selectAll");
    }
  }
  async function drag(from, to) {
    const held = { buttons: 1, pressure: 0.5 };
    const pressed = moveTo(from);
    const source = both(pressed, "down", at(from, held)) && closest(pressed, (element) => element.draggable);
    const dataTransfer = new DataTransfer();
    const fire = (target, type, point) => target.dispatchEvent(new DragEvent(type, { ...at(point, held), dataTransfer }));
    const native = source && fire(source, "dragstart", from);
    let over;
    let accepted = false;
    for (let step = 1; step <= DRAG_STEPS; step++) {
      await nextTask();
      const point = {
        x: from.x + (to.x - from.x) * step / DRAG_STEPS,
        y: from.y + (to.y - from.y) * step / DRAG_STEPS
      };
      if (!native) {
        moveTo(point, held);
        continue;
      }
      if (under(point) !== over) fire(under(point), "dragenter", point);
      over = under(point);
      accepted = !fire(over, "dragover", point);
    }
    if (!native) return void both(under(to), "up", at(to));
    if (accepted && over) fire(over, "drop", to);
    fire(source, "dragend", to);
  }
  async function perform(gesture) {
    if (gesture.to) return drag(gesture.point, gesture.to);
    if (!gesture.keys) return click(gesture);
    for (const key of gesture.keys) {
      pressKey(key);
      await Promise.resolve();
    }
  }

  // page/leaving.ts
  var CLEARED_MS = 3e3;
  var clearedAt = Number.NEGATIVE_INFINITY;
  var heldBack;
  var lastSubmit;
  function isCleared() {
    return performance.now() - clearedAt < CLEARED_MS;
  }
  function objects() {
    const event = document.createEvent("BeforeUnloadEvent");
    event.initEvent("beforeunload", false, true);
    dispatchEvent(event);
    const used = navigator.userActivation.hasBeenActive || Number.isFinite(action.startedAt);
    return used && (event.defaultPrevented || !!event.returnValue);
  }
  function leave({ force, resume, history: entries }) {
    if (objects() && !force) return { objects: true };
    clearedAt = performance.now();
    const carryOn = resume ? heldBack : void 0;
    heldBack = void 0;
    if (carryOn) setTimeout(carryOn);
    if (entries) history.go(entries);
    return { objects: false };
  }
  function navigating(event) {
    const { url, sameDocument } = event.destination;
    if (!isDriving() || sameDocument) return;
    if (event.downloadRequest !== null) note("download");
    else if (event.cancelable && !/^(https?|file|blob|data|about):/.test(url)) {
      event.preventDefault();
      note("external", url);
    } else if (event.cancelable && !isCleared() && objects()) {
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
    addEventListener(
      "submit",
      (event) => {
        lastSubmit = event;
        if (isDriving() && event.target.getAttribute("target") === "_blank") note("window");
      },
      true
    );
    onNews("unload", isCleared);
  }

  // page/upload.ts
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
    const inputs = direct?.matches("input[type=file]") ? [direct] : queryDeep(element, "input[type=file]");
    return inputs.length === 1 ? inputs[0] : void 0;
  }
  function dropOn(element) {
    const { x, y, width, height } = element.getBoundingClientRect();
    const init = {
      dataTransfer: transfer(),
      clientX: x + width / 2,
      clientY: y + height / 2,
      bubbles: true,
      cancelable: true,
      composed: true
    };
    const fire = (type) => !element.dispatchEvent(new DragEvent(type, init));
    fire("dragenter");
    if (fire("dragover")) return fire("drop");
    fire("dragleave");
    return false;
  }
  async function upload({ watch: watch2, id, afterClick }) {
    const node = nodeOf(id);
    const outcome = { node: node ? describe(node) : GONE, value: "" };
    const finish = (more) => {
      dropStaged();
      return { ...outcome, ...more };
    };
    if (afterClick && picking !== "waiting") return finish(picking === "given" ? {} : { obstacle: { kind: "one_file" } });
    if (!node) return finish({ obstacle: { kind: "stale" } });
    const element = elementOf(node);
    const input = inputOf(element);
    if (input?.disabled) return finish({ obstacle: { kind: "disabled" } });
    if (input) {
      beginAction(watch2, input);
      return finish(giveTo(input) ? { settled: await settle({}) } : { obstacle: { kind: "one_file" } });
    }
    if (/^(button|link|menuitem)$/.test(roleOf(element)) === !!afterClick) {
      const { obstacle } = await makeReady(node, "hover", 2e3);
      if (obstacle) return finish({ obstacle });
      beginAction(watch2, node);
      const settled = dropOn(element) ? await settle({ grace: true }) : void 0;
      if (settled?.reacted) return finish({ settled });
    }
    if (afterClick) return finish({ obstacle: { kind: "rejected" } });
    picking = "waiting";
    return { ...outcome, needs: "click" };
  }

  // page/natives.ts
  var MAX_TABS_PER_ACTION = 3;
  var HAS_PICKER = /^(color|date|time|month|week|datetime-local)$/;
  function atDefault(type, act) {
    const follow = (event) => {
      if (!isDriving()) return;
      const path = event.composedPath();
      const done = new AbortController();
      const last = ({ currentTarget }) => {
        if (!event.cancelBubble && currentTarget !== window && event.bubbles) return;
        done.abort();
        if (!event.defaultPrevented && path[0] instanceof Element)
          act(event, trueTarget(event, path[0]));
      };
      for (const stop of path)
        stop.addEventListener(type, (seen) => seen === event && last(seen), { signal: done.signal });
      setTimeout(() => done.abort());
    };
    addEventListener(type, follow, true);
  }
  function trueTarget(event, seen) {
    if (!shadowOf(seen)) return seen;
    return (event instanceof MouseEvent && event.detail ? elementAt(event.clientX, event.clientY) : focusedElement()) ?? seen;
  }
  function openLink(url, deed) {
    if (!isDriving() || !/^https?:/.test(url)) return false;
    if (countOf("opened") + countOf("popup") < MAX_TABS_PER_ACTION) {
      openInBackground(url);
      note(deed, url);
    }
    return true;
  }
  function opensNewTab(link, event) {
    const target = link.target || document.querySelector("base")?.target || "_self";
    const namesNoFrame = window === top && !target.startsWith("_") && target !== window.name && !document.getElementsByName(target).length;
    return target.toLowerCase() === "_blank" || namesNoFrame || event.ctrlKey || event.metaKey || event.shiftKey;
  }
  function clicked(event, target) {
    const link = closest(target, (element) => element.matches("a[href], area[href]"));
    if (target instanceof HTMLInputElement && (target.type === "file" || target.type === "color")) {
      event.preventDefault();
      offerPicker(target);
    } else if (link && typeof link.href === "string") {
      if (link.hasAttribute("download")) note("download");
      else if (!/^(https?|file|blob|data|about|javascript):$/.test(link.protocol)) {
        event.preventDefault();
        note("external", link.href);
      } else if (opensNewTab(link, event) && !link.relList.contains("opener") && openLink(link.href, "opened"))
        event.preventDefault();
    }
  }
  function offerPicker(input) {
    if (input.type === "file") pickerOpened(input);
    else note("list");
  }
  function isDropdown(element) {
    return element instanceof HTMLSelectElement && !element.multiple && element.size <= 1;
  }
  function standInForNatives() {
    atDefault("click", clicked);
    atDefault("contextmenu", (event) => event.preventDefault());
    atDefault("mousedown", (event, target) => {
      if (!isDropdown(target)) return;
      event.preventDefault();
      target.focus();
      note("list");
    });
    atDefault("keydown", (event, target) => {
      const opens = event.key === " " || event.key === "F4" || event.altKey && event.key.startsWith("Arrow");
      const hasPopup = isDropdown(target) || target instanceof HTMLInputElement && HAS_PICKER.test(target.type);
      if (!hasPopup || !(opens || event.key === "Enter" && isDropdown(target))) return;
      event.preventDefault();
      note("list");
    });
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
        if (isDriving() && field.form?.matches(":has(:user-invalid)"))
          note("invalid", `${describe(field).name}: ${field.validationMessage}`);
      },
      true
    );
    onNews("open", (url) => openLink(url, "popup"));
    for (const kind of ["alert", "confirm", "threw", "print", "window"]) {
      onNews(kind, (text) => {
        const standsIn = isDriving() && (kind === "print" || kind === "window" || document.hidden);
        if (standsIn) note(kind, text);
        return standsIn;
      });
    }
  }

  // page/scroll.ts
  function scrolls2(element, sideways) {
    const range = sideways ? element.scrollWidth - element.clientWidth : element.scrollHeight - element.clientHeight;
    const style = getComputedStyle(element);
    return range > 1 && (element === document.scrollingElement || /auto|scroll/.test(sideways ? style.overflowX : style.overflowY));
  }
  function mainScroller(sideways) {
    const page = document.scrollingElement ?? pageRoot();
    const modal = document.querySelector("dialog:modal, [aria-modal=true]");
    if (!modal && scrolls2(page, sideways)) return [page];
    const within = modal ?? pageRoot();
    const area = (element) => element.clientWidth * element.clientHeight;
    const boxes = [within, ...within.querySelectorAll("*")].filter(
      (element) => element.scrollHeight > element.clientHeight || sideways
    );
    return [
      ...boxes.filter((element) => scrolls2(element, sideways)).sort((a, b) => area(b) - area(a)).slice(0, 1),
      page
    ];
  }
  function scroll({ point, by }) {
    const sideways = by.y === 0;
    const under2 = point && elementAt(point.x, point.y);
    action.scrolled = true;
    const wheel = {
      deltaX: by.x,
      deltaY: by.y,
      clientX: point?.x,
      clientY: point?.y,
      bubbles: true,
      cancelable: true,
      composed: true
    };
    if (under2 && !under2.dispatchEvent(new WheelEvent("wheel", wheel)))
      return { moved: 0, position: 0, range: 0, handled: true };
    const position = (element) => Math.round(sideways ? element.scrollLeft : element.scrollTop);
    let outcome;
    for (const element of under2 ? [...lineage(under2), document.scrollingElement ?? pageRoot()] : mainScroller(sideways)) {
      if (!scrolls2(element, sideways)) continue;
      const before = position(element);
      element.scrollBy({ left: by.x, top: by.y, behavior: "instant" });
      const range = sideways ? element.scrollWidth - element.clientWidth : element.scrollHeight - element.clientHeight;
      outcome = { moved: Math.abs(position(element) - before), position: position(element), range };
      if (outcome.moved) break;
    }
    return outcome ?? { moved: 0, position: 0, range: 0 };
  }

  // page/text.ts
  var OPAQUE = /* @__PURE__ */ new Set(["select", "textarea", "canvas", "video", "audio", "object"]);
  var UNSEEN = ["[unseen: ", "]"];
  function collect(roots, limit, labelUnseen) {
    const frames = [];
    let text = "";
    let gap = "";
    const separate = (by) => {
      if (gap !== "\n" && (by !== " " || !gap)) gap = by;
    };
    const add = (data, style, unseen) => {
      const blank = !/\S/.test(data);
      if (!blank && style.visibility !== "visible") return;
      const verbatim = data.includes("\n") && style.whiteSpaceCollapse !== "collapse";
      if (!verbatim && /^\s/.test(data)) separate(" ");
      if (blank && !verbatim) return;
      let words2 = verbatim ? data : data.replace(/[ \t\n\r\f]+/g, " ").trim();
      if (!blank && (unseen || hidesItsText(style))) {
        if (!labelUnseen) return;
        words2 = UNSEEN[0] + words2.replaceAll("]", ")") + UNSEEN[1];
      }
      text += (text ? gap : "") + words2;
      gap = !verbatim && /\s$/.test(data) ? " " : "";
    };
    const enter = (element, outerUnseen) => {
      const style = getComputedStyle(element);
      const presence = presenceOf(element, style);
      if (presence === "gone" || OPAQUE.has(element.localName)) return;
      if (isFrame(element)) return void (hasSurface(element) && frames.push(element));
      const { display } = style;
      const inline = display === "inline" || display === "contents";
      const by = element.localName === "br" ? "\n" : inline ? "" : display === "table-cell" ? "	" : display.startsWith("inline") ? " " : "\n";
      if (by) separate(by);
      const unseen = outerUnseen || presence === "unseen";
      if (element instanceof HTMLInputElement && roleOf(element) === "button" && element.type !== "file")
        add(element.value, style, unseen);
      for (const child of style.contentVisibility === "hidden" ? [] : childrenOf(element)) {
        if (text.length > limit) return;
        if (child.nodeType === Node.TEXT_NODE) add(child.data, style, unseen);
        else if (child instanceof Element) enter(child, unseen);
      }
      if (by) separate(by);
    };
    for (const root of roots) enter(root, false);
    return { text, frames };
  }
  function readText({ offset, max }) {
    const main = mainContent();
    const dialogs = main ? openDialogs().filter((dialog) => !main.contains(dialog)) : [];
    let source = main ?? document.body ?? pageRoot();
    let { text, frames } = collect([...dialogs, source], offset + max, true);
    if (main && !text && !frames.length) {
      source = document.body;
      ({ text, frames } = collect([source], offset + max, true));
    }
    const more = text.length > offset + max;
    let end = Math.min(text.length, offset + max);
    if (more) {
      const lineEnd = text.lastIndexOf("\n", end - 1) + 1;
      if (lineEnd > offset + max / 2) end = lineEnd;
      else if (/[\uD800-\uDBFF]/.test(text.charAt(end - 1))) end--;
    }
    return {
      text: text.slice(offset, end).toWellFormed(),
      end,
      more,
      source: source.localName,
      frames: frames.map(idOf),
      info: describePage()
    };
  }
  var POLL_MS = 50;
  function awaitText({ text, patience }) {
    const wanted = fold(text);
    const isShown = () => fold(collect([pageRoot()], 5e6, false).text).includes(wanted);
    return until(isShown, patience, POLL_MS);
  }

  // page/main.ts
  var numbering = [];
  var handlers = {
    "page.describe": describePage,
    "page.read": read,
    "page.text": readText,
    "page.find": find,
    "page.locate": locate,
    "page.await": awaitText,
    "page.watch": ({ watch: watch2 }) => beginAction(watch2),
    "page.aim": aim,
    "page.hovered": isHovered,
    "page.frame": nextFrame,
    "page.typed": wasTypedIn,
    "page.gesture": perform,
    "page.settle": settle,
    "page.arrive": arrive,
    "page.fill": fill,
    "page.scroll": scroll,
    "page.stage": stage,
    "page.upload": upload,
    "page.leave": leave,
    "page.announce": announce2,
    "page.frameOf": frameOf,
    "page.remember": ({ pairs }) => void numbering.push(pairs),
    "page.recall": () => ({ pairs: numbering.flat() })
  };
  function listen() {
    listenForPresses();
    listenForProgress();
    listenForFrames();
    standInForNatives();
    watchDepartures();
  }
  var world = globalThis;
  if (!world.pillionRuntime?.id) {
    world.pillionRuntime = chrome.runtime;
    listen();
    serveWorker(handlers, () => {
      dropGuard();
      dropStaged();
      endWatch();
    });
  }
})();
