package outcome

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/secret"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

// RequestStatus is a request's status, its error, or that it has neither yet.
func RequestStatus(request wire.Exchange) string {
	switch {
	case request.Status != 0 && request.CORS == "":
		return strconv.Itoa(request.Status)
	case request.Type == "WebSocket" && request.Error != "":
		return "failed"
	case request.Error != "":
		return request.Error
	case request.Done:
		return "status not seen"
	}
	return "pending"
}

// trouble says what went wrong that the status does not tell, or is "".
func trouble(request wire.Exchange) string {
	switch {
	case request.CORS != "":
		return corsFailure(request)
	case request.Error == wire.ConnectionFailed && request.Status == 0:
		return "it was refused, or the server could not be reached"
	case request.Error == wire.ConnectionFailed:
		return "the connection broke"
	case request.Type == "WebSocket" && request.Error != "":
		return reply.Quote(request.Error)
	case request.Status != 0 && request.Error != "" && request.Error != browser.Aborted:
		return "then " + request.Error
	}
	return ""
}

func failedRequest(request wire.Exchange) string {
	address := reply.URL(reply.Cut(request.URL, 150))
	status := RequestStatus(request)
	if request.Mocked {
		status += ", mocked"
	}
	if request.Type == "WebSocket" {
		return fmt.Sprintf("A WebSocket failed: %s (%s)", address, cmp.Or(trouble(request), status))
	} else if why := trouble(request); why != "" {
		status += ", " + why
	}
	if request.Type == "Stylesheet" {
		return fmt.Sprintf("A stylesheet failed to load: %s (%s)", address, status)
	}
	return fmt.Sprintf("A request failed: %s %s (%s)", reply.URL(request.Method), address, status)
}

// corsRules word the browser's commonest names for a broken rule. Each %s is the value that broke it.
var corsRules = map[string]string{
	"MissingAllowOriginHeader":            "it has no Access-Control-Allow-Origin header",
	"AllowOriginMismatch":                 "its Access-Control-Allow-Origin is %s, not this page's origin",
	"WildcardOriginNotAllowed":            "its Access-Control-Allow-Origin is *, which does not cover a request with credentials",
	"MultipleAllowOriginValues":           "its Access-Control-Allow-Origin has several values, %s",
	"InvalidAllowOriginValue":             "its Access-Control-Allow-Origin is %s, which is no origin",
	"InvalidAllowCredentials":             "its Access-Control-Allow-Credentials is %s, not true",
	"InvalidStatus":                       "its status is not 2xx",
	"DisallowedRedirect":                  "it is a redirect",
	"MethodDisallowedByPreflightResponse": "the preflight's Access-Control-Allow-Methods lacks %s",
	"HeaderDisallowedByPreflightResponse": "the preflight's Access-Control-Allow-Headers lacks %s",
}

func corsFailure(request wire.Exchange) string {
	rule, inPreflight := strings.CutPrefix(request.CORS, "Preflight")
	what := "the response"
	if inPreflight {
		what = "the preflight's response"
	} else if request.Status != 0 {
		what = fmt.Sprintf("the %d response", request.Status)
	}
	why := strings.Replace(cmp.Or(corsRules[rule], reply.URL(rule)+" %s"), "%s", reply.Quote(request.Culprit), 1)
	if strings.HasPrefix(why, "it") {
		return "CORS blocked " + what + ": " + why
	}
	return "CORS blocked it: " + strings.TrimSuffix(why, ` ""`)
}

// cookieRules word the browser's commonest reasons for not storing a cookie, or not sending it.
var cookieRules = map[string]string{
	"SameSiteNoneInsecure":            "SameSite=None needs Secure",
	"SecureOnly":                      "it is Secure, and the connection is not",
	"InvalidDomain":                   "its Domain does not cover this host",
	"InvalidPrefix":                   "its name's __Secure- or __Host- prefix needs other attributes",
	"NotOnPath":                       "its Path does not cover this address",
	"SameSiteStrict":                  "it is SameSite=Strict, and the request is from another site",
	"SameSiteLax":                     "it is SameSite=Lax, and the request is from another site",
	"SameSiteUnspecifiedTreatedAsLax": "it has no SameSite, which counts as Lax, and the request is from another site",
	"OverwriteSecure":                 "it would replace a Secure cookie over a connection that is not",
	"UserPreferences":                 "the browser's settings block it",
	"ThirdPartyPhaseout":              "the browser blocks third-party cookies",
	"NameValuePairExceedsMaxSize":     "it is over 4,096 bytes",
	"SyntaxError":                     "it is malformed",
}

