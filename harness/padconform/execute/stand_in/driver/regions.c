/* What a kernel can address. Every load and store of its passes through here.
 *
 * A kernel's pointer is no address of this process. Its high bits number a region, and the others
 * are an offset. So an access is checked against the one region that its pointer was made from.
 */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "device.h"

/* rewrite.py gives a module's globals the regions from 1 on, in this form. */
#define OFFSET_BITS 44
#define MAX_REGIONS (1 << 19)
/* For the widest vector that is loaded at once. */
#define SCRATCH_BYTES 4096
/* The last word of a descriptor as IREE writes it for gfx9, and for later chips. */
#define PLAIN_BUFFER 0x27000
#define PLAIN_RDNA_BUFFER 0x31027000

typedef enum { NOTHING, ALLOCATION, CONSTANT, SHARED, PRIVATE, SIZES, BUFFER } kind;

static const char *const NAMES[] = {
    [ALLOCATION] = "an allocation",
    [CONSTANT] = "a constant",
    [SHARED] = "shared memory",
    [PRIVATE] = "a thread's own array",
};

static struct region {
  kind kind;
  /* For a buffer, which is AMD's pointer with a size, this is a kernel's pointer. */
  char *base;
  word size;
  /* An allocation that this launch writes: first as it was, then as the first order left it. */
  char *kept;
  /* Whether this block has used this shared memory, and whether the launch has been charged. */
  bool used, charged;
} regions[MAX_REGIONS];

/* Those below `lasting` are there for the whole launch. */
static word count, lasting, sizes_region, shared_left;
static bool needs_alignment;
static char scratch[SCRATCH_BYTES];

static word add(kind kind, const void *base, word size) {
  if (count == MAX_REGIONS) stop(NOT_MODELLED, "%d buffers and arrays in one block", MAX_REGIONS);
  if (kind == SHARED || kind == PRIVATE) {
    if (posix_memalign((void **)&base, 64, size + 1)) stop(NO_MEMORY, "for lack of memory");
    memset((void *)base, JUNK, size);
  }
  regions[count] = (struct region){.kind = kind, .base = (char *)base, .size = size};
  return count++ << OFFSET_BITS;
}

static void drop_from(word first) {
  for (; count > first; count--) {
    struct region *last = &regions[count - 1];
    if (last->kind == SHARED || last->kind == PRIVATE) free(last->base);
    if (last->kept) free(last->kept);
  }
}

void begin_regions(const chip *chip, const globals *globals, unsigned shared, const void *sizes,
                   size_t bytes) {
  needs_alignment = chip->needs_alignment, shared_left = chip->max_shared - shared;
  add(NOTHING, NULL, 0);
  for (word at = 0; at < globals->count; at++) {
    char *address = globals->each[at].address;
    word size = globals->each[at].size;
    add(address ? CONSTANT : SHARED, address, address || size ? size : shared);
    regions[count - 1].charged = !size;
  }
  sizes_region = add(SIZES, sizes, bytes);
  lasting = count;
}

word region_of_argument(const void *pointer) {
  const allocation *in = allocation_at(pointer);
  if (!in) return 0;
  word at = 1;
  while (at < count && !(regions[at].kind == ALLOCATION && regions[at].base == in->base)) at++;
  if (at == count) add(ALLOCATION, in->base, in->size), lasting = count;
  return (at << OFFSET_BITS) + ((const char *)pointer - in->base);
}

void forget_private_regions(void) {
  if (count > lasting) drop_from(lasting);
}

void end_regions(void) { drop_from(0); }

void begin_block(void) {
  forget_private_regions();
  for (struct region *each = regions; each < regions + lasting; each++)
    if (each->used) memset(each->base, JUNK, each->size), each->used = false;
}

void rewind_writes(void) {
  for (struct region *each = regions; each < regions + lasting; each++)
    for (word at = 0; each->kept && at < each->size; at += SCRATCH_BYTES) {
      word size = each->size - at < SCRATCH_BYTES ? each->size - at : SCRATCH_BYTES;
      memcpy(scratch, each->base + at, size);
      memcpy(each->base + at, each->kept + at, size);
      memcpy(each->kept + at, scratch, size);
    }
}

