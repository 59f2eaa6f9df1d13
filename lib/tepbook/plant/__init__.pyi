from .catalogue import fault_name as fault_name
from .catalogue import fault_table as fault_table
from .catalogue import variable_table as variable_table
from .controls import loop_table as loop_table
from .controls import mode_table as mode_table
