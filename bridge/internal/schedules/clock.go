package schedules

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/robfig/cron/v3"

	"pillion/bridge/wire"
)

// timetable is a cron expression that has been read.
type timetable struct {
	cron.Schedule
	// isHourly is set if it names no hour, so that a change of clocks means nothing to it.
	isHourly bool
}

var (
	descriptors = map[string]string{
		"@hourly": "0 * * * *", "@daily": "0 0 * * *", "@midnight": "0 0 * * *", "@weekly": "0 0 * * 0", "@monthly": "0 0 1 * *", "@yearly": "0 0 1 1 *", "@annually": "0 0 1 1 *",
	}
	// Most crons take 7 for Sunday too.
	toSunday = strings.NewReplacer("0-7", "0-6", "-7", "-6,0", "7", "0")
	number   = regexp.MustCompile(`^\d\d?$`)
)

func fieldsOf(expression string) []string {
	if spelled := descriptors[strings.ToLower(strings.TrimSpace(expression))]; spelled != "" {
		expression = spelled
	}
	return strings.Fields(expression)
}

func parse(expression string) (table timetable, err error) {
	const form = `Give five fields: minute, hour, day, month and weekday. "0 8 * * 1-5" is every weekday at 8:00.`
	fields := fieldsOf(expression)
	if len(fields) != 5 || len(expression) > 200 || strings.ContainsAny(expression, "=") {
		return table, invalid("%.80q is not a cron expression. %s", expression, form)
	}
	fields[4], table.isHourly = toSunday.Replace(fields[4]), fields[1] == "*"
	if table.Schedule, err = cron.ParseStandard(strings.Join(fields, " ")); err != nil {
		return table, invalid("%.80q is not a cron expression (%.100v). %s", expression, err, form)
	} else if table.Next(time.Now()).IsZero() {
		return table, invalid("%.80q names a day that never comes. %s", expression, form)
	}
	return table, nil
}

// onTheWall is what a clock shows at a time, in a zone whose clocks never change.
func onTheWall(t time.Time) time.Time {
	return time.Date(t.Year(), t.Month(), t.Day(), t.Hour(), t.Minute(), t.Second(), 0, time.UTC)
}

// after gives the first time that is due after another. The library would pass over an hour that the clocks skip,
// and take one that they repeat twice, so it is asked about the clock on the wall.
func (t timetable) after(last time.Time, zone *time.Location) time.Time {
	if t.isHourly {
		return t.Next(last.In(zone))
	}
	for wall := onTheWall(last.In(zone)); ; {
		if wall = t.Next(wall); wall.IsZero() {
			return wall
		}
		due := time.Date(wall.Year(), wall.Month(), wall.Day(), wall.Hour(), wall.Minute(), 0, 0, zone)
		if due = due.Add(max(0, wall.Sub(onTheWall(due)))); due.After(last) {
			return due
		}
	}
}

// inWords words the expressions that the window makes, and gives any other as it is.
func inWords(expression string) string {
	fields := fieldsOf(expression)
	if words := map[string]string{"0 * * * *": "every hour", "* * * * *": "every minute"}[strings.Join(fields, " ")]; words != "" {
		return words
	} else if len(fields) != 5 || !number.MatchString(fields[0]) || !number.MatchString(fields[1]) || fields[3] != "*" {
		return "by “" + expression + "”"
	}
	hour, _ := strconv.Atoi(fields[1])
	at := fmt.Sprintf(" at %d:%02s", hour, fields[0])
	switch day, weekday := fields[2], fields[4]; {
	case day == "*" && weekday == "*":
		return "every day" + at
	case day == "*" && weekday == "1-5":
		return "every weekday" + at
	case day == "*" && number.MatchString(weekday):
		n, _ := strconv.Atoi(weekday)
		return "every " + time.Weekday(n%7).String() + at
	case weekday == "*" && number.MatchString(day):
		return "on day " + day + " of each month" + at
	}
	return "by “" + expression + "”"
}

func invalid(format string, args ...any) error {
	return wire.Errorf(wire.CodeBadRequest, format, args...)
}
