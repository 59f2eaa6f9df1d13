"""Diagnosis methods as scikit-learn estimators. They know nothing of the plant."""

lazy from tepbook.methods.deep.autoencoder_detector import (
    AutoencoderDetector as AutoencoderDetector,
)
lazy from tepbook.methods.deep.dec import DEC as DEC
lazy from tepbook.methods.deep.dec import AutoencoderKMeans as AutoencoderKMeans
lazy from tepbook.methods.deep.plstm_cnn import PLSTMCNN as PLSTMCNN
lazy from tepbook.methods.deep.plstm_rivals import CNN1D as CNN1D
lazy from tepbook.methods.deep.plstm_rivals import CNN2D as CNN2D
lazy from tepbook.methods.deep.plstm_rivals import LSTMClassifier as LSTMClassifier
lazy from tepbook.methods.deep.plstm_rivals import SerialLSTMCNN as SerialLSTMCNN
lazy from tepbook.methods.deep.window_networks import LSTMFCN as LSTMFCN
lazy from tepbook.methods.deep.window_networks import TCN as TCN
lazy from tepbook.methods.deep.window_networks import WindowNetwork as WindowNetwork
lazy from tepbook.methods.diagnoser.estimator import Diagnoser as Diagnoser
lazy from tepbook.methods.knn import KNN as KNN
lazy from tepbook.methods.lrpd import LRPD as LRPD
lazy from tepbook.methods.monitors.cva_monitor import CVAMonitor as CVAMonitor
lazy from tepbook.methods.monitors.pca_monitor import PCAMonitor as PCAMonitor
lazy from tepbook.methods.named_clusters import NamedClusters as NamedClusters
lazy from tepbook.methods.normal_scaler import NormalScaler as NormalScaler
lazy from tepbook.methods.selection.ga_lvw import GALVW as GALVW
lazy from tepbook.methods.selection.information import grid_information as grid_information
lazy from tepbook.methods.selection.information import mic as mic
lazy from tepbook.methods.selection.lvw import LVW as LVW
lazy from tepbook.methods.selection.mic_order import MICOrder as MICOrder
lazy from tepbook.methods.svm.lda_svm import LDASVM as LDASVM
lazy from tepbook.methods.svm.multi_kernel_svc import MultiKernelSVC as MultiKernelSVC
lazy from tepbook.methods.svm.pca_svm import PCASVM as PCASVM
lazy from tepbook.methods.svm.plain_svm import PlainSVM as PlainSVM
lazy from tepbook.methods.svm.tuned_svm import TunedSVM as TunedSVM
lazy from tepbook.methods.window_features import WindowFeatures as WindowFeatures

__all__ = [name for name in dir() if not name.startswith("_")]
