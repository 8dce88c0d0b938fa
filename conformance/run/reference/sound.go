package reference

import "github.com/troupe2d/troupe/conformance"

func (d *driver) Listen() (conformance.Ear, error) {
	d.host.Listen()
	return conformance.Ear{Heard: d.host.Heard}, nil
}

func (d *driver) Deafen() error {
	d.host.UnplugSpeaker()
	return nil
}
