/* The conversions that LLVM calls for 16-bit floats, which not every C compiler's library has.
 *
 * A 16-bit float travels in the low bits of a float's register. A NaN keeps its bits both ways:
 * LLVM also converts where a GPU would only move a value.
 */
#include <math.h>

#include "device.h"

typedef union { float value; uint32_t bits; } single;

/* To the nearest, and to the even one of two. `point` is the number of bits of the fraction. */
static float narrow(double value, uint32_t payload, int point) {
  int bias = (1 << (14 - point)) - 1, exponent;
  uint32_t sign = signbit(value) ? 0x8000 : 0, infinity = 0x7FFF >> point << point;
  if (isnan(value)) return (single){.bits = sign | infinity | (payload ?: 1u << (point - 1))}.value;
  if (isinf(value)) return (single){.bits = sign | infinity}.value;
  frexp(value, &exponent);
  if (!value || --exponent < 1 - bias) exponent = 1 - bias;
  word bits = ((word)(exponent + bias - 1) << point) + rint(ldexp(fabs(value), point - exponent));
  return (single){.bits = sign | (bits < infinity ? bits : infinity)}.value;
}

static uint32_t fraction(float value) { return (single){value}.bits & 0x7FFFFF; }

EXPORT float __truncsfhf2(float value) { return narrow(value, fraction(value) >> 13, 10); }
EXPORT float __truncsfbf2(float value) { return narrow(value, fraction(value) >> 16, 7); }
EXPORT float __truncdfhf2(double value) { return narrow(value, 0, 10); }
EXPORT float __truncdfbf2(double value) { return narrow(value, 0, 7); }

EXPORT float __extendhfsf2(float half) {
  uint32_t bits = (single){half}.bits, magnitude = bits & 0x7FFF;
  single wide = {.bits = magnitude << 13};
  if (magnitude >= 0x7C00) wide.bits |= 0x7F800000;
  else wide.value *= 0x1p112f;
  return (single){.bits = wide.bits | (bits & 0x8000) << 16}.value;
}
