api: torch.Tensor.swapdims
description:
  zh: 交换两个维度；结果是视图。
  en: Swaps two dimensions; the result is a view.
signature: (dim0, dim1)
paddle:
  api: paddle.Tensor.swapdims
  signature: (dim0, dim1)
prose:
  zh: Paddle 的 `swapdims` 有两种用法：传入两个整数时与 PyTorch 一致；传入一个列表时重排所有维度，相当于 `permute`。
  en: "Paddle's `swapdims` can be called in two ways: two integers act as in PyTorch, and one list reorders all the dimensions, like `permute`."
params:
  - torch: dim0
    paddle: dim0
    note:
      zh: 要交换的一个维度。
      en: One of the two dimensions to swap.
  - torch: dim1
    paddle: dim1
    note:
      zh: 与它交换的另一个维度。
      en: The dimension to swap it with.
examples:
  - setup: x = torch.arange(24.0).reshape(2, 3, 4)
    torch: result = x.swapdims(-2, -1)
    paddle: result = x.swapdims(-2, -1)
older:
  - recipe: swapped_dims(self, dim0, dim1)
caveats:
  - shared: numpy_integer_dimension
    if: isinstance(dim0, np.integer) or isinstance(dim1, np.integer)
    fix: {arguments: {dim0: int(dim0), dim1: int(dim1)}}
    example:
      setup: x = torch.arange(24.0).reshape(2, 3, 4)
      torch: result = x.swapdims(np.int64(0), 2)
      paddle: result = x.swapdims(np.int64(0), 2)
