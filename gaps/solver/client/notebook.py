"""What is known about the positions met so far."""

from collections import OrderedDict
from dataclasses import replace
from itertools import accumulate

from gaps.core.board import Board
from gaps.core.moves import Move
from gaps.core.position import Position
from gaps.solver.advice import Advice, Ending, Plan, Verdict, obvious_advice
from gaps.solver.tidy import move_between, rest_of_line


class Notebook:
    """A position's plan only ever gives way to a better one, and the move that it advises always leads
    to a position with a better plan still. So advice cannot go in a circle, whenever it arrives.
    """

    def __init__(self, capacity: int = 6000) -> None:
        self._capacity = capacity
        self._plans: OrderedDict[Position, Plan] = OrderedDict()
        # Where the player has been, and whether it follows from a position that cannot be won.
        self._visits: OrderedDict[Position, bool] = OrderedDict()

    def advice(self, position: Position) -> Advice | None:
        if obvious := obvious_advice(position):
            return obvious
        plan = self._plans.get(position)
        if plan and self._visits.get(position):
            return replace(plan.advice, verdict=Verdict.UNWINNABLE)
        return plan.advice if plan else None

    def plan(self, position: Position) -> Plan | None:
        return self._plans.get(position)

    def is_settled(self, position: Position) -> bool:
        """Whether there is a plan that no search could better."""
        plan = self._plans.get(position)
        return bool((plan and plan.advice.is_settled) or obvious_advice(position))

    def verdict(self, position: Position) -> Verdict:
        if advice := self.advice(position):
            return advice.verdict
        return Verdict.UNWINNABLE if self._visits.get(position) else Verdict.UNKNOWN

    def record(self, position: Position, plan: Plan) -> None:
        """Note a plan for every position along its line, joining known lines where they are better."""
        line = plan.advice.line
        boards = list(accumulate(line, Board.moved, initial=position.board))
        onward = plan._replace(advice=replace(plan.advice, line=()))
        for played in reversed(range(len(boards))):
            onward = self._keep_better(replace(position, board=boards[played]), onward)
            if played:
                onward = _preceded(onward, line[played - 1], plan.advice.verdict)
        self._forget_oldest()

    def visit(self, position: Position, coming_from: Position | None) -> None:
        """Carry what is known across a move, in either direction: the player may have undone it."""
        self._visits[position] = self._visits.pop(position, False)
        if coming_from and coming_from.rules == position.rules:
            self._carry(coming_from, position)
            self._carry(position, coming_from)
        self._forget_oldest()

    def _carry(self, source: Position, target: Position) -> None:
        move = move_between(source, target)
        if not move:
            return
        if self.verdict(source) is Verdict.UNWINNABLE:
            self._visits[target] = True
        if target in self._plans and self._plans[target].advice.ending is Ending.WIN:
            self._keep_better(source, _preceded(self._plans[target], move, Verdict.WINNABLE))
        plan = self._plans.get(source)
        if plan and move in plan.advice.line:
            self._rejoin(source, move, target, plan)

    def _rejoin(self, source: Position, move: Move, target: Position, plan: Plan) -> None:
        """A move of the line was played, perhaps out of turn. If that did no harm, the rest still stands."""
        if target in self._plans and self._plans[target].merit > plan.merit:
            return
        if (rest := rest_of_line(source, plan.advice.line, move)) is not None:
            self.record(target, plan._replace(advice=replace(plan.advice, line=rest)))

    def _keep_better(self, position: Position, plan: Plan) -> Plan:
        known = self._plans.pop(position, plan)
        best = plan if plan.merit > known.merit else known
        if Verdict.UNWINNABLE in (plan.advice.verdict, known.advice.verdict):
            best = best._replace(advice=replace(best.advice, verdict=Verdict.UNWINNABLE))
        self._plans[position] = best
        return best

    def _forget_oldest(self) -> None:
        """Positions that the player has been at are kept longest, for the way back."""
        while len(self._visits) > self._capacity // 3:
            self._visits.popitem(last=False)
        while len(self._plans) > self._capacity:
            position, plan = self._plans.popitem(last=False)
            if position in self._visits:
                self._plans[position] = plan


def _preceded(plan: Plan, move: Move, verdict_before: Verdict) -> Plan:
    """A plan for one move earlier. That a position is lost says nothing of the one before it."""
    verdict = Verdict.WINNABLE if plan.advice.ending is Ending.WIN else verdict_before
    return plan._replace(advice=Advice(verdict, (move, *plan.advice.line), plan.advice.ending))
