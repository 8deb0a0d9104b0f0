api: torch.Tensor.tolist
description:
  zh: 把 Tensor 转成嵌套的 Python 列表。
  en: Turns the tensor into nested Python lists.
signature: ()
paddle:
  api: paddle.Tensor.tolist
  signature: ()
examples:
  - title:
      zh: bfloat16 先转成 float32
      en: Cast bfloat16 to float32 first
    setup: x = torch.tensor([1.0, 2.5]).bfloat16()
    torch: result = x.tolist()
    paddle: result = x.float().tolist()
caveats:
  - note:
      zh: 对 bfloat16，Paddle 给出的是位模式对应的整数，例如 1.0 变成 16256。
      en: For bfloat16, Paddle gives the bit patterns as integers, so 1.0 becomes 16256.
    inputs: [half]
    if: input.dtype == torch.bfloat16
    fix: {arguments: {self: self.astype('float32')}}
    example:
      setup: x = torch.tensor([1.0, 2.5]).bfloat16()
      torch: result = x.tolist()
      paddle: result = x.tolist()
