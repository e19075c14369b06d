//go:build long

package e2e

import (
	"testing"

	"pillion/eval/internal/rig"
)

// freezer freezes a tab as the browser does by itself, through its own page for that.
func freezer(r *rig.Rig) func(tab int, url string) {
	b := r.Browser
	inPage := func(name, js string) {
		tab := b.Chrome("chrome.tabs.create({url: 'chrome://%s', active: false}).then(tab => tab.id)", name).Int()
		r.Until(name+" has loaded", func() bool { return b.Chrome("chrome.tabs.get(%d).then(tab => tab.status == 'complete')", tab).True() })
		r.Until(name+" is ready", func() bool { return b.InPage(name, js).True() })
	}
	inPage("chrome-urls/", `(button => (button?.click(), !!button))(document.querySelector('chrome-urls-app')?.shadowRoot?.querySelector('cr-button'))`)
	inPage("discards/", `import('./discards.mojom-webui.js').then(module => !!(window.tabs = module.DetailsProvider.getRemote()))`)
	return func(tab int, url string) {
		b.InPage("discards/", `tabs.getTabDiscardsInfo().then(({infos}) => tabs.freezeById(infos.find(info => info.tabUrl == `+rig.JSON(url)+`).id))`)
		r.Until("the tab is frozen", func() bool {
			return b.InWorker("chrome.tabs.get(" + rig.JSON(tab) + ").then(tab => tab.frozen)").True()
		})
	}
}

func TestLongAFrozenTabIsWokenOrNamed(t *testing.T) {
	r := rig.Start(t)
	freeze := freezer(r)
	const page = `<button onclick="this.textContent = 'Done'">Go</button>`
	click := args{"click": "Go"}

	quiet, url := r.Session("--input", "quiet"), r.Site.Page(page).URL
	tab := quiet.Open(url)
	quiet.OK("act", act(tab, click))
	freeze(tab, url)
	quiet.Fails("act", act(tab, click), "has frozen", "Nothing was done")
	quiet.Fails("navigate", args{"tabId": tab, "url": url}, "has frozen")
	quiet.OK("navigate", args{"tabId": tab, "url": url, "force": true})
	quiet.OK("act", act(tab, click), "Done")

	s, url := r.Session(), r.Site.Page(page).URL
	tab = s.Open(url)
	r.MustCLI("pause") // It takes the debugger off, as five idle minutes do.
	r.Until("no tab is attached", func() bool { return r.Browser.Attached() == 0 })
	r.MustCLI("resume")
	freeze(tab, url)
	r.WhileTyping(func() { s.OK("act", act(tab, click), "Done") })
}
