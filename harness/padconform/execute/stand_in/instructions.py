"""Replaces each instruction that needs a GPU, or touches memory, by a call of the driver."""

import re
from dataclasses import dataclass
from itertools import count, product
from typing import Final

from padconform.execute.stand_in.builder import Builder, Kind
from padconform.execute.stand_in.llvm import CannotRun, Ref


@dataclass(frozen=True)
class _Call:
    #: The driver's function, without its padconform_.
    function: str
    #: What it gets before the intrinsic's own operands.
    constants: tuple[int, ...] = ()
    #: Whether other threads have to come there too. It then gets the instruction's number first.
    waits: bool = False


#: In the order of `ids` in the driver.
_TRIPLES: Final = (
    ("nvvm.read.ptx.sreg.tid", "amdgcn.workitem.id"),
    ("nvvm.read.ptx.sreg.ctaid", "amdgcn.workgroup.id"),
    ("nvvm.read.ptx.sreg.ntid",),
    ("nvvm.read.ptx.sreg.nctaid",),
)
_IDS: Final = {
    f"{name}.{axis}": number
    for number, (names, axis) in enumerate(product(_TRIPLES, "xyz"))
    for name in names
}
_BARRIER: Final = _Call("barrier", waits=True)
#: By an intrinsic's name, without "llvm." and the types at its end.
_CALLS: Final = {
    **{
        f"nvvm.shfl.sync.{mode}": _Call("shuffle", (number,), waits=True)
        for number, mode in enumerate(("bfly", "idx", "down", "up"))
    },
    "nvvm.read.ptx.sreg.laneid": _Call("lane"),
    "nvvm.barrier.cta.sync.aligned.all": _BARRIER,
    "amdgcn.s.barrier": _BARRIER,
    "amdgcn.wave.barrier": _Call("warp_barrier", waits=True),
    "amdgcn.update.dpp": _Call("dpp", waits=True),
    "amdgcn.readlane": _Call("read_lane", waits=True),
    "amdgcn.readfirstlane": _Call("read_first_lane", waits=True),
    "amdgcn.ds.bpermute": _Call("permute", waits=True),
    "amdgcn.mbcnt.lo": _Call("count_below", (0,)),
    "amdgcn.mbcnt.hi": _Call("count_below", (1,)),
    "amdgcn.implicitarg.ptr": _Call("sizes"),
    "amdgcn.make.buffer.rsrc": _Call("buffer"),
    "trap": _Call("trap"),
}
#: Hints to the optimiser and the scheduler. Threads here see each other's writes at once.
_HINTS: Final = (
    *("assume", "lifetime.start", "lifetime.end", "experimental.noalias.scope.decl"),
    *("amdgcn.s.waitcnt", "amdgcn.sched.barrier"),
)
_TYPES_AT_END: Final = re.compile(r"(\.(v\d+)?(i|f|bf|p)\d+)+$")


