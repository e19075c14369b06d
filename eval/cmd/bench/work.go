package main

import (
	"context"
	"fmt"
	"regexp"
	"strings"
	"time"

	"pillion/eval/internal/rig"
	"pillion/eval/internal/shape"
)

// A work is done once a run by each contestant. It returns a sample for each of its rows, or none if it does not apply.
type work struct {
	name string
	rows []row
	do   func(c *contestant) []sample
}

// quickWorks are measured together, as each alone would be over within a minute.
var quickWorks = []work{
	{"start", []row{{title: "Start to `tools/list`"}}, start},
	{"eval", []row{{title: "Eval"}}, eval},
	{"navigate", []row{{title: "Navigate, small page"}}, navigate},
	{"read", []row{{title: "Read, small page"}}, read},
	{"click", []row{{title: "Click by ref"}}, click},
	{"form", []row{{title: "Seven fields and submit"}}, form},
	{"screenshot", []row{{title: "Screenshot"}}, screenshot},
}

var longWorks = []work{
	{"table", []row{
		{title: "5,000 rows: first read"},
		{title: "5,000 rows: every row"},
		{title: "5,000 rows: find the last"},
	}, table},
	{"fetch", []row{{title: "A result fetched in 400 ms"}}, fetch},
	{"shapes", []row{{title: "The 15 basic shapes, median"}}, basicShapes},
	{"task", []row{
		{title: "10-step task", inBytes: true},
		{title: "10-step task, Pillion's compact set", inBytes: true},
	}, task},
}

func (c *contestant) openPage(html string) { c.open(c.rig.Site.Page(html).URL) }

func start(c *contestant) []sample {
	if c.server == nil {
		return nil
	}
	began := time.Now()
	session := c.connect()
	defer session.Close()
	var tools []any
	for tool, err := range session.MCP.Tools(context.Background(), nil) {
		c.rig.Must(err)
		tools = append(tools, tool)
	}
	took := time.Since(began)
	c.require(len(tools) > 0, "no tools are listed")
	return []sample{{took, len(rig.JSON(tools))}}
}

// rest gives a browser time to finish drawing a new page, as a model's turn does, so that no row pays for the load.
func rest() { time.Sleep(250 * time.Millisecond) }

func (c *contestant) openSmallPage() {
	c.openPage(smallPage)
	rest()
}

func eval(c *contestant) []sample {
	c.openSmallPage()
	return []sample{c.measure(func() { c.requireText(c.driver.eval("document.title + (6 * 7)"), "Sign up42") })}
}

func navigate(c *contestant) []sample {
	c.openSmallPage()
	cost := c.measure(func() { c.openPage(smallPage) })
	c.check("document.readyState == 'complete' && count === 0")
	return []sample{cost}
}

func read(c *contestant) []sample {
	c.openSmallPage()
	cost := c.measure(func() { c.requireText(c.read(false), "send your kettle") })
	c.require(c.knownRef(`button "Send"`) != "", "the listing has no ref for the button")
	return []sample{cost}
}

func click(c *contestant) []sample {
	c.openSmallPage()
	ref := c.ref(`button "Add one"`)
	cost := c.measure(func() { c.driver.click(ref) })
	c.check("count == 1")
	return []sample{cost}
}

func form(c *contestant) []sample {
	agent, ok := c.driver.(agentDriver)
	if !ok {
		return nil
	}
	c.openSmallPage()
	c.read(true)
	cost := c.measure(func() { agent.submit(sevenFields, `button "Send"`) })
	c.check("sent == 'Test Name|test@example.com|1 Quay Road|Bergen|Norway|on|Ring twice'")
	return []sample{cost}
}

func screenshot(c *contestant) []sample {
	c.openSmallPage()
	c.rig.Browser.Peek(c.tab, "mark.style.background = '#ff00ff'")
	rest()
	return []sample{c.measure(func() {
		_, _, err := shape.Locate(c.driver.screenshot(), "#ff00ff")
		c.rig.Must(err)
	})}
}

