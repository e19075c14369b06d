package cause

import (
	"pillion/bridge/wire"
)

const askThem = " Use hand_over, so that the person can sign in."

// Why a sign-in stopped. No argument ever holds a secret.
var (
	NoLogin = with1[string](kind{wire.CodeRefused, "no login is saved for the site of its form", "%s",
		"The sign-in form is on %s, and no login is saved for exactly that origin, so no password was sent." + askThem + " They can save one in Pillion's Settings, under Logins."})
	WhichLogin = with2[string, string](kind{wire.CodeBadRequest, "it did not name one of the site's logins", "%[2]s",
		"Name one of the logins for %s, as sign_in's value: %s."})
	LoginHeld = with1[string](kind{wire.CodeRefused, "the site has refused that login before", "correct it or let it try again, under Logins",
		"%s refused the saved login before, so it is not tried again until the person has seen to it in Pillion's Settings, under Logins." + askThem})
	OtherUser = with2[string, string](kind{wire.CodeValue, "the site seems to be signed in as another user", "%[2]q. Sign out there first",
		"Not signed in as that user: %s asks for no sign-in, and Pillion last signed in there as %q. Sign out, then use sign_in again."})
	NoSecret = with1[string](kind{wire.CodeValue, "the login's secret could not be had", "%s",
		"The login's secret could not be had: %s. Tell the person, or use hand_over."})
	NoSignInForm = plain(kind{wire.CodeTarget, "it found no sign-in form", "",
		"No form was found that is plainly for signing in, when this address was loaded afresh. No password was sent. Go to the site's sign-in page, or use hand_over."})
	FormNeedsMore = with1[string](kind{wire.CodeTarget, "the form asks for more than a login has", "%s",
		"The sign-in form also asks for %s, so no password was sent." + askThem})
	FormSendsElsewhere = with1[string](kind{wire.CodeRefused, "the password would have gone to another site", "%s",
		"The password would have gone to %s, which is not the login's origin, so that was stopped." + askThem})
	UserRefused = with1[string](kind{wire.CodeValue, "the site took the user name, but asked for no password", "%s",
		"The site was sent the user name, but did not go on to ask for a password. %s" + askThem})
	LoginRefused = with2[string, string](kind{wire.CodeValue, "the site refused the login", "its %s. %s",
		"Not signed in: the site refused the %s. %s It will not be tried again until the person has seen to it in Pillion's Settings, under Logins." + askThem})
	SignInFault = with1[string](kind{wire.CodeSiteError, "the sign-in did not go through", "%s",
		"Not signed in: %s."})
	NeedsSecondFactor = plain(kind{wire.CodeValue, "the site asks for a second factor that the login does not have", "",
		"Not signed in yet: the site took the password, but asks for a second factor that the login does not have." + askThem})
	SignInNotKept = plain(kind{wire.CodeValue, "the site seemed to take the login, but the tab is still asked to sign in", "",
		"Not signed in: the site seemed to take the login, but this tab is still asked to sign in. Do not try again." + askThem})
	SignInUnseen = plain(kind{wire.CodeTimeout, "the site did not show whether it took the login", "",
		"The site did not show whether it took the login. Load a page that needs it to see."})
)
