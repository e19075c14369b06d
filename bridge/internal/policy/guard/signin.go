package guard

import (
	"context"

	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/session/memory"
	"pillion/bridge/logins"
	"pillion/bridge/wire"
)

// Logins are the person's.
func (g *Guard) Logins() *logins.Store { return g.hub.Logins }

func signInGrant(login wire.Login) memory.Grant {
	return memory.Grant{Kind: memory.SignInGrant, Subject: siteName(login.Origin) + " " + login.User}
}

// CheckSignIn must pass before a login is used.
func (c *Call) CheckSignIn(ctx context.Context, login wire.Login) error {
	if err := c.CheckRead(ctx, login.Origin); err != nil {
		return err
	}
	_, err := c.checkSwitch(ctx, approval{
		access: func(r *policy.Rules) wire.Access { return r.SignIn }, page: []string{login.Origin},
		grants: []memory.Grant{signInGrant(login)}, action: "sign in to " + siteName(login.Origin) + " with a saved login",
		detail:  "It would be signed in as " + login.User + ", and does not get the password.",
		choices: choices("Stop asking about logins"), always: wire.ControlsEdit{SignIn: wire.AccessAllow},
	})
	return err
}
