"""Read a Lights Out board from a screenshot: `picture` decodes it, `finding` places a lattice, `cells` reads it."""
