"""Residuo: a tutor for regression."""

import gc
import os

# Our matrices are tiny, and a pool of BLAS threads costs about 120 ms of CPU at import.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# Importing Textual makes many objects and no garbage; collecting meanwhile slows the first frame.
gc.set_threshold(50_000)
