from .classic import load_classic as load_classic
from .published import compare_with_published as compare_with_published
