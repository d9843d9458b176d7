"""Fits the difficulty model:  python tests/tools/fit_difficulty.py human-times.csv

It prints the cross-validated figures of docs/architecture.md and rewrites core/weights.py.
The file has the columns `hand` and `seconds`. It needs the `fit` extra: numpy and scipy.

The fit is least squares between the logistic of the score and the rank of the time, with an L2
penalty. It starts from 72 candidate features, and drops the least useful one at a time. Features
are chosen inside each fold, but the candidates and the penalty were chosen with all the data in
view, which may flatter the figures a little. New weights change the levels, and so the sheet that
a code gives.
"""

import argparse
import csv
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations_with_replacement
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit, logsumexp  # type: ignore[import-untyped]
from scipy.stats import rankdata, spearmanr  # type: ignore[import-untyped]

from cal24_gui import solve
from cal24_gui.core.arithmetic import BASIC
from cal24_gui.core.difficulty.model import hand_features, placed_steps, step_features
from cal24_gui.core.difficulty.step_trees import step_trees
from cal24_gui.core.equivalence import idea_of
from cal24_gui.core.expression import EFFORT_TERMS, Expression, effort_scorer
from cal24_gui.core.rules import Hand

Floats = NDArray[np.float64]

WEIGHTS = Path(__file__).parents[2] / "cal24_gui/core/weights.py"
HEADING = '"""Fitted weights, from tests/tools/fit_difficulty.py. Refit rather than edit."""\n'
KEPT = 40
SIZES = (50, KEPT, 30, 20, 15, 10, 5)
PENALTY = 0.1
FOLDS, SHUFFLES = 10, 3
# One unit of ease is this much effort. Python shares small integers, which saves memory.
EFFORT_SCALE = 10


class Model(NamedTuple):
    columns: list[int]
    weights: Floats  # There is one for each column, and then the bias.


class Hands:
    """Stacks the feature rows of some hands' trees."""

    def __init__(self, tables: list[Floats]) -> None:
        self.rows = np.vstack(tables)
        counts = [len(table) for table in tables]
        self._starts = np.cumsum([0, *counts[:-1]])
        self._owners = np.repeat(np.arange(len(tables)), counts)

    def scores(self, model: Model) -> Floats:
        return self.scores_and_slopes(model)[0]

    def scores_and_slopes(self, model: Model) -> tuple[Floats, Floats]:
        """Gives the score of each hand, and its derivative by each weight."""
        rows = self.rows[:, model.columns]
        chances = np.exp(rows @ model.weights[:-1])
        totals = np.add.reduceat(chances, self._starts)
        means = np.add.reduceat(rows * (chances / totals[self._owners])[:, None], self._starts)
        return model.weights[-1] - np.log(totals), np.c_[-means, np.ones(len(totals))]


def fit(hands: Hands, ranks: Floats, model: Model) -> tuple[Model, Floats]:
    """Fits expit(score) to the ranks by penalised Gauss-Newton. Also gives the Hessian."""
    penalty = np.append(np.full(len(model.columns), PENALTY), 0)
    for _ in range(100):
        scores, slopes = hands.scores_and_slopes(model)
        predicted = expit(scores)
        jacobian = slopes * (predicted * (1 - predicted))[:, None]
        hessian = jacobian.T @ jacobian + np.diag(penalty)
        gradient = jacobian.T @ (predicted - ranks) + penalty * model.weights
        move = np.linalg.solve(hessian, gradient)
        damping = max(1, 2 * np.abs(move).max())  # A long move overshoots.
        model = model._replace(weights=model.weights - move / damping)
        if move @ gradient < 1e-3:
            break
    return model, hessian


def ever_smaller(tables: list[Floats], seconds: Floats) -> Iterator[Model]:
    """Fits with every feature, and then drops the least useful one at a time."""
    hands, ranks = Hands(tables), (rankdata(seconds) - 0.5) / len(seconds)
    width = hands.rows.shape[1]
    model = Model(list(range(width)), np.zeros(width + 1))
    while model.columns:
        model, hessian = fit(hands, ranks, model)
        yield model
        columns, weights = model
        inverse = np.linalg.inv(hessian)
        least = int(np.argmin((weights**2 / np.diag(inverse))[:-1]))
        weights = weights - inverse[least] * weights[least] / inverse[least, least]
        model = Model(columns[:least] + columns[least + 1 :], np.delete(weights, least))


def cross_validate(tables: list[Floats], seconds: Floats, seed: int) -> dict[int, float]:
    """Gives Spearman's rho for each count of features. No fold is seen by its own model."""
    folds = np.random.default_rng(seed).permutation(len(tables)) % FOLDS
    predicted: dict[int, Floats] = defaultdict(lambda: np.zeros(len(tables)))
    for fold in range(FOLDS):
        unseen = folds == fold
        held_out = Hands([tables[i] for i in np.flatnonzero(unseen)])
        for model in ever_smaller([tables[i] for i in np.flatnonzero(~unseen)], seconds[~unseen]):
            predicted[len(model.columns)][unseen] = held_out.scores(model)
    return {size: spearmanr(scores, seconds)[0] for size, scores in predicted.items()}


