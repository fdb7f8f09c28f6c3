"""How well scores separate two classes, and whether they can be read as probabilities."""

import numpy as np

from tutor.stats.solver import Column


def pair_counts(outcome: Column, score: Column) -> tuple[int, int]:
    """Of the (positive, negative) pairs: in how many the positive scores higher, and the ties."""
    negatives = np.sort(score[outcome == 0])
    positives = score[outcome != 0]
    wins = int(np.searchsorted(negatives, positives, side="left").sum())
    return wins, int(np.searchsorted(negatives, positives, side="right").sum()) - wins


def auc(outcome: Column, score: Column) -> float:
    wins, ties = pair_counts(outcome, score)
    pairs = int((outcome != 0).sum()) * int((outcome == 0).sum())
    return (wins + ties / 2) / pairs if pairs else float("nan")


def roc_curve(outcome: Column, score: Column) -> tuple[Column, Column]:
    """False and true positive rates, from the highest threshold to the lowest."""
    thresholds = np.unique(score)[::-1]

    def rates(scores: Column) -> Column:
        flagged = len(scores) - np.searchsorted(np.sort(scores), thresholds, side="left")
        return np.concatenate([[0.0], flagged / max(len(scores), 1)])

    return rates(score[outcome == 0]), rates(score[outcome != 0])


def calibration_points(outcome: Column, score: Column, groups: int = 5) -> tuple[Column, Column]:
    """The mean score and the share of positives, in groups of neighbouring scores."""
    distinct, group = np.unique(score, return_inverse=True)
    if len(distinct) > groups:
        edges = np.quantile(score, np.linspace(0, 1, groups + 1)[1:-1])
        _, group = np.unique(np.searchsorted(edges, score), return_inverse=True)
    sizes = np.bincount(group)
    return np.bincount(group, score) / sizes, np.bincount(group, outcome != 0) / sizes
