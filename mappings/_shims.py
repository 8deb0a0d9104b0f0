"""Short Paddle functions and classes that converted calls use.

Pages, `show` and `scan` print the source of each shim that a call needs, for the reader to paste.
mapdoc only parses this file. `mapdoc verify` runs the shims that a record uses.

`x_by_y` computes `x` by way of `y`. `x_like_torch` and `XLikeTorch` mend several differences at
once, and `x_class_like_torch` makes such a subclass. `with_x` and `without_x` wrap their argument.
"""

import collections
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


def promoting(function):
    """`function` of two operands, which are first given the dtype that torch computes in."""
    return lambda x, y, *args, **options: function(promoted(x, y), promoted(y, x), *args, **options)


def in_common_dtype(tensors):
    """The tensors, in the dtype that torch joins them in."""
    samples = [paddle.empty([0], dtype) for dtype in {tensor.dtype for tensor in tensors}]
    dtype = promoted(*samples).dtype
    return [tensor.astype(dtype) for tensor in tensors]


def without_empty_vectors(tensors):
    """The tensors that torch concatenates: it skips those of shape `[0]`."""
    return [tensor for tensor in tensors if list(tensor.shape) != [0]] or tensors


def where_promoted(condition, x, y, out=None):
    """`paddle.where` for tensors and numbers of any two dtypes."""
    x, y = promoted(x, y), promoted(y, x)
    # There is no CPU kernel for 8 or 16 bits, and float32 holds all such values.
    wide = paddle.float32 if x.element_size() < 4 else x.dtype
    result = paddle.where(condition, x.astype(wide), y.astype(wide)).astype(x.dtype)
    return result if out is None else paddle.assign(result, out)


def clamp_between(x, min=None, max=None, out=None):
    """`clamp` with element-wise or learnable bounds, which keeps infinities."""
    x = promoted(x, min, max)
    if paddle.is_tensor(min):
        x = x.maximum(min.astype(x.dtype))
    elif min is not None:
        x = paddle.where((x > min) | x.isnan(), x, promoted(min, x))
    if paddle.is_tensor(max):
        x = x.minimum(max.astype(x.dtype))
    elif max is not None:
        x = paddle.where((x < max) | x.isnan(), x, promoted(max, x))
    return x if out is None else paddle.assign(x, out)


def clamp_in_place(x, min=None, max=None):
    """`clamp_between`, whose result is stored in `x`."""
    return paddle.assign(clamp_between(x.clone(), min, max).astype(x.dtype), x)


def lerp_by_formula(x, y, weight):
    """`lerp` that passes a gradient to `weight`, and computes half precision in float32."""
    dtype = promoted(x, weight).dtype
    wide = paddle.float32 if dtype in (paddle.float16, paddle.bfloat16) else dtype
    start, end = x.astype(wide), y.astype(wide)
    weight = weight.astype(wide) if paddle.is_tensor(weight) else weight
    return (start + weight * (end - start)).astype(dtype)


def x_log_y(x, y):
    """`x * log(y)`, which is 0 where `x` is 0, unless `y` is NaN."""
    x, y = promoted(x, y, 1.0), promoted(y, x, 1.0)
    return x * paddle.where((x == 0) & ~y.isnan(), paddle.ones_like(y), y).log()


# Other functions and methods of tensors


def in_float64(function):
    """`function`, computing in float64 what it is given in float32."""

    def widen(value):
        is_single = paddle.is_tensor(value) and value.dtype == paddle.float32
        return value.astype("float64") if is_single else value

    def call(x, *args, dtype=None, out=None, **options):
        x = x if dtype is None else x.astype(dtype)
        result = function(widen(x), *map(widen, args), **{k: widen(v) for k, v in options.items()})
        if dtype is not None or x.dtype == paddle.float32:
            result = result.astype(x.dtype)
        return result if out is None else paddle.assign(result, out)

    return call


def in_32_bits(function):
    """`function`, computing in int32 or float32 where it has no kernel for bool or half."""

    def call(x, *args, out=None, **options):
        wide = paddle.float32 if x.is_floating_point() else paddle.int32
        wide = wide if x.element_size() < 4 else x.dtype

        def cast(value, old=x.dtype, new=wide):
            return value.astype(new) if paddle.is_tensor(value) and value.dtype == old else value

        result = function(cast(x), *map(cast, args), **{k: cast(v) for k, v in options.items()})
        if paddle.is_tensor(result):
            result = cast(result, wide, x.dtype)
            return result if out is None else paddle.assign(result, out)
        result = result._replace(values=result.values.astype(x.dtype))
        return result if out is None else result._make(map(paddle.assign, result, out))

    return call


def written_back(function):
    """The in-place form of `function`: its result is stored in its first argument."""
    return lambda x, *args, **options: paddle.assign(function(x.clone(), *args, **options), x)


def detached_if_integer(x):
    """`x`, which passes no gradient on if it holds integers or booleans."""
    return x if x.stop_gradient or x.is_floating_point() or x.is_complex() else x.detach()


def dtype_of_tensor_type(kind):
    """The dtype that `paddle.LongTensor` or `'torch.LongTensor'` stands for."""
    if isinstance(kind, str):
        kind = getattr(paddle, kind.rpartition(".")[2])
    return kind([0]).dtype if isinstance(kind, type) else kind


def as_tensor_keeping_graph(data, dtype=None, device=None):
    """`paddle.to_tensor`, which does not copy a tensor or cut it off from its gradient."""
    if not paddle.is_tensor(data):
        return paddle.to_tensor(data, dtype, device)
    data = data if device is None else data.to(device)
    return data if dtype is None else detached_if_integer(data.astype(dtype))


def copy_by_assignment(x, other, non_blocking=False):
    """`x.copy_(other)` that broadcasts, casts and sends the gradient to `other`."""
    if not paddle.is_tensor(other):
        other = paddle.full([], other, x.dtype)
    other = detached_if_integer(other.astype(x.dtype)).to(x.place, blocking=not non_blocking)
    if x.ndim == 0:
        return paddle.assign(other, x)
    x[...] = other
    return x


def set_items_in_view(x, key, value):
    """`x[key] = value`, where `x` may be a view whose elements are not adjacent."""
    if x.is_contiguous():
        x[key] = value
        return
    copy = x.clone()
    copy[key] = value
    x[...] = copy


def shape_along(x, dim=None):
    """`x.size(dim)`, in a form that `paddle.jit.to_static` can compile."""
    return x.shape if dim is None else x.shape[dim]


def arange_end(start, end, step):
    """An `end` half a step past torch's last element, so that rounding cannot change the count."""
    count = math.ceil((float(end) - float(start)) / float(step))
    return start + max(count - 0.5, 0) * step


def uneven_chunks(x, chunks, axis=0):
    """At most `chunks` pieces, of which the last may be shorter."""
    if x.shape[axis] == 0:
        return (x,) * chunks
    length, size = x.shape[axis], math.ceil(x.shape[axis] / chunks)
    return tuple(x.split([min(size, length - start) for start in range(0, length, size)], axis))


def narrow_by_slice(input, dim, start, length):
    """`x.narrow(…)` that keeps the offset of a view, and can be compiled."""
    start = start + input.shape[dim] if start < 0 else start
    return paddle.slice(input, [dim % input.ndim], [start], [start + length])


def unfold_by_index(x, axis, size, step):
    """A copy of `x.unfold(…)`, in which the gradients of overlapping windows add up."""
    starts = paddle.arange(0, x.shape[axis] - size + 1, step)
    return paddle.stack([x.index_select(axis, starts + i) for i in range(size)], axis=-1)


def masked_fill_by_where(x, mask, value):
    """`x.masked_fill(mask, value)` that passes a gradient to a tensor `value`."""
    if not paddle.is_tensor(value):
        return paddle.masked_fill(x, mask, value)
    return where_promoted(mask, value.astype(x.dtype), x)


def nan_as_extreme(extreme):
    """`paddle.compat.max` or `min` along a dimension, which picks the first NaN if there is one."""

    def call(input, dim, keepdim=False, out=None):
        if paddle.is_tensor(dim):  # Two tensors are compared element by element, which keeps NaN.
            return extreme(input, dim) if out is None else extreme(input, dim, out=out)
        found, is_nan = extreme(input, dim, keepdim), input != input
        has_nan = is_nan.any(dim, keepdim)
        first = is_nan.astype("int32").argmax(dim, keepdim)
        values = found.values.masked_fill(has_nan, math.nan) if has_nan.any() else found.values
        pair = values, paddle.where(has_nan, first, found.indices)
        return found._make(pair if out is None else map(paddle.assign, pair, out))

    return call


def nan_as_arg_extreme(search):
    """`argmax` or `argmin`, which gives the position of the first NaN if there is one."""

    def call(x, axis=None, keepdim=False, out=None):
        is_nan = x != x
        first = is_nan.astype("int32").argmax(axis, keepdim)
        has_nan = is_nan.any(axis).reshape(first.shape)
        result = paddle.where(has_nan, first, search(x, axis, keepdim))
        return result if out is None else paddle.assign(result, out)

    return call


def topk_allowing_zero(x, k, axis=-1, largest=True, sorted=True, out=None):
    """`paddle.topk`, which gives empty tensors for a `k` of 0."""
    top = paddle.topk(x, max(k, 1), axis, largest, sorted)
    pair = [paddle.slice(part, [axis % x.ndim], [0], [k]) for part in top]
    return top._make(pair if out is None else map(paddle.assign, pair, out))


def prod_by_cumprod(x, axis=None, keepdim=False, dtype=None, out=None):
    """`paddle.prod` whose gradient is right where a factor is zero."""
    x = x if dtype is None else x.astype(dtype)
    if not x.size or out is not None:  # With `out`, torch takes no gradient.
        result = paddle.prod(x, axis, keepdim)
        return result if out is None else paddle.assign(result, out)
    if axis is None or x.ndim == 0:
        return x.flatten().cumprod(0)[-1]
    product = x.cumprod(axis).moveaxis(axis, 0)[-1]
    return product.unsqueeze(axis) if keepdim else product


def std_with_finite_gradient(x, axis=None, unbiased=True, keepdim=False):
    """`paddle.std` whose gradient is 0, not NaN, where all the elements are equal."""
    variance = paddle.var(x, axis, unbiased, keepdim)
    is_constant = variance == 0
    return variance.masked_fill(is_constant, 1).sqrt().masked_fill(is_constant, 0)


def logsumexp_with_infinities(x, axis, keepdim=False, out=None):
    """`paddle.logsumexp`, which is infinite and not NaN where the largest element is."""
    peak = x.detach().amax(axis, keepdim)
    return paddle.where(peak.isinf(), peak, paddle.logsumexp(x, axis, keepdim), out=out)


def log_softmax_without_floor(x, axis=-1, dtype=None):
    """`log_softmax` that keeps scores far below the maximum, and `-inf`."""
    x = x if dtype is None else x.astype(dtype)
    shifted = x - x.detach().amax(axis, keepdim=True)
    return shifted - shifted.exp().sum(axis, keepdim=True).log()


def with_shaped_inverse(unique):
    """`unique`, whose inverse indices have the shape of the input."""

    def call(x, *args, **options):
        values, inverse, *counts = unique(x, *args, **options)
        return values, inverse.reshape(x.shape), *counts

    return call


def normal_by_randn(mean, std, out=None):
    """Normal samples for tensors of means and deviations, broadcast against each other."""
    shape = paddle.broadcast_shape(mean.shape, std.shape)
    samples = (mean + std * paddle.randn(shape, dtype=mean.dtype)).detach()
    return samples if out is None else paddle.assign(samples, out)


def with_broadcast_pair(function):
    """`function` of two tensors, which are first expanded to one shape."""
    return lambda x, y: function(*broadcast_each([x, y]))


def broadcast_each(tensors):
    """`paddle.broadcast_tensors` for any mix of dtypes and of tensors that need gradients."""
    shape = paddle.broadcast_shapes(*(tensor.shape for tensor in tensors))
    return [tensor.broadcast_to(shape) for tensor in tensors]


class ValuesAndIndices(tuple):
    """A pair whose items can also be read by torch's names."""

    values = property(lambda self: self[0])
    indices = property(lambda self: self[1])


def assert_that(condition, message):
    """`assert`, as an expression."""
    if not condition:
        raise AssertionError(message)


def check_that(condition, message=None):
    """Raises `RuntimeError` unless the condition holds. `message` is a function that gives text."""
    if not condition:
        raise RuntimeError(message() if message else "The condition is false.")


# Linear algebra, transforms and distributions


def exact_on_integers(product):
    """`product` of two integer tensors, from 16-bit digits, which float64 multiplies exactly."""

    def digits(x):
        shifts = paddle.to_tensor([0, 16, 32, 48])
        mask = paddle.to_tensor(0xFFFF)
        return [((x.astype("int64") >> shift) & mask).astype("float64") for shift in shifts]

    def call(x, y, *args, out=None, **options):
        total, y_digits = paddle.to_tensor(0), digits(y)
        for i, x_digit in enumerate(digits(x)):
            for j, y_digit in enumerate(y_digits[: 4 - i]):
                part = product(x_digit, y_digit, *args, **options).astype("int64")
                total = total + part * paddle.to_tensor(1 << 16 * (i + j))
        total = total.astype(x.dtype)
        return total if out is None else paddle.assign(total, out)

    return call


