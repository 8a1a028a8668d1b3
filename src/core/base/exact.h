/* Included before any arithmetic: keeps a vendored build from changing the bits of a result. */
#ifndef VH_BASE_EXACT_H
#define VH_BASE_EXACT_H

#include <float.h>

#if defined(__FAST_MATH__) || defined(_M_FP_FAST)
#error "Voidhelm cannot repeat its results under fast math: build it without"
#endif
#if defined(FLT_EVAL_METHOD) && FLT_EVAL_METHOD == 2
#error "Voidhelm needs doubles that are rounded as doubles: build with -msse2 -mfpmath=sse"
#endif

/* A fused multiply-add rounds once where other processors round twice. GCC fuses only in its GNU
 * dialects, and its pragma hinders inlining, so it gets the pragma only there. */
#if defined(__clang__)
#pragma STDC FP_CONTRACT OFF
#elif defined(_MSC_VER)
#pragma fp_contract(off)
#elif defined(__GNUC__) && !defined(__STRICT_ANSI__) && defined(__FP_FAST_FMA)
#pragma GCC optimize("fp-contract=off")
#endif

#endif
