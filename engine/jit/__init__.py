"""How kernels are compiled and cached. Importing this package does not load numba; its modules do."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Words = NDArray[np.uint64]  # packed bits
Array: TypeAlias = Any  # of numbers; the type checker would take the items of a typed one for arrays too