class Instructions:
    def __init__(self, build: Builder) -> None:
        self._build, self._llvm = build, build.llvm
        self._sites = count()

    def rewrite(self, function: Ref) -> bool:
        """Returns whether a thread can wait for others in it, or in a function that it calls."""
        llvm, waits = self._llvm, False
        for instruction in llvm.instructions(function):
            llvm.PositionBuilderBefore(self._build.at, instruction)
            if llvm.IsACallInst(instruction):
                waits |= self._call(instruction)
            else:
                self._plain(instruction)
        return waits

    def _replace(self, instruction: Ref, value: Ref = 0) -> None:
        if value:
            self._llvm.ReplaceAllUsesWith(instruction, value)
        self._llvm.InstructionEraseFromParent(instruction)

    def _plain(self, instruction: Ref) -> None:
        llvm, build = self._llvm, self._build
        loads, stores = llvm.IsALoadInst(instruction), llvm.IsAStoreInst(instruction)
        if (
            llvm.IsAAtomicRMWInst(instruction)
            or llvm.IsAAtomicCmpXchgInst(instruction)
            or ((loads or stores) and llvm.number("GetOrdering", instruction))
        ):
            raise CannotRun("atomic operations")
        if loads or stores:
            first, alignment = (
                llvm.GetOperand(instruction, 0),
                llvm.number("GetAlignment", instruction),
            )
            if loads:
                self._replace(instruction, build.load(llvm.TypeOf(instruction), first, alignment))
            else:
                build.store(first, llvm.GetOperand(instruction, 1), alignment)
                self._replace(instruction)
        elif llvm.IsAAllocaInst(instruction):
            each = llvm.SizeOf(llvm.GetAllocatedType(instruction))
            size = llvm.BuildMul(
                build.at, each, build.as_word(llvm.GetOperand(instruction, 0)), b""
            )
            made = build.from_word(build.call("private", [size]), llvm.TypeOf(instruction))
            self._replace(instruction, made)
        elif llvm.IsAFenceInst(instruction):
            self._replace(instruction)
        elif llvm.IsAUnreachableInst(instruction):
            build.call("trap", [])

    def _call(self, call: Ref) -> bool:
        llvm, build = self._llvm, self._build
        callee = llvm.GetCalledValue(call)
        if not llvm.IsAFunction(callee):
            raise CannotRun("inline assembly, or a call through a pointer")
        if not llvm.number("IsDeclaration", callee):
            return True
        whole = llvm.name(callee)
        name = _TYPES_AT_END.sub("", whole).removeprefix("llvm.")
        operands = [
            llvm.GetOperand(call, at) for at in range(llvm.number("GetNumArgOperands", call))
        ]
        if not whole.startswith("llvm."):
            raise CannotRun(f"a call of {whole}")
        if known := _CALLS.get(name):
            self._driver(call, known, operands)
            return known.waits
        if name in _IDS:
            self._replace(call, build.from_word(build.id(_IDS[name]), llvm.TypeOf(call)))
        elif name in _HINTS:
            self._replace(call)
        elif name in ("masked.load", "masked.gather"):
            self._replace(call, self._masked_load(call, *operands))
        elif name in ("masked.store", "masked.scatter"):
            self._masked_store(*operands)
            self._replace(call)
        elif name in ("memcpy", "memmove", "memset"):
            self._in_bulk(name, *operands[:3])
            self._replace(call)
        elif name.startswith(("nvvm.", "amdgcn.")) or any(map(self._points, operands)):
            raise CannotRun(whole)
        return False

    def _points(self, value: Ref) -> bool:
        type_ = self._llvm.TypeOf(value)
        if self._build.kind(type_) == Kind.VECTOR:
            type_ = self._llvm.GetElementType(type_)
        return self._build.kind(type_) == Kind.POINTER

    def _driver(self, call: Ref, known: _Call, operands: list[Ref]) -> None:
        build, type_ = self._build, self._llvm.TypeOf(call)
        constants = [next(self._sites), *known.constants] if known.waits else known.constants
        passed = [] if known is _BARRIER else operands
        word = build.call(known.function, [*map(build.constant, constants), *passed])
        self._replace(call, 0 if build.kind(type_) == Kind.VOID else build.from_word(word, type_))

    def _lanes(self, vector: Ref, pointers: Ref, mask: Ref) -> list[tuple[Ref, Ref, Ref]]:
        """The index, the pointer and the mask of each element of a masked access."""
        llvm, build = self._llvm, self._build
        element, found = llvm.GetElementType(vector), []
        if build.bits(element) % 8:
            raise CannotRun("a masked access to parts of bytes")
        for index in map(build.constant, range(llvm.number("GetVectorSize", vector))):
            if build.kind(llvm.TypeOf(pointers)) == Kind.VECTOR:
                pointer = llvm.BuildExtractElement(build.at, pointers, index, b"")
            else:
                pointer = llvm.BuildGEP2(build.at, element, pointers, [index], 1, b"")
            found.append((index, pointer, llvm.BuildExtractElement(build.at, mask, index, b"")))
        return found

    def _masked_load(self, call: Ref, pointers: Ref, mask: Ref, otherwise: Ref) -> Ref:
        llvm, build = self._llvm, self._build
        vector, loaded = llvm.TypeOf(call), otherwise
        for index, pointer, wanted in self._lanes(vector, pointers, mask):
            value = build.load(llvm.GetElementType(vector), pointer, 1, wanted)
            loaded = llvm.BuildInsertElement(build.at, loaded, value, index, b"")
        return llvm.BuildSelect(build.at, mask, loaded, otherwise, b"")

    def _masked_store(self, values: Ref, pointers: Ref, mask: Ref) -> None:
        llvm, build = self._llvm, self._build
        for index, pointer, wanted in self._lanes(llvm.TypeOf(values), pointers, mask):
            build.store(llvm.BuildExtractElement(build.at, values, index, b""), pointer, 1, wanted)

    def _in_bulk(self, name: str, to: Ref, source: Ref, size: Ref) -> None:
        llvm, build = self._llvm, self._build
        to = build.checked(to, size, writes=True)
        if name == "memset":
            llvm.BuildMemSet(build.at, to, source, size, 1)
        else:
            llvm.BuildMemMove(build.at, to, 1, build.checked(source, size, writes=False), 1, size)
