"""What respar needs to know of NumPy, CuPy and PyTorch. It never imports the last two itself."""

import functools
import sys
from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = Any
DType: TypeAlias = np.dtype[Any]
Shape: TypeAlias = tuple[int, ...]


class Library:
    """NumPy, which also takes whatever the others do not know. The native module calls `export` and the last two methods."""

    # Gives a DLPack capsule. A method would cost a tenth of a launch.
    export: Callable[[Array], object] = staticmethod(functools.partial(np.ndarray.__dlpack__, max_version=(1, 0)))

    def adopt(self, x: object) -> Array:
        if type(x).__module__.startswith("jax") and "Tracer" in type(x).__name__:
            raise TypeError("JAX cannot trace this call: use respar.jax")
        return np.asarray(x)

    def dtype(self, x: Array) -> DType:
        dtype: DType = x.dtype
        return dtype

    def gpu(self, x: Array) -> str | None:
        """The name of its device, unless that is the host."""
        return None

    def has_gradient(self, x: Array) -> bool:
        return False

    def is_ready(self, x: Array, dtype: DType) -> bool:
        """Whether it can be exported as an array of that type, by rows or by columns."""
        return type(x) is np.ndarray and x.dtype == dtype and x.flags.forc and x.flags.aligned

    def convert(self, x: Array, dtype: DType) -> Array:
        return np.array(x, dtype, order="C")

    def empty(self, like: Array, shape: Shape, dtype: DType) -> Array:
        return np.empty(shape, dtype)

    def to_numpy(self, x: Array) -> NDArray[Any]:
        return np.asarray(x)

    def from_numpy(self, like: Array, x: NDArray[Any]) -> Array:
        return x

    def export_for_graph(self, x: Array) -> object:
        return self.export(x)

    def stream(self, index: int) -> int | None:
        """The current one on a GPU, if the library uses GPUs."""
        return None


class CuPy(Library):
    def __init__(self) -> None:
        self.cupy = sys.modules["cupy"]
        self.kind = "hip" if self.cupy.cuda.runtime.is_hip else "cuda"
        self.has_one_gpu = self.cupy.cuda.runtime.getDeviceCount() == 1
        # The work goes to CuPy's own stream, so there is nothing for it to order.
        self.export = functools.partial(self.cupy.ndarray.__dlpack__, stream=-1)

    def adopt(self, x: object) -> Array:
        return x

    def gpu(self, x: Array) -> str | None:
        return f"{self.kind}:{x.device.id}"

    def is_ready(self, x: Array, dtype: DType) -> bool:
        return bool(x.dtype == dtype and (x._c_contiguous or x._f_contiguous))

    def convert(self, x: Array, dtype: DType) -> Array:
        with x.device:
            return x.astype(dtype, order="C")

    def empty(self, like: Array, shape: Shape, dtype: DType) -> Array:
        if self.has_one_gpu:
            return self.cupy.ndarray(shape, dtype)
        with like.device:
            return self.cupy.ndarray(shape, dtype)

    def to_numpy(self, x: Array) -> NDArray[Any]:
        return np.asarray(x.get())

    def from_numpy(self, like: Array, x: NDArray[Any]) -> Array:
        with like.device:
            return self.cupy.asarray(x)

    def stream(self, index: int) -> int | None:
        raw: int = self.cupy.cuda.get_current_stream(index).ptr
        return raw


class PyTorch(Library):
    def __init__(self) -> None:
        self.torch = torch = sys.modules["torch"]
        self.kind = "hip" if torch.version.hip else "cuda"
        names = "bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 float32 float64 complex64 complex128"
        self.own_types = {np.dtype(name): getattr(torch, name) for name in names.split()}
        self.numpy_types = {own: dtype for dtype, own in self.own_types.items()}
        self.forward_mode = torch.autograd.forward_ad
        self.export = torch.utils.dlpack.to_dlpack

    def adopt(self, x: Array) -> Array:
        if self.has_gradient(x):
            raise RuntimeError("this call has no gradient, but a tensor requires one: use respar.torch, or detach it")
        return x

    def dtype(self, x: Array) -> DType:
        # Those that NumPy lacks are short floats, which promote as its own does.
        return self.numpy_types.get(x.dtype, np.dtype(np.complex64 if x.is_complex() else np.float16))

    def gpu(self, x: Array) -> str | None:
        return f"{self.kind}:{x.device.index}" if x.is_cuda else None

    def has_gradient(self, x: Array) -> bool:
        # Unpacking takes longer than seeing that forward mode is off.
        is_dual = self.forward_mode._current_level >= 0 and self.forward_mode.unpack_dual(x).tangent is not None
        return is_dual or (x.requires_grad and self.torch.is_grad_enabled())

    def is_ready(self, x: Array, dtype: DType) -> bool:
        is_plain = x.dtype is self.own_types[dtype] and x.layout is self.torch.strided
        is_lazy = x.is_conj() or x.is_neg() or self.has_gradient(x)
        return is_plain and not is_lazy and (x.is_contiguous() or (x.ndim == 2 and x.T.is_contiguous()))

    def convert(self, x: Array, dtype: DType) -> Array:
        return x.to(self.own_types[dtype]).resolve_conj().resolve_neg().contiguous()

    def empty(self, like: Array, shape: Shape, dtype: DType) -> Array:
        return like.new_empty(shape, dtype=self.own_types[dtype])

    def to_numpy(self, x: Array) -> NDArray[Any]:
        return np.asarray(x.to(self.own_types[self.dtype(x)]).numpy(force=True))

    def from_numpy(self, like: Array, x: NDArray[Any]) -> Array:
        return self.torch.from_numpy(x).to(like.device)

    def export_for_graph(self, x: Array) -> object:
        # A tensor can be given other memory. Its alias keeps the old, and on the host NumPy's also forbids resizing.
        return self.export(x.detach()) if x.is_cuda else Library.export(x.detach().numpy())

    def stream(self, index: int) -> int | None:
        # The public way takes longer than a launch.
        return self.torch._C._cuda_getCurrentRawStream(index) if self.torch.cuda.is_initialized() else None
