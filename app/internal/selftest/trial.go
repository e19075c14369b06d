package selftest

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"regexp"
	"strings"
	"time"

	"pillion/bridge/client"
	"pillion/bridge/home"
	"pillion/bridge/wire"
)

const closeLimit = 2 * time.Second

type object = map[string]any

// trial is a session like any other, with the test page to work in.
type trial struct {
	dir              home.Dir
	control, session *wire.Peer
	page             *page
	// browser is set once the page has opened in it.
	browser wire.Browser
	// before is where the focus was when it was last looked at.
	before wire.Focus
}

func begin(ctx context.Context, dir home.Dir, unattended bool) (_ *trial, err error) {
	t := &trial{dir: dir}
	defer func() {
		if err != nil {
			t.end()
		}
	}()
	if t.page, err = servePage(); err != nil {
		return nil, err
	}
	if t.control, err = client.Control(ctx, dir, nil); err != nil {
		return nil, err
	}
	conn, err := client.DialOrStart(ctx, dir)
	if err != nil {
		return nil, err
	}
	t.session, err = client.Greet(ctx, conn, wire.Hello{Role: wire.RoleSession, Session: &wire.SessionHello{ID: rand.Text(), Unattended: unattended}}, nil)
	return t, err
}

func (t *trial) end() {
	if t.session != nil {
		ctx, cancel := context.WithTimeout(context.Background(), closeLimit)
		defer cancel()
		_, _ = t.call(ctx, "close", object{"force": true}) // There may be no tab.
		_ = t.session.Close()
	}
	if t.control != nil {
		_ = t.control.Close()
	}
	if t.page != nil {
		_ = t.page.server.Close()
	}
}

func (t *trial) call(ctx context.Context, tool string, arguments object) (wire.ToolResult, error) {
	encoded, err := json.Marshal(arguments)
	if err != nil {
		return wire.ToolResult{}, err
	}
	result, err := wire.CallTool.Call(ctx, t.session, wire.ToolCall{Name: tool, Arguments: encoded, Client: "Pillion test"})
	if err == nil && result.IsError {
		err = wire.Errorf(result.Code, "%s", causeIn(textOf(result)))
	}
	return result, err
}

var forModels = regexp.MustCompile(`(?m)^ok .*\n|^(failed|sent|unknown) .*\(step \d+ of \d+\): | \[ref_\d+\]`)

// causeIn keeps of a reply its first sentence about the failure. The rest is advice for a model.
func causeIn(reply string) string {
	line, _, _ := strings.Cut(forModels.ReplaceAllString(reply, ""), "\n")
	sentence, _, _ := strings.Cut(line, ". ")
	return strings.TrimSuffix(sentence, ".") + "."
}

func (t *trial) act(ctx context.Context, steps ...object) (string, error) {
	result, err := t.call(ctx, "act", object{"actions": steps})
	return textOf(result), err
}

func textOf(result wire.ToolResult) string {
	var parts []string
	for _, content := range result.Content {
		parts = append(parts, content.Text)
	}
	return strings.TrimSpace(strings.Join(parts, "\n"))
}

func (t *trial) isQuiet() bool { return t.browser.Input == wire.InputQuiet }

// FillForm is the short test of the set-up checklist. It passes only if the page says that it got what was sent.
func FillForm(ctx context.Context, dir home.Dir) error {
	t, err := begin(ctx, dir, false)
	if err != nil {
		return err
	}
	defer t.end()
	failure := t.fillForm(ctx)
	_, err = wire.SetMark.Call(ctx, t.control, wire.MarkChoice{Mark: wire.MarkTestPassed, Undo: failure != nil})
	return cmp.Or(failure, err)
}

// fillForm needs no limit of its own, since each call has one, and so has each question to the person.
func (t *trial) fillForm(ctx context.Context) error {
	if _, err := t.call(ctx, "open", object{"url": t.page.url}); err != nil {
		return err
	}
	if _, err := t.act(ctx, object{"fill": "Text", "value": t.page.code}, object{"click": "Press"}); err != nil {
		return err
	}
	if _, ok := t.page.await(ctx, func(s seen) bool { return s.Pressed && s.Text == t.page.code }); !ok {
		return errors.New("The test page was filled in, but its form never arrived. Another extension may be blocking it.")
	}
	return nil
}
