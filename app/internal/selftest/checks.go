package selftest

import (
	"bytes"
	"cmp"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"image/jpeg"
	"os"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"time"

	"pillion/app/internal/notice"
	"pillion/bridge/client"
	"pillion/bridge/wire"
)

const (
	frameCount = 10
	noticeTime = 10 * time.Second
)

func (t *trial) open(ctx context.Context) (string, error) {
	if controls, err := wire.GetControls.Call(ctx, t.control, wire.None{}); err != nil {
		return "", err
	} else if controls.Actions != wire.AccessAllow {
		return "", wire.Errorf(wire.CodeRefused, "The test must click and type, but your guard for actions is set to %s.", controls.Actions)
	}
	t.before, _ = wire.GetFocus.Call(ctx, t.control, wire.BrowserChoice{}) // If this fails, so does the next call, with the cause.
	opened, err := t.call(ctx, "open", object{"url": t.page.url})
	if err != nil {
		return "", err
	}
	state, err := wire.GetState.Call(ctx, t.control, wire.None{})
	at := slices.IndexFunc(state.Browsers, func(b wire.Browser) bool { return b.ID == opened.Browser })
	if at < 0 {
		return "", cmp.Or(err, errors.New("The browser has gone."))
	}
	t.browser = state.Browsers[at]
	return fmt.Sprintf("It opened in %s, which uses %s input.", t.browser.Name, t.browser.Input), nil
}

// focusStayed compares the focus with where it last was.
func (t *trial) focusStayed(ctx context.Context, doing string, sinceWindow bool) (string, error) {
	before := t.before
	after, err := wire.GetFocus.Call(ctx, t.control, wire.BrowserChoice{Browser: t.browser.ID})
	if err != nil {
		return "", err
	}
	t.before, after.Taken = after, after.Taken && sinceWindow
	return doing + " left the focus alone.", compareFocus(before, after, doing)
}

func compareFocus(before, after wire.Focus, doing string) error {
	switch {
	case after.Taken || after.Pillion && !before.Pillion:
		return fmt.Errorf("%s gave Pillion's window the focus.", doing)
	case before.Pillion:
		return untried("Not tried: Pillion's window had the focus already.")
	case after.Browser && !before.Browser:
		return fmt.Errorf("%s brought the browser forward, unless you went to it yourself.", doing)
	}
	return nil
}

func (t *trial) window(ctx context.Context) (string, error) {
	return t.focusStayed(ctx, "Making a window and a tab", true)
}

func (t *trial) clickFocus(ctx context.Context) (string, error) {
	return t.focusStayed(ctx, "The click", false)
}

// expect runs steps, and fails unless the page then says what is wanted.
func (t *trial) expect(ctx context.Context, wanted func(seen) bool, otherwise string, steps ...object) (seen, error) {
	if _, err := t.act(ctx, steps...); err != nil {
		return seen{}, err
	}
	last, ok := t.page.await(ctx, wanted)
	if !ok {
		return last, errors.New(otherwise)
	}
	return last, nil
}

// arrived words the end of a check of input, which must be real unless the profile is quiet.
func (t *trial) arrived(what string, isReal bool, err error) (string, error) {
	switch {
	case err != nil:
		return "", err
	case t.isQuiet():
		return "The page got " + what + ", as DOM events.", nil
	case !isReal:
		return "", errors.New("The page got " + what + " only as DOM events: the debugger could not be used.")
	}
	return "The page got " + what + ", as real input.", nil
}

func (t *trial) click(ctx context.Context) (string, error) {
	last, err := t.expect(ctx, func(s seen) bool { return s.Pressed }, "The click did not reach the page.", object{"click": "Press"})
	return t.arrived("the click", last.RealClick, err)
}

func (t *trial) keys(ctx context.Context) (string, error) {
	const text = "Zoë, 1 & 2"
	last, err := t.expect(ctx, func(s seen) bool { return s.Text == text }, "The field does not hold what was typed.", object{"click": "Text"}, object{"type": text})
	return t.arrived("the keys", last.RealKeys, err)
}

func (t *trial) chords(ctx context.Context) (string, error) {
	_, err := t.expect(ctx, func(s seen) bool { return s.Text == "1a 2b " }, "The chords did not select, move and delete as they should.",
		object{"fill": "Text", "value": "old words"}, object{"press": "ctrl+a a Space b Space c c ctrl+Backspace ctrl+Left 2 Home 1"})
	return "They selected all, moved by word and by line, and deleted a word.", err
}

