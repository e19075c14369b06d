// Finds a document's sign-in form. A form that takes a password for anything else must not pass for one.
import type { SignInPage, SignInPart } from "../../wire";
import { idOf } from "../dom/ids";
import { matches, nearest, own, textOf } from "../dom/members";
import { nameOf } from "../dom/names";
import { roleOf } from "../dom/roles";
import { shorten, tidy } from "../dom/strings";
import { elementOf, isFrame, lineage, pageRoot, queryDeep } from "../dom/tree";
import { hasSurface, isRendered } from "../dom/visibility";
import { cookies, storedItems } from "./stored";

const SIGN_IN =
  "sign.?(in|on)|log.?(in|on)|anmeld(en|ung)|einloggen|connexion|se connecter|iniciar sesi[oó]n|acceder|entrar|accedi|inloggen|logga in|zaloguj( się)?|войти|ログイン|登录|登入|로그인";
const SAYS_SIGN_IN = new RegExp(`(?<![a-z])(${SIGN_IN})`, "i");
const IS_SIGN_IN = new RegExp(`^\\W*(${SIGN_IN})( (again|here|now))?\\W*$`, "i");
const CODED_AS_SIGN_IN = /sign.?(in|on)|(?<![bc]a?t?a?)log.?(in|on)|\b(auth|authenticate|sessions?|sso)\b/i;
const SIGN_OUT =
  /(sign|log)[\s_-]?(out|off)|abmelden|déconne|cerrar sesi|uitloggen|выйти|ログアウト|退出登录|로그아웃/i;
const OTHER_PURPOSE =
  /sign.?up|regist|create|subscri|reset|forgot|recover|change|update|save|\badd\b|delete|remove|close|disable|transfer|\bpay|search/i;
const USER = /user|mail|login|account|ident|benutzer|usuari/i;
const CODE = /otp|2fa|mfa|two.?factor|one.?time|(verif|authenticat|security)\w*.?code|\d.digit/i;
const SECOND_FACTOR =
  /(two|2|multi).?(factor|step)|\b[2m]fa\b|verify (it|your (identity|device))|check your (phone|e-?mail|device)|security key|authenticator|one.?time|verification/i;
const WENT_WRONG =
  /wrong|incorrect|invalid|failed|denied|not (valid|recogni|match|correct)|unknown user|too many|locked|try again|falsch|ungültig|incorrec|inválid/i;

const TEXT_FIELD = /^(text|email|tel|number|password)$/;
const BUTTONS = "button, input[type=submit], input[type=image], input[type=button], [role=button]";
const MESSAGES = "[role=alert], [class*=error i], [id*=error i], [class*=danger i], [class*=warning i]";
const CAPTCHA = "iframe[src*=captcha i]:not([src*=invisible]), img[src*=captcha i], input[name*=captcha i]";
/** A page with no more text than this is about one thing. */
const BARE_PAGE = 600;
const MIN_BOXES = 4;
const MAX_FIELDS = 8;
/** How many levels above a field its buttons are, where it has no form. */
const NEAR = 10;

type Field = HTMLInputElement;

interface Form {
  scope: Element;
  user?: Field;
  password?: Field;
  code?: Field;
  submit?: Element;
  others: Field[];
}

/** A field that traps robots is often only moved off the screen. */
function isShown(element: Element): boolean {
  const { right, bottom } = own(element).getBoundingClientRect();
  const isOnPage = right + scrollX > 0 && bottom + scrollY > 0;
  return isRendered(element) && hasSurface(element) && isOnPage && !nearest(element, "[aria-hidden=true], [inert]");
}

const called = (element: Element) => nameOf(element, roleOf(element));
const attributes = (element: Element, ...names: string[]) =>
  names.map((name) => own(element).getAttribute(name) ?? "").join(" ");
const cluesOf = (field: Field) => `${attributes(field, "name", "id", "autocomplete", "placeholder")} ${called(field)}`;
const shown = (root: Element | Document, selector: string) => queryDeep(root, selector).filter(isShown);
const headingsIn = (root: Element | Document) =>
  shown(root, "h1, h2, h3, h4, legend").slice(0, 3).map(textOf).join(" ");
