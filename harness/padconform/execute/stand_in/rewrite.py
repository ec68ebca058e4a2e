"""Rewrites the LLVM IR of GPU kernels to run on this processor and call the C driver in `driver/`.

That driver emulates the GPU. It reads the tables that are added to the module: one of the globals,
and one for each kernel. `driver/device.h` describes them.
"""

import platform
from math import prod
from typing import Final

from padconform.execute.stand_in.builder import Builder, Kind
from padconform.execute.stand_in.instructions import Instructions
from padconform.execute.stand_in.llvm import CannotRun, Llvm, Ref
from padconform.execute.stand_in.narrow_floats import move_as_integers

#: In these, a pointer has 64 bits in every address space that a GPU uses.
LAYOUTS: Final = {
    "x86_64": "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128",
    "aarch64": "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64"
    "-S128-Fn32",
}
#: A kernel's pointer is a region number above an offset of this many bits; see driver/regions.c.
_OFFSET_BITS: Final = 44
_SHARED_SPACE: Final = 3
_MAX_THREADS: Final = 1024
#: LLVM's numbers for the calling conventions amdgpu_kernel and ptx_kernel.
_KERNEL_CONVENTIONS: Final = (91, 71)
_C_CONVENTION: Final = 0
_PRIVATE_LINKAGE: Final = 9
_FUNCTION_INDEX: Final = 0xFFFFFFFF
#: These change what a kernel computes. Every other attribute is for the optimiser, and is dropped.
_SEMANTIC_ATTRIBUTES: Final = ("byref", "byval", "denormal_fpenv")


def for_host(llvm: Llvm, module: Ref) -> None:
    """Rewrite the module for this processor. Raise `CannotRun` if the driver cannot support it."""
    machine = platform.machine()
    if machine not in LAYOUTS:
        raise CannotRun(f"any kernel on a {machine} processor")
    llvm.StripModuleDebugInfo(module)
    llvm.SetTarget(module, f"{machine}-unknown-linux-gnu".encode())
    llvm.SetDataLayout(module, LAYOUTS[machine].encode())
    build = Builder(llvm, module)
    functions = llvm.each("Function", module)
    declared = [function for function in functions if llvm.number("IsDeclaration", function)]
    instructions, globals_table = Instructions(build), _add_globals_table(build)
    for function in (function for function in functions if function not in declared):
        waits = instructions.rewrite(function)
        move_as_integers(build, function)
        if llvm.number("GetFunctionCallConv", function) in _KERNEL_CONVENTIONS:
            _add_launch_table(build, function, globals_table, waits)
            llvm.SetFunctionCallConv(function, _C_CONVENTION)
        _drop_attributes(llvm, function)
    for function in declared:
        if not llvm.GetFirstUse(function):
            llvm.DeleteFunction(function)


def _add_table(build: Builder, name: str, entries: list[Ref]) -> Ref:
    llvm = build.llvm
    content = llvm.ConstStructInContext(build.context, entries, len(entries), False)
    table = llvm.AddGlobal(build.module, llvm.TypeOf(content), name.encode())
    llvm.SetInitializer(table, content)
    return table


