"""The contest's entrants other than the diagnoser, with what each is given."""

from typing import Any, Self

import numpy as np
from sklearn.discriminant_analysis import QuadraticDiscriminantAnalysis
from sklearn.dummy import DummyClassifier
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.naive_bayes import GaussianNB
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import StandardScaler

from tepbook.methods.deep.dec import DEC
from tepbook.methods.deep.plstm_cnn import PLSTMCNN
from tepbook.methods.lrpd import LRPD
from tepbook.methods.named_clusters import NamedClusters
from tepbook.methods.selection.ga_lvw import GALVW
from tepbook.methods.selection.mic_order import MICOrder
from tepbook.methods.svm.lda_svm import LDASVM
from tepbook.methods.svm.multi_kernel_svc import MultiKernelSVC
from tepbook.methods.validation import sample_rows
from tepbook.methods.window_features import WindowFeatures
from tepbook.papers.contest import Contest
from tepbook.papers.contest_entry import TWIN, Entrant, compete
from tepbook.splits import RunFolds
from tepbook.support.twins import observe, sized, slow_step


class _SampledSearch(GALVW):
    """Searches on a sample of the rows, to stay within the contest's time."""

    def fit(self, X: Any, y: Any, groups: Any = None) -> Self:
        rows = sample_rows(np.asarray(y), sized("rows searched", 4000, 100), 0)
        return super().fit(X.iloc[rows], np.asarray(y)[rows])


class _SampledClusters(NamedClusters):
    """Clusters a sample of the rows, for the same reason."""

    def fit(self, X: Any, y: Any) -> Self:
        rows = sample_rows(np.asarray(y), sized("rows clustered", 5000, 100), 0)
        super().fit(X.iloc[rows], np.asarray(y)[rows])
        # With so many centres, rounding decides where k-means ends, which moves both by some 7%.
        observe("loss", self.estimator_.loss_[0], 0.25)
        observe("clustering loss", self.estimator_.clustering_loss_[0], 0.25)
        return self


def rivals(n_classes: int = 29) -> dict[str, Entrant]:
    search = _SampledSearch(GaussianNB(), n_iter=50, cv=RunFolds(2), random_state=0)
    boosting = HistGradientBoostingClassifier(
        max_iter=60,
        max_leaf_nodes=12,
        max_features=0.3,
        max_bins=63,
        l2_regularization=1,
        learning_rate=0.15,
        early_stopping=False,
        random_state=0,
    )
    qda = QuadraticDiscriminantAnalysis(reg_param=1e-4, tol=0)
    return {
        "LDA-SVM": Entrant(
            LDASVM(max_samples=8000, random_state=0),
            "LDA on all rows and the SVM on 8,000; four pairs of C and γ",
            {"C": [3, 30], "gamma": [0.01, 0.1]},
        ),
        "LRPD-MKSVM": Entrant(
            Pipeline(
                [
                    ("lrpd", LRPD(max_samples=5000, random_state=0)),
                    ("scale", StandardScaler()),
                    ("svm", MultiKernelSVC(max_samples=4000, random_state=0)),
                ]
            ),
            "only whether a row is faulty; 5,000 neighbours and 4,000 rows for the SVM; two C",
            {"svm__C": [1, 10]},
            only_detects=True,
        ),
        "GA-LVW": Entrant(
            make_pipeline(StandardScaler().set_output(transform="pandas"), search, GaussianNB()),
            "50 generations on 4,000 rows, with runs held out; then naive Bayes on all rows",
        ),
        "PLSTM-CNN": Entrant(
            make_pipeline(MICOrder(random_state=0), PLSTMCNN(progress=False, random_state=0)),
            "all rows, ordered by MIC; the paper's settings and its 100 epochs",
        ),
        "DEC": Entrant(
            _SampledClusters(DEC(n_clusters=n_classes, progress=False), random_state=0),
            "5,000 rows without labels, which only name the clusters; 50 + 150 epochs",
        ),
        "QDA": Entrant(
            Pipeline([("scale", StandardScaler()), ("qda", qda)]),
            "all rows; four amounts of shrinkage",
            {"qda__reg_param": [1e-6, 1e-4, 1e-3, 1e-2]},
        ),
        "Boosting": Entrant(
            Pipeline([("windows", WindowFeatures()), ("trees", boosting)]),
            "all rows, with each variable's recent mean and spread; two lengths of window",
            {"windows__window": [10, 40]},
        ),
        "Always normal": Entrant(
            DummyClassifier(strategy="constant", constant=0), "nothing", smooth=False
        ),
    }


@slow_step("rival_entry", twin=TWIN)
def rival_step(method: str, training_runs: int, shifts: bool) -> dict[str, Any]:
    """One rival in the full contest."""
    return compete(rivals()[method], Contest(training_runs=training_runs), shifts)
