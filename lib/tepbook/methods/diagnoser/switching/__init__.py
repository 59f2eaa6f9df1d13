"""The parts of :class:`~tepbook.methods.Diagnoser`, a switching vector autoregression."""
