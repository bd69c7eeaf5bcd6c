"""Counts how real managers answered the computer manager's questions, and writes its tables.

    uv run --with numpy python -m benchmarks.habits FOLDER

The folder holds Retrosheet's `YYYYeve.zip` for each season in `ERAS`. The seasons 1938, 1967
and 2020 are left out, so that `benchmarks.likeness` can judge the tables on games they never saw.
"""

import os

# With more threads numpy adds in another order, and the tables' last digits would vary by machine.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
