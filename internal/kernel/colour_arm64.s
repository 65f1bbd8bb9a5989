//go:build !purego

#include "go_asm.h"
#include "neon_arm64.h"

#define REMAINING    R0 // positions of this round
#define BYTES        R1
#define FROM_OPEN    R2
#define FROM_RISING  R3
#define FROM_FALLING R4
#define WAIT_OPEN    R5
#define WAIT_RISING  R6
#define WAIT_FALLING R7
#define TO_OPEN      R8
#define TO_RISING    R9
#define TO_FALLING   R10
#define DST          R11
#define SCRATCH      R12
#define ROW          R13
#define MASKS        R14

// POINT_AT sets three registers to the arrays of a page, or as far into them as page is.
#define POINT_AT(page, open, rising, falling) \
	ADD $Page_Falling, page, falling \
	ADD $Page_Rising, page, rising   \
	ADD $Page_Open, page, open

// LOAD_SOURCE begins the first round.
#define LOAD_SOURCE \
	MOVD src+8(FP), FROM_OPEN         \
	MOVD from+24(FP), TMP             \
	MOVD to+32(FP), REMAINING         \
	SUB  TMP, REMAINING               \
	ADD  TMP<<2, FROM_OPEN, FROM_OPEN \
	POINT_AT(FROM_OPEN, FROM_OPEN, FROM_RISING, FROM_FALLING)

#define OPEN           V0
#define RISING         V1
#define nRISING        1
#define FALLING        V2
#define nFALLING       2
#define FREE           V3
#define nFREE          3
#define QUEEN          V4
#define nQUEEN         4
#define ROW_OPEN       V16
#define TOGGLE         V17
#define RISING_DOWN    V18 // the shift from a position's diagonals to the row's squares
#define nRISING_DOWN   18
#define FALLING_DOWN   V19
#define nFALLING_DOWN  19
#define RISING_UP      V20 // and back
#define nRISING_UP     20
#define FALLING_UP     V21
#define nFALLING_UP    21
#define LOW_HALF       V22

// func growNEON(dst, src, scratch *Page, from, to int, row *Row)
TEXT ·growNEON(SB), 0, $0-48
	LOAD_SOURCE
	MOVD dst+0(FP), DST
	MOVD scratch+16(FP), SCRATCH
	MOVD Page_Len(DST), TMP
	ADD  TMP<<2, DST, TO_OPEN
	POINT_AT(TO_OPEN, TO_OPEN, TO_RISING, TO_FALLING)
	MOVD row+40(FP), ROW
	SPREAD(Row_Open(ROW), ROW_OPEN.S4)
	SPREAD(Row_Toggle(ROW), TOGGLE.S4)
	SPREAD(Row_Rising(ROW), RISING_UP.S4)
	SPREAD(Row_Falling(ROW), FALLING_UP.S4)
	SPREAD_NEGATIVE(Row_Rising(ROW), RISING_DOWN.S4)
	SPREAD_NEGATIVE(Row_Falling(ROW), FALLING_DOWN.S4)
	MOVD $·order32(SB), ORDERS
	XOR_V(ZERO, ZERO, ZERO)
	VMOVQ $0x0000ffff0000ffff, $0x0000ffff0000ffff, LOW_HALF

	// In each half, the weights of some lanes add up to their offset in order32 and, a byte higher, their size.
	VMOVQ $0x0420042004100410, $0x0480048004400440, WEIGHTS

round:
	POINT_AT(SCRATCH, WAIT_OPEN, WAIT_RISING, WAIT_FALLING)