func whyRefused(cookie wire.Cookie) string {
	var reasons []string
	for _, reason := range cookie.Refused {
		reasons = append(reasons, cmp.Or(cookieRules[strings.TrimPrefix(reason, "Schemeful")], reply.URL(reason)))
	}
	return strings.Join(slices.Compact(reasons), "; ")
}

// Cookie gives a cookie as a header would, without its value. Verb is what did not happen to one that was refused.
func Cookie(cookie wire.Cookie, verb string) string {
	words := reply.Quote(strings.TrimSuffix(cookie.Name+"="+secret.Mask+"; "+cookie.Attributes, "; "))
	if len(cookie.Refused) > 0 {
		words += " was " + verb + ": " + whyRefused(cookie)
	}
	return words
}

var cacheStates = map[wire.Cache]string{
	wire.CacheMemory:      "from the memory cache",
	wire.CacheDisk:        "from the disk cache",
	wire.CacheWorker:      "from the service worker",
	wire.CacheRevalidated: "from the cache, after the server said 304",
}

// cacheState also tells, of a copy that the server was not asked about, how old it is and what lets it be used.
func cacheState(request browser.Request) string {
	words := cacheStates[request.Cache]
	if request.Cache != wire.CacheDisk && request.Cache != wire.CacheMemory || slices.Contains([]string{"Image", "Font", "Other"}, request.Type) {
		return words
	}
	if date, err := http.ParseTime(request.Header("Date")); err == nil {
		words += fmt.Sprintf(", %v old", max(0, request.Heard.Sub(date)).Truncate(time.Second))
	}
	if rule := request.Header("Cache-Control"); rule != "" {
		words += ", Cache-Control " + reply.Quote(reply.Cut(rule, 60))
	}
	return words
}

// RequestLine gives a request as one line of a list.
func RequestLine(request browser.Request) string {
	var facts []string
	add := func(isKnown bool, fact string) {
		if isKnown {
			facts = append(facts, fact)
		}
	}
	add(request.Took > 0, reply.Duration(request.Took))
	add(request.Size > 0 && !request.Mocked, reply.ByteCount(request.Size))
	add(request.Mocked, "mocked")
	add(request.Cache != "", cacheState(request))
	add(request.Redirected, "to "+reply.URL(reply.Cut(request.Header("Location"), 150)))
	add(request.MessageCount > 0, reply.Count(request.MessageCount, "message"))
	add(request.Type == "WebSocket" && request.Done && request.Status != 0, "closed")
	add(trouble(request.Exchange) != "", trouble(request.Exchange))
	for _, cookie := range request.SetCookies {
		add(len(cookie.Refused) > 0, "its cookie "+reply.Quote(cookie.Name)+" was refused: "+whyRefused(cookie))
	}
	line := fmt.Sprintf("%s %s %s (%s, requestId %d) ", reply.URL(request.Method), reply.URL(request.URL), RequestStatus(request.Exchange), request.Type, request.Number)
	return strings.TrimSpace(line + strings.Join(facts, ", "))
}

// MessageLine gives one of a socket's messages, with the time since the socket was opened.
func MessageLine(message wire.SocketMessage, opened float64) string {
	line := fmt.Sprintf("  +%.2f s ", max(0, message.At-opened)/1000)
	switch {
	case message.Sent:
		line += "sent "
	case message.Event != "" && message.Event != "message":
		line += "received the event " + reply.Quote(message.Event) + ": "
	default:
		line += "received "
	}
	if message.Binary > 0 {
		return line + reply.ByteCount(message.Binary) + " of binary data"
	}
	return line + reply.Quote(message.Text)
}
