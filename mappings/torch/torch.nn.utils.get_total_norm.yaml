api: torch.nn.utils.get_total_norm
description:
  zh: 把一组 Tensor 看作一个向量并求其范数。
  en: Computes the norm of several tensors taken as one vector.
signature: (tensors, norm_type=2.0, error_if_nonfinite=False, foreach=None, dtype=None)
recipe: paddle.stack([t.flatten().norm(p=norm_type) for t in tensors]).norm(p=norm_type)
examples:
  - setup: tensors = [torch.tensor([[1.0, -2.0]]), torch.tensor([3.0])]
    torch: result = torch.nn.utils.get_total_norm(tensors, norm_type=2.0)
    paddle: result = paddle.stack([t.flatten().norm(p=2) for t in tensors]).norm(p=2)
  - title:
      zh: 一范数
      en: The 1-norm
    setup: a, b = torch.tensor([3.0, -4.0]), torch.tensor([2.0])
    torch: result = torch.nn.utils.get_total_norm([a, b], norm_type=1.0)
    paddle: result = paddle.linalg.vector_norm(paddle.stack([paddle.linalg.vector_norm(one, 1.0) for one in (a, b)]), 1.0)