func (t *trial) choose(ctx context.Context) (string, error) {
	_, err := t.expect(ctx, func(s seen) bool { return s.Size == "Large" }, "The arrow key did not pick the next option.",
		object{"fill": "Size", "value": "Medium"}, object{"click": "Size"}, object{"press": "Down"})
	return "It was set, and an arrow key picked the next option.", err
}

func (t *trial) frames(ctx context.Context) (string, error) {
	if t.isQuiet() {
		return "", untried("Not tried: in quiet mode a tab draws nothing while it is out of sight.")
	}
	if _, err := t.call(ctx, "eval", object{"js": fmt.Sprintf("void drawFrames(%d)", frameCount)}); err != nil {
		return "", err
	}
	if _, ok := t.page.await(ctx, func(s seen) bool { return s.Drew }); !ok {
		return "", fmt.Errorf("The tab did not draw %d frames in %v, so animations and menus will hang.", frameCount, reportWait)
	}
	return "The tab goes on drawing out of sight.", nil
}

func (t *trial) screenshot(ctx context.Context) (string, error) {
	if _, err := t.call(ctx, "eval", object{"js": `document.documentElement.style.background = "#00c000"`}); err != nil {
		return "", err
	}
	result, err := t.call(ctx, "screenshot", object{})
	if err != nil {
		return "", err
	}
	for _, content := range result.Content {
		data, _ := base64.StdEncoding.DecodeString(content.Image) // What is no picture fails to decode.
		if picture, err := jpeg.Decode(bytes.NewReader(data)); err == nil {
			size := picture.Bounds().Size()
			// A screen's colour profile shifts the shade.
			if red, green, blue, _ := picture.At(size.X/2, size.Y*3/4).RGBA(); green > red*3/2 && green > blue*3/2 {
				return fmt.Sprintf("It shows the page as it is now, at %dx%d.", size.X, size.Y), nil
			}
		}
	}
	return "", errors.New("The screenshot is blank, or shows the page as it was earlier.")
}

func (t *trial) upload(ctx context.Context) (string, error) {
	// A session may upload from here without asking.
	path := t.dir.Path("captures", "selftest-"+t.page.code+".txt")
	if err := cmp.Or(os.MkdirAll(t.dir.Path("captures"), 0o700), os.WriteFile(path, []byte(t.page.code), 0o600)); err != nil {
		return "", err
	}
	defer os.Remove(path) //nolint:errcheck // It holds nothing.
	_, err := t.expect(ctx, func(s seen) bool { return s.File == t.page.code }, "The page did not get the file whole.", object{"upload": "File", "files": []string{path}})
	return "The page got the file whole.", err
}

var downloaded = regexp.MustCompile(`Downloaded to (".*")`)

func (t *trial) download(ctx context.Context) (string, error) {
	reply, err := t.act(ctx, object{"click": "Download"})
	if err != nil {
		return "", err
	}
	found := downloaded.FindStringSubmatch(reply)
	if found == nil {
		return "", fmt.Errorf("No file was saved. The reply was: %s", reply)
	}
	path, _ := strconv.Unquote(found[1]) // Without a path, reading fails.
	if content, err := os.ReadFile(path); err != nil || string(content) != t.page.code {
		return "", fmt.Errorf("The browser says that it saved %s, but Pillion does not find that file there.", found[1])
	}
	return "The file was saved where the reply said, and is removed again.", os.Remove(path)
}

func (t *trial) notify(ctx context.Context) (string, error) {
	// It stays up for longer than the test, so it has a link of its own.
	peer, err := client.Control(ctx, t.dir, nil)
	if err != nil {
		return "", err
	}
	shown, withdraw := context.WithCancel(context.WithoutCancel(ctx))
	time.AfterFunc(noticeTime, withdraw)
	time.AfterFunc(noticeTime+closeLimit, func() { _ = peer.Close() })
	route, err := notice.Show(shown, peer, wire.Notice{ID: t.page.code, Title: "Self-test", Body: "This is how an agent asks for you. A click opens Settings."})
	return fmt.Sprintf("One was handed to %s. No program can tell whether it was drawn: if you saw none, %s", route, allowNotices(runtime.GOOS)), err
}
