package platformer

import (
	"fmt"

	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/scene"
	"github.com/troupe2d/troupe/core/task"
	"github.com/troupe2d/troupe/core/ui"
	"github.com/troupe2d/troupe/samples/internal/kit"
)

// summary is a save's header, which is read without the rest of it.
type summary struct {
	Place string
	Coins int
}

// showSlots lists three slots: to save a room in or, with no room, to load.
func showSlots(s *game.Stage, heading string, room *Room) {
	g, list := s.Game(), ui.Column().SetGap(8)
	captions := map[string]*ui.Label{}
	describe := func(t *task.Task) error {
		slots := g.Slots()
		err := slots.Wait(t)
		for _, slot := range slots.Value() {
			var saved summary
			if caption := captions[slot.Name]; caption != nil && slot.Err == nil && slot.Decode(&saved) == nil {
				caption.SetText(fmt.Sprintf("%s, %s", saved.Place, coinCount(saved.Coins)))
			} else if caption != nil {
				caption.SetText("Unreadable")
			}
		}
		return err
	}
	for _, name := range []string{"1", "2", "3"} {
		caption := kit.Muted(emptySlot, 15)
		captions[name] = caption
		button := ui.NewTaskButton("Slot "+name, func(t *task.Task) error {
			switch {
			case room == nil && caption.Text() != emptySlot:
				g.Load(name).Fade(fade)
			case room != nil && g.Save(name, summary{room.Title, len(scene.Global[Progress](g).Coins)}).Wait(t) == nil:
				return describe(t)
			}
			return nil // the game reports a save or a load that fails
		})
		list.Add(ui.Row(button.SetWidth(ui.Units(84)), caption).SetGap(14).SetAlign(ui.Center))
	}
	openPage(s, heading, list)
	s.Start(list, describe)
}

const emptySlot = "Empty"

func coinCount(n int) string {
	if n == 1 {
		return "1 coin"
	}
	return fmt.Sprint(n, " coins")
}
