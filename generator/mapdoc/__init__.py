"""PyTorch to PaddlePaddle API mappings as data."""

__version__ = "0.1.0"
