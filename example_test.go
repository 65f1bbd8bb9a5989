package nqueens_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"math/bits"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nqueens/nqueens"
)

func ExampleSolve() {
	boards, err := nqueens.Solve(4)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%q\n", boards)
	// Output: [[".Q.." "...Q" "Q..." "..Q."] ["..Q." "Q..." "...Q" ".Q.."]]
}

// The 20×20 board has 39 billion solutions. The search stops with the loop.
func ExampleAll() {
	for board := range nqueens.All(20) {
		fmt.Println([]int(board))
		break
	}
	// Output: [0 2 4 1 3 12 14 11 17 19 16 8 15 18 7 9 6 13 5 10]
}

func ExampleFrom() {
	for board := range nqueens.From(8, nqueens.Board{7, 2}) { // any prefix will do for a start
		fmt.Println([]int(board))
	}
	// Output:
	// [7 2 0 5 1 4 6 3]
	// [7 3 0 2 5 1 6 4]
}

// A server pages through the solutions, and keeps nothing between requests: the cursor
// is the first board of the next page. It trusts neither the size nor the cursor.
func ExamplePuzzle_From() {
	type page struct {
		Boards []nqueens.Board
		Next   nqueens.Board
	}
	handler := func(w http.ResponseWriter, r *http.Request) {
		var request struct {
			nqueens.Puzzle
			Cursor nqueens.Board
		}
		decoder := json.NewDecoder(http.MaxBytesReader(w, r.Body, 1<<16))
		decoder.DisallowUnknownFields() // or else a misspelt key would be read as row or column 0
		if err := decoder.Decode(&request); err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		ctx, cancel := context.WithTimeout(r.Context(), 2*time.Second)
		defer cancel()
		var result page
		for board, err := range request.From(ctx, request.Cursor, nqueens.Workers(1)) {
			if errors.Is(err, nqueens.ErrSize) || errors.Is(err, nqueens.ErrInvalid) {
				http.Error(w, err.Error(), http.StatusBadRequest)
				return
			} else if err != nil {
				http.Error(w, err.Error(), http.StatusServiceUnavailable)
				return
			}
			if len(result.Boards) == 2 {
				result.Next = board
				break
			}
			result.Boards = append(result.Boards, board)
		}
		if err := json.NewEncoder(w).Encode(result); err != nil {
			log.Print(err) // the client has gone
		}
	}

	for _, body := range []string{
		`{"N":6}`,
		`{"N":6,"Cursor":[3,0,4,1,5,2]}`,
		`{"N":6,"Queens":[{"row":3,"column":4}]}`,
		`{"N":99}`,
	} {
		response := httptest.NewRecorder()
		handler(response, httptest.NewRequest("POST", "/", strings.NewReader(body)))
		fmt.Print(response.Code, " ", response.Body)
	}
	// Output:
	// 200 {"Boards":[[1,3,5,0,2,4],[2,5,1,4,0,3]],"Next":[3,0,4,1,5,2]}
	// 200 {"Boards":[[3,0,4,1,5,2],[4,2,0,5,3,1]],"Next":null}
	// 400 json: unknown field "column"
	// 400 nqueens: size out of range: Puzzle.From takes n from 0 to 32, not 99; use Puzzle.All for a larger board
}

// An exactly uniform sample.
func ExampleIndex() {
	index, err := nqueens.NewIndex(context.Background(), 12)
	if err != nil {
		log.Fatal(err)
	}
	rng := rand.New(rand.NewPCG(1, 2))
	board, err := index.At(rng.Uint64N(index.Len()))
	if err != nil {
		log.Fatal(err)
	}
	rank, err := index.Rank(board)
	fmt.Println([]int(board), "is number", rank, "of", index.Len(), err)
	// Output: [8 3 7 4 11 9 0 10 5 2 6 1] is number 10925 of 14200 <nil>
}

// A Packed is a value, so it can key a map.
func ExampleUnordered() {
	seen := map[nqueens.Packed]bool{}
	inCorner := 0
	for p := range nqueens.Unordered(13) {
		seen[p] = true
		if p.Column(0) == 0 {
			inCorner++
		}
	}
	fmt.Println(inCorner, "of", len(seen), "have a queen in the top left corner")
	// Output: 2760 of 73712 have a queen in the top left corner
}

