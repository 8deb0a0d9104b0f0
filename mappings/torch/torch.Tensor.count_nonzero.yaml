api: torch.Tensor.count_nonzero
description:
  zh: 统计非零元素的个数。
  en: Counts the non-zero elements.
signature: (dim=None)
paddle:
  api: paddle.Tensor.count_nonzero
  signature: (axis=None, keepdim=False, name=None)
params:
  - torch: dim
    paddle: axis
    note:
      zh: 沿哪些维度归约，可以是整数或元组；不指定时归约全部元素。
      en: The dimension or dimensions to reduce; all of them if left out.
  - paddle: keepdim
    note:
      zh: 是否把被归约的维度保留为长度 1。
      en: Whether reduced dimensions are kept with length 1.
caveats:
  - note:
      zh: 输入需要梯度且计数又参与计算时，PyTorch 在此切断梯度，Paddle 却继续回传，而且不报错。
      en: When the input requires gradients and the count is computed with, PyTorch stops the gradient there, but Paddle silently passes it on.
    inputs: [gradient]
    fix: {arguments: {input: input.detach()}}
    example:
      setup: x = torch.tensor([3.0, 2.0], requires_grad=True)
      torch: |-
        (x.sum() * x.count_nonzero().float()).backward()
        result = x.grad
      paddle: |-
        (x.sum() * x.count_nonzero().float()).backward()
        result = x.grad
