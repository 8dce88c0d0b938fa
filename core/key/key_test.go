package key_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/internal/faulttest"
	"github.com/troupe2d/troupe/core/key"
)

func TestEveryCodeHasANameOfItsOwn(t *testing.T) {
	for code := range key.All() {
		name, err := code.MarshalText()
		faulttest.OK(t, err)
		var back key.Code
		faulttest.OK(t, back.UnmarshalText(name))
		faulttest.Equal(t, back, code)
		named := func(prefix string) bool { return strings.HasPrefix(code.String(), prefix) }
		faulttest.Equal(t, code.Keyboard(), !named("Mouse") && !named("Wheel") && !named("Pad"))
	}
	faulttest.Equal(t, fmt.Sprint(key.W, key.Digit1, key.ShiftLeft, key.NumpadEnter), "KeyW Digit1 ShiftLeft NumpadEnter")
}

func TestUnknownNamesAndCodesAreRefused(t *testing.T) {
	code := key.A
	faulttest.Is(t, code.UnmarshalText([]byte("W")), fault.BadData)
	faulttest.Equal(t, code, key.A)
	_, err := key.Code(255).MarshalText()
	faulttest.Is(t, err, fault.InvalidValue)
	faulttest.Equal(t, key.None.Valid(), false)
}
