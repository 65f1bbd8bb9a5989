//go:build !purego

#include "go_asm.h"
#include "neon_arm64.h"

// A move is 16 bits: the index of a position, then the rank of one of its free
// squares. The kernel lists the moves, and then plays them four at a time.

#define SRC    R0
#define MOVES  R1
#define END    R2 // of the moves
#define NEXT   R3
#define LEN    R4
#define LIMIT  R5
#define COUNTS R6
#define FREES  R7

#define RANKS      V0
#define HIGH_RANKS V1
#define STEP       V2

// LIST_MOVES writes eight or sixteen ranks for one position, and advances past
// those that it has. The low byte of COUNTS says how many.
#define LIST_MOVES \
	VST1 [RANKS.H8], (END)                \
	TSTW $0x18, COUNTS                    \
	BEQ  3(PC)                            \
	VADD HIGH_RANKS.H8, RANKS.H8, T.H8    \
	FMOVQ F28, 16(END)                    \
	VADD STEP.H8, RANKS.H8, RANKS.H8      \
	ADD  COUNTS.UXTB<<1, END, END         \
	LSRW $8, COUNTS

// COUNT_SQUARES sets the bytes of COUNTS to the number of free squares of four positions.
#define COUNT_SQUARES \
	ADD   NEXT<<2, FREES, TMP \
	VLD1  (TMP), [T.B16]      \
	VCNT  T.B16, T.B16        \
	VADDP T.B16, T.B16, T.B16 \
	VADDP T.B16, T.B16, T.B16 \
	FMOVS F28, COUNTS

#define FOUR_MOVES  R3
#define FIRST       R4
#define BYTES       R5
#define TIMES_FOUR  R6
#define FIRST_BYTES R8
#define SRC_COLUMNS R9
#define SRC_LEFT    R10
#define SRC_RIGHT   R11
#define TO_COLUMNS  R12
#define TO_LEFT     R13
#define TO_RIGHT    R14
#define TO_FREE     R15
#define TO_LINK     R16

#define MOVE     V0
#define PARENT   V1
#define nPARENT  1
#define PICK     V2 // the bytes of each lane's parent, among four positions
#define nPICK    2
#define QUEEN    V3
#define nQUEEN   3
#define COLUMNS  V4
#define LEFT     V5
#define nLEFT    5
#define RIGHT    V6
#define nRIGHT   6
#define FREE     V7
#define ALIVE    V8
#define LATER    V9
#define nLATER   9
#define DROPPING V10
#define ONE      V11
#define TWO      V12
#define FOURS    V13
#define nFOURS   13

// For each row of the lookahead: its distance, as a shift to each side, and its open squares.
#define TO_LEFT0  V14
#define nTO_LEFT0 14
#define TO_RIGHT0 V15
#define nTO_RIGHT0 15
#define OPEN0     V16
#define TO_LEFT1  V17
#define nTO_LEFT1 17
#define TO_RIGHT1 V18
#define nTO_RIGHT1 18
#define OPEN1     V19
#define TO_LEFT2  V20
#define nTO_LEFT2 20
#define TO_RIGHT2 V21
#define nTO_RIGHT2 21
#define OPEN2     V22

#define LOAD_ROW(offset, toLeft, toRight, open) \
	SPREAD_NEGATIVE(offset(FIRST), toLeft.S4) \
	SPREAD(offset(FIRST), toRight.S4)         \
	SPREAD((offset+4)(FIRST), open.S4)

#define INHERIT(array, x) \
	ADD  FIRST<<2, array, TMP \
	VLD1 (TMP), [x.B16]       \
	VTBL PICK.B16, [x.B16], x.B16

// DROP drops the lowest square of FREE, in the lanes where DROPPING is all ones.
#define DROP \
	VADD DROPPING.S4, FREE.S4, T.S4 \
	AND_V(T, FREE, FREE)

