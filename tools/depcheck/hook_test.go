package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestGitHookJudgesWhatIsStaged(t *testing.T) {
	hook, err := filepath.Abs("../../.githooks/pre-commit")
	if err != nil {
		t.Fatal(err)
	}
	root := upward().write(t)
	if err := os.Symlink(filepath.Join(hook, "../../tools"), filepath.Join(root, "tools")); err != nil {
		t.Fatal(err)
	}
	shell := func(script string) (string, error) {
		cmd := exec.Command("sh", "-c", script, "sh", hook)
		cmd.Dir = root
		for _, setting := range os.Environ() {
			if !strings.HasPrefix(setting, "GIT_") { // under a hook, these lead to the real index
				cmd.Env = append(cmd.Env, setting)
			}
		}
		out, err := cmd.CombinedOutput()
		return string(out), err
	}
	out, err := shell(`git init -q && git add . && echo package low > low/a.go && "$1"`)
	if err == nil || !strings.Contains(out, upwardResult.stdout) {
		t.Errorf("with the fix unstaged: got %v and %q, want the violation", err, out)
	}
	if out, err := shell(`git add . && "$1"`); err != nil {
		t.Errorf("with the fix staged: %v\n%s", err, out)
	}
}
