from .classic import load_classic as load_classic
