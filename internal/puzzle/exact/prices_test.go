package exact

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/nqueens/nqueens/internal/puzzle/conditions"
	"github.com/nqueens/nqueens/internal/testkit"
)

// provesWith reports whether the prices of some lines are a proof, with 0 for the other lines.
func provesWith(p *Pricing, prices map[int]float64) bool {
	for l := range p.lines {
		p.lines[l].price = prices[l]
	}
	return p.proves()
}

// One solution and one more square leave no slack. If the square's diagonal could have a negative
// price, that and a price for its column would pass for a proof.
func TestNoPricesRefuteASolution(t *testing.T) {
	solution := []int{3, 0, 4, 1, 5, 2}
	n := len(solution)
	for extra := range n * n {
		given := conditions.New(n)
		for i := range n * n {
			if i != extra && solution[i/n] != i%n {
				given.Block(i/n, i%n)
			}
		}
		p := NewGraph(given, nil, nil).NewPricing(nil)
		for _, pair := range [][2]float64{{-1, 1}, {1, 1}, {-1e11, 1e11}, {5e11, 5e11}, {math.NaN(), math.Inf(1)}} {
			for a := n; a < len(p.lines); a++ {
				for b := n; b < len(p.lines); b++ {
					if provesWith(p, map[int]float64{a: pair[0], b: pair[1]}) {
						t.Fatalf("with square %d open, lines %d and %d at %v refute a solution", extra, a, b, pair)
					}
				}
			}
		}
	}
}

func TestPricesKeepAPlantedSolutionToTheLastRound(t *testing.T) {
	testkit.FailAfterAMinute(t)
	for seed := range uint64(testkit.Pick(200, 12)) {
		given := planted(rand.New(rand.NewPCG(seed, 0)), 8+int(seed%12)*3, 1+int(seed%3))
		p := NewGraph(given, nil, nil).NewPricing(nil)
		for budget := int64(0); !p.settled; budget = 2*budget + 1 {
			if p.Refutes(budget) || p.rounds > maxRounds {
				t.Fatalf("seed %d: refuted, or still going, after %d rounds", seed, p.rounds)
			}
		}
		if rounds := p.rounds; p.Refutes(1<<20) || p.rounds != rounds {
			t.Fatalf("seed %d: refuted, or still going, after the last round", seed)
		}
	}
}

func TestPricingGivesUpWithoutAProof(t *testing.T) {
	g, stop := crowded(20), make(chan struct{})
	close(stop)
	const plenty = 1 << 24
	if !g.NewPricing(nil).Refutes(plenty) {
		t.Fatal("no proof was found")
	}
	if p := g.NewPricing(nil); p.Refutes(int64(len(g.squares))) || p.rounds > 0 {
		t.Errorf("without the budget for a round: a proof, or %d rounds", p.rounds)
	}
	if p := g.NewPricing(stop); p.Refutes(plenty) || p.rounds > 0 {
		t.Errorf("once stopped: a proof, or %d rounds", p.rounds)
	}
	last := g.NewPricing(nil)
	last.rounds = maxRounds - 1
	if last.Refutes(plenty); last.rounds != maxRounds {
		t.Errorf("%d rounds", last.rounds)
	}
	// Rows that are left out would seem to pay nothing, which is more than a negative price.
	if provesWith(NewGraph(conditions.New(8), nil, nil).NewPricing(stop), map[int]float64{8: -1}) {
		t.Error("a stopped check refutes the empty board")
	}
}

func TestPricesComeToRestOnALooseBoard(t *testing.T) {
	p := NewGraph(conditions.New(12), nil, nil).NewPricing(nil)
	if p.Refutes(1<<24) || !p.settled || p.rounds > maxRounds/8 {
		t.Errorf("refuted, or not at rest, after %d rounds", p.rounds)
	}
}
