"""The `learned` rung. Change the model, or how far it searches."""

import cxkit

MODEL = "learned"  # Or your own: `cxkit train ntuple --out mine.npz`, then "mine.npz".

agent = cxkit.load(MODEL, nodes=200)
