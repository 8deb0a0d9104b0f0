"""PyTorch to PaddlePaddle API mappings as data."""

__version__ = "0.3.0"
