"""The general solver's entry. All that loads a kernel is imported when it is first needed."""

from dataclasses import dataclass

from ....core.budget import Budget
from ....core.grid import Codes
from ..interface import Links, Solver
from ..search import Search
from ..work import BudgetSpent, finish


@dataclass(frozen=True, eq=False)
class GeneralSolver(Solver):
    links: Links

    def search(self, budget: Budget, most_ties: int = 1) -> Search:
        from .search import GeneralSearch

        return GeneralSearch(self.query, self.links, budget, most_ties)

    def impossibility_proof(self, budget: Budget) -> Codes | None:
        from .system import constant_weights

        try:
            return finish(constant_weights(self.query, self.links, budget.memory), budget)
        except BudgetSpent:
            return None
