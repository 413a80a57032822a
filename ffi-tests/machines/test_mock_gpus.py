"""What programs do on machines that are made of mocks. The mocks show Rekindle's own choices and
calls, and nothing of what NVIDIA's libraries would make of them."""

import re
from pathlib import Path

import pytest

from support.profiles import ROOT, TESTS
from support.programs import build_program, run

SOURCE = Path(__file__).parent / "c/on_mock_gpus.c"
OF_12 = ["cuBLAS 12.9", "cuSOLVER 11.7", "cuDNN 9.10"]
OF_13 = ["cuBLAS 13.0", "cuSOLVER 12.0", "cuDNN 9.14"]
BOTH = {"CUDA_HOME": "13", "VIRTUAL_ENV": "12"}


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    return build_program(SOURCE, tmp_path_factory.mktemp("mock") / "program")


@pytest.fixture
def play(program, machine):
    def lines(scenario, *loaded, **has):
        env = machine(**(has or {"CUDA_HOME": "13", "gpus": (90, 90)}))
        return run(program, scenario, *loaded, env=env, inherit=False).stdout.splitlines()

    return lines


def handles(lines):
    return [line.removeprefix("a handle of ") for line in lines]


@pytest.mark.parametrize(
    ("has", "used"),
    [
        (BOTH, OF_13),
        ({"CUDA_HOME": "12", "path": ["driver", "13/lib64"]}, OF_12),
        (BOTH | {"gpus": [70]}, OF_12),
        (BOTH | {"gpus": [90, 70]}, OF_12),
        (BOTH | {"driver": 12020}, OF_12),
        ({"VIRTUAL_ENV": "12", "path": ["9/lib64", "driver"]}, OF_12),
        ({"VIRTUAL_ENV": "12", "path": ["9/lib64/stubs", "stub", "driver"]}, OF_12),
        ({"CUDA_HOME": "nvrtc-only", "VIRTUAL_ENV": "12"}, OF_12),
        ({"CUDA_HOME": "cudnn-9.11", "VIRTUAL_ENV": "12"}, [*OF_12[:2], "cuDNN 9.11"]),
        ({"CUDA_HOME": "cudnn-9.11", "VIRTUAL_ENV": "12", "gpus": [70]}, OF_12),
    ],
    ids=[
        "both",
        "named_prefix_first",
        "v100",
        "v100_beside_h100",
        "driver_535",
        "old_toolkit_on_path",
        "stubs_on_path",
        "libraries_of_the_other_version",
        "late_cudnn",
        "late_cudnn_on_v100",
    ],
)
def test_the_libraries_that_suit_are_used(play, has, used):
    assert handles(play("use_each_library", **has)) == used


def test_a_loaded_library_wins_and_brings_its_version_of_cuda(play, parts):
    [cublas] = parts.glob("12/**/libcublas.so.12")
    assert handles(play("use_each_library", cublas, **BOTH)) == OF_12
    cudnn = parts / "cudnn-9.11/lib/libcudnn.so.9"
    assert handles(play("use_each_library", cudnn, **BOTH))[-1] == "cuDNN 9.11"


def test_convolutions_do_without_a_cudnn_that_has_dropped_the_gpu(play, parts):
    cudnn = parts / "cudnn-9.11/lib/libcudnn.so.9"
    assert handles(play("use_each_library", cudnn, gpus=[70], **BOTH)) == OF_12[:2]


def test_the_tensor_core_product_needs_an_nvrtc_that_knows_the_gpu(play):
    assert play("large_float_product", CUDA_HOME="13") == []
    through_ptx = play("large_float_product", CUDA_HOME="old-nvrtc", VIRTUAL_ENV="13")
    assert handles(through_ptx) == OF_13[:1]


def test_the_cache_makes_room_for_a_handle(play):
    assert handles(play("with_a_full_cache")) == OF_13[:2]


def test_a_handle_on_a_full_gpu_is_out_of_memory(play):
    assert handles(play("with_a_full_gpu")) == OF_13[:1]


def test_no_context_is_made_on_a_gpu_that_is_not_picked(play):
    play("pick_the_second_gpu")


def test_a_copy_runs_on_the_senders_stream_and_the_host_does_not_wait(play):
    assert play("copy") == ["0 reaches 1", "0.0 waits for 1.0", "0.0 copies", "1.0 waits for 0.0"]


def test_the_senders_stream_covers_the_whole_of_a_strided_copy(play):
    assert play("copy_strided_on_own_streams") == [
        "1 reaches 0",
        "1.1 runs a kernel early",
        "1.1 waits for 0.1",
        "1.1 copies",
        "0.1 waits for 1.1",
        "0.1 runs a kernel early",
        "1.1 waits for 0.1",
    ]


def test_raw_copy_gives_no_kernel_another_gpus_memory(play):
    trace = play("raw_copy")
    assert "1.0 copies" in trace and not any("kernel" in line for line in trace)


def test_host_blocks_and_host_copies(machine, tmp_path):
    program = build_program(TESTS / "aten/c/host_data.c", tmp_path / "program")
    env = machine(CUDA_HOME="13")
    run(program, env=env, inherit=False)
    run(program, "on", env=env | {"REKINDLE_DATA_ON_HOST": "1"}, inherit=False)


def test_a_host_copy_follows_held_calls_on_the_storages_own_gpu(play):
    reading = ["host waits for 1.0", "1.0 copies", "host waits for 1.0"]
    assert play("read_data_after_a_held_call") == ["1.0 runs a kernel early", *reading, *reading]


def test_a_bad_index_is_reported_to_the_stream_that_met_it(play):
    play("bad_indices")


@pytest.mark.parametrize("version", [12, 13])
def test_device_properties_have_the_layout_of_the_callers_headers(machine, tmp_path, version):
    # The mock of CUDA's headers has the few types that ours declare when there are none.
    types = (ROOT / "include/rekindle/cuda_types.h").read_text()
    declarations = re.search(r"HAS_CUDA_HEADERS 0\n(.*?)#endif", types, re.DOTALL)[1]
    (tmp_path / "cuda.h").write_text(f"#define CUDART_VERSION {version}040\n{declarations}")
    (tmp_path / "cuda_runtime.h").touch()
    (tmp_path / "cuda_fp16.h").touch()
    program = build_program(SOURCE, tmp_path / "program", f"-I{tmp_path}")
    printed = run(program, "properties", env=machine(**BOTH), inherit=False)
    assert printed.stdout == f"CUDA {version}\n"


def test_no_call_goes_through_cudarcs_own_loader():
    direct = re.compile(r"\bsys::(cu[a-z]*[A-Z]\w*\(|culib)")
    sources = [*ROOT.glob("src/**/*.rs"), *ROOT.glob("profiles/*/src/**/*.rs")]
    assert [path for path in sources if direct.search(path.read_text())] == []
