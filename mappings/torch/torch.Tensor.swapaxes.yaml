api: torch.Tensor.swapaxes
description:
  zh: 交换两个维度；结果是视图。
  en: Swaps two dimensions; the result is a view.
signature: (axis0, axis1)
paddle:
  api: paddle.Tensor.swapaxes
  signature: (axis0, axis1)
prose:
  zh: Paddle 的 `swapaxes` 有两种用法：传入两个整数时与 PyTorch 一致；传入一个列表时重排所有维度，相当于 `permute`。
  en: "Paddle's `swapaxes` can be called in two ways: two integers act as in PyTorch, and one list reorders all the dimensions, like `permute`."
params:
  - torch: axis0
    paddle: axis0
    note:
      zh: 要交换的一个维度。
      en: One of the two dimensions to swap.
  - torch: axis1
    paddle: axis1
    note:
      zh: 与它交换的另一个维度。
      en: The dimension to swap it with.
examples:
  - setup: x = torch.arange(24.0).reshape(2, 3, 4)
    torch: result = x.swapaxes(-2, -1)
    paddle: result = x.swapaxes(-2, -1)
older:
  - recipe: swapped_dims(self, axis0, axis1)
caveats:
  - shared: numpy_integer_dimension
    if: isinstance(axis0, np.integer) or isinstance(axis1, np.integer)
    fix: {arguments: {axis0: int(axis0), axis1: int(axis1)}}
    example:
      setup: x = torch.arange(24.0).reshape(2, 3, 4)
      torch: result = x.swapaxes(np.int64(0), 2)
      paddle: result = x.swapaxes(np.int64(0), 2)
