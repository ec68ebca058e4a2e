"""Launches the kernel `k` through CUDA's or HIP's interface, as a program for a GPU would.

It reads a pickle of its job from the file that is its argument, and writes there what came of it.
"""

import ctypes as c
import os
import pickle
import sys
from pathlib import Path

path = Path(sys.argv[1])
maker, image, buffers, grid, block, shared, allowed = pickle.loads(path.read_bytes())
library = c.CDLL(os.environ["PADCONFORM_DRIVER"])
library.hipGetErrorName.restype = library.hipGetErrorString.restype = c.c_char_p
HIP = {"MemAlloc": "Malloc", "LaunchKernel": "ModuleLaunchKernel"}


def call(name, *arguments):
    if maker == "hip":
        return getattr(library, f"hip{HIP.get(name, name)}")(*arguments)
    function = c.c_void_p()
    library.cuGetProcAddress(f"cu{name}".encode(), c.byref(function))
    return c.CFUNCTYPE(c.c_int)(function.value)(*arguments)


def words(function, code):
    if maker == "hip":
        return call(function, code).decode()
    text = c.c_char_p()
    call(function, code, c.byref(text))
    return text.value.decode()


module, kernel, pointers = c.c_void_p(), c.c_void_p(), [c.c_void_p() for _ in buffers]
sizes = [each if isinstance(each, int) else len(each) for each in buffers]
for pointer, content, size in zip(pointers, buffers, sizes, strict=True):
    assert call("MemAlloc", c.byref(pointer), c.c_size_t(size)) == 0
    if isinstance(content, bytes):
        assert call("MemcpyHtoDAsync", pointer, content, c.c_size_t(size), None) == 0
arguments = (c.c_void_p * len(pointers))(*map(c.addressof, pointers))
code = (
    call("ModuleLoadDataEx", c.byref(module), image)
    or call("ModuleGetFunction", c.byref(kernel), module, b"k")
    or call("FuncSetAttribute", kernel, 8, allowed)  # The most dynamic shared memory.
    or call("LaunchKernel", kernel, *grid, *block, shared, None, arguments, None)
)
error = f"{words('GetErrorName', code)}: {words('GetErrorString', code)}" if code else ""
path.write_bytes(pickle.dumps((error, list(map(c.string_at, pointers, sizes)))))
