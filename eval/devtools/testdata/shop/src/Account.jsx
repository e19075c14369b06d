import { useState } from "react";
import { getJSON } from "./api.js";

export function Account() {
  const [user, setUser] = useState();
  const signIn = async (event) => {
    event.preventDefault();
    const body = JSON.stringify(Object.fromEntries(new FormData(event.target)));
    const answer = await getJSON("/api/login?code=SUMMER10", { method: "POST", body });
    localStorage.setItem("accessToken", answer.accessToken);
    localStorage.setItem("theme", "light");
    console.log("Signed in", { answer, seen: new Map([["kettle", { views: [1, 2] }]]) });
    setUser(answer.user);
  };
  return (
    <form onSubmit={signIn}>
      <input type="hidden" name="redirect_to" value="/account/orders-2024" />
      <span>Email</span> <input name="email" />
      <label>Password <input name="password" type="password" /></label>
      <label>Card number <input name="card" autoComplete="cc-number" /></label>
      <button>Sign in</button>
      {user && <p>Hello, {user}</p>}
    </form>
  );
}
