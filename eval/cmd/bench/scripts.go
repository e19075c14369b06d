package main

import (
	"fmt"
	"os"
	"regexp"
	"strconv"
	"time"

	"pillion/eval/internal/results"
	"pillion/eval/internal/rig"
)

const (
	numberedPage = `<h1>Invoice</h1><script>document.write("<p>Number " + location.search.slice(1))</script>`
	collect      = `const all = []; for (let n = 1; n <= values.pages; n++) { await tab.go(values.url + "?" + n); all.push(await tab.text()) } return all.at(-1)`
	virtualList  = `<div id="box" style="height:600px;overflow:auto"><div id="list" style="position:relative"></div></div><script>
const count = +location.search.slice(1);
list.style.height = count * 20 + "px";
(box.onscroll = () => {
  const first = Math.floor(box.scrollTop / 20);
  list.innerHTML = Array.from({length: Math.min(35, count - first)}, (_, at) => first + at + 1)
    .map(n => "<div style='position:absolute;width:100%;top:" + (n - 1) * 20 + "px'><b>Order " + n + "</b> <i>" + n % 97 + " crates</i></div>").join("");
})();
</script>`
)

var peakLine = regexp.MustCompile(`VmHWM:\s*(\d+)`)

// withPeak gives the cost of work, and the most memory that the tray had meanwhile, in MB.
func (c *contestant) withPeak(work func()) (ms, mb float64) {
	folder := fmt.Sprint("/proc/", c.rig.Pids(rig.Tray)[0])
	c.rig.Must(os.WriteFile(folder+"/clear_refs", []byte("5"), 0)) // This resets the peak.
	ms = milliseconds(c.measure(work).took)
	status, err := os.ReadFile(folder + "/status")
	c.rig.Must(err)
	kb, _ := strconv.ParseFloat(peakLine.FindStringSubmatch(string(status))[1], 64)
	return ms, kb / 1000
}

// scripts compares a script with the same steps in a batch, and with itself at ten times the size.
func scripts(c *contestant, runs int) []figure {
	p, pages, list := c.driver.(*pillion), c.rig.Site.Page(numberedPage).URL, c.rig.Site.Page(virtualList).URL
	c.session.CallLimit = 5 * time.Minute
	samples := map[string][2][]float64{}
	measure := func(name string, work func()) {
		ms, mb := c.withPeak(work)
		samples[name] = [2][]float64{append(samples[name][0], ms), append(samples[name][1], mb)}
	}
	for range runs {
		var batch []args
		for n := 1; n <= 40; n++ {
			batch = append(batch, args{"name": "navigate", "input": args{"tabId": p.id, "url": fmt.Sprint(pages, "?", n)}}, args{"name": "get_page_text", "input": args{"tabId": p.id}})
		}
		measure("batch", func() { c.requireText(c.call("browser_batch", args{"actions": batch}).Text, "Number 40") })
		for _, count := range []int{40, 400} {
			measure(fmt.Sprint(count), func() {
				c.requireText(p.do("run_script", args{"script": collect, "values": args{"url": pages, "pages": count}}).Text, fmt.Sprint("Number ", count))
			})
		}
		for _, count := range []int{1000, 10_000} {
			p.open(fmt.Sprint(list, "?", count))
			measure(fmt.Sprint(count), func() {
				c.requireText(p.do("run_script", args{"script": `return (await tab.rows()).length + " rows"`}).Text, fmt.Sprint("\n", count, " rows"))
			})
		}
	}
	compare := func(format, large, small string) figure {
		median := func(name string, of int) float64 { return results.Quantile(samples[name][of], 0.5) }
		return figure{
			fmt.Sprintf(format, median(large, 0)/1000, median(small, 0)/1000),
			fmt.Sprintf("%.2f× the time; the tray's peak is %.0f MB and %.0f MB", median(large, 0)/median(small, 0), median(large, 1), median(small, 1)),
		}
	}
	return []figure{
		compare("A script that reads 40 pages (%.1f s) over a batch that does (%.1f s)", "40", "batch"),
		compare("A script at 400 pages (%.1f s) over 40 (%.1f s)", "400", "40"),
		compare("`rows` at 10,000 virtual rows (%.1f s) over 1,000 (%.1f s)", "10000", "1000"),
	}
}
