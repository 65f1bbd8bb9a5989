package forms

import (
	"slices"
	"strings"
)

// A class is a set of kinds of token. A token may be of several kinds, and a rule may ask for any of several.
type class uint64

// These classes do not come from the vocabulary.
const (
	number class = 1 << iota // in digits, and whole
	word                     // two letters or more
	letter
	mark
	bit     // 0 or 1, in digits or in words
	several // 2 or more, in digits or in words
	nQueens // the word "queens" in "8-queens"
	edge    // stands for each end of a caption

	amount = bit | several
)

// The vocabulary is in lower case. A plural in -s needs no entry. To teach it a word, add the word to each class
// that fits.
var (
	// Punctuation.
	opener = words("( [ {")
	closer = words(") ] }")
	quote  = words("\" ' ` “ ” ** $")
	stop   = words(". ; ! ?")
	setOff = words(": = - -> => → <- – — ( # // % , | . ; ! ?") // may stand between a list and words
	tick   = words("✓ ✔ ✅")

	filler   = words("a an the of is are be equal at with s - _ \" ' ` ** = : -> => → ?") // may stand inside a phrase
	joiner   = words("and or then also plus finally last next begin")                     // leads on to one more item
	null     = words("null none nil")
	noNumber = words("nan inf undefined div ref tbd") // what programs print in place of a number

	// What a square may hold, and the words of a legend.
	queen   = words("queen q qs nqueens dame damen reine reina ♛ ♕")
	placed  = words("placed preplaced occupied fixed locked given hint clue state partial assignment complete finish")
	empty   = words("empty free open blank available vacant unoccupied")
	means   = words("= : - -> => → is are mean mark marked denote represent indicate stand show")
	blocked = words("block blocked obstacle wall hole forbidden unavailable disallowed taboo banned barred exclude " +
		"excluded prohibited restricted illegal unusable closed broken dead attacked pawn mine rock lava gesperrt " +
		"❌ 🚫 ⛔")

	// For sizes: "n = 8", "number of queens: 8", "8x8", "8 queens puzzle", "for 8 queens"; not "population size 100".
	size      = words("n size boardsize dimension order width height side length nqueens")
	otherSize = words("population pop sample tournament batch step tabu font page file heap cache")
	howMany   = words("number num many")
	times     = words("x × * by")
	problem   = words("problem puzzle solution solutions board chessboard")
	forWord   = words("for solve solving")
	solutions = words("solutions")

	// For bases: "1-based", "start at 1", "columns 1 to 8".
	based    = words("based indexed indexing index origin")
	from     = words("from base origin offset start starting begin")
	upTo     = words("to through ..")
	numbered = words("numbered labelled labeled")

	// For orders: "col, then row", "column first", "in each row", "the value is the row", "no two share a row".
	rowWord  = words("row r zeile zeilen reihe fila ligne")
	colWord  = words("column col c j file spalte spalten columna colonne")
	axis     = rowWord | colWord
	between  = words(", ; | / ] then come before index idx number queen")
	first    = words("first leftmost wise major")
	each     = words("each every per by that own same th index indexed indices key")
	index    = words("index indices position key")
	entry    = words("value entry entries element number position give hold")
	gameRule = words("share sharing same diagonal attack move moving")
	reversal = words("bottom lower rank upward backward reverse reversed flipped inverse rotated across horizontal")
	right    = words("right")
	yWord    = words("y")

	// These say that the board is another one, is of another game, or is not all there.
	caveat = words("transpose transposed swapped upside torus toroidal superqueen amazon truncated continued ignore " +
		"correction etc missing")

	// For conditions, such as "no queen in the last column".
	negation = words("no not none never cannot without except unlike instead avoid false kein keine nicht")
	place    = words("corner centre center central middle edge border quadrant half")
	ordinal  = words("first second third fourth last top bottom left right main long even odd dark light")
	pointer  = words("these those they them above")

	// Known words say nothing that could turn a list of queens into something else.
	known = amount | filler | queen | placed | means | size | howMany | problem | forWord | based | from | upTo |
		numbered | axis | first | each | entry | pointer | harmless
	harmless = words("" +
		"we you it this my our your me us user please must will can been was were have has had got do let want need " +
		"how what so far as on in into up now already still just all both there here initial initially current " +
		"currently existing known preset pre prefix original put place placing placement set add sit standing stay " +
		"go located location pos coordinate coord list array matrix grid layout setup arrangement configuration " +
		"chess game square cell input output data result following below whole counted counting use using find " +
		"check checked valid ok done end good luck thanks help completed completion fill easy medium hard " +
		"difficulty day daily week weekly challenge today due practice quiz exam test case example question " +
		"exercise homework task sheet worksheet lab tutorial chapter part page round run level instance step depth " +
		"name id label title remark note comment format json text csv sep np suppose assume point stuck after " +
		"backtracking solver search total time ms yet other and then also next last extend full rest remaining " +
		"monday tuesday wednesday thursday friday")
)

var (
	vocabulary = map[string]class{}
	lastClass  = edge
)

// words adds words to the vocabulary, as a new class.
func words(list string) class {
	if lastClass <<= 1; lastClass == 0 {
		panic("forms: more than 64 classes")
	}
	for name := range strings.FieldsSeq(list) {
		vocabulary[name] |= lastClass
	}
	return lastClass
}

// numberNames are in the order of their values.
var numberNames = strings.Fields("zero one two three four five six seven eight nine ten eleven twelve " +
	"thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty")

// lookUp returns the classes of a word, and its value if it is a number.
func lookUp(name string) (class, int) {
	name = strings.ToLower(name)
	if len(name) == 1 {
		return letter | vocabulary[name], 0
	}
	if value := slices.Index(numberNames, name); value >= 0 {
		return word | amountClass(value), value
	}
	if _, isListed := vocabulary[name]; !isListed && len(name) > 2 {
		name = strings.TrimSuffix(name, "s")
	}
	return word | vocabulary[name], 0
}

func amountClass(value int) class {
	switch {
	case value < 0:
		return 0
	case value < 2:
		return bit
	}
	return several
}

// symbolNames are what a legend may call the symbols of a grid.
var symbolNames = map[string]rune{
	"dot": '.', "dots": '.', "dashes": '-', "star": '*', "stars": '*', "asterisks": '*', "cross": 'x', "crosses": 'x',
	"hash": '#', "hashes": '#', "zeros": '0', "zeroes": '0', "zero": '0', "ones": '1',
}
