package small

import (
	"math/rand/v2"

	"github.com/nqueens/nqueens/internal/word"
)

// Positions estimates how many positions (partly filled boards) a count of the solutions would visit. It takes a
// small fraction of the time of that count.
//
// The estimate is Knuth's: follow one random path down the search tree, and suppose that every position at the
// same depth has as many children as the one on the path. The result is the mean over many such paths.
func (p *Puzzle) Positions() (mean float64) {
	const minPaths, maxPaths, positionsPerPath = 16, 2000, 5000
	rng := rand.New(rand.NewPCG(1, 1))
	for paths := 1.0; paths <= min(maxPaths, minPaths+mean/positionsPerPath); paths++ {
		rows, all, level, total := append(p.Rows[len(p.Rows):], p.Rows...), summarize(p.Rows), 1.0, 0.0
		for last := len(rows) - 1; last > 0 && word.Len(all.once) > last && all.tightest >= 64; last-- {
			row := rows[all.tightest%64]
			level *= float64(word.Len(row.Free))
			total += level
			for range rng.IntN(word.Len(row.Free)) {
				row.Free = word.Rest(row.Free)
			}
			rows[all.tightest%64] = rows[last]
			all = p.put(rows, rows[:last], row.Index, word.First(row.Free))
		}
		mean += (total - mean) / paths
	}
	return mean
}
