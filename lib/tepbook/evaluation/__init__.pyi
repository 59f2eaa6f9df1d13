from .metrics import Evaluation as Evaluation
from .metrics import evaluate as evaluate
from .metrics import evaluate_predictions as evaluate_predictions
from .trials import compare as compare
from .trials import rates_by_fault as rates_by_fault
from .trials import summarise as summarise
from .visibility import departures as departures
