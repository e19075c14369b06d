package tools

import (
	"cmp"
	"encoding/json"
	"fmt"
	"mime"
	"net/http"
	"path"
	"reflect"
	"strings"

	"golang.org/x/net/http/httpguts"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/tools/schema"
	"pillion/bridge/wire"
)

const maxMockBody = 1 << 20

var _ = define(Spec{
	Name: "mock_network", Title: "Mock requests", In: standard, Effects: policy.Write | policy.Manage,
	Description: "Answer, delay or abort a tab's requests from now on, across page loads.",
}, mockNetwork)

type mockArgs struct {
	namedTab
	Pattern string           `arg:"urlPattern" help:"A part of the URL."`
	Method  string           `arg:"method"`
	Status  int              `arg:"status" range:"200,599"`
	Body    *schema.Document `arg:"body"`
	Headers schema.Args      `arg:"headers"`
	Delay   int              `arg:"delay" range:"0,60000" help:"In ms. Alone, it delays the real answer."`
	Abort   bool             `arg:"abort"`
	Clear   bool             `arg:"clear" help:"End all mocks, or that of urlPattern."`
}

func mockNetwork(c *call, args mockArgs) error {
	mock := wire.Mock{Pattern: strings.TrimSpace(args.Pattern), Method: strings.ToUpper(strings.TrimSpace(args.Method)), Abort: args.Abort, Delay: args.Delay}
	answers := args.Status != 0 || args.Body != nil || len(args.Headers) > 0
	switch {
	case args.Clear && (answers || args.Abort || args.Delay > 0):
		return invalid("clear ends mocks, and cannot go with a new one. Make two calls.")
	case args.Clear:
		return c.do(action.Unmock{Pattern: mock.Pattern, Method: mock.Method}, manner{})
	case mock.Pattern == "" || len(mock.Pattern) > 2000:
		return invalid("Give urlPattern: a part of the URL such as /api/orders, of at most 2,000 characters.")
	case strings.Contains(mock.Pattern, "*"):
		return invalid("urlPattern is a plain part of the URL, with no wildcards. Leave out the *, as in /api/orders.")
	case mock.Method != "" && (len(mock.Method) > 20 || !httpguts.ValidHeaderFieldName(mock.Method)):
		return invalid("%.40q is not a method. Give one such as POST, or none for all.", mock.Method)
	case answers && args.Abort:
		return invalid("A request that is aborted gets no answer. Give abort, or else status, body and headers.")
	case !answers && !args.Abort && args.Delay == 0:
		return invalid("Say what those requests get: a status, a body, a delay, or abort: true.")
	}
	answer, err := args.answer()
	if err != nil {
		return err
	}
	if answers {
		mock.Status = cmp.Or(args.Status, http.StatusOK)
	}
	return c.do(action.Mock{Mock: mock, Answer: answer}, manner{})
}

func (a mockArgs) answer() (wire.MockAnswer, error) {
	answer := wire.MockAnswer{Body: []byte(*cmp.Or(a.Body, new(schema.Document)))}
	answer.Headers = map[string]string{"content-type": a.contentType(answer.Body), "cache-control": "no-store"}
	size := len(answer.Body)
	for name, given := range a.Headers {
		value := fmt.Sprint(given)
		if kind := reflect.ValueOf(given).Kind(); !httpguts.ValidHeaderFieldName(name) || !httpguts.ValidHeaderFieldValue(value) || kind == reflect.Map || kind == reflect.Slice {
			return answer, invalid("The header %.40q is not valid. Give names and one-line values, as in {\"Retry-After\": \"5\"}.", name)
		}
		answer.Headers[strings.ToLower(name)], size = value, size+len(name)+len(value)
	}
	if size > maxMockBody {
		return answer, wire.Errorf(wire.CodeTooLarge, "That answer has %d bytes, over the limit of %d MB. Give a smaller one.", size, maxMockBody>>20)
	}
	return answer, nil
}

// contentType is what a server would say: that of the file's name, or else what the body looks like.
func (a mockArgs) contentType(body []byte) string {
	switch extension := path.Ext(a.Pattern); {
	case extension == ".js" || extension == ".mjs" || extension == ".css" || extension == ".svg":
		return mime.TypeByExtension(extension)
	case json.Valid(body):
		return "application/json"
	}
	return http.DetectContentType(body)
}
