package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"pillion/eval/internal/results"
	"pillion/eval/internal/rig"
)

// figure is a row of the table of memory and scale.
type figure struct{ what, value string }

func resident(what string, pid int) figure {
	return figure{what, fmt.Sprintf("%.1f MB", float64(rig.ProcStatus(pid, "VmRSS"))/1024)}
}

// idleSpan is how long idle CPU is watched. The kernel counts in hundredths of a second.
const idleSpan = 10 * time.Second

// statField reads field n of /proc/PID/stat, counting from 1.
func statField(pid, n int) int {
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	fields := strings.Fields(string(stat[strings.LastIndex(string(stat), ")")+1:]))
	if len(fields) < n-2 {
		return 0
	}
	value, _ := strconv.Atoi(fields[n-3])
	return value
}

const statGroup, statUserTime, statSystemTime = 5, 14, 15

// idleCPU is the share of one core, in percent, that some processes use while nothing is asked of them.
func idleCPU(pids []int) float64 {
	ticks := func() (sum int) {
		for _, pid := range pids {
			sum += statField(pid, statUserTime) + statField(pid, statSystemTime)
		}
		return sum
	}
	time.Sleep(idleSpan) // The debugging bar, for one, slides away 5 s after the last detach.
	before := ticks()
	time.Sleep(idleSpan)
	return float64(ticks()-before) / idleSpan.Seconds()
}

func browserPids(b *rig.Browser) (pids []int) {
	folders, _ := filepath.Glob("/proc/[0-9]*")
	for _, folder := range folders {
		if pid, _ := strconv.Atoi(filepath.Base(folder)); statField(pid, statGroup) == b.Pid {
			pids = append(pids, pid)
		}
	}
	return pids
}

func privateMB(pids []int) (total float64) {
	for _, pid := range pids {
		total += float64(rig.ProcStatus(pid, "RssAnon")) / 1024
	}
	return total
}

func memory(c *contestant) []figure {
	r := c.rig
	c.openPage(photoPage)
	var size int
	for range 200 {
		size = len(c.driver.screenshot())
	}
	figures := []figure{resident(fmt.Sprintf("Stub, straight after 200 screenshots of %d KB", size/1000), c.session.Pid)}
	c.openSmallPage()

	tray := r.Pids(rig.Tray)
	trayCPU := idleCPU(tray)
	return append(figures,
		resident("Stub, idle after that", c.session.Pid),
		resident("Tray, idle after that", tray[0]),
		figure{"Tray, idle CPU", fmt.Sprintf("%.1f%%", trayCPU)},
		resident("Native host", r.Pids(rig.Host)[0]))
}

func labelled(name string, figures []figure) []figure {
	for i := range figures {
		figures[i].what = name + ": " + figures[i].what
	}
	return figures
}

// attachedCost attaches and detaches the same tabs in turn, since a browser does work of its own now and then.
func attachedCost(c *contestant) figure {
	const rounds = 3
	r, session := c.rig, c.connect()
	defer session.Close()
	tabs := make([]int, 5)
	for i := range tabs {
		tabs[i] = session.Open(r.Site.Page(smallPage).URL)
	}
	var cpu, mb [2][]float64
	watch := func(attached int) {
		r.Until("the tabs are as they should be", func() bool { return r.Browser.Attached() == attached*len(tabs) })
		pids := browserPids(r.Browser)
		cpu[attached], mb[attached] = append(cpu[attached], idleCPU(pids)), append(mb[attached], privateMB(pids))
	}
	for range rounds {
		r.MustCLI("pause")
		watch(0)
		r.MustCLI("resume")
		for _, tab := range tabs {
			session.OK("read_page", args{"tabId": tab})
		}
		watch(1)
	}
	return figure{
		fmt.Sprintf("The idle browser with %d still pages, without the debugger and then with it", len(tabs)),
		fmt.Sprintf("%.0f MB and %.1f%% CPU; %.0f MB and %.1f%%", results.Quantile(mb[0], 0.5), results.Quantile(cpu[0], 0.5), results.Quantile(mb[1], 0.5), results.Quantile(cpu[1], 0.5)),
	}
}

func scale(c *contestant, runs int) []figure {
	var reads, finds, typing [2][]float64
	for range runs {
		for i, rows := range []int{5000, 50_000} {
			c.openTable(rows)
			reads[i] = append(reads[i], milliseconds(c.measure(func() { c.requireText(c.read(false), fmt.Sprint("Order ", firstOrder)) }).took))
			finds[i] = append(finds[i], milliseconds(c.findLastRow(rows).took))
		}
		for i, lines := range []int{200, 2000} {
			typing[i] = append(typing[i], milliseconds(c.typeLines(lines).took))
		}
	}
	growth := func(format string, times [2][]float64) figure {
		small, large := results.Quantile(times[0], 0.5), results.Quantile(times[1], 0.5)
		return figure{fmt.Sprintf(format, large, small), fmt.Sprintf("%.1f×", large/small)}
	}
	return []figure{
		growth("Read at 50,000 rows (%.0f ms) over 5,000 (%.0f ms)", reads),
		growth("Find at 50,000 rows (%.0f ms) over 5,000 (%.0f ms)", finds),
		growth("Typing 2,000 lines (%.0f ms) over 200 (%.0f ms)", typing),
	}
}

func (c *contestant) typeLines(lines int) sample {
	const line = "A line of about forty characters, typed.\n"
	c.openPage(`<textarea id="box" aria-label="Box"></textarea>`)
	c.driver.click(c.ref(`textbox "Box"`))
	cost := c.measure(func() {
		c.driver.(*pillion).do("computer", args{"action": "type", "text": strings.Repeat(line, lines)})
	})
	c.check(fmt.Sprintf("box.value == %q.repeat(%d)", line, lines))
	return cost
}
