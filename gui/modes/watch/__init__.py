"""Playing the solution back."""
