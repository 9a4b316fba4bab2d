"""The model file."""

import os
from dataclasses import asdict

import numpy as np

from cxkit.board.rules import Rules
from cxkit.models.archive import damaged, pack, unpack
from cxkit.models.graph import Graph
from cxkit.models.model import Model
from cxkit.models.network import Network
from cxkit.models.ntuple import TupleNetwork
from cxkit.models.table import Table

KINDS: dict[str, type[Model]] = {each.kind: each for each in (Graph, Network, Table, TupleNetwork)}


def model_bytes(model: Model) -> bytes:
    """The contents of a model's file."""
    header = {"kind": model.kind, "rules": asdict(model.rules), "details": model.details}
    return pack("model", header, model.arrays)


def read_model(source: bytes | str | os.PathLike[str]) -> Model:
    """The model in a file, or in a file's bytes. It is run once, so that damage is found now."""
    header, arrays = unpack("model", source)
    try:
        model = KINDS[header["kind"]](Rules(**header["rules"]), arrays, header["details"])
        logits, values = model.evaluate(np.zeros((1, model.rules.cells), np.int8), np.array([1]))
        if logits.shape != (1, model.rules.actions) or not np.isfinite([*logits[0], *values]).all():
            raise ValueError("the outputs do not fit the board")
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        name = "the model" if isinstance(source, bytes) else os.fspath(source)
        raise damaged(name, "model") from error
    return model
