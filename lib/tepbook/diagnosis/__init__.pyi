from .calls_file import save_calls as save_calls
from .holdout import held_out_rows as held_out_rows
from .model import PlantModel as PlantModel
from .model_file import load_model as load_model
from .model_file import save_model as save_model
from .report import Report as Report
from .result import Result as Result
from .training import fit_model as fit_model
