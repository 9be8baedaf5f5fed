"""How kernels are compiled and cached. Importing this package does not load numba; its modules do."""
