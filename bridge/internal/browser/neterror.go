package browser

import "strings"

// The browser's names for the network errors that Pillion tells apart.
const (
	Aborted = "net::ERR_ABORTED"
	// EmptyResponse is an HTTP error that has no body.
	EmptyResponse = "net::ERR_HTTP_RESPONSE_CODE_FAILURE"
)

// Advice says what to do about a network error.
func Advice(netError string) string {
	switch {
	case netError == Aborted:
		return "The server sent no page, or the load was stopped; the tab stayed where it was."
	case strings.Contains(netError, "NAME_NOT_RESOLVED"):
		return "Check the host's spelling."
	case strings.Contains(netError, "CONNECTION_REFUSED"):
		return "Nothing listens there: check the port, and that the server is running."
	case strings.Contains(netError, "CERT"), strings.Contains(netError, "SSL"):
		return "The site's certificate or TLS is at fault. If it has none, write http:// before the address."
	}
	return "Check the address and the network, then try again."
}
