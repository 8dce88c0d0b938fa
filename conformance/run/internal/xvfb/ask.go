package xvfb

import "github.com/jezek/xgb/xproto"

// Ask sends the window manager a request about a window.
func (d *Display) Ask(w Window, request string, arguments ...uint32) error {
	atom, err := d.Atom(request)
	if err != nil {
		return err
	}
	var data [5]uint32
	copy(data[:], arguments)
	message := xproto.ClientMessageEvent{Format: 32, Window: w.ID, Type: atom, Data: xproto.ClientMessageDataUnionData32New(data[:])}
	return xproto.SendEventChecked(d.Conn, false, d.Root.ID,
		xproto.EventMaskSubstructureRedirect|xproto.EventMaskSubstructureNotify, string(message.Bytes())).Check()
}
