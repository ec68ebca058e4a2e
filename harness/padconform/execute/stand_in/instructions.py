"""Rewrites the LLVM instructions of a GPU kernel, so that it can run on the CPU.

Those that need a GPU or touch memory become calls of the GPU emulator's C driver, in `driver/`.
"""

import re
from dataclasses import dataclass
from itertools import count, product
from typing import Final

from padconform.execute.stand_in.builder import Builder, Kind
from padconform.execute.stand_in.llvm import CannotRun, Ref


@dataclass(frozen=True)
class _DriverCall:
    #: The driver's function, without its padconform_.
    function: str
    #: What it gets before the intrinsic's own operands.
    constants: tuple[int, ...] = ()
    #: Whether it waits for other threads. If so, its first argument is the call site's number.
    waits: bool = False


#: Thread id, block id, block size and grid size, in the order of `ids` in driver/device.h.
_XYZ_INTRINSICS: Final = (
    ("nvvm.read.ptx.sreg.tid", "amdgcn.workitem.id"),
    ("nvvm.read.ptx.sreg.ctaid", "amdgcn.workgroup.id"),
    ("nvvm.read.ptx.sreg.ntid",),
    ("nvvm.read.ptx.sreg.nctaid",),
)
_ID_INDICES: Final = {
    f"{name}.{axis}": number
    for number, (names, axis) in enumerate(product(_XYZ_INTRINSICS, "xyz"))
    for name in names
}
_BARRIER: Final = _DriverCall("barrier", waits=True)
#: The driver call for each intrinsic, by its name without "llvm." and the types at its end.
_CALLS: Final = {
    **{
        f"nvvm.shfl.sync.{mode}": _DriverCall("shuffle", (number,), waits=True)
        for number, mode in enumerate(("bfly", "idx", "down", "up"))
    },
    "nvvm.read.ptx.sreg.laneid": _DriverCall("lane"),
    "nvvm.barrier.cta.sync.aligned.all": _BARRIER,
    "amdgcn.s.barrier": _BARRIER,
    "amdgcn.wave.barrier": _DriverCall("warp_barrier", waits=True),
    "amdgcn.update.dpp": _DriverCall("dpp", waits=True),
    "amdgcn.readlane": _DriverCall("read_lane", waits=True),
    "amdgcn.readfirstlane": _DriverCall("read_first_lane", waits=True),
    "amdgcn.ds.bpermute": _DriverCall("permute", waits=True),
    "amdgcn.mbcnt.lo": _DriverCall("count_below", (0,)),
    "amdgcn.mbcnt.hi": _DriverCall("count_below", (1,)),
    "amdgcn.implicitarg.ptr": _DriverCall("sizes"),
    "amdgcn.make.buffer.rsrc": _DriverCall("buffer"),
    "trap": _DriverCall("trap"),
}
#: Optimiser and scheduler hints, which are dropped. Threads here see each other's writes at once.
_HINTS: Final = (
    *("assume", "lifetime.start", "lifetime.end", "experimental.noalias.scope.decl"),
    *("amdgcn.s.waitcnt", "amdgcn.sched.barrier"),
)
_TYPES_AT_END: Final = re.compile(r"(\.(v\d+)?(i|f|bf|p)\d+)+$")


