"""PyTorch to PaddlePaddle API mappings as data."""

__version__ = "0.2.0"
