from .ledger import Ledger as Ledger
from .recording import expect as expect
from .recording import record as record
from .tables import table as table
