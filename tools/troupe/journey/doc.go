// Package journey holds only tests, which take the tool's user from nothing to a game
// that plays. They stand apart so that a game's `go mod tidy`, which follows the tests
// of what it depends on, fetches no browser driver.
package journey
