/* A mock of NVIDIA's driver, which fails as a real one can. Memory is the host's, and no kernel runs.
 *
 * CUDA_CHIP      the compute capability, such as 75
 * CUDA_INIT      what cuInit returns
 * CUDA_LOG       a file that gets a line for each module's target and each launch's grid
 * CUDA_EXCLUSIVE a file to lock, so that a second process gets no context, as in exclusive mode
 * CUDA_FAULT     a file: the launch that removes it faults, and so does every later call
 */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

static int sticky;
static int setting(const char *name) { return getenv(name) ? atoi(getenv(name)) : 0; }
#define LOG(...)                                                       \
  do {                                                                 \
    FILE *log = getenv("CUDA_LOG") ? fopen(getenv("CUDA_LOG"), "a") : 0; \
    if (log) fprintf(log, __VA_ARGS__), fclose(log);                   \
  } while (0)

static int succeed(void) { return 0; }
static int handle(void **out) { return *out = malloc(1), 0; }
static int allocate(void **out, size_t size) { return *out = calloc(size + 1, 1), 0; }
static int copy(void *to, void *from, size_t size) { return memmove(to, from, size), sticky; }

int fake_cuInit(void) { return setting("CUDA_INIT"); }
int fake_cuDriverGetVersion(int *version) { return *version = 12040, 0; }
int fake_cuDeviceGetCount(int *count) { return *count = 1, 0; }
int fake_cuDeviceGet(int *device) { return *device = 0, 0; }
int fake_cuDeviceGetName(char *name, int size) { return snprintf(name, size, "Stand-in"), 0; }
int fake_cuDeviceGetUuid(char *uuid) { return memset(uuid, 0xAB, 16), 0; }
int fake_cuMemHostGetDevicePointer(void **out, void *host) { return *out = host, 0; }
int fake_cuLaunchHostFunc(void *stream, void (*call)(void *), void *data) { return call(data), 0; }

int fake_cuDeviceGetAttribute(int *value, int which) {
  int chip = setting("CUDA_CHIP"), memory_pools = 115;
  *value = which == 75 ? chip / 10 : which == 76 ? chip % 10 : which == memory_pools ? 0 : 49152;
  return 0;
}

int fake_cuGetErrorName(int code, const char **name) {
  *name = code == 803   ? "CUDA_ERROR_SYSTEM_DRIVER_MISMATCH"
          : code == 700 ? "CUDA_ERROR_ILLEGAL_ADDRESS"
          : code == 218 ? "CUDA_ERROR_INVALID_PTX"
          : code == 46  ? "CUDA_ERROR_DEVICE_UNAVAILABLE"
                        : "CUDA_ERROR_INVALID_VALUE";
  return 0;
}
int fake_cuGetErrorString(int code, const char **text) { return *text = "says the stand-in", 0; }

int fake_cuDevicePrimaryCtxRetain(void **context) {
  const char *path = getenv("CUDA_EXCLUSIVE");
  if (path && flock(open(path, O_CREAT | O_RDWR, 0600), LOCK_EX | LOCK_NB)) return 46;
  if (path) usleep(300000);
  return handle(context);
}

int fake_cuModuleLoadDataEx(void **module, const char *ptx) {
  int target = atoi(strstr(ptx, ".target sm_") + strlen(".target sm_"));
  LOG("sm_%d\n", target);
  return target > setting("CUDA_CHIP") ? 218 : handle(module);
}

int fake_cuLaunchKernel(void *kernel, unsigned x, unsigned y, unsigned z) {
  LOG("grid %u %u %u\n", x, y, z);
  if (getenv("CUDA_FAULT") && !unlink(getenv("CUDA_FAULT"))) sticky = 700;
  return sticky ? sticky : x && y && z ? 0 : 1;
}

static int among(const char *name, const char *names) {
  char word[100];
  snprintf(word, sizeof word, " %s ", name);
  return strstr(names, word) != 0;
}

int cuGetProcAddress(const char *name, void **function) {
  char own[100];
  Dl_info here;
  snprintf(own, sizeof own, "fake_%s", name);
  dladdr(cuGetProcAddress, &here);
  *function = dlsym(dlopen(here.dli_fname, RTLD_NOW), own);
  if (among(name, " cuMemAlloc cuMemAllocManaged cuMemHostAlloc ")) *function = allocate;
  if (among(name, " cuMemcpyAsync cuMemcpyHtoDAsync ")) *function = copy;
  if (among(name, " cuStreamCreate cuEventCreate cuModuleGetFunction ")) *function = handle;
  if (among(name, " cuGetProcAddress ")) *function = cuGetProcAddress;
  if (!*function) *function = succeed;
  return 0;
}