def _add_globals_table(build: Builder) -> Ref:
    """Give each global a memory region, and return their table.

    All shared memory whose size is given at launch is one and the same region.
    """
    llvm, entries, dynamic_id = build.llvm, list[Ref](), 0
    for variable in llvm.each("Global", build.module):
        if not llvm.GetFirstUse(variable):
            continue
        # Each global has two entries, its address and its size. Regions are numbered from 1.
        type_, region_id = llvm.TypeOf(variable), len(entries) // 2 + 1
        address, size = build.constant(0), llvm.SizeOf(llvm.GlobalGetValueType(variable))
        external = llvm.number("IsDeclaration", variable)
        shared = llvm.number("GetPointerAddressSpace", type_) == _SHARED_SPACE
        if shared and external:
            region_id = dynamic_id = dynamic_id or region_id
        elif not shared and (external or not llvm.number("IsGlobalConstant", variable)):
            raise CannotRun(f"the global variable {llvm.name(variable)}")
        region = llvm.ConstIntToPtr(build.constant(region_id << _OFFSET_BITS), type_)
        llvm.ReplaceAllUsesWith(variable, region)
        if shared:
            llvm.DeleteGlobal(variable)
        else:
            llvm.SetAlignment(variable, max(64, llvm.number("GetAlignment", variable)))
        entries += [address if shared else variable, size]
    table = _add_table(build, "globals", [build.constant(len(entries) // 2), *entries])
    llvm.SetLinkage(table, _PRIVATE_LINKAGE)
    return table


def _max_block_size(llvm: Llvm, kernel: Ref) -> int:
    def numbers(key: bytes) -> list[int]:
        attribute = llvm.GetStringAttributeAtIndex(kernel, _FUNCTION_INDEX, key, len(key))
        text = llvm.text("GetStringAttributeValue", attribute) if attribute else str(_MAX_THREADS)
        return list(map(int, text.split(",")))

    on_cuda = (prod(numbers(key)) for key in (b"nvvm.maxntid", b"nvvm.reqntid"))
    return min(*on_cuda, numbers(b"amdgpu-flat-work-group-size")[-1])


def _add_launch_table(build: Builder, kernel: Ref, globals_table: Ref, waits: bool) -> None:
    """Add the table from which the driver learns how to launch the kernel."""
    llvm, name = build.llvm, build.llvm.name(kernel)
    types = list(map(llvm.TypeOf, llvm.each("Param", kernel)))
    text = llvm.ConstStringInContext(build.context, name.encode(), len(name.encode()), False)
    sizes = [
        0 if build.kind(type_) == Kind.POINTER else (build.bits(type_) + 7) // 8 for type_ in types
    ]
    # These follow `kernel` in driver/device.h. The 0 is `allowed_shared`.
    fields = [waits, _max_block_size(llvm, kernel), len(sizes), 0, *sizes]
    entries = [
        _add_launcher(build, kernel, types),
        _add_table(build, f"{name}.name", [text]),
        globals_table,
    ]
    _add_table(build, f"{name}.kernel", [*entries, *map(build.constant, fields)])


def _add_launcher(build: Builder, kernel: Ref, types: list[Ref]) -> Ref:
    """Add a function that calls the kernel with the 64-bit words at a pointer as its arguments."""
    llvm, at = build.llvm, build.at
    type_ = llvm.FunctionType(llvm.VoidTypeInContext(build.context), [build.pointer], 1, False)
    launcher = llvm.AddFunction(build.module, f"{llvm.name(kernel)}.run".encode(), type_)
    llvm.PositionBuilderAtEnd(at, llvm.AppendBasicBlockInContext(build.context, launcher, b""))
    arguments = []
    for index, parameter_type in enumerate(types):
        offset = [build.constant(index)]
        address = llvm.BuildGEP2(at, build.word, llvm.GetParam(launcher, 0), offset, 1, b"")
        arguments.append(
            build.from_word(llvm.BuildLoad2(at, build.word, address, b""), parameter_type)
        )
    llvm.BuildCall2(at, llvm.GlobalGetValueType(kernel), kernel, arguments, len(arguments), b"")
    llvm.BuildRetVoid(at)
    return launcher


def _drop_attributes(llvm: Llvm, function: Ref) -> None:
    meaningful = {
        llvm.number("GetEnumAttributeKindForName", name.encode(), len(name)): name
        for name in _SEMANTIC_ATTRIBUTES
    }
    for index in (_FUNCTION_INDEX, *range(llvm.number("CountParams", function) + 1)):
        for attribute in llvm.attributes(function, index):
            if llvm.number("IsStringAttribute", attribute):
                key = llvm.text("GetStringAttributeKind", attribute).encode()
                llvm.RemoveStringAttributeAtIndex(function, index, key, len(key))
            elif (kind := llvm.number("GetEnumAttributeKind", attribute)) in meaningful:
                raise CannotRun(f"the attribute {meaningful[kind]}")
            else:
                llvm.RemoveEnumAttributeAtIndex(function, index, kind)
