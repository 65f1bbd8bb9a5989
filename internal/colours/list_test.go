package colours

import (
	"encoding/binary"
	"math"
	"slices"
	"testing"

	"github.com/nqueens/nqueens/internal/testkit"

	"github.com/nqueens/nqueens/internal/kernel"
)

// oneTask returns the listing of just one task of a plan.
func oneTask(pl *plan, number int) *Listing {
	alone := *pl
	alone.runs, alone.tasks = []run{{task: pl.task(number)}}, 1
	return &Listing{&alone, kernel.Best()}
}

func eachBoard(l *Listing, visit func([MaxList]uint8)) {
	w := l.Part(0, 1).Open()
	defer w.Close()
	for batch := w.Next(); len(batch) > 0; batch = w.Next() {
		for _, c := range batch {
			var board [MaxList]uint8
			for i, word := range [...]uint64{c.a, c.b, c.c} {
				binary.NativeEndian.PutUint64(board[8*i:], word)
			}
			visit(board)
		}
	}
}

// listTask returns the boards that a task stands for, sorted, and fails unless each is a solution.
func listTask(t *testing.T, pl *plan, number int) (boards [][MaxList]uint8) {
	eachBoard(oneTask(pl, number), func(board [MaxList]uint8) {
		var columns, rising, falling uint64
		for row, c := range board[:pl.n] {
			col := int(c)
			if col >= pl.n || (columns>>col|rising>>(row+col)|falling>>(pl.n+row-col))&1 != 0 {
				t.Fatalf("%v is no solution", board)
			}
			columns, rising, falling = columns|1<<col, rising|1<<(row+col), falling|1<<(pl.n+row-col)
		}
		boards = append(boards, board)
	})
	slices.SortFunc(boards, func(a, b [MaxList]uint8) int { return slices.Compare(a[:], b[:]) })
	return boards
}

func checkListing(t *testing.T, pl *plan, number int, want uint64) {
	boards := listTask(t, pl, number)
	if listed, distinct := uint64(len(boards)), uint64(len(slices.Compact(boards))); listed != want || distinct != want {
		t.Errorf("n=%d: %d boards, %d of them distinct; the count is %d", pl.n, listed, distinct, want)
	}
}

func TestSmallTasksListWhatTheyCount(t *testing.T) {
	for n := range 13 {
		pl := newPlan(n, nil, nil)
		counter := pl.newWorker(kernel.Best(), nil)
		for i := range pl.tasks {
			checkListing(t, pl, i, counter.count(pl.task(i)))
		}
	}
}

// Each split gives a whole task that is light enough to keep.
func TestLargeTasksListWhatTheyCount(t *testing.T) {
	mostOfOneColour := 0
	for n := 19; n <= MaxList; n++ {
		if !testkit.IsLong() && n != 23 {
			continue
		}
		pl, checked := newPlan(n, nil, nil), map[*split]bool{}
		counter := pl.newWorker(kernel.Best(), nil)
		for i := range 40 {
			number := i * i * pl.tasks / 1600
			piece := pl.task(number)
			if checked[piece.split] {
				continue
			}
			if value := counter.count(piece); value > 0 && value < 1e6 {
				checked[piece.split] = true
				checkListing(t, pl, number, value)
				mostOfOneColour = max(mostOfOneColour, len(counter.majorRows(piece, piece.u[0]).rows))
			}
		}
		if len(checked) == 0 {
			t.Errorf("n=%d: no task was checked", n)
		}
	}
	if mostOfOneColour <= 16 {
		t.Errorf("no task had more than %d queens of one colour", mostOfOneColour)
	}
}

func TestPrefixesAreThoseOfTheBoards(t *testing.T) {
	for _, n := range []int{5, 7, 8, 12, 20} {
		l, rows := NewListing(n, kernel.Best()), 3
		if n == 20 { // the largest Index
			l, rows = oneTask(l.plan, 400), 5
		}
		prefixes := int(math.Pow(float64(n), float64(rows)))
		got, want := make([]uint64, prefixes), make([]uint64, prefixes)
		l.CountPrefixes(t.Context(), got, rows, 2, nil)
		eachBoard(l, func(b [MaxList]uint8) {
			prefix := 0
			for _, col := range b[:rows] {
				prefix = prefix*n + int(col)
			}
			// A task need not hold the mirror image of each of its boards, so share them out likewise.
			want[prefix]++
			want[len(want)-1-prefix]++
		})
		if !slices.EqualFunc(got, want, func(g, w uint64) bool { return g == w/2 }) || slices.Max(got) == 0 {
			t.Errorf("n=%d: the counts differ", n)
		}
	}
}

// Searching them would keep a loop waiting for 300 ms, and take over 100 MB.
func TestLopsidedTasksAreNotSearched(t *testing.T) {
	w := oneTask(newPlan(MaxList, nil, nil), 0).Part(0, 1).Open()
	defer w.Close()
	if boards := w.Next(); len(boards) > 0 || w.work > 0 {
		t.Errorf("%d boards from %v positions", len(boards), w.work)
	}
}

// A later count may get the same table from the pool.
func TestCloseLeavesTheTableClean(t *testing.T) {
	w := NewListing(13, kernel.Best()).Part(0, 1).Open()
	w.Next()
	before := slices.Max(w.table[:kernel.NoCell])
	w.Close()
	if after := slices.Max(w.table[:kernel.NoCell]); before == 0 || after != 0 {
		t.Errorf("the greatest cell is %d before Close, and %d after", before, after)
	}
}

func TestInBaseTakesTheLargestDigits(t *testing.T) {
	for _, n := range []uint64{2, 17, MaxList} {
		for _, digits := range [][]uint64{{}, {1}, {1, 0, 1}, {n - 1, 0, 1, n - 1, 1}, slices.Repeat([]uint64{n - 1}, 6)} {
			var bytes, want uint64
			for _, digit := range digits {
				bytes, want = bytes<<8|digit, want*n+digit
			}
			if got := inBase(n, bytes); got != want {
				t.Errorf("%v in base %d: got %d, want %d", digits, n, got, want)
			}
		}
	}
}
