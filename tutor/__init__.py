"""Residuo: a tutor for regression."""

import os

# Our matrices are tiny, and a pool of BLAS threads costs about 120 ms of CPU at import.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
