package main

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"
)

// needDisplay starts an X server if this is Linux and there is none.
func needDisplay() error {
	if runtime.GOOS != "linux" || os.Getenv("DISPLAY") != "" {
		return nil
	}
	// It ends by itself once its one client, this process, has gone. Ending it
	// sooner would have Xlib end the process.
	server := exec.Command("Xvfb", "-displayfd", "1", "-terminate", "5", "-nolisten", "tcp", "-screen", "0", "1920x1080x24")
	output, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		return fmt.Errorf("there is no display, and Xvfb cannot be started: %w", err)
	}
	number, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		return fmt.Errorf("there is no display, and Xvfb ended at once: %w", server.Wait())
	}
	return os.Setenv("DISPLAY", ":"+strings.TrimSpace(number))
}
