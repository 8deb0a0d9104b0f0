"""First calls for the families of APIs whose arguments must fit one another.

A recipe is an argument list in torch's order, with a method's receiver first. After `->` comes
what a layer is called with, and `|` parts alternatives. Recipes hold no expected result.
"""

import re
from typing import Any, NamedTuple

import numpy as np

from mapdoc.verify.worker.arguments import Code, Label, fractions, signed, tensor
from mapdoc.verify.worker.values import Array

_RECIPES = {
    # Products and linear algebra
    "addmm": "x(2, 2), x(2, 3), x(3, 2)",
    "addbmm": "x(2, 2), x(2, 2, 3), x(2, 3, 2)",
    "baddbmm": "x(2, 2, 2), x(2, 2, 3), x(2, 3, 2)",
    "addmv": "x(2), x(2, 3), x(3)",
    "addr": "x(2, 3), x(2), x(3)",
    "mm|matmul": "x(2, 3), x(3, 2) | x(3), x(3) | x(2, 2, 3), x(3)",
    "bmm": "x(2, 2, 3), x(2, 3, 2)",
    "mv": "x(2, 3), x(3)",
    "multi_dot|chain_matmul": "[x(2, 3), x(3, 2), x(2, 2)]",
    "einsum": "'ij,jk->ik', [x(2, 3), x(3, 2)] | 'ii', [x(3, 3)]",
    "tensordot": "x(2, 3), x(2, 3) | x(2, 3), x(3, 2), dims=1",
    "cholesky(_ex)?|eig(h|vals|valsh)?|inv(erse|_ex)?|(s?log)?det|cond|matrix_exp": "definite",
    "cholesky_inverse": "lower",
    "cholesky_solve": "x(3, 2), lower",
    "triangular_solve": "x(3, 2), definite",
    "solve(_ex)?": "definite, x(3, 2) | definite, x(3)",
    "lstsq": "x(3, 2), x(3, 1)",
    "solve_triangular": "definite, x(3, 2), upper=True",
    "matrix_power": "definite, 2 | definite, -1 | definite, 0",
    "householder_product|orgqr": "x(3, 2), x(2)",
    "ormqr": "x(3, 3), x(3), x(3, 2)",
    "lu_unpack": "definite, T([2, 3, 3], 'int32')",
    "(linalg.)lu_solve": "definite, T([2, 3, 3], 'int32'), x(3, 2)",
    "lu_solve": "x(3, 2), definite, T([2, 3, 3], 'int32')",
    "renorm": "s(2, 3), 2.0, 0, 1.0",
    # Indexing
    "gather": "x(2, 3), 1, T([[2, 0], [1, 1]]) | x(4), 0, T([3, 0])",
    "take_along_dim": "x(2, 3), T([[2, 0], [1, 1]]), dim=1 | x(4), T([3, 0]), dim=0",
    "scatter(_add)?": "x(2, 3), 1, T([[2, 0], [1, 2]]), x(2, 2) | x(2, 3), 1, T([[2], [1]]), 2.0",
    "scatter_reduce": "x(2, 3), 1, T([[2, 0], [1, 1]]), x(2, 2), 'sum'",
    "index_add": "x(3, 2), 0, T([2, 0]), x(2, 2) | x(2, 3), 1, T([2, 2]), x(2, 2)",
    "index_copy": "x(3, 2), 0, T([2, 0]), x(2, 2) | x(2, 3), 1, T([2, 0]), x(2, 2)",
    "index_reduce": "x(3, 2), 0, T([2, 0]), x(2, 2), 'prod'",
    "index_fill": "x(3, 2), 0, T([2, 0]), 2.0",
    "index_select": "x(2, 3), 1, T([2, 0])",
    "index_put": "x(2, 3), (T([1, 0]), T([2, 0])), x(2)",
    "take": "x(2, 3), T([4, 0]) | x(2, 3), T([-1])",
    "put": "x(2, 3), T([4, 0]), x(2)",
    "masked_scatter": "x(2, 3), mask(2, 3), x(6)",
    "(Tensor.)where": "x(4), mask(4), x(4)",
    "where": "mask(4), x(4), x(4) | mask(2, 3)",
    "select": "x(2, 3), 1, 2 | x(2, 3), 0, -1",
    "narrow(_copy)?": "x(2, 3), 1, 1, 2 | x(2, 3), -1, -2, 1",
    "select_scatter": "x(2, 3), x(2), 1, 2",
    "slice_scatter": "x(2, 3), x(2, 2), dim=1, start=0, end=2, step=1",
    "diagonal_scatter": "x(3, 3), x(3) | x(3, 3), x(2), offset=1",
    "searchsorted": "T([0.2, 0.4, 0.4, 0.8]), T([0.4, 0.1, 0.9])",
    "bucketize": "T([0.4, 0.1, 0.9]), T([0.2, 0.4, 0.4, 0.8])",
    "unravel_index": "T([4, 1]), (2, 3)",
    # Shapes
    "reshape|view|resize": "x(2, 3), [3, 2] | x(2, 3), [-1]",
    "(reshape|view|resize)_as": "x(2, 3), x(3, 2)",
    "expand|broadcast_to": "x(1, 3), [2, 3] | x(3), [2, -1]",
    "expand_as": "x(1, 3), x(2, 3)",
    "broadcast_shapes": "[(2, 1), (3,)]",
    "permute": "x(2, 3), [1, 0] | x(2, 1, 3), [2, 0, 1]",
    "transpose|swap(axes|dims)|move(axis|dim)": "x(2, 3), 0, 1 | x(2, 1, 3), 0, -1",
    "unflatten": "x(2, 4), 1, [2, 2]",
    "squeeze": "x(1, 3, 1) | x(1, 3, 1), dim=0 | x(1, 3, 1), dim=1",
    "as_strided": "x(6), [2, 2], [1, 2]",
    "(Tensor.)unfold": "x(5), 0, 2, 2",
    "(tensor_|unsafe_|[hvd])?split|chunk": "x(6), 2 | x(5), 2 | x(4), [1, 3] | x(4, 2, 2), 2",
    "repeat|tile": "x(2), [2] | x(2, 3), [2, 1] | x(2), [2, 2]",
    "view_as_complex": "x(3, 2)",
    "item|is_nonzero": "x(1)",
    "clamp|clip": "x(4), min=0.3, max=0.6 | x(4), min=0.3 | x(4), min=x(4), max=T([0.9])",
    "lerp": "x(4), x(4), 0.5 | x(4), x(4), x(4)",
    "m(v|ulti)l?gamma(ln)?": "T([1.5, 2.5, 4.0]), 2",
    "polygamma": "1, x(4) | x(4), 1 | 2, x(4) | x(4), 2",
    "histc": "x(6), bins=4",
    "histogram": "x(6), bins=4",
    "histogramdd": "x(4, 2), bins=[2, 2]",
    "stft": "x(8), 4, return_complex=True",
    "Parameter": "x(2)",
    "istft": "z(3, 3), 4",
    "(Tensor.)(to|type)": "x(4), float64",
    # Creation
    "arange|range": "5 | 1, 4 | 0, 1, 0.25 | 5, 0, -2",
    "(lin|log)space": "0.0, 1.0, 5 | 0, 4, 3",
    "eye": "3 | 2, 3",
    "full": "[2], 0.5",
    "randint": "5, [4] | 2, 5, [4]",
    "randint_like": "x(4), 5 | x(4), 2, 5",
    "(Tensor.)random": "x(4), 0, 5",
    "normal": "x(4), x(4) | 0.0, 1.0, [4]",
    "multinomial": "x(4), 2 | x(2, 3), 2",
    "tri[lu]_indices": "3, 3 | 2, 3",
    "tensor|as_tensor|asarray|([A-Z][a-z]+)?Tensor": "[0.5, 1.5] | [[1, 2]] | [True] | 2.5",
    "new_tensor": "x(2), [1, 2]",
    "from_numpy": "Code('numpy.array([0.5, 1.5])')",
    "Size": "[2, 3]",
    "can_cast|promote_types": "float32, float64 | float32, int64",
    "calculate_gain": "'relu' | 'tanh' | 'leaky_relu' | 'linear' | 'selu'",
    "(windows.)general_cosine": "5, a=[0.5, 0.5]",
    "autocast": "device_type='cpu'",
    "set_grad_enabled": "False | True",
    # Networks
    "linear": "x(2, 3), x(2, 3), bias=x(2) | x(2, 3), x(3, 3)",
    "bilinear": "x(2, 3), x(2, 2), x(2, 3, 2)",
    r"conv(_transpose)?\dd": "image(2, 3), kernel(2, 2) | image(2, 3), kernel(2, 2), bias=x(2)",
    r"Conv(Transpose)?\dd": "2, 2, 2 -> image(2, 3)",
    r"fractional_max_pool\dd": "image(1, 4), 2, output_size=2",
    r"FractionalMaxPool\dd": "2, output_size=2 -> image(1, 4)",
    r"(adaptive_)?(avg|max)_pool\dd(_with_indices)?": "image(1, 4), 2 | image(1, 3), 2",
    r"(Adaptive)?(Avg|Max)Pool\dd": "2 -> image(1, 4) | 2 -> image(1, 3)",
    r"lp_pool\dd": "image(1, 4), 2.0, 2",
    r"LPPool\dd": "2.0, 2 -> image(1, 4)",
    r"max_unpool\dd": "image(1, 1), ones(), 2",
    r"MaxUnpool\dd": "2 -> image(1, 1), ones()",
    r"ConstantPad\dd": "1, 0.5 -> image(1, 3) | (1, 0, 2, 1, 0, 1)[: 2 * n], 0.5 -> image(1, 3)",
    r"\w+Pad\dd": "1 -> image(1, 3) | (1, 0, 2, 1, 0, 1)[: 2 * n] -> image(1, 3)",
    "pad": "image(1, 3), [1, 0, 2, 1] | image(1, 3), [-1, 1, 0, 0] | x(2, 3), [1, 2]"
    " | x(2, 2), [1, 0, 0, 2]",
    "interpolate|upsample(_[a-z]+)?": "image(1, 2), size=[3, 4] | image(1, 2), scale_factor=2.0"
    " | image(1, 2), size=3 | x(1, 1, 3), size=[5] | image(1, 3), size=[1, 2], mode='bilinear'"
    " | image(1, 2), size=[3, 4], mode='bilinear'",
    r"Upsampl\w+": "size=[3, 4] -> image(1, 2) | scale_factor=2.0 -> image(1, 2)",
    "grid_sample": "image(1, 3), x(1, 2, 2, 2)",
    "affine_grid": "x(1, 2, 3), [1, 1, 2, 2]",
    "unfold|pixel_unshuffle": "image(1, 4), 2",
    "Unfold|PixelUnshuffle": "2 -> image(1, 4)",
    "fold": "x(1, 4, 4), [3, 3], 2",
    "Fold": "[3, 3], 2 -> x(1, 4, 4)",
    "(pixel|channel)_shuffle": "x(1, 4, 1, 2), 2",
    "(Pixel|Channel)Shuffle": "2 -> x(1, 4, 1, 2)",
    "batch_norm": "x(3, 2), x(2), x(2), weight=x(2), bias=x(2) | x(3, 2), x(2), x(2)",
    "instance_norm": "x(2, 2, 3) | x(2, 2, 3), weight=x(2), bias=x(2)",
    "(layer|rms)_norm": "x(2, 3), [3] | x(2, 3), [3], weight=x(3), bias=x(3)",
    "group_norm": "x(1, 4, 2), 2 | x(1, 4, 2), 2, weight=x(4), bias=x(4)",
    "local_response_norm": "s(1, 3, 2, 2), 2 | s(1, 3, 2, 2), 3, alpha=0.5",
    r"(Sync)?(Batch|Instance)Norm(\dd)?": "2 -> x(2, 2, *[2] * n)",
    "(Layer|RMS)Norm": "3 -> x(2, 3)",
    "GroupNorm": "2, 4 -> x(1, 4, 2)",
    "LocalResponseNorm": "2 -> s(1, 3, 2, 2) | 3, alpha=0.5 -> s(1, 3, 2, 2)",
    r"dropout\dd|feature_(alpha_)?dropout|dirac": "image(2, 2)",
    r"Dropout\dd|FeatureAlphaDropout|Softmax2d": "-> image(2, 2)",
    "prelu": "s(2, 3), x(1) | s(2, 3), x(3)",
    "threshold": "x(4), 0.5, 2.0",
    "Threshold": "0.5, 2.0 -> x(4)",
    "embedding": "T([2, 0, 1]), x(3, 2)",
    "Embedding": "3, 2 -> T([2, 0, 1])",
    "one_hot": "T([2, 0]) | T([2, 0]), num_classes=4",
    "Linear": "3, 2 -> x(2, 3)",
    "Bilinear": "3, 2, 2 -> x(2, 3), x(2, 2)",
    "Unflatten": "1, [2, 2] -> x(2, 4)",
    "RNN|GRU|LSTM": "2, 2 -> x(3, 1, 2)",
    "(RNN|GRU|LSTM)Cell": "3, 2 -> x(2, 3)",
    "MultiheadAttention": "4, 2 -> x(2, 2, 4), x(2, 2, 4), x(2, 2, 4)",
    "TransformerEncoderLayer": "4, 2, dim_feedforward=4, dropout=0.0 -> x(2, 2, 4)",
    "TransformerDecoderLayer": "4, 2, dim_feedforward=4, dropout=0.0 -> x(2, 2, 4), x(2, 2, 4)",
    "Transformer": "4, 2, 1, 1, 4, 0.0 -> x(2, 2, 4), x(2, 2, 4)",
    "scaled_dot_product_attention": "x(1, 2, 3, 2), x(1, 2, 3, 2), x(1, 2, 3, 2)",
    # Distributions, with a value for `log_prob`
    "(Continuous)?Bernoulli|Geometric": "probs=x(2) -> T([1.0, 0.0])",
    "Binomial": "total_count=T([4.0, 3.0]), probs=x(2) -> T([1.0, 2.0])",
    "Multinomial": "total_count=3, probs=T([0.25, 0.75]) -> T([1.0, 2.0])",
    "Categorical": "logits=x(3) -> T([2, 0]) | probs=T([0.2, 0.5, 0.3]) -> T([2, 0])",
    "Poisson": "x(2) -> T([1.0, 2.0])",
    "Dirichlet": "x(2) -> T([0.25, 0.75])",
    "Uniform": "T([0.0, -1.0]), T([1.0, 2.0]) -> x(2)",
    "StudentT": "T([3.0, 5.0]), x(2), x(2) -> x(2)",
    "MultivariateNormal": "x(3), covariance_matrix=definite -> x(3)",
    "LKJCholesky": "2, 1.5 -> T([[1.0, 0.0], [0.6, 0.8]])",
    "Independent": "normal(0), 1 -> x(2)",
    "kl_divergence": "normal(0), normal(1)",
    "ReshapeTransform": "(2, 3), (3, 2) -> x(2, 3)",
}
_LOSSES = {
    "cross_entropy|nll_loss|(CrossEntropy|NLL)Loss": "x(2, 3), T([2, 0]) | x(2, 3), T([2, -100])"
    " | x(2, 3), x(2, 3)",
    "multi_margin_loss|MultiMarginLoss": "x(2, 3), T([2, 0])",
    "multilabel_margin_loss|MultiLabelMarginLoss": "x(2, 3), T([[2, 0, -1], [1, -1, 0]])",
    "(soft_margin|hinge_embedding)_loss|(SoftMargin|HingeEmbedding)Loss": "x(2), signs",
    "margin_ranking_loss|MarginRankingLoss": "x(2), x(2), signs",
    "cosine_embedding_loss|CosineEmbeddingLoss": "x(2, 3), x(2, 3), T([1, -1])",
    r"triplet_\w+|Triplet\w+|gaussian_nll_loss|GaussianNLLLoss": "x(2, 3), x(2, 3), x(2, 3)",
    "ctc_loss|CTCLoss": "log_probs, T([[1, 2]], 'int32'), T([2]), T([2])",
    r"\w+[lL]oss|kl_div|binary_cross\w+|CosineSimilarity|PairwiseDistance": "x(2, 3), x(2, 3)",
}


