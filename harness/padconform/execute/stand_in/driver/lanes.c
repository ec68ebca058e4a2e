/* How the threads of a warp or a wave pass values, as the makers' manuals define it. */
#include <inttypes.h>

#include "device.h"

/* What the manual calls undefined. */
#define JUNK_WORD (0x0101010101010101ull * JUNK)

static bool has(word lanes, word lane) { return lanes >> lane & 1; }

/* PTX's shfl.sync. The modes are in the order of instructions.py. */
EXPORT word padconform_shuffle(word site, word mode, word members, word value, word b, word c) {
  const exchanged *all = exchange(site, value);
  int lane = ids.lane, offset = b & 31, segment = c >> 8 & 31;
  if (!has(members, lane) || members & ~(all->present | all->ended))
    stop(NOT_MODELLED, "a shuffle that other threads reach than its mask names");
  int bound = (lane & segment) | (c & 31 & ~segment);
  int sources[] = {lane ^ offset, (lane & segment) | (offset & ~segment), lane + offset, lane - offset};
  int source = sources[mode];
  if (mode == 3 ? source < bound : source > bound) return value;
  return has(all->present & members, source) ? all->value[source] : JUNK_WORD;
}

/* -1 if this lane has none. A row is 16 lanes. */
static int dpp_source(int lane, word control) {
  if (control <= 0xFF) return (lane & ~3) | (control >> 2 * (lane & 3) & 3); /* quad_perm */
  if (control == 0x140) return lane ^ 15;                                    /* row_mirror */
  if (control == 0x141) return lane ^ 7;                                     /* row_half_mirror */
  if (control == 0x142) return (lane & ~15) - 1;                             /* row_bcast:15 */
  if (control == 0x143) return lane < 32 ? -1 : 31;                          /* row_bcast:31 */
  stop(NOT_MODELLED, "the DPP control %#" PRIx64, control);
}

/* AMD's data-parallel primitives. A bank is four lanes of a row. */
EXPORT word padconform_dpp(word site, word old, word value, word control, word rows, word banks,
                           word zero_if_none) {
  const exchanged *all = exchange(site, value);
  int lane = ids.lane, source = dpp_source(lane, control);
  if (!has(rows, lane / 16) || !has(banks, lane % 16 / 4)) return old;
  if (source < 0 || !has(all->present, source)) return zero_if_none ? 0 : old;
  return all->value[source];
}

EXPORT word padconform_read_lane(word site, word value, word lane) {
  const exchanged *all = exchange(site, value);
  if (!has(all->present, lane & 63)) stop(NOT_MODELLED, "a read from a lane that is not active");
  return all->value[lane & 63];
}

EXPORT word padconform_read_first_lane(word site, word value) {
  const exchanged *all = exchange(site, value);
  return all->value[__builtin_ctzll(all->present)];
}

/* AMD's ds_bpermute, whose index counts bytes. */
EXPORT word padconform_permute(word site, word index, word value) {
  const exchanged *all = exchange(site, value);
  word source = index / 4 % 64;
  return has(all->present, source) ? all->value[source] : 0;
}

EXPORT void padconform_warp_barrier(word site) { exchange(site, 0); }

EXPORT word padconform_lane(void);

/* AMD's mbcnt, by which a thread learns its lane. `half` is 0 for the low 32 lanes, or 1. */
EXPORT word padconform_count_below(word half, word mask, word start) {
  word below = (1ull << padconform_lane()) - 1;
  return start + __builtin_popcountll(mask << 32 * half & below);
}
