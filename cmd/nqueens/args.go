package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math/big"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/nqueens/nqueens/internal/kernel"
)

const help = `Place N queens on an N×N board so that none attacks another.

Usage:
  nqueens solve N [--unique | --from COLUMNS] [--skip K] [--limit K]
                                             list the solutions (N up to 32)
  nqueens one N [--random | --uniform] [--seed S]
                                             give one solution (N up to 100000000)
  nqueens complete FILE [--all | --count]    complete a puzzle: Q is a queen, x a blocked square
  nqueens check FILE                         judge a board, or every board of a whole answer
  nqueens draw FILE                          draw a puzzle or a board as it stands, in SVG
  nqueens count N [--unique | --shard I/K | --journal FILE] [--scheme S]
                                             count the solutions (N up to 28, or 30 in parts)
  nqueens merge FILE...                      add up the tallies of shards or journals

A FILE of - is standard input.

Flags:
%s
Examples:
  nqueens solve 4 --format json
  nqueens solve 16 --from 0,4,7 --limit 20 --format columns
  nqueens one 12 --random --format svg > board.svg
  echo 'b4 d3 a2 c1' | nqueens check -
  nqueens solve 8 | nqueens check -
  echo 'Q7/8/8/8/8/8/8/8' | nqueens complete - --all
  nqueens count 21 --journal 21.jsonl

Exit status: 0 success, 1 no solution or an invalid board, 2 bad usage or input,
3 a timeout or a failure to read or write, 130 interrupted.
`

// A request is a command's arguments and flags.
type request struct {
	args                                []string
	format, from, shard, journal        string
	unique, random, uniform, all, count bool
	limit, skip, seed                   uint64
	workers, scheme                     int
	timeout                             time.Duration
	given                               func(flag string) bool
}

type command struct {
	argument string // as in the usage
	flags    []string
	run      func(context.Context, request) error
}

var commands = map[string]command{
	"solve":    {"N", []string{"unique", "from", "skip", "limit", "format", "workers", "timeout"}, solve},
	"one":      {"N", []string{"random", "uniform", "seed", "format", "workers", "timeout"}, one},
	"complete": {"FILE", []string{"all", "count", "limit", "format", "workers", "timeout"}, complete},
	"check":    {"FILE", nil, check},
	"draw":     {"FILE", nil, draw},
	"count":    {"N", []string{"unique", "shard", "journal", "scheme", "workers", "timeout"}, count},
	"merge":    {"FILE...", nil, merge},
}

// exclusive has the groups from which at most one flag may be given.
var exclusive = [][]string{
	{"unique", "from"}, {"random", "uniform"}, {"all", "count"}, {"count", "format"}, {"unique", "shard", "journal"},
}

func newFlags(req *request) *pflag.FlagSet {
	flags := pflag.NewFlagSet("nqueens", pflag.ContinueOnError)
	flags.SortFlags = false
	flags.SetOutput(io.Discard)
	flags.StringVar(&req.format, "format", "",
		"print boards as `F`: grid, json, columns or svg (default grid; columns past 128)")
	flags.BoolVar(&req.unique, "unique", false, "only solutions that differ under rotation and reflection")
	flags.StringVar(&req.from, "from", "", "start at the first solution not before `COLUMNS`, such as 0,4,7")
	flags.Uint64Var(&req.skip, "skip", 0, "leave out the first `K` solutions")
	flags.Uint64Var(&req.limit, "limit", 0, "stop after `K` solutions")
	flags.BoolVar(&req.random, "random", false, "a random solution")
	flags.BoolVar(&req.uniform, "uniform", false, "a random solution, each exactly as likely (N up to 20)")
	flags.Uint64Var(&req.seed, "seed", 0, "the random solution of seed `S`")
	flags.BoolVar(&req.all, "all", false, "list every completion")
	flags.BoolVar(&req.count, "count", false, "count the completions")
	flags.StringVar(&req.shard, "shard", "", "count only shard `I/K`, with I from 0 to K-1, and print its tally")
	flags.StringVar(&req.journal, "journal", "", "save each finished part in `FILE`, and resume from it")
	flags.IntVar(&req.scheme, "scheme", 0, "divide the count by scheme `S`, which can only be 2")
	flags.IntVar(&req.workers, "workers", 0, "work on `K` cores (default all)")
	flags.DurationVar(&req.timeout, "timeout", 0, "give up after `TIME`, such as 30s or 2h")
	flags.Bool("version", false, "print the version and the kernel in use")
	flags.BoolP("help", "h", false, "print this help")
	flags.VisitAll(func(f *pflag.Flag) {
		if strings.Contains(f.Value.Type(), "int") {
			f.Value = decimal{f.Value}
		}
	})
	req.given = func(flag string) bool {
		f := flags.Lookup(flag)
		return f.Changed && (f.Value.Type() != "bool" || f.Value.String() == "true")
	}
	return flags
}