position:
	VLD1.P 16(FROM_OPEN), [OPEN.S4]
	VLD1.P 16(FROM_RISING), [RISING.S4]
	VLD1.P 16(FROM_FALLING), [FALLING.S4]
	SHIFT32(nRISING_DOWN, nRISING, nFREE)
	SHIFT32(nFALLING_DOWN, nFALLING, nT)
	OR_V(T, FREE, FREE)
	VUSHR  $16, OPEN.S4, T.S4 // the squares that earlier rounds took
	OR_V(T, FREE, FREE)
	CLEAR_FROM(OPEN, FREE)
	AND_V(ROW_OPEN, FREE, FREE)
	VSUB   FREE.S4, ZERO.S4, QUEEN.S4
	AND_V(FREE, QUEEN, QUEEN)

	// The low half of MASKS is for the lanes with a queen, and the high half for those with more squares.
	XOR_V(QUEEN, FREE, FREE)
	VSHL   $16, FREE.S4, FREE.S4
	OR_V(QUEEN, FREE, FREE)
	VCMTST FREE.H8, FREE.H8, FREE.H8
	AND_V(WEIGHTS, FREE, FREE)
	VADDV  FREE.S4, T
	FMOVS  F28, MASKS

	UBFX $16, MASKS, $8, TMP
	ADD  ORDERS, TMP
	VLD1 (TMP), [ORDER.B16]
	LSR  $24, MASKS, BYTES
	VSHL $16, QUEEN.S4, T.S4
	OR_V(OPEN, T, T)
	APPEND(T, WAIT_OPEN, BYTES)
	APPEND(RISING, WAIT_RISING, BYTES)
	APPEND(FALLING, WAIT_FALLING, BYTES)

	// Place the queen.
	ADD  MASKS.UXTB, ORDERS, TMP
	VLD1 (TMP), [ORDER.B16]
	UBFX $8, MASKS, $8, BYTES
	AND_V(LOW_HALF, OPEN, OPEN)
	XOR_V(QUEEN, OPEN, OPEN)
	XOR_V(TOGGLE, OPEN, OPEN)
	APPEND(OPEN, TO_OPEN, BYTES)
	SHIFT32(nRISING_UP, nQUEEN, nT)
	OR_V(RISING, T, T)
	APPEND(T, TO_RISING, BYTES)
	SHIFT32(nFALLING_UP, nQUEEN, nT)
	OR_V(FALLING, T, T)
	APPEND(T, TO_FALLING, BYTES)
	SUBS $4, REMAINING
	BGT  position

	VST1 [ZERO.B16], (WAIT_OPEN)
	POINT_AT(SCRATCH, FROM_OPEN, FROM_RISING, FROM_FALLING)
	SUB  FROM_OPEN, WAIT_OPEN, REMAINING
	LSR  $2, REMAINING
	CBNZ REMAINING, round

	ADD  $Page_Open, DST, TMP
	SUB  TMP, TO_OPEN, TMP
	LSR  $2, TMP
	MOVD TMP, Page_Len(DST)
	RET

// The other kernels need no diagonals, so they hold eight positions in lanes of 16 bits.

// The weights of some lanes add up to their index in order16 and, a byte higher, their number.
#define LOAD_ORDERS \
	MOVD  $·order16(SB), ORDERS \
	VMOVQ $0x0108010401020101, $0x0180014001200110, WEIGHTS

// CHOOSE sets ORDER to keep the lanes in which x is not 0, and BYTES to their number times 2^shift.
#define CHOOSE(x, shift) \
	VCMTST x.H8, x.H8, T.H8           \
	AND_V(WEIGHTS, T, T)              \
	VADDV  T.H8, T                    \
	FMOVS  F28, BYTES                 \
	ADD    BYTES.UXTB<<4, ORDERS, TMP \
	VLD1   (TMP), [ORDER.B16]         \
	LSR    $8, BYTES                  \
	LSL    $shift, BYTES

#define CELL  V5 // with LAST, the halves of an ending
#define LAST  V6
#define FIRST V7

// APPEND_ENDINGS writes the endings that have a free square, and advances the end of their list.
#define APPEND_ENDINGS(end) \
	CHOOSE(LAST, 2)                        \
	VTBL   ORDER.B16, [CELL.B16], CELL.B16 \
	VTBL   ORDER.B16, [LAST.B16], LAST.B16 \
	VST2.P [CELL.H8, LAST.H8], (end)(BYTES)

// Each vector of diagonals has a second, for four more positions.
#define nRISING_A  8
#define nRISING_B  9
#define nFALLING_A 10
#define nFALLING_B 11
#define DIAGONALS_OF_RISING  [V8.S4, V9.S4]
#define DIAGONALS_OF_FALLING [V10.S4, V11.S4]

#define OTHER_OPEN          V20
#define OTHER_RISING_DOWN   V21
#define nOTHER_RISING_DOWN  21
#define OTHER_FALLING_DOWN  V22
#define nOTHER_FALLING_DOWN 22
#define TO_RIGHT            V23 // the shifts from a queen to the squares that it attacks in the other row
#define nTO_RIGHT           23
#define TO_LEFT             V24
#define nTO_LEFT            24

