"""Estimators built on neural networks. PyTorch loads only when one is fitted."""
