"""THFile on a disk, in a pipe and in memory. c/files.c has the kinds that a caller defines."""

import ctypes as C
import functools
import itertools
import math

import numpy as np
import pytest

from support.library import Refused, StorageFields, call
from support.tensors import DTYPES, FLOATS, TYPES, random_values


class File:
    """`file.seek(3)` is THFile_seek(file, 3)."""

    def __init__(self, address, kind):
        self._as_parameter_, self.kind = C.c_void_p(address), kind

    def __getattr__(self, name):
        if name.startswith("_"):
            raise AttributeError(name)
        return functools.partial(call, f"THFile_{name}", self)

    def set_long_size(self, size):
        call(f"TH{self.kind}File_longSize", self, size)

    def write(self, type_name, values):
        values = np.array(values, DTYPES[type_name])
        return call(f"THFile_write{type_name}Raw", self, values, values.size)

    def read(self, type_name, count):
        values = np.zeros(count, DTYPES[type_name])
        return values[: call(f"THFile_read{type_name}Raw", self, values, count)]

    def string(self, form):
        address = C.c_void_p()
        length = self.readStringRaw(form, C.byref(address))
        text = C.string_at(address, length) if length else b""
        call("THFree", address)
        return text

    def contents(self):
        if self.kind == "Disk":
            self.synchronize()
            with open(C.string_at(call("THDiskFile_name", self)), "rb") as stored:
                return stored.read()
        storage = StorageFields.from_address(call("THMemoryFile_storage", self))
        stored = C.string_at(storage.data, storage.size)
        assert stored[-1] == 0
        return stored[:-1]


def char_storage(data):
    storage = call("THCharStorage_newWithSize", len(data))
    C.memmove(StorageFields.from_address(storage).data, data, len(data))
    return storage


@pytest.fixture
def new_file(tmp_path):
    """Opens a file of a kind that starts with some bytes."""
    opened = []

    def new(kind, data=b"", mode="rw", binary=False):
        if kind == "Disk":
            path = tmp_path / f"file {len(opened)}"
            path.write_bytes(data)
            address = call("THDiskFile_new", str(path), mode, 0)
        elif data:
            storage = char_storage(data + b"\0")
            address = call("THMemoryFile_newWithStorage", storage, mode)
            call("THCharStorage_free", storage)
        else:
            address = call("THMemoryFile_new", mode)
        opened.append(File(address, kind))
        if binary:
            opened[-1].binary()
        return opened[-1]

    yield new
    for file in opened:
        file.free()


each_kind = pytest.mark.parametrize("kind", ["Disk", "Memory"])
each_type = pytest.mark.parametrize("type_name", TYPES)
each_encoding = pytest.mark.parametrize("binary", [False, True], ids=["text", "binary"])

SAMPLE = {
    "Byte": [0, 65, 255],
    "Char": [10, -1, 32],
    "Short": [-32768, 32767],
    "Int": [-(2**31), 0, 7],
    "Long": [-(2**63), 2**40 + 3],
    "Half": [0.1, 65504, 6e-8, -math.nan],
    "Float": [0.1, -0.0, 1e10, 1e-45, math.inf, -math.nan],
    "Double": [0.1, 1e17, 1e16, 1e-5, -math.inf, math.nan],
}
# What the original wrote for that sample, in either kind of file.
RECORDED = {
    "spaced": b"\x00A\xff\n\n\xff \n-32768 32767\n-2147483648 0 7\n"
    b"-9223372036854775808 1099511627779\n0.0999755859 65504 5.96046448e-08 nan\n"
    b"0.100000001 -0 1e+10 1.40129846e-45 inf -nan\n"
    b"0.10000000000000001 1e+17 10000000000000000 1.0000000000000001e-05 -inf nan\n",
    "unspaced": b"\x00A\xff\n\xff -3276832767-214748364807-92233720368547758081099511627779"
    b"0.0999755859655045.96046448e-08nan0.100000001-01e+101.40129846e-45inf-nan"
    b"0.100000000000000011e+17100000000000000001.0000000000000001e-05-infnan",
}


@each_kind
@pytest.mark.parametrize("spacing", RECORDED)
def test_text_is_the_originals(new_file, kind, spacing):
    file = new_file(kind)
    file.noAutoSpacing()
    if spacing == "spaced":
        file.autoSpacing()
    for type_name, values in SAMPLE.items():
        assert file.write(type_name, values) == len(values)
        assert file.write(type_name, []) == 0
    assert file.contents() == RECORDED[spacing]


