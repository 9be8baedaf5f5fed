"""What every puzzle shares: boards, outcomes, budgets, limits and messages. It knows no kind of puzzle."""
