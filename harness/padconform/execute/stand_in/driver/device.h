/* A GPU in software, as far as IREE uses one. cuda.c and hip.c give it each maker's interface.
 *
 * PADCONFORM_CHIP     which chip it claims to be, such as sm_75 or gfx942
 * PADCONFORM_KERNELS  a folder in which N.so is the PTX or code object N.image, compiled for this
 *                     processor by rewrite.py. The functions named padconform_* are for it to call.
 */
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define EXPORT __attribute__((visibility("default")))
#define JUNK 0x5A
#define MAX_THREADS 1024
#define DEVICE_NAME "padconform's GPU in software"

typedef uint64_t word;

/* Each maker has its own number for these. */
typedef enum { FINE, INVALID, NO_MEMORY, STRAY, MISALIGNED, FAULT, NOT_MODELLED } status;

/* trouble.c */
status refuse(status why, const char *format, ...) __attribute__((format(printf, 2, 3)));
EXPORT const char *padconform_trouble(void);
bool trouble_waits(void);
void lock(void);
void unlock(int *);
#define LOCKED __attribute__((cleanup(unlock), unused)) int held = (lock(), 0)

/* memory.c */
typedef struct allocation {
  char *base;
  size_t size;
  bool owned;
  struct allocation *next;
} allocation;

status allocate(void **out, size_t size);
status adopt(void *base, size_t size);
status release(void *base);
status copy(void *to, const void *from, size_t size);
status fill(void *to, uint32_t pattern, size_t width, size_t count);
const allocation *allocation_at(const void *address);

/* launch.c. The last two structures are written by rewrite.py. */
typedef struct {
  word max_grid_yz, max_shared;
  /* The threads of a warp or a wave; 0 if that is not known. */
  unsigned lanes;
  bool needs_alignment;
} chip;

typedef struct {
  word count;
  /* Shared memory has no address. The launch gives the size of that which has none. */
  struct { char *address; word size; } each[];
} globals;

typedef struct {
  void (*run)(const word *arguments);
  const char *name;
  const globals *globals;
  /* The last is what CUDA has been told that a launch may ask for, and starts as 0. */
  word waits, max_threads, argument_count, allowed_shared;
  /* 0 for a pointer. */
  word argument_bytes[];
} kernel;

const char *chip_name(void);
status load_module(void **out, const char *image, size_t size);
status find_kernel(const kernel **out, void *module, const char *name);
status launch(const chip *, const kernel *, const unsigned grid[3], const unsigned block[3],
              unsigned shared, void **arguments);
/* Ends the launch from inside a kernel. */
_Noreturn void stop(status why, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* regions.c */
void begin_regions(const chip *, const globals *, unsigned shared, const void *sizes, size_t bytes);
word region_of_argument(const void *pointer);
void begin_block(void);
void forget_private_regions(void);
void rewind_writes(void);
/* The first byte of an allocation that is not as it was before the rewind; -1 if there is none. */
int64_t first_difference(void);
void end_regions(void);

/* threads.c. Kernels read the ids in place, in the order that instructions.py has. */
EXPORT extern struct { word thread[3], block[3], block_size[3], grid_size[3], lane; } padconform_ids;
#define ids padconform_ids
void number_threads(unsigned lanes);
void run_block(const kernel *, const word *arguments, bool backwards);

/* What the lanes of this warp brought to one instruction, and which of them came or have ended. */
typedef struct { word value[64], present, ended; } exchanged;
const exchanged *exchange(word site, word value);
