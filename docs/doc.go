// Package docs holds Pillion's manual, and the test of its links.
package docs
