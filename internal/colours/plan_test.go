package colours

import (
	"flag"
	"fmt"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/nqueens/nqueens/internal/testkit"

	"github.com/nqueens/nqueens/internal/kernel"
)

var largest = flag.Int("largest", testkit.Pick(26, 0), "check large boards up to this size; 30 takes minutes")

// A reading is scheme 2 as docs/formats.md defines it, for one n and k. It shares no
// code with the engine. A set of lines is a word with bit i for line i.
type reading struct{ n, k int }

func (r reading) majorIsOdd() bool { return 4*r.k > r.n }

func (r reading) number(set uint32, parity int) (number int) {
	for distance := range r.n {
		for line := parity; line < r.n; line += 2 {
			if max(line, r.n-1-line) == distance {
				number = 2*number + int(set>>line&1)
			}
		}
	}
	return number
}

func (r reading) mirror(set uint32) uint32 { return bits.Reverse32(set) >> (32 - r.n) }

func (r reading) class(set uint32, parity int) int {
	switch {
	case r.n%2 == 1:
		return min(r.number(set, parity), r.number(r.mirror(set), parity))
	case r.n == 4*r.k:
		return min(r.number(set, parity), r.number(^set, parity))
	}
	return r.number(set, parity)
}

// An arms is some sets of lines, by rising number, and the class of each.
type arms struct {
	sets    []uint32
	classes []int
}

// arms lists the arms of a parity: all, or those whose number is their class.
func (r reading) arms(parity int, leastOnly bool) (list arms) {
	lines, byNumber := (r.n+1-parity)/2, map[int]uint32{}
	size := lines - r.k
	if r.majorIsOdd() {
		size = r.k
	}
	for x := range uint32(1) << lines {
		var set uint32
		for i := range lines {
			set |= x >> i & 1 << (2*i + parity)
		}
		if bits.OnesCount32(set) == size {
			byNumber[r.number(set, parity)] = set
		}
	}
	for number := range 1 << lines {
		if set, ok := byNumber[number]; ok && (!leastOnly || r.class(set, parity) == number) {
			list.sets, list.classes = append(list.sets, set), append(list.classes, r.class(set, parity))
		}
	}
	return list
}

func (r reading) parityOfP() int {
	if r.majorIsOdd() {
		return 1
	}
	return 0
}

// eachTask calls visit with the tasks of the n×n board, in order.
func eachTask(n int, visit func(r reading, p uint32, cs []uint32)) {
	group := 1
	if n <= 18 {
		group = 8
	} else if n <= 22 {
		group = 4
	}
	for k := 0; k <= n/2 && (n%2 == 1 || 4*k <= n); k++ {
		r := reading{n, k}
		ps, cs := r.arms(r.parityOfP(), n%2 == 1), r.arms(0, true)
		for i, p := range ps.sets {
			count := len(cs.sets)
			if !r.majorIsOdd() {
				count, _ = slices.BinarySearch(cs.classes, ps.classes[i]+1)
			}
			for some := range slices.Chunk(cs.sets[:count], group) {
				visit(r, p, some)
			}
		}
	}
}

func (r reading) worth(p, c, u, v uint32) uint64 {
	P, C, U, V := r.class(p, r.parityOfP()), r.class(c, 0), r.class(u, 1-r.parityOfP()), r.class(v, 1)
	if r.n%2 == 1 {
		R, worth := P, uint64(8)
		if r.majorIsOdd() {
			R = U
		}
		for _, halved := range []bool{p == r.mirror(p), c == r.mirror(c), R == C} {
			if halved {
				worth /= 2
			}
		}
		if R < C {
			return 0
		}
		return worth
	}
	m, t := min(P, U), C
	if m == C {
		t = max(P, U)
	}
	switch {
	case r.n == 0:
		return 1
	case m < C || V < t:
		return 0
	case V > t:
		return 8
	case t == m:
		return 2
	}
	return 4
}

// backtrack calls visit with the columns of each way to put a queen on one of each
// row's squares. Rows with none are left empty.
func backtrack(squares []uint32, visit func(columns []int, taken uint32)) {
	n, columns := len(squares), make([]int, len(squares))
	var place func(row int, taken uint32, rising, falling uint64)
	place = func(row int, taken uint32, rising, falling uint64) {
		for row < n && squares[row] == 0 {
			row++
		}
		if row == n {
			visit(columns, taken)
			return
		}
		for free := squares[row] &^ (taken | uint32(rising>>row|falling>>(n-row))); free != 0; free &= free - 1 {
			col := bits.TrailingZeros32(free)
			columns[row] = col
			place(row+1, taken|1<<col, rising|1<<(col+row), falling|1<<(col+n-row))
		}
	}
	place(0, 0, 0, 0)
}

