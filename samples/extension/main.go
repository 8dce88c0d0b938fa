// Command extension is the template for adding to physics through its public
// API. Each file adds one thing: springs.go an algorithm, sparks.go a domain,
// draught.go a coupling and backwards.go a scheduler.
//
//	go run ./samples/extension
package main

import (
	"errors"
	"fmt"
	"log"

	"github.com/troupe2d/troupe/physics"
	"github.com/troupe2d/troupe/physics/all"
)

// registry returns all of Troupe's physics, and ours beside it.
func registry() (*physics.Registry, error) {
	r := all.Registry()
	return r, errors.Join(registerSprings(r), registerSparks(r), registerDraught(r), registerBackwards(r))
}

func main() {
	r, err := registry()
	if err == nil {
		err = errors.Join(
			show(r, "chain", "xpbd", physics.Options{}),
			show(r, "chain", "springs", physics.Options{}),
			show(r, "bonfire", "euler", physics.Options{Scheduler: "backwards"}))
	}
	if err != nil {
		log.Fatal(err)
	}
}

// show runs a scene to its end, and prints its figures.
func show(r *physics.Registry, name, algorithm string, options physics.Options) error {
	scene, err := r.Scene(name)
	if err != nil {
		return err
	}
	w, err := scene.Start(r, options, algorithm)
	if err != nil {
		return err
	}
	defer w.Close()
	for range scene.StepCount() {
		if err := w.Step(scene.StepSeconds()); err != nil {
			return err
		}
	}
	fmt.Printf("%s by %s:", name, algorithm)
	for _, figure := range scene.Measure(w) {
		fmt.Printf(" %s %.2f", figure.Name, figure.Value)
	}
	fmt.Println()
	return nil
}