#define FREE_SQUARES(risingDown, fallingDown, open, free) \
	SHIFT32(risingDown, nRISING_A, nFREE)   \
	SHIFT32(fallingDown, nFALLING_A, nT)    \
	OR_V(T, FREE, FREE)                     \
	SHIFT32(risingDown, nRISING_B, nQUEEN)  \
	SHIFT32(fallingDown, nFALLING_B, nT)    \
	OR_V(T, QUEEN, QUEEN)                   \
	VUZP1 QUEEN.H8, FREE.H8, free.H8        \
	CLEAR_FROM(CELL, free)                  \
	AND_V(open, free, free)

// PLACE_FIRST places the lowest queen of FIRST, and then that of LAST. A position
// with more squares waits, as its three values in the three arrays of the scratch page.
#define PLACE_FIRST \
	VSUB FIRST.H8, ZERO.H8, QUEEN.H8   \
	AND_V(FIRST, QUEEN, QUEEN)         \
	XOR_V(QUEEN, FIRST, FIRST)         \
	CHOOSE(FIRST, 1)                   \
	APPEND(CELL, WAIT_OPEN, BYTES)     \
	APPEND(FIRST, WAIT_RISING, BYTES)  \
	APPEND(LAST, WAIT_FALLING, BYTES)  \
	SHIFT16(nTO_RIGHT, nQUEEN, nFREE)  \
	SHIFT16(nTO_LEFT, nQUEEN, nT)      \
	OR_V(QUEEN, FREE, FREE)            \
	OR_V(T, FREE, FREE)                \
	VBIT FREE.B16, ZERO.B16, LAST.B16  \
	XOR_V(QUEEN, CELL, CELL)           \
	VSUB LAST.H8, ZERO.H8, QUEEN.H8    \
	AND_V(LAST, QUEEN, QUEEN)          \
	XOR_V(QUEEN, CELL, CELL)           \
	APPEND_ENDINGS(TO_OPEN)

// func endingsNEON(dst *Endings, src, scratch *Page, from, to int, rows *[2]Row, side uint32)
TEXT ·endingsNEON(SB), 0, $0-52
	MOVD dst+0(FP), DST
	MOVD scratch+16(FP), SCRATCH
	MOVD rows+40(FP), ROW
	LOAD_SOURCE
	ADD  $Endings_Words, DST, TO_OPEN
	POINT_AT(SCRATCH, WAIT_OPEN, WAIT_RISING, WAIT_FALLING)
	SPREAD(Row_Open(ROW), ROW_OPEN.H8)
	SPREAD_NEGATIVE(Row_Rising(ROW), RISING_DOWN.S4)
	SPREAD_NEGATIVE(Row_Falling(ROW), FALLING_DOWN.S4)
	ADD  $Row__size, ROW
	SPREAD(Row_Open(ROW), OTHER_OPEN.H8)
	SPREAD(Row_Toggle(ROW), TOGGLE.H8)
	SPREAD_NEGATIVE(Row_Rising(ROW), OTHER_RISING_DOWN.S4)
	SPREAD_NEGATIVE(Row_Falling(ROW), OTHER_FALLING_DOWN.S4)
	MOVWU side+48(FP), TMP
	VDUP TMP, TO_RIGHT.H8
	NEG  TMP, TMP
	VDUP TMP, TO_LEFT.H8
	XOR_V(ZERO, ZERO, ZERO)
	LOAD_ORDERS

fresh:
	VLD1.P 32(FROM_OPEN), [CELL.H8, LAST.H8]
	VLD1.P 32(FROM_RISING), DIAGONALS_OF_RISING
	VLD1.P 32(FROM_FALLING), DIAGONALS_OF_FALLING
	VUZP1  LAST.H8, CELL.H8, CELL.H8
	FREE_SQUARES(nRISING_DOWN, nFALLING_DOWN, ROW_OPEN, OPEN)
	FREE_SQUARES(nOTHER_RISING_DOWN, nOTHER_FALLING_DOWN, OTHER_OPEN, LAST)
	XOR_V(TOGGLE, CELL, CELL)

	// Either row may go first. The lesser number tends to have fewer squares; if it is 0, clear both.
	VUMIN  OPEN.H8, LAST.H8, FIRST.H8
	VUMAX  OPEN.H8, LAST.H8, LAST.H8
	VCMTST FIRST.H8, FIRST.H8, T.H8
	AND_V(T, LAST, LAST)
	PLACE_FIRST
	SUBS   $8, REMAINING
	BGT    fresh

