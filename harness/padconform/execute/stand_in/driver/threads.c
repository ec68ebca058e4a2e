/* The threads of one block. Each runs alone until it ends or has to wait for others. */
#define _GNU_SOURCE
#include <setjmp.h>
#include <sys/mman.h>
#include <ucontext.h>

#include "device.h"

/* A kernel's arrays are regions, so its stack holds only what does not fit in registers. */
#define STACK_BYTES (1 << 20)
#define GUARD_BYTES (1 << 16)

__typeof__(ids) ids;

/* swapcontext makes a system call, so it only gets each thread onto its stack, once. */
static struct thread {
  enum { NEW, READY, AT_EXCHANGE, AT_BARRIER, ENDED } state;
  /* Which instruction it waits at, and what it has brought there. */
  word site, value;
  bool has_stack;
  jmp_buf start, resume;
} threads[MAX_THREADS], *current;

static jmp_buf scheduler;
static const kernel *running;
static const word *its_arguments;
static unsigned its_lanes, its_threads;
static struct place { uint16_t x, y, z; } places[MAX_THREADS];
static exchanged last_exchange;

EXPORT word padconform_lane(void) {
  if (!its_lanes) stop(NOT_MODELLED, "the waves of %s", chip_name());
  return ids.lane;
}

/* Once for a launch. Most threads do so little that these divisions would double their time. */
void number_threads(unsigned lanes) {
  unsigned x = ids.block_size[0], y = ids.block_size[1];
  its_lanes = lanes, its_threads = x * y * ids.block_size[2];
  for (unsigned number = 0; number < its_threads; number++)
    places[number] = (struct place){number % x, number / x % y, number / x / y};
}

static void become(unsigned number) {
  struct place place = places[number];
  ids.thread[0] = place.x, ids.thread[1] = place.y, ids.thread[2] = place.z;
  ids.lane = number & (its_lanes - 1);
}

static void thread_main(void) {
  _setjmp(current->start);
  running->run(its_arguments);
  current->state = ENDED;
  _longjmp(scheduler, 1);
}

static _Noreturn void enter_new_stack(void) {
  int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE;
  char *stack = mmap(NULL, STACK_BYTES, PROT_READ | PROT_WRITE, flags, -1, 0);
  if (stack == MAP_FAILED) stop(NO_MEMORY, "for lack of memory");
  mprotect(stack, GUARD_BYTES, PROT_NONE);
  static ucontext_t context;
  getcontext(&context);
  context.uc_stack = (stack_t){.ss_sp = stack, .ss_size = STACK_BYTES};
  makecontext(&context, thread_main, 0);
  current->has_stack = true;
  setcontext(&context);
  __builtin_unreachable();
}

static void run_until_it_waits(unsigned number) {
  become(number);
  current = &threads[number];
  if (_setjmp(scheduler)) return;
  if (!current->has_stack) enter_new_stack();
  _longjmp(current->state == NEW ? current->start : current->resume, 1);
}

static void wait_at(int state, word site, word value) {
  current->state = state, current->site = site, current->value = value;
  if (!_setjmp(current->resume)) _longjmp(scheduler, 1);
}

EXPORT void padconform_barrier(word site) { wait_at(AT_BARRIER, site, 0); }

const exchanged *exchange(word site, word value) {
  padconform_lane();
  wait_at(AT_EXCHANGE, site, value);
  return &last_exchange;
}

/* Lets those threads go on that are in this state. Returns whether there were any. */
static bool wake(struct thread *first, unsigned count, unsigned state, const char *what) {
  const struct thread *seen = NULL;
  for (struct thread *each = first; each < first + count; each++) {
    if (each->state != state) continue;
    if (seen && seen->site != each->site) stop(NOT_MODELLED, "threads that wait at %s", what);
    seen = each, each->state = READY;
  }
  return seen;
}

/* Until each of its threads is at a barrier or has ended. */
static void run_warp(unsigned first, unsigned count, bool backwards) {
  struct thread *warp = &threads[first];
  do {
    for (unsigned step = 0; step < count; step++) {
      unsigned lane = backwards ? count - 1 - step : step;
      if (warp[lane].state <= READY) run_until_it_waits(first + lane);
    }
    last_exchange.present = 0, last_exchange.ended = count < 64 ? ~0ull << count : 0;
    for (unsigned lane = 0; lane < count; lane++) {
      last_exchange.value[lane] = warp[lane].value;
      last_exchange.present |= (word)(warp[lane].state == AT_EXCHANGE) << lane;
      last_exchange.ended |= (word)(warp[lane].state == ENDED) << lane;
    }
  } while (wake(warp, count, AT_EXCHANGE, "different shuffles"));
}

void run_block(const kernel *kernel, const word *arguments, bool backwards) {
  unsigned count = its_threads;
  running = kernel, its_arguments = arguments;
  begin_block();
  if (!kernel->waits) {
    for (unsigned step = 0; step < count; step++) {
      become(backwards ? count - 1 - step : step);
      kernel->run(arguments);
      forget_private_regions();
    }
    return;
  }
  unsigned width = its_lanes ?: 32, warps = (count + width - 1) / width;
  for (unsigned number = 0; number < count; number++) threads[number].state = NEW;
  do {
    for (unsigned step = 0; step < warps; step++) {
      unsigned first = (backwards ? warps - 1 - step : step) * width;
      run_warp(first, count - first < width ? count - first : width, backwards);
    }
  } while (wake(threads, count, AT_BARRIER, "different barriers"));
}
