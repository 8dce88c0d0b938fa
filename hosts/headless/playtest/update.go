package playtest

import (
	"flag"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const updateFlag = "update"

// Many test packages declare -update themselves, after this package is initialised,
// and declaring a flag twice panics. So a command line with -update gets another
// flag in front, which declares it during parsing if nobody has by then.
func init() {
	asked := slices.ContainsFunc(os.Args, func(arg string) bool {
		name, _, _ := strings.Cut(arg, "=")
		return name == "-"+updateFlag || name == "--"+updateFlag
	})
	if !testing.Testing() {
		return
	}
	flag.BoolFunc("playtest.declare", "accept -update; added by itself", func(string) error {
		if flag.Lookup(updateFlag) == nil {
			flag.Bool(updateFlag, false, "rewrite golden pictures")
		}
		return nil
	})
	if asked {
		os.Args = slices.Insert(slices.Clone(os.Args), 1, "-playtest.declare")
	}
}

// updating reports whether golden pictures are to be rewritten.
func updating() bool {
	byFlag := false
	if f := flag.Lookup(updateFlag); f != nil {
		byFlag, _ = strconv.ParseBool(f.Value.String())
	}
	byEnvironment, _ := strconv.ParseBool(os.Getenv("PLAYTEST_UPDATE"))
	return byFlag || byEnvironment
}
