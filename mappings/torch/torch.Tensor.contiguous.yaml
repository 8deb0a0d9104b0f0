api: torch.Tensor.contiguous
description:
  zh: 返回在内存中连续存放的 Tensor；本已连续时不复制。
  en: Returns the tensor laid out contiguously in memory, without copying if it already is.
signature: (*, memory_format=torch.contiguous_format)
paddle:
  api: paddle.Tensor.contiguous
  signature: ()
params:
  - torch: memory_format
examples:
  - setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: result = x.T.contiguous().view(-1)
    paddle: result = x.T.contiguous().view([-1])
caveats:
  - note:
      zh: 对不连续的视图调用时，PyTorch 返回副本；Paddle 却就地把视图变成连续的并返回它自己，该视图从此不再与原 Tensor 共用内存。
      en: On a non-contiguous view, PyTorch returns a copy, but Paddle makes the view itself contiguous and returns it, and the view stops sharing memory with its base.
    inputs: [changed-in-place]
    if: not input.is_contiguous()
    fix: {arguments: {self: self.clone()}}
    example:
      setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
      torch: |-
        view = x[:, :2]
        y = view.contiguous()
        y[0, 0] = 9
        result = view
      paddle: |-
        view = x[:, :2]
        y = view.contiguous()
        y[0, 0] = 9
        result = view
