"""The stand-in for a GPU, on small kernels whose answers the makers' manuals give."""

import pickle
import re
import struct
import sys

import ml_dtypes
import numpy as np
import pytest
from helpers import ROOT, cli, need

from padconform.execute.executor import GpuCode
from padconform.execute.stand_in.gpu import stand_ins
from padconform.values.stopped import Stopped

JUNK = 0x5A5A5A5A
BOTH = pytest.mark.parametrize("maker", ["cuda", "hip"])
#: The least that each driver takes for a module: text, and the header of an ELF file.
IMAGES = {"cuda": b"ptx", "hip": b"\x7fELF".ljust(40, b"\0") + struct.pack("<Q", 64) + bytes(16)}
WORDS = {
    "cuda": {
        "CONVENTION": "ptx_kernel",
        "THREAD": "@llvm.nvvm.read.ptx.sreg.tid",
        "BLOCK": "@llvm.nvvm.read.ptx.sreg.ctaid",
        "BARRIER": "call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)",
    },
    "hip": {
        "CONVENTION": "amdgpu_kernel",
        "THREAD": "@llvm.amdgcn.workitem.id",
        "BLOCK": "@llvm.amdgcn.workgroup.id",
        "BARRIER": 'fence syncscope("workgroup") release\ncall void @llvm.amdgcn.s.barrier()',
    },
}
#: `%t` is the thread, `%from` its word of the first buffer, and `%to` that of the second.
KERNEL = """
define CONVENTION void @k(ptr addrspace(1) %in, ptr addrspace(1) %out) {attributes} {{
  %t = call i32 THREAD.x()
  %from = getelementptr i32, ptr addrspace(1) %in, i32 %t
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %t
  {body}
  ret void
}}
"""
PUT = "\nstore i32 %r, ptr addrspace(1) %to"


@pytest.fixture
def launch(toolchain, tmp_path):
    """Returns the second buffer's words, or else the driver's error."""
    shared_by_all = stand_ins(toolchain.host)
    need(shared_by_all.absent is None, "a C compiler")

    def run(maker, body, block=4, grid=1, source=None, out=None, shared=0, **more):
        block, grid = ((x, 1, 1) if isinstance(x, int) else x for x in (block, grid))
        text = more.get("top", "") + KERNEL.format(body=body, attributes=more.get("attributes", ""))
        for word, spelling in WORDS[maker].items():
            text = text.replace(word, spelling)
        shared_by_all.install([GpuCode(IMAGES[maker], text.encode(), b"")], 60)
        source = np.arange(100, 100 + block[0], dtype=np.uint32) if source is None else source
        buffers = [source.tobytes(), 4 * (block[0] if out is None else out)]
        job = tmp_path / "job"
        sizes = (grid, block, shared, more.get("allowed", 0))
        job.write_bytes(pickle.dumps((maker, IMAGES[maker], buffers, *sizes)))
        chip = more.get("chip") or {"cuda": "sm_75", "hip": "gfx942"}[maker]
        env = shared_by_all.environment(maker, chip)
        done = cli("-S", ROOT / "tests/staged/launch.py", job, command=[sys.executable], env=env)
        assert done.returncode == 0, done.output
        error, (_, written) = pickle.loads(job.read_bytes())
        return error or np.frombuffer(written, np.uint32).tolist()

    return run


@BOTH
def test_each_thread_of_each_block_runs_once_with_its_own_ids(launch, maker):
    names = [f"{kind}.{axis}" for kind in ("BLOCK", "THREAD") for axis in "zyx"]
    sizes, body = (2, 3, 5, 2, 3, 4), "%i0 = add i32 0, 0\n"
    for n, (name, size) in enumerate(zip(names, sizes, strict=True)):
        body += f"%a{n} = call i32 {name}()\n%m{n} = mul i32 %i{n}, {size}\n"
        body += f"%i{n + 1} = add i32 %m{n}, %a{n}\n"
    body += """%p = getelementptr i32, ptr addrspace(1) %out, i32 %i6
        %old = load i32, ptr addrspace(1) %p
        %new = add i32 %old, %i6
        store i32 %new, ptr addrspace(1) %p"""
    found = launch(maker, body, grid=(5, 3, 2), block=(4, 3, 2), out=720)
    assert found == [JUNK + n for n in range(720)]


