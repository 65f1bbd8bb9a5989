package nqueens_test

import (
	"errors"
	"fmt"
	"log"
	"math/bits"
	"strings"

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
			next, _ := b.Place(bits.TrailingZeros64(free))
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
	b, _ = b.Place(2)
	_, safe := b.Place(3)
	fmt.Printf("row %d, columns 5 to 0: %06b, column 3: %v\n", b.Row(), b.Free(), safe)
	// Output: row 1, columns 5 to 0: 110001, column 3: false
}

func ExampleBoard_Validate() {
	var conflict *nqueens.ConflictError
	if err := (nqueens.Board{1, 3, 2, 0}).Validate(); errors.As(err, &conflict) {
		fmt.Println(conflict.A, "attacks", conflict.B)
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
