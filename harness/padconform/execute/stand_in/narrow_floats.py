"""Rewrites a function to move its 16-bit floats as integers.

A GPU moves them bit for bit. LLVM's code for a processor may widen them on the way, which quiets a
signalling NaN, and so would cause a failure that no real GPU has.
"""

from typing import Final

from padconform.execute.stand_in.builder import Builder, Kind
from padconform.execute.stand_in.llvm import Ref

#: Each kind of instruction that only passes its operands on, and the function that builds it.
_MOVES: Final = {
    "IsASelectInst": "BuildSelect",
    "IsAInsertElementInst": "BuildInsertElement",
    "IsAExtractElementInst": "BuildExtractElement",
    "IsAShuffleVectorInst": "BuildShuffleVector",
    "IsAFreezeInst": "BuildFreeze",
}
_UNDEF_LANE: Final = 0xFFFFFFFF


def move_as_integers(build: Builder, function: Ref) -> None:
    llvm = build.llvm
    for instruction in llvm.instructions(function):
        llvm.PositionBuilderBefore(build.at, instruction)
        type_ = llvm.TypeOf(instruction)
        if llvm.IsAStoreInst(instruction):
            llvm.SetOperand(instruction, 0, _as_integers(build, llvm.GetOperand(instruction, 0)))
        elif _integer_type(build, type_) != type_ and (
            replacement := _integer_move(build, instruction)
        ):
            after = instruction
            while llvm.IsAPHINode(after):
                after = llvm.GetNextInstruction(after)
            llvm.PositionBuilderBefore(build.at, after)
            llvm.ReplaceAllUsesWith(
                instruction, llvm.BuildBitCast(build.at, replacement, type_, b"")
            )
            llvm.InstructionEraseFromParent(instruction)
    # Fold chains of bitcasts, so that a value stays an integer from one move to the next.
    for cast in filter(llvm.IsABitCastInst, llvm.instructions(function)):
        while llvm.IsABitCastInst(inner := llvm.GetOperand(cast, 0)):
            llvm.SetOperand(cast, 0, llvm.GetOperand(inner, 0))


def _integer_type(build: Builder, type_: Ref) -> Ref:
    """Return the type with i16 in place of each 16-bit float."""
    llvm, kind = build.llvm, build.kind(type_)
    if kind == Kind.VECTOR:
        element = _integer_type(build, llvm.GetElementType(type_))
        return llvm.VectorType(element, llvm.number("GetVectorSize", type_))
    return llvm.Int16TypeInContext(build.context) if kind in (Kind.HALF, Kind.BFLOAT) else type_


def _as_integers(build: Builder, value: Ref) -> Ref:
    llvm = build.llvm
    return llvm.BuildBitCast(build.at, value, _integer_type(build, llvm.TypeOf(value)), b"")


def _integer_move(build: Builder, move: Ref) -> Ref:
    """Build the same move on integers, or return 0 if the instruction is not a move."""
    llvm, type_ = build.llvm, _integer_type(build, build.llvm.TypeOf(move))
    operands = [
        llvm.GetOperand(move, index) for index in range(llvm.number("GetNumOperands", move))
    ]
    if llvm.IsALoadInst(move):
        replacement = llvm.BuildLoad2(build.at, type_, operands[0], b"")
        llvm.SetAlignment(replacement, 1)
        return replacement
    if llvm.IsAPHINode(move):
        replacement, incoming = llvm.BuildPhi(build.at, type_, b""), dict[Ref, Ref]()
        for index, value in enumerate(operands):
            block = llvm.GetIncomingBlock(move, index)
            llvm.PositionBuilderBefore(build.at, llvm.GetBasicBlockTerminator(block))
            incoming[block] = incoming.get(block) or _as_integers(build, value)
            llvm.AddIncoming(replacement, [incoming[block]], [block], 1)
        return replacement
    build_function = next((name for test, name in _MOVES.items() if getattr(llvm, test)(move)), "")
    if not build_function:
        return 0
    operands = [_as_integers(build, operand) for operand in operands]
    if llvm.IsAShuffleVectorInst(move):
        i32, count = llvm.Int32TypeInContext(build.context), llvm.number("GetNumMaskElements", move)
        lanes = (llvm.number("GetMaskValue", move, index) for index in range(count))
        mask = [llvm.ConstInt(i32, 0 if lane == _UNDEF_LANE else lane, False) for lane in lanes]
        operands.append(llvm.ConstVector(mask, count))
    return int(getattr(llvm, build_function)(build.at, *operands, b""))