def features_of(hand: Hand, tree: Expression) -> dict[str, float]:
    """The hand's own features go in every tree, which adds them to the log-sum-exp."""
    found: dict[str, float] = defaultdict(float)
    for features in (hand_features(hand), *(step_features(s, 24) for s in placed_steps(tree))):
        for name, amount in features:
            found[name] += amount
    return found


def fit_effort(trees: dict[Hand, list[Expression]], eases: dict[Hand, Floats]) -> dict[str, int]:
    """Finds the step weights whose sum best follows the eases of one hand's solutions."""
    names = [*BASIC, *EFFORT_TERMS]
    units = [effort_scorer(Counter([name])) for name in names]
    rows, costs = [], []
    for hand in trees:
        ideas = [idea_of(tree) for tree in trees[hand]]
        listed = [solution.tree for solution in solve(hand)]
        row = np.array([[sum(u(*step) for step in t.steps()) for u in units] for t in listed])
        cost = np.array([-logsumexp(eases[hand][[i == idea_of(t) for i in ideas]]) for t in listed])
        rows.append(row - row.mean(axis=0))
        costs.append(cost - cost.mean())
    fitted = np.linalg.lstsq(np.vstack(rows), np.concatenate(costs), rcond=1e-9)[0]
    weights = {name: round(EFFORT_SCALE * w) for name, w in zip(names, fitted, strict=True)}
    # Every solution here has three steps, so the cost of a step as such is ours to choose.
    cheapest = min(weights[symbol] for symbol in BASIC) + min(
        0, *(weights[t] for t in EFFORT_TERMS)
    )
    return weights | {symbol: weights[symbol] + EFFORT_SCALE - cheapest for symbol in BASIC}


def write(bias: float, ease: dict[str, float], starts: Floats, effort: dict[str, int]) -> None:
    def table(items: Iterable[tuple[str, float]]) -> str:
        return "{\n" + "".join(f'    "{name}": {value},\n' for name, value in items) + "}"

    WEIGHTS.write_text(
        f"{HEADING}\nBIAS = {bias}\n"
        "\n# Each feature of a hand or of a step adds this much to the ease.\n"
        f"EASE = {table(sorted(ease.items(), key=lambda item: -item[1]))}\n"
        "\n# Levels 2 to 5 start at these scores.\n"
        f"LEVEL_STARTS = {tuple(starts.round(3).tolist())}\n"
        "\n# Each of these adds this much to the effort of a step.\n"
        f"EFFORT = {table(effort.items())}\n",
        encoding="utf-8",
        newline="\n",
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the difficulty model to solving times.")
    parser.add_argument("times", type=Path, help="a CSV file with the columns hand and seconds")
    with parser.parse_args().times.open(encoding="utf-8", newline="") as file:
        times = {
            tuple(sorted(map(int, row["hand"].split()))): float(row["seconds"])
            for row in csv.DictReader(file)
        }
    deck: Iterable[Hand] = combinations_with_replacement(range(1, 14), 4)
    trees = {hand: found for hand in deck if (found := list(step_trees(hand, (24, 1), False)))}
    features = {hand: [features_of(hand, tree) for tree in trees[hand]] for hand in trees}
    names = sorted({name for rows in features.values() for f in rows for name in f if f[name]})
    tables = {h: np.array([[f[name] for name in names] for f in features[h]]) for h in trees}
    timed, seconds = [tables[hand] for hand in times], np.array(list(times.values()))

    runs = [cross_validate(timed, seconds, seed) for seed in range(SHUFFLES)]
    print(f"{len(timed)} hands, {FOLDS} folds, {SHUFFLES} shuffles\nfeatures  Spearman")
    for size in (len(names), *SIZES):
        figures = [run[size] for run in runs]
        print(f"{size:8}  {np.mean(figures):.3f} ({min(figures):.3f} to {max(figures):.3f})")

    model = next(m for m in ever_smaller(timed, seconds) if len(m.columns) == KEPT)
    model = model._replace(weights=model.weights.round(3))
    print(
        f"fitted to all, {KEPT} features: {spearmanr(Hands(timed).scores(model), seconds)[0]:.3f}"
    )
    *weights, bias = model.weights.tolist()
    eases = {hand: table[:, model.columns] @ weights for hand, table in tables.items()}
    write(
        bias,
        {names[column]: weight for column, weight in zip(model.columns, weights, strict=True)},
        np.quantile(Hands(list(tables.values())).scores(model), [0.2, 0.4, 0.6, 0.8]),
        fit_effort(trees, eases),
    )


if __name__ == "__main__":
    main()
