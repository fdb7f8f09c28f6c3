"""Residuo: a tutor for regression."""

import gc
import os

# Our matrices are tiny, and a pool of BLAS threads costs about 120 ms of CPU at import.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# Looking for pydantic's plugins would read the metadata of every installed package.
os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
# Starting makes many objects and no garbage; collecting meanwhile slows the first frame.
gc.set_threshold(400_000)