const aboutPage = () => `${document.title} ${headingsIn(document)}`;
const pageText = () => tidy((pageRoot() as HTMLElement).innerText ?? "");

function fieldsIn(root: Element | Document): Field[] {
  return (queryDeep(root, "input") as Field[])
    .values()
    .filter(
      (field) =>
        TEXT_FIELD.test(field.type) && !field.disabled && isShown(field) && !nearest(field, "[role=search], search"),
    )
    .take(5 * MAX_FIELDS)
    .toArray();
}

function scopeOf(field: Field): Element {
  // Some frameworks put the whole page into one form.
  if (field.form && fieldsIn(field.form).length <= MAX_FIELDS) return field.form;
  const hasButton = (holder: Element) => queryDeep(holder, BUTTONS).slice(0, 20).some(sends);
  return (
    lineage(field)
      .take(2 * NEAR)
      .find(hasButton) ?? pageRoot()
  );
}

function sends(button: Element): boolean {
  const name = called(button);
  return matches(button, "form :default") || IS_SIGN_IN.test(name) || /^(next|continue|verify|submit)\b/i.test(name);
}

function submitIn(scope: Element, field: Field): Element | undefined {
  const outside = [...(field.form?.elements ?? [])].filter((one) => matches(one, BUTTONS) && isShown(one));
  const all = [...shown(scope, BUTTONS), ...outside].filter((one) => !/show|hide|reveal|\bwith\b/i.test(called(one)));
  return all.find((one) => IS_SIGN_IN.test(called(one))) ?? all.find(sends) ?? (all.length === 1 ? all[0] : undefined);
}

function isCode(field: Field, all: Field[]): boolean {
  const isBox = field.maxLength === 1 && all.filter(({ maxLength }) => maxLength === 1).length >= MIN_BOXES;
  const isAlone = all.length === 1 && SECOND_FACTOR.test(aboutPage()) && /code|token|pin\b/i.test(cluesOf(field));
  return CODE.test(cluesOf(field)) || isBox || isAlone;
}

function formOf(scope: Element): Form {
  const all = fieldsIn(scope);
  const codes = all.filter((field) => isCode(field, all));
  const rest = all.filter((field) => !codes.includes(field) && !matches(field, CAPTCHA));
  const password = rest.find(({ type }) => type === "password");
  const texts = rest.filter(({ type }) => type !== "password");
  const before = password ? texts.filter((field) => all.indexOf(field) < all.indexOf(password)) : texts;
  const user =
    texts.find(({ autocomplete }) => /username/.test(autocomplete)) ??
    before.find((field) => field.type === "email" || USER.test(cluesOf(field))) ??
    (password && before.at(-1));
  const others = rest.filter((field) => field !== user && field !== password);
  return { scope, user, password, code: codes[0], submit: all[0] && submitIn(scope, all[0]), others };
}

function offersSignOut(): boolean {
  const controls = queryDeep(document, "a, button, form, [role=menuitem], input[type=submit]");
  const wordsOf = (one: Element) => (matches(one, "form") || textOf(one).length > 200 ? "" : tidy(textOf(one)));
  return controls.some((one) => {
    const path = attributes(one, "href", "action", "data-url").replace(/(redirect|return|next)\w*=[^&\s]*/gi, "");
    return (
      SIGN_OUT.test(path) || (wordsOf(one).length < 30 && SIGN_OUT.test(`${wordsOf(one)} ${attributes(one, "value")}`))
    );
  });
}

function signsIn({ scope, user, password, code, submit, others }: Form): boolean {
  const button = submit ? called(submit) : "";
  if (!user && !password) return !!code && !others.length;
  if (others.some(({ type }) => type === "password") || (!password && others.length)) return false;
  if (IS_SIGN_IN.test(button)) return true;
  const heading = scope === pageRoot() ? "" : headingsIn(scope);
  const isOther = (words: string) => OTHER_PURPOSE.test(words) && !SAYS_SIGN_IN.test(words);
  if (isOther(button) || isOther(heading || headingsIn(document)) || password?.autocomplete === "new-password")
    return false;
  if (SAYS_SIGN_IN.test(`${button} ${heading}`)) return true;
  if (offersSignOut()) return false;
  if (CODED_AS_SIGN_IN.test(attributes(scope, "id", "class", "name", "action"))) return true;
  const isBare = pageText().length < BARE_PAGE;
  const isOfPage = SAYS_SIGN_IN.test(aboutPage()) || CODED_AS_SIGN_IN.test(location.pathname);
  return password ? isOfPage || (isBare && !!user) : isOfPage && (isBare || /username/.test(user?.autocomplete ?? ""));
}

