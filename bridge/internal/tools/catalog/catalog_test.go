package catalog

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
)

func TestTheSetsHoldThePromisedTools(t *testing.T) {
	for set, names := range map[string]string{
		"standard": `tabs_context_mcp tabs_create_mcp tabs_close_mcp navigate computer read_page find form_input get_page_text
			javascript_tool read_console_messages read_network_requests resize_window file_upload upload_image gif_creator
			shortcuts_list shortcuts_execute list_connected_browsers select_browser switch_browser update_plan browser_batch
			handle_dialog hand_over act run_script`,
		"compact": "browsers tabs open read act screenshot eval close run_script",
	} {
		var got []string
		for _, tool := range Set(set) {
			got = append(got, tool.Name)
		}
		for name := range strings.FieldsSeq(names) {
			if !slices.Contains(got, name) {
				t.Errorf("%s lacks %s", set, name)
			}
		}
	}
	if got := len(Set("compact")); got != 9 {
		t.Errorf("compact holds %d tools; it gets no new one", got)
	}
	if got := len(Set("all")); got != len(Set("standard"))+len(Set("compact"))-2 {
		t.Errorf("all holds %d tools; it should hold both sets, with act and run_script once", got)
	}
}

func TestClientsCanTakeEverySchema(t *testing.T) {
	for _, set := range Sets {
		if size := len(Instructions(set)); size >= 2000 {
			t.Errorf("the instructions of %s take %d bytes", set, size)
		}
		for _, tool := range Set(set) {
			var root map[string]any
			err := json.Unmarshal([]byte(tool.Schema), &root)
			if err != nil || root["type"] != "object" || root["properties"] == nil || root["anyOf"] != nil || root["oneOf"] != nil || root["allOf"] != nil {
				t.Errorf("%s has the schema %s (%v)", tool.Name, tool.Schema, err)
			}
			if size := len(tool.Description); size == 0 || size >= 2000 {
				t.Errorf("the description of %s takes %d bytes", tool.Name, size)
			}
		}
	}
}

func TestTheCompactSetIsSmall(t *testing.T) {
	var listing []any
	for _, tool := range Set("compact") {
		listing = append(listing, map[string]any{"name": tool.Name, "description": tool.Description, "inputSchema": json.RawMessage(tool.Schema)})
	}
	if encoded, err := json.Marshal(listing); err != nil || len(encoded) >= 7000 {
		t.Errorf("it takes %d bytes (%v)", len(encoded), err)
	}
}
