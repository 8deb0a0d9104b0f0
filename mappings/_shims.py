"""Short Paddle functions and classes that converted calls use.

Pages, `show` and `scan` print the source of each shim that a call needs, for the reader to paste.
mapdoc only parses this file. `mapdoc verify` runs the shims that a record uses.
"""

import paddle

# Arithmetic, comparison and joining


def promoted(x, *others):
    """`x` in the dtype in which torch would compute with all of these tensors and numbers."""

    def rank(value):
        if not paddle.is_tensor(value):
            kinds = {bool: "bool", int: "int64", float: paddle.get_default_dtype()}
            value, is_number = paddle.zeros([], kinds.get(type(value), "complex64")), True
        else:
            is_number = False
        kind = [value.dtype != paddle.bool, value.is_floating_point(), value.is_complex()]
        return kind[::-1], not is_number, value.ndim > 0, value.element_size(), value.dtype

    return x.astype(max(map(rank, (x, *others)), key=lambda ranks: ranks[:-1])[-1])


# Other functions and methods of tensors


# Linear algebra, transforms and distributions


# Convolution, pooling, padding, resampling and normalisation


# Other layers, losses and training


# Images
