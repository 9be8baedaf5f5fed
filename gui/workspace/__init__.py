"""What every feature of a window works with: the document, the entry shown, its answer, threads and settings."""
