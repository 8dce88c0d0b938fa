// Package livetest plays games under tools/live. Its tests are here because they need
// the headless host, which that module must not require.
package livetest
