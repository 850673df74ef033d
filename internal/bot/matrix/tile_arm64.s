#include "textflag.h"

// Go's assembler has only the fused forms of these, which round once where the other kernels
// round twice. Each works on four numbers, and takes the numbers of its vector registers.
#define FMUL_BY_FIRST(m, n, d) WORD $(0x4F809000 | (m)<<16 | (n)<<5 | (d))
#define FADD_ALL(m, n, d) WORD $(0x4E20D400 | (m)<<16 | (n)<<5 | (d))
#define FMAX_ALL(m, n, d) WORD $(0x4E20F400 | (m)<<16 | (n)<<5 | (d))

// One row's step: its number of a, times the row of b in V16 to V19, is added to its four registers of sums.
#define STEP(factor, sums) \
	FMUL_BY_FIRST(factor, 16, 24); \
	FMUL_BY_FIRST(factor, 17, 25); \
	FMUL_BY_FIRST(factor, 18, 26); \
	FMUL_BY_FIRST(factor, 19, 27); \
	FADD_ALL(24, sums, sums); \
	FADD_ALL(25, sums+1, sums+1); \
	FADD_ALL(26, sums+2, sums+2); \
	FADD_ALL(27, sums+3, sums+3)

// The floor is in V16.
#define RAISE(sums) \
	FMAX_ALL(16, sums, sums); \
	FMAX_ALL(16, sums+1, sums+1); \
	FMAX_ALL(16, sums+2, sums+2); \
	FMAX_ALL(16, sums+3, sums+3)

// func addTile(sums, a, b *float32, cols, rowStep, colStep, depth int, floor float32)
TEXT ·addTile(SB), NOSPLIT, $0-60
	MOVD sums+0(FP), R0
	MOVD a+8(FP), R1
	MOVD b+16(FP), R2
	MOVD cols+24(FP), R3
	MOVD rowStep+32(FP), R4
	MOVD colStep+40(FP), R5
	MOVD depth+48(FP), R6

	// From numbers to bytes. R7 is two rows of a, and R8 three.
	LSL $2, R3
	LSL $2, R4
	LSL $2, R5
	ADD R4, R4, R7
	ADD R4, R7, R8

	MOVD   R0, R9
	VLD1.P (R9)(R3), [V0.S4, V1.S4, V2.S4, V3.S4]
	VLD1.P (R9)(R3), [V4.S4, V5.S4, V6.S4, V7.S4]
	VLD1.P (R9)(R3), [V8.S4, V9.S4, V10.S4, V11.S4]
	VLD1.P (R9)(R3), [V12.S4, V13.S4, V14.S4, V15.S4]

loop:
	VLD1.P (R2)(R3), [V16.S4, V17.S4, V18.S4, V19.S4]
	FMOVS  (R1), F20
	FMOVS  (R1)(R4), F21
	FMOVS  (R1)(R7), F22
	FMOVS  (R1)(R8), F23
	STEP(20, 0)
	STEP(21, 4)
	STEP(22, 8)
	STEP(23, 12)
	ADD    R5, R1
	SUB    $1, R6
	CBNZ   R6, loop

	MOVWU floor+56(FP), R9
	VDUP  R9, V16.S4
	RAISE(0)
	RAISE(4)
	RAISE(8)
	RAISE(12)
	VST1.P [V0.S4, V1.S4, V2.S4, V3.S4], (R0)(R3)
	VST1.P [V4.S4, V5.S4, V6.S4, V7.S4], (R0)(R3)
	VST1.P [V8.S4, V9.S4, V10.S4, V11.S4], (R0)(R3)
	VST1.P [V12.S4, V13.S4, V14.S4, V15.S4], (R0)(R3)
	RET
