from .challenge import challenge as challenge
from .ledger import Ledger as Ledger
from .results import Recording as Recording
from .tables import table as table
from .values import expect as expect
from .values import record as record
