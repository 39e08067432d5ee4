"""Writes scikit-learn's answers for the metric checks to tests/fixtures/metrics.csv."""

import warnings
from pathlib import Path

import numpy as np
import sklearn
from numpy.typing import NDArray
from sklearn import metrics

Case = tuple[NDArray[np.int64], NDArray[np.float64]]


def cases() -> list[Case]:
    """Labels and logits. The logits are coarse, so that scores tie."""
    random = np.random.default_rng(0)

    def draw(count: int, classes: int, labelled: int, never_predicted: int | None = None) -> Case:
        labels = random.integers(labelled, size=count)
        logits = np.round(random.normal(size=(count, classes)) + np.eye(classes)[labels], 1)
        logits[count // 2 : count // 2 + 5] = logits[:5]
        if never_predicted is not None:
            logits[:, never_predicted] -= 10
        return labels, logits

    always_first = (np.array([0, 0, 1, 2, 0]), np.tile([1.0, 0.0, 0.0], (5, 1)))
    return [
        draw(40, 4, 4),
        draw(30, 2, 2),
        draw(30, 4, 4, never_predicted=1),
        draw(30, 4, 3),  # a class that is predicted but missing
        draw(30, 4, 3, never_predicted=3),  # a class that is neither
        always_first,
    ]


def answers(labels: NDArray[np.int64], logits: NDArray[np.float64]) -> list[float]:
    exact = logits.astype(np.float32).astype(np.float64)
    chances = np.exp(exact - exact.max(axis=1, keepdims=True))
    chances /= chances.sum(axis=1, keepdims=True)
    predictions = exact.argmax(axis=1)
    present = np.unique(labels)
    values = [
        metrics.accuracy_score(labels, predictions),
        metrics.matthews_corrcoef(labels, predictions),
        metrics.log_loss(labels, chances, labels=range(logits.shape[1])),
    ]
    for average in ("weighted", "macro"):
        values += metrics.precision_recall_fscore_support(
            labels, predictions, average=average, zero_division=0
        )[:3]
        belongs = labels[:, None] == present
        values.append(metrics.roc_auc_score(belongs, chances[:, present], average=average))
    return [float(value) for value in values]


def main() -> None:
    warnings.simplefilter("ignore")
    lines = [
        f"# From scikit-learn {sklearn.__version__}, by tests/benchmarks/metrics_reference.py.",
        "# Three rows a case: labels; logits; then accuracy, MCC, log loss, and the weighted and",
        "# the macro precision, recall, F1 and ROC-AUC.",
    ]
    for labels, logits in cases():
        for row in (labels.tolist(), logits.round(1).ravel().tolist(), answers(labels, logits)):
            lines.append(",".join(map(str, row)))
    (Path(__file__).parents[1] / "fixtures" / "metrics.csv").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