// A heat map of where the queens stand, on every core. Each goroutine has a map of its own.
func ExampleSplit() {
	const n = 14
	parts := nqueens.Split(n, runtime.GOMAXPROCS(0))
	maps := make(chan [n][n]int)
	for _, part := range parts {
		go func() {
			var heat [n][n]int
			for p := range part {
				for row := range n {
					heat[row][p.Column(row)]++
				}
			}
			maps <- heat
		}()
	}
	var total [n][n]int
	for range parts {
		heat := <-maps
		for square := range n * n {
			total[square/n][square%n] += heat[square/n][square%n]
		}
	}
	fmt.Println(total[0][:n/2])
	// Output: [11892 16488 23024 27494 32163 34760 36977]
}

// The first part to find a board that passes a test stops the others.
func ExampleSplit_first() {
	const n = 20
	var found atomic.Pointer[nqueens.Board]
	var group sync.WaitGroup
	for _, part := range nqueens.Split(n, runtime.GOMAXPROCS(0)) {
		group.Add(1)
		go func() {
			defer group.Done()
			for p := range part {
				if p.Column(0)+p.Column(n-1) == n-1 && p.Column(1)+p.Column(n-2) == n-1 {
					board := p.Board()
					found.Store(&board)
				}
				if found.Load() != nil {
					break
				}
			}
		}()
	}
	group.Wait()
	if board := found.Load(); board != nil {
		fmt.Println((*board)[0]+(*board)[n-1], board.Validate())
	}
	// Output: 19 <nil>
}

// These parts would take weeks, so each stops at a deadline.
func ExampleSplit_deadline() {
	deadline := time.Now().Add(20 * time.Millisecond)
	parts := nqueens.Split(24, runtime.GOMAXPROCS(0))
	counts := make(chan int)
	for _, part := range parts {
		go func() {
			count := 0
			for range part {
				// The clock costs more than a board, so look only now and then.
				if count++; count%1000 == 0 && time.Now().After(deadline) {
					break
				}
			}
			counts <- count
		}()
	}
	total := 0
	for range parts {
		total += <-counts
	}
	fmt.Println("saw some boards:", total > 0)
	// Output: saw some boards: true
}

func ExampleUnique() {
	for board := range nqueens.Unique(5) {
		fmt.Println([]int(board), "stands for", len(board.Symmetries()))
	}
	// Output:
	// [0 2 4 1 3] stands for 8
	// [1 4 2 0 3] stands for 2
}

// A visualiser draws the board after each step.
func ExampleTrace() {
	var columns []int
	for step := range nqueens.Trace(4) {
		switch step.Kind {
		case nqueens.StepPlace:
			columns = append(columns, step.Square.Col)
			fmt.Println(columns)
		case nqueens.StepRemove:
			columns = columns[:step.Square.Row]
		case nqueens.StepSolved:
			fmt.Println(step.Kind)
			return
		}
	}
	// Output:
	// [0]
	// [0 2]
	// [0 3]
	// [0 3 1]
	// [1]
	// [1 3]
	// [1 3 0]
	// [1 3 0 2]
	// solved
}

// A tutor says why a square is rejected: which queen attacks it.
func ExampleTrace_attacker() {
	const n = 4
	var placed []nqueens.Square
	for step := range nqueens.Trace(n) {
		switch step.Kind {
		case nqueens.StepPlace:
			placed = append(placed, step.Square)
		case nqueens.StepRemove:
			return // the first dead end is enough here
		case nqueens.StepReject:
			frame := nqueens.Puzzle{N: n, Queens: append(placed, step.Square)} // frame.WriteSVG draws it
			for attacker := range frame.Conflicts() {
				fmt.Println(step.Square, "is attacked from", attacker)
				break // one is enough
			}
		}
	}
	// Output:
	// {1 0} is attacked from {0 0}
	// {1 1} is attacked from {0 0}
	// {2 0} is attacked from {0 0}
	// {2 1} is attacked from {1 2}
	// {2 2} is attacked from {0 0}
	// {2 3} is attacked from {1 2}
}

func ExampleOne() {
	board, err := nqueens.One(1_000_000)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(board), board.Validate())
	// Output: 1000000 <nil>
}

