// Guard fails if the library has become slower. scripts/bench --check builds it
// twice, on today's code and on a reference commit, and runs
//
//	guard REFERENCE TODAY
//
// Without arguments it is one of those two: it reads the number of a job from each
// line of its input, runs the job, and prints the nanoseconds that it took.
//
// A busy machine's speed drifts within seconds. So the two take turns at jobs of
// some milliseconds, and the verdict is the median ratio of neighbouring turns.
package main

import (
	"bufio"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"time"
)

const (
	// limit is how many times the reference's time a job may take.
	limit = 1.3
	// A job gets more turns, up to maxTurns, while its ratio is over doubt.
	doubt, minTurns, maxTurns = 1.15, 15, 101
)

func main() {
	log.SetFlags(0)
	switch len(os.Args) {
	case 1:
		serve()
	case 3:
		if !compare(start(os.Args[1]), start(os.Args[2])) {
			log.Fatalf("slower than %v times the reference", limit)
		}
	default:
		log.Fatal("usage: guard REFERENCE TODAY")
	}
}

func serve() {
	all := jobs()
	for input := bufio.NewReader(os.Stdin); ; {
		var number int
		if _, err := fmt.Fscanln(input, &number); err != nil {
			return
		}
		runtime.GC()
		began := time.Now()
		if !all[number].run() {
			log.Fatalf("%s: a wrong answer", all[number].name)
		}
		fmt.Println(int64(time.Since(began)))
	}
}

// A timer runs a job in another process, and returns its nanoseconds.
type timer func(job int) float64

func start(program string) timer {
	cmd := exec.Command(program)
	cmd.Stderr = os.Stderr
	requests, replies := must(cmd.StdinPipe()), bufio.NewReader(must(cmd.StdoutPipe()))
	if err := cmd.Start(); err != nil {
		log.Fatal(err)
	}
	return func(job int) (nanoseconds float64) {
		must(io.WriteString(requests, fmt.Sprintln(job)))
		must(fmt.Fscanln(replies, &nanoseconds))
		return nanoseconds
	}
}

func compare(reference, today timer) (ok bool) {
	ok = true
	for number, job := range jobs() {
		ratio, verdict := medianRatio(func() float64 { return reference(number) }, func() float64 { return today(number) }), "ok"
		if ratio >= limit {
			verdict, ok = "SLOW", false
		}
		fmt.Printf("%-4s %-22s %.2f× the reference's time\n", verdict, job.name, ratio)
	}
	return ok
}

func medianRatio(reference, today func() float64) float64 {
	var ratios []float64
	for {
		// Each goes first in turn, in case going first matters.
		if len(ratios)%2 == 0 {
			first := reference()
			ratios = append(ratios, today()/first)
		} else {
			ratios = append(ratios, today()/reference())
		}
		slices.Sort(ratios)
		if median := ratios[len(ratios)/2]; len(ratios) >= minTurns && median <= doubt || len(ratios) == maxTurns {
			return median
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
