"""How kernels are compiled and cached. Importing this package does not load numba; its modules do."""

import numpy as np
from numpy.typing import NDArray

Words = NDArray[np.uint64]  # packed bits
