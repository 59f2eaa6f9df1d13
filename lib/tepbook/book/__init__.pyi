from .challenge import challenge as challenge
from .ledger import Ledger as Ledger
from .recording import expect as expect
from .recording import record as record
from .results import Recording as Recording
from .tables import table as table
