"""The model file."""

import os
import zipfile
from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from cxkit.board.rules import Rules
from cxkit.models.archive import damaged, pack, unpack
from cxkit.models.graph import Graph
from cxkit.models.layers import graph_of_layers
from cxkit.models.model import Model
from cxkit.models.nnue import NNUE
from cxkit.models.ntuple import TupleNetwork
from cxkit.models.table import Table

AnyModel = Model | NNUE

KINDS: dict[str, Callable[..., AnyModel]] = {
    Graph.kind: Graph,
    "network": graph_of_layers,
    NNUE.kind: NNUE,
    Table.kind: Table,
    TupleNetwork.kind: TupleNetwork,
}


def model_bytes(model: AnyModel) -> bytes:
    """The contents of a model's file."""
    header: dict[str, Any] = {
        "kind": model.kind,
        "rules": asdict(model.rules),
        "details": model.details,
    }
    if isinstance(model, Graph):  # Version 2 added operations and encodings to graphs alone.
        header["version"] = 2
    # bzip2 makes an NNUE a fifth smaller, which keeps the `perfect` export under 1 MB.
    method = zipfile.ZIP_BZIP2 if isinstance(model, NNUE) else zipfile.ZIP_DEFLATED
    return pack("model", header, model.arrays, method=method)


def read_model(source: bytes | str | os.PathLike[str]) -> AnyModel:
    """The model in a file, or in a file's bytes. It is run once, so that damage is found now."""
    header, arrays = unpack("model", source)
    try:
        model = KINDS[header["kind"]](Rules(**header["rules"]), arrays, header["details"])
        model.check()
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        name = "the model" if isinstance(source, bytes) else os.fspath(source)
        raise damaged(name, "model") from error
    return model
