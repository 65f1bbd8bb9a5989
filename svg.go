package nqueens

import (
	"bufio"
	"fmt"
	"io"
)

// svgHead begins a picture that is %[1]d pixels wide and high. In its coordinates a square is one unit
// wide, and the board is %[2]d units. The squares are drawn as one repeating pattern, and the queen's shape
// is defined once and reused.
const svgHead = `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" ` +
	`width="%[1]d" height="%[1]d" viewBox="0 0 %[2]d %[2]d" role="img">
<title>%[2]d×%[2]d board of queens</title>
<defs>
<pattern id="nqueens-squares" width="2" height="2" patternUnits="userSpaceOnUse">
<path d="M0 0h2v2H0z" fill="#f1e4c9"/><path d="M1 0h1v1H1zM0 1h1v1H0z" fill="#b58c66"/>
</pattern>
<g id="queen" transform="scale(.01)" fill="#26212b">
<path d="M29 68L17 33l17 19V25l11 25 5-29 5 29 11-25v27l17-19-12 35z"/>
<circle cx="16" cy="30" r="5"/><circle cx="33.5" cy="22" r="5"/><circle cx="50" cy="18" r="5"/>
<circle cx="66.5" cy="22" r="5"/><circle cx="84" cy="30" r="5"/>
<rect x="28" y="70" width="44" height="6" rx="3"/><rect x="22" y="78" width="56" height="9" rx="4"/>
</g>
</defs>
<rect width="%[2]d" height="%[2]d" fill="url(#nqueens-squares)"/>
`

// WriteSVG draws b as an SVG picture that needs no font, with a red line between queens that attack
// each other. A row with a negative column is left empty. The look may change between releases.
// If a queen is past the board's edge, it returns an error and writes nothing.
func (b Board) WriteSVG(w io.Writer) error {
	if b.Validate() != nil {
		return Puzzle{N: len(b), Queens: b.queens()}.WriteSVG(w)
	}
	return writeSVG(w, len(b), func(out picture) {
		for row, col := range b {
			out.use("queen", Square{row, col})
		}
	})
}

// svgBlocked is a blocked square: darkened, with a cross.
const svgBlocked = `<defs><g id="blocked">
<path d="M0 0h1v1H0z" fill="#26212b" opacity=".55"/>
<path d="M.32 .32l.36 .36m0-.36l-.36 .36" stroke="#f1e4c9" stroke-width=".07" stroke-linecap="round"/>
</g></defs>
`

// WriteSVG draws the puzzle as it stands, in the manner of [Board.WriteSVG]: its
// queens, its blocked squares, and a red line between queens that attack each other.
// If N is out of range or a square is off the board, it returns an error and writes nothing.
func (p Puzzle) WriteSVG(w io.Writer) error {
	if err := p.checkSquares(); err != nil {
		return err
	}
	return writeSVG(w, p.N, func(out picture) {
		out.WriteString(svgBlocked)
		for _, s := range p.Blocked {
			out.use("blocked", s)
		}
		out.drawAttacks(p)
		for _, s := range p.Queens {
			out.use("queen", s)
		}
	})
}

// A picture is an SVG being written. It keeps its first error for Flush to return.
type picture struct{ *bufio.Writer }

func writeSVG(w io.Writer, n int, drawPieces func(picture)) error {
	const squarePixels, maxSquares = 48, 20 // a larger board gets smaller squares
	p := picture{bufio.NewWriter(w)}
	fmt.Fprintf(p, svgHead, squarePixels*min(n, maxSquares), n)
	drawPieces(p)
	p.WriteString("</svg>\n")
	return p.Flush()
}

// use draws the shape with the given id on a square. SVG 1.1 readers refuse a plain href.
func (p picture) use(id string, s Square) {
	fmt.Fprintf(p, `<use xlink:href="#%s" x="%d" y="%d"/>`+"\n", id, s.Col, s.Row)
}

// drawAttacks joins each queen to the next on its row, its column and its
// diagonals. That covers every attack, in at most four lines for each queen.
func (p picture) drawAttacks(puzzle Puzzle) {
	const attack = `<line x1="%d.5" y1="%d.5" x2="%d.5" y2="%d.5" ` +
		`stroke="#d62718" stroke-width=".1" stroke-linecap="round"/>` + "\n"
	queens := puzzle.Queens
	for i, nextOnLines := range puzzle.nextOnLines() {
		for _, next := range nextOnLines {
			if next < len(queens) && queens[next] != queens[i] {
				fmt.Fprintf(p, attack, queens[i].Col, queens[i].Row, queens[next].Col, queens[next].Row)
			}
		}
	}
}