@each_kind
def test_the_originals_text_is_read(new_file, kind):
    file = new_file(kind, RECORDED["spaced"], "r")
    for type_name, values in SAMPLE.items():
        want = np.array(values, DTYPES[type_name])
        np.testing.assert_array_equal(file.read(type_name, len(values)), want)
    assert (file.position(), file.hasError()) == (len(RECORDED["spaced"]), 0)


def encoded(type_name, values, binary):
    if binary or values.itemsize == 1:
        return values.tobytes() + b"\n" * (not binary)
    form = {"Half": b"%.9g", "Float": b"%.9g", "Double": b"%.17g"}.get(type_name, b"%d")
    return b" ".join(form % value for value in values.tolist()) + b"\n"


@each_kind
@each_type
@each_encoding
def test_arrays_storages_and_scalars(rng, new_file, kind, type_name, binary):
    values = random_values(rng, type_name, [5000])
    if type_name in FLOATS:
        values = np.frombuffer(rng.bytes(values.nbytes), values.dtype)
        values = values[np.isfinite(values)]
    storage = call(f"TH{type_name}Storage_newWithSize", 7)
    call(f"TH{type_name}Storage_rawCopy", storage, values)
    file = new_file(kind, binary=binary)
    assert file.write(type_name, values) == values.size
    assert call(f"THFile_write{type_name}", file, storage) == 7
    call(f"THFile_write{type_name}Scalar", file, values[9].item())
    parts = [values, values[:7], values[9:10]]
    assert file.contents() == b"".join(encoded(type_name, part, binary) for part in parts)

    file.seek(0)
    call(f"TH{type_name}Storage_fill", storage, 0)
    assert file.read(type_name, values.size).tobytes() == values.tobytes()
    assert call(f"THFile_read{type_name}", file, storage) == 7
    stored = C.string_at(StorageFields.from_address(storage).data, 7 * values.itemsize)
    assert stored == values[:7].tobytes()
    assert call(f"THFile_read{type_name}Scalar", file) == values[9]
    assert file.position() == len(file.contents())
    call(f"TH{type_name}Storage_free", storage)


@each_type
@pytest.mark.parametrize("name, order", [("big", ">"), ("little", "<"), ("native", "=")])
def test_byte_order(rng, new_file, type_name, name, order):
    assert (call("THDiskFile_isLittleEndianCPU"), call("THDiskFile_isBigEndianCPU")) == (1, 0)
    values = random_values(rng, type_name, [9000])
    file = new_file("Disk", binary=True)
    call("THDiskFile_bigEndianEncoding", file)
    call(f"THDiskFile_{name}EndianEncoding", file)
    file.write(type_name, values)
    assert file.contents() == values.astype(values.dtype.newbyteorder(order)).tobytes()
    file.seek(0)
    np.testing.assert_array_equal(file.read(type_name, values.size), values)


@pytest.mark.parametrize("kind, order", [("Disk", "<"), ("Disk", ">"), ("Memory", "<")])
@pytest.mark.parametrize("size", [0, 4, 8])
def test_long_size(rng, new_file, kind, order, size):
    values = random_values(rng, "Long", [9000])
    stored = values.astype(f"{order}i{size or 8}")
    file = new_file(kind, binary=True)
    if order == ">":
        call("THDiskFile_bigEndianEncoding", file)
    file.set_long_size(size)
    file.write("Long", values)
    assert file.contents() == stored.tobytes()
    file.seek(0)
    np.testing.assert_array_equal(file.read("Long", values.size), stored)
    with pytest.raises(Refused, match="size"):
        file.set_long_size(2)


@each_kind
@pytest.mark.parametrize("mode", ["r", "w", "rw"])
def test_flags(new_file, kind, mode):
    file = new_file(kind, mode=mode)
    assert (file.isReadable(), file.isWritable()) == ("r" in mode, "w" in mode)
    assert (file.isOpened(), file.hasError()) == (1, 0)
    for ask, change, restore, usual in [
        (file.isBinary, file.binary, file.ascii, 0),
        (file.isQuiet, file.quiet, file.pedantic, 0),
        (file.isAutoSpacing, file.noAutoSpacing, file.autoSpacing, 1),
    ]:
        assert [ask(), change(), ask(), restore(), ask()][::2] == [usual, 1 - usual, usual]
    file.close()
    assert file.isOpened() == 0