// A search of one's own: count the solutions with no queen on a long diagonal.
func ExampleBitboard() {
	const n = 8
	var count func(b nqueens.Bitboard) int
	count = func(b nqueens.Bitboard) (total int) {
		if b.Solved() {
			return 1
		}
		diagonals := uint64(1)<<b.Row() | 1<<(n-1-b.Row())
		for free := b.Free() &^ diagonals; free != 0; free &= free - 1 {
			next, _ := b.Place(bits.TrailingZeros64(free)) // a free square is safe
			total += count(next)
		}
		return total
	}

	empty, err := nqueens.NewBitboard(n)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(count(empty))
	// Output: 12
}

func ExampleNewBitboard() {
	b, err := nqueens.NewBitboard(6)
	if err != nil {
		log.Fatal(err)
	}
	b, safe := b.Place(2)
	if !safe {
		log.Fatal("that square is attacked")
	}
	_, safe = b.Place(3)
	fmt.Printf("row %d, columns 5 to 0: %06b, column 3: %v\n", b.Row(), b.Free(), safe)
	// Output: row 1, columns 5 to 0: 110001, column 3: false
}

func ExampleBoard_Validate() {
	var conflict *nqueens.ConflictError
	if err := (nqueens.Board{1, 3, 2, 0}).Validate(); errors.As(err, &conflict) {
		fmt.Println(conflict.A, "attacks", conflict.B)
	} else if err != nil { // a row has no queen, or one off the board
		fmt.Println(err)
	}
	// Output: {1 3} attacks {2 2}
}

func ExampleBoard_Rows() {
	fmt.Printf("%q\n", nqueens.Board{1, 3, 0, 2}.Rows())
	// Output: [".Q.." "...Q" "Q..." "..Q."]
}

func ExampleBoard_String() {
	fmt.Println(nqueens.Board{1, 3, 0, 2})
	// Output:
	// .Q..
	// ...Q
	// Q...
	// ..Q.
}

func ExampleBoard_Transpose() {
	rowOfEachColumn := nqueens.Board{0, 2, 4, 1, 3}
	fmt.Println([]int(rowOfEachColumn.Transpose()))
	// Output: [0 3 1 4 2]
}

func ExampleBoard_Symmetries() {
	fmt.Printf("%d\n", nqueens.Board{2, 0, 3, 1}.Symmetries())
	// Output: [[1 3 0 2] [2 0 3 1]]
}

func ExampleBoard_WriteSVG() {
	var picture strings.Builder
	if err := (nqueens.Board{1, 3, 0, 2}).WriteSVG(&picture); err != nil {
		log.Fatal(err)
	}
	fmt.Println(strings.Count(picture.String(), "<use "), "queens")
	// Output: 4 queens
}

func ExampleRandom() {
	board, err := nqueens.Random(100_000, rand.New(rand.NewPCG(1, 2)))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(board), board.Validate())
	// Output: 100000 <nil>
}

func ExampleCount() {
	fmt.Println(nqueens.Count(context.Background(), 14))
	// Output: 365596 <nil>
}

func ExampleCountUnique() {
	fmt.Println(nqueens.CountUnique(context.Background(), 8))
	// Output: 12 <nil>
}

func ExampleWorkers() {
	fmt.Println(nqueens.Count(context.Background(), 13, nqueens.Workers(1)))
	// Output: 73712 <nil>
}

func ExampleProgress() {
	var last float64
	count, err := nqueens.Count(context.Background(), 14, nqueens.Progress(func(done float64) {
		last = done // a real program would move a bar
	}))
	fmt.Printf("%.0f%%: %d %v\n", 100*last, count, err)
	// Output: 100%: 365596 <nil>
}

