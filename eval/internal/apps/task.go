package apps

import (
	"bytes"
	"fmt"
	"os"
	"regexp"

	"go.yaml.in/yaml/v3"

	"pillion/eval/internal/rig"
)

// Plan is an app's file in eval/apps. docs/contributing/testing.md explains the format.
type Plan struct {
	SignIn []Call `yaml:"signIn"`
	// Tasks run in order, and may build on each other.
	Tasks []Task
}

// Task is one job, and how the app itself shows that it was done.
type Task struct {
	Name  string
	Calls []Call
	// The answer to Ask must match Has after the task, and not before.
	Ask string
	Has *regexp.Regexp
	// Again has the task saved as a shortcut, and run with other values once the app's tasks are done.
	Again *Again
}

// Again is a replay, and how the app shows it. Without an Ask, that is the task's.
type Again struct {
	Set map[string]string
	Ask string
	Has *regexp.Regexp
}

// Call is one of the compact tools open, act and read.
type Call struct {
	Open string
	Act  []rig.Args
	Read rig.Args
	// Says is what the reply must tell of the effect.
	Says *regexp.Regexp
	// NotTyped says why keys cannot do what its fills do.
	NotTyped string `yaml:"notTyped"`
}

// Load reads an app's plan.
func Load(name string) (plan Plan, err error) {
	path := rig.Source("eval", "apps", name+".yaml")
	content, err := os.ReadFile(path)
	if err != nil {
		return plan, err
	}
	decoder := yaml.NewDecoder(bytes.NewReader(fillIn(content)))
	decoder.KnownFields(true)
	if err := decoder.Decode(&plan); err != nil {
		return plan, fmt.Errorf("%s: %w", path, err)
	}
	return plan, nil
}

func fillIn(content []byte) []byte {
	return bytes.ReplaceAll(bytes.ReplaceAll(content, []byte("$USER"), []byte(User)), []byte("$PASSWORD"), []byte(Password))
}
