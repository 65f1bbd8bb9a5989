//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// A Members is 64 bytes: four vectors.

#define TABLE   R0
#define HOLDERS R1
#define BITS    R2
#define FROM    R3
#define TO      R4
#define END     R5

// func tabulateNEON(table *[128]Members, holders []Members)
TEXT ·tabulateNEON(SB), NOSPLIT, $0-32
	MOVD  table+0(FP), TABLE
	MOVD  holders_base+8(FP), HOLDERS
	MOVD  holders_len+16(FP), BITS
	ADD   $64, TABLE, TO
	VMOVI $255, V8.B16

bit:
	VLD1.P 64(HOLDERS), [V4.B16, V5.B16, V6.B16, V7.B16]
	VEOR   V8.B16, V4.B16, V4.B16
	VEOR   V8.B16, V5.B16, V5.B16
	VEOR   V8.B16, V6.B16, V6.B16
	VEOR   V8.B16, V7.B16, V7.B16
	MOVD   TABLE, FROM
	MOVD   TO, END

entry:
	VLD1.P 64(FROM), [V0.B16, V1.B16, V2.B16, V3.B16]
	VAND   V4.B16, V0.B16, V0.B16
	VAND   V5.B16, V1.B16, V1.B16
	VAND   V6.B16, V2.B16, V2.B16
	VAND   V7.B16, V3.B16, V3.B16
	VST1.P [V0.B16, V1.B16, V2.B16, V3.B16], 64(TO)
	CMP    END, FROM
	BNE    entry
	SUBS   $1, BITS
	BNE    bit
	RET

#define LEAF     R0
#define QUERIES  R1
#define COUNT    R2
#define LAST     R3
#define QUERY    R4
#define CHUNK    R5
#define ENTRY    R6
#define ALL      V20
#define MARKED   V21
#define TABLE_BYTES (64<<const_ChunkBits)

// ADD_BITS adds the number of bits in four vectors to sum, and destroys them.
#define ADD_BITS(a, b, c, d, sum) \
	VCNT    a.B16, a.B16        \
	VCNT    b.B16, b.B16        \
	VCNT    c.B16, c.B16        \
	VCNT    d.B16, d.B16        \
	VADD    b.B16, a.B16, a.B16 \
	VADD    d.B16, c.B16, c.B16 \
	VADD    c.B16, a.B16, a.B16 \
	VUADDLV a.B16, a            \
	VADD    a.D2, sum.D2, sum.D2

// func probeNEON(l *Leaf, queries []uint64, marked *Members) (all, unmarked uint64)
TEXT ·probeNEON(SB), NOSPLIT, $0-56
	MOVD l+0(FP), LEAF
	MOVD queries_base+8(FP), QUERIES
	MOVD queries_len+16(FP), COUNT
	MOVD marked+32(FP), ENTRY
	VLD1 (ENTRY), [V16.B16, V17.B16, V18.B16, V19.B16]
	MOVD Leaf_Chunks(LEAF), LAST
	SUB  $1, LAST
	ADD  LAST<<(const_ChunkBits+6), LEAF, LAST
	VEOR ALL.B16, ALL.B16, ALL.B16
	VEOR MARKED.B16, MARKED.B16, MARKED.B16

query:
	MOVD.P 8(QUERIES), QUERY
	MOVD   LEAF, CHUNK
	AND    $const_chunkMask, QUERY, ENTRY
	ADD    ENTRY<<6, CHUNK, ENTRY
	VLD1   (ENTRY), [V0.B16, V1.B16, V2.B16, V3.B16]

chunk:
	LSR  $const_ChunkBits, QUERY
	ADD  $TABLE_BYTES, CHUNK
	AND  $const_chunkMask, QUERY, ENTRY
	ADD  ENTRY<<6, CHUNK, ENTRY
	VLD1 (ENTRY), [V4.B16, V5.B16, V6.B16, V7.B16]
	VAND V4.B16, V0.B16, V0.B16
	VAND V5.B16, V1.B16, V1.B16
	VAND V6.B16, V2.B16, V2.B16
	VAND V7.B16, V3.B16, V3.B16
	CMP  LAST, CHUNK
	BNE  chunk

	VAND V16.B16, V0.B16, V4.B16
	VAND V17.B16, V1.B16, V5.B16
	VAND V18.B16, V2.B16, V6.B16
	VAND V19.B16, V3.B16, V7.B16
	ADD_BITS(V0, V1, V2, V3, ALL)
	ADD_BITS(V4, V5, V6, V7, MARKED)
	SUBS $1, COUNT
	BNE  query

	VMOV ALL.D[0], R0
	VMOV MARKED.D[0], R1
	SUB  R1, R0, R1
	MOVD R0, all+40(FP)
	MOVD R1, unmarked+48(FP)
	RET
