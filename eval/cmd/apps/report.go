package main

import (
	"fmt"
	"strings"

	"pillion/eval/internal/apps"
	"pillion/eval/internal/results"
)

// report has a row for each task, with the median costs of the runs that passed.
func report(all []apps.Result) string {
	var names []string
	passes := map[string][]apps.Result{}
	var passed, falseSuccesses int
	for _, result := range all {
		if result.FalseSuccess {
			falseSuccesses++
		}
		if result.Failure != "" {
			continue
		}
		if passed++; passes[result.Name] == nil {
			names = append(names, result.Name)
		}
		passes[result.Name] = append(passes[result.Name], result)
	}
	var rows [][]string
	for _, name := range names {
		var calls, bytes, times []float64
		for _, run := range passes[name] {
			calls, bytes = append(calls, float64(run.Calls)), append(bytes, float64(run.Bytes))
			times = append(times, float64(run.Took.Milliseconds()))
		}
		rows = append(rows, []string{name, median(calls), median(bytes), median(times)})
	}
	return results.Table([]string{"Task", "Calls", "Bytes", "Milliseconds"}, rows) +
		fmt.Sprintf("\nPassed %d of %d runs. False successes: %d.\n", passed, len(all), falseSuccesses)
}

func median(values []float64) string {
	return strings.TrimSuffix(results.Number(results.Quantile(values, 0.5)), ".0")
}
