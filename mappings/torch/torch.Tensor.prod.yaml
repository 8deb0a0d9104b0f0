api: torch.Tensor.prod
description:
  zh: 求元素的乘积。
  en: The product of the elements.
signature: (dim, keepdim=False, *, dtype=None)
paddle:
  api: paddle.Tensor.prod
  signature: (axis=None, keepdim=False, dtype=None, out=None, name=None)
params:
  - torch: dim
    paddle: axis
    keyword_alias: true
    note:
      zh: 沿哪个维度归约。
      en: The dimension to reduce.
  - torch: keepdim
    paddle: keepdim
  - torch: dtype
    paddle: dtype
    note:
      zh: 计算之前先把输入转成的类型，也是结果的类型。
      en: The type that the input is cast to first, and so the type of the result.
  - paddle: out
examples:
  - title:
      zh: 对整数求积
      en: Multiplying integers
    setup: x = torch.tensor([100000, 100000], dtype=torch.int32)
    torch: result = x.prod(0)
    paddle: result = x.prod(0, dtype='int64')
older:
  - params:
      - torch: dtype
        action: rewrite
overloads:
  - signature: (*, dtype=None)
    paddle:
      api: paddle.Tensor.prod
      signature: (axis=None, keepdim=False, dtype=None, out=None, name=None)
    params:
      - torch: dtype
        paddle: dtype
        note:
          zh: 计算之前先把输入转成的类型，也是结果的类型。
          en: The type that the input is cast to first, and so the type of the result.
      - paddle: axis
        note:
          zh: 沿哪些维度归约，可以是整数或元组；不指定时归约全部元素。
          en: The dimension or dimensions to reduce; all of them if left out.
      - paddle: keepdim
        note:
          zh: 是否把被归约的维度保留为长度 1。
          en: Whether reduced dimensions are kept with length 1.
      - paddle: out
    older:
      - params:
          - torch: dtype
            action: rewrite
caveats:
  - shared: integer_product
    example:
      setup: x = torch.tensor([100000, 100000], dtype=torch.int32)
      torch: result = x.prod(0)
      paddle: result = x.prod(0)
  - note:
      zh: 输入含 0 时，Paddle 在该位置的梯度是 NaN，PyTorch 给出其余元素的乘积。
      en: Where the input holds a zero, Paddle's gradient there is NaN, while PyTorch gives the product of the others.
    inputs: [gradient]
    when:
      device: cpu
    if: (input == 0).any()
    fix: {call: prod_by_cumprod}
    example:
      setup: x = torch.tensor([2.0, 0.0, 3.0], requires_grad=True)
      torch: |-
        x.prod(0).backward()
        result = x.grad
      paddle: |-
        x.prod(0).backward()
        result = x.grad
