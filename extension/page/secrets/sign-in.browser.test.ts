import { expect, test } from "vitest";
import { show } from "../testing";
import { signInPage, signInPartOf } from "./sign-in";

const PASSWORD = '<input type="password" name="pw">';
const OUT = '<a href="/logout">Leave</a>';

test.each([
  `<form><input name="u">${PASSWORD}<button>Anmelden</button></form>`,
  `<form action="/session"><input name="u">${PASSWORD}<button>Kirjaudu</button></form>`,
  `<div><input placeholder="Email">${PASSWORD}<button>Show password</button><button>Log in</button></div>`,
  `<form><h2>Sign in</h2>${PASSWORD}<button>Continue</button></form>`,
])("it signs in: %s", (html) => {
  show(html);
  expect(signInPage()).toMatchObject({ password: expect.any(Number), submit: expect.any(Number) });
  expect(signInPartOf(document.querySelector("[type=password]"))).toBe("form");
});

test.each([
  `<form><input name="email">${PASSWORD}<button>Create account</button></form>`,
  `<form><input name="email">${PASSWORD}${PASSWORD}<button>OK</button></form>`,
  `${OUT}<form action="/account/login-email"><input name="email">${PASSWORD}<button>OK</button></form>`,
  `<form><h2>Delete your account</h2>${PASSWORD}<button>Continue</button></form>`,
  `<form action="/login/forgot"><input name="email"><button>Reset my password</button></form>`,
  `<form><input name="coupon" aria-label="Code"><button>Apply</button></form>`,
])("it is for something else: %s", (html) => {
  show(html);
  expect(signInPage()).toMatchObject({ user: undefined, password: undefined, code: undefined });
  expect(signInPartOf(document.querySelector("input"))).toBeUndefined();
});
