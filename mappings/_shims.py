"""Short Paddle functions and classes that converted calls use.

Pages, `show` and `scan` print the source of each shim that a call needs, for the reader to paste.
mapdoc only parses this file. `mapdoc verify` runs the shims that a record uses.
"""

import math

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


def redrawn_like_torch(layer, fan_in=None):
    """`layer`, with its weight and bias drawn as torch does. The weight has torch's layout."""
    fan_in = fan_in or math.prod(layer.weight.shape[1:])
    bound = fan_in**-0.5 if fan_in else 0.0
    for parameter in (layer.weight, layer.bias):
        if parameter is not None:
            paddle.nn.init.uniform_(parameter, -bound, bound)
    return layer


def cross_entropy_like_torch(
    input, label, weight=None, ignore_index=-100, reduction="mean", label_smoothing=0.0, axis=1
):
    """Cross-entropy with torch's ignored labels, class weights and smoothing, and no cap."""
    scores = input.moveaxis(axis, -1) if input.ndim > 1 else input
    scores = scores.astype("float32") if scores.element_size() < 4 else scores
    scores = scores - scores.detach().max(-1, keepdim=True)
    surprise = scores.exp().sum(-1, keepdim=True).log() - scores
    weight = paddle.ones(scores.shape[-1:]) if weight is None else weight
    weight = weight.astype(scores.dtype)
    if label.is_floating_point():
        label = label.moveaxis(axis, -1) if label.ndim > 1 else label
        losses = (surprise * weight * label.astype(scores.dtype)).sum(-1)
        kept, count = paddle.ones_like(losses, "bool"), losses.size
    else:
        kept = label.astype("int64") != ignore_index
        classes = (label.astype("int64") * kept.astype("int64")).unsqueeze(-1)
        shares = weight.gather(classes.flatten()).reshape(kept.shape) * kept.astype(scores.dtype)
        losses = surprise.take_along_axis(classes, -1, broadcast=False).squeeze(-1) * shares
        count = shares.sum()
    if label_smoothing:
        losses = (1 - label_smoothing) * losses + label_smoothing * (surprise * weight).mean(-1)
    losses = paddle.where(kept, losses, paddle.zeros_like(losses))
    if reduction == "none":
        return losses
    return losses.sum() / count if reduction == "mean" else losses.sum()


class CrossEntropyLossLikeTorch(paddle.nn.CrossEntropyLoss):
    """The layer form of `cross_entropy_like_torch`."""

    def forward(self, input, label):
        options = self.weight, self.ignore_index, self.reduction, self.label_smoothing, self.axis
        return cross_entropy_like_torch(input, label, *options)


# Images
