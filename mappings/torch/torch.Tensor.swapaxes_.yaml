api: torch.Tensor.swapaxes_
description:
  zh: 就地交换两个维度。
  en: Swaps two dimensions in place.
signature: (axis0, axis1)
paddle:
  api: paddle.Tensor.transpose_
  signature: (perm, name=None)
params:
  - torch: [axis0, axis1]
    paddle: perm
    differs: usage
    note:
      zh: PyTorch 给出要交换的两个维度；Paddle 要给出交换之后全部维度的顺序。
      en: PyTorch names the two dimensions to swap; Paddle needs the order of all the dimensions after the swap.
    convert: '[{axis0 % self.ndim: axis1 % self.ndim, axis1 % self.ndim: axis0 % self.ndim}.get(d, d) for d in range(self.ndim)]'
examples:
  - for: [axis0, axis1]
    title:
      zh: 要交换的两个维度
      en: The two dimensions to swap
    setup: x = torch.arange(24.0).reshape(2, 3, 4)
    torch: result = x.swapaxes_(0, 1)
    paddle: result = x.transpose_([1, 0, 2])
probe:
  inputs:
    self: torch.rand(2, 1, 3)
    axis0: '0'
    axis1: '-1'
caveats:
  - shared: transpose_in_place_permutation
    example:
      setup: x = torch.arange(24.0).reshape(2, 3, 4)
      torch: result = x.swapaxes_(0, 1)
      paddle: result = x.transpose_(0, 1)
