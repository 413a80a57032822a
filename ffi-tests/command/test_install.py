"""`make install`, `make uninstall` and `make dist`, and programs built against what they leave."""

import re
import shlex
import shutil
import sys

import pytest

from support.library import prototypes
from support.lua import luajit_flags
from support.profiles import COMMAND, LIBRARY, ROOT, TESTS
from support.programs import MOCKS, build_shared, run

pytestmark = pytest.mark.skipif(
    not COMMAND.exists(), reason="needs the rekindle command beside the library"
)
USES_BOTH = TESTS / "command/uses_both.c"


def shell(*command, status=0, **environment):
    return run(*command, status=status, env=environment).both


def make(*arguments, status=0):
    """Without Cargo, so that the library under test is the one installed."""
    return shell(
        "make",
        "-sC",
        ROOT,
        "CARGO=absent",
        f"LIBRARY={LIBRARY}",
        *arguments,
        status=status,
        MAKEFLAGS="",
    )


def files_in(directory):
    return {
        str(path.relative_to(directory))
        for path in directory.rglob("*")
        if path.is_symlink() or not path.is_dir()
    }


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    """The tarball, unpacked where it was not made."""
    made, prefix = tmp_path_factory.mktemp("dist"), tmp_path_factory.mktemp("prefix")
    shell("tar", "-xf", make("dist", f"DIST={made}").strip(), "--strip-components=1", "-C", prefix)
    shutil.rmtree(made)
    return prefix


def test_the_haskell_package_is_installed(prefix):
    for name in ["rekindle.cabal", "src/Rekindle.hs", "src/Rekindle/Errors.hs"]:
        installed = prefix / "share/rekindle/haskell" / name
        assert installed.read_text() == (ROOT / "haskell" / name).read_text()


@pytest.mark.parametrize("way", ["pkg-config", "cmake", "-lATen", "-lTHC -lTH -lTHCUNN"])
def test_the_example_builds_from_the_prefix_alone(prefix, tmp_path, way):
    examples, demo = prefix / "share/doc/rekindle/examples", tmp_path / "demo"
    if way in ("pkg-config", "cmake") and not shutil.which(way):
        pytest.skip(f"needs {way}")
    if way == "cmake":
        shell(
            "cmake", "-S", examples, "-B", tmp_path, f"-DCMAKE_PREFIX_PATH={prefix}", MAKEFLAGS=""
        )
        shell("cmake", "--build", tmp_path, MAKEFLAGS="")
    elif way == "pkg-config":
        flags = shell(
            way, "--cflags", "--libs", "rekindle", PKG_CONFIG_PATH=prefix / "lib/pkgconfig"
        )
        shell("cc", examples / "demo.c", *shlex.split(flags), "-o", demo)
    else:
        flags = [f"-I{prefix}/include", f"-L{prefix}/lib", f"-Wl,-rpath,{prefix}/lib", *way.split()]
        shell("cc", examples / "demo.c", *flags, "-o", demo)
    (tmp_path / "bytes").write_bytes(bytes([1, 2, 6]))
    assert "sum 9, least 1, median 2, greatest 6" in shell(demo, tmp_path / "bytes")
    loaded = shell("ldd", demo)
    assert f"librekindle.so.0 => {prefix}/" in loaded and str(ROOT) not in loaded


def test_kaldis_library_and_header_work_from_the_prefix_alone(prefix, tmp_path):
    (tmp_path / "floor.c").write_text("""
        #include <rekindle/kaldi.h>
        int main(void) {
          float x[] = {-1, 5};
          cudaF_floor((dim3){1, 1, 1}, (dim3){1, 1, 1}, x, x, 2, (MatrixDim){1, 2, 2}, 2);
          return x[0] + x[1];
        }""")
    search = {"PKG_CONFIG_PATH": prefix / "lib/pkgconfig"}
    flags = shell("pkg-config", "--cflags", "--libs", "rekindle-kaldi", **search)
    shell("cc", tmp_path / "floor.c", *shlex.split(flags), "-o", tmp_path / "floor")
    shell(tmp_path / "floor", status=7, REKINDLE_DEVICE="host")
    shell(prefix / "bin/rekindle", "check", "--library", "kaldi", tmp_path / "floor")


def test_the_library_exports_what_the_headers_declare_and_needs_no_cuda(prefix):
    library = prefix / "lib/libATen.so.1"
    exported = {
        line.split()[-1] for line in shell("nm", "-D", "--defined-only", library).splitlines()
    }
    data = {
        "THDefaultAllocator",
        "THCudaHostAllocator",
        "THCUVAAllocator",
        "THCCachingHostAllocator",
        "THCIpcAllocator",
        "THMapAllocator",
        "THRefcountedMapAllocator",
        "THLog2Pi",
        "THLogZero",
        "THLogOne",
    }
    assert exported - data == set(prototypes())
    needed = re.findall(r"NEEDED.*\[(.*?)\.so", shell("readelf", "-d", library))
    assert set(needed) <= {
        "libc",
        "libm",
        "libdl",
        "librt",
        "libpthread",
        "libgcc_s",
        "libstdc++",
        "ld-linux-x86-64",
    }