@each_kind
@each_encoding
def test_strings(new_file, kind, binary):
    lines = [b"first", b"", b"long " * 3000, b"the\0rest\nof it"]
    file = new_file(kind, binary=binary)
    text = b"\n".join(lines)
    assert file.writeStringRaw(text, len(text)) == len(text)
    assert file.contents() == text
    file.seek(0)
    assert [file.string(form) for form in ["*l", "*line", "*l", "*all"]] == lines
    file.seek(len(text) - 2)
    assert (file.string("*l"), file.hasError()) == (b"it", 0)
    file.seek(0)
    assert file.string("*a") == text
    file.quiet()
    for form in ["*l", "*a"]:
        assert (file.string(form), file.hasError()) == (b"", 1)
        file.clearError()
    file.pedantic()
    with pytest.raises(Refused, match="read error"):
        file.string("*a")
    with pytest.raises(Refused, match="format"):
        file.string("*n")


@each_kind
def test_writing_in_the_middle_changes_nothing_else(new_file, kind):
    file = new_file(kind, b"0123456789")
    file.seek(2)
    file.writeIntScalar(-5)
    assert file.position() == 5
    file.seekEnd()
    file.writeShortScalar(1)
    assert file.contents() == b"01-5\n567891\n"


@each_kind
def test_numbers_may_be_spaced_and_spelt_as_c_reads_them(new_file, kind):
    file = new_file(kind, b" \t+007\r\n\r\n-3-4 1E3\v0x1p-1 .5 INFINITY 1e999 12;\nnext")
    assert file.read("Int", 3).tolist() == [7, -3, -4]
    assert file.read("Double", 6).tolist() == [1000, 0.5, 0.5, math.inf, math.inf, 12]
    assert file.string("*a") == b";\nnext"


@each_kind
@each_type
@each_encoding
def test_a_truncated_file_is_an_error(new_file, kind, type_name, binary):
    values = np.array([1, 2, 3], DTYPES[type_name])
    whole = encoded(type_name, values, binary).rstrip(b"\n")
    for length in range(len(whole)):
        is_text = not binary and values.itemsize > 1
        complete = (length + 1) // 2 if is_text else length // values.itemsize
        file = new_file(kind, whole[:length], "r", binary)
        with pytest.raises(Refused, match=f"read error: got {complete} of 3"):
            file.read(type_name, 3)
        file.seek(0)
        file.clearError()
        file.quiet()
        assert file.read(type_name, 3).tolist() == values[:complete].tolist()
        assert file.hasError() == 1
        assert call(f"THFile_read{type_name}Scalar", file) == 0


@each_kind
@pytest.mark.parametrize(
    "type_name, text",
    [
        *itertools.product(["Int", "Float"], [b"x", b"-", b"\0 5", b"\xff", b", 5"]),
        ("Short", b"32768"),
        ("Int", b"-2147483649"),
        ("Long", b"9223372036854775808"),
        pytest.param("Long", b"9" * 100_000, id="endless"),
    ],
)
def test_what_is_no_number_of_the_type_is_an_error(new_file, kind, type_name, text):
    file = new_file(kind, b"1 " + text + b" 3\n")
    with pytest.raises(Refused, match=f"got 1 of 3.*no {type_name}"):
        file.read(type_name, 3)
    assert file.contents() == b"1 " + text + b" 3\n"


@each_kind
@each_encoding
def test_a_count_from_a_damaged_file_allocates_nothing(new_file, kind, binary):
    file, room = new_file(kind, b"1 2 3 4 ", binary=binary), np.zeros(8, np.int64)
    file.set_long_size(4)
    with pytest.raises(Refused, match="read error"):
        file.readLongRaw(room, 1 << 40)
    with pytest.raises(Refused, match="too many"):
        file.readLongRaw(room, (1 << 61) + 1)


