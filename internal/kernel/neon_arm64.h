// What the NEON kernels share. The last operand is always the destination.

// Go 1.24's assembler lacks these instructions, so they are encoded here. They take
// the numbers of registers: a role that they use is defined twice, as X and as nX.
// A shift is to the left, or to the right if its amount is negative.
#define SHIFT32(amount, x, dst) WORD $(0x6ea04400 | (amount)<<16 | (x)<<5 | (dst)) // USHL
#define SHIFT16(amount, x, dst) WORD $(0x6e604400 | (amount)<<16 | (x)<<5 | (dst)) // USHL
#define MULTIPLY_ADD(x, y, sum) WORD $(0x4ea09400 | (x)<<16 | (y)<<5 | (sum))      // MLA
#define TO_FLOAT(x, dst)        WORD $(0x4e21d800 | (x)<<5 | (dst))                // SCVTF

#define ZERO    V31
#define WEIGHTS V30
#define ORDER   V29
#define T       V28
#define nT      28
#define TMP     R26
#define ORDERS  R25

#define AND_V(x, y, dst) VAND x.B16, y.B16, dst.B16
#define OR_V(x, y, dst)  VORR x.B16, y.B16, dst.B16
#define XOR_V(x, y, dst) VEOR x.B16, y.B16, dst.B16

// CLEAR_FROM sets x to set &^ x.
#define CLEAR_FROM(set, x) VBSL set.B16, ZERO.B16, x.B16

// SPREAD and SPREAD_NEGATIVE fill the lanes of a vector from 32 bits of memory.
#define SPREAD(src, lanes)          MOVWU src, TMP; VDUP TMP, lanes
#define SPREAD_NEGATIVE(src, lanes) MOVWU src, TMP; NEG TMP, TMP; VDUP TMP, lanes

// APPEND writes the lanes of x that ORDER keeps to a list, and advances its end by so many bytes.
#define APPEND(x, end, bytes) \
	VTBL   ORDER.B16, [x.B16], T.B16 \
	VST1.P [T.B16], (end)(bytes)