def einsum_equation(arguments):
    """The equation of an `einsum` call in which a list of subscripts follows each operand."""

    def letters(subscripts):
        return "".join("..." if one is ... else chr(ord("A") + one) for one in subscripts)

    inputs = ",".join(map(letters, arguments[1::2]))
    return f"{inputs}->{letters(arguments[-1])}" if len(arguments) % 2 else inputs


def einsum_like_torch(equation, *operands):
    """`einsum` with all of torch's notations. Integers go through float64, exact to `2**53`."""
    if not isinstance(equation, str):
        arguments = equation, *operands
        equation, operands = einsum_equation(arguments), arguments[:-1:2]
    elif isinstance(operands[0], (list, tuple)):
        operands = operands[0]
    operands = in_common_dtype(operands)
    letters = sorted(set(equation) - set(" ,.->"))
    equation = equation.translate({ord(old): ord("a") + at for at, old in enumerate(letters)})
    inputs, arrow, output = equation.replace(" ", "").partition("->")
    sums_ellipsis = arrow and "..." in inputs and "..." not in output
    widened = [x.astype("float64") if paddle.is_integer(x) else x for x in operands]
    result = paddle.einsum(f"{inputs}->...{output}" if sums_ellipsis else equation, *widened)
    while sums_ellipsis and result.ndim > len(output):
        result = result.sum(0)
    return result.astype(operands[0].dtype)


def recording_gradient(x):
    """`x` if it records gradients, or else a tensor that shares its values and does."""
    return x.detach().requires_grad_() if x.stop_gradient else x


def all_recording(values):
    """If one of these values records gradients, each floating-point tensor among them does."""
    if all(not paddle.is_tensor(value) or value.stop_gradient for value in values):
        return list(values)
    return [
        recording_gradient(x) if paddle.is_tensor(x) and not paddle.is_integer(x) else x
        for x in values
    ]


def with_all_gradients(function):
    """`function`, whose backward kernel needs every input to record gradients if one does."""

    def call(*args, out=None, **options):
        values = all_recording([*args, *options.values()])
        options = {name: values[len(args) + at] for at, name in enumerate(options)}
        result = function(*values[: len(args)], **options)
        return result if out is None else paddle.assign(result, out)

    return call


def tied_factors(factors):
    """The same values, each of which sends a gradient of zero to the others."""

    def is_tied(factor):
        return factor.size and not factor.stop_gradient

    zero = sum((0 * factor).sum() for factor in factors if is_tied(factor))
    return tuple(factor + zero if is_tied(factor) else factor for factor in factors)


def with_empty_for_skipped(factors):
    """What `lu_unpack` returns, with an empty tensor for each factor that it did not compute."""
    return tuple(factor if factor._is_initialized() else paddle.empty([0]) for factor in factors)


def matrix_by_matrix(function):
    """`function`, applied to each matrix of a batch on its own."""

    def call(x, *args, **options):
        if x.ndim == 2 or not x.size:
            return function(x, *args, **options)
        results = [call(matrix.clone(), *args, **options) for matrix in x]
        if paddle.is_tensor(results[0]):
            return paddle.stack(results)
        return tuple(paddle.stack([result[at] for result in results]) for at in range(2))

    return call


def complex_cholesky(x, upper=False):
    """`cholesky`, column by column. A matrix that is not positive-definite gives NaN or `inf`."""
    rest, columns = x.mT.conj() if upper else x, []
    for j in range(x.shape[-1]):
        column = rest[..., j : j + 1] / rest[..., j : j + 1, j : j + 1].real().sqrt()
        rest = rest - column @ column.mT.conj()
        columns.append(column)
    factor = paddle.concat(columns, -1).tril()
    return factor.mT.conj() if upper else factor


def cholesky_inverse_like_torch(x, upper=False):
    """`cholesky_inverse` for batches and complex factors, reading only one triangle."""
    lower = x.mT.conj() if upper else x
    # As in torch, the other triangle still receives a gradient.
    lower = lower - lower.detach().triu(1)
    inverse = paddle.linalg.inv(lower)
    return inverse.mT.conj() @ inverse


def complex_solve(x, y, left=True, out=None):
    """`solve` for complex matrices, as a real system of twice the size."""
    real, imag = x.real(), x.imag() if left else -x.imag()
    system = paddle.concat([paddle.concat([real, -imag], -1), paddle.concat([imag, real], -1)], -2)
    is_vector = y.ndim == 1 or y.shape == x.shape[:-1]
    axis = -2 if left and not is_vector else -1
    sides = paddle.concat([y.real(), y.imag()], axis)
    result = paddle.complex(
        *paddle.linalg.solve(*all_recording([system, sides]), left).chunk(2, axis)
    )
    return result if out is None else paddle.assign(result, out)


def unit_triangular_solve(x, y, upper=True, transpose=False, unitriangular=True):
    """`triangular_solve`, in which only the elements that are read receive a gradient."""
    if unitriangular:
        x = x.triu(1) if upper else x.tril(-1)
    return paddle.linalg.triangular_solve(x, y, upper, transpose, unitriangular)


def lu_solve_by_triangles(b, lu, pivots, trans="N"):
    """`lu_solve` as two triangular systems, which gives `lu` the right gradient."""
    permutation = paddle.linalg.lu_unpack(lu.detach(), pivots)[0].detach()
    solve = with_all_gradients(paddle.linalg.triangular_solve)
    solve_unit = with_all_gradients(unit_triangular_solve)
    if trans == "N":
        return solve(lu, solve_unit(lu, permutation.mT @ b, upper=False))
    return permutation @ solve_unit(lu.mT, solve(lu.mT, b, upper=False))


def pinv_like_torch(x, rcond=1e-15, hermitian=False):
    """`pinv` for complex matrices too, with a first-order gradient that holds at any rank."""
    matrix = x.detach()
    inverse = paddle.linalg.pinv(matrix, rcond, hermitian)
    inverse = inverse if hermitian else inverse.conj()
    if x.stop_gradient:
        return inverse
    change, adjoint = x - matrix, inverse.mT.conj()
    left = inverse @ adjoint @ change.mT.conj()
    right = change.mT.conj() @ adjoint @ inverse
    outside_range = left - left @ matrix @ inverse + right - inverse @ matrix @ right
    return inverse - inverse @ change @ inverse + outside_range


def lstsq_like_torch(x, y, rcond=None, driver=None):
    """`lstsq` with gradients, and with a vector as the right-hand side."""
    is_vector = y.ndim == x.ndim - 1
    y = y.unsqueeze(-1) if is_vector else y
    solution, residuals, rank, singular = paddle.linalg.lstsq(x.detach(), y.detach(), rcond, driver)
    if not (x.stop_gradient and y.stop_gradient):
        rcond = max(x.shape[-2:]) * paddle.finfo(x.dtype).eps if rcond is None else rcond
        by_formula = pinv_like_torch(x, rcond) @ y
        solution = solution + (by_formula - by_formula.detach())
        residuals = (x @ solution - y).square().sum(-2) if residuals.size else residuals
    return solution.squeeze(-1) if is_vector else solution, residuals, rank, singular


def svdvals_by_svd(x):
    """`svdvals` by way of `svd`, which handles every batch shape."""
    return paddle.linalg.svd(x)[1]


def eigvals_with_gradient(x):
    """`eigvals` with a first-order gradient, which is worked out from the eigenvectors."""
    if x.stop_gradient or not x.size:
        return paddle.linalg.eigvals(x)
    values, vectors = paddle.linalg.eig(x.detach())
    change = paddle.linalg.inv(vectors) @ (x - x.detach()).astype(vectors.dtype) @ vectors
    return values + change.diagonal(axis1=-2, axis2=-1)


def slogdet_by_lu(x, out=None):
    """`slogdet` from the diagonal of the LU factors, so that the determinant is never formed."""
    factors, pivots = paddle.linalg.lu(x)
    diagonal = factors.diagonal(axis1=-2, axis2=-1)
    swaps = (pivots != paddle.arange(1, x.shape[-1] + 1, dtype="int32")).astype("int64").sum(-1)
    sign = (diagonal if x.is_complex() else diagonal.detach()).sgn().prod(-1)
    result = sign * (1 - swaps % 2 * 2).astype(x.dtype), diagonal.abs().log().sum(-1)
    return paddle.compat.SlogdetResult(
        *(result if out is None else map(paddle.assign, result, out))
    )


def matrix_exp_by_squaring(x):
    """`matrix_exp` of a matrix that is first halved until Paddle can differentiate it."""
    norm = float(x.detach().abs().sum(-2).max()) if x.size else 0.0
    halvings = math.ceil(math.log2(norm / 4)) if 4 < norm < math.inf else 0
    result = paddle.linalg.matrix_exp(x / 2**halvings)
    for _ in range(halvings):
        result = result @ result
    return result


def product_of_reflections(x, tau, is_square=False):
    """`householder_product` with gradients: the leading columns of Q, or the whole square."""
    rows, columns = x.shape[-2:]
    vectors = x.tril(-1) + paddle.eye(rows, columns).astype(x.dtype)
    q = paddle.eye(rows).astype(x.dtype).expand([*x.shape[:-2], rows, rows])
    for i in range(tau.shape[-1]):
        vector = vectors[..., i : i + 1]
        q = q - tau[..., i : i + 1].unsqueeze(-1) * (q @ vector) @ vector.mT.conj()
    return q if is_square else q[..., :columns]


def ormqr_like_torch(x, tau, y, left=True, transpose=False):
    """`ormqr` with the whole square Q, for any batch, with gradients."""
    q = product_of_reflections(x, tau, is_square=True)
    q = q.mT.conj() if transpose else q
    return q @ y if left else y @ q


def renorm_by_vector_norm(x, p, axis, max_norm):
    """`renorm` by `vector_norm`, which also takes an infinite `p`."""
    others = [other for other in range(x.ndim) if other != axis % x.ndim]
    norms = paddle.linalg.vector_norm(x, p, others, keepdim=True)
    return x * paddle.where(norms > max_norm, max_norm / (norms + 1e-7), paddle.ones_like(norms))


def cov_with_correction(x, ddof=1, fweights=None, aweights=None):
    """`cov` with `aweights`, for any correction."""
    if aweights is None:
        return paddle.linalg.cov(x, ddof=ddof, fweights=fweights)
    biased = paddle.linalg.cov(x, ddof=False, fweights=fweights, aweights=aweights)
    aweights = aweights.astype(x.dtype)
    weights = aweights if fweights is None else aweights * fweights.astype(x.dtype)
    return biased / (1 - ddof * (weights * aweights).sum() / weights.sum() ** 2).clip(min=0)


def dense_on_cpu(function):
    """A sparse product, computed by its dense namesake on a CPU, where it has no kernel."""

    def dense(x):
        if x.is_sparse_coo():
            # `to_dense` does not add up repeated indices, and `coalesce` passes no gradient.
            return paddle.scatter_nd(x.indices().T, x.values(), x.shape)
        return x.to_dense() if x.is_sparse() else x

    def call(*tensors, **options):
        if not tensors[0].place.is_cpu_place():
            return function(*tensors, **options)
        result = getattr(paddle, function.__name__)(*map(dense, tensors), **options)
        return result.to_sparse_coo(result.ndim) if tensors[-1].is_sparse() else result

    return call


def transform_sizes(x, sizes, axes, real_output=False):
    """The `s` of an FFT, with the default length in place of each -1."""
    axes = range(-len(sizes), 0) if axes is None else np.atleast_1d(axes).tolist()
    defaults = [x.shape[axis] for axis in axes]
    if real_output:
        defaults[-1] = 2 * (defaults[-1] - 1)
    return [defaults[at] if size == -1 else size for at, size in enumerate(sizes)]


