package main

import (
	"context"
	"errors"
	"fmt"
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
	bar := newBar()
	workers, progress := nqueens.Workers(req.workers), nqueens.Progress(bar.show)
	switch {
	case req.given("shard"):
		before, after, _ := strings.Cut(req.shard, "/")
		index, indexErr := strconv.Atoi(before)
		of, ofErr := strconv.Atoi(after)
		if indexErr != nil || ofErr != nil {
			return usageError("--shard takes I/K, such as 0/64, not %q", req.shard)
		}
		shard := nqueens.Shard{N: n, Index: index, Of: of, Scheme: req.scheme}
		return bar.finish(shard.Count(ctx, workers, progress))
	case req.given("journal"):
		if req.journal == "" || req.journal[0] == '-' {
			return usageError("--journal needs the name of a file")
		}
		total, err := journal.Count(ctx, req.journal, n, req.scheme, req.workers, bar.show)
		return bar.finish(total, inFile(req.journal, err))
	case req.unique:
		return bar.finish(nqueens.CountUnique(ctx, n, workers, progress))
	}
	return bar.finish(nqueens.Count(ctx, n, workers, progress))
}

func merge(_ context.Context, req request) error {
	var tallies []nqueens.Tally
	note := "" // names a file whose last line is cut short: normal in a journal, but maybe why a shard is missing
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
	if err != nil {
		return fmt.Errorf("%w%s", err, note)
	}
	_, err = fmt.Println(total)
	return err
}
