package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"os"
	"strconv"
	"strings"

	"github.com/nqueens/nqueens"
	"github.com/nqueens/nqueens/cmd/nqueens/internal/journal"
)

func count(ctx context.Context, req request) error {
	limit, advice := nqueens.MaxCount, fmt.Sprintf("; with --shard or --journal it may be up to %d", nqueens.MaxShard)
	if req.given("shard") || req.given("journal") {
		limit, advice = nqueens.MaxShard, ""
	} else if req.given("scheme") {
		return usageError("--scheme needs --shard or --journal")
	}
	n, err := req.size(limit, advice)
	if err != nil {
		return err
	}
	workers := nqueens.Workers(req.workers)
	switch {
	case req.given("shard"):
		shard, err := parseShard(n, req.shard)
		if err != nil {
			return err
		}
		shard.Scheme = req.scheme
		return printResult(func(progress func(float64)) (nqueens.Tally, error) {
			return shard.Count(ctx, workers, nqueens.Progress(progress))
		})
	case req.given("journal"):
		if req.journal == "" || req.journal[0] == '-' {
			return usageError("--journal needs the name of a file")
		}
		return printResult(func(progress func(float64)) (*big.Int, error) {
			total, err := journal.Count(ctx, req.journal, n, req.scheme, req.workers, progress)
			return total, inFile(req.journal, err)
		})
	}
	counter := nqueens.Count
	if req.unique {
		counter = nqueens.CountUnique
	}
	return printResult(func(progress func(float64)) (uint64, error) {
		return counter(ctx, n, workers, nqueens.Progress(progress))
	})
}

func parseShard(n int, text string) (nqueens.Shard, error) {
	before, after, _ := strings.Cut(text, "/")
	index, indexErr := strconv.Atoi(before)
	of, ofErr := strconv.Atoi(after)
	if indexErr != nil || ofErr != nil {
		return nqueens.Shard{}, usageError("--shard takes I/K, such as 0/64, not %q", text)
	}
	return nqueens.Shard{N: n, Index: index, Of: of}, nil
}

// printResult runs a count under a progress bar, and prints what it gives as a line of JSON.
func printResult[T uint64 | *big.Int | nqueens.Tally](count func(progress func(float64)) (T, error)) error {
	bar := newBar()
	result, err := count(bar.show)
	bar.erase()
	if err != nil {
		return err
	}
	return json.NewEncoder(os.Stdout).Encode(result)
}

func merge(_ context.Context, req request) error {
	var tallies []nqueens.Tally
	note := "" // on a torn line, which is normal in a journal but may be why a shard is missing
	for _, name := range req.args {
		text, err := readText(name)
		if err != nil {
			return err
		}
		more, torn, err := journal.Tallies(text)
		if err != nil {
			return inFile(name, err)
		}
		if torn {
			note = "; " + inFile(name, errors.New("the last line is cut short")).Error()
		}
		tallies = append(tallies, more...)
	}
	total, err := nqueens.MergeBig(tallies...)
	var mixed interface {
		Naming(schemeOption string) error
	}
	if errors.As(err, &mixed) {
		err = mixed.Naming("--scheme")
	}
	if err != nil {
		return fmt.Errorf("%w%s", err, note)
	}
	_, err = fmt.Println(total)
	return err
}
