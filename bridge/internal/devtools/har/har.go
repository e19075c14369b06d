// Package har writes a tab's requests in the HTTP Archive format, version 1.2. It masks nothing: its caller has.
package har

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"pillion/bridge/internal/secret"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

type object = map[string]any

// unknown is the format's value for a size that was not measured.
const unknown = -1

// Write gives the archive of some pages. Bodies holds those responses that are to be in it, by request number.
func Write(pages []browser.Page, bodies map[int]string) ([]byte, error) {
	listed, entries := []object{}, []object{}
	for _, page := range pages {
		if len(page.Network.Entries) == 0 {
			continue
		}
		id := fmt.Sprint("page_", page.Number)
		listed = append(listed, object{"id": id, "title": page.URL, "startedDateTime": started(page.Network.Entries[0]), "pageTimings": object{}})
		for _, request := range page.Network.Entries {
			entry := entryOf(request, bodies)
			entry["pageref"] = id
			if request.MessageCount > 0 {
				addMessages(entry, request, page.Messages.Entries)
			}
			entries = append(entries, entry)
		}
	}
	creator := object{"name": "Pillion", "version": wire.Version}
	return json.MarshalIndent(object{"log": object{"version": "1.2", "creator": creator, "pages": listed, "entries": entries}}, "", " ")
}

func started(request browser.Request) string {
	at := request.Heard
	if request.At != 0 {
		at = time.UnixMilli(int64(request.At))
	}
	return at.UTC().Format("2006-01-02T15:04:05.000Z")
}

func entryOf(r browser.Request, bodies map[int]string) object {
	sent := object{
		"method": r.Method, "url": strictURL(r.URL), "httpVersion": r.Protocol, "headers": pairs(r.RequestHeaders), "cookies": cookies(r.Cookies),
		"queryString": query(r.URL), "headersSize": unknown, "bodySize": r.RequestSize,
	}
	if r.RequestBody != "" {
		sent["postData"] = object{"mimeType": browser.HeaderIn(r.RequestHeaders, "Content-Type"), "text": r.RequestBody}
	}
	content := object{"size": r.ContentSize, "mimeType": cmp.Or(r.Header("Content-Type"), "x-unknown")}
	if body, isKept := bodies[r.Number]; isKept {
		content["size"], content["text"] = cmp.Or(r.ContentSize, len(body)), body
	}
	received := object{
		"status": r.Status, "statusText": http.StatusText(r.Status), "httpVersion": r.Protocol, "headers": pairs(r.ResponseHeaders),
		"cookies": cookies(r.SetCookies), "content": content, "redirectURL": r.Header("Location"), "headersSize": unknown, "bodySize": unknown,
		"_transferSize": r.Size,
	}
	if r.Cache != "" {
		received["bodySize"] = 0
	}
	if r.Error != "" {
		received["_error"] = strings.TrimSpace(r.Error + " " + r.CORS)
	}
	t := *cmp.Or(r.Timing, &wire.Timing{Wait: r.Took})
	before := t.Blocked + t.DNS + t.Connect + t.Send + t.Wait
	entry := object{
		"startedDateTime": started(r), "time": max(r.Took, before), "request": sent, "response": received, "cache": object{},
		"timings":       object{"blocked": t.Blocked, "dns": t.DNS, "connect": t.Connect, "send": t.Send, "wait": t.Wait, "receive": max(0, r.Took-before)},
		"_resourceType": strings.ToLower(r.Type),
	}
	if r.Cache == wire.CacheMemory || r.Cache == wire.CacheDisk {
		entry["_fromCache"] = r.Cache
	}
	if r.Mocked {
		entry["comment"] = "A mock gave this response."
	}
	return entry
}

// addMessages uses the fields that the browser's own tools read.
func addMessages(entry object, request browser.Request, all []browser.Message) {
	messages := []object{}
	for _, m := range all {
		if m.Request != request.Number {
			continue
		}
		message := object{"time": m.At / 1000, "data": m.Text, "type": "receive", "opcode": 1}
		if m.Sent {
			message["type"] = "send"
		}
		if m.Binary > 0 {
			message["opcode"] = 2
		}
		if m.Event != "" {
			message["eventName"] = m.Event
		}
		messages = append(messages, message)
	}
	if request.Type == "WebSocket" {
		entry["_webSocketMessages"] = messages
	} else {
		entry["_eventSourceMessages"] = messages
	}
}

func pairs(headers map[string]string) []object {
	list := []object{}
	for _, name := range slices.Sorted(maps.Keys(headers)) {
		list = append(list, object{"name": name, "value": headers[name]})
	}
	return list
}

func cookies(all []wire.Cookie) []object {
	list := []object{}
	for _, cookie := range all {
		entry := object{"name": cookie.Name, "value": secret.Mask}
		if len(cookie.Refused) > 0 {
			entry["_refused"] = cookie.Refused
		}
		if cookie.Attributes != "" {
			entry["comment"] = cookie.Attributes
		}
		list = append(list, entry)
	}
	return list
}

func query(address string) []object {
	list := []object{}
	_, rest, _ := strings.Cut(address, "?")
	rest, _, _ = strings.Cut(rest, "#")
	plain := func(text string) string {
		decoded, _ := url.QueryUnescape(text) // One that cannot be decoded stays as it is.
		return cmp.Or(decoded, text)
	}
	for pair := range strings.FieldsFuncSeq(rest, func(r rune) bool { return r == '&' }) {
		name, value, _ := strings.Cut(pair, "=")
		list = append(list, object{"name": plain(name), "value": plain(value)})
	}
	return list
}

// loose matches an escape, or else what a browser leaves in an address and the standard does not: a mask's brackets among it.
var loose = regexp.MustCompile(`%[0-9A-Fa-f]{2}|//\[[0-9a-f:]+\]|[^\w\-.~:/?@!$&'()*+,;=]`)

func strictURL(address string) string {
	address, _, _ = strings.Cut(address, "#")
	return loose.ReplaceAllStringFunc(address, func(part string) string {
		if utf8.RuneCountInString(part) > 1 {
			return part
		}
		return url.PathEscape(part)
	})
}
