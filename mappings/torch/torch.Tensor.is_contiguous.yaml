api: torch.Tensor.is_contiguous
description:
  zh: 判断元素是否在内存中连续存放。
  en: Tells whether the elements lie contiguously in memory.
signature: (*, memory_format=torch.contiguous_format)
paddle:
  api: paddle.Tensor.is_contiguous
  signature: ()
params:
  - torch: memory_format
    action: rewrite
    note:
      zh: 按哪种排布判断；Paddle 只按行优先的顺序判断。
      en: The layout to test for; Paddle tests only row-major order.
    convert: result if memory_format == 'contiguous_format' else self.permute(0, 2, 3, 1).is_contiguous() if memory_format == 'channels_last' else self.permute(0, 2, 3, 4, 1).is_contiguous() if memory_format == 'channels_last_3d' else ...
examples:
  - setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
    torch: result = x.is_contiguous(), x.T.is_contiguous()
    paddle: result = x.is_contiguous(), x.T.is_contiguous()
  - for: [memory_format]
    note:
      zh: 判断 `channels_last` 时，先把通道维移到最后。
      en: To test for `channels_last`, move the channels to the end first.
    torch: |-
      x = torch.zeros(2, 4, 5, 3).permute(0, 3, 1, 2)
      result = x.is_contiguous(memory_format=torch.channels_last)
    paddle: |-
      x = paddle.zeros(2, 4, 5, 3).permute(0, 3, 1, 2)
      result = x.permute(0, 2, 3, 1).is_contiguous()
caveats:
  - note:
      zh: 对转置后再 `clone` 得到的 Tensor，Paddle 回答 `True`，PyTorch 回答 `False`：只有 PyTorch 的 `clone` 保留原来的内存布局。需要同样的布局时，请先 `clone` 再转置。
      en: 'For a `clone` of a transposed tensor, Paddle answers `True` and PyTorch `False`: only PyTorch’s `clone` keeps the layout. For the same layout, `clone` first and transpose afterwards.'
    inputs: [view]
    example:
      setup: x = torch.tensor([[1.0, 0.0, 3.0], [0.0, 5.0, -6.0]])
      torch: result = x.T.clone().is_contiguous()
      paddle: result = x.T.clone().is_contiguous()
    remedy: x.clone().T.is_contiguous()
