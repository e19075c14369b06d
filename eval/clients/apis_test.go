//go:build clients

package clients

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"pillion/eval/internal/rig"
)

type object = map[string]any

const lastWords = "Finished."

func event(w io.Writer, kind string, fields object) {
	fields["type"] = kind
	fmt.Fprintf(w, "event: %s\ndata: %s\n\n", kind, rig.JSON(fields))
}

// part is a block of a message, in the first two APIs. Content is a text, or more parts.
type part struct {
	Type, Role, Text, Name string
	ToolName               string `json:"tool_name"`
	Content, Output        json.RawMessage
	Tools                  []part
}

func partsOf(content json.RawMessage) (parts []part) {
	var text string
	if json.Unmarshal(content, &text) == nil {
		return []part{{Text: text}}
	}
	_ = json.Unmarshal(content, &parts) // Anything else holds none.
	return parts
}

func (t *turn) addResult(parts []part) {
	for _, p := range parts {
		if strings.HasSuffix(p.Type, "image") {
			t.result.Images = append(t.result.Images, nil)
		}
		t.result.Text += p.Text + p.ToolName + "\n"
	}
}

type anthropic struct{}

func (anthropic) read(body []byte) (t turn) {
	var request struct{ Messages, Tools []part }
	_ = json.Unmarshal(body, &request) // A request that is not understood is for no agent.
	for _, tool := range request.Tools {
		t.tools = append(t.tools, tool.Name)
	}
	for _, message := range request.Messages {
		if message.Role == "assistant" {
			t.result = rig.Reply{}
		}
		for _, p := range partsOf(message.Content) {
			if p.Type == "tool_result" {
				t.addResult(partsOf(p.Content))
			} else if p.Type == "image" {
				t.addResult([]part{p})
			} else if message.Role == "user" {
				t.said = append(t.said, p.Text)
			}
		}
	}
	return t
}

func (anthropic) write(w io.Writer, id string, answer []toolCall) {
	usage, stop := object{"input_tokens": 1, "output_tokens": 1}, "tool_use"
	event(w, "message_start", object{"message": object{"id": "msg_" + id, "type": "message", "role": "assistant", "model": "mock", "content": []any{}, "usage": usage}})
	block := func(index int, start, delta object) {
		event(w, "content_block_start", object{"index": index, "content_block": start})
		event(w, "content_block_delta", object{"index": index, "delta": delta})
		event(w, "content_block_stop", object{"index": index})
	}
	for i, call := range answer {
		block(i, object{"type": "tool_use", "id": fmt.Sprint("toolu_", id, "_", i), "name": call.name, "input": object{}}, object{"type": "input_json_delta", "partial_json": rig.JSON(call.args)})
	}
	if answer == nil {
		stop = "end_turn"
		block(0, object{"type": "text", "text": ""}, object{"type": "text_delta", "text": lastWords})
	}
	event(w, "message_delta", object{"delta": object{"stop_reason": stop}, "usage": usage})
	event(w, "message_stop", object{})
}

type openAI struct{}

func (openAI) read(body []byte) (t turn) {
	var request struct {
		Input, Tools []part
		Text         struct{ Format any }
	}
	// One with a format is the client's own, as for a title.
	if json.Unmarshal(body, &request) != nil || request.Text.Format != nil {
		return t
	}
	for _, item := range request.Input {
		switch request.Tools = append(request.Tools, item.Tools...); {
		case strings.HasSuffix(item.Type, "_call"):
			t.result = rig.Reply{}
		case strings.HasSuffix(item.Type, "_call_output"):
			t.addResult(partsOf(item.Output))
		case item.Role == "user" || item.Type == "agent_message":
			t.said = append(t.said, string(item.Content))
		}
	}
	for _, tool := range request.Tools {
		t.tools = append(t.tools, tool.Name)
	}
	return t
}

func (openAI) write(w io.Writer, id string, answer []toolCall) {
	event(w, "response.created", object{"response": object{"id": "resp_" + id}})
	for i, call := range answer {
		item := object{"type": "function_call", "call_id": fmt.Sprint("call_", id, "_", i), "name": call.name, "arguments": rig.JSON(call.args)}
		if namespace, name, found := strings.Cut(call.name, "."); found {
			item["namespace"], item["name"] = namespace, name
		}
		if input, isCustom := call.args.(string); isCustom {
			item["type"], item["input"] = "custom_tool_call", input
		}
		event(w, "response.output_item.done", object{"item": item})
	}
	if answer == nil {
		event(w, "response.output_item.done", object{"item": object{"type": "message", "role": "assistant", "id": "msg_" + id, "content": []object{{"type": "output_text", "text": lastWords}}}})
	}
	event(w, "response.completed", object{"response": object{"id": "resp_" + id}})
}

type google struct{}

func (google) read(body []byte) (t turn) {
	type inline struct{ InlineData any }
	var request struct {
		Contents []struct {
			Role  string
			Parts []struct {
				inline
				Text             string
				FunctionResponse *struct {
					Response struct{ Output, Error string }
					Parts    []inline
				}
			}
		}
		Tools []struct{ FunctionDeclarations []part }
	}
	_ = json.Unmarshal(body, &request) // A request that is not understood is for no agent.
	for _, group := range request.Tools {
		for _, tool := range group.FunctionDeclarations {
			t.tools = append(t.tools, tool.Name)
		}
	}
	for _, content := range request.Contents {
		if content.Role == "model" {
			t.result = rig.Reply{}
			continue
		}
		for _, p := range content.Parts {
			pictures := []inline{p.inline}
			if t.said = append(t.said, p.Text); p.FunctionResponse != nil {
				t.result.Text += p.FunctionResponse.Response.Output + p.FunctionResponse.Response.Error
				pictures = p.FunctionResponse.Parts
			}
			for _, picture := range pictures {
				if picture.InlineData != nil {
					t.result.Images = append(t.result.Images, nil)
				}
			}
		}
	}
	return t
}

func (google) write(w io.Writer, _ string, answer []toolCall) {
	parts := []object{{"text": lastWords}}
	for i, call := range answer {
		parts = append(parts[:i], object{"functionCall": object{"name": call.name, "args": call.args}})
	}
	fmt.Fprintf(w, "data: %s\n\n", rig.JSON(object{"candidates": []object{{"content": object{"role": "model", "parts": parts}, "finishReason": "STOP"}}}))
}
