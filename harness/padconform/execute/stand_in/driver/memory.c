/* Device memory. It is this process's own, and holds junk when it is new. */
#include <stdlib.h>
#include <string.h>

#include "device.h"

/* As both makers' drivers align it. The same gap after each keeps its end from being a start. */
#define ALIGNMENT 256

static allocation *allocations;

static status remember(void *base, size_t size, bool owned) {
  LOCKED;
  allocation *made = malloc(sizeof *made);
  if (!made) return refuse(NO_MEMORY, "for lack of memory");
  *made = (allocation){base, size, owned, allocations};
  allocations = made;
  return FINE;
}

status allocate(void **out, size_t size) {
  if (size > PTRDIFF_MAX || posix_memalign(out, ALIGNMENT, size + ALIGNMENT))
    return refuse(NO_MEMORY, "for lack of %zu bytes", size);
  memset(*out, JUNK, size);
  return remember(*out, size, true);
}

status adopt(void *base, size_t size) { return remember(base, size, false); }

status release(void *base) {
  LOCKED;
  for (allocation **link = &allocations; *link; link = &(*link)->next) {
    allocation *found = *link;
    if (found->base != base) continue;
    *link = found->next;
    if (found->owned) free(base);
    free(found);
    return FINE;
  }
  return base ? refuse(INVALID, "to free what is no allocation") : FINE;
}

const allocation *allocation_at(const void *address) {
  for (const allocation *each = allocations; each; each = each->next)
    if ((uintptr_t)address - (uintptr_t)each->base <= each->size) return each;
  return NULL;
}

/* An address in no allocation is the host's. */
static bool overruns(const void *address, size_t size) {
  const allocation *in = allocation_at(address);
  return in && size > in->size - (size_t)((const char *)address - in->base);
}

status copy(void *to, const void *from, size_t size) {
  LOCKED;
  if (overruns(to, size) || overruns(from, size))
    return refuse(INVALID, "a copy of %zu bytes that runs past an allocation", size);
  memmove(to, from, size);
  return FINE;
}

status fill(void *to, uint32_t pattern, size_t width, size_t count) {
  LOCKED;
  if (count && (!allocation_at(to) || overruns(to, width * count)))
    return refuse(INVALID, "a fill of %zu bytes that runs past an allocation", width * count);
  if ((uintptr_t)to % width) return refuse(INVALID, "a fill that is not aligned to its pattern");
  for (size_t at = 0; at < count; at++) memcpy((char *)to + at * width, &pattern, width);
  return FINE;
}