int64_t first_difference(void) {
  for (struct region *each = regions; each < regions + lasting; each++)
    if (each->kept && memcmp(each->kept, each->base, each->size))
      for (word at = 0;; at++)
        if (each->kept[at] != each->base[at]) return at;
  return -1;
}

static _Noreturn void stray(const struct region *in, int64_t offset, word size, bool writes) {
  const char *access = writes ? "write" : "read";
  if (in->kind == SIZES) stop(NOT_MODELLED, "byte %" PRId64 " of the implicit arguments", offset);
  if (in->kind == NOTHING) stop(STRAY, "a %s through a pointer to nothing", access);
  stop(STRAY, "a %s of %" PRIu64 " bytes at byte %" PRId64 " of %s of %" PRIu64 " bytes", access,
       size, offset, NAMES[in->kind], in->size);
}

/* A module's arrays are those of all its kernels, so one counts only when this kernel uses it. */
static void use_shared(struct region *array) {
  if (!array->charged && array->size > shared_left)
    stop(INVALID, "to launch with more shared memory than %s has", chip_name());
  shared_left -= array->charged ? 0 : array->size;
  array->used = array->charged = true;
}

EXPORT void *padconform_access(word pointer, word size, word alignment, word writes);

/* The hardware checks each four bytes against the size. Beyond it, it reads 0 and drops a write. */
static void *through_buffer(const struct region *buffer, uint32_t offset, word size, bool writes) {
  word start = (word)buffer->base + offset;
  word inside = offset < buffer->size ? buffer->size - offset : 0;
  if (size <= inside) return padconform_access(start, size, 1, writes);
  if (size > SCRATCH_BYTES || offset + size > 1ull << 32 || (inside && (writes || inside % 4)))
    stop(NOT_MODELLED, "an access that lies across the end of a buffer");
  memset(scratch, 0, size);
  return inside ? memcpy(scratch, padconform_access(start, inside, 1, false), inside) : scratch;
}

/* Where the bytes are. A lane that a mask leaves out has the size 0. */
EXPORT void *padconform_access(word pointer, word size, word alignment, word writes) {
  if (!size) return scratch;
  word number = (pointer + (1ull << (OFFSET_BITS - 1))) >> OFFSET_BITS;
  word offset = pointer - (number << OFFSET_BITS);
  struct region *in = &regions[number < count ? number : 0];
  if (in->kind == BUFFER) return through_buffer(in, offset, size, writes);
  if (offset > in->size || size > in->size - offset) stray(in, offset, size, writes);
  if (needs_alignment && (word)(in->base + offset) & (alignment - 1))
    stop(MISALIGNED, "an access that needs an alignment of %" PRIu64 " bytes at byte %" PRIu64
         " of %s", alignment, offset, NAMES[in->kind]);
  if (writes && in->kind == ALLOCATION && !in->kept) {
    if (!(in->kept = malloc(in->size))) stop(NO_MEMORY, "for lack of memory");
    memcpy(in->kept, in->base, in->size);
  } else if (in->kind == SHARED) {
    if (!in->used) use_shared(in);
  } else if (writes && (in->kind == CONSTANT || in->kind == SIZES)) {
    stop(STRAY, "a write to a constant");
  }
  return in->base + offset;
}

EXPORT word padconform_buffer(word pointer, word stride, word size, word flags) {
  if (stride || (flags != PLAIN_BUFFER && flags != PLAIN_RDNA_BUFFER))
    stop(NOT_MODELLED, "a buffer with the stride %" PRIu64 " and the flags %#" PRIx64, stride, flags);
  return add(BUFFER, (void *)pointer, (uint32_t)size);
}

EXPORT word padconform_private(word size) { return add(PRIVATE, NULL, size); }
EXPORT word padconform_sizes(void) { return sizes_region; }