def test_a_kernel_can_ask_for_the_size_of_its_grid_and_its_block(launch):
    def asked(maker, body):
        return launch(maker, body + PUT, grid=(2, 3, 5), block=(1, 7, 11))[0]

    registers = [f"{kind}.{axis}" for kind in ("nctaid", "ntid") for axis in "xyz"]
    found = [asked("cuda", f"%r = call i32 @llvm.nvvm.read.ptx.sreg.{x}()") for x in registers]
    assert found == [2, 3, 5, 1, 7, 11]
    implicit = """%i = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
        %p = getelementptr i8, ptr addrspace(4) %i, i32 {}
        %r = load i32, ptr addrspace(4) %p"""
    assert [asked("hip", implicit.format(at)) for at in (0, 4, 8, 12)] == [2, 3, 5, 1 + (7 << 16)]
    assert "does not model byte 64 of the implicit" in launch("hip", implicit.format(64) + PUT)


SHARED = "@s = private addrspace(3) global [128 x i32] undef\n"
REVERSE = """%v = load i32, ptr addrspace(1) %from
    %mine = getelementptr i32, ptr addrspace(3) @s, i32 %t
    store i32 %v, ptr addrspace(3) %mine
    BARRIER
    %u = sub i32 127, %t
    %theirs = getelementptr i32, ptr addrspace(3) @s, i32 %u
    %r = load i32, ptr addrspace(3) %theirs"""


@BOTH
def test_a_barrier_orders_shared_memory_and_without_it_there_is_a_race(launch, maker):
    assert launch(maker, REVERSE + PUT, 128, top=SHARED) == list(range(227, 99, -1))
    racing = launch(maker, REVERSE.replace("BARRIER", "") + PUT, 128, top=SHARED)
    assert "stopped a race: byte 0 of an allocation depends on the order" in racing


@BOTH
def test_a_race_shows_between_warps_that_wait_elsewhere_and_between_blocks(launch, maker):
    early = "BARRIER\n" + REVERSE.replace("BARRIER", "") + PUT
    assert "a race" in launch(maker, early, 128, top=SHARED)
    assert "a race" in launch(maker, "%r = call i32 BLOCK.x()" + PUT, grid=2)
    assert launch(maker, "%r = add i32 %t, 0" + PUT, grid=2) == [0, 1, 2, 3]


def test_shared_memory_has_the_size_of_the_launch_and_is_junk_in_each_block(launch):
    dynamic = "@s = external addrspace(3) global [0 x i8]\n"
    assert launch("cuda", REVERSE + PUT, 128, top=dynamic, shared=512)[0] == 227
    short = launch("cuda", REVERSE + PUT, 128, top=dynamic, shared=508)
    assert "a write of 4 bytes at byte 508 of shared memory of 508 bytes" in short
    stale = "%r = load i32, ptr addrspace(3) @s\nstore i32 1, ptr addrspace(3) @s"
    assert launch("cuda", stale + PUT, 1, grid=3, top=SHARED) == [JUNK]


@BOTH
def test_threads_that_have_ended_do_not_hold_up_a_barrier_but_two_barriers_are_not_modelled(
    launch, maker
):
    body = """%low = icmp ult i32 %t, 2
        br i1 %low, label %one, label %other
        other: {}
        ret void
        one: BARRIER
        %r = add i32 %t, 0"""
    assert launch(maker, body.format("") + PUT) == [0, 1, JUNK, JUNK]
    assert "not model threads that wait at different" in launch(maker, body.format("BARRIER") + PUT)


