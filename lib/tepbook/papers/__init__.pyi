from .catalogue import splits as splits
from .contest import Contest as Contest