@each_kind
def test_misuse_is_an_error_even_when_quiet(new_file, kind):
    reader, writer = new_file(kind, mode="r"), new_file(kind, mode="w")
    reader.quiet(), writer.quiet()
    for misuse in [lambda: reader.writeIntScalar(1), lambda: reader.writeStringRaw("a", 1)]:
        with pytest.raises(Refused, match="not opened for writing"):
            misuse()
    for misuse in [writer.readIntScalar, lambda: writer.string("*a")]:
        with pytest.raises(Refused, match="not opened for reading"):
            misuse()
    with pytest.raises(Refused, match="needs a (disk|memory) file"):
        call("THMemoryFile_storage" if kind == "Disk" else "THDiskFile_noBuffer", reader)
    reader.close()
    for name in ["readIntScalar", "synchronize", "seekEnd", "position", "close"]:
        with pytest.raises(Refused, match="closed"):
            getattr(reader, name)()
    with pytest.raises(Refused, match="mode"):
        new_file(kind, mode="a")


def test_opening_a_disk_file(new_file, tmp_path):
    absent = str(tmp_path / "absent")
    with pytest.raises(Refused, match="cannot open .*absent: No such file"):
        call("THDiskFile_new", absent, "r", 0)
    assert call("THDiskFile_new", absent, "r", 1) is None
    created = File(call("THDiskFile_new", absent, "rw", 1), "Disk")
    assert (created.contents(), created.isQuiet()) == (b"", 1)
    created.free()
    assert [new_file("Disk", b"old", mode).contents() for mode in ["w", "rw"]] == [b"", b"old"]
    directory = File(call("THDiskFile_new", str(tmp_path), "r", 0), "Disk")
    with pytest.raises(Refused, match="Is a directory"):
        directory.readIntScalar()
    directory.free()


def test_an_unbuffered_file_is_written_at_once(new_file, tmp_path):
    file = new_file("Disk")
    call("THDiskFile_noBuffer", file)
    file.writeIntScalar(12)
    assert (tmp_path / "file 0").read_bytes() == b"12\n"


@pytest.mark.parametrize("last_call", ["synchronize", "close", "free"])
def test_a_full_disk_is_reported(last_call):
    file = File(call("THDiskFile_new", "/dev/full", "w", 0), "Disk")
    with pytest.raises(Refused, match="write error.*No space left"):
        file.write("Double", np.arange(100_000))
    file.writeIntScalar(1)
    with pytest.raises(Refused, match="No space left"):
        getattr(file, last_call)()
    if last_call != "free":
        file.free()


def test_pipes(tmp_path):
    path = tmp_path / "sorted"
    writer = File(call("THPipeFile_new", f"sort -n >'{path}'", "w", 0), "Disk")
    for value in [10, -2, 9]:
        writer.writeIntScalar(value)
    writer.close()
    assert path.read_bytes() == b"-2\n9\n10\n"
    writer.free()
    reader = File(call("THPipeFile_new", f"cat '{path}'", "r", 0), "Disk")
    assert reader.read("Int", 3).tolist() == [-2, 9, 10]
    with pytest.raises(Refused, match="seek"):
        reader.seek(0)
    reader.free()
    with pytest.raises(Refused, match="mode"):
        call("THPipeFile_new", "cat", "rw", 0)


def test_a_memory_file_shares_its_storage():
    storage = char_storage(b"12 \0")
    file = File(call("THMemoryFile_newWithStorage", storage, "rw"), "Memory")
    file.seekEnd()
    file.writeIntScalar(34)
    assert call("THMemoryFile_storage", file) == storage
    assert C.string_at(StorageFields.from_address(storage).data) == b"12 34\n"
    with pytest.raises(Refused, match="seek"):
        file.seek(7)
    assert file.position() == 6
    file.free()
    assert call("THCharStorage_size", storage) == 7
    call("THCharStorage_free", storage)


def test_a_memory_file_survives_what_is_done_to_its_storage(new_file):
    file = new_file("Memory", b"abc", binary=True)
    storage = call("THMemoryFile_storage", file)
    file.seekEnd()
    assert file.writeChar(storage) == 4
    assert file.contents() == b"abcabc\0"
    call("THCharStorage_resize", storage, 3)
    assert file.position() == 2
    call("THCharStorage_clearFlag", storage, 2)
    with pytest.raises(Refused, match="not resizable"):
        file.writeIntScalar(1)
    file.seek(0)
    assert file.string("*a") == b"ab"


@pytest.mark.parametrize("data", [b"", b"12"])
def test_a_memory_files_storage_ends_with_zero(data):
    storage = char_storage(data)
    with pytest.raises(Refused, match="zero byte"):
        call("THMemoryFile_newWithStorage", storage, "r")
    call("THCharStorage_free", storage)
