package stub

import (
	"bufio"
	"encoding/json"
	"strings"
	"testing"
)

func limited(t *testing.T, input string) (passed string, answers []byte) {
	t.Helper()
	for in := bufio.NewReader(strings.NewReader(input)); ; {
		line, refusal, err := readLine(in)
		passed, answers = passed+string(line), append(answers, refusal...)
		if err != nil {
			return passed, answers
		}
	}
}

func TestLinesUpToTheLimitPassUnchanged(t *testing.T) {
	input := "one\r\n\n" + strings.Repeat("x", maxLine-1) + "\nno newline"
	if passed, answers := limited(t, input); passed != input || len(answers) > 0 {
		t.Errorf("passed %d of %d bytes, and answered %q", len(passed), len(input), answers)
	}
}

func TestALongLineIsAnsweredUnderItsOwnID(t *testing.T) {
	params := `"params":{"id":99,"text":"` + strings.Repeat("x", maxLine) + `","more":{"id":98}}`
	for id, line := range map[string]string{
		`7`:     `{"jsonrpc":"2.0","id":7,` + params + `}`,
		`"end"`: `{` + params + `,"id": "end"}`,
		``:      `{` + params + `}`,
	} {
		passed, answers := limited(t, "before\n"+line+"\nafter\n")
		var answer struct {
			ID    json.RawMessage
			Error struct{ Code int }
		}
		if err := json.Unmarshal(answers, &answer); err != nil || string(answer.ID) != id || answer.Error.Code != -32600 {
			t.Errorf("id %s: answered %s (%v)", id, answers, err)
		}
		if passed != "before\nafter\n" {
			t.Errorf("id %s: passed %.40q", id, passed)
		}
	}
}