function findForm(): Form | undefined {
  const fields = fieldsIn(document);
  const passwords = fields.filter(({ type }) => type === "password");
  const scopes = new Set((passwords.length ? passwords : fields).map(scopeOf));
  return [...scopes].map(formOf).find(signsIn);
}

const opens = (element: Element) => textOf(element).length < 200 && IS_SIGN_IN.test(called(element));

function obstacleIn({ scope, others }: Form): string | undefined {
  if (shown(scope, CAPTCHA).length) return "a CAPTCHA";
  const needed = others.find(({ required, value }) => required && !value);
  return needed && shorten(called(needed) || needed.name, 60);
}

function complaint(hasForm: boolean): string | undefined {
  const messages = shown(document, MESSAGES).map((one) => tidy((one as HTMLElement).innerText ?? ""));
  const isShort = (text: string) => !!text && text.length < BARE_PAGE;
  const lines = isShort(pageText()) ? ((pageRoot() as HTMLElement).innerText ?? "").split("\n") : [];
  const said = [...messages.filter(isShort), ...lines].find((text) => WENT_WRONG.test(text));
  return shorten(said ?? (hasForm ? messages.find(isShort) : "") ?? "", 200) || undefined;
}

function digestOfKept(): number {
  const text = JSON.stringify([cookies(), storedItems()]);
  return [...text].reduce((sum, character) => (Math.imul(sum, 31) + character.charCodeAt(0)) | 0, 0);
}

function actionOf({ user, password, code, submit }: Form): string | undefined {
  const form = (password ?? user ?? code)?.form;
  const action = (submit && own(submit).getAttribute("formaction")) ?? (form && own(form).getAttribute("action"));
  const address = action ? URL.parse(action, document.baseURI) : null;
  return address?.protocol.startsWith("http") ? address.origin : undefined;
}

export function signInPage(): SignInPage {
  const form = findForm();
  const signsOut = offersSignOut();
  const opener =
    form || signsOut ? undefined : queryDeep(document, `a, ${BUTTONS}`).find((one) => opens(one) && isShown(one));
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const id = (element?: Element) => element && idOf(element);
  return {
    origin,
    status: navigation?.responseStatus,
    user: form?.user?.readOnly ? undefined : id(form?.user),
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
    frames: shown(document, "iframe, frame").filter(isFrame).map(idOf),
  };
}

/** Every step pays for this, so it looks only at the element's own form, and only if that has few fields. */
function formAround(element: Element): Form | undefined {
  const holder =
    (element as Field).form ??
    lineage(element)
      .take(NEAR)
      .find((one) => own(one).querySelector("input") && own(one).querySelector(BUTTONS));
  const inputs = holder ? [...own(holder).querySelectorAll("input:not([type=hidden])")] : [];
  const texts = (inputs as Field[]).filter(({ type, maxLength }) => TEXT_FIELD.test(type) && maxLength !== 1);
  const most = texts.some(({ type }) => type === "password") ? MAX_FIELDS : 1;
  const form = holder && inputs.length && inputs.length <= 2 * MAX_FIELDS && texts.length <= most && formOf(holder);
  return form && signsIn(form) ? form : undefined;
}

/** What a step's target has to do with signing in, so that a shortcut can use a saved login there. */
export function signInPartOf(target: Node): SignInPart | undefined {
  const element = nearest(elementOf(target), `a, input, ${BUTTONS}`);
  if (!element) return undefined;
  const form = formAround(element);
  if (!form) return opens(element) ? "opener" : undefined;
  if (!form.user && !form.password) return "code";
  if (element === form.user) return "user";
  return element === form.submit || element instanceof HTMLInputElement ? "form" : undefined;
}