func ExampleShard_Count() {
	tally, err := nqueens.Shard{N: 16, Index: 0, Of: 64}.Count(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	line, err := json.Marshal(tally)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s\n", line)
	// Output: {"n":16,"index":0,"of":64,"scheme":2,"count":"212864","checksum":"a9d83e7b"}
}

func ExampleMerge() {
	const shards = 4
	var tallies []nqueens.Tally
	for i := range shards { // each could run on a machine of its own
		tally, err := nqueens.Shard{N: 12, Index: i, Of: shards}.Count(context.Background())
		if err != nil {
			log.Fatal(err)
		}
		tallies = append(tallies, tally)
	}
	fmt.Println(nqueens.Merge(tallies...))
	fmt.Println(nqueens.Merge(tallies[2]))
	// Output:
	// 14200 <nil>
	// 0 nqueens: missing 3 of 4 shards: 0-1, 3
}

// From n = 29 the total is too large for Merge. These counts are made up.
func ExampleMergeBig() {
	fmt.Println(nqueens.MergeBig(
		nqueens.Tally{Shard: nqueens.Shard{N: 29, Index: 0, Of: 2, Scheme: 2}, Count: 1e19},
		nqueens.Tally{Shard: nqueens.Shard{N: 29, Index: 1, Of: 2, Scheme: 2}, Count: 1e19},
	))
	// Output: 20000000000000000000 <nil>
}

// A judge for pasted answers.
func ExampleParseBoard() {
	for _, answer := range []string{"2413", "b4 d3 a2 c1", "1Q2/3Q/2Q1/Q3", ".Q..\n...Q\nQ..\n..Q."} {
		board, err := nqueens.ParseBoard(answer)
		if err != nil {
			fmt.Println("unreadable:", err)
		} else if len(board) != 4 { // a solution of another board is no answer
			fmt.Println("wrong:", len(board), "rows")
		} else if err := board.Validate(); err != nil {
			fmt.Println("wrong:", err)
		} else {
			fmt.Println("right:", []int(board))
		}
	}
	// Output:
	// right: [1 3 0 2]
	// right: [1 3 0 2]
	// wrong: nqueens: the queens on (row 1, column 3) and (row 2, column 2) attack each other along a diagonal
	// unreadable: nqueens: line 3: ragged rows: 3 cells here, and 4 on line 1; give each row the same number, with "." for an empty square
}

// A judge for a solver's whole output.
func ExampleParseBoards() {
	boards, err := nqueens.ParseBoards(`[[".Q..","...Q","Q...","..Q."],["..Q.","Q...",".Q..","...Q"]]`)
	if err != nil {
		log.Fatal(err)
	}
	for _, board := range boards {
		fmt.Println([]int(board), board.Validate() == nil)
	}
	// Output:
	// [1 3 0 2] true
	// [2 0 1 3] false
}

// A genetic search counts the conflicts of each board.
func ExampleBoard_Conflicts() {
	for upper, lower := range (nqueens.Board{0, 2, 0, 3}).Conflicts() {
		fmt.Println(upper, "attacks", lower)
	}
	fmt.Println(nqueens.Square{Row: 0, Col: 0}.Attacks(nqueens.Square{Row: 3, Col: 3}))
	// Output:
	// {0 0} attacks {2 0}
	// {0 0} attacks {3 3}
	// true
}

func ExampleParsePuzzle() {
	puzzle, err := nqueens.ParsePuzzle(`
		4 | . # . .
		3 | . . . .
		2 | . . . Q
		1 | . . . .
		    a b c d`)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(puzzle.N, puzzle.Queens, puzzle.Blocked)
	// Output: 4 [{2 3}] [{0 1}]
}

// A generator of puzzles with exactly one completion and no spare clue: take each queen
// off a solved board in turn, and put it back if a second completion appears.
func ExamplePuzzle() {
	const n = 12
	isUnique := func(clues []nqueens.Square) bool {
		completions, err := nqueens.Puzzle{N: n, Queens: clues}.CountUpTo(context.Background(), 2)
		if err != nil {
			log.Fatal(err)
		}
		return completions == 1
	}

	rng := rand.New(rand.NewPCG(1, 2))
	solution, err := nqueens.Random(n, rng)
	if err != nil {
		log.Fatal(err)
	}
	var clues []nqueens.Square
	for _, row := range rng.Perm(n) {
		clues = append(clues, nqueens.Square{Row: row, Col: solution[row]})
	}
	for i := n - 1; i >= 0; i-- {
		if fewer := slices.Delete(slices.Clone(clues), i, i+1); isUnique(fewer) {
			clues = fewer
		}
	}

	found, err := nqueens.Puzzle{N: n, Queens: clues}.Find(context.Background())
	fmt.Println(len(clues), "clues", slices.Equal(found, solution), err)
	// Output: 4 clues true <nil>
}

func ExamplePuzzle_Find() {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	for _, queen := range []nqueens.Square{{Row: 3, Col: 1}, {Row: 0, Col: 0}} {
		board, err := nqueens.Puzzle{N: 4, Queens: []nqueens.Square{queen}}.Find(ctx)
		switch {
		case errors.Is(err, nqueens.ErrNoSolution):
			fmt.Println("no solution")
		case err != nil: // the puzzle is not valid, or the minute is over
			log.Fatal(err)
		default:
			fmt.Println([]int(board))
		}
	}
	// Output:
	// [2 0 3 1]
	// no solution
}

// None, one or many? A limit of 2 is enough to tell.
func ExamplePuzzle_CountUpTo() {
	for _, col := range []int{3, 4, 6} {
		puzzle := nqueens.Puzzle{N: 8, Queens: []nqueens.Square{{Row: 0, Col: 0}, {Row: 1, Col: col}}}
		count, err := puzzle.CountUpTo(context.Background(), 2)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println([...]string{"none", "one", "many"}[count])
	}
	// Output:
	// none
	// one
	// many
}

// A game in progress has open rows, and may have two queens in one row.
func ExamplePuzzle_Conflicts() {
	game := nqueens.Puzzle{N: 8, Queens: []nqueens.Square{{Row: 4, Col: 4}, {Row: 0, Col: 1}, {Row: 4, Col: 5}}}
	for earlier, later := range game.Conflicts() {
		fmt.Println(earlier, "attacks", later)
	}
	// Output:
	// {4 4} attacks {4 5}
	// {0 1} attacks {4 5}
}

func ExamplePuzzle_All() {
	puzzle := nqueens.Puzzle{N: 5, Queens: []nqueens.Square{{Row: 2, Col: 2}}}
	for board, err := range puzzle.All(context.Background()) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println([]int(board))
	}
	// Unordered output:
	// [1 4 2 0 3]
	// [3 0 2 4 1]
}