def fftshift_by_roll(x, axes=None, inverse=False):
    """`fftshift` or `ifftshift` over any dimensions."""
    axes = list(range(x.ndim)) if axes is None else np.atleast_1d(axes).tolist()
    direction = -1 if inverse else 1
    return paddle.roll(x, [direction * (x.shape[axis] // 2) for axis in axes], axes)


def stft_padded_first(
    x,
    n_fft,
    hop_length=None,
    win_length=None,
    window=None,
    center=True,
    pad_mode="reflect",
    normalized=False,
    onesided=None,
):
    """`stft` with all of torch's padding modes, for signals of any length."""
    if center and pad_mode == "constant":
        zeros = paddle.zeros([*x.shape[:-1], n_fft // 2], x.dtype)
        x = paddle.concat([zeros, x, zeros], -1)
    elif center:
        mode = {"reflect": "reflect", "replicate": "edge", "circular": "wrap"}[pad_mode]
        x = x.index_select(paddle.to_tensor(np.pad(np.arange(x.shape[-1]), n_fft // 2, mode)), -1)
    framing = n_fft, hop_length, win_length, window
    return paddle.signal.stft(x, *framing, center=False, normalized=normalized, onesided=onesided)


def istft_like_torch(
    x,
    n_fft,
    hop_length=None,
    win_length=None,
    window=None,
    center=True,
    normalized=False,
    onesided=True,
    length=None,
    return_complex=False,
):
    """`istft` for an odd `n_fft` too, padded with zeros up to `length`."""
    half = x[..., : n_fft // 2 + 1, :]
    if not return_complex:
        x = paddle.concat([half, half[..., 1 : (n_fft + 1) // 2, :].flip(-2).conj()], -2)
    framing = n_fft, hop_length, win_length, window, center, normalized
    signal = paddle.signal.istft(x, *framing, onesided=False, length=length, return_complex=True)
    signal = signal if return_complex else signal.real()
    if length is None or length <= signal.shape[-1]:
        return signal
    zeros = paddle.zeros([*signal.shape[:-1], length - signal.shape[-1]], signal.dtype)
    return paddle.concat([signal, zeros], -1)


def broadcast_parameters(*values):
    """Numbers and tensors, as floating-point tensors of one dtype and one shape."""
    return broadcast_each([promoted(value, *values, 1.0) for value in values])


def with_tensor_parameters(distribution_class):
    """Builds the distribution from `broadcast_parameters`."""

    def build(*args, **options):
        values = broadcast_parameters(*args, *options.values())
        options = {name: values[len(args) + at] for at, name in enumerate(options)}
        return distribution_class(*values[: len(args)], **options)

    return build


def with_detached_samples(distribution):
    """`distribution`, whose `sample` records no gradient."""
    distribution.sample = paddle.no_grad()(distribution.sample)
    return distribution


def with_covariance_gradient(normal):
    """A `MultivariateNormal` whose `log_prob` gives the covariance its gradient in every case."""
    log_prob = normal.log_prob
    matrices = normal.covariance_matrix, normal.precision_matrix, normal.scale_tril
    normal.log_prob = lambda value: log_prob(all_recording([value, *matrices])[0])
    return normal


def values_of_classes(values, classes):
    """From the last dimension of `values`, those of `classes`, broadcast against the others."""
    shape = paddle.broadcast_shape(classes.shape, values.shape[:-1])
    classes = classes.astype("int64").broadcast_to(shape).unsqueeze(-1)
    values = values.broadcast_to([*shape, values.shape[-1]])
    return values.take_along_axis(classes, -1, broadcast=False).squeeze(-1)


def categorical_log_prob(distribution, value):
    """`log_prob` of a `Categorical`, with its `logits` read as logits."""
    logits = distribution.logits
    return values_of_classes(logits - logits.logsumexp(-1, keepdim=True), value)


class CategoricalLikeTorch(paddle.distribution.Categorical):
    """Reads `logits` as logits throughout. As in torch, `probs` is an attribute."""

    def __init__(self, logits):
        logits = promoted(logits, 1.0)
        super().__init__(logits - logits.logsumexp(-1, keepdim=True))
        paddle.distribution.Distribution.__init__(self, logits.shape[:-1])

    probs = property(lambda self: self.logits.exp())

    def log_prob(self, value):
        return values_of_classes(self.logits, value)

    def sample(self, shape=()):
        return super().sample(list(shape))

    def entropy(self):
        # A class that is masked with -inf adds nothing.
        return -(self.probs * self.logits.clip(min=paddle.finfo(self.logits.dtype).min)).sum(-1)


class BernoulliLikeTorch(paddle.distribution.Bernoulli):
    """With a `log_prob` and an `entropy` that can be differentiated."""

    def log_prob(self, value):
        value = value.astype(self.probs.dtype)
        return value * self.probs.log() + (1 - value) * (-self.probs).log1p()

    def entropy(self):
        return -self.log_prob(self.probs)


class GeometricLikeTorch(paddle.distribution.Geometric):
    """With a `log_prob`, and an `entropy` that is finite where success is certain."""

    def entropy(self):
        failure = 1 - self.probs
        return -failure * failure.clip(min=1e-30).log() / self.probs - self.probs.log()

    def log_prob(self, value):
        value = value.astype(self.probs.dtype)
        # A certain success has no failures, whose term would be 0 times -inf.
        is_certain = (self.probs == 1) & (value == 0)
        return value * (is_certain.astype(value.dtype) - self.probs).log1p() + self.probs.log()


class MultinomialLikeTorch(paddle.distribution.Multinomial):
    """With a `log_prob` that can be differentiated."""

    def log_prob(self, value):
        value = value.astype(self.probs.dtype)
        ways = (value.sum(-1) + 1).lgamma() - (value + 1).lgamma().sum(-1)
        is_absent = (self.probs == 0) & (value == 0)
        return ways + (value * (self.probs + is_absent.astype(value.dtype)).log()).sum(-1)


class StudentTLikeTorch(paddle.distribution.StudentT):
    """Takes any mix of numbers and tensors, and can be differentiated by any of them."""

    def __init__(self, df, loc, scale):
        super().__init__(*broadcast_parameters(df, loc, scale))
        self.df, self.loc, self.scale = broadcast_parameters(df, loc, scale)


class CauchyLikeTorch(paddle.distribution.Cauchy):
    """With a `log_prob` that can be differentiated by any of its inputs."""

    def __init__(self, loc, scale):
        super().__init__(*broadcast_parameters(loc, scale))
        self.loc, self.scale = broadcast_parameters(loc, scale)

    def log_prob(self, value):
        return -(math.pi * self.scale).log() - ((value - self.loc) / self.scale).square().log1p()


class LaplaceLikeTorch(paddle.distribution.Laplace):
    """With a `log_prob` that can be differentiated by any of its inputs."""

    def __init__(self, loc, scale):
        super().__init__(*broadcast_parameters(loc, scale))
        self.loc, self.scale = broadcast_parameters(loc, scale)

    def log_prob(self, value):
        return -(2 * self.scale).log() - (value - self.loc).abs() / self.scale


class GumbelLikeTorch(paddle.distribution.Gumbel):
    """With a `log_prob` that does not underflow, and can be differentiated by any input."""

    def __init__(self, loc, scale):
        super().__init__(*broadcast_parameters(loc, scale))

    def log_prob(self, value):
        z = (self.loc - promoted(value, self.loc)) / self.scale
        return z - z.exp() - self.scale.log()


class UniformLikeTorch(paddle.distribution.Uniform):
    """With torch's moments and `rsample`, a `sample` without gradients, and `low` in its range."""

    def __init__(self, low, high):
        super().__init__(*broadcast_parameters(low, high))

    mean = property(lambda self: (self.low + self.high) / 2)
    variance = property(lambda self: (self.high - self.low) ** 2 / 12)
    stddev = property(lambda self: (self.high - self.low) / 12**0.5)

    def rsample(self, shape=()):
        return self.icdf(paddle.rand([*shape, *self.low.shape], self.low.dtype))

    def sample(self, shape=()):
        return self.rsample(shape).detach()

    def log_prob(self, value):
        value = promoted(value, self.low)
        is_inside = (self.low <= value) & (value < self.high)
        return is_inside.astype(self.low.dtype).log() - (self.high - self.low).log()

    def cdf(self, value):
        return ((value - self.low) / (self.high - self.low)).clip(0, 1)

    def icdf(self, value):
        return self.low + value * (self.high - self.low)


class ParetoLikeTorch(paddle.distribution.TransformedDistribution):
    """The Pareto distribution, as a transformed exponential one."""

    def __init__(self, scale, alpha):
        self.scale, self.alpha = broadcast_parameters(scale, alpha)
        stretch = paddle.distribution.AffineTransform(paddle.zeros_like(self.scale), self.scale)
        transforms = [paddle.distribution.ExpTransform(), stretch]
        super().__init__(paddle.distribution.Exponential(self.alpha), transforms)

    @property
    def mean(self):
        alpha = self.alpha.clip(min=1)
        return alpha * self.scale / (alpha - 1)

    @property
    def variance(self):
        alpha = self.alpha.clip(min=2)
        return self.scale**2 * alpha / ((alpha - 1) ** 2 * (alpha - 2))

    def entropy(self):
        return (self.scale / self.alpha).log() + 1 + 1 / self.alpha


class WeibullLikeTorch(paddle.distribution.TransformedDistribution):
    """The Weibull distribution, as a transformed exponential one."""

    def __init__(self, scale, concentration):
        self.scale, self.concentration = broadcast_parameters(scale, concentration)
        stretch = paddle.distribution.AffineTransform(paddle.zeros_like(self.scale), self.scale)
        transforms = [paddle.distribution.PowerTransform(1 / self.concentration), stretch]
        super().__init__(paddle.distribution.Exponential(paddle.ones_like(self.scale)), transforms)

    @property
    def mean(self):
        return self.scale * (1 + 1 / self.concentration).lgamma().exp()

    @property
    def variance(self):
        return self.scale**2 * (1 + 2 / self.concentration).lgamma().exp() - self.mean**2

    def entropy(self):
        spread = (self.scale / self.concentration).log()
        return np.euler_gamma * (1 - 1 / self.concentration) + spread + 1


class ClippedSigmoidTransform(paddle.distribution.SigmoidTransform):
    """Its inverse is finite at 0 and 1."""

    def _inverse(self, y):
        limits = paddle.finfo(y.dtype)
        return super()._inverse(y.clip(limits.tiny, 1 - limits.eps))


class RowwiseSoftmaxTransform(paddle.distribution.SoftmaxTransform):
    """Subtracts each row's own maximum."""

    def _forward(self, x):
        weights = (x - x.detach().max(-1, keepdim=True)).exp()
        return weights / weights.sum(-1, keepdim=True)


def broadcast_cross(x, y, axis=9):
    """`cross` of tensors that are first expanded to one shape."""
    return paddle.cross(*all_recording(broadcast_each([x, y])), axis)


# Convolution, pooling, padding, resampling and normalisation


def intercepted(callee, around):
    """A function or a layer's class like `callee`, which gives `around(run, x)` for `run(x)`."""
    if not isinstance(callee, type):
        return lambda x, *args, **kwargs: around(lambda x: callee(x, *args, **kwargs), x)

    class Intercepted(callee):
        def forward(self, x, *args, **kwargs):
            return intercepted(super().forward, around)(x, *args, **kwargs)

    return Intercepted


def unbatched(callee, ndim):
    """`callee`, which now also takes input of `ndim` dimensions, none of them a batch."""

    def around(run, x):
        if x.ndim != ndim:
            return run(x)
        y = run(x.unsqueeze(0))
        return y.squeeze(0) if paddle.is_tensor(y) else tuple(part.squeeze(0) for part in y)

    return intercepted(callee, around)


def with_any_batch_shape(callee):
    """`callee`, which takes `(N, C, H, W)`, for input of shape `(..., C, H, W)`."""

    def around(run, x):
        y = run(x.reshape([math.prod(x.shape[:-3]), *x.shape[-3:]]))
        return y.reshape([*x.shape[:-3], *y.shape[1:]])

    return intercepted(callee, around)


def with_any_spatial_shape(callee):
    """`callee`, which takes and gives `(N, C, H, W)`, for input of shape `(N, C, ...)`."""
    return intercepted(callee, lambda run, x: run(x.flatten(2).unsqueeze(-1)).reshape(x.shape))


def explicit_padding(padding, kernel_size, dilation, rank):
    """`'same'` as the amounts before and after each of `rank` dimensions. Others are kept."""
    if padding != "same":
        return padding
    spans = np.broadcast_to(dilation, rank) * (np.broadcast_to(kernel_size, rank) - 1)
    return [end for span in spans.tolist() for end in (span // 2, span - span // 2)]


def with_any_padding(conv_class):
    """A convolution's class that takes tuples, `'same'` and `'valid'` in each `padding_mode`."""

    class AnyPadding(conv_class):
        def __init__(self, in_channels, out_channels, kernel_size, stride=1, padding=0, *a, **kw):
            pads_zeros = kw.get("padding_mode", "zeros") == "zeros"
            amount = padding if pads_zeros else 0
            super().__init__(in_channels, out_channels, kernel_size, stride, amount, *a, **kw)
            if pads_zeros:
                return
            self._padding, rank = padding, len(self._kernel_size)
            if padding == "same":
                ends = explicit_padding(padding, kernel_size, self._dilation, rank)
            else:
                ends = np.broadcast_to(0 if padding == "valid" else padding, rank).repeat(2)
            self._reversed_padding_repeated_twice = np.reshape(ends, (-1, 2))[::-1].ravel().tolist()

    return AnyPadding


def pad_like_torch(input, pad, mode="constant", value=0.0):
    """Pads from the last dimension. In constant and circular mode a negative amount crops first."""
    if mode in ("constant", "circular"):
        for axis, before, after in zip(range(input.ndim)[::-1], pad[::2], pad[1::2], strict=False):
            end = input.shape[axis] + min(after, 0)
            input = paddle.slice(input, [axis], [max(-before, 0)], [end])
        pad = [max(amount, 0) for amount in pad]
    return paddle.compat.nn.functional.pad(input, pad, mode, value)


def padding_class_like_torch(pad_class):
    """A padding layer's class that pads and crops as torch does, whatever the input's rank."""

    class Pad(pad_class):
        def forward(self, x):
            return pad_like_torch(x, self.padding, self._mode, self.value)

    return Pad


def with_int64_indices(pool):
    """`pool`, with the positions of the maxima, if it gives them, as int64."""

    def around(run, x):
        y = run(x)
        return y if paddle.is_tensor(y) else (y[0], y[1].astype("int64"))

    return intercepted(pool, around)


def without_empty_window(pool, stride, padding):
    """`pool`, without a last window that starts beyond the end of the input."""

    def around(run, x):
        counts = np.ceil(np.add(x.shape[2:], padding) / stride)
        kept = (..., *(slice(int(count)) for count in counts))
        y = run(x)
        return y[kept] if paddle.is_tensor(y) else tuple(part[kept] for part in y)

    return intercepted(pool, around)


def with_whole_windows(pool, kernel_size, stride, padding):
    """`pool`, on input that is padded with zeros up to the end of `ceil_mode`'s last window."""

    def around(run, x):
        before = np.broadcast_to(padding, x.ndim - 2)
        after = before + (kernel_size - (x.shape[2:] + 2 * before)) % stride
        ends = np.stack([before, after], 1)[::-1].ravel().tolist()
        return run(paddle.compat.nn.functional.pad(x, ends))

    return without_empty_window(intercepted(pool, around), stride, padding)


def lp_pool_like_torch(x, norm_type, kernel_size, stride=None, ceil_mode=False):
    """Power-average pooling of a batch, with torch's edges, infinite norms and gradient at 0."""
    rank, name = x.ndim - 2, "max" if math.isinf(norm_type) else "avg"
    pool = getattr(paddle.nn.functional, f"{name}_pool{rank}d")
    pool = without_empty_window(pool, stride or kernel_size, 0)
    if math.isinf(norm_type):
        sign = math.copysign(1, norm_type)
        return sign * pool(sign * x.abs(), kernel_size, stride, ceil_mode=ceil_mode)
    mean = pool(x**norm_type, kernel_size, stride, ceil_mode=ceil_mode)
    is_zero = (mean == 0).astype(mean.dtype)
    total = mean * int(np.broadcast_to(kernel_size, rank).prod())
    return (total + is_zero) ** (1 / norm_type) * (1 - is_zero)


class LPPoolLikeTorch(paddle.nn.Layer):
    """`lp_pool_like_torch` as a layer."""

    def __init__(self, norm_type, kernel_size, stride=None, ceil_mode=False):
        super().__init__()
        self.norm_type, self.kernel_size = norm_type, kernel_size
        self.stride, self.ceil_mode = stride, ceil_mode

    def forward(self, x):
        return lp_pool_like_torch(x, self.norm_type, self.kernel_size, self.stride, self.ceil_mode)


def cubic_weight(distance):
    """The weight that bicubic sampling gives a point at a distance of 0 to 2."""
    near = (1.25 * distance - 2.25) * distance * distance + 1
    far = ((-0.75 * distance + 3.75) * distance - 6) * distance + 3
    return paddle.where(distance <= 1, near, far)


def resampled_along(x, axis, length, step, mode, align_corners):
    """`x` with `length` points along `axis`. They lie `step` apart, unless corners are aligned."""
    at, last = np.arange(length), x.shape[axis] - 1

    def taken(index):
        return x.index_select(paddle.to_tensor(index.clip(0, last), "int64", x.place), axis)

    if mode.startswith("nearest"):
        return taken(np.floor(np.float32(at + 0.5 * (mode != "nearest")) * np.float32(step)))
    at = at * last / max(length - 1, 1) if align_corners else (at + 0.5) * step - 0.5
    total, shape = 0, [length] + [1] * (x.ndim - axis - 1)
    for offset in (-1, 0, 1, 2) if mode == "bicubic" else (0, 1):
        index = np.floor(at) + offset
        distance = paddle.to_tensor(abs(at - index).reshape(shape), x.dtype, x.place)
        total += taken(index) * (cubic_weight(distance) if mode == "bicubic" else 1 - distance)
    return total


def interpolate_like_torch(
    input,
    size=None,
    scale_factor=None,
    mode="nearest",
    align_corners=False,
    recompute_scale_factor=None,
    antialias=False,
):
    """Resizes one dimension after another, sampling where torch does."""
    old = np.array(input.shape[2:])
    new = np.broadcast_to(old * scale_factor if size is None else size, old.shape).astype(int)
    is_sized = size is not None or recompute_scale_factor or mode == "area"
    if antialias or not mode.endswith(("nearest", "exact", "linear", "cubic")):
        target = (new.tolist(), None) if is_sized else (None, scale_factor)
        options = {"align_corners": bool(align_corners), "antialias": antialias}
        return paddle.nn.functional.interpolate(input, *target, mode, **options)
    steps = old / new if is_sized else 1 / np.broadcast_to(scale_factor, old.shape)
    y = input if input.is_floating_point() else input.astype("float32")
    for axis, (length, step) in enumerate(zip(new.tolist(), steps, strict=True), start=2):
        if length != y.shape[axis] or "linear" not in mode:
            y = resampled_along(y, axis, length, step, mode, align_corners)
    return y if input.is_floating_point() else y.round().clip(0, 255).astype(input.dtype)


def upsample_like_torch(x, size=None, scale_factor=None, mode="nearest", align_corners=False):
    """`interpolate_like_torch`, with the parameters of Paddle's `upsample`."""
    return interpolate_like_torch(x, size, scale_factor, mode, align_corners)


class UpsampleLikeTorch(paddle.nn.Upsample):
    """`interpolate_like_torch` as a layer."""

    def forward(self, x):
        options = self.mode, self.align_corners, self.recompute_scale_factor
        return interpolate_like_torch(x, self.size, self.scale_factor, *options)


def grid_sample_with_bicubic(x, grid, mode="bilinear", padding_mode="zeros", align_corners=True):
    """`grid_sample`, which in `'bicubic'` mode weighs four pixels along each dimension."""
    if mode != "bicubic":
        return paddle.nn.functional.grid_sample(x, grid, mode, padding_mode, align_corners)
    last = paddle.to_tensor(list(x.shape)[:1:-1], grid.dtype, grid.place) - 1
    extent = last if align_corners else last + 1
    point, total = (grid * extent + last) / 2, 0
    for offset in np.ndindex(*[4] * (x.ndim - 2)):
        pixel = point.detach().floor() + paddle.to_tensor(offset, grid.dtype, grid.place) - 1
        at = (2 * pixel - last) / extent.clip(min=1)
        value = paddle.nn.functional.grid_sample(x, at, "nearest", padding_mode, align_corners)
        # The gradient of `prod` divides by its factors, and these may be 0.
        total += value * math.prod(cubic_weight((point - pixel).abs()).unsqueeze(1).unbind(-1))
    return total


def affine_grid_like_torch(theta, out_shape, align_corners=True):
    """`affine_grid`, where a dimension of length 1 lies at 0: in the middle of three points."""
    lengths = [3 if length == 1 else length for length in out_shape[2:]]
    grid = paddle.nn.functional.affine_grid(theta, [*out_shape[:2], *lengths], align_corners)
    kept = [slice(1, 2) if length == 1 else slice(None) for length in out_shape[2:]]
    return grid[(slice(None), *kept)]


def meshgrid_by_expand(*args, indexing=None):
    """`meshgrid` by `expand`, so that each grid has a backward pass of its own."""
    vectors = args[0] if isinstance(args[0], (list, tuple)) else args
    if indexing == "xy" and len(vectors) > 1:
        rows, columns, *others = meshgrid_by_expand(vectors[1], vectors[0], *vectors[2:])
        return columns, rows, *others
    shape = [math.prod(vector.shape) for vector in vectors]
    return tuple(
        vector.reshape([shape[axis]] + [1] * (len(shape) - axis - 1)).expand(shape)
        for axis, vector in enumerate(vectors)
    )


def scaled_and_shifted(x, weight, bias, shape):
    """`x * weight + bias` in the dtype of `x`. Each may be None, and is given that shape."""
    y = x if weight is None else x * weight.reshape(shape)
    return (y if bias is None else y + bias.reshape(shape)).astype(x.dtype)


def standardised(x, axes, epsilon):
    """`x` with mean 0 and variance 1 over `axes`, computed in float32 at least."""
    wide = x.astype("float32") if x.element_size() < 4 else x
    centred = wide - wide.mean(axes, keepdim=True)
    centred = centred - centred.mean(axes, keepdim=True)  # What a long sum lost to rounding.
    variance = centred.square().mean(axes, keepdim=True)
    return (centred * (variance + epsilon).rsqrt()).astype(x.dtype)


def layer_norm_like_torch(x, normalized_shape, weight=None, bias=None, epsilon=1e-5):
    """Layer normalisation by its formula, for any shapes, `epsilon` and frozen weights."""
    y = standardised(x, list(range(-len(normalized_shape), 0)), epsilon)
    return scaled_and_shifted(y, weight, bias, normalized_shape)


class LayerNormLikeTorch(paddle.nn.LayerNorm):
    """`layer_norm_like_torch` as a layer."""

    def forward(self, x):
        shape = self._normalized_shape
        return layer_norm_like_torch(x, shape, self.weight, self.bias, self._epsilon)


def group_norm_like_torch(input, num_groups, weight=None, bias=None, eps=1e-5):
    """Group normalisation by its formula, for large means and a scale that is absent or 0."""
    groups = input.reshape([input.shape[0], num_groups, math.prod(input.shape[1:]) // num_groups])
    y = standardised(groups, -1, eps).reshape(input.shape)
    return scaled_and_shifted(y, weight, bias, [-1] + [1] * (input.ndim - 2))


class GroupNormLikeTorch(paddle.nn.GroupNorm):
    """`group_norm_like_torch` as a layer."""

    def forward(self, x):
        return group_norm_like_torch(x, self._num_groups, self.weight, self.bias, self._epsilon)


@paddle.no_grad()
def update_running_statistics(samples, running_mean, running_var, momentum):
    """Blends in the means and unbiased variances of `(N, C, L)` over `L`, averaged over `N`."""
    samples = samples.astype("float32") if samples.element_size() < 4 else samples
    mean = samples.mean(2, keepdim=True)
    variance = (samples - mean).square().sum(2, keepdim=True) / (samples.shape[2] - 1)
    for running, new in ((running_mean, mean), (running_var, variance)):
        blend = momentum * running + (1 - momentum) * new.mean([0, 2])
        paddle.assign(blend.astype(running.dtype), running)


def batch_norm_like_torch(
    x, running_mean, running_var, weight=None, bias=None, training=False, momentum=0.9, epsilon=1e-5
):
    """Batch normalisation with an unbiased running variance, and a gradient for either weight."""
    if training:
        if running_mean is not None and x.size:
            channels = x.detach().moveaxis(1, 0).flatten(1).unsqueeze(0)
            update_running_statistics(channels, running_mean, running_var, momentum)
        # Paddle's own update, which depends on the device, goes to these.
        dtype = "float32" if x.element_size() < 4 else x.dtype
        running_mean, running_var = (paddle.ones(x.shape[1:2], dtype) for _ in range(2))
    options = {"training": training, "epsilon": epsilon}
    y = paddle.nn.functional.batch_norm(x, running_mean, running_var, **options)
    return scaled_and_shifted(y, weight, bias, [-1] + [1] * (x.ndim - 2))


def batch_norm_class_like_torch(norm_class):
    """A subclass that uses `batch_norm_like_torch`. Its `state_dict` has the same keys."""

    class BatchNorm(norm_class):
        batches = 0

        def forward(self, x):
            self._check_input_dim(x)
            momentum = self._momentum
            if momentum is None:  # The plain average of all batches.
                momentum = self.batches / (self.batches + 1)
                self.batches += self.training
            is_tracked = self._use_global_stats is not False
            running = (self._mean, self._variance) if is_tracked else (None, None)
            options = self.training or not is_tracked, momentum, self._epsilon
            return batch_norm_like_torch(x, *running, self.weight, self.bias, *options)

    return BatchNorm


def instance_norm_like_torch(
    x,
    running_mean=None,
    running_var=None,
    weight=None,
    bias=None,
    use_input_stats=True,
    momentum=0.9,
    eps=1e-5,
):
    """Instance normalisation with running statistics, and a gradient for either weight."""
    if not use_input_stats:
        return batch_norm_like_torch(x, running_mean, running_var, weight, bias, epsilon=eps)
    if running_mean is not None and x.size:
        update_running_statistics(x.detach().flatten(2), running_mean, running_var, momentum)
    y = standardised(x, list(range(2, x.ndim)), eps)
    return scaled_and_shifted(y, weight, bias, [-1] + [1] * (x.ndim - 2))


def instance_norm_class_like_torch(norm_class):
    """A subclass that scales and shifts after the kernel, so that either weight gets a gradient."""

    class InstanceNorm(norm_class):
        def forward(self, x):
            self._check_input_dim(x)
            y = paddle.nn.functional.instance_norm(x, eps=self._epsilon)
            return scaled_and_shifted(y, self.scale, self.bias, [-1] + [1] * (x.ndim - 2))

    return InstanceNorm


def rms_norm_like_torch(x, normalized_shape, weight=None, eps=None):
    """RMS normalisation by its formula, computed in float32 at least, on any device."""
    wide = x.astype("float32") if x.element_size() < 4 else x
    eps = paddle.finfo(wide.dtype).eps if eps is None else eps
    square = wide.square().mean(list(range(-len(normalized_shape), 0)), keepdim=True)
    y = wide * (square + eps).rsqrt()
    return (y if weight is None else y * weight).astype(x.dtype)


class RMSNormLikeTorch(paddle.nn.Layer):
    """The layer of `rms_norm_like_torch`."""

    def __init__(
        self, normalized_shape, eps=None, elementwise_affine=True, device=None, dtype=None
    ):
        super().__init__()
        self.normalized_shape, self.eps = np.atleast_1d(normalized_shape).tolist(), eps
        options = {"default_initializer": paddle.nn.initializer.Constant(1.0)}
        shape, options["dtype"] = self.normalized_shape, dtype or paddle.get_default_dtype()
        self.weight = self.create_parameter(shape, **options) if elementwise_affine else None
        if device is not None:
            self.to(device)

    def forward(self, x):
        return rms_norm_like_torch(x, self.normalized_shape, self.weight, self.eps)


# Other layers, losses and training


def redrawn_like_torch(layer, fan_in=None):
    """`layer`, with its weight and bias drawn as torch does."""
    shape = layer.weight.shape  # That of `paddle.nn.Linear` is transposed.
    fan_in = fan_in or (shape[0] if isinstance(layer, paddle.nn.Linear) else math.prod(shape[1:]))
    bound = fan_in**-0.5 if fan_in else 0.0
    for parameter in (layer.weight, layer.bias):
        if parameter is not None:
            paddle.nn.initializer.Uniform(-bound, bound)(parameter)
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
    if label_smoothing > 0:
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


def as_layer(function):
    """A layer class that is built with the function's options, and called with its inputs."""

    class FunctionLayer(paddle.nn.Layer):
        def __init__(self, *args, **options):
            super().__init__()
            self.args, self.options = args, options

        def forward(self, *inputs):
            return function(*inputs, *self.args, **self.options)

    return FunctionLayer


class InPlace(paddle.nn.Layer):
    """An activation or dropout layer whose result overwrites its input."""

    def __init__(self, layer):
        super().__init__()
        self.layer = layer

    def forward(self, x):
        return written_back(self.layer)(x)


class ReLUKeepingNaN(paddle.nn.ReLU):
    """ReLU that leaves NaN as it is."""

    def forward(self, x):
        return paddle.where(x.isnan(), x, super().forward(x))


def softmax_by_formula(input, dim=None, dtype=None):
    """Softmax that gives NaN for a row that holds NaN or is all `-inf`."""
    dim = int(input.ndim not in (0, 1, 3)) if dim is None else dim
    x = input if dtype is None else input.astype(dtype)
    powers = (x - x.detach().max(dim, keepdim=True)).exp()
    return powers / powers.sum(dim, keepdim=True)


def gumbel_softmax_by_formula(x, temperature=1.0, hard=False, axis=-1):
    """Gumbel softmax whose gradient is that of the soft sample."""
    uniform = paddle.rand(x.shape, dtype=x.dtype).clip(min=paddle.finfo(x.dtype).tiny)
    soft = paddle.nn.functional.softmax((x - (-uniform.log()).log()) / temperature, axis=axis)
    if not hard:
        return soft
    largest = soft.argmax(axis, keepdim=True).detach()
    return paddle.zeros_like(soft).put_along_axis(largest, 1.0, axis) + (soft - soft.detach())


def normalize_by_formula(x, p=2.0, axis=1, epsilon=1e-12, out=None):
    """`x` divided by its norm over one dimension or several, which is at least `epsilon`."""
    norm_of = paddle.linalg.matrix_norm if p == "nuc" else paddle.linalg.vector_norm
    norm = norm_of(x, p, axis, keepdim=True) if x.ndim else norm_of(x.reshape([1]), p)
    result = x / norm.clip(min=epsilon)
    return result if out is None else paddle.assign(result, out)


def cosine_similarity_by_formula(x1, x2, axis=1, eps=1e-8):
    """Cosine similarity that broadcasts, and keeps each norm, not their product, above `eps`."""
    x1, x2 = broadcast_each([x1, x2])
    return (
        normalize_by_formula(x1, 2.0, axis, eps) * normalize_by_formula(x2, 2.0, axis, eps)
    ).sum(axis)


def channel_dropout(x, p=0.5, training=True, dimensions=2):
    """Dropout of whole channels, each of which is the last `dimensions` dimensions of `x`."""
    # torch's 2-D dropout always takes the first two dimensions for the batch and the channels.
    axes = [0, 1] if dimensions == 2 else list(range(max(x.ndim - dimensions, 1)))
    return paddle.nn.functional.dropout(x, p, axis=axes, training=training)


def embedding_with_padding_row(x, weight, padding_idx=None, *args, **options):
    """A look-up that gives the row at `padding_idx` as it is, and only stops its gradient."""
    rows = paddle.nn.functional.embedding(x, weight, None, *args, **options)
    if padding_idx is None:
        return rows
    is_padding = x == padding_idx % weight.shape[0]
    return paddle.where(is_padding.unsqueeze(-1), rows.detach(), rows)


class EmbeddingWithPaddingRow(paddle.nn.Embedding):
    """The layer form of `embedding_with_padding_row`."""

    def __init__(self, num_embeddings, embedding_dim, padding_idx=None, *args, **options):
        # Paddle would zero this row of a given `_weight` too.
        zeroed = padding_idx if options.get("_weight") is None else None
        super().__init__(num_embeddings, embedding_dim, zeroed, *args, **options)
        self._padding_idx = padding_idx

    def forward(self, x):
        return embedding_with_padding_row(
            x,
            self.weight,
            self._padding_idx,
            max_norm=self._max_norm,
            norm_type=self._norm_type,
            sparse=self._sparse,
            scale_grad_by_freq=self._scale_grad_by_freq,
        )


def attention_like_torch(query, key, value, attn_mask=None, *args, **options):
    """Attention that broadcasts, and gives zeros for a query whose keys are all masked."""
    rank = max(query.ndim, key.ndim, value.ndim)
    inputs = [x.reshape([1] * (4 - x.ndim) + list(x.shape)) for x in (query, key, value)]
    shared = -3 if options.get("enable_gqa") else -2
    batch = np.broadcast_shapes(*(tuple(x.shape[:shared]) for x in inputs))
    inputs = [x.expand([*batch, *x.shape[shared:]]) for x in inputs]
    if attn_mask is not None:
        is_boolean = attn_mask.dtype == paddle.bool
        is_blind = (~attn_mask if is_boolean else attn_mask == -math.inf).all(-1, keepdim=True)
        attn_mask = attn_mask | is_blind if is_boolean else attn_mask.masked_fill(is_blind, 0.0)
        attn_mask = attn_mask.reshape([1] * (4 - attn_mask.ndim) + list(attn_mask.shape))
        attn_mask = attn_mask.expand([*inputs[0].shape[:-3], *attn_mask.shape[-3:]]).flatten(0, -4)
    attend = paddle.compat.nn.functional.scaled_dot_product_attention
    output = attend(*(x.flatten(0, -4) for x in inputs), attn_mask, *args, **options)
    output = output.reshape([*inputs[0].shape[:-1], value.shape[-1]])
    output = output if attn_mask is None else output.masked_fill(is_blind, 0.0)
    return output.reshape(output.shape[-rank:])


def with_zero_output_bias(attention):
    """The attention layer, with the bias of its output starting at zero, as in torch."""
    paddle.nn.init.zeros_(attention.out_proj.bias)
    return attention


def transformer_drawn_like_torch(model):
    """A transformer or one of its layers, with its linear layers drawn as torch does."""
    # torch draws the matrices of a whole transformer again by Xavier's rule, as Paddle does.
    is_whole = isinstance(model, paddle.nn.Transformer)
    for name, layer in model.named_sublayers():
        if isinstance(layer, paddle.nn.Linear):
            bound = layer.weight.shape[0] ** -0.5
            if name.endswith(("q_proj", "k_proj", "v_proj")):
                paddle.nn.init.uniform_(layer.weight, -bound * 1.5**0.5, bound * 1.5**0.5)
            elif not is_whole:
                paddle.nn.init.uniform_(layer.weight, -bound, bound)
            if layer.bias is not None and not name.endswith("_proj"):
                paddle.nn.init.uniform_(layer.bias, -bound, bound)
    return model


def without_norm_biases(model):
    """`model`, with no bias in any layer normalisation."""
    for layer in model.sublayers():
        if isinstance(layer, paddle.nn.LayerNorm):
            layer.bias = None
    return model


def with_copied_layers(stack):
    """An encoder or decoder whose layers all start with the weights of the first."""
    for layer in stack.layers[1:]:
        layer.set_state_dict(stack.layers[0].state_dict())
    return stack


def unfused(recurrent_class):
    """A subclass of the recurrent layer that runs cell by cell: slower, but differentiable."""

    class Unfused(recurrent_class):
        def forward(self, inputs, states=None):
            if not self.could_use_cudnn:
                return super().forward(inputs, states)
            rnn, layout = paddle.nn.layer.rnn, (self.num_directions == 2, self.state_components)
            states = [None] * len(self) if states is None else [*rnn.split_states(states, *layout)]
            for depth, layer in enumerate(self):
                rate = self.dropout if depth else 0.0
                inputs = paddle.nn.functional.dropout(inputs, rate, training=self.training)
                inputs, states[depth] = layer(inputs, states[depth])
            return inputs, rnn.concat_states(states, *layout)

    return Unfused


def with_optional_batch(recurrent_class):
    """A subclass of the recurrent layer that also takes a single sequence."""

    class Recurrent(recurrent_class):
        def forward(self, inputs, states=None):
            if inputs.ndim > 2:
                return super().forward(inputs, states)
            axis, each = int(self.time_major), paddle.utils.map_structure
            states = None if states is None else each(lambda state: state.unsqueeze(1), states)
            outputs, states = super().forward(inputs.unsqueeze(axis), states)
            return outputs.squeeze(axis), each(lambda state: state.squeeze(1), states)

    return Recurrent


def with_torch_weight_names(lstm):
    """An LSTM with a projection, whose weights have the names and shapes that torch's have."""

    class ProjectedCell(paddle.nn.LSTMCell):
        weight_ho = property(lambda cell: cell.weight_hr.T)

    for depth, layer in enumerate(lstm):
        for cell, suffix in zip(layer.children(), ("", "_reverse"), strict=False):
            cell.weight_hr = paddle.nn.Parameter(cell.weight_ho.detach().T.contiguous())
            del cell.weight_ho
            cell.__class__ = ProjectedCell
            for name in ("weight_ih", "weight_hh", "bias_ih", "bias_hh", "weight_hr"):
                setattr(lstm, f"{name}_l{depth}{suffix}", getattr(cell, name))
    return lstm


def bilinear_of_any_rank(x1, x2, weight, bias=None):
    """A bilinear map over the last dimension, whatever dimensions come before it."""
    rows = (x.reshape([-1, x.shape[-1]]) for x in (x1, x2))
    output = paddle.nn.functional.bilinear(*rows, weight, bias)
    return output.reshape([*x1.shape[:-1], weight.shape[0]])


class BilinearOfAnyRank(paddle.nn.Bilinear):
    """The layer form of `bilinear_of_any_rank`."""

    def forward(self, x1, x2):
        return bilinear_of_any_rank(x1, x2, self.weight, self.bias)


def reduced_loss(losses, reduction):
    """The losses of single elements, combined as `reduction` says."""
    return losses if reduction == "none" else losses.sum() if reduction == "sum" else losses.mean()


def with_matched_target(loss, keep_dtype=False, floating=False):
    """The loss, layer or function, made to promote and broadcast its prediction and target."""

    def call(input, label, *args, **options):
        operands = (input, label, 1.0) if floating else (input, label)
        pair = broadcast_each([promoted(x, *operands) for x in (input, label)])
        result = loss(*pair, *args, **options)
        return result.astype(input.dtype) if keep_dtype else result

    return as_layer(call)() if isinstance(loss, paddle.nn.Layer) else call


def bce_by_formula(input, label, weight=None, reduction="mean"):
    """Binary cross-entropy that is differentiated by its target too."""

    def log(x):
        return paddle.where(x > 0, x.masked_fill(x <= 0, 1.0).log(), paddle.full_like(x, -100.0))

    losses = -label * log(input) - (1 - label) * log(1 - input)
    return reduced_loss(losses if weight is None else losses * weight, reduction)


def bce_with_logits_by_formula(logit, label, weight=None, reduction="mean", pos_weight=None):
    """Binary cross-entropy of scores that is differentiated by its target too, of any dtype."""
    dtype = label.dtype
    logit, label = promoted(logit, label), promoted(label, logit)
    scale = 1 if pos_weight is None else 1 + (pos_weight.astype(label.dtype) - 1) * label
    losses = (1 - label) * logit + scale * paddle.nn.functional.softplus(-logit, threshold=40)
    losses = losses if weight is None else losses * weight.astype(losses.dtype)
    return reduced_loss(losses, reduction).astype(dtype)


def kl_div_by_formula(input, label, reduction="mean", log_target=False):
    """Kullback-Leibler divergence that broadcasts, and is differentiated by its target too."""
    if log_target:
        losses = label.exp() * (label - input)
    else:
        losses = label * label.masked_fill(label == 0, 1.0).log() - label * input
    if reduction == "batchmean":
        return losses.sum() / (input.shape[0] if input.ndim else 1)
    return reduced_loss(losses, reduction)


def gaussian_nll_by_formula(input, label, variance, full=False, epsilon=1e-6, reduction="mean"):
    """Gaussian negative log-likelihood that is differentiated by its variance too."""
    if not paddle.is_tensor(variance):
        variance = paddle.full_like(input, variance)
    elif variance.shape == input.shape[:-1]:
        variance = variance.unsqueeze(-1)
    # As in torch, the floor changes the value and lets the gradient through.
    variance = variance.detach().clip(min=epsilon) + (variance - variance.detach())
    losses = 0.5 * (variance.log() + (input - label) ** 2 / variance)
    return reduced_loss(losses + 0.5 * math.log(2 * math.pi) if full else losses, reduction)


def nll_loss_by_formula(input, label, weight=None, ignore_index=-100, reduction="mean"):
    """Negative log-likelihood that is safe with ignored labels, and needs no batch."""
    log_probs = input.moveaxis(1, -1) if input.ndim > 1 else input
    label = label.astype("int64").reshape(log_probs.shape[:-1])
    kept = label != ignore_index
    classes = (label * kept.astype("int64")).unsqueeze(-1)
    shares = kept.astype(input.dtype)
    if weight is not None:
        shares = shares * weight.flatten().gather(classes.flatten()).reshape(kept.shape)
    losses = -log_probs.take_along_axis(classes, -1, broadcast=False).squeeze(-1) * shares
    losses = paddle.where(kept, losses, paddle.zeros_like(losses))
    return losses.sum() / shares.sum() if reduction == "mean" else reduced_loss(losses, reduction)


def ctc_loss_like_torch(
    log_probs, labels, input_lengths, label_lengths, blank=0, reduction="mean", zero_infinity=False
):
    """CTC loss for torch's forms of labels, which treats empty and overlong ones as it does."""
    steps, sizes = (paddle.to_tensor(n, dtype="int64") for n in (input_lengths, label_lengths))
    labels = labels.astype("int32")
    if labels.ndim == 1:
        places = (sizes.cumsum() - sizes).unsqueeze(1) + paddle.arange(int(sizes.max()))
        labels = labels[places.clip(max=labels.shape[0] - 1)]
    losses = paddle.nn.functional.ctc_loss(log_probs, labels, steps, sizes, blank, "none")
    # A blank must part each two equal labels, which takes one more step.
    repeats = (labels == labels.roll(1, 1)) & (paddle.arange(labels.shape[1]) < sizes.unsqueeze(1))
    is_overlong = sizes + repeats.astype("int64")[:, 1:].sum(1) > steps
    losses = losses.masked_fill(is_overlong, 0.0 if zero_infinity else math.inf)
    if reduction == "mean":
        losses = losses / sizes.clip(min=1).astype(losses.dtype)
    return reduced_loss(losses, reduction)


def without_running_statistics(parameters, model):
    """Those of the model's parameters that torch, too, counts as parameters."""
    named = model.named_parameters()
    statistics = {id(p) for name, p in named if name.split(".")[-1] in ("_mean", "_variance")}
    return [parameter for parameter in parameters if id(parameter) not in statistics]


def with_statistics_frozen(model):
    """`model`, with no gradient for the running statistics of its BatchNorm layers."""
    for name, parameter in model.named_parameters():
        if name.split(".")[-1] in ("_mean", "_variance"):
            parameter.stop_gradient = True
    return model


def train_with_overrides(model, mode=True):
    """`model.train(mode)`, which also runs the `train` of each sublayer that overrides it."""
    model.train(mode)
    for layer in model.sublayers():
        if type(layer).train is not paddle.nn.Layer.train and layer.training == mode:
            # An outer override has the last word on what it has changed.
            changed = [part for part in layer.sublayers() if part.training != mode]
            layer.train(mode)
            for part in changed:
                part.training = not mode
    return model


def to_like_torch(model, device=None, dtype=None, non_blocking=None):
    """`model.to`, which also takes a dtype or a tensor first, and casts only what is floating."""
    if paddle.is_tensor(device):
        device, dtype = device.place, device.dtype
    elif isinstance(device, paddle.dtype):
        device, dtype = None, device
    if device is not None:
        model.to(device, blocking=not non_blocking)
    return model._to_impl(dtype=dtype, floating_only=True)


def cast_for_loading(state, model):
    """The state, with each tensor in the dtype that the model has for it."""
    own = model.state_dict()
    return {key: x.astype(own[key].dtype) if key in own else x for key, x in state.items()}


def writing_through(initializer):
    """The initialiser, made to reach the parameter when it is given `.data` or a slice."""

    def call(tensor, *args, **options):
        values = paddle.zeros_like(tensor)
        initializer(values, *args, **options)
        if tensor.ndim:
            tensor.detach()[...] = values
        else:  # Paddle cannot assign to a 0-d tensor by index.
            with paddle.no_grad():
                tensor.copy_(values, True)

    return call


def paddle_groups(groups, learning_rate, eps_power=1):
    """torch's parameter groups under Paddle's keys, with each rate relative to the global one."""
    keys = {"eps": "epsilon", "nesterov": "use_nesterov", "alpha": "rho"}

    def translated(group):
        group = {keys.get(key, key): value for key, value in group.items()}
        if "lr" in group:
            group["learning_rate"] = group.pop("lr") / learning_rate
        if "betas" in group:
            group["beta1"], group["beta2"] = group.pop("betas")
        if "epsilon" in group:
            group["epsilon"] **= eps_power
        return group

    return [translated(group) if isinstance(group, dict) else group for group in groups]


class RMSPropLikeTorch(paddle.optimizer.RMSProp):
    """RMSProp that adds the root of `epsilon` outside the square root, and the rate last."""

    def _append_optimize_op(self, block, param_and_grad):
        if isinstance(param_and_grad, dict):
            param_and_grad = self._update_param_group(param_and_grad)
        param, grad = param_and_grad
        names = ("mean_square", "mean_grad", "momentum")
        square, mean, velocity = (self._get_accumulator(name, param) for name in names)
        square.copy_(self._rho * square + (1 - self._rho) * grad * grad)
        if self._centered:
            mean.copy_(self._rho * mean + (1 - self._rho) * grad)
        spread = (square - mean * mean).sqrt() + self._epsilon**0.5
        velocity.copy_(self._momentum * velocity + grad / spread)
        param.subtract_(self._create_param_lr(param_and_grad).astype(param.dtype) * velocity)


class AdamaxLikeTorch(paddle.optimizer.Adamax):
    """Adamax that adds `epsilon` to the size of the gradient, not to the decayed maximum."""

    def _append_optimize_op(self, block, param_and_grad):
        if isinstance(param_and_grad, dict):
            param_and_grad = self._update_param_group(param_and_grad)
        param, grad = param_and_grad
        names = ("moment", "inf_norm", "beta1_pow_acc")
        mean, largest, decay = (self._get_accumulator(name, param) for name in names)
        mean.copy_(self._beta1 * mean + (1 - self._beta1) * grad)
        largest.copy_(paddle.maximum(self._beta2 * largest, grad.abs() + self._epsilon))
        rate = self._create_param_lr(param_and_grad) / (1 - decay.squeeze())
        param.subtract_(rate.astype(param.dtype) * mean / largest)


def rescheduled(scheduler, **settings):
    """The scheduler, with settings that its constructor would refuse."""
    vars(scheduler).update(settings)
    scheduler.last_lr = scheduler.get_lr()
    return scheduler


class ReduceOnPlateauLikeTorch(paddle.optimizer.lr.ReduceOnPlateau):
    """ReduceOnPlateau that keeps track of the best result during a cooldown too."""

    def step(self, metrics, epoch=None):
        if self.cooldown_counter > 0 and self._is_better(metrics, self.best):
            self.best = metrics
        super().step(metrics, epoch)


def clip_grads_by_total_norm(parameters, max_norm, total_norm):
    """Scales the gradients down so that a norm of `total_norm` becomes at most `max_norm`."""
    factor = (max_norm / (total_norm + 1e-6)).clip(max=1.0)
    with paddle.no_grad():
        for parameter in [parameters] if paddle.is_tensor(parameters) else parameters:
            if parameter.grad is not None:
                parameter.grad.multiply_(factor.astype(parameter.grad.dtype))


def clip_grads_by_any_norm(parameters, max_norm, norm_type=2.0, error_if_nonfinite=False):
    """`clip_grad_norm_` for any iterable of parameters, and a norm of any order."""
    parameters = [parameters] if paddle.is_tensor(parameters) else list(parameters)
    grads = [parameter.grad.detach() for parameter in parameters if parameter.grad is not None]
    norms = [paddle.linalg.vector_norm(grad.flatten(), float(norm_type)) for grad in grads]
    total = paddle.linalg.vector_norm(paddle.stack(norms or [paddle.zeros([])]), float(norm_type))
    if error_if_nonfinite and not total.isfinite():
        raise RuntimeError("The total norm of the gradients is not finite.")
    clip_grads_by_total_norm(parameters, max_norm, total)
    return total


class NanCheck:
    """Turns Paddle's check for NaN on or off. In a `with`, it is put back at the end."""

    flag = "FLAGS_check_nan_inf"

    def __init__(self, enabled):
        self.before = paddle.get_flags(self.flag)
        paddle.set_flags({self.flag: bool(enabled)})

    def __enter__(self):
        pass

    def __exit__(self, *exception):
        paddle.set_flags(self.before)


def prelu_by_formula(x, weight):
    """PReLU in plain operations, which can be differentiated by the slope alone."""
    slope = weight.reshape([-1] + [1] * (x.ndim - 2)) if x.ndim > 1 else weight.reshape([])
    return paddle.where(x > 0, x, slope * x)


class PReLUByFormula(paddle.nn.PReLU):
    """The layer form of `prelu_by_formula`."""

    def forward(self, x):
        return prelu_by_formula(x, self._weight)


# Images


def image_shape(img):
    """The channels, height and width of a tensor or a PIL image."""
    if paddle.is_tensor(img):
        return tuple(img.shape[-3:])
    return len(img.getbands()), img.height, img.width


def white_level(dtype):
    """The value of a white pixel: an integer dtype's largest, or else 1."""
    integers = paddle.uint8, paddle.int8, paddle.int16, paddle.int32, paddle.int64
    return paddle.iinfo(dtype).max if dtype in integers else 1


def image_as_dtype(img, dtype):
    """`img` in `dtype`, scaled so that white stays white. A PIL image is returned as it is."""
    if not paddle.is_tensor(img) or img.dtype == dtype:
        return img
    old, new = white_level(img.dtype), white_level(dtype)
    if new == 1:
        return img.astype(dtype) if old == 1 else img.astype(dtype) / old
    if img.is_floating_point():
        return (img * (new + 1 - 1e-3)).astype(dtype)
    if old > new:
        return (img.astype("int64") // ((old + 1) // (new + 1))).astype(dtype)
    return (img.astype("int64") * ((new + 1) // (old + 1))).astype(dtype)


def on_wide_integers(transform):
    """`transform`, with tensors of narrow integers passed through it as `int64`."""

    def apply(img):
        if not paddle.is_tensor(img) or img.is_floating_point() or img.element_size() > 2:
            return transform(img)
        return transform(img.astype("int64")).astype(img.dtype)

    return apply


def on_float_pixels(transform, img):
    """`transform(img)`, computed in floating point. Integer pixels are rounded back."""
    if img.dtype in (paddle.float32, paddle.float64):
        return transform(img)
    pixels = transform(img.astype("float32"))
    if white_level(img.dtype) > 1:
        pixels = pixels.round().clip(0, 255) if img.dtype == paddle.uint8 else pixels.round()
    return pixels.astype(img.dtype)


def pil_colour(img, fill):
    """`fill`, a number or one for each channel, as PIL takes it for this image."""
    values = np.broadcast_to(0 if fill is None else fill, len(img.getbands())).tolist()
    values = values if img.mode == "F" else [int(value) for value in values]
    return tuple(values) if len(values) > 1 else values[0]


def pad_image_like_torch(img, padding, fill=0, padding_mode="constant"):
    """Pads, or with negative amounts cuts, a PIL image or a tensor of any dtype and batch shape."""
    left, top, right, bottom = np.resize(padding, 4).tolist()
    if not paddle.is_tensor(img):
        cut = np.minimum([left, top, right, bottom], 0).tolist()
        img = img.crop((-cut[0], -cut[1], img.width + cut[2], img.height + cut[3]))
        sides = np.maximum([left, top, right, bottom], 0).tolist()
        return paddle.vision.transforms.pad(img, sides, pil_colour(img, fill), padding_mode)
    pixels = img.astype("float32") if img.element_size() < 4 else img
    colour = paddle.to_tensor(np.reshape(0 if fill is None else fill, (-1, 1, 1)))
    for axis, before, after in ((-2, top, bottom), (-1, left, right)):
        # Lines are numbered from 1. Line 0 has the fill colour.
        lines = np.arange(1, pixels.shape[axis] + 1)
        lines = np.pad(lines, (max(before, 0), max(after, 0)), padding_mode)
        lines = lines[max(-before, 0) : len(lines) + min(after, 0)]
        shape = list(pixels.shape)
        shape[axis] = 1
        pixels = paddle.concat([colour.astype(pixels.dtype).expand(shape), pixels], axis)
        pixels = pixels.index_select(paddle.to_tensor(lines), axis)
    return pixels.astype(img.dtype)


class PadLikeTorch(paddle.vision.transforms.Pad):
    """The transform form of `pad_image_like_torch`."""

    def _apply_image(self, img):
        return pad_image_like_torch(img, self.padding, self.fill, self.padding_mode)


def crop_like_torch(img, top, left, height, width):
    """Crops the last two dimensions, with zeros where the region reaches outside."""
    if not paddle.is_tensor(img):
        return paddle.vision.transforms.crop(img, top, left, height, width)
    padding = -left, -top, left + width - img.shape[-1], top + height - img.shape[-2]
    if max(padding) > 0:
        return pad_image_like_torch(img, padding)
    return img[..., top : top + height, left : left + width]


def center_crop_like_torch(img, output_size):
    """Crops the middle of an image or a batch, and pads one that is too small."""
    size = np.resize(output_size, 2).astype(int).tolist()
    spare = np.subtract(image_shape(img)[1:], size).tolist()
    top, left = (round(n / 2) if n > 0 else int(n / 2) for n in spare)
    return crop_like_torch(img, top, left, *size)


class CenterCropLikeTorch(paddle.vision.transforms.CenterCrop):
    """The transform form of `center_crop_like_torch`."""

    def _apply_image(self, img):
        return center_crop_like_torch(img, self.size)


class RandomCropLikeTorch(paddle.vision.transforms.RandomCrop):
    """Pads as `pad_image_like_torch` does, and takes the same region from each image of a batch."""

    def _apply_image(self, img):
        if self.padding is not None:
            img = pad_image_like_torch(img, self.padding, self.fill, self.padding_mode)
        lacking = np.subtract(self.size, image_shape(img)[1:]).clip(0)
        if self.pad_if_needed and lacking.any():
            img = pad_image_like_torch(img, lacking[::-1], self.fill, self.padding_mode)
        spare = np.subtract(image_shape(img)[1:], self.size)
        return crop_like_torch(img, *np.random.randint(spare + 1).tolist(), *self.size)


def resize_like_torch(img, size, interpolation="bilinear", antialias=True):
    """Resizes a PIL image, or a tensor of any dtype and batch shape, with antialiasing."""
    if not paddle.is_tensor(img):
        return paddle.vision.transforms.resize(img, size, interpolation)
    if np.size(size) == 1:
        size = [int(np.ravel(size)[0] * side / min(img.shape[-2:])) for side in img.shape[-2:]]
    smooth = bool(antialias) and interpolation != "nearest"

    def resize(batch):
        return paddle.nn.functional.interpolate(batch, size, mode=interpolation, antialias=smooth)

    resized = on_float_pixels(resize, img.reshape([-1, *img.shape[-3:]]))
    return resized.reshape([*img.shape[:-2], *size])


class ResizeLikeTorch(paddle.vision.transforms.Resize):
    """The transform form of `resize_like_torch`."""

    def __init__(self, *args, antialias=True, **kwargs):
        super().__init__(*args, **kwargs)
        self.antialias = antialias

    def _apply_image(self, img):
        return resize_like_torch(img, self.size, self.interpolation, self.antialias)


class RandomResizedCropLikeTorch(paddle.vision.transforms.RandomResizedCrop):
    """Resizes as `resize_like_torch` does, and takes the same region from each image of a batch."""

    def __init__(self, *args, antialias=True, **kwargs):
        super().__init__(*args, **kwargs)
        self.antialias = antialias

    def _apply_image(self, img):
        region = crop_like_torch(img, *self._dynamic_get_param(img))
        return resize_like_torch(region, self.size, self.interpolation, self.antialias)


def warped_with_fill(warp, img, fill, *args, **options):
    """Paddle's `affine`, `rotate` or `perspective`, for any dtype, batch shape and `fill`."""
    if not paddle.is_tensor(img):
        # PIL interpolates with premultiplied alpha, and reads the fill as premultiplied too.
        modes = {} if options["interpolation"] == "nearest" else {"RGBA": "RGBa", "LA": "La"}
        moved = warp(img.convert(modes.get(img.mode, img.mode)), *args, fill=None, **options)
        covered = warp(img.convert("L").point(lambda _: 255), *args, fill=None, **options)
        moved.paste(pil_colour(img, fill), mask=covered.point(lambda value: 255 * (value == 0)))
        return moved.convert(img.mode)
    if img.ndim > 3:
        return paddle.stack([warped_with_fill(warp, one, fill, *args, **options) for one in img])
    fill = None if fill is None else np.ravel(fill).astype(float).tolist()
    return on_float_pixels(lambda pixels: warp(pixels, *args, fill=fill, **options), img)


def affine_like_torch(
    img, angle, translate, scale, shear, interpolation="nearest", fill=0, center=None
):
    """An affine map that honours `fill`, and `center` on a tensor that is not square."""
    if center is not None and paddle.is_tensor(img):
        # Paddle measures x from half the height, and y from half the width.
        offset = (img.shape[-2] - img.shape[-1]) / 2
        center = [center[0] + offset, center[1] - offset]
    motion = angle, translate, scale, shear
    options = {"interpolation": interpolation, "center": center}
    return warped_with_fill(paddle.vision.transforms.affine, img, fill, *motion, **options)


class RandomAffineLikeTorch(paddle.vision.transforms.RandomAffine):
    """The random form of `affine_like_torch`."""

    def _apply_image(self, img):
        _, height, width = image_shape(img)
        ranges = self.degrees, self.translate, self.scale, self.shear
        motion = self._get_param([width, height], *ranges)
        return affine_like_torch(img, *motion, self.interpolation, self.fill, self.center)


def with_rounded_shifts(affine_class):
    """A subclass of this `RandomAffine` that rounds its shifts to the nearest pixel."""

    class RoundedShifts(affine_class):
        def _get_param(self, img_size, degrees, translate=None, *ranges):
            angle, _, scale, shear = super()._get_param(img_size, degrees, None, *ranges)
            reach = np.multiply(translate or 0, img_size)
            return angle, np.random.uniform(-reach, reach).round().tolist(), scale, shear

    return RoundedShifts


def rotate_like_torch(img, angle, interpolation="nearest", expand=False, center=None, fill=0):
    """A rotation for any dtype, batch shape and `fill`."""
    options = {"interpolation": interpolation, "expand": expand, "center": center}
    return warped_with_fill(paddle.vision.transforms.rotate, img, fill, angle, **options)


class RandomRotationLikeTorch(paddle.vision.transforms.RandomRotation):
    """The random form of `rotate_like_torch`. A batch is turned by one angle."""

    def _apply_image(self, img):
        angle = np.random.uniform(*self.degrees)
        options = self.interpolation, self.expand, self.center, self.fill
        return rotate_like_torch(img, angle, *options)


def perspective_like_torch(img, startpoints, endpoints, interpolation="nearest", fill=0):
    """A change of perspective for any dtype, batch shape and `fill`."""
    warp = paddle.vision.transforms.perspective
    return warped_with_fill(warp, img, fill, startpoints, endpoints, interpolation=interpolation)


class RandomPerspectiveLikeTorch(paddle.vision.transforms.RandomPerspective):
    """The random form of `perspective_like_torch`."""

    def _apply_image(self, img):
        if np.random.rand() >= self.prob:
            return img
        _, height, width = image_shape(img)
        corners = self.get_params(width, height, self.distortion_scale)
        return perspective_like_torch(img, *corners, self.interpolation, self.fill)


def grayscale_like_torch(img, num_output_channels=1):
    """The brightness of each pixel, in the image's dtype. Grey pixels keep their values."""
    if not paddle.is_tensor(img):
        return paddle.vision.transforms.to_grayscale(img, num_output_channels)
    if img.shape[-3] > 1:
        red, green, blue = (img if img.is_floating_point() else img.astype("float32")).split(3, -3)
        img = (0.2989 * red + 0.587 * green + 0.114 * blue).astype(img.dtype)
    return paddle.concat([img] * num_output_channels, -3)


class GrayscaleLikeTorch(paddle.vision.transforms.Grayscale):
    """The transform form of `grayscale_like_torch`."""

    def _apply_image(self, img):
        return grayscale_like_torch(img, self.num_output_channels)


def skipping_grey_tensors(transform):
    """`transform`, except that a tensor of one channel is only copied."""

    def apply(img, *args, **kwargs):
        is_grey = paddle.is_tensor(img) and img.shape[-3] == 1
        return img.clone() if is_grey else transform(img, *args, **kwargs)

    return apply


def blended_pixels(img, other, factor):
    """`factor` parts of `img` to `1 - factor` of `other`, kept between black and white."""
    dtype = img.dtype if img.is_floating_point() else paddle.float32
    blend = factor * img.astype(dtype) + (1 - factor) * other.astype(dtype)
    return blend.clip(0, white_level(img.dtype)).astype(img.dtype)


def adjust_brightness_like_torch(img, brightness_factor):
    """Paddle's `adjust_brightness`, for tensors of integers too."""
    if not paddle.is_tensor(img):
        return paddle.vision.transforms.adjust_brightness(img, brightness_factor)
    return blended_pixels(img, paddle.zeros([]), brightness_factor)


def adjust_contrast_like_torch(img, contrast_factor):
    """Paddle's `adjust_contrast`, for tensors of integers too."""
    if not paddle.is_tensor(img):
        return paddle.vision.transforms.adjust_contrast(img, contrast_factor)
    grey = grayscale_like_torch(img).astype("float64")
    return blended_pixels(img, grey.mean([-3, -2, -1], keepdim=True), contrast_factor)


def adjust_saturation_like_torch(img, saturation_factor):
    """Paddle's `adjust_saturation`, for tensors of integers too."""
    if not paddle.is_tensor(img) or img.shape[-3] == 1:
        return paddle.vision.transforms.functional.adjust_saturation(img, saturation_factor)
    return blended_pixels(img, grayscale_like_torch(img), saturation_factor)


def adjust_hue_like_torch(img, hue_factor):
    """Paddle's `adjust_hue`, computed in `float32` and scaled back as torchvision does."""
    if not paddle.is_tensor(img) or img.shape[-3] == 1:
        return paddle.vision.transforms.adjust_hue(img, hue_factor)
    turned = paddle.vision.transforms.adjust_hue(image_as_dtype(img, paddle.float32), hue_factor)
    return image_as_dtype(turned, img.dtype)


class ColorJitterLikeTorch(paddle.vision.transforms.ColorJitter):
    """Takes a range for the contrast too, and tensors of integers."""

    def _apply_image(self, img):
        steps = [
            (adjust_brightness_like_torch, self.brightness, 1, 0),
            (adjust_contrast_like_torch, self.contrast, 1, 0),
            (adjust_saturation_like_torch, self.saturation, 1, 0),
            (adjust_hue_like_torch, self.hue, 0, -0.5),
        ]
        np.random.shuffle(steps)
        for adjust, reach, neutral, least in steps:
            low, high = reach if np.ndim(reach) else neutral + np.array([-1, 1]) * (reach or 0)
            if not low == high == neutral:
                img = adjust(img, np.random.uniform(max(low, least), high))
        return img


def adjust_gamma_like_torch(img, gamma, gain=1):
    """Raises each pixel, as a fraction of white, to the power `gamma`."""
    if not paddle.is_tensor(img):
        levels = [int(255.999 * gain * (value / 255) ** gamma) for value in range(256)]
        return img.convert("RGB").point(levels * 3).convert(img.mode)
    pixels = img if img.is_floating_point() else image_as_dtype(img, paddle.float32)
    return image_as_dtype((gain * pixels**gamma).clip(0, 1), img.dtype)


def inverted_image(img):
    """The negative of a PIL image or a tensor."""
    if not paddle.is_tensor(img):
        return img.point(lambda value: 255 - value)
    if img.is_floating_point() or img.is_complex():
        return 1 - img
    white = paddle.to_tensor(white_level(img.dtype), "int64")
    return (white - img.astype("int64")).astype(img.dtype)


def solarized_image(img, threshold):
    """A PIL image or a tensor, with the pixels from `threshold` up inverted."""
    if not paddle.is_tensor(img):
        return img.point(lambda value: value if value < threshold else 255 - value)
    if img.is_floating_point():
        return paddle.where(img >= threshold, 1 - img, img)
    pixels, inverse = img.astype("int64"), inverted_image(img).astype("int64")
    return paddle.where(pixels >= math.ceil(threshold), inverse, pixels).astype(img.dtype)


def grey_to_rgb(img):
    """A PIL image in RGB, or a tensor with its single channel repeated three times."""
    if not paddle.is_tensor(img):
        return img.convert("RGB")
    return paddle.concat([img] * 3, -3) if img.shape[-3] == 1 else img


def through_tensor(transform):
    """`transform`, with a PIL image passed through it as a tensor. It must keep the size."""

    def apply(img, *args, **kwargs):
        if paddle.is_tensor(img):
            return transform(img, *args, **kwargs)
        array = np.atleast_3d(np.array(img))
        pixels = paddle.to_tensor(array.transpose(2, 0, 1).copy())
        changed = transform(pixels, *args, **kwargs).numpy().transpose(1, 2, 0)
        picture = img.copy()
        picture.frombytes(changed.astype(array.dtype).tobytes())
        return picture

    return apply


def gaussian_blur_like_torch(img, kernel_size, sigma=None):
    """Blurs a PIL image or a tensor, with reflected edges. Sizes and widths are given x first."""
    if not paddle.is_tensor(img):
        return through_tensor(gaussian_blur_like_torch)(img, kernel_size, sigma)
    sizes = np.resize(kernel_size, 2)
    sigmas = 0.15 * sizes + 0.35 if sigma is None else np.resize(sigma, 2)
    across, down = (
        np.exp(-0.5 * ((np.arange(n) - n // 2) / s) ** 2)
        for n, s in zip(sizes, sigmas, strict=True)
    )
    kernel = paddle.to_tensor(np.outer(down / down.sum(), across / across.sum())[None, None])

    def blur(planes):
        padded = paddle.nn.functional.pad(planes, (sizes // 2).repeat(2).tolist(), "reflect")
        return paddle.nn.functional.conv2d(padded, kernel.astype(planes.dtype))

    return on_float_pixels(blur, img.reshape([-1, 1, *img.shape[-2:]])).reshape(img.shape)


def permuted_channels(img, permutation):
    """A PIL image or a tensor, with its channels in this order."""
    if not paddle.is_tensor(img):
        return through_tensor(permuted_channels)(img, permutation)
    return paddle.stack([img[..., channel, :, :] for channel in permutation], -3)


def channel_floats(values):
    """A number, sequence or array as a list of floats."""
    return np.ravel(values).astype(float).tolist()


def normalize_image_like_torch(img, mean, std):
    """Normalises in the image's own dtype."""
    mean, std = (paddle.to_tensor(np.reshape(values, (-1, 1, 1))) for values in (mean, std))
    dtype = "float32" if img.element_size() < 4 else img.dtype
    mean, std = mean.astype(img.dtype).astype(dtype), std.astype(img.dtype).astype(dtype)
    return ((img.astype(dtype) - mean) / std).astype(img.dtype)


class NormalizeLikeTorch(paddle.vision.transforms.Normalize):
    """The transform form of `normalize_image_like_torch`."""

    def _apply_image(self, img):
        return normalize_image_like_torch(img, self.mean, self.std)


def overwriting_image(transform):
    """`transform`, with its result written into the tensor that it was given."""

    def apply(img, *args, **kwargs):
        img[...] = transform(img.clone(), *args, **kwargs)
        return img

    return apply


def with_valid_files(dataset, is_valid_file):
    """A `DatasetFolder`, left with the samples whose paths `is_valid_file` accepts."""
    if is_valid_file is not None:
        dataset.samples = [sample for sample in dataset.samples if is_valid_file(sample[0])]
        dataset.targets = [label for _, label in dataset.samples]
    return dataset


def boxes_by_image(boxes):
    """Rows of `image, x1, y1, x2, y2`, sorted by image. A list for each image already is."""
    return boxes[boxes[:, 0].argsort(stable=True)] if paddle.is_tensor(boxes) else boxes


def in_order_of_boxes(pooled, boxes):
    """What was pooled for `boxes_by_image(boxes)`, back in the order of `boxes`."""
    return pooled[boxes[:, 0].argsort(stable=True).argsort()] if paddle.is_tensor(boxes) else pooled


def paired_box_iou(boxes1, boxes2, kind, area_eps, gap_eps, skew_eps):
    """The IoU of pairs of `x1, y1, x2, y2` boxes: plain, generalized, distance or complete."""
    dtype = "float64" if paddle.float64 in (boxes1.dtype, boxes2.dtype) else "float32"
    boxes1, boxes2 = boxes1.astype(dtype), boxes2.astype(dtype)
    low1, high1, low2, high2 = boxes1[..., :2], boxes1[..., 2:], boxes2[..., :2], boxes2[..., 2:]
    (w1, h1), (w2, h2) = (high1 - low1).unbind(-1), (high2 - low2).unbind(-1)
    inner_w, inner_h = (high1.minimum(high2) - low1.maximum(low2)).clip(min=0).unbind(-1)
    outer_w, outer_h = (high1.maximum(high2) - low1.minimum(low2)).unbind(-1)
    union = w1 * h1 + w2 * h2 - inner_w * inner_h
    iou = inner_w * inner_h / (union + area_eps)
    if kind == "plain":
        return iou
    if kind == "generalized":
        return iou - (outer_w * outer_h - union) / (outer_w * outer_h + area_eps)
    gap = ((low1 + high1 - low2 - high2) / 2).square().sum(-1) / (outer_w**2 + outer_h**2 + gap_eps)
    if kind == "distance":
        return iou - gap
    skew = 4 / math.pi**2 * ((w1 / h1).atan() - (w2 / h2).atan()).square()
    return iou - gap - (skew / (1 - iou + skew + skew_eps)).detach() * skew


def box_iou_matrix(boxes1, boxes2, kind="plain", eps=1e-7):
    """`paired_box_iou` of each of `boxes1` with each of `boxes2`."""
    return paired_box_iou(boxes1.unsqueeze(-2), boxes2.unsqueeze(-3), kind, 0.0, eps, eps)


def box_iou_loss(boxes1, boxes2, kind, reduction="none", eps=1e-7):
    """1 minus `paired_box_iou`, reduced. The mean over no boxes is 0."""
    # The complete loss uses the caller's `eps` only for the aspect ratios.
    other_eps = 1e-7 if kind == "complete" else eps
    losses = 1 - paired_box_iou(boxes1, boxes2, kind, other_eps, other_eps, eps)
    if reduction == "none":
        return losses
    return losses.sum() / max(losses.size, 1) if reduction == "mean" else losses.sum()


def box_corners(boxes, fmt):
    """Boxes in the format `xyxy`, `xywh` or `cxcywh`, as `x1, y1, x2, y2`."""
    if fmt == "xyxy":
        return boxes
    boxes = boxes if boxes.dtype == paddle.float64 else boxes.astype("float32")
    point, size = boxes[..., :2], boxes[..., 2:]
    corners = [point, point + size] if fmt == "xywh" else [point - size / 2, point + size / 2]
    return paddle.concat(corners, -1)


def sigmoid_focal_loss_by_formula(logit, label, alpha=0.25, gamma=2.0, reduction="sum"):
    """The focal loss written out, so that its gradient by the label is right."""
    softplus, chance = paddle.nn.functional.softplus, paddle.nn.functional.sigmoid(logit)
    entropy = label * softplus(-logit) + (1 - label) * softplus(logit)
    miss = chance * (1 - label) + (1 - chance) * label
    losses = (alpha * label + (1 - alpha) * (1 - label)) * entropy * miss**gamma
    return reduced_loss(losses, reduction)


def with_convolution_redrawn(block):
    """A `ConvNormActivation` whose convolution starts from weights drawn as torch does."""
    redrawn_like_torch(block[0])
    return block


class FrozenBatchNorm2D(paddle.nn.Layer):
    """Batch normalisation by four fixed buffers, which have torchvision's names."""

    def __init__(self, num_features, eps=1e-5):
        super().__init__()
        self.eps = eps
        self.register_buffer("weight", paddle.ones([num_features]))
        self.register_buffer("bias", paddle.zeros([num_features]))
        self.register_buffer("running_mean", paddle.zeros([num_features]))
        self.register_buffer("running_var", paddle.ones([num_features]))

    def forward(self, x):
        scale = self.weight * (self.running_var + self.eps).rsqrt()
        shift = self.bias - self.running_mean * scale
        x = x if x.is_floating_point() else x.astype(scale.dtype)
        return x * scale.reshape([1, -1, 1, 1]) + shift.reshape([1, -1, 1, 1])


# For older releases of Paddle


def swapped_dims(x, dim0, dim1):
    """`x` with two dimensions swapped."""
    order = list(range(x.ndim))
    if order:
        order[dim0], order[dim1] = order[dim1], order[dim0]
    return x.transpose(order)


def split_by_size(x, size, dim=0):
    """Pieces of this length, or of these lengths. A number in `paddle.split` counts the pieces."""
    if not isinstance(size, (list, tuple)):
        length = x.shape[dim]
        size = [min(int(size), length - start) for start in range(0, length, int(size) or 1)]
    return tuple(x.split(list(size), dim)) if size else (x,)


def pad_from_last(x, pad, mode="constant", value=None):
    """Pads from the last dimension, with or without a batch. A negative amount crops."""
    pairs = list(zip(pad[::2], pad[1::2], strict=True))
    if mode in ("constant", "circular") and min(pad) < 0:
        for axis, (before, after) in zip(range(x.ndim)[::-1], pairs, strict=False):
            x = paddle.slice(x, [axis], [max(-before, 0)], [x.shape[axis] + min(after, 0)])
        return pad_from_last(x, [max(amount, 0) for amount in pad], mode, value)
    if mode == "constant":
        ends = [0, 0] * (x.ndim - len(pairs)) + [end for pair in pairs[::-1] for end in pair]
        return paddle.nn.functional.pad(x, ends, value=value or 0.0)
    if x.ndim == len(pairs) + 1:
        return pad_from_last(x.unsqueeze(0), pad, mode).squeeze(0)
    layout = ("NCL", "NCHW", "NCDHW")[len(pairs) - 1]
    return paddle.nn.functional.pad(x, list(pad), mode, data_format=layout)


class Extreme(collections.namedtuple("Extreme", "values indices")):
    """The named pair that `max`, `min` and `topk` give."""


def extreme_by_index(search, x, dim, keepdim=False):
    """The `(values, indices)` that `paddle.argmax` or `argmin` finds, or else the first NaN."""
    wide = x.astype("int32") if x.dtype == paddle.bool else x
    is_nan = (wide != wide).astype("int32")
    at = paddle.where(is_nan.max(dim, True) > 0, is_nan.argmax(dim, True), search(wide, dim, True))
    pair = (wide.take_along_axis(at, dim).astype(x.dtype), at) if x.ndim else (x, at)
    pair = pair if keepdim else (part.squeeze(dim) for part in pair)
    return Extreme(*pair)


def max_like_torch(x, dim, keepdim=False):
    """The `(values, indices)` along a dimension, or the larger of two tensors."""
    if paddle.is_tensor(dim):
        return paddle.maximum(x, dim)
    return extreme_by_index(paddle.argmax, x, dim, keepdim)


def min_like_torch(x, dim, keepdim=False):
    """The `(values, indices)` along a dimension, or the smaller of two tensors."""
    if paddle.is_tensor(dim):
        return paddle.minimum(x, dim)
    return extreme_by_index(paddle.argmin, x, dim, keepdim)


def attention_by_formula(
    query, key, value, attn_mask=None, dropout_p=0.0, is_causal=False, scale=None, enable_gqa=False
):
    """Attention over `[..., length, features]`. A query whose keys are all masked gives zeros."""
    if enable_gqa:
        key, value = (x.repeat_interleave(query.shape[-3] // x.shape[-3], -3) for x in (key, value))
    scale = query.shape[-1] ** -0.5 if scale is None else scale
    scores = paddle.matmul(query * scale, key, transpose_y=True)
    if is_causal:
        scores = scores + paddle.full(scores.shape[-2:], -math.inf, scores.dtype).triu(1)
    if attn_mask is not None and attn_mask.dtype == paddle.bool:
        attn_mask = attn_mask.astype("float32").log()
    if attn_mask is not None:
        scores = scores + attn_mask.astype(scores.dtype)
    is_seen, zeros = scores != -math.inf, paddle.zeros_like(scores)
    weights = paddle.nn.functional.softmax(paddle.where(is_seen.any(-1, True), scores, zeros))
    return paddle.nn.functional.dropout(paddle.where(is_seen, weights, zeros), dropout_p) @ value


class DeviceName(str):
    """Paddle's name for a device or a place, as `'gpu:0'`, with torch's `type` and `index`."""

    def __new__(cls, device, index=None):
        name = f"gpu:{device}" if isinstance(device, int) else str(device).replace("cuda", "gpu")
        kind, _, number = name.removeprefix("Place(").removesuffix(")").partition(":")
        kind, index = "cpu" if "pinned" in kind else kind, int(number) if number else index
        self = super().__new__(cls, kind if index is None or kind == "cpu" else f"{kind}:{index}")
        self.type, self.index = "cuda" if kind == "gpu" else kind, index
        return self


def with_requires_grad(x, requires_grad=True):
    """`x`, which from now on records gradients, or does not."""
    x.stop_gradient = not requires_grad
    return x


def in_mode(model, training=True):
    """`model` after `train()` or `eval()`, which give nothing back before Paddle 3.1."""
    model.train() if training else model.eval()
    return model


def load_strictly(model, state):
    """`model.set_state_dict(state)`, which raises for a wrong key or shape where that warns."""
    missing, unexpected = model.set_state_dict(state)
    if missing or unexpected:
        raise RuntimeError(f"Missing or misshapen: {missing}. Unexpected: {unexpected}.")
    return missing, unexpected