func everySquare(n int) []uint32 { return slices.Repeat([]uint32{1<<n - 1}, n) }

// taskValues adds each solution of the board to its task.
func taskValues(n int) (values []uint64) {
	type key struct {
		k    int
		p, c uint32
	}
	taskOf := map[key]int{}
	eachTask(n, func(r reading, p uint32, cs []uint32) {
		for _, c := range cs {
			taskOf[key{r.k, p, c}] = len(values)
		}
		values = append(values, 0)
	})
	backtrack(everySquare(n), func(columns []int, _ uint32) {
		var rows, cols [2][2]uint32 // by colour, and by the parity of the column
		for row, col := range columns {
			rows[(row+col)%2][col%2] |= 1 << row
			cols[(row+col)%2][col%2] |= 1 << col
		}
		r := reading{n, bits.OnesCount32(rows[1][0])}
		rowsOf, colsOf := rows[r.parityOfP()], cols[r.parityOfP()]
		if task, ok := taskOf[key{r.k, rowsOf[0], colsOf[0]}]; ok {
			values[task] += r.worth(rowsOf[0], colsOf[0], rowsOf[1], colsOf[1])
		}
	})
	return values
}

func TestSchemeTwoIsAsDocumented(t *testing.T) {
	for n := range 14 {
		if !testkit.IsLong() && n > 11 {
			break
		}
		values := taskValues(n)
		for _, of := range []int{1, 2, 3, 7, len(values), len(values) + 5} {
			for index := range of {
				var want uint64
				for round := range len(values) {
					turn := uint64(round*round) * 2654435769 % (1 << 32) * uint64(of) / (1 << 32)
					if task := round*of + (index+int(turn))%of; task < len(values) {
						want += values[task]
					}
				}
				if got, err := Count(t.Context(), n, nil, index, of, kernel.Best(), 2, nil); got != want || err != nil {
					t.Fatalf("n=%d, shard %d of %d: got %d, %v, want %d", n, index, of, got, err, want)
				}
			}
		}
	}
}

func (a arm) set(parity int) (set uint32) {
	for i := range 16 {
		set |= uint32(a.lines) >> i & 1 << (2*i + parity)
	}
	return set
}

func TestTasksAreNumberedAsDocumented(t *testing.T) {
	for n := 14; n <= min(max(23, *largest), MaxSize); n++ {
		pl, index := newPlan(n, nil, nil), 0
		eachTask(n, func(r reading, p uint32, cs []uint32) {
			if index%101 == 0 {
				task := pl.task(index)
				if task.p.set(task.pParity) != p || !slices.EqualFunc(task.c, cs, func(a arm, c uint32) bool { return a.set(even) == c }) {
					t.Fatalf("n=%d: task %d has p %v and c %v, want %b and %b", n, index, task.p, task.c, p, cs)
				}
			}
			index++
		})
		if index != pl.tasks {
			t.Errorf("n=%d: %d tasks, want %d", n, pl.tasks, index)
		}
	}
}

// plainValue returns what the solutions with the given p, c and u are worth, by backtracking on each colour.
func (r reading) plainValue(p, c, u uint32) (value uint64) {
	all := uint32(1)<<r.n - 1
	const evenColumns = 0x55555555
	// byOddColumns counts the placements of a colour by the odd columns that they take.
	byOddColumns := func(parity int, inEven, columns, inOdd uint32) map[uint32]uint64 {
		squares, counts := make([]uint32, r.n), map[uint32]uint64{}
		for row := range r.n {
			if row%2 == parity && inEven>>row&1 != 0 {
				squares[row] = columns & evenColumns & all
			} else if row%2 != parity && inOdd>>row&1 != 0 {
				squares[row] = all &^ evenColumns
			}
		}
		backtrack(squares, func(_ []int, taken uint32) { counts[taken&^evenColumns]++ })
		return counts
	}
	if r.worth(p, c, u, 0) == 0 && (r.n%2 == 1 || min(r.class(p, 0), r.class(u, 1)) < r.class(c, 0)) {
		return 0 // whatever v is
	}
	var minor map[uint32]uint64
	for v, count := range byOddColumns(r.parityOfP(), p, c, u) {
		worth := r.worth(p, c, u, v)
		if worth > 0 && minor == nil {
			minor = byOddColumns(1-r.parityOfP(), ^u, ^c, ^p)
		}
		value += worth * count * minor[all&^evenColumns&^v]
	}
	return value
}

