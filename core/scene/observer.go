package scene

func (d driver) Observe(fn func(actor any, leaving bool) error) { d.observer = fn }

// announce tells the scene's observer of a change, and returns its callbacks' panics.
func (a *Actor) announce(leaving bool) error {
	if a.scene == nil || a.scene.observer == nil {
		return nil
	}
	return a.scene.observer(a, leaving)
}
