package words

import (
	"bytes"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// A Class is a set of kinds of word. A word may be of several kinds, and a rule may ask for any of several.
type Class uint64

// These classes come from how a word is written.
const (
	Number  Class = 1 << iota // digits, perhaps with a minus sign
	Decimal                   // digits with a point among them
	Letters
	Mark  // any other character, or one of a few pairs such as "->"
	Glued // no space stands before it
	Taken // a rule has understood it, and no other need look at it

	// These come from the vocabulary, which shows what each is for.
	Spelled
	Queen
	Placed
	Row
	Column
	Diagonal
	Square
	Here
	Size
	OtherSize
	HowMany
	For
	Problem
	Times
	Based
	From
	Start
	UpTo
	Index
	First
	Before
	Suffix
	Reversal
	Bottom
	Right
	And
	Each
	Measure
	Unit
	Sign
	Is
	Means
	Empty
	Blocked
	Negation
	Attack
	Mutual
	Move
	Put
	Place
	Position
	Caveat
	Pointer
	Task
	With
	Of
	Null
	NoNumber
	Filler
	Harmless
	Opener
	Closer
	Quote
	Separator
	Stop
	Remark
	Tick
)

// Some unions of those.
const (
	Amount = Number | Spelled
	Axis   = Row | Column
	Link   = Sign | Is

	// Known words say nothing that could turn a list of queens into something else.
	Known = Harmless | Filler | Spelled | Queen | Placed | Axis | Diagonal | Square | Size | For | Problem | Based |
		From | Start | UpTo | Index | First | And | Measure | Unit | Link | Pointer | Task | With | Each
)

// numberNames are in the order of their values.
const numberNames = "zero one two three four five six seven eight nine ten eleven twelve " +
	"thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"

// vocabulary is all the words that the reader knows, in lower case. A plural in -s needs no entry.
// To teach it a word, add the word to each row that fits.
var vocabulary = [...]struct {
	class Class
	words string
}{
	// The things of a board.
	{Spelled, numberNames},
	{Queen, "queen q qs nqueens dame damen reine reina ♛ ♕"},
	{Placed, "placed preplaced occupied fixed locked clue"},
	{Row, "row r zeile zeilen reihe reihen fila ligne"},
	{Column, "column col c file spalte spalten columna colonne"},
	{Diagonal, "diagonal"},
	{Square, "square cell field tile spot here there"},
	{Here, "here there"},

	// Statements of a size: "n = 8", "population size 100", "number of queens: 8", "for 8 queens",
	// "8 queens puzzle", "8x8".
	{Size, "n size boardsize gridsize dimension dim order width height"},
	{OtherSize, "population pop sample tournament batch step tabu font page file heap cache beam"},
	{HowMany, "number num many"},
	{For, "for solve solving"},
	{Problem, "problem puzzle solution answer board chessboard challenge"},
	{Times, "x × * by"},

	// Statements of a base: "1-based", "from 1", "start at 1", "1 to 8".
	{Based, "based indexed indexing index"},
	{From, "from base origin offset"},
	{Start, "start starting begin beginning"},
	{UpTo, ".. to through thru"},

	// Words about the order: "each row", "column first", "column before row", "row index", "transposed".
	{Each, "each every per by that its own same any th"},
	{Index, "index indices position key"},
	{First, "first leftmost major wise"},
	{Before, "come before then"},
	{Suffix, "index number idx"},
	{Reversal, "transpose transposed transposition reverse reversed swapped upside"},
	{Bottom, "bottom lower rank"}, // ranks count from there
	{Right, "right"},
	{And, "and or & /"},

	// A number beside one of these is a serial number or a measurement, and no part of a board.
	{Measure, "solution answer puzzle problem board case test run example step question exercise homework " +
		"assignment task sheet worksheet lab tutorial lecture chapter section part page figure week day round level " +
		"instance attempt try trial iteration iter generation gen epoch restart depth thread version python code " +
		"total found count score grade point fitness cost energy seed node backtrack call move swap " +
		"conflict attack attacking time runtime elapsed"},
	{Unit, "s ms sec second millisecond minute mb"},

	// Legends: "x = blocked", "Q marks a queen".
	{Sign, "= : -> => →"},
	{Is, "is are"},
	{Means, "= -> => → mean meaning mark marked denote denoted represent represented indicate indicated " +
		"stand show shown"},
	{Empty, "empty free open blank available vacant unoccupied unassigned remaining nothing safe leer frei vide"},
	{Blocked, "block blocked blocker blocking obstacle wall hole forbidden forbid unavailable disallowed taboo banned " +
		"barred excluded exclude prohibited restricted illegal unusable closed broken dead limits skip " +
		"attacked threatened unsafe pawn rook bishop knight mine lava rock pit trap bomb gesperrt verboten ❌ 🚫 ⛔"},

	// Conditions, such as "no queen in the last column". Attack, Mutual and Move serve to recognise the usual rules,
	// which add no condition: "no two queens attack", "do not move them".
	{Negation, "no not none never cannot nor neither without except unlike instead avoid avoiding false " +
		"kein keine nicht != ≠"},
	{Attack, "attack attacked attacking threaten threatened threatening capture share sharing same conflict"},
	{Mutual, "two other another same none pair conflict"},
	{Move, "move moved moving remove removed removing change changed changing"},
	{Put, "put place placing use using stand go enter touch allowed permitted"},
	{Place, "corner centre center central middle edge border rim quadrant half"},
	{Position, "first second third fourth fifth sixth seventh eighth th last final top bottom left right upper lower " +
		"leftmost rightmost outer inner main long anti even odd dark light black white"},

	// These say that the board is of another game, or is not all there.
	{Caveat, "torus toroidal superqueen amazon truncated continued ignore oops correction"},

	// Labels of a puzzle: "these squares", "finish the board", "a board with lakes".
	{Pointer, "these those they them above"},
	{Task, "complete completed completion completing finish fill solve solvable extend partial partially state " +
		"assignment prefix configuration"},
	{With, "with"},
	{Of, "of"},

	// What programs print in place of a number.
	{Null, "null none nil"},
	{NoNumber, "null none nil nan inf infinity undefined div ref tbd"},

	// A phrase may have these between its words.
	{Filler, "a an the - _ \" ' ` “ ” *"},

	{Harmless, "i we you it this my our your me us user player someone please should must will " +
		"be been being was were have has had got do does let s ve want need how what where which who so far as " +
		"at on in of into onto up also now already still just all both " +
		"given initial initially current currently existing known preset pre predefined original provided " +
		"put place placing placement set add added sit stand standing stay remain go goes located location " +
		"pos positions coordinate coord list array vector matrix grid map layout setup arrangement chess game " +
		"hint input output data result following follow below whole last number numbered counted counting " +
		"use using find check checked moved valid correct ok yes true done end good luck thanks help " +
		"easy medium hard daily weekly today due practice quiz exam class course book textbook name id idx label " +
		"title report export exported remark note comment format json text csv sep int e var const " +
		"suppose assume consider goal point stuck moment yet then " +
		"hw info debug log backtracking solver search algorithm program after monday tuesday wednesday thursday friday"},

	// Punctuation.
	{Opener, "( [ {"},
	{Closer, ") ] }"},
	{Quote, "\" ' ` “ ”"},
	{Separator, ", ; | │"},
	{Stop, ". ! ? ;"},
	{Remark, "( # % // - -- – — < -> => → = :"}, // sets off a remark from the data before it
	{Tick, "✓ ✔ ✅"},
}

// symbolNames are what people call the symbols of a grid. A blank square's symbol is "".
var symbolNames = [...]struct{ symbol, names string }{
	{".", "dot dots period periods"},
	{"-", "dash dashes"},
	{"*", "star stars asterisk asterisks"},
	{"x", "cross crosses xs"},
	{"#", "hash hashes"},
	{"", "blank blanks space spaces"},
	{"0", "zero zeros zeroes"},
	{"1", "ones"},
}

// SymbolNamed returns the symbol that a word such as "dots" names, if it names one.
func SymbolNamed(word string) (symbol string, ok bool) {
	for _, row := range symbolNames {
		for name := range strings.SplitSeq(row.names, " ") {
			if strings.EqualFold(name, word) {
				return row.symbol, true
			}
		}
	}
	return "", false
}

var classes = sync.OnceValue(func() map[string]Class {
	classes := map[string]Class{}
	for _, row := range vocabulary {
		for word := range strings.FieldsSeq(row.words) {
			classes[word] |= row.class
		}
	}
	return classes
})

// ClassOf returns the classes that the vocabulary gives a word, in any case, or 0.
func ClassOf(word string) Class {
	const longest = 24 // no word of the vocabulary is longer
	if len(word) > longest {
		return 0
	}
	lower := make([]byte, 0, longest) // unlike strings.ToLower, this allocates nothing
	for _, c := range word {
		lower = utf8.AppendRune(lower, unicode.ToLower(c))
	}
	if bytes.HasSuffix(lower, []byte("n't")) || bytes.HasSuffix(lower, []byte("n’t")) {
		return Negation
	}
	class, isListed := classes()[string(lower)]
	if singular, isPlural := bytes.CutSuffix(lower, []byte("s")); !isListed && isPlural && len(singular) > 1 {
		return classes()[string(singular)] &^ Spelled // "ones" is no number
	}
	return class
}