#define LOOK_AHEAD(toLeft, toRight, open, alive) \
	SHIFT32(toLeft, nLEFT, nLATER) \
	SHIFT32(toRight, nRIGHT, nT)   \
	OR_V(T, LATER, LATER)          \
	CLEAR_FROM(COLUMNS, LATER)     \
	AND_V(open, LATER, LATER)      \
	VUMIN LATER.S4, alive.S4, ALIVE.S4

// func expandNEON(dst, src *Block[Wide], from int, ahead *Lookahead) (next int)
TEXT ·expandNEON(SB), 0, $2096-40
	MOVD  src+8(FP), SRC
	MOVD  from+16(FP), NEXT
	MOVD  wideBlock_Len(SRC), LEN
	ADD   $wideBlock_Free, SRC, FREES
	MOVD  $moves-2096(SP), MOVES
	MOVD  MOVES, END
	VMOVQ $0x0003000200010000, $0x0007000600050004, RANKS
	LSL   $4, NEXT, TMP
	VDUP  TMP, T.H8
	VADD  T.H8, RANKS.H8, RANKS.H8
	VMOVQ $0x0008000800080008, $0x0008000800080008, HIGH_RANKS
	VADD  HIGH_RANKS.H8, HIGH_RANKS.H8, STEP.H8
	XOR_V(ZERO, ZERO, ZERO)

	// List four positions at a time while they surely fit, and then one at a time.
	ADD $(2*(const_BlockSize-4*const_MaxMoves)), MOVES, LIMIT
	SUB $4, LEN

listFour:
	CMP  LEN, NEXT
	CCMP LE, END, LIMIT, $0
	BGT  listedFours
	COUNT_SQUARES
	LIST_MOVES
	LIST_MOVES
	LIST_MOVES
	LIST_MOVES
	ADD  $4, NEXT
	B    listFour

listedFours:
	ADD $(2*3*const_MaxMoves), LIMIT
	ADD $3, LEN

listOne:
	CMP  LEN, NEXT
	CCMP LE, END, LIMIT, $0
	BGT  listed
	COUNT_SQUARES
	LIST_MOVES
	ADD  $1, NEXT
	B    listOne

listed:
	MOVD NEXT, next+32(FP)
	MOVD ZR, (END) // zero the unused lanes, so that they do not prolong the loop

	MOVD ahead+24(FP), FIRST
	LOAD_ROW(0, TO_LEFT0, TO_RIGHT0, OPEN0)
	LOAD_ROW(8, TO_LEFT1, TO_RIGHT1, OPEN1)
	LOAD_ROW(16, TO_LEFT2, TO_RIGHT2, OPEN2)
	ADD  $wideBlock_Columns, SRC, SRC_COLUMNS
	ADD  $wideBlock_Left, SRC, SRC_LEFT
	ADD  $wideBlock_Right, SRC, SRC_RIGHT
	MOVD dst+0(FP), R0
	ADD  $wideBlock_Columns, R0, TO_COLUMNS
	ADD  $wideBlock_Left, R0, TO_LEFT
	ADD  $wideBlock_Right, R0, TO_RIGHT
	ADD  $wideBlock_Free, R0, TO_FREE
	ADD  $wideBlock_Link, R0, TO_LINK
	MOVD $·order32(SB), ORDERS
	MOVD $0x04040404, TIMES_FOUR
	MOVD $0x03020100, FIRST_BYTES
	VDUP TIMES_FOUR, FOURS.S4
	VMOVQ $0x0000000100000001, $0x0000000100000001, ONE
	VADD ONE.S4, ONE.S4, TWO.S4

	// The weights of the living lanes add up to their offset in order32 and, a byte higher, their size.
	VMOVQ $0x0000042000000410, $0x0000048000000440, WEIGHTS