class Instructions:
    def __init__(self, build: Builder) -> None:
        self._build, self._llvm = build, build.llvm
        self._call_site_ids = count()

    def rewrite(self, function: Ref) -> bool:
        """Rewrite the function. Return whether it, or a callee, may wait for other threads."""
        llvm, waits = self._llvm, False
        for instruction in llvm.instructions(function):
            llvm.PositionBuilderBefore(self._build.at, instruction)
            if llvm.IsACallInst(instruction):
                waits |= self._rewrite_call(instruction)
            else:
                self._rewrite_non_call(instruction)
        return waits

    def _replace(self, instruction: Ref, value: Ref = 0) -> None:
        if value:
            self._llvm.ReplaceAllUsesWith(instruction, value)
        self._llvm.InstructionEraseFromParent(instruction)

    def _rewrite_non_call(self, instruction: Ref) -> None:
        llvm, build = self._llvm, self._build
        is_load, is_store = llvm.IsALoadInst(instruction), llvm.IsAStoreInst(instruction)
        if (
            llvm.IsAAtomicRMWInst(instruction)
            or llvm.IsAAtomicCmpXchgInst(instruction)
            or ((is_load or is_store) and llvm.number("GetOrdering", instruction))
        ):
            raise CannotRun("atomic operations")
        if is_load or is_store:
            first = llvm.GetOperand(instruction, 0)
            alignment = llvm.number("GetAlignment", instruction)
            if is_load:
                self._replace(instruction, build.load(llvm.TypeOf(instruction), first, alignment))
            else:
                build.store(first, llvm.GetOperand(instruction, 1), alignment)
                self._replace(instruction)
        elif llvm.IsAAllocaInst(instruction):
            element_size = llvm.SizeOf(llvm.GetAllocatedType(instruction))
            size = llvm.BuildMul(
                build.at, element_size, build.as_word(llvm.GetOperand(instruction, 0)), b""
            )
            pointer = build.from_word(build.call("private", [size]), llvm.TypeOf(instruction))
            self._replace(instruction, pointer)
        elif llvm.IsAFenceInst(instruction):
            self._replace(instruction)
        elif llvm.IsAUnreachableInst(instruction):
            build.call("trap", [])

    def _rewrite_call(self, call: Ref) -> bool:
        """Rewrite a call, and return whether it may wait for other threads."""
        llvm, build = self._llvm, self._build
        callee = llvm.GetCalledValue(call)
        if not llvm.IsAFunction(callee):
            raise CannotRun("inline assembly, or a call through a pointer")
        if not llvm.number("IsDeclaration", callee):
            return True
        full_name = llvm.name(callee)
        name = _TYPES_AT_END.sub("", full_name).removeprefix("llvm.")
        operands = [
            llvm.GetOperand(call, index) for index in range(llvm.number("GetNumArgOperands", call))
        ]
        if not full_name.startswith("llvm."):
            raise CannotRun(f"a call of {full_name}")
        if driver_call := _CALLS.get(name):
            self._call_driver(call, driver_call, operands)
            return driver_call.waits
        if name in _ID_INDICES:
            self._replace(call, build.from_word(build.id(_ID_INDICES[name]), llvm.TypeOf(call)))
        elif name in _HINTS:
            self._replace(call)
        elif name in ("masked.load", "masked.gather"):
            self._replace(call, self._masked_load(call, *operands))
        elif name in ("masked.store", "masked.scatter"):
            self._masked_store(*operands)
            self._replace(call)
        elif name in ("memcpy", "memmove", "memset"):
            self._memory_intrinsic(name, *operands[:3])
            self._replace(call)
        elif name.startswith(("nvvm.", "amdgcn.")) or any(map(self._is_pointer, operands)):
            raise CannotRun(full_name)
        return False

    def _is_pointer(self, value: Ref) -> bool:
        type_ = self._llvm.TypeOf(value)
        if self._build.kind(type_) == Kind.VECTOR:
            type_ = self._llvm.GetElementType(type_)
        return self._build.kind(type_) == Kind.POINTER

    def _call_driver(self, call: Ref, driver_call: _DriverCall, operands: list[Ref]) -> None:
        build, type_ = self._build, self._llvm.TypeOf(call)
        site = [next(self._call_site_ids)] if driver_call.waits else []
        constants = [*site, *driver_call.constants]
        passed = [] if driver_call is _BARRIER else operands
        word = build.call(driver_call.function, [*map(build.constant, constants), *passed])
        self._replace(call, 0 if build.kind(type_) == Kind.VOID else build.from_word(word, type_))

    def _lanes(self, vector: Ref, pointers: Ref, mask: Ref) -> list[tuple[Ref, Ref, Ref]]:
        """Return the index, the pointer and the mask bit of each element of a masked access."""
        llvm, build = self._llvm, self._build
        element, lanes = llvm.GetElementType(vector), []
        if build.bits(element) % 8:
            raise CannotRun("a masked access to parts of bytes")
        for index in map(build.constant, range(llvm.number("GetVectorSize", vector))):
            if build.kind(llvm.TypeOf(pointers)) == Kind.VECTOR:
                pointer = llvm.BuildExtractElement(build.at, pointers, index, b"")
            else:
                pointer = llvm.BuildGEP2(build.at, element, pointers, [index], 1, b"")
            lanes.append((index, pointer, llvm.BuildExtractElement(build.at, mask, index, b"")))
        return lanes

    def _masked_load(self, call: Ref, pointers: Ref, mask: Ref, passthru: Ref) -> Ref:
        llvm, build = self._llvm, self._build
        vector, loaded = llvm.TypeOf(call), passthru
        for index, pointer, enabled in self._lanes(vector, pointers, mask):
            value = build.load(llvm.GetElementType(vector), pointer, 1, enabled)
            loaded = llvm.BuildInsertElement(build.at, loaded, value, index, b"")
        return llvm.BuildSelect(build.at, mask, loaded, passthru, b"")

    def _masked_store(self, values: Ref, pointers: Ref, mask: Ref) -> None:
        llvm, build = self._llvm, self._build
        for index, pointer, enabled in self._lanes(llvm.TypeOf(values), pointers, mask):
            build.store(llvm.BuildExtractElement(build.at, values, index, b""), pointer, 1, enabled)

    def _memory_intrinsic(self, name: str, dest: Ref, source: Ref, size: Ref) -> None:
        llvm, build = self._llvm, self._build
        dest = build.checked(dest, size, writes=True)
        if name == "memset":
            llvm.BuildMemSet(build.at, dest, source, size, 1)
        else:
            llvm.BuildMemMove(build.at, dest, 1, build.checked(source, size, writes=False), 1, size)