// No whole count can check these sizes, so parts are checked against a plain search.
func TestLargeBoardsAgainstPlainSearch(t *testing.T) {
	const least = 23
	if *largest == 0 {
		t.Skip("set -largest or NQUEENS_LONG")
	}
	if *largest < least || *largest > MaxSize {
		t.Fatalf("-largest takes %d to %d", least, MaxSize)
	}
	for n := least; n <= *largest; n++ {
		t.Run(fmt.Sprint("n=", n), func(t *testing.T) {
			t.Parallel()
			pl := newPlan(n, nil, nil)
			checkLightTask(t, pl)
			checkPieces(t, pl)
		})
	}
}

// The values are from plainValue. That of n = 30 does not fit 32 bits.
func TestAPieceOfEachLargestBoard(t *testing.T) {
	for _, piece := range []struct {
		n, task, u int
		want       uint64
	}{{28, 6003012, 267, 93774344}, {29, 14728968, 3798, 313431416}, {30, 34248730, 1568, 7057377648}} {
		pl := newPlan(piece.n, nil, nil)
		task := pl.task(piece.task)
		for _, kind := range kernel.Kinds() {
			w := pl.newWorker(kind, nil)
			w.start(task)
			if got := w.countWith(task, task.u[piece.u]); got != piece.want {
				t.Errorf("%+v, kernel %v: got %d", piece, kind, got)
			}
			w.release()
		}
	}
}

// checkLightTask checks whole tasks in which c has a high class, so that few u count.
func checkLightTask(t *testing.T, pl *plan) {
	r := reading{pl.n, pl.n/4 + pl.n%2}
	cs, us := r.arms(0, true).sets, r.arms(1-r.parityOfP(), false).sets
	spread := func(set uint32) (sum int) {
		for line := range pl.n {
			sum += int(set>>line&1) * (2*line + 1 - pl.n) * (2*line + 1 - pl.n)
		}
		return sum
	}
	// The highest classes are all central lines, which hold no solution. Go down until some do.
	for highest := 1; ; highest *= 2 {
		c := slices.MaxFunc(cs[len(cs)-highest:], func(a, b uint32) int { return spread(a) - spread(b) })
		p := c
		if r.majorIsOdd() {
			ps := r.arms(1, true).sets
			p = ps[len(ps)/4]
		}
		index, number := 0, 0
		eachTask(pl.n, func(other reading, otherP uint32, otherCs []uint32) {
			if index++; other == r && otherP == p && otherCs[0] == c {
				number = index - 1
			}
		})
		var want uint64
		for _, u := range us {
			want += r.plainValue(p, c, u)
		}
		if got, err := Count(t.Context(), pl.n, nil, number, math.MaxInt32, kernel.Best(), 1, nil); got != want || err != nil {
			t.Fatalf("task %d: got %d, %v, want %d", number, got, err, want)
		}
		if want > 0 {
			t.Logf("task %d is worth %d", number, want)
			return
		}
	}
}

// checkPieces checks one u each of some random tasks.
func checkPieces(t *testing.T, pl *plan) {
	rng, w := rand.New(rand.NewPCG(uint64(pl.n), 0)), pl.newWorker(kernel.Best(), nil)
	defer w.release()
	for valuable := 0; valuable < 4; {
		task := pl.task(rng.IntN(pl.tasks))
		c, u := task.c[0], task.u[rng.IntN(len(task.u))]
		k := bits.OnesCount16(u.lines)
		if task.pParity == even {
			k = pl.n/2 - k
		}
		w.start(task)
		want := reading{pl.n, k}.plainValue(task.p.set(task.pParity), c.set(even), u.set(1-task.pParity))
		if got := w.countWith(task, u); got != want {
			t.Fatalf("p %v, c %v, u %v: got %d, want %d", task.p, c, u, got, want)
		}
		if want > 0 {
			valuable++
			t.Log("a piece is worth", want)
		}
	}
}
