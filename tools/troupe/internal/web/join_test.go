package web

import "testing"

func TestDataIsJoinedOnlyWhereMemoryStaysTheSame(t *testing.T) {
	const head, tail = "\x00asm\x01\x00\x00\x00" + "\x01\x01\x00", "\x00\x02\x01x"
	data := func(section string) string {
		return head + "\x0b" + string([]byte{byte(len(section))}) + section + tail
	}
	const (
		at68   = "\x00\x41\xc4\x00\x0b\x01c"
		at64   = "\x00\x41\xc0\x00\x0b\x02ab"
		at65   = "\x00\x41\xc1\x00\x0b\x01z"
		at8192 = "\x00\x41\x80\xc0\x00\x0b\x01d"
	)
	module := data("\x03" + at68 + at8192 + at64)
	if got, want := string(joinData([]byte(module))), data("\x02"+"\x00\x41\xc0\x00\x0b\x05ab\x00\x00c"+at8192); got != want {
		t.Errorf("got %q, want %q", got, want)
	}

	unchanged := []string{
		data("\x03" + at64 + at65 + at68),          // overlapping
		data("\x03" + at64 + at68 + "\x01\x01p"),   // one is passive
		head + "\x0c\x01\x03" + module[len(head):], // counted
	}
	for cut := range len(module) - len(tail) {
		unchanged = append(unchanged, module[:cut])
	}
	for _, module := range unchanged {
		if got := string(joinData([]byte(module))); got != module {
			t.Errorf("%q became %q", module, got)
		}
	}
}
