from .lda_svm import LDASVM as LDASVM
from .pca_svm import PCASVM as PCASVM
from .plain_svm import PlainSVM as PlainSVM
from .tuned_svm import TunedSVM as TunedSVM
