// Package chores tests what runs by itself, against a real browser: sign-ins, saved scripts and schedules.
package chores
