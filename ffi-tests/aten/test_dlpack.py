"""DLPack, with NumPy on the host and with PyTorch on the GPU."""

import ctypes as C
import weakref

import numpy as np
import pytest

from support.library import Refused, call, family, on_gpu
from support.tensors import TYPES, Tensor, device, empty, laid_out, random_values

FORMS = {"": b"dltensor", "Versioned": b"dltensor_versioned"}
USED = {form: b"used_" + name for form, name in FORMS.items()}
new_capsule = C.PYFUNCTYPE(C.py_object, C.c_void_p, C.c_char_p, C.c_void_p)(
    ("PyCapsule_New", C.pythonapi)
)
open_capsule = C.PYFUNCTYPE(C.c_void_p, C.py_object, C.c_char_p)(
    ("PyCapsule_GetPointer", C.pythonapi)
)
rename_capsule = C.PYFUNCTYPE(C.c_int, C.py_object, C.c_char_p)(("PyCapsule_SetName", C.pythonapi))


class Offer:
    """Python's protocol for a producer, over one of our tensors."""

    def __init__(self, tensor, form):
        self.device = (2 if on_gpu() and not tensor.host else 1, 0)
        self.capsule = new_capsule(
            call(f"{tensor.prefix}toDLPack{form}", tensor), FORMS[form], None
        )

    def __dlpack__(self, **_):
        return self.capsule

    def __dlpack_device__(self):
        return self.device


def imported(array, type_name, host, form="Versioned"):
    capsule = array.__dlpack__(max_version=(1, 0) if form else None)
    address = call(
        f"{family(type_name, host)}Tensor_fromDLPack{form}", open_capsule(capsule, FORMS[form])
    )
    rename_capsule(capsule, USED[form])
    return Tensor(type_name, address, host)


def partner(host):
    """The other library's `from_dlpack`, and conversions from and to NumPy."""
    if host or not on_gpu():
        return np.from_dlpack, np.array, np.array
    torch = pytest.importorskip("torch")
    return (
        torch.from_dlpack,
        lambda values: torch.tensor(values, device="cuda"),
        lambda tensor: tensor.cpu().numpy(),
    )


each_side = pytest.mark.parametrize("host", [False, True], ids=["device", "host"])
each_form = pytest.mark.parametrize("form", FORMS)


@each_side
@each_form
@pytest.mark.parametrize("type_name", TYPES)
def test_both_sides_see_the_same_memory(rng, type_name, form, host):
    take, make, read = partner(host)
    values = random_values(rng, type_name, [5, 7])
    ours = device(values, host=host).newNarrow(1, 2, 4).newTranspose(0, 1)
    theirs = take(Offer(ours, form))
    ours.set2d(1, 3, 9)
    values[3, 3] = 9
    assert read(theirs).dtype == values.dtype and (read(theirs) == values[:, 2:6].T).all()

    theirs = make(values)
    ours = imported(theirs[1:, ::2].T, type_name, host, form)
    assert ours.strides == (2, 7) and (ours.numpy() == values[1:, ::2].T).all()
    ours.set2d(3, 0, 11)
    assert read(theirs)[1, 6] == 11


@each_form
def test_an_export_outlives_its_tensor_and_pins_the_storage(rng, form):
    take, _, read = partner(host=False)
    values = random_values(rng, "Float", [30, 40])
    ours = laid_out(rng, values, "padded")
    first, second = take(Offer(ours, form)), take(Offer(ours, form))
    del second
    with pytest.raises(Refused, match="not resizable"):
        ours.resize1d(10**6)
    del ours
    others = [device(np.zeros(n, np.float32)) for n in range(1000, 1500, 50)]
    assert (read(first) == values).all()

    references = C.c_int.from_address(others[0].fields.storage + 16)
    lent = take(Offer(others[0], form))
    assert references.value == 2
    del lent
    assert references.value == 1
    others[0].resize1d(10**6)


@each_side
@each_form
def test_an_import_keeps_its_source_until_the_last_view_is_freed(form, host):
    theirs = partner(host)[1](np.arange(6.0))
    source = weakref.ref(theirs)
    view = imported(theirs, "Double", host, form).newNarrow(0, 2, 3)
    del theirs
    with pytest.raises(Refused, match="not resizable"):
        view.resize1d(100)
    assert source() is not None and list(view.numpy()) == [2, 3, 4]
    del view
    assert source() is None


def test_operations_run_on_imported_tensors():
    take, make, read = partner(host=False)
    x, result = imported(make(np.float32([1, 4, 9])), "Float", host=False), empty("Float")
    result.sqrt(x)
    assert list(read(take(Offer(result, "Versioned")) + 1)) == [2, 3, 4]


def test_scalars_empty_tensors_and_booleans():
    assert list(imported(np.array(2.5), "Double", True).numpy()) == [2.5]
    assert imported(np.zeros((3, 0, 2)), "Double", True).shape == ()
    assert list(imported(np.array([True, False]), "Byte", True).numpy()) == [1, 0]
    assert np.from_dlpack(Offer(empty("Int", host=True), "Versioned")).shape == (0,)


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: np.zeros(3, np.int64), "are not Double"),
        (lambda: np.zeros(3)[::-1], "are negative"),
        (lambda: np.broadcast_to(np.zeros(3), (2, 3)), "read-only"),
        (lambda: np.zeros(25, np.uint8)[1:].view(np.float64), "not aligned"),
    ],
)
def test_a_refused_import_stays_the_callers(make, reason):
    array = make()
    source, capsule = weakref.ref(array), array.__dlpack__(max_version=(1, 0))
    del array
    with pytest.raises(Refused, match=reason):
        call("THDoubleTensor_fromDLPackVersioned", open_capsule(capsule, FORMS["Versioned"]))
    assert source() is not None
    del capsule
    assert source() is None


def test_null_and_the_wrong_memory_are_refused():
    with pytest.raises(Refused, match="is null"):
        call("THCudaTensor_fromDLPack", None)
    if on_gpu():
        with pytest.raises(Refused, match="takes GPU memory"):
            imported(np.zeros(3), "Double", host=False)
        with pytest.raises(Refused, match="takes host memory"):
            imported(partner(host=False)[1](np.zeros(3)), "Double", host=True)