// Hints for a player: cross out every square on which no completion has a queen.
func ExamplePuzzle_Find_hints() {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	const n = 8
	given := []nqueens.Square{{Row: 0, Col: 0}}
	hints := nqueens.Puzzle{N: n, Queens: given}
	possible := map[nqueens.Square]bool{}
	for _, queen := range given {
		possible[queen] = true // or else it would be crossed out: a square attacks itself
	}
	for i := range n * n {
		square := nqueens.Square{Row: i / n, Col: i % n}
		if possible[square] {
			continue
		}
		if slices.ContainsFunc(given, square.Attacks) {
			hints.Blocked = append(hints.Blocked, square)
			continue
		}
		board, err := nqueens.Puzzle{N: n, Queens: append(slices.Clip(given), square)}.Find(ctx)
		if errors.Is(err, nqueens.ErrNoSolution) {
			hints.Blocked = append(hints.Blocked, square)
		} else if err != nil { // a deadline that has passed says nothing about the square
			log.Fatal(err)
		}
		for row, col := range board { // one completion vouches for all its squares
			possible[nqueens.Square{Row: row, Col: col}] = true
		}
	}
	fmt.Println(hints)
	// Output:
	// Qxxxxxxx
	// xxxx...x
	// xxx..xx.
	// xx.xx.x.
	// x..xxx..
	// x.x.xx.x
	// x.xx..xx
	// xx...xxx
}

func ExamplePuzzle_WriteSVG() {
	puzzle := nqueens.Puzzle{N: 4, Queens: []nqueens.Square{{Row: 0, Col: 0}, {Row: 2, Col: 2}}}
	var picture strings.Builder
	if err := puzzle.WriteSVG(&picture); err != nil {
		log.Fatal(err)
	}
	fmt.Println(strings.Count(picture.String(), "<line "), "attack")
	// Output: 1 attack
}

func ExamplePuzzle_Count() {
	corner := []nqueens.Square{{Row: 0, Col: 0}}
	fmt.Println(nqueens.Puzzle{N: 8, Queens: corner}.Count(context.Background()))
	fmt.Println(nqueens.Puzzle{N: 8, Blocked: corner}.Count(context.Background()))
	// Output:
	// 4 <nil>
	// 88 <nil>
}

func ExamplePuzzle_Validate() {
	square := []nqueens.Square{{Row: 1, Col: 2}}
	fmt.Println(nqueens.Puzzle{N: 8, Queens: square, Blocked: square}.Validate())
	// Output: nqueens: the queen at (row 1, column 2) is on a blocked square
}

func ExamplePuzzle_String() {
	fmt.Println(nqueens.Puzzle{N: 3, Queens: []nqueens.Square{{Row: 0, Col: 1}}, Blocked: []nqueens.Square{{Row: 2, Col: 2}}})
	// Output:
	// .Q.
	// ...
	// ..x
}
