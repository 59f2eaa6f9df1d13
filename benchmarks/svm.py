"""Time the SVM search and its predictions beside scikit-learn's, on the LDA-SVM paper's data."""

from functools import partial

from simulator import median_seconds
from sklearn.model_selection import GridSearchCV, StratifiedKFold
from sklearn.pipeline import make_pipeline
from sklearn.svm import SVC
from threadpoolctl import threadpool_limits

from tepbook.methods import LDASVM, PCASVM, PlainSVM, TunedSVM
from tepbook.papers.lda_svm import PAPER, published_split


def main() -> None:
    train, test = published_split(PAPER.experiments["standard"]["faults"])
    TunedSVM().fit(train.X[::50], train.y[::50])  # compiles the solver
    for method in (LDASVM(), PlainSVM(), PCASVM()):
        ours = TunedSVM(method, cv=StratifiedKFold(5, shuffle=True, random_state=0))
        grid = {"svc__C": ours.C, "svc__gamma": ours.gamma}
        peer = GridSearchCV(make_pipeline(method.new_projection(), SVC()), grid, cv=ours.cv)
        fit = [median_seconds(partial(m.fit, train.X, train.y), 1) for m in (ours, peer)]
        predict = [median_seconds(partial(m.predict, test.X)) for m in (ours, peer)]
        print(
            f"{method}: search {fit[0]:.1f} s against {fit[1]:.1f} s; "
            f"predict {1000 * predict[0]:.1f} ms against {1000 * predict[1]:.1f} ms; "
            f"same calls on {(ours.predict(test.X) == peer.predict(test.X)).mean():.1%} of rows"
        )


if __name__ == "__main__":
    with threadpool_limits(1):
        main()
