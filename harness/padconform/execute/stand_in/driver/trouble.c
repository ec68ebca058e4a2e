/* What has gone wrong, in words. IREE asks for them, and puts them in its own message. */
#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>

#include "device.h"

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static char trouble[1000];
static status pending;
static bool harness_asks;

/* IREE calls its driver from several threads. */
void lock(void) { pthread_mutex_lock(&mutex); }
void unlock(int *held) { (void)held, pthread_mutex_unlock(&mutex); }

EXPORT const char *padconform_trouble(void) { return trouble; }

/* An error ends IREE's device, and a sweep has more shapes to try. So once the harness has asked
 * for trouble, a launch that fails is kept from IREE, and later ones do nothing until it asks again. */
EXPORT status padconform_take_status(void) {
  LOCKED;
  status taken = pending;
  harness_asks = true, pending = FINE;
  return taken;
}

bool trouble_waits(void) { return harness_asks && pending; }

/* IREE's message ends at a semicolon, so the words have none. */
status refuse(status why, const char *format, ...) {
  if (trouble_waits()) return why;
  const char *verb = why == NOT_MODELLED ? "does not model" : why == INVALID ? "refuses" : "stopped";
  int used = snprintf(trouble, sizeof trouble, "the stand-in %s ", verb);
  va_list rest;
  va_start(rest, format);
  vsnprintf(trouble + used, sizeof trouble - used, format, rest);
  va_end(rest);
  return pending = why;
}