// A decimal is a number flag in which a leading zero does not mean octal.
type decimal struct{ pflag.Value }

func (d decimal) Set(text string) error {
	if number, ok := new(big.Int).SetString(strings.ReplaceAll(text, "_", ""), 10); ok {
		text = number.String()
	}
	return d.Value.Set(text)
}

func parseArgs(args []string) (command, request, error) {
	var req request
	flags := newFlags(&req)
	if err := flags.Parse(args); err != nil {
		var unknown *pflag.NotExistError
		if errors.As(err, &unknown) && isDigits(unknown.GetSpecifiedShortnames()) {
			err = errors.New("the size N cannot be negative")
		}
		message, _, _ := strings.Cut(err.Error(), ": strconv.")
		return command{}, req, usageError("%s", message)
	}
	switch {
	case req.given("help") || flags.Arg(0) == "help":
		return printing(fmt.Sprintf(help, flags.FlagUsagesWrapped(100))), req, nil
	case req.given("version"):
		return printing(version()), req, nil
	case flags.NArg() == 0:
		return command{}, req, usageError("name a command: solve, one, complete, check, draw, count or merge")
	}
	name := flags.Arg(0)
	cmd, known := commands[name]
	if !known {
		return cmd, req, usageError("unknown command %q", name)
	}
	req.args = flags.Args()[1:]
	var misplaced error
	flags.Visit(func(f *pflag.Flag) {
		if !slices.Contains(cmd.flags, f.Name) {
			misplaced = usageError("%s does not take --%s", name, f.Name)
		}
	})
	return cmd, req, cmp.Or(misplaced, cmd.validate(name, req))
}

func isDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

func (c command) validate(name string, req request) error {
	for _, group := range exclusive {
		given := slices.DeleteFunc(slices.Clone(group), func(flag string) bool { return !req.given(flag) })
		if len(given) > 1 {
			return usageError("--%s and --%s do not go together", given[0], given[1])
		}
	}
	switch {
	case len(req.args) == 0 || len(req.args) > 1 && !strings.HasSuffix(c.argument, "..."):
		return usageError("%s takes %s, and got %d arguments", name, c.argument, len(req.args))
	case req.given("limit") && req.limit == 0:
		return usageError("--limit must be at least 1")
	case req.given("limit") && name == "complete" && !req.all:
		return usageError("--limit needs --all")
	case req.workers < 0:
		return usageError("--workers cannot be negative")
	case req.given("timeout") && req.timeout <= 0:
		return usageError("--timeout must be more than 0")
	}
	return nil
}

// size returns the argument N. The advice is for an N past the limit.
func (r request) size(limit int, advice string) (int, error) {
	n, err := strconv.Atoi(r.args[0])
	if err != nil || n < 0 {
		advice = ""
	} else if n <= limit {
		return n, nil
	}
	return 0, fmt.Errorf("the size N must be a whole number from 0 to %d, not %q%s", limit, r.args[0], advice)
}

func usageError(format string, args ...any) error {
	return fmt.Errorf("%s (see nqueens --help)", fmt.Sprintf(format, args...))
}

func printing(text string) command {
	return command{run: func(context.Context, request) error {
		_, err := os.Stdout.WriteString(text)
		return err
	}}
}

func version() string {
	release := "(devel)"
	if build, ok := debug.ReadBuildInfo(); ok {
		release = cmp.Or(build.Main.Version, release)
	}
	return fmt.Sprintf("nqueens %s, kernel %v, %s\n", release, kernel.Best(), runtime.Version())
}
