// Package stress holds only tests. They play whole games on the headless host for
// long, at scale, on bad disks, and with a panic or a disposal wherever one can come.
package stress
