"""Recognising another library's model file, which is no agent. Nothing is unpickled or unpacked."""

import contextlib
import os
import zipfile
from pathlib import Path, PurePosixPath

from cxkit.errors import FileError
from cxkit.sources.archives import is_zip

_CONVERT = 'cxkit.learn.as_agent(model, out="net.npz") makes an agent and a model file of it'
_WRAP = "give cxkit.learn.as_agent a function from an observation to a score for each move"

STABLE_BASELINES = (
    "a Stable-Baselines3 model",
    f"load it in Python, as with model = PPO.load(path); then {_CONVERT}",
)
PYTORCH = (
    "a PyTorch file",
    f"build your module in Python and load these weights into it; then {_CONVERT}",
)
KERAS = "a Keras or HDF5 file", f"load it in Python with keras.models.load_model, and {_WRAP}"
ONNX = "an ONNX model", f"load it in Python with onnxruntime.InferenceSession, and {_WRAP}"
PICKLE = "a pickle", f"if you trust it, load it in Python, and {_WRAP}"
NUMPY = "a file of plain NumPy arrays", f"load them in Python with numpy.load, and {_WRAP}"
WEIGHTS = "a file of weights", f"load them into your network in Python, and {_WRAP}"

_BY_SUFFIX = {
    ".pt": PYTORCH,
    ".pth": PYTORCH,
    ".h5": KERAS,
    ".hdf5": KERAS,
    ".onnx": ONNX,
    ".pkl": PICKLE,
    ".pickle": PICKLE,
    ".joblib": PICKLE,
    ".npy": NUMPY,
    ".safetensors": WEIGHTS,
}
_BY_MEMBER = {
    "_stable_baselines3_version": STABLE_BASELINES,
    "data.pkl": PYTORCH,
    "archive_format": PYTORCH,  # From `torch.export.save`.
    "model.weights.h5": KERAS,
}
_ZIP_SIGNATURE = b"PK\x03\x04"


def is_zipped(path: Path) -> bool:
    """Whether a file starts as a zip file does, which a model is, whatever it is called."""
    with contextlib.suppress(OSError):
        if path.is_file():  # Peeking into a pipe would eat its start.
            with path.open("rb") as file:
                return file.read(4) == _ZIP_SIGNATURE
    return False


def refuse_foreign_model(path: Path) -> None:
    """If this is another library's model or weights, say which, and how to make an agent of it."""
    found = _in_zip(path) if is_zipped(path) else _BY_SUFFIX.get(path.suffix.lower())
    if found and os.path.isfile(path):  # noqa: PTH113 (unlike Path, it forgives an overlong name)
        kind, fix = found
        raise FileError(f"{path} is {kind}, not an agent or a cxkit model: {fix}.")


def _in_zip(path: Path) -> tuple[str, str] | None:
    try:
        with zipfile.ZipFile(path) as archive:
            names = [PurePosixPath(each).name for each in archive.namelist()]
    except Exception:  # It is damaged, and the reader of models will say so.
        return None
    is_agent = is_zip(path) and any(name.endswith(".py") for name in names)
    if is_agent or "header.npy" in names:
        return None
    if names and all(name.endswith(".npy") for name in names):
        return NUMPY
    return next((kind for member, kind in _BY_MEMBER.items() if member in names), None)
