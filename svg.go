package nqueens

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
)

// svgHead opens a picture of %[1]d pixels in which a square is one unit and the
// board is %[2]d. The squares are one pattern, and the queen is drawn once.
const svgHead = `<svg xmlns="http://www.w3.org/2000/svg" width="%[1]d" height="%[1]d" viewBox="0 0 %[2]d %[2]d" role="img">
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

// WriteSVG draws b as an SVG picture that needs no font, with one short line for
// each queen. The look may change between releases. Queens may attack each
// other, but if one is off the board it returns an error and writes nothing.
func (b Board) WriteSVG(w io.Writer) error {
	if err := b.checkColumns(); err != nil {
		return err
	}
	const squarePixels, maxSquares = 48, 20 // a larger board gets smaller squares
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, svgHead, squarePixels*min(len(b), maxSquares), len(b))
	for row, col := range b {
		line := append(out.AvailableBuffer(), `<use href="#queen" x="`...)
		line = append(strconv.AppendInt(line, int64(col), 10), `" y="`...)
		line = append(strconv.AppendInt(line, int64(row), 10), "\"/>\n"...)
		if _, err := out.Write(line); err != nil {
			return err
		}
	}
	out.WriteString("</svg>\n")
	return out.Flush()
}
