/* AMD's driver interface, libamdhip64.so. IREE will not open it unless it has every function. */
#include <elf.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "device.h"

#define MAX_SHARED (strcmp(chip_name(), "gfx950") ? 64 * 1024 : 160 * 1024)

static const struct { int code; const char *name; } ERRORS[] = {
    [FINE] = {0, "hipSuccess"},
    [INVALID] = {1, "hipErrorInvalidValue"},
    [NO_MEMORY] = {2, "hipErrorOutOfMemory"},
    [STRAY] = {700, "hipErrorIllegalAddress"},
    [MISALIGNED] = {700, "hipErrorIllegalAddress"},
    [FAULT] = {719, "hipErrorLaunchFailure"},
    [NOT_MODELLED] = {801, "hipErrorNotSupported"},
};

static int code(status status) { return ERRORS[status].code; }
EXPORT const char *padconform_hip_error(status status) { return ERRORS[status].name; }
/* Later chips have waves of 32 or of 64, and a kernel's IR does not say which. */
static unsigned lanes(void) { return strncmp(chip_name(), "gfx9", 4) ? 0 : 64; }

EXPORT const char *hipGetErrorName(int code) {
  status found = FINE;
  while (found < NOT_MODELLED && ERRORS[found].code != code) found++;
  return ERRORS[found].name;
}

EXPORT const char *hipGetErrorString(int code) { return padconform_trouble(); }

/* hipDeviceProp_tR0000, up to the last field that is of interest. */
typedef struct {
  char name[256];
  size_t global_memory, shared_per_block;
  int registers, lanes, max_threads, max_block[3], max_grid[3], clock, memory_clock, bus_width;
  size_t constant_memory;
  int major, minor, multiprocessors, l2, threads_per_multiprocessor, mode, instruction_clock;
  int features, concurrent_kernels, pci[3];
  size_t shared_per_multiprocessor;
  int on_board_with_others, can_map_host_memory, number;
  char chip[256];
  int integrated;
} properties;

EXPORT int hipGetDeviceProperties(properties *out) {
  /* A chip's name is its major version, and then one digit each for its minor and its stepping. */
  const char *digits = chip_name() + strlen("gfx");
  long number = strlen(chip_name()) > strlen("gfx") ? strtol(digits, NULL, 16) : 0;
  *out = (properties){
      .name = DEVICE_NAME, .global_memory = 1ull << 36, .shared_per_block = MAX_SHARED,
      .lanes = lanes() ?: 32, .max_threads = MAX_THREADS, .multiprocessors = 1,
      .max_block = {MAX_THREADS, MAX_THREADS, MAX_THREADS}, .max_grid = {INT32_MAX, 65536, 65536},
      .major = (number >> 12) * 10 + (number >> 8 & 15), .minor = number >> 4 & 15,
      .shared_per_multiprocessor = MAX_SHARED, .can_map_host_memory = 1,
  };
  snprintf(out->chip, sizeof out->chip, "%s%s", chip_name(), lanes() ? ":sramecc+:xnack-" : "");
  return 0;
}

EXPORT int hipDeviceGetAttribute(int *out, unsigned which) {
  int values[] = {
      [9] = 1,                                                    /* concurrent managed access */
      [26] = MAX_THREADS, [27] = MAX_THREADS, [28] = MAX_THREADS, [56] = MAX_THREADS, /* a block */
      [29] = INT32_MAX, [30] = 65536, [31] = 65536,               /* a grid */
      [63] = 1, [87] = lanes() ?: 32,                             /* multiprocessors, and a wave */
      [74] = MAX_SHARED, [75] = MAX_SHARED,
  };
  return *out = which < sizeof values / sizeof *values ? values[which] : 0, 0;
}

EXPORT int hipModuleLoadDataEx(void **out, const Elf64_Ehdr *image) {
  if (memcmp(image, ELFMAG, SELFMAG)) return code(refuse(NOT_MODELLED, "a bundle of code objects"));
  size_t size = image->e_shoff + image->e_shnum * image->e_shentsize;
  return code(load_module(out, (const char *)image, size));
}

EXPORT int hipModuleGetFunction(const kernel **out, void *module, const char *name) {
  return code(find_kernel(out, module, name));
}

/* Registers and the like are for AMD's code generator to know, and are given as 0. */
EXPORT int hipFuncGetAttribute(int *out, int which, const kernel *kernel) {
  enum { THREADS = 0, DYNAMIC_SHARED = 8 };
  return *out = which == THREADS ? kernel->max_threads : which == DYNAMIC_SHARED ? MAX_SHARED : 0, 0;
}

