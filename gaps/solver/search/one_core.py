"""Import this before numpy. Its matrix library would otherwise keep every core spinning, to no gain."""

import os

for _library in "OPENBLAS_NUM", "OMP_NUM", "MKL_NUM", "VECLIB_MAXIMUM":
    os.environ[f"{_library}_THREADS"] = "1"
