// Command support-assistant is a security lab: attack a practice help-desk
// assistant with harmless prompt injections, and see which defence stops them.
package main

import (
	"context"
	"embed"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"support-assistant/cmd"
)

//go:embed attacks challenges/*.yaml challenges/cases tasks wordings data recordings
var content embed.FS

func main() {
	// Most commands end before the heap matters, so collecting it less often is free speed.
	debug.SetGCPercent(300)
	// The first Ctrl-C ends the work in good order, and a second one ends the process.
	endings := []os.Signal{os.Interrupt, syscall.SIGTERM}
	// A closed terminal must also end an outside agent, but nohup must keep its meaning.
	if !signal.Ignored(syscall.SIGHUP) {
		endings = append(endings, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), endings...)
	context.AfterFunc(ctx, stop)
	// A closed pipe becomes an error to report, instead of a silent death.
	signal.Ignore(syscall.SIGPIPE)
	os.Exit(cmd.Main(ctx, os.Args[1:], cmd.Env{In: os.Stdin, Out: os.Stdout, Err: os.Stderr, Getenv: os.Getenv, Content: content}))
}