class Recipe(NamedTuple):
    arguments: tuple[Any, ...]
    keywords: dict[str, Any]
    forward: tuple[Any, ...] | None


def recipes_for(api: str) -> list[Recipe]:
    api = api.removesuffix("_")
    text = _look_up(_RECIPES, api)
    if not text and (text := _look_up(_LOSSES, api)) and api.rpartition(".")[2][0].isupper():
        text = "-> " + text.replace(" | ", " | -> ")
    rank = re.search(r"(\d)d(_with_indices)?$", api)
    recipes = []
    for alternative in text.split(" | ") if text else ():
        names = _vocabulary(int(rank[1]) if rank else 2)
        call, arrow, forward = f" {alternative}".partition(" -> ")
        given = eval(f"({forward},)", names) if arrow else None
        arguments, keywords = eval(f"collect({call})", names)
        recipes.append(Recipe(arguments, keywords, given))
    return recipes


def _look_up(table: dict[str, str], api: str) -> str | None:
    return next((text for names, text in table.items() if re.search(rf"\.({names})$", api)), None)


def _vocabulary(rank: int) -> dict[str, Any]:
    turns = iter(range(100))

    def x(*shape: int) -> Array:
        return fractions(*shape, turn=next(turns))

    definite = np.array([[4.0, 1.0, 0.5], [1.0, 3.0, 0.2], [0.5, 0.2, 2.0]])
    return {
        "collect": lambda *arguments, **keywords: (arguments, keywords),
        "n": rank,
        "x": x,
        "s": lambda *shape: signed(x(*shape)),
        "z": lambda *shape: tensor(x(*shape).values + 1j * x(*shape).values),
        "T": tensor,
        "Code": Code,
        "mask": lambda *shape: tensor(x(*shape).values > 0.45),
        "image": lambda channels, side: x(1, channels, *[side] * rank),
        "kernel": lambda out, into: x(out, into, *[2] * rank),
        "ones": lambda: tensor(np.ones([1] * (rank + 2), int)),
        "definite": tensor(definite),
        "lower": tensor(np.tril(definite)),
        "signs": Label(np.float32([1, -1]), "float32"),
        "log_probs": Label(np.log(np.float32([[[0.2, 0.5, 0.3]], [[0.6, 0.1, 0.3]]])), "float32"),
        "normal": lambda at: Code(
            f"torch.distributions.Normal(torch.tensor([{at}.0, 0.5]), torch.tensor([1.0, {at}.5]))"
        ),
        **{name: Code(f"torch.{name}") for name in ("float32", "float64", "int64")},
    }
