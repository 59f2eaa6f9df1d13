"""Each paper's method and two baselines as whole models, at a size that trains within minutes."""

from typing import Any, Self

import numpy as np
from sklearn.discriminant_analysis import QuadraticDiscriminantAnalysis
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
from tepbook.splits import RunFolds
from tepbook.support.twins import observe, sized

ONLY_DETECTS = ("LRPD-MKSVM",)


class SampledSearch(GALVW):
    """Searches on a sample of the rows, since it fits hundreds of classifiers."""

    def fit(self, X: Any, y: Any, groups: Any = None) -> Self:
        rows = sample_rows(np.asarray(y), sized("rows searched", 4000, 100), 0)
        return super().fit(X.iloc[rows], np.asarray(y)[rows])


class _SampledClusters(NamedClusters):
    """Clusters a sample of the rows, because of the cost."""

    def fit(self, X: Any, y: Any) -> Self:
        rows = sample_rows(np.asarray(y), sized("rows clustered", 5000, 100), 0)
        super().fit(X.iloc[rows], np.asarray(y)[rows])
        # With so many centres, rounding decides where k-means ends, which moves both by some 7%.
        observe("loss", self.estimator_.loss_[0], 0.25)
        observe("clustering loss", self.estimator_.clustering_loss_[0], 0.25)
        return self


def published_methods(n_classes: int) -> dict[str, Any]:
    search = SampledSearch(GaussianNB(), n_iter=50, cv=RunFolds(2), random_state=0)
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
        "LDA-SVM": LDASVM(max_samples=8000, random_state=0),
        "LRPD-MKSVM": Pipeline(
            [
                ("lrpd", LRPD(max_samples=5000, random_state=0)),
                ("scale", StandardScaler()),
                ("svm", MultiKernelSVC(max_samples=4000, random_state=0)),
            ]
        ),
        "GA-LVW": make_pipeline(
            StandardScaler().set_output(transform="pandas"), search, GaussianNB()
        ),
        "PLSTM-CNN": Pipeline(
            [("order", MICOrder(random_state=0)), ("net", PLSTMCNN(progress=False, random_state=0))]
        ),
        "DEC": _SampledClusters(DEC(n_clusters=n_classes, progress=False), random_state=0),
        "QDA": Pipeline([("scale", StandardScaler()), ("qda", qda)]),
        "Boosting": Pipeline([("windows", WindowFeatures()), ("trees", boosting)]),
    }