place:
	// Give each lane its parent. Four moves have at most four, and those are consecutive.
	MOVD  (MOVES), FOUR_MOVES
	VLD1  (MOVES), [MOVE.H4]
	UBFX  $4, FOUR_MOVES, $12, FIRST
	VUXTL MOVE.H4, MOVE.S4
	VUSHR $4, MOVE.S4, PARENT.S4
	MSUBW TIMES_FOUR, FIRST_BYTES, FIRST, TMP
	VDUP  TMP, PICK.S4
	MULTIPLY_ADD(nFOURS, nPARENT, nPICK)
	INHERIT(FREES, FREE)

	// Drop as many low squares as the rank says; the lowest that is left is the queen.
	VCMTST ONE.S4, MOVE.S4, DROPPING.S4
	DROP
	VCMTST TWO.S4, MOVE.S4, DROPPING.S4
	DROP
	DROP
	TST    $0x000c000c000c000c, FOUR_MOVES
	BNE    highRanks

dropped:
	VSUB FREE.S4, ZERO.S4, QUEEN.S4
	AND_V(FREE, QUEEN, QUEEN)

	INHERIT(SRC_COLUMNS, COLUMNS)
	INHERIT(SRC_LEFT, LEFT)
	INHERIT(SRC_RIGHT, RIGHT)
	XOR_V(QUEEN, COLUMNS, COLUMNS)
	OR_V(QUEEN, LEFT, LEFT)
	SHIFT32(nTO_LEFT0, nLEFT, nLEFT)
	OR_V(QUEEN, RIGHT, RIGHT)
	SHIFT32(nTO_RIGHT0, nRIGHT, nRIGHT)
	TO_FLOAT(nQUEEN, nQUEEN)
	OR_V(QUEEN, PARENT, PARENT) // the link

	// A child lives if each row of the lookahead has a free square.
	OR_V(LEFT, RIGHT, FREE)
	CLEAR_FROM(COLUMNS, FREE)
	AND_V(OPEN0, FREE, FREE)
	LOOK_AHEAD(nTO_LEFT1, nTO_RIGHT1, OPEN1, FREE)
	LOOK_AHEAD(nTO_LEFT2, nTO_RIGHT2, OPEN2, ALIVE)
	VCMTST ALIVE.S4, ALIVE.S4, ALIVE.S4
	ADD    $8, MOVES
	CMP    END, MOVES
	BHI    pastTheEnd

keep:
	AND_V(WEIGHTS, ALIVE, ALIVE)
	VADDV ALIVE.S4, T
	FMOVS F28, BYTES
	ADD   BYTES.UXTB, ORDERS, TMP
	VLD1  (TMP), [ORDER.B16]
	LSR   $8, BYTES
	APPEND(COLUMNS, TO_COLUMNS, BYTES)
	APPEND(LEFT, TO_LEFT, BYTES)
	APPEND(RIGHT, TO_RIGHT, BYTES)
	APPEND(FREE, TO_FREE, BYTES)
	APPEND(PARENT, TO_LINK, BYTES)
	CMP   END, MOVES
	BLO   place

	SUB  R0, TO_COLUMNS, TMP
	SUB  $wideBlock_Columns, TMP
	LSR  $2, TMP
	MOVD TMP, wideBlock_Len(R0)
	RET

	// The last vector has one to three lanes too many.
pastTheEnd:
	SUB   END, MOVES, TMP
	LSL   $3, TMP
	MOVD  $-1, BYTES
	LSR   TMP, BYTES
	FMOVD BYTES, F28
	VUXTL T.H4, T.S4
	AND_V(T, ALIVE, ALIVE)
	B     keep

	// Each round takes 4 from the ranks that have so much, and drops four squares.
highRanks:
	AND $0x000c000c000c000c, FOUR_MOVES

dropFour:
	ORR    FOUR_MOVES>>1, FOUR_MOVES, TMP
	AND    $0x0004000400040004, TMP
	SUB    TMP, FOUR_MOVES
	FMOVD  TMP, F28
	VUXTL  T.H4, T.S4
	VCMTST T.S4, T.S4, DROPPING.S4
	DROP
	DROP
	DROP
	DROP
	CBNZ   FOUR_MOVES, dropFour
	B      dropped
