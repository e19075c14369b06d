import { describe, expect, test } from "vitest";
import { callPage, element, show } from "../testing";
import { isCardField, isSecret } from "./fields";

const labelled = (label: string, attributes = "") => `<label>${label} <input ${attributes}></label>`;

function kindOf(html: string) {
  show(html);
  const field = element("input, select");
  return { card: isCardField(field), secret: isSecret(field) };
}

test.each([
  labelled("Card number"),
  labelled("Number", "autocomplete=cc-number"),
  labelled("CVC"),
  labelled("Security code"),
  labelled("CSC"),
  labelled("Enter the CSC on the back"),
  labelled("PAN"),
  labelled("Pan number *"),
  labelled("Card pan"),
  labelled("Primary account number (pan)"),
  labelled("Enter the PAN as it is printed"),
  labelled("Numéro de carte", "name=pan"),
  labelled("Numéro", "name=payment[pan]"),
  labelled("Numéro", "id=panInput"),
  labelled("Numéro", "name=f_pan inputmode=numeric maxlength=19"),
  "<select name=cc_exp_month><option>01</select>",
])("a card field: %s", (html) => {
  expect(kindOf(html)).toEqual({ card: true, secret: true });
});

test.each([
  labelled("Word", "type=password"),
  labelled("Word", "style='-webkit-text-security: disc'"),
  labelled("Digits", "autocomplete=one-time-code"),
  labelled("Number", "value='4111 1111 1111 1111'"),
  labelled("One-time code"),
  labelled("One time password"),
  labelled("Your one-time sign-in code"),
  labelled("One-time PIN"),
  labelled("One-time token"),
  labelled("Code (one-time)"),
  labelled("Kode", "name=oneTimeCode"),
  labelled("Kode", "name=onetime"),
  labelled("Kode", "name=one_time_value"),
  labelled("Kode", "name=one_time_entry pattern='[0-9]{6}'"),
  labelled("OTP"),
  labelled("PIN"),
  labelled("Confirm new pin"),
  labelled("Parental pin"),
  labelled("Pin (4 digits)"),
  labelled("Enter the pin that we sent you"),
  labelled("The PIN from your letter"),
  labelled("Geheimzahl", "name=userPin"),
  labelled("Geheimzahl", "name=pin_2"),
  labelled("Geheimzahl", "name=pin_eingabe inputmode=numeric maxlength=4"),
  labelled("2FA"),
  labelled("MFA code"),
  labelled("Authentication code"),
  labelled("Authenticator code"),
  labelled("Kode", "name=authCode"),
  labelled("Verification code"),
])("a secret that is not a card's: %s", (html) => {
  expect(kindOf(html)).toEqual({ card: false, secret: true });
});

test.each([
  labelled("One-time donation amount"),
  labelled("One-time donation amount", "name=one_time inputmode=numeric maxlength=6"),
  labelled("Enter your one-time fee"),
  labelled("Phone timeout"),
  labelled("Time zone time", "name=zoneTime"),
  labelled("Frying pan size"),
  labelled("FRYING PAN SIZE"),
  labelled("Frying pan"),
  labelled("Frying pan size", "name=pan inputmode=numeric maxlength=2"),
  labelled("Pan", "type=range"),
  "<select name=pan><option>Wok</select>",
  labelled("Pin title", "name=pin"),
  labelled("Rolling pin length"),
  labelled("MFA programme"),
  labelled("2FA device name"),
  labelled("CSC course title"),
  labelled("Author code"),
  labelled("Discard number"),
  labelled("Show password", "type=checkbox"),
  labelled("Order number", "value=4111111111111112"),
])("an ordinary field: %s", (html) => {
  expect(kindOf(html)).toEqual({ card: false, secret: false });
});

describe("a listing", () => {
  const listing = async () => JSON.stringify(await callPage("page.read", { depth: 9, maxChars: 9999, maxNodes: 99 }));

  test("masks a secret, and shows an ordinary value", async () => {
    show(labelled("One-time code", "value=zq902817") + labelled("One-time donation amount", "value=25.50"));
    expect(await listing()).toMatch(/\[masked\].*25\.50/);
    expect(await listing()).not.toContain("zq902817");
  });

  test("still masks a password that the page has revealed", async () => {
    show(labelled("Word", "id=target type=password value=hunter2"));
    await listing();
    element().type = "text";
    expect(await listing()).not.toContain("hunter2");
  });
});
