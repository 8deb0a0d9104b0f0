api: torch.Tensor.logical_not_
description:
  zh: 逐元素做逻辑非：零得到真，其余得到假；结果写回原 Tensor。
  en: 'Element-wise logical NOT: true for zero, false for anything else; the result is written in place.'
signature: ()
paddle:
  api: paddle.Tensor.logical_not_
  signature: (name=None)
recipe: paddle.assign(self.logical_not().astype(self.dtype), self)
returns:
  action: rewrite
  note:
    zh: PyTorch 保持原来的数据类型，写入 0 和 1；Paddle 把原 Tensor 变成 bool 类型。
    en: PyTorch keeps the dtype and writes zeros and ones; Paddle turns the tensor into a bool one.
examples:
  - for: [returns]
    title:
      zh: 保持原来的数据类型
      en: Keeping the dtype
    setup: x = torch.tensor([0.0, 2.0, -5.0])
    torch: result = x.logical_not_()
    paddle: |-
      dtype = x.dtype
      result = x.logical_not_().cast_(dtype)
caveats:
  - shared: comparison_in_place_dtype
    if: input.dtype != torch.bool
    example:
      setup: x = torch.tensor([0.0, 2.0, -5.0])
      torch: x.logical_not_()
      paddle: x.logical_not_()