EXPORT int hipModuleLaunchKernel(const kernel *kernel, unsigned gx, unsigned gy, unsigned gz,
                                 unsigned bx, unsigned by, unsigned bz, unsigned shared,
                                 void *stream, void **arguments) {
  chip chip = {.max_grid_yz = 65536, .max_shared = MAX_SHARED, .lanes = lanes()};
  if ((word)gx * bx > UINT32_MAX) return code(refuse(INVALID, "to launch 2^32 threads along x"));
  return code(launch(&chip, kernel, (unsigned[]){gx, gy, gz}, (unsigned[]){bx, by, bz}, shared,
                     arguments));
}

EXPORT int hipGetDeviceCount(int *out) { return *out = 1, 0; }
EXPORT int hipDeviceGet(int *out) { return *out = 0, 0; }
EXPORT int hipDeviceGetName(char *out, int size) { return snprintf(out, size, DEVICE_NAME), 0; }
EXPORT int hipDeviceGetUuid(char *out) { return memset(out, '1', 16), 0; }
EXPORT int hipLaunchHostFunc(void *stream, void (*call)(void *), void *data) { return call(data), 0; }
EXPORT int hipHostRegister(void *base, size_t size) { return code(adopt(base, size)); }
EXPORT int hipHostGetDevicePointer(void **out, void *host) { return *out = host, 0; }
EXPORT int hipMemsetD8Async(void *to, uint8_t with, size_t n) { return code(fill(to, with, 1, n)); }
EXPORT int hipMemsetD16Async(void *to, uint16_t with, size_t n) { return code(fill(to, with, 2, n)); }
EXPORT int hipMemsetD32Async(void *to, uint32_t with, size_t n) { return code(fill(to, with, 4, n)); }

#define FILLS(name) EXPORT int name(void *to, uint8_t with, size_t n) { return code(fill(to, with, 1, n)); }
FILLS(hipMemset) FILLS(hipMemsetAsync)

#define ALLOCATES(name) EXPORT int name(void **out, size_t size) { return code(allocate(out, size)); }
ALLOCATES(hipMalloc) ALLOCATES(hipMallocAsync) ALLOCATES(hipMallocManaged) ALLOCATES(hipHostMalloc)

#define RELEASES(name) EXPORT int name(void *base) { return code(release(base)); }
RELEASES(hipFree) RELEASES(hipFreeAsync) RELEASES(hipHostFree) RELEASES(hipHostUnregister)

#define COPIES(name) EXPORT int name(void *to, void *from, size_t n) { return code(copy(to, from, n)); }
COPIES(hipMemcpy) COPIES(hipMemcpyAsync) COPIES(hipMemcpyHtoDAsync)

#define HANDLE(name) EXPORT int name(void **out) { return *out = (void *)ERRORS, 0; }
HANDLE(hipCtxGetCurrent) HANDLE(hipDevicePrimaryCtxRetain) HANDLE(hipStreamCreateWithFlags)
HANDLE(hipEventCreate) HANDLE(hipEventCreateWithFlags)

/* All work is done by the time that its call returns, so there is nothing to wait for or order. */
#define NOTHING(name) EXPORT int name(void) { return 0; }
NOTHING(hipInit) NOTHING(hipSetDevice) NOTHING(hipGetLastError) NOTHING(hipCtxSetCurrent)
NOTHING(hipCtxPushCurrent) NOTHING(hipCtxPopCurrent) NOTHING(hipDevicePrimaryCtxRelease)
NOTHING(hipEventDestroy) NOTHING(hipEventQuery) NOTHING(hipEventRecord) NOTHING(hipEventSynchronize)
NOTHING(hipStreamDestroy) NOTHING(hipStreamSynchronize) NOTHING(hipStreamWaitEvent)
NOTHING(hipMemPrefetchAsync) NOTHING(hipFuncSetAttribute) NOTHING(hipModuleUnload)

#define UNKNOWN(name) EXPORT int name(void) { return code(refuse(NOT_MODELLED, #name)); }
UNKNOWN(hipDeviceCanAccessPeer) UNKNOWN(hipDeviceEnablePeerAccess) UNKNOWN(hipEventElapsedTime)
UNKNOWN(hipLaunchKernel) UNKNOWN(hipModuleGetGlobal)
UNKNOWN(hipModuleLoadData) UNKNOWN(hipGraphAddEmptyNode) UNKNOWN(hipGraphAddEventRecordNode)
UNKNOWN(hipGraphAddKernelNode) UNKNOWN(hipGraphAddMemsetNode) UNKNOWN(hipGraphCreate)
UNKNOWN(hipGraphDestroy) UNKNOWN(hipGraphExecDestroy) UNKNOWN(hipGraphInstantiate)
UNKNOWN(hipGraphLaunch) UNKNOWN(hipMallocFromPoolAsync) UNKNOWN(hipMemPoolCreate)
UNKNOWN(hipMemPoolDestroy) UNKNOWN(hipMemPoolGetAttribute) UNKNOWN(hipMemPoolSetAttribute)
UNKNOWN(hipMemPoolTrimTo)
