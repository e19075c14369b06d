package rig

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/coder/websocket"
)

// CDP is a DevTools connection. Attaching it to a page changes how that page runs, so tests use Browser.Peek.
type CDP struct {
	conn    *websocket.Conn
	closed  chan struct{}
	mu      sync.Mutex
	lastID  int
	waiting map[int]chan cdpMessage
}

type cdpMessage struct {
	ID     int
	Method string
	Params json.RawMessage
	Result json.RawMessage
	Error  *struct{ Message string }
}

// DialCDP connects to a browser. onEvent runs on the reading goroutine.
func DialCDP(url string, onEvent func(method string, params json.RawMessage)) (*CDP, error) {
	ctx, cancel := context.WithTimeout(context.Background(), Timeout)
	defer cancel()
	conn, _, err := websocket.Dial(ctx, url, nil) //nolint:bodyclose // The library closes it.
	if err != nil {
		return nil, err
	}
	conn.SetReadLimit(-1)
	c := &CDP{conn: conn, closed: make(chan struct{}), waiting: map[int]chan cdpMessage{}}
	go c.read(onEvent)
	return c, nil
}

func (c *CDP) read(onEvent func(string, json.RawMessage)) {
	defer close(c.closed)
	defer c.Close()
	for {
		var message cdpMessage
		_, data, err := c.conn.Read(context.Background())
		if err != nil || json.Unmarshal(data, &message) != nil {
			return
		}
		c.mu.Lock()
		answers := c.waiting[message.ID]
		delete(c.waiting, message.ID)
		c.mu.Unlock()
		if answers != nil {
			answers <- message
		} else if message.Method != "" {
			onEvent(message.Method, message.Params)
		}
	}
}

// Close ends the connection.
func (c *CDP) Close() {
	_ = c.conn.CloseNow() // The browser may have gone first.
}

// Send runs a command, in the browser if session is empty. result may be nil.
func (c *CDP) Send(session, method string, params Args, result any) error {
	answers := make(chan cdpMessage, 1)
	c.mu.Lock()
	c.lastID++
	request := Args{"id": c.lastID, "method": method}
	c.waiting[c.lastID] = answers
	c.mu.Unlock()
	if params != nil {
		request["params"] = params
	}
	if session != "" {
		request["sessionId"] = session
	}
	if err := c.conn.Write(context.Background(), websocket.MessageText, []byte(JSON(request))); err != nil {
		return err
	}
	select {
	case answer := <-answers:
		if answer.Error != nil {
			return fmt.Errorf("%s: %s", method, answer.Error.Message)
		} else if result == nil {
			return nil
		}
		return json.Unmarshal(answer.Result, result)
	case <-c.closed:
		return fmt.Errorf("%s: the browser closed the connection", method)
	case <-time.After(Timeout):
		return fmt.Errorf("%s: no answer in %v", method, Timeout)
	}
}

// Target is a page or a worker.
type Target struct {
	TargetID, Type, URL string
	Attached            bool
}

// Targets lists the browser's pages and workers.
func (c *CDP) Targets() ([]Target, error) {
	var result struct{ TargetInfos []Target }
	err := c.Send("", "Target.getTargets", nil, &result)
	return result.TargetInfos, err
}

// Attach opens a session on a target.
func (c *CDP) Attach(target string) (string, error) {
	var result struct{ SessionID string }
	err := c.Send("", "Target.attachToTarget", Args{"targetId": target, "flatten": true}, &result)
	return result.SessionID, err
}

// Evaluate awaits an expression and returns its value as JSON.
func (c *CDP) Evaluate(session, js string) (Value, error) {
	var reply struct {
		Result           struct{ Value json.RawMessage }
		ExceptionDetails *struct{ Exception struct{ Description string } }
	}
	err := c.Send(session, "Runtime.evaluate", Args{"expression": js, "awaitPromise": true, "returnByValue": true}, &reply)
	if err == nil && reply.ExceptionDetails != nil {
		err = errors.New(reply.ExceptionDetails.Exception.Description)
	}
	return Value(reply.Result.Value), err
}

// Value is a JavaScript value, as JSON.
type Value string

// Into decodes the value.
func (v Value) Into(target any) error { return json.Unmarshal([]byte(v), target) }

// True reports whether the value is the boolean true.
func (v Value) True() bool { return v == "true" }

// Text is the value if it is a string, and its JSON otherwise.
func (v Value) Text() (text string) {
	if v.Into(&text) != nil {
		return string(v)
	}
	return text
}

// Int is the value, rounded down, if it is a number, and 0 otherwise.
func (v Value) Int() int {
	var number float64
	if v.Into(&number) != nil {
		return 0
	}
	return int(number)
}
