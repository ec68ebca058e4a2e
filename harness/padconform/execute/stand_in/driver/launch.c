/* Loads a module's kernels, and runs one over its grid: forwards, and then again backwards. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <inttypes.h>
#include <setjmp.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "device.h"

static jmp_buf stopped;
static status why_stopped;
static const kernel *launched;

const char *chip_name(void) { return getenv("PADCONFORM_CHIP") ?: ""; }

static bool holds(FILE *file, const char *image, size_t size) {
  size_t at = 0;
  while (at < size && getc_unlocked(file) == (unsigned char)image[at]) at++;
  return at == size;
}

status load_module(void **out, const char *image, size_t size) {
  const char *folder = getenv("PADCONFORM_KERNELS") ?: ".";
  char path[5000];
  for (int number = 0;; number++) {
    snprintf(path, sizeof path, "%s/%d.image", folder, number);
    FILE *file = fopen(path, "rb");
    if (!file) return refuse(NOT_MODELLED, "a module whose LLVM IR it was not given");
    bool found = holds(file, image, size);
    fclose(file);
    if (!found) continue;
    /* IREE opened this library for itself alone, and the kernels call into it. */
    Dl_info self;
    dladdr(load_module, &self);
    dlopen(self.dli_fname, RTLD_NOW | RTLD_NOLOAD | RTLD_GLOBAL);
    snprintf(path, sizeof path, "%s/%d.so", folder, number);
    if ((*out = dlopen(path, RTLD_NOW))) return FINE;
    return refuse(NOT_MODELLED, "kernels that do not load here (%s)", strrchr(dlerror(), ':') + 2);
  }
}

status find_kernel(const kernel **out, void *module, const char *name) {
  char symbol[5000];
  snprintf(symbol, sizeof symbol, "%s.kernel", name);
  return (*out = dlsym(module, symbol)) ? FINE : refuse(NOT_MODELLED, "the kernel %s", name);
}

void stop(status why, const char *format, ...) {
  char what[400];
  va_list rest;
  va_start(rest, format);
  vsnprintf(what, sizeof what, format, rest);
  va_end(rest);
  why_stopped = refuse(why, "%s, in %s", what, launched->name);
  _longjmp(stopped, 1);
}

EXPORT void padconform_trap(void) { stop(FAULT, "a thread that reached a trap"); }

/* A GPU gives some number and goes on, where this processor raises a signal. */
static void on_division(int signal) { stop(NOT_MODELLED, "a division by zero, or one that overflows"); }

static status check_limits(const chip *chip, const unsigned grid[3], const unsigned block[3],
                           unsigned shared) {
  word threads = (word)block[0] * block[1] * block[2];
  if (!grid[0] || !grid[1] || !grid[2])
    return refuse(INVALID, "to launch a grid with no blocks, for %s", launched->name);
  if (grid[0] > INT32_MAX || grid[1] > chip->max_grid_yz || grid[2] > chip->max_grid_yz)
    return refuse(INVALID, "to launch a grid over its limit, %u by %u by %u, for %s", grid[0],
                  grid[1], grid[2], launched->name);
  if (!threads || threads > MAX_THREADS || threads > launched->max_threads)
    return refuse(INVALID, "to launch a block of %" PRIu64 " threads, for %s", threads,
                  launched->name);
  if (shared > chip->max_shared)
    return refuse(INVALID, "to launch with %u bytes of shared memory, for %s", shared,
                  launched->name);
  return FINE;
}

static void run_grid(const word *arguments, bool backwards) {
  word x = ids.grid_size[0], y = ids.grid_size[1], count = x * y * ids.grid_size[2];
  for (word step = 0; step < count; step++) {
    word number = backwards ? count - 1 - step : step;
    ids.block[0] = number % x, ids.block[1] = number / x % y, ids.block[2] = number / x / y;
    run_block(launched, arguments, backwards);
  }
}

static void run_both_ways(const chip *chip, const unsigned grid[3], const unsigned block[3],
                          unsigned shared, void **given) {
  if (launched->argument_count && !given) stop(NOT_MODELLED, "arguments that are packed");
  /* How AMD's implicit arguments begin. */
  struct { uint32_t grid[3]; uint16_t block[3], remainder[3]; } sizes = {0};
  for (int axis = 0; axis < 3; axis++) {
    sizes.grid[axis] = ids.grid_size[axis] = grid[axis];
    sizes.block[axis] = ids.block_size[axis] = block[axis];
  }
  begin_regions(chip, launched->globals, shared, &sizes, sizeof sizes);
  word arguments[launched->argument_count + 1];
  for (word at = 0; at < launched->argument_count; at++) {
    arguments[at] = launched->argument_bytes[at] ? 0 : region_of_argument(*(void **)given[at]);
    memcpy(&arguments[at], given[at], launched->argument_bytes[at]);
  }
  number_threads(chip->lanes);
  run_grid(arguments, false);
  rewind_writes();
  run_grid(arguments, true);
  int64_t at = first_difference();
  if (at >= 0)
    stop(FAULT, "a race: byte %" PRId64 " of an allocation depends on the order of the threads", at);
}

status launch(const chip *chip, const kernel *kernel, const unsigned grid[3],
              const unsigned block[3], unsigned shared, void **arguments) {
  LOCKED;
  if (trouble_waits()) return FINE;
  launched = kernel;
  if (!(why_stopped = check_limits(chip, grid, block, shared))) {
    struct sigaction ours = {.sa_handler = on_division, .sa_flags = SA_NODEFER}, theirs;
    sigaction(SIGFPE, &ours, &theirs);
    if (!_setjmp(stopped)) run_both_ways(chip, grid, block, shared, arguments);
    end_regions();
    sigaction(SIGFPE, &theirs, NULL);
  }
  return trouble_waits() ? FINE : why_stopped;
}
