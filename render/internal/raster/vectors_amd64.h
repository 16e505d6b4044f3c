// What the AVX2 loops share. Go's assembler puts an instruction's operands in the reverse of Intel's order.

// Vectors of eight equal values, from vectors_amd64.s.
#define IOTA      ·vectors+0(SB) // but this is 0 to 7, as floats
#define COUNT     ·vectors+32(SB) // and this as integers
#define EIGHT     ·vectors+64(SB)
#define ONE       ·vectors+96(SB)
#define HALF      ·vectors+128(SB)
#define F256      ·vectors+160(SB)
#define MINUS_ONE ·vectors+192(SB)
#define TWO       ·vectors+224(SB)
#define REACH     ·vectors+256(SB)
#define NEAR      ·vectors+288(SB)
#define SIGN      ·vectors+320(SB)
#define LOW_WORD  ·vectors+352(SB)
#define LOW_BYTES ·vectors+384(SB)
#define W128      ·vectors+416(SB) // in each word
#define W256      ·vectors+448(SB)
#define UNSEEN    ·vectors+480(SB) // the most that each channel differs across an edge that is not smoothed
#define I8        ·vectors+512(SB)
#define TIE       ·vectors+544(SB)
#define GENTLE    ·vectors+576(SB)

// The comparisons of VCMPPS $op, b, a: all are false if either is NaN.
#define LT $0x11
#define LE $0x12
#define GE $0x1d
#define GT $0x1e

// CEIL is ceil(y, lo, hi).
#define CEIL(lo, hi, y) \
	VMAXPS   lo, y, y \
	VMINPS   hi, y, y \
	VROUNDPS $10, y, y

// OFFSETS loads eight unsigned integers into R8 to R15.
#define OFFSETS(at, base) \
	MOVL at+0(base), R8   \
	MOVL at+4(base), R9   \
	MOVL at+8(base), R10  \
	MOVL at+12(base), R11 \
	MOVL at+16(base), R12 \
	MOVL at+20(base), R13 \
	MOVL at+24(base), R14 \
	MOVL at+28(base), R15

// FETCH reads four floats at each of those offsets in bytes, and shuffles them half way to columns, in Y12 to Y15.
// It does the work of four gathers in less time than two.
#define FETCH(at, base) \
	VMOVUPS     at(base)(R8*1), X11            \
	VINSERTF128 $1, at(base)(R12*1), Y11, Y11  \
	VMOVUPS     at(base)(R9*1), X13            \
	VINSERTF128 $1, at(base)(R13*1), Y13, Y13  \
	VUNPCKLPS   Y13, Y11, Y12                  \
	VUNPCKHPS   Y13, Y11, Y13                  \
	VMOVUPS     at(base)(R10*1), X11           \
	VINSERTF128 $1, at(base)(R14*1), Y11, Y11  \
	VMOVUPS     at(base)(R11*1), X15           \
	VINSERTF128 $1, at(base)(R15*1), Y15, Y15  \
	VUNPCKLPS   Y15, Y11, Y14                  \
	VUNPCKHPS   Y15, Y11, Y15

// These give the first to the fourth of what FETCH read, for all eight.
#define FIRST(y)  VUNPCKLPD Y14, Y12, y
#define SECOND(y) VUNPCKHPD Y14, Y12, y
#define THIRD(y)  VUNPCKLPD Y15, Y13, y
#define FOURTH(y) VUNPCKHPD Y15, Y13, y

// MIX leaves p.Mix(q, t) in p, and spoils q, t and Y13 to Y15.
#define MIX(p, q, t) \
	VPSLLD   $16, t, Y13       \
	VPOR     Y13, t, t         \
	VMOVDQU  W256, Y13         \
	VPSUBW   t, Y13, Y13       \
	VPAND    LOW_BYTES, p, Y14 \
	VPAND    LOW_BYTES, q, Y15 \
	VPSRLW   $8, p, p          \
	VPSRLW   $8, q, q          \
	VPMULLW  Y13, Y14, Y14     \
	VPMULLW  t, Y15, Y15       \
	VPMULLW  Y13, p, p         \
	VPMULLW  t, q, q           \
	VPADDW   Y15, Y14, Y14     \
	VPADDW   q, p, p           \
	VPADDW   W128, Y14, Y14    \
	VPADDW   W128, p, p        \
	VPSRLW   $8, Y14, Y14      \
	VPSRLW   $8, p, p          \
	VPSLLW   $8, p, p          \
	VPOR     Y14, p, p
