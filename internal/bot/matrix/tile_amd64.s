#include "textflag.h"

// One row's step: its number of a, times the row of b in Y8 and Y9, is added to its sums.
#define STEP(factor, left, right) \
	VBROADCASTSS factor, Y10; \
	VMULPS Y8, Y10, Y11; \
	VMULPS Y9, Y10, Y12; \
	VADDPS Y11, left, left; \
	VADDPS Y12, right, right

#define LOAD(left, right) \
	VMOVUPS (AX), left; \
	VMOVUPS 32(AX), right; \
	ADDQ R8, AX

// The floor is in Y8.
#define STORE(left, right) \
	VMAXPS Y8, left, left; \
	VMAXPS Y8, right, right; \
	VMOVUPS left, (DI); \
	VMOVUPS right, 32(DI); \
	ADDQ R8, DI

// func addTile(sums, a, b *float32, cols, rowStep, colStep, depth int, floor float32)
TEXT ·addTile(SB), NOSPLIT, $0-60
	MOVQ sums+0(FP), DI
	MOVQ a+8(FP), SI
	MOVQ b+16(FP), BX
	MOVQ cols+24(FP), R8
	MOVQ rowStep+32(FP), R9
	MOVQ colStep+40(FP), R10
	MOVQ depth+48(FP), CX

	// From numbers to bytes. R11 is three rows of a.
	SHLQ $2, R8
	SHLQ $2, R9
	SHLQ $2, R10
	LEAQ (R9)(R9*2), R11

	MOVQ DI, AX
	LOAD(Y0, Y1)
	LOAD(Y2, Y3)
	LOAD(Y4, Y5)
	LOAD(Y6, Y7)

loop:
	VMOVUPS (BX), Y8
	VMOVUPS 32(BX), Y9
	STEP((SI), Y0, Y1)
	STEP((SI)(R9*1), Y2, Y3)
	STEP((SI)(R9*2), Y4, Y5)
	STEP((SI)(R11*1), Y6, Y7)
	ADDQ R10, SI
	ADDQ R8, BX
	DECQ CX
	JNZ  loop

	VBROADCASTSS floor+56(FP), Y8
	STORE(Y0, Y1)
	STORE(Y2, Y3)
	STORE(Y4, Y5)
	STORE(Y6, Y7)
	VZEROUPPER
	RET
