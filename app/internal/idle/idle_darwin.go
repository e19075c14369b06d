package idle

import (
	"errors"
	"os/exec"
	"regexp"
	"time"
)

var hidIdleTime = regexp.MustCompile(`"HIDIdleTime" = (\d+)`)

// Time reads the input system's own counter, which needs no permission.
func Time() (time.Duration, error) {
	output, err := exec.Command("/usr/sbin/ioreg", "-r", "-c", "IOHIDSystem", "-d", "1").Output()
	found := hidIdleTime.FindSubmatch(output)
	if found == nil {
		return 0, errors.Join(err, errors.New("ioreg gave no idle time"))
	}
	return time.ParseDuration(string(found[1]) + "ns")
}
