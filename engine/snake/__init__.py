"""The snake of POJ 1324, Holedox Moving."""
