"""Short Paddle functions and classes that converted calls use.

Pages, `show` and `scan` print the source of each shim that a call needs, for the reader to paste.
mapdoc only parses this file. `mapdoc verify` runs the shims that a record uses.
"""

import numpy as np
import paddle

# Arithmetic, comparison and joining


def promoted(x, *others):
    """`x` as a tensor of the dtype in which torch computes with all these tensors and numbers."""

    def rank(value):
        # The kind decides, then being a tensor, then having dimensions, then the precision.
        tensor = value if paddle.is_tensor(value) else paddle.to_tensor(np.array(value).item())
        kind = tensor.is_floating_point() or tensor.is_complex(), tensor.dtype != paddle.bool
        precision = tensor.element_size() / (2 if tensor.is_complex() else 1)
        return (kind, tensor is value, tensor.ndim > 0, precision), tensor.dtype

    ranked = [rank(value) for value in (x, *others) if value is not None]
    top, dtype = max(ranked, key=lambda pair: pair[0])
    if any(other in (paddle.complex64, paddle.complex128) for _, other in ranked):
        dtype = paddle.complex128 if top[-1] == 8 else paddle.complex64
    elif any(place == top and other != dtype for place, other in ranked):
        dtype = paddle.int16 if top[-1] == 1 else paddle.float32  # int8, uint8; float16, bfloat16
    return x.astype(dtype) if paddle.is_tensor(x) else paddle.to_tensor(x, dtype)


# Other functions and methods of tensors


# Linear algebra, transforms and distributions


# Convolution, pooling, padding, resampling and normalisation


# Other layers, losses and training


# Images
