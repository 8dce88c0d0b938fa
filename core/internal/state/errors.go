package state

import (
	"fmt"

	"github.com/troupe2d/troupe/core/fault"
)

// refusal is a panic that ends a write or a read, and is no bug.
type refusal struct{ error }

// Attempt returns a refusal as a plain error, and any other panic with its stack.
func Attempt(fn func()) (err error) {
	if failure := fault.Catch(func() {
		defer func() {
			if value := recover(); value != nil {
				r, ok := value.(refusal)
				if !ok {
					panic(value)
				}
				err = r.error
			}
		}()
		fn()
	}); failure != nil {
		return failure
	}
	return err
}

// Refuse ends the Attempt that it is called in with err, unless that is nil.
func Refuse(err error) {
	if err != nil {
		panic(refusal{err})
	}
}

// Named puts a file's name before an error, unless that is nil.
func Named(name string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", name, err)
}
