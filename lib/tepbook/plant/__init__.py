"""The Tennessee Eastman plant, its two controllers and its faults."""

lazy from tepbook.plant.catalogue import fault_name as fault_name
lazy from tepbook.plant.catalogue import variable_table as variable_table
lazy from tepbook.plant.control.strategies import loop_table as loop_table
lazy from tepbook.plant.control.strategies import mode_table as mode_table
lazy from tepbook.plant.numbered_faults import fault_table as fault_table

__all__ = [name for name in dir() if not name.startswith("_")]