@pytest.mark.parametrize(
    ("mode", "b", "c", "source"),
    [
        ("bfly", 5, 31, lambda lane: lane ^ 5),
        ("bfly", 8, 0x181F, lambda lane: lane & ~8),  # Segments of 8 can read earlier ones only.
        ("idx", 3, 31, lambda lane: 3),
        ("idx", 3, 0x181F, lambda lane: lane // 8 * 8 + 3),
        ("down", 2, 31, lambda lane: lane + 2 if lane < 30 else lane),
        ("up", 2, 0, lambda lane: lane - 2 if lane > 1 else lane),
    ],
)
def test_a_shuffle_stays_within_its_warp(launch, mode, b, c, source):
    body = f"%r = call i32 @llvm.nvvm.shfl.sync.{mode}.i32(i32 -1, i32 %t, i32 {b}, i32 {c})"
    assert launch("cuda", body + PUT, 64) == [t // 32 * 32 + source(t % 32) for t in range(64)]


def test_a_shuffle_gives_junk_from_no_thread_and_needs_those_of_its_mask(launch):
    body = "%r = call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 {}, i32 %t, i32 1, i32 31)" + PUT
    assert launch("cuda", body.format(-1), 3) == [1, 0, JUNK]
    assert "does not model a shuffle that other threads" in launch("cuda", body.format(1), 3)


OLD = 999


@pytest.mark.parametrize(
    ("control", "rows", "banks", "zero", "expected"),
    [
        (0b00_01_10_11, 15, 15, 1, lambda lane: lane // 4 * 4 + 3 - lane % 4),
        (0x140, 15, 15, 1, lambda lane: lane // 16 * 16 + 15 - lane % 16),
        (0x141, 15, 15, 1, lambda lane: lane // 8 * 8 + 7 - lane % 8),
        (0x141, 15, 1, 1, lambda lane: lane // 8 * 8 + 7 - lane % 8 if lane % 16 < 4 else OLD),
        (0x142, 10, 15, 0, lambda lane: [OLD, 15, OLD, 47][lane // 16]),
        (0x143, 15, 15, 1, lambda lane: 0 if lane < 32 else 31),
        (0x143, 15, 15, 0, lambda lane: OLD if lane < 32 else 31),
    ],
)
def test_amds_dpp_moves_values_within_a_wave(launch, control, rows, banks, zero, expected):
    operands = f"i32 {OLD}, i32 %t, i32 {control}, i32 {rows}, i32 {banks}, i1 {zero}"
    body = f"%r = call i32 @llvm.amdgcn.update.dpp.i32({operands})"
    assert launch("hip", body + PUT, 64) == list(map(expected, range(64)))


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("%r = call i32 @llvm.amdgcn.readlane.i32(i32 %t, i32 63)", lambda t: t | 63),
        ("%r = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %t)", lambda t: t & 64),
        ("%r = call i32 @llvm.amdgcn.ds.bpermute(i32 20, i32 %t)", lambda t: (t & 64) + 5),
        (
            "%l = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)\n"
            "%r = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %l)",
            lambda t: t % 64,
        ),
    ],
)
def test_a_wave_has_64_lanes_on_gfx9_and_is_not_modelled_on_later_chips(launch, body, expected):
    assert launch("hip", body + PUT, 128) == list(map(expected, range(128)))
    assert "does not model the waves of gfx1100" in launch("hip", body + PUT, 128, chip="gfx1100")


def test_a_warp_has_32_lanes_and_a_wave_can_wait_for_itself(launch):
    lane = "%r = call i32 @llvm.nvvm.read.ptx.sreg.laneid()"
    assert launch("cuda", lane + PUT, 64) == [*range(32)] * 2
    body = REVERSE.replace("BARRIER", "call void @llvm.amdgcn.wave.barrier()").replace("127", "63")
    assert launch("hip", body + PUT, 64, top=SHARED) == list(range(163, 99, -1))


def buffer(name, of, size, flags=0x27000):
    operands = f"ptr addrspace(1) {of}, i16 0, i64 {size}, i32 {flags}"
    return f"{name} = call ptr addrspace(7) @llvm.amdgcn.make.buffer.rsrc.p7.p1({operands})\n"


def test_beyond_its_size_a_buffer_reads_0_and_drops_writes(launch):
    read = "%p = getelementptr i32, ptr addrspace(7) %b, i32 {}\n%r = load i32, ptr addrspace(7) %p"
    assert launch("hip", buffer("%b", "%in", 8) + read.format("%t") + PUT) == [100, 101, 0, 0]
    assert launch("hip", buffer("%b", "%in", 8) + read.format(-1) + PUT) == [0] * 4
    # An offset has 32 bits, and wraps round.
    assert launch("hip", buffer("%b", "%in", 8) + read.format(2**30 + 1) + PUT) == [101] * 4
    write = "%p = getelementptr i32, ptr addrspace(7) %b, i32 %t\nstore i32 7, ptr addrspace(7) %p"
    assert launch("hip", buffer("%b", "%out", 12) + write) == [7, 7, 7, JUNK]
    wide = "%v = load <4 x i32>, ptr addrspace(7) %b\nstore <4 x i32> %v, ptr addrspace(1) %out"
    assert launch("hip", buffer("%b", "%in", 12) + wide) == [100, 101, 102, 0]
    assert "does not model an access that lies across" in launch(
        "hip", buffer("%b", "%in", 6) + wide
    )
    too_long = launch("hip", buffer("%b", "%in", 99) + read.format(4) + PUT)
    assert "a read of 4 bytes at byte 16 of an allocation of 16 bytes" in too_long
    swizzled = launch("hip", buffer("%b", "%in", 8, flags=1 << 23) + read.format(0) + PUT)
    assert "does not model a buffer with the stride 0 and the flags 0x800000" in swizzled


@BOTH
@pytest.mark.parametrize(
    ("access", "offset", "words"),
    [
        ("%r = load i8, ptr addrspace(1) %p", 16, "a read of 1 bytes at byte 16 of an allocation"),
        ("%r = load i64, ptr addrspace(1) %p, align 4", 12, "a read of 8 bytes at byte 12"),
        ("store i8 0, ptr addrspace(1) %p", -1, "a write of 1 bytes at byte -1"),
        ("store i8 0, ptr addrspace(1) %p", 2**33, f"a write of 1 bytes at byte {2**33}"),
        ("store i8 0, ptr addrspace(1) null", 0, "a write through a pointer to nothing"),
        (
            "call void @llvm.memset.p1.i64(ptr addrspace(1) %p, i8 0, i64 9, i1 0)",
            8,
            "a write of 9 bytes at byte 8",
        ),
    ],
)
def test_an_access_outside_its_allocation_is_stopped(launch, maker, access, offset, words):
    said = launch(maker, f"%p = getelementptr i8, ptr addrspace(1) %in, i64 {offset}\n{access}")
    assert re.match(
        f"(CUDA_ERROR_ILLEGAL_ADDRESS|hipErrorIllegalAddress): .* stopped {words}", said
    )


def test_only_nvidia_needs_an_access_to_be_aligned(launch):
    body = """%p = getelementptr i8, ptr addrspace(1) %in, i64 4
        %v = load <2 x i32>, ptr addrspace(1) %p, align {}
        store <2 x i32> %v, ptr addrspace(1) %out, align 4"""
    assert launch("cuda", body.format(8)).startswith("CUDA_ERROR_MISALIGNED_ADDRESS")
    for maker, alignment in (("cuda", 4), ("hip", 8)):
        assert launch(maker, body.format(alignment)) == [101, 102, JUNK, JUNK]


def test_constants_and_a_threads_own_arrays_have_their_size(launch):
    top = "@c = private addrspace(4) constant [3 x i32] [i32 7, i32 8, i32 9]\n"
    body = "%p = getelementptr i32, ptr addrspace(4) @c, i32 %t\n%r = load i32, ptr addrspace(4) %p"
    assert launch("hip", body + PUT, 3, top=top) == [7, 8, 9]
    assert "at byte 12 of a constant of 12 bytes" in launch("hip", body + PUT, 4, top=top)
    assert "a write to a constant" in launch("hip", "store i32 0, ptr addrspace(4) @c", top=top)
    own = """%a = alloca [3 x i32], addrspace(5)
        call void @llvm.memcpy.p5.p1.i64(ptr addrspace(5) %a, ptr addrspace(1) %from, i64 4, i1 0)
        BARRIER
        %p = getelementptr i32, ptr addrspace(5) %a, i32 {}
        %r = load i32, ptr addrspace(5) %p"""
    assert launch("hip", own.format(0) + PUT) == [100, 101, 102, 103]
    assert launch("hip", own.format(2) + PUT) == [JUNK] * 4
    assert "at byte 12 of a thread's own array" in launch("hip", own.format(3) + PUT)


@pytest.mark.parametrize(
    ("load", "store", "kind", "pointers"),
    [
        ("load.v4i32.p1", "store.v4i32.p1", "ptr addrspace(1)", "i32 0"),
        (
            *("gather.v4i32.v4p1", "scatter.v4i32.v4p1", "<4 x ptr addrspace(1)>"),
            "<4 x i32> <i32 0, i32 1, i32 2, i32 3>",
        ),
    ],
)
def test_a_lane_that_is_masked_off_touches_nothing(launch, load, store, kind, pointers):
    body = f"""%p = getelementptr i32, ptr addrspace(1) %in, {pointers}
        %q = getelementptr i32, ptr addrspace(1) %out, {pointers}
        %v = call <4 x i32> @llvm.masked.{load}({kind} %p, <4 x i1> <i1 0, i1 1, i1 0, i1 LAST>,
            <4 x i32> splat (i32 5))
        call void @llvm.masked.{store}(<4 x i32> %v, {kind} %q,
            <4 x i1> <i1 1, i1 1, i1 0, i1 0>)"""
    assert launch("cuda", body.replace("LAST", "0"), 3) == [5, 101, JUNK]
    assert "a read of 4 bytes at byte 12" in launch("cuda", body.replace("LAST", "1"), 3)


@pytest.mark.parametrize(
    ("maker", "options", "refused"),
    [
        ("cuda", {"grid": (0, 1, 1)}, "a grid with no blocks"),
        ("hip", {"grid": (1, 1, 0)}, "a grid with no blocks"),
        ("cuda", {"grid": (70_000, 1, 1)}, ""),
        ("cuda", {"grid": (1, 65_535, 1)}, ""),
        ("cuda", {"grid": (1, 65_536, 1)}, "a grid over its limit"),
        ("cuda", {"grid": (1, 1, 65_536)}, "a grid over its limit"),
        ("hip", {"grid": (1, 65_536, 1)}, ""),
        ("hip", {"grid": (1, 1, 65_537)}, "a grid over its limit"),
        ("hip", {"grid": 2**30, "block": 4}, "2^32 threads"),
        ("cuda", {"block": 1024}, ""),
        ("cuda", {"block": (33, 32, 1)}, "a block of 1056 threads"),
        ("cuda", {"block": (1, 1, 65)}, "a block that is 65 threads deep"),
        ("cuda", {"block": 33, "attributes": '"nvvm.maxntid"="8,4,1"'}, "a block of 33"),
        ("hip", {"block": 65, "attributes": '"amdgpu-flat-work-group-size"="1,64"'}, "a block of"),
        ("cuda", {"shared": 49_152}, ""),
        ("cuda", {"shared": 49_153}, "with 49153 bytes of shared memory, unannounced"),
        ("cuda", {"shared": 2**16, "allowed": 2**16}, ""),
        ("cuda", {"shared": 2**16 + 1, "allowed": 2**17, "chip": "sm_80"}, ""),
        ("hip", {"shared": 2**16}, ""),
        ("hip", {"shared": 2**16 + 1}, "with 65537 bytes of shared memory"),
    ],
)
def test_a_launch_is_refused_as_the_makers_driver_would(launch, maker, options, refused):
    found = launch(maker, "%r = add i32 %t, 0" + PUT, **{"block": 1} | options)
    if refused:
        assert re.match(f".*(INVALID_VALUE|InvalidValue): .* launch {re.escape(refused)}", found)
    else:
        assert found == list(range(len(found)))


def test_the_shared_arrays_that_a_kernel_uses_count_against_the_chips_limit(launch):
    options = {"top": SHARED, "block": 128}
    assert launch("hip", REVERSE + PUT, shared=2**16 - 512, **options)[0] == 227
    assert "more shared memory than gfx942 has" in launch(
        "hip", REVERSE + PUT, shared=2**16 - 511, **options
    )
    assert "refuses to allow 65537 bytes" in launch("cuda", "", allowed=2**16 + 1)


@pytest.mark.parametrize(
    ("body", "top", "named"),
    [
        ("%r = atomicrmw add ptr addrspace(1) %to, i32 1 monotonic", "", "atomic operations"),
        ('call void asm "s_nop 0", ""()', "", "inline assembly"),
        ("%r = call float @llvm.nvvm.ex2.approx.f(float 1.0)", "", "llvm.nvvm.ex2.approx"),
        ("%r = call i64 @llvm.amdgcn.ballot.i64(i1 1)", "", "llvm.amdgcn.ballot.i64"),
        ("call void @llvm.prefetch.p1(ptr addrspace(1) %in, i32 0, i32 0, i32 1)", "", "prefetch"),
        ("call void @exit(i32 0)", "declare void @exit(i32)", "a call of exit"),
        ("store i32 1, ptr addrspace(1) @g", "@g = addrspace(1) global i32 0", "global variable g"),
        ("nonsense", "", "IR that torch-mlir's LLVM cannot read"),
        ("%r = add i32 %later, 1\n%later = add i32 %r, 1", "", "could not read the kernels"),
    ],
)
def test_a_kernel_with_what_is_not_modelled_is_not_run(launch, body, top, named):
    with pytest.raises(Stopped, match=named) as stopped:
        launch("cuda", body, top=top)
    assert stopped.value.outcome == "compiled"


def test_what_shows_only_as_it_runs_is_not_passed_either(launch):
    dpp = "%r = call i32 @llvm.amdgcn.update.dpp.i32(i32 0, i32 %t, i32 273, i32 15, i32 15, i1 0)"
    assert "does not model the DPP control 0x111" in launch("hip", dpp + PUT)
    absent = "%r = call i32 @llvm.amdgcn.readlane.i32(i32 %t, i32 63)"
    assert "does not model a read from a lane that is not active" in launch("hip", absent + PUT)
    assert "stopped a thread that reached a trap" in launch("cuda", "call void @llvm.trap()")


EVERY_HALF = np.arange(2**16, dtype=np.uint32)
EACH = """%b = call i32 BLOCK.x()
    %p = getelementptr i32, ptr addrspace(1) %in, i32 %b
    %q = getelementptr i32, ptr addrspace(1) %out, i32 %b
    store i32 0, ptr addrspace(1) %q
"""
HALVES = pytest.mark.parametrize(
    ("name", "dtype"), [("half", np.float16), ("bfloat", ml_dtypes.bfloat16)]
)


@HALVES
@pytest.mark.parametrize("width", [1, 3, 4])
def test_every_16_bit_float_is_moved_bit_for_bit(launch, name, dtype, width):
    """This processor's code generation must add no fault of its own, as by quieting a NaN."""
    vector, kind = f"<{width} x {name}>", f"v{width}{'f16' if name == 'half' else 'bf16'}"
    body = f"""{EACH}%ps = getelementptr i8, ptr addrspace(1) %p, <{width} x i32> zeroinitializer
        %v = call {vector} @llvm.masked.gather.{kind}.v{width}p1(<{width} x ptr addrspace(1)> %ps,
            <{width} x i1> splat (i1 1), {vector} poison)
        %first = icmp eq i32 %t, 0
        br i1 %first, label %one, label %other
        one: %s = select i1 %first, {vector} %v, {vector} zeroinitializer
        br label %both
        other: br label %both
        both: %x = phi {vector} [%s, %one], [zeroinitializer, %other]
        %e = extractelement {vector} %x, i32 %t
        %f = freeze {name} %e
        %y = shufflevector {vector} %x, {vector} poison, <2 x i32> <i32 {width - 1}, i32 poison>
        %z = insertelement <2 x {name}> %y, {name} %f, i32 1
        store <2 x {name}> %z, ptr addrspace(1) %q"""
    found = np.array(launch("cuda", body, 1, 2**16, EVERY_HALF, 2**16))
    assert (found == EVERY_HALF * 0x10001).all()


@HALVES
def test_16_bit_floats_are_converted_as_numpy_converts_them(launch, name, dtype):
    def converted(values, source, op, target):
        body = f"""{EACH}%v = load {source}, ptr addrspace(1) %p
            %r = {op} {source} %v to {target}
            store {target} %r, ptr addrspace(1) %q"""
        return np.array(launch("cuda", body, 1, len(values), values, len(values)), np.uint32)

    with np.errstate(all="ignore"):
        wide = EVERY_HALF.astype(np.uint16).view(dtype).astype(np.float32)
        numbers = ~np.isnan(wide)
        found = converted(EVERY_HALF, name, "fpext", "float")
        assert (found == wide.view(np.uint32))[numbers].all()
        assert np.isnan(found.view(np.float32)[~numbers]).all()
        ties = (wide[:-1].astype(float) / 2 + wide[1:].astype(float) / 2).astype(np.float32)
        near = [np.nextafter(ties, np.float32(side)) for side in (-np.inf, np.inf)]
        values = np.concatenate([wide, ties, *near, np.float32([65519.9, 65520, 3.4e38, 1e-45])])
        values = values[~np.isnan(values)]
        assert (
            converted(values, "float", "fptrunc", name) == values.astype(dtype).view("u2")
        ).all()