func fetch(c *contestant) []sample {
	agent, ok := c.driver.(agentDriver)
	if !ok {
		return nil
	}
	c.openSmallPage()
	ref := c.ref(`button "Get quote"`)
	cost := c.measure(func() { c.requireText(agent.clickFor(ref, "Quote is ready"), "Quote is ready") })
	c.require(c.rig.Browser.Peek(c.tab, "out.textContent == 'Quote is ready'").True(), "the reply came before the result")
	return []sample{cost}
}

func (c *contestant) openTable(rows int) {
	c.openPage(tablePage(rows))
	c.rig.Browser.Await(c.tab, "document.readyState == 'complete' && new Promise(done => requestAnimationFrame(() => setTimeout(done, 0, true)))")
	rest()
}

func table(c *contestant) []sample {
	const rows = 5000
	if c.server == nil {
		return nil
	}
	c.openTable(rows)
	var listing string
	first := c.measure(func() { listing = c.read(false) })
	every := first
	if paged, ok := c.driver.(*pillion); ok {
		every = first.plus(c.measure(func() { listing += paged.readRest(listing) }))
	}
	listed := map[string]bool{}
	for _, name := range regexp.MustCompile(`link "Order \d+"`).FindAllString(listing, -1) {
		listed[name] = true
	}
	c.require(len(listed) == rows, "%d of %d rows are listed", len(listed), rows)

	found := every
	if _, ok := c.driver.(finder); ok {
		found = c.findLastRow(rows)
	}
	return []sample{first, every, found}
}

func (c *contestant) findLastRow(rows int) sample {
	c.openTable(rows)
	name := fmt.Sprint("Order ", firstOrder+rows-1)
	cost := c.measure(func() { c.driver.(finder).find(name) })
	ref := c.knownRef(`link "` + name + `"`)
	c.require(ref != "", "the reply has no ref for the last row:\n%s", c.seen[len(c.seen)-1])
	c.driver.click(ref)
	c.check(fmt.Sprintf("location.hash == '#%d'", firstOrder+rows-1))
	return cost
}

func task(c *contestant) []sample {
	if c.server == nil {
		return nil
	}
	cost := orderKettle(c)
	if _, ok := c.driver.(*pillion); !ok {
		return []sample{cost, cost}
	}
	twin := c.withCompactSet()
	defer twin.session.Close()
	defer twin.session.Call("close", args{})
	twin.openSmallPage() // The others have a tab already.
	return []sample{cost, orderKettle(twin)}
}

// orderKettle opens, fills, searches, picks, fills four fields, orders and reads the number: ten steps.
// The page is listed only when the replies so far lack what the next step needs.
func orderKettle(c *contestant) sample {
	agent := c.driver.(agentDriver)
	cost := c.measure(func() {
		c.openPage(shopPage)
		agent.submit([]field{{`searchbox "Search products"`, "kettle"}}, `button "Search"`)
		agent.click(c.ref(`button "Buy Copper kettle"`))
		agent.submit([]field{
			{`textbox "Street"`, "1 Quay Road"}, {`textbox "Town"`, "Bergen"}, {`combobox "Delivery"`, "Next day"}, {`checkbox "Gift wrap"`, "true"},
		}, `button "Place order"`)
		if !strings.Contains(c.seen[len(c.seen)-1], "4711") {
			c.requireText(c.text(), "4711")
		}
	})
	c.check("sent == 'Copper kettle|1 Quay Road|Bergen|Next day|on'")
	return cost
}

// text reads the page's words by the tool's shortest route.
func (c *contestant) text() string {
	switch d := c.driver.(type) {
	case agentBrowser:
		return d.do("get_text", args{"selector": "main"})
	case compact:
		return c.read(false)
	case *pillion:
		return d.do("get_page_text", args{}).Text
	}
	return c.driver.eval("document.querySelector('main').innerText")
}
