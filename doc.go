// Package nqueens places n queens on an n×n board so that none attacks another: no two may share a row, a
// column or a diagonal. Such a board is a solution. The package lists and counts solutions, and completes
// boards that are partly filled.
//
//   - [Solve] returns every solution as rows of "Q" and ".".
//   - [All] and [Unique] iterate over solutions lazily, and [From] starts anywhere.
//   - [Unordered] lists them far faster, in no set order, and [Split] shares that among cores.
//   - An [Index] gives the k-th solution, the number k of a given solution, and uniform random samples.
//   - [Count] and [CountUnique] count them, and a [Shard] is a part of a long count.
//   - [One] and [Random] give a single solution, on boards of millions of rows.
//   - A [Puzzle] is a board with placed queens and blocked squares, which it completes and counts.
//   - [Board.Conflicts] and [Puzzle.Conflicts] say which queens attack each other.
//   - [ParseBoard], [ParseBoards] and [ParsePuzzle] read boards as people paste them.
//   - [Trace] shows backtracking move by move, and [Bitboard] is for a search of your own.
//
// # Rules that hold everywhere
//
// Rows and columns count from 0, from the top left. The 0×0 board has one
// solution, with no rows; the 2×2 and 3×3 boards have none.
//
// A size out of range gives [ErrSize]. The iterators that have no error result panic with it instead.
// [Packed.Column] panics if the row is out of range, as indexing a slice does. Nothing else panics,
// whatever a Board or Puzzle holds: any other fault in the input gives an error that matches [ErrInvalid].
//
// The caller owns whatever is returned or yielded, and iterators can be ranged over
// again, even by two goroutines at once.
//
// Calls share no state, and no goroutine outlives its call. A cancelled call returns the context's error,
// never a partial count. It returns within 100 ms of being cancelled, as long as each worker goroutine has
// a free core. The exception is that one large allocation cannot be interrupted, which matters only for a
// board with millions of rows, or a hard puzzle with millions of open squares.
//
// In a browser, JavaScript cannot run until a call has ended, so only a deadline can cancel the call. Make
// long calls in a web worker.
//
// # Kernels
//
// A kernel is an inner loop of listing or counting. There are kernels in assembly for several sets of
// vector instructions, and in pure Go. The package uses the fastest that the CPU can run. The results of
// listing and counting depend neither on the kernel nor on the number of workers. The build tag purego
// leaves out all assembly.
package nqueens
