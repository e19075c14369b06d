// The words that interfaces use for one another. A phrase is kept as one word, without its spaces.
import { singular, tokensOf } from "./tokens";

const SYNONYMS = `
log in, sign in, log on, sign on, anmelden, connexion, iniciar sesion, entrar, 登录, 登入, войти
log out, sign out, log off, sign off, abmelden, deconnexion, 退出
sign up, register, registration, create account, join, enroll, get started, registrieren, 注册
subscribe, sign up, join, follow
search, find, look up, magnifying, magnifier, query, 🔍, 🔎, suche, suchen, rechercher, buscar, 搜索, 検索, 검색, поиск, بحث
filter, refine, funnel
filter, search
sort, order by
close, dismiss, x, ×, ✕, ✖, ❌, times, xmark, cross, exit, schliessen, fermer, cerrar, 关闭
cancel, abort, discard, never mind, abbrechen, annuler, cancelar, 取消
delete, remove, trash, bin, discard, erase, 🗑, loschen, supprimer, eliminar, 删除, 削除
edit, modify, change, amend, update, rename, pencil, pen, ✏, ✎, bearbeiten, modifier, editar, 编辑, 編集
add, new, create, plus, +, ➕
compose, write, new message
increase, increment, plus, +, more
decrease, decrement, minus, −, -, fewer, less, reduce
save, apply, update, 💾, speichern, enregistrer, guardar, 保存
submit, send, post, publish, go, absenden, envoyer, enviar, 提交, 送信
confirm, ok, okay, yes, done, ✓, ✔
accept, agree, allow, approve, consent, ok, got it, akzeptieren, accepter, aceptar
reject, decline, deny, refuse, disagree, no thanks, ablehnen, refuser
next, forward, continue, proceed, ›, », >, →, ❯, chevron right, arrow right, weiter, suivant, siguiente
previous, prev, back, ‹, «, <, ←, ❮, chevron left, arrow left, zuruck
reset, clear, start over
refresh, reload, sync, retry, try again, ↻, ⟳
settings, preferences, options, configuration, config, gear, cog, ⚙, einstellungen, 设置, 設定
menu, hamburger, burger, bars, ☰, ≡, toggler
more, options, actions, overflow, ellipsis, kebab, dots, ..., ⋮, ⋯
load, show, see, view, display, reveal
open, view, details
expand, show more, unfold
collapse, hide, minimize
help, support, faq, ?, question
info, information, about, details
home, home page, house, 🏠
select all, check all, toggle all
account, profile, user, avatar, 👤
user name, user id, login, handle
password, passcode, passphrase, pwd, passwort, contrasena, 密码, пароль
forgot, forgotten, lost, recover, reset
remember, stay, keep
otp, one time, verification, 2fa
email, mail, envelope, ✉, 邮箱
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
cart, shopping cart, basket, bag, trolley, 🛒, warenkorb, panier, carrito
buy, purchase, check out, pay, place order
coupon, promo, promotion, discount, voucher
price, cost, amount, fee, $, €, £, ¥, ₹
quantity, qty, count
shipping, delivery
card, cc, credit
cvv, cvc, csc, security code
expiry, expiration, expires, exp
terms, conditions, tos, agreement
policy, notice, statement
favorite, favourite, wish list, heart, like, ♡, ♥, ❤
bookmark, save, 🔖
star, favorite, ★, ☆, ⭐
like, thumbs up, up vote, 👍
dislike, thumbs down, down vote, 👎
notification, alert, bell, 🔔
error, alert, warning, invalid
attach, attachment, paper clip, 📎
upload, attach, import, browse, choose file
download, export, ⬇
copy, duplicate, clone, clipboard, 📋
print, printer, 🖨
photo, picture, image, avatar, camera, 📷
calendar, date, 📅
play, resume, ▶, ►
pause, ⏸
volume, sound, audio, speaker, 🔊
mute, silence, 🔇
captions, subtitles, cc
speed, rate
progress, seek, scrubber, timeline
full screen, maximize, ⛶
theme, mode, appearance
dark, night, moon, 🌙
font, text
language, locale, lang, globe, 🌐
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

const keyOf = (phrase: string) => singular(tokensOf(phrase).join(""));

let groups: Map<string, string[]> | undefined;

/** The other words for a word or a phrase, or undefined if it is not in the vocabulary. */
export function synonymsOf(word: string): string[] | undefined {
  if (!groups) {
    groups = new Map();
    for (const line of SYNONYMS.trim().split("\n")) {
      const keys = line.split(", ").map(keyOf);
      for (const key of keys) groups.set(key, [...(groups.get(key) ?? []), ...keys]);
    }
  }
  return groups.get(word);
}

const setOf = (list: string) => new Set(list.split(" ").map(singular));

/** What follows one of these says where the element is, or whose it is. */
export const PREPOSITIONS = setOf(
  "for in of on under inside within near beside from with at about below above by nextto containing mentioning",
);
export const FILLERS = setOf(
  "a an the to and or that this which is are it its my your any all every each please element labeled labelled called named titled says saying click where i can enter type used",
);
/** Words for what surrounds an element, which a page seldom spells out. */
export const VAGUE = setOf(
  "main primary top bottom left right corner header footer sidebar navigation nav navbar toolbar dialog modal popup section area panel column row card item entry result product list table form page site screen",
);
