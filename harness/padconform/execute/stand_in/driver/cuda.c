/* NVIDIA's driver interface, libcuda.so. IREE asks cuGetProcAddress for each function. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "device.h"

/* A launch may ask for more only once cuFuncSetAttribute has allowed it. */
#define USUAL_SHARED (48 * 1024)

static const struct { int code; const char *name; } ERRORS[] = {
    [FINE] = {0, "CUDA_SUCCESS"},
    [INVALID] = {1, "CUDA_ERROR_INVALID_VALUE"},
    [NO_MEMORY] = {2, "CUDA_ERROR_OUT_OF_MEMORY"},
    [STRAY] = {700, "CUDA_ERROR_ILLEGAL_ADDRESS"},
    [MISALIGNED] = {716, "CUDA_ERROR_MISALIGNED_ADDRESS"},
    [FAULT] = {719, "CUDA_ERROR_LAUNCH_FAILED"},
    [NOT_MODELLED] = {801, "CUDA_ERROR_NOT_SUPPORTED"},
};

static int code(status status) { return ERRORS[status].code; }
EXPORT const char *padconform_cuda_error(status status) { return ERRORS[status].name; }
static int capability(void) { return atoi(chip_name() + strcspn(chip_name(), "0123456789")); }

/* The most that a block can ask for, by the table of NVIDIA's programming guide. */
static int max_shared(void) {
  int sm = capability();
  int kib = sm < 70 ? 48 : sm < 75 ? 96 : sm < 80 ? 64 : sm == 80 || sm == 87 ? 163
            : sm < 90 || sm >= 120 ? 99 : 227;
  return kib * 1024;
}

static int error_name(int code, const char **name) {
  status found = FINE;
  while (found < NOT_MODELLED && ERRORS[found].code != code) found++;
  return *name = ERRORS[found].name, 0;
}

static int error_string(int code, const char **text) { return *text = padconform_trouble(), 0; }
/* All work is done by the time that its call returns, so there is nothing to wait for or order. */
static int nothing(void) { return 0; }
static int unknown(void) { return code(refuse(NOT_MODELLED, "CUDA's graphs and memory pools")); }
static int handle(void **out) { return *out = (void *)handle, 0; }
static int version(int *out) { return *out = 12040, 0; }
static int one(int *out) { return *out = 1, 0; }
static int zero(int *out) { return *out = 0, 0; }
static int name(char *out, int size) { return snprintf(out, size, DEVICE_NAME), 0; }
static int uuid(char *out) { return memset(out, 1, 16), 0; }
static int call(void *stream, void (*function)(void *), void *data) { return function(data), 0; }

static int attribute(int *out, unsigned which) {
  int values[] = {
      [1] = MAX_THREADS, [2] = MAX_THREADS, [3] = MAX_THREADS, [4] = 64, /* a block */
      [5] = INT32_MAX, [6] = 65535, [7] = 65535,                         /* a grid */
      [8] = USUAL_SHARED, [97] = max_shared(),                           /* shared memory */
      [10] = 32, [16] = 1,                                  /* a warp, and multiprocessors */
      [75] = capability() / 10, [76] = capability() % 10,
      [89] = 1,                                             /* concurrent managed access */
  };
  return *out = which < sizeof values / sizeof *values ? values[which] : 0, 0;
}

static int allocate_(void **out, size_t size) { return code(allocate(out, size)); }
static int adopt_(void *base, size_t size) { return code(adopt(base, size)); }
static int release_(void *base) { return code(release(base)); }
static int same_address(void **out, void *host) { return *out = host, 0; }
static int copy_(void *to, void *from, size_t size) { return code(copy(to, from, size)); }
static int fill8(void *to, uint8_t with, size_t count) { return code(fill(to, with, 1, count)); }
static int fill16(void *to, uint16_t with, size_t count) { return code(fill(to, with, 2, count)); }
static int fill32(void *to, uint32_t with, size_t count) { return code(fill(to, with, 4, count)); }
static int load(void **out, const char *ptx) { return code(load_module(out, ptx, strlen(ptx))); }

static int function(const kernel **out, void *module, const char *name) {
  return code(find_kernel(out, module, name));
}

static int set_attribute(kernel *kernel, int which, int bytes) {
  enum { DYNAMIC_SHARED = 8 };
  if (which != DYNAMIC_SHARED) return 0;
  if (bytes > max_shared()) return code(refuse(INVALID, "to allow %d bytes of shared memory", bytes));
  return kernel->allowed_shared = bytes, 0;
}

static int launch_(const kernel *kernel, unsigned gx, unsigned gy, unsigned gz, unsigned bx,
                   unsigned by, unsigned bz, unsigned shared, void *stream, void **arguments) {
  chip chip = {.max_grid_yz = 65535, .max_shared = max_shared(), .lanes = 32, .needs_alignment = true};
  if (shared > USUAL_SHARED && shared > kernel->allowed_shared)
    return code(refuse(INVALID, "to launch with %u bytes of shared memory, unannounced", shared));
  if (bz > 64) return code(refuse(INVALID, "to launch a block that is %u threads deep", bz));
  return code(launch(&chip, kernel, (unsigned[]){gx, gy, gz}, (unsigned[]){bx, by, bz}, shared,
                     arguments));
}

EXPORT int cuGetProcAddress(const char *wanted, void **out) {
  static const struct { void *function; const char *names; } FUNCTIONS[] = {
      {cuGetProcAddress, " cuGetProcAddress "},
      {error_name, " cuGetErrorName "},
      {error_string, " cuGetErrorString "},
      {nothing, " cuInit cuCtxDestroy cuCtxSetCurrent cuCtxPushCurrent cuCtxPopCurrent"
                " cuDevicePrimaryCtxRelease cuEventDestroy cuEventQuery cuEventRecord"
                " cuEventSynchronize cuStreamDestroy cuStreamSynchronize cuStreamWaitEvent"
                " cuMemPrefetchAsync cuModuleUnload "},
      {handle, " cuCtxCreate cuDevicePrimaryCtxRetain cuStreamCreate cuEventCreate "},
      {version, " cuDriverGetVersion "},
      {one, " cuDeviceGetCount "},
      {zero, " cuDeviceGet "},
      {name, " cuDeviceGetName "},
      {uuid, " cuDeviceGetUuid "},
      {attribute, " cuDeviceGetAttribute "},
      {call, " cuLaunchHostFunc "},
      {allocate_, " cuMemAlloc cuMemAllocManaged cuMemHostAlloc "},
      {adopt_, " cuMemHostRegister "},
      {release_, " cuMemFree cuMemFreeHost cuMemHostUnregister "},
      {same_address, " cuMemHostGetDevicePointer "},
      {copy_, " cuMemcpyAsync cuMemcpyHtoDAsync "},
      {fill8, " cuMemsetD8Async "},
      {fill16, " cuMemsetD16Async "},
      {fill32, " cuMemsetD32Async "},
      {load, " cuModuleLoadDataEx "},
      {function, " cuModuleGetFunction "},
      {set_attribute, " cuFuncSetAttribute "},
      {launch_, " cuLaunchKernel "},
  };
  char spaced[200];
  snprintf(spaced, sizeof spaced, " %s ", wanted);
  *out = unknown;
  for (size_t at = 0; at < sizeof FUNCTIONS / sizeof *FUNCTIONS; at++)
    if (strstr(FUNCTIONS[at].names, spaced)) *out = FUNCTIONS[at].function;
  return 0;
}