def test_the_command_uses_the_library_installed_with_it(prefix):
    assert f"{prefix}/lib/librekindle.so.0" in shell(prefix / "bin/rekindle", "doctor")


def test_the_installed_command_sets_up_a_torch7_that_works(prefix, tmp_path):
    """On the mock of Torch7, whose CPU tensors are those of librekindle.so."""
    mock, libraries = ROOT / "lua/tests/mock", tmp_path / "lib"
    shutil.copytree(mock, tmp_path / "share/lua/5.1")
    libraries.mkdir()
    (libraries / "librekindle.so").symlink_to(LIBRARY)
    flags = luajit_flags()
    build_shared(mock / "libtorch.c", libraries / "libtorch.so", *flags)
    command = prefix / "bin/rekindle"
    assert "rekindle torch7 install" in shell(command, "doctor", tmp_path, status=1)
    shell(command, "torch7", "install", tmp_path)
    assert "cutorch and cunn work under LuaJIT" in shell(command, "doctor", tmp_path)
    make("torch7", "CARGO=true", f"TORCH={tmp_path}")
    assert "cutorch and cunn work under LuaJIT" in shell(command, "doctor", tmp_path)
    (libraries / "libtorch.so").unlink()
    assert "fails its self-test" in shell(command, "doctor", tmp_path, status=1)


def test_uninstall_removes_its_own_files_and_no_others(prefix, tmp_path):
    where, root = [f"DESTDIR={tmp_path}", "PREFIX=/opt/my prefix"], tmp_path / "opt/my prefix"
    (root / "include/TH").mkdir(parents=True)
    (root / "include/TH/mine.h").touch()
    for _ in range(2):
        make("install", *where)
        assert files_in(root) == files_in(prefix) | {"include/TH/mine.h"}
    make("uninstall", *where)
    assert files_in(root) == {"include/TH/mine.h"} and not (root / "include/THC").exists()
    assert "is not installed" in make("uninstall", *where, status=2)


def test_install_does_not_overwrite_another_aten(tmp_path):
    (tmp_path / "lib").mkdir()
    (tmp_path / "lib/libATen.so.1").write_text("someone's")
    assert "FORCE=1" in make("install", f"PREFIX={tmp_path}", status=2)
    assert files_in(tmp_path) == {"lib/libATen.so.1"}
    make("install", f"PREFIX={tmp_path}", "FORCE=1")
    assert (tmp_path / "lib/libATen.so.1").is_symlink()


@pytest.fixture(scope="module")
def cpu_th(tmp_path_factory):
    """A prefix with a mock of the original's CPU-only build."""
    prefix = tmp_path_factory.mktemp("cpu")
    shutil.copytree(ROOT / "include/TH", prefix / "include/TH")
    (prefix / "lib").mkdir()
    flags = ["-shared", "-fPIC", f"-I{ROOT}/include", "-Wl,-soname,libATen.so.1"]
    shell("cc", *flags, MOCKS / "cpu_th.c", "-o", prefix / "lib/libATen.so.1")
    return prefix


@pytest.mark.parametrize("first", ["Rekindle", "TH"])
def test_beside_a_cpu_th_in_either_link_order(cpu_th, tmp_path, first):
    libraries = [LIBRARY, cpu_th / "lib/libATen.so.1"][:: 1 if first == "Rekindle" else -1]
    paths = f"-Wl,-rpath,{cpu_th}/lib:{LIBRARY.parent}"
    shell("cc", USES_BOTH, f"-I{ROOT}/include", *libraries, paths, "-ldl", "-o", tmp_path / "both")
    shell(tmp_path / "both")
    printed = shell(COMMAND, "check", tmp_path / "both", status=1)
    assert "THSFloatTensor_add" in printed and "CPU_TH" in printed


def test_with_cpu_th_one_name_finds_both(cpu_th, prefix, tmp_path):
    both, program = tmp_path / "both", tmp_path / "program"
    assert "not a CPU-only build" in make("install", f"PREFIX={both}", f"CPU_TH={prefix}", status=2)
    make("install", f"PREFIX={both}", f"CPU_TH={cpu_th}")
    source = [USES_BOTH, f"-I{both}/include", "-ldl", f"-Wl,-rpath,{both}/lib", "-o", program]
    for needed in ("--as-needed", "--no-as-needed"):
        shell("cc", *source, f"-L{both}/lib", f"-Wl,{needed}", "-lATen")
        shell(program)
    assert "and 0 are missing" in shell(both / "bin/rekindle", "check", program)

    # A program that was linked against the original asks for libATen.so.1 alone, and finds
    # everything there.
    names = "THCudaTensor_sumall", "THSFloatTensor_add"
    shell(
        sys.executable,
        "-c",
        f"import ctypes; [ctypes.CDLL('{both}/lib/libATen.so.1')[name] for name in {names}]",
    )
