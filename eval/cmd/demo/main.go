// Command demo has Pillion order a kettle from a bundled page, over MCP, in a throwaway home and profile.
package main

import (
	_ "embed"
	"fmt"
	"maps"
	"os"
	"runtime"

	"pillion/eval/internal/rig"
)

//go:embed shop.html
var shopPage string

func main() { rig.Program(demo) }

func demo(script *rig.Script) {
	fmt.Println("Building Pillion, and starting it and Chromium in a throwaway home.")
	r := rig.New(script)
	ownDisplay := os.Getenv("DISPLAY") != "" || runtime.GOOS != "linux"
	if ownDisplay {
		r.UseDisplay()
	}
	r.Desktop()
	r.StartTray("--headless")
	browser := r.Launch(rig.BrowserOptions{})
	r.AwaitBrowsers("active")
	shop, session, before := r.Site.Page(shopPage), r.Session(), browser.Counts()

	script.Log = func(line string) { fmt.Printf("\n%s\n", line) }
	tab := session.Open(shop.URL)
	act := func(steps ...rig.Args) { session.OK("act", rig.Args{"tabId": tab, "actions": steps}) }
	session.OK("read_page", rig.Args{"tabId": tab, "filter": "interactive"})
	act(rig.Args{"fill": "Search products", "value": "kettle"}, rig.Args{"press": "Enter"})
	buy := session.OK("find", rig.Args{"tabId": tab, "query": "buy button for the copper kettle"}).Ref(`button "Buy"`)
	session.OK("computer", rig.Args{"tabId": tab, "action": "left_click", "ref": buy})
	act(
		rig.Args{"fill": "Street", "value": "1 Quay Road"},
		rig.Args{"fill": "Delivery", "value": "Next day"},
		rig.Args{"click": "Gift wrap"},
		rig.Args{"click": "Place order"},
	)
	picture := session.OK("computer", rig.Args{"tabId": tab, "action": "screenshot"})
	script.Log = nil

	orders := shop.Requests("order")
	want := map[string]string{"item": "Copper kettle", "street": "1 Quay Road", "delivery": "Next day", "gift": "on"}
	if len(orders) != 1 || !maps.Equal(orders[0].Form, want) || len(picture.Images) != 1 {
		script.Fatalf("The demo failed: the shop got %v, and %d screenshots were taken.", orders, len(picture.Images))
	}
	path := rig.Source(".cache", "demo.jpg")
	r.Must(os.MkdirAll(rig.Source(".cache"), 0o755))
	r.Must(os.WriteFile(path, picture.Images[0], 0o644))
	fmt.Printf("\nThe shop's server got the order: %s\nScreenshot: %s\n", rig.JSON(orders[0].Form), path)
	// On the caller's own display, the caller may have moved the focus.
	if counts := browser.Counts().Since(before); !ownDisplay {
		fmt.Printf("Foreground changes: %d. Browser focus changes: %d. Tab switches: %d.\n", counts.Foreground, counts.Focus, counts.Switches)
	}
}
