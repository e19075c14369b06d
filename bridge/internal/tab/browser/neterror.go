package browser

import "strings"

// The browser's names for the network errors that Pillion tells apart.
const (
	Aborted = "net::ERR_ABORTED"
	// EmptyResponse is an HTTP error that has no body.
	EmptyResponse = "net::ERR_HTTP_RESPONSE_CODE_FAILURE"
	// NeedsSignIn is HTTP authentication, and NoCopy a form's answer that the browser did not keep.
	NeedsSignIn = "net::ERR_INVALID_AUTH_CREDENTIALS"
	NoCopy      = "net::ERR_CACHE_MISS"
)

// Advice says what to do about a network error.
func Advice(netError string) string {
	switch {
	case netError == Aborted:
		return "The server sent no page, or the load was stopped; the tab stayed where it was."
	case netError == NeedsSignIn:
		return "The site asks for a user name and password in a prompt of the browser's, which only the person can answer. Call hand_over."
	case netError == NoCopy:
		return "The browser kept no copy of this answer to a form, and nothing was sent. To send the form again, reload with force: true."
	case strings.Contains(netError, "CLIENT_AUTH"), strings.Contains(netError, "CLIENT_CERT"):
		return "The site asks for a client certificate, which only the person can choose. Call hand_over."
	case strings.Contains(netError, "NAME_NOT_RESOLVED"):
		return "Check the host's spelling."
	case strings.Contains(netError, "CONNECTION_REFUSED"):
		return "Nothing listens there: check the port, and that the server is running."
	case strings.Contains(netError, "CERT"), strings.Contains(netError, "SSL"):
		return "The site's certificate or TLS is at fault. If it has none, write http:// before the address. Only the person can go past a warning: call hand_over."
	}
	return "Check the address and the network, then try again."
}
