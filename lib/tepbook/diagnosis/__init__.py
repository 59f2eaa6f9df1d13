"""From a plant's own data to a diagnosis: models, their files, events and the report."""

lazy from tepbook.diagnosis.checks.holdout import split_table as split_table
lazy from tepbook.diagnosis.comparison import compare_methods as compare_methods
lazy from tepbook.diagnosis.model import PlantModel as PlantModel
lazy from tepbook.diagnosis.model_file import load_model as load_model
lazy from tepbook.diagnosis.model_file import save_model as save_model
lazy from tepbook.diagnosis.output.calls_file import save_calls as save_calls
lazy from tepbook.diagnosis.output.events_file import save_events as save_events
lazy from tepbook.diagnosis.report.page import Report as Report
lazy from tepbook.diagnosis.result import Result as Result
lazy from tepbook.diagnosis.training import fit_model as fit_model

__all__ = [name for name in dir() if not name.startswith("_")]