round:
	VST1 [ZERO.B16], (WAIT_RISING)
	VST1 [ZERO.B16], (WAIT_FALLING)
	POINT_AT(SCRATCH, FROM_OPEN, FROM_RISING, FROM_FALLING)
	SUB  FROM_OPEN, WAIT_OPEN, REMAINING
	LSR  $1, REMAINING
	CBZ  REMAINING, done
	POINT_AT(SCRATCH, WAIT_OPEN, WAIT_RISING, WAIT_FALLING)

waiting:
	VLD1.P 16(FROM_OPEN), [CELL.H8]
	VLD1.P 16(FROM_RISING), [FIRST.H8]
	VLD1.P 16(FROM_FALLING), [LAST.H8]
	PLACE_FIRST
	SUBS   $8, REMAINING
	BGT    waiting
	B      round

done:
	ADD  $Endings_Words, DST, TMP
	SUB  TMP, TO_OPEN, TMP
	LSR  $2, TMP
	MOVD TMP, Endings_Len(DST)
	RET

#define WORDS    R11
#define TABLE    R12
#define TOTAL    R13
#define WEIGHT   R14
#define AT       R8
#define VALUE    R9
#define IDLE     V16
#define ALL_ONES V17

// LOAD_ENDINGS makes all the Endings that WORDS points to wait for the first round.
#define LOAD_ENDINGS \
	MOVD  Endings_Len(WORDS), TMP        \
	ADD   $Endings_Words, WORDS          \
	ADD   TMP<<2, WORDS, WAIT_OPEN       \
	MOVD  $0, TOTAL                      \
	MOVD  $const_NoCell, TMP             \
	VDUP  TMP, IDLE.S4                   \
	VMOVI $255, ALL_ONES.B16             \
	LOAD_ORDERS

// BEGIN_ROUND takes up the endings that wait, and fills the idle lanes.
#define BEGIN_ROUND \
	FMOVQ F16, (WAIT_OPEN)             \
	FMOVQ F16, 16(WAIT_OPEN)           \
	SUB   WORDS, WAIT_OPEN, REMAINING  \
	LSR   $2, REMAINING                \
	MOVD  WORDS, FROM_OPEN             \
	MOVD  WORDS, WAIT_OPEN

#define EACH_LANE(VISIT) VISIT(0); VISIT(4); VISIT(8); VISIT(12); VISIT(16); VISIT(20); VISIT(24); VISIT(28)

// ADVANCE drops the lowest square of eight endings. The cell trades it for the next.
#define ADVANCE \
	VLD2.P 32(FROM_OPEN), [CELL.H8, LAST.H8] \
	XOR_V(LAST, CELL, CELL)                  \
	VADD   ALL_ONES.H8, LAST.H8, T.H8        \
	AND_V(T, LAST, LAST)                     \
	VADD   ALL_ONES.H8, LAST.H8, T.H8        \
	AND_V(LAST, T, T)                        \
	XOR_V(T, CELL, CELL)                     \
	APPEND_ENDINGS(WAIT_OPEN)

#define ADD_TO_CELL(offset) \
	MOVHU offset(FROM_OPEN), AT  \
	MOVWU (TABLE)(AT<<2), VALUE  \
	ADDW  WEIGHT, VALUE          \
	MOVW  VALUE, (TABLE)(AT<<2)

// func addNEON(t *Table, e *Endings, weight uint32) (placements int)
TEXT ·addNEON(SB), 0, $0-32
	MOVD  t+0(FP), TABLE
	MOVD  e+8(FP), WORDS
	MOVWU weight+16(FP), WEIGHT
	LOAD_ENDINGS

round:
	BEGIN_ROUND
	ADD REMAINING, TOTAL

ending:
	EACH_LANE(ADD_TO_CELL)
	ADVANCE
	SUBS $8, REMAINING
	BGT  ending
	CMP  WORDS, WAIT_OPEN
	BNE  round
	MOVD TOTAL, placements+24(FP)
	RET

#define ADD_CELL(offset) \
	MOVHU offset(FROM_OPEN), AT  \
	MOVWU (TABLE)(AT<<2), VALUE  \
	ADD   VALUE, TOTAL

// func sumNEON(t *Table, e *Endings) (total uint64)
TEXT ·sumNEON(SB), 0, $0-24
	MOVD t+0(FP), TABLE
	MOVD e+8(FP), WORDS
	LOAD_ENDINGS

round:
	BEGIN_ROUND

ending:
	EACH_LANE(ADD_CELL)
	ADVANCE
	SUBS $8, REMAINING
	BGT  ending
	CMP  WORDS, WAIT_OPEN
	BNE  round
	MOVD TOTAL, total+16(FP)
	RET
